/* Writing Exolve. */
#include "support/support.h"

#define RING "grid: [CAT, A#O, BOW]\n"

#define TWO "exolve-begin\n  exolve-width: 2\n  exolve-height: 1\n"

static void what_the_model_lacks_is_written_back_and_reported_elsewhere(void **state)
{
    (void)state;
    write_file("in", TWO "  exolve-option: webifi\n  exolve-grid:\n    A|*{1} B\n  exolve-nodir:\n"
                         "    Read on\n"
                         "    [A] ~{Two}~ <a href=\"https://example.org\">here</a> (2)* [a1 b1] _ _ Anno\n"
                         "      Concise: Two\n  exolve-maker:\n    Someone\n  exolve-nina: a1\nexolve-end\n");
    assert_string_equal(expect(0, "pzl convert in --to exolve --strict").out, read_file("in", NULL));
    const char *err = expect(0, "pzl convert in --to ipuz").err;
    assert_contains(err, "`option`");
    assert_contains(err, "`exolve-maker`");
    assert_contains(err, "`exolve-nina`");
    assert_contains(err, "`clue-markup`");
    assert_contains(err, "`hidden-bars`");
    assert_contains(err, "`concise`");
}

static void a_script_is_never_written_back(void **state)
{
    (void)state;
    write_file("in", TWO "exolve-grid:\nAB\nexolve-title: <a href=\"javascript:x()\">T</a>\n"
                         "exolve-across:\n1 <b onclick=\"x()\">Two</b><script>x()</script>\nexolve-end\n");
    assert_lacks(expect(0, "pzl convert in --to exolve").out, "x()");
    assert_contains(expect(0, "pzl convert in").err, "[lossy]");
}

static void an_edit_wins_over_kept_markup(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [AB]\n"
                          "clues: {across: [{number: 1, clue: New, exolve: {extra: {clue-markup: \"~{Old}~\"}}}]}\n");
    assert_contains(expect(0, "pzl convert in.yaml --to exolve").out, "    1 New\n");
}

static void syntax_in_text_stays_text(void **state)
{
    (void)state;
    write_file("in.yaml", RING "clues: {across: {1: \"Film (1999) of # 1\", 3: \", 2\"}, down: {1: \"*\"}}\n"
                               "notes: \"a\\nexolve-end\"\n");
    expect(0, "pzl convert in.yaml --to exolve -o out --strict");
    const pzl_node *puzzle = expect_json("pzl convert out --to json");
    assert_value(puzzle, "clues.across",
                 "[{\"number\":1,\"clue\":\"Film (1999) of # 1\"},{\"number\":3,\"clue\":\", 2\"}]");
    assert_value(puzzle, "clues.down.0.clue", "*");
    assert_value(puzzle, "notes", "a\nexolve-end");
}

static void a_given_letter_is_kept_and_symbols_are_declared(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: ['A@0']\ncells: [{at: [0, 0], given: true}]\n");
    const char *out = expect(0, "pzl convert in.yaml --to exolve --strict").out;
    assert_contains(out, "allow-chars:@0\n");
    assert_contains(out, "    A! &@ &0\n");
}

static void the_language_comes_with_its_script(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [한글]\nlanguage: ko\n");
    const char *out = expect(0, "pzl convert in.yaml --to exolve --strict").out;
    assert_contains(out, "exolve-language: ko Hangul\n");
    assert_lacks(out, "allow-chars");
}

static void no_solution_leaves_no_answer_behind(void **state)
{
    (void)state;
    write_file("in", TWO "exolve-grid:\nQZ\nexolve-across:\n1 Two (2) [QZ] <b>QZ</b>\n"
                         "exolve-explanations:\n<p>QZ</p>\nexolve-question: Which? (2) QZ\nexolve-end\n");
    assert_lacks(expect(0, "pzl convert in --to exolve --no-solution").out, "Q");
}

static void an_across_answer_off_its_entry_is_refused(void **state)
{
    (void)state;
    write_file("in.yaml", RING "clues: {across: [{number: 1, clue: Bend, cells: [[0, 0], [0, 1], [1, 0]]}]}\n");
    assert_contains(expect(1, "pzl convert in.yaml --to exolve").err, "[unwritable]");
}

static void what_the_player_would_change_is_written_so_that_it_does_not(void **state)
{
    (void)state;
    write_file("in.yaml", "type: crossword\ncopyright: © 2024 Me\ngrid: ['ß`\\']\n");
    const char *file = expect(0, "pzl convert in.yaml out.exolve --strict && cat out.exolve").out;
    assert_contains(file, "exolve-copyright: 2024 Me #");
    assert_contains(file, "    \u1E9E \\` \\\\\n");
    expect(0, "pzl diff in.yaml out.exolve");
}

static void a_rebus_is_lost_where_the_player_allows_none(void **state)
{
    (void)state;
    static const char *const reasons[] = {"diagramless: true", "language: hi"};
    for (size_t i = 0; i < sizeof reasons / sizeof *reasons; i++) {
        write_file(
            "in.yaml",
            pzl_format(test_job(), "type: crossword\n%s\ngrid: [OX]\ncells: [{at: [0, 0], rebus: ONY}]\n", reasons[i]));
        struct outcome written = expect(0, "pzl convert in.yaml --to exolve");
        assert_contains(written.err, "cannot hold rebus cells");
        assert_lacks(written.out, "rebus-cells");
        assert_lacks(written.out, "ONY");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(what_the_model_lacks_is_written_back_and_reported_elsewhere),
        TEST(a_script_is_never_written_back),
        TEST(an_edit_wins_over_kept_markup),
        TEST(syntax_in_text_stays_text),
        TEST(a_given_letter_is_kept_and_symbols_are_declared),
        TEST(the_language_comes_with_its_script),
        TEST(no_solution_leaves_no_answer_behind),
        TEST(an_across_answer_off_its_entry_is_refused),
        TEST(what_the_player_would_change_is_written_so_that_it_does_not),
        TEST(a_rebus_is_lost_where_the_player_allows_none),
    };
    return RUN_TESTS(tests);
}

#include "support/support.h"

#define START "type: string-rotation\nword: ab\nshift: 1\ndirection: L\n"

static void expect_refusal(const char *yaml, const char *place, const char *cause)
{
    write_file("bad.yaml", yaml);
    const char *said = expect(2, "pzl convert bad.yaml").err;
    assert_contains(said, place);
    assert_contains(said, cause);
}

static void it_is_written_as_a_person_would_type_it(void **state)
{
    (void)state;
    static const char typed[] = "pzl: 1\n" START "x-picture: |\n  AB\n\n  #D\n"
                                "x-clues:\n  across:\n    - {number: 1, clue: \"Mouser\"}\n"
                                "    - {number: 3, clue: \"Knot, of a sort\", cells: [[0, 0], [0, 1]]}\n"
                                "    - name: L\n      shape: |\n        XX\n        X.\n"
                                "x-short: {낱말: 퍼즐, moves: R U', quote: '\"it''s\"'}\n";
    write_file("typed.yaml", typed);
    assert_string_equal(expect(0, "pzl convert typed.yaml").out, typed);
}

static void text_that_another_reader_would_retype_is_quoted(void **state)
{
    (void)state;
    write_file("a.yaml", START "x: [NO, 007, y, 1_000, 0x1F, 2026-01-02, '4.5', 4.5, .inf, 12 across]");
    assert_contains(expect(0, "pzl convert a.yaml").out,
                    "[\"NO\", \"007\", \"y\", \"1_000\", \"0x1F\", \"2026-01-02\", \"4.5\", 4.5, \".inf\", 12 across]");
}

static void null_is_no_value_unless_text_is_needed(void **state)
{
    (void)state;
    write_file("a.yaml",
               "{type: string-rotation, title: ~, word: null, shift: 1, direction: L, target: null, solution: null}");
    const pzl_node *solved = expect_json("pzl solve a.yaml --to json");
    assert_value(solved, "solution.result", "ulln");
    assert_value(solved, "title", NULL);
}

static void aliases_and_merges_are_followed(void **state)
{
    (void)state;
    write_file("a.yaml", "- &base {type: string-rotation, word: &w ab, shift: 1, direction: L}\n"
                         "- {<<: *base, word: cd, title: *w}\n");
    assert_value(parse_lines(expect(0, "pzl solve a.yaml --to json").out), "1.solution.result", "dc");
}

static void a_bad_document_costs_only_itself(void **state)
{
    (void)state;
    write_file("a.yaml", "# start\n---\n" START "---\nword: [open\n--- # next\n" START "...\n%YAML 1.1\n---\n" START
                         "word: again\nx: 1\n---\n---\n" START "---\n");
    struct outcome outcome = expect(2, "pzl convert a.yaml --get word");
    assert_string_equal(outcome.out, "ab\nab\nab\n");
    assert_contains(outcome.err, "starts on line 8");
    assert_contains(outcome.err, "a.yaml:21:1: error: the key `word` stands twice");
}

static void mistakes_are_named_with_their_place(void **state)
{
    (void)state;
    expect_refusal(START "word: cd\n", "bad.yaml:5:1:", "`word` stands twice");
    expect_refusal(START "title: One: two\n", "bad.yaml:5:11:", "quotes");
    expect_refusal(START "x: [a\n", "bad.yaml:6:", "starts on line 5");
    expect_refusal("# nothing\n", "bad.yaml:", "no puzzle");
    expect_refusal("type: string-rotation\nwrod: a\n", "bad.yaml:2:7:", "`wrod`");
}

static void grid_rows_that_yaml_would_swallow_are_noticed(void **state)
{
    (void)state;
    expect_refusal("type: crossword\ngrid:\n  CAT\n  A#O\n  #OW\n", "bad.yaml:5:3:", "comment");
    expect_refusal("type: crossword\ngrid:\n  #AT\n  A#O\n  BOW\n", "bad.yaml:3:3:", "comment");
    expect_refusal("type: crossword\ngrid:\n  - CAT\n  - #OW\n", "bad.yaml:4:", "starts with #");
    expect_refusal("type: crossword\ngrid:\n  - CAT\n  - *OW\n", "bad.yaml:4:5:", "alias");
}

static void nesting_and_aliases_are_limited(void **state)
{
    (void)state;
    expect(0, "(printf '" START "x: '; head -c 100000 /dev/zero | tr '\\0' '[') >deep.yaml");
    assert_contains(expect(2, "pzl convert deep.yaml").err, "[limit]");
    pzl_buffer *bomb = pzl_buffer_new(test_job());
    pzl_append_text(bomb, START "a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++)
        pzl_print(bomb, "a%d: &a%d [*a%d, *a%d, *a%d]\n", i, i, i - 1, i - 1, i - 1);
    expect_refusal(pzl_buffer_text(bomb), "bad.yaml:", "[limit]");
}

static void what_came_in_by_pasting_is_named(void **state)
{
    (void)state;
    expect_refusal("type:\u00A0string-rotation\nword: ab\n", "bad.yaml:1:", "no-break space");
    expect_refusal(START "title:\u00A0One\nauthor: pzl\n", "bad.yaml:5:", "no-break space");
    expect_refusal(START "x:\n\ta: 1\n", "bad.yaml:6:1:", "indent with spaces");
    expect_refusal("```yaml\n" START "```\n", "bad.yaml:1:1:", "Markdown");
}

static void a_text_that_is_cut_at_a_comma_is_mended_with_a_warning(void **state)
{
    (void)state;
    write_file("a.yaml", START "x: {a: Taxi, say, b: Well, well, well, c: 1,000 years, d: , e: 'a', f}\n");
    struct outcome outcome = expect(0, "pzl convert a.yaml --get x");
    assert_string_equal(outcome.out, "{\"a\":\"Taxi, say\",\"b\":\"Well, well, well\",\"c\":\"1,000 years\","
                                     "\"d\":null,\"e\":\"a\",\"f\":null}\n");
    assert_contains(outcome.err, "a.yaml:5:14: warning");
    assert_contains(outcome.err, "`f` has no colon");
    assert_lacks(outcome.err, "`d`");
}

static void a_text_that_is_cut_at_a_hash_gets_a_warning(void **state)
{
    (void)state;
    write_file("a.yaml", START "title: 애완 Pet #1 in the US\nx: #1 fan\n");
    const char *said = expect(0, "pzl convert a.yaml").err;
    assert_contains(said, "a.yaml:5:14: warning");
    assert_contains(said, "a.yaml:6:3: warning");
    write_file("a.yaml", START "title: Pet # a comment\nx: Pet  #another\ny: 'Pet #1'\nz: 3 #three\n");
    assert_string_equal(expect(0, "pzl convert a.yaml").err, "");
    expect_refusal(START "x:\n  - {a: Pet #1}\n  - {a: b}\n", "bad.yaml:7", "on line 6 a # starts a comment");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_is_written_as_a_person_would_type_it),
        TEST(text_that_another_reader_would_retype_is_quoted),
        TEST(null_is_no_value_unless_text_is_needed),
        TEST(aliases_and_merges_are_followed),
        TEST(a_bad_document_costs_only_itself),
        TEST(mistakes_are_named_with_their_place),
        TEST(grid_rows_that_yaml_would_swallow_are_noticed),
        TEST(nesting_and_aliases_are_limited),
        TEST(a_text_that_is_cut_at_a_comma_is_mended_with_a_warning),
        TEST(a_text_that_is_cut_at_a_hash_gets_a_warning),
        TEST(what_came_in_by_pasting_is_named),
    };
    return RUN_TESTS(tests);
}

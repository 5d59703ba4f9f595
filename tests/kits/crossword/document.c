/* The crossword document: short forms, the canonical form, bad input, and --no-solution. */
#include "support/support.h"

#define EVERYTHING "$SOURCE/tests/kits/crossword/everything.yaml"

static pzl_node *normalised(const char *yaml)
{
    write_file("in.yaml", yaml);
    return expect_json("pzl convert in.yaml --to json");
}

static void short_forms_are_spelt_out(void **state)
{
    (void)state;
    pzl_node *puzzle =
        normalised("grid: [c a t, 'a # o', b o w]\n"
                   "clues:\n  Across: [Mouser, Knot]\n  DOWN: {1: Taxi, 2: {clue: NO, enumeration: (3)}}\n"
                   "cells: [{at: [1, 0], bars: TL}, {at: [2, 2], rebus: wow, shade: FFCC00}]\n");
    assert_value(puzzle, "type", "crossword");
    assert_value(puzzle, "grid", "CAT\nA#O\nBOW\n");
    assert_value(puzzle, "cells",
                 "[{\"at\":[0,0],\"bars\":[\"bottom\"]},{\"at\":[1,0],\"bars\":[\"left\"]},{\"at\":[2,2],\"rebus\":"
                 "\"WOW\",\"shade\":\"#ffcc00\"}]");
    assert_value(puzzle, "clues.across.1.clue", "Knot");
    assert_value(puzzle, "clues.across.1.number", "4");
    assert_value(puzzle, "clues.down.1", "{\"number\":2,\"clue\":\"NO\",\"enumeration\":\"3\"}");
}

static void normalising_twice_changes_nothing(void **state)
{
    (void)state;
    expect(0, "pzl convert " EVERYTHING " --strict -o once.yaml && pzl convert once.yaml --strict -o twice.yaml");
    assert_string_equal(read_file("once.yaml", NULL), read_file("twice.yaml", NULL));
}

static void unknown_keys_survive_at_every_level(void **state)
{
    (void)state;
    pzl_node *puzzle = expect_json("pzl convert " EVERYTHING " --to json");
    assert_value(puzzle, "x-shelf.tags", "[1,2.5,true,null,\"007\"]");
    assert_value(puzzle, "timer.x-laps", "2");
    assert_value(puzzle, "cells.0.x-note", "start");
    assert_value(puzzle, "clues.across.0.x-rating", "5");
    assert_value(puzzle, "clues.across.0.continued.0.x-why", "pun");
    assert_int_equal(pzl_kind_of(pzl_get(puzzle, "difficulty")), PZL_NUMBER);
}

static void a_misspelt_key_gets_a_warning(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [AB, CD]\ncells:\n  - {at: [0, 0], cirlce: true}\n");
    assert_contains(expect(0, "pzl convert in.yaml").err, "[unknown-key]");
}

static void a_cell_is_one_grapheme(void **state)
{
    (void)state;
    pzl_node *puzzle = normalised("grid: \"\\u1112\\u1161\\u11A8교\\ne\\u0301👩‍👩‍👧\"\n");
    assert_value(puzzle, "grid", "학교\nÉ👩‍👩‍👧\n");
}

static void answers_that_a_picture_cannot_show_are_rebuses(void **state)
{
    (void)state;
    pzl_node *puzzle = normalised("grid: [A.., ...]\ncells: [{at: [0, 1], rebus: \"\\u0301\"}, {at: [0, 2], rebus: "
                                  "'#'}, {at: [1, 0], rebus: .}]\n");
    assert_value(puzzle, "grid", "A??\n?..\n");
    assert_value(puzzle, "cells.1.rebus", "#");
}

static void an_edit_wins_over_what_it_contradicts(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [AB, CD]\ncells: [{at: [0, 0], rebus: MOON}]\nclues: {across: [{number: 1, clue: New, "
                          "html: <i>Old</i>}]}\n");
    struct outcome outcome = expect(0, "pzl convert in.yaml --to json");
    assert_contains(outcome.out, "MB\\nCD");
    assert_lacks(outcome.out, "Old");
    assert_contains(outcome.err, "[answer-mismatch]");
    assert_contains(outcome.err, "[lossy]");
}

static void slots_make_a_grid_and_a_wrong_count_only_warns(void **state)
{
    (void)state;
    write_file("in.yaml", "size: 3x4\nslots:\n  - [0, 0, 4, 100, 1]\n  - [0, 1, 3, -100, 2]\n");
    struct outcome outcome = expect(0, "pzl convert in.yaml --to grid");
    assert_string_equal(outcome.out, "....\n#.##\n#.##\n");
    assert_contains(outcome.err, "in.yaml:4:");
    assert_contains(outcome.err, "[crossings]");
    assert_lacks(outcome.err, "in.yaml:3:");
}

static void bad_documents_are_refused_with_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"title: x", "needs either `grid`"},
        {"grid: [ABC, AB]", "row 2 of `grid` has 2 cells"},
        {"grid: [AB, CD]\nplayer: [A]", "`player` has 1 rows"},
        {"grid: [AB, CD]\ncells: [{at: [2, 0]}]", "outside the grid"},
        {"grid: [AB, CD]\ncells: [{at: [0, 0], bars: sideways}]", "top right bottom left"},
        {"grid: [AB, CD]\ncells: [{at: [0, 0], shade: 'red\"><b'}]", "`shade`"},
        {"grid: [AB, CD]\ncells: [{at: [0, 0], circle: perhaps}]", "true or false"},
        {"grid: [AB, 'C#']\ncells: [{at: [1, 1], rebus: XY}]", "not an open cell"},
        {"grid: [AB, CD]\nclues: {across: Taxi}", "must be a list"},
        {"grid: [AB, CD]\nclues: {across: {1: [Sigh]}}", "put quotes"},
        {"size: 3\nslots: [[0, 1, 3, 100, 0]]", "runs out of the grid"},
        {"size: 4\nslots: [[0, 0, 2, 100, 0], [0, 2, 2, 100, 0]]", "lengthen it to 4"},
        {"size: 3\ngrid: [AB, CD]", "which is 2x2"},
        {"size: 501\nslots: [[0, 0, 2, 100, 0]]", "[limit]"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_file("bad.yaml", pzl_format(test_job(), "type: crossword\n%s\n", cases[i][0]));
        const char *message = expect(2, "pzl convert bad.yaml").err;
        assert_contains(message, "bad.yaml:");
        assert_contains(message, cases[i][1]);
    }
}

static void no_solution_leaves_only_the_given_letters(void **state)
{
    (void)state;
    pzl_node *puzzle = expect_json("pzl convert " EVERYTHING " --no-solution --to json");
    assert_value(puzzle, "grid", ".A._\n.#.#\n....\n");
    assert_value(puzzle, "explanation", NULL);
    assert_value(puzzle, "cells.0.rebus", NULL);
    assert_value(puzzle, "cells.1.alternatives", NULL);
    assert_value(puzzle, "clues.across.0.answer", NULL);
    assert_value(puzzle, "clues.across.0.annotation", NULL);
    write_file("solved.yaml", "grid: [AB, CD]\nplayer: [AB, CD]\n");
    assert_lacks(expect(0, "pzl convert solved.yaml --no-solution").out, "AB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(short_forms_are_spelt_out),
        TEST(normalising_twice_changes_nothing),
        TEST(unknown_keys_survive_at_every_level),
        TEST(a_misspelt_key_gets_a_warning),
        TEST(a_cell_is_one_grapheme),
        TEST(answers_that_a_picture_cannot_show_are_rebuses),
        TEST(an_edit_wins_over_what_it_contradicts),
        TEST(slots_make_a_grid_and_a_wrong_count_only_warns),
        TEST(bad_documents_are_refused_with_the_cause),
        TEST(no_solution_leaves_only_the_given_letters),
    };
    return RUN_TESTS(tests);
}

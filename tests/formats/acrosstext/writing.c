/* Writing Across Lite's text. */
#include "support/support.h"

#define RING "grid: [CAT, A#O, BOW]\n"

static void a_file_is_written_back_with_its_unknown_sections(void **state)
{
    (void)state;
    write_file("in", "<ACROSS PUZZLE V2>\n<TITLE>\n\tT\n<AUTHOR>\n\t\n<COPYRIGHT>\n\t2020\n<SIZE>\n\t2x1\n"
                     "<GRID>\n\ta1\n<REBUS>\n\tMARK;\n\t1:TEN:X\n<ACROSS>\n\tOne\n<DOWN>\n<SERIES>\n\tMinis\n"
                     "<NOTEPAD>\nTwo\n lines\n");
    assert_string_equal(expect(0, "pzl convert in --to acrosstext --strict").out, read_file("in", NULL));
    assert_contains(expect(0, "pzl convert in --to xd").err, "`SERIES`");
}

static void plain_letters_need_only_version_1(void **state)
{
    (void)state;
    write_file("in.yaml", RING);
    assert_contains(expect(0, "pzl convert in.yaml --to acrosstext --strict").out, "<ACROSS PUZZLE>\n");
}

static void a_digit_in_the_grid_is_not_used_as_a_marker(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: ['1AX']\ncells: [{at: [0, 1], rebus: ANT}]\n");
    expect(0, "pzl convert in.yaml --to acrosstext -o out --strict");
    const pzl_node *puzzle = expect_json("pzl convert out --to json");
    assert_value(puzzle, "grid", "1AX\n");
    assert_value(puzzle, "cells", "[{\"at\":[0,1],\"rebus\":\"ANT\"}]");
}

static void answers_that_are_all_x_stay_answers(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [XX, XX]\n");
    expect(0, "pzl convert in.yaml --to acrosstext -o out --strict");
    const pzl_node *puzzle = expect_json("pzl convert out --to json");
    assert_value(puzzle, "grid", "XX\nXX\n");
}

static void no_line_of_text_looks_like_a_tag(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [AB]\ntitle: <GRID>\nclues: {across: {1: <NOTEPAD>}}\nnotes: <SIZE>\n");
    expect(0, "pzl convert in.yaml --to acrosstext -o out --strict");
    const pzl_node *puzzle = expect_json("pzl convert out --to json");
    assert_value(puzzle, "title", "<GRID>");
    assert_value(puzzle, "clues.across.0.clue", "<NOTEPAD>");
    assert_value(puzzle, "notes", "<SIZE>");
    assert_lacks(read_file("out", NULL), "\t<GRID>\n");
}

static void a_missing_clue_does_not_move_the_others(void **state)
{
    (void)state;
    write_file("in.yaml", RING "clues: {across: {3: Knot}}\n");
    expect(0, "pzl convert in.yaml --to acrosstext -o out");
    const pzl_node *puzzle = expect_json("pzl convert out --to json");
    assert_value(puzzle, "clues.across.1.clue", "Knot");
    assert_contains(expect(1, "pzl convert in.yaml --to acrosstext --strict").err, "empty clues (1 across)");
}

static void bars_are_refused(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [ABCD]\ncells: [{at: [0, 1], bars: [right]}]\n");
    assert_contains(expect(1, "pzl convert in.yaml --to acrosstext").err, "cannot hold bars");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_file_is_written_back_with_its_unknown_sections),
        TEST(plain_letters_need_only_version_1),
        TEST(a_digit_in_the_grid_is_not_used_as_a_marker),
        TEST(answers_that_are_all_x_stay_answers),
        TEST(no_line_of_text_looks_like_a_tag),
        TEST(a_missing_clue_does_not_move_the_others),
        TEST(bars_are_refused),
    };
    return RUN_TESTS(tests);
}

/* Writing xd. */
#include "support/support.h"

#define RING "grid: [CAT, A#O, BOW]\n"

static void an_ordinary_puzzle_is_written_in_the_classic_dialect(void **state)
{
    (void)state;
    write_file("in.yaml", RING "title: Ring\nclues: {across: {1: Mouser}, down: {2: Pull}}\nnotes: Note\n");
    assert_string_equal(expect(0, "pzl convert in.yaml --to xd").out,
                        "Title: Ring\n\n\nCAT\nA#O\nBOW\n\n\nA1. Mouser ~ CAT\n\nD2. Pull ~ TOW\n\n\nNote\n");
}

static void unknown_headers_sections_and_metadata_are_written_back(void **state)
{
    (void)state;
    write_file("in", "## Metadata\n\ntitle: T\nsplitcharacter: |\nSeries: Minis\n<!-- draft -->\n\n## Grid\n\n"
                     "AB\n\n## Clues\n\nA1. {@Two|url@} ~ A|B\nA1 ^Hint: Easy\nA1 ^Refs: D1\n\n## Thanks\n\n"
                     "To all\n");
    assert_string_equal(expect(0, "pzl convert in --to xd --strict").out, read_file("in", NULL));
    const char *err = expect(0, "pzl convert in --to ipuz").err;
    assert_contains(err, "`Series`");
    assert_contains(err, "`## Thanks`");
    assert_contains(err, "`^Refs`");
    assert_contains(err, "`<!-- comments -->`");
}

static void symbols_and_digits_stay_answers(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: ['+12', 'A?B']\ncells: [{at: [1, 1], rebus: '#'}, {at: [1, 0], rebus: ANT}]\n");
    expect(0, "pzl convert in.yaml --to xd -o out --strict");
    const pzl_node *puzzle = expect_json("pzl convert out --to json");
    assert_value(puzzle, "grid", "+12\nA?B\n");
    assert_value(puzzle, "cells.0.rebus", "ANT");
    assert_value(puzzle, "cells.1.rebus", "#");
}

static void an_empty_cell_does_not_become_a_block(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [AB, C.]\n");
    expect(0, "pzl convert in.yaml --to xd -o out --strict");
    const pzl_node *puzzle = expect_json("pzl convert out --to json");
    assert_value(puzzle, "grid", "AB\nC.\n");
}

static void syntax_in_text_stays_text(void **state)
{
    (void)state;
    write_file("in.yaml", RING "clues: {across: {1: 'a ~ b', 3: '{*c*} \\'}}\n"
                               "notes: \"A1. x ~ y\\n## Grid\\n<!--\"\n");
    expect(0, "pzl convert in.yaml --to xd -o out --strict");
    const pzl_node *puzzle = expect_json("pzl convert out --to json");
    assert_value(puzzle, "clues.across.0.clue", "a ~ b");
    assert_value(puzzle, "clues.across.1", "{\"number\":3,\"clue\":\"{*c*} \\\\\"}");
    assert_value(puzzle, "notes", "A1. x ~ y\n## Grid\n<!--");
}

static void an_edit_to_the_clue_wins_over_its_exact_text(void **state)
{
    (void)state;
    write_file("in", "Title: T\n\n\nAB\n\n\nA1. New ~ AB\nA1 ^Html: Old \\\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "clues.across.0.clue", "New");
}

static void italics_side_by_side_keep_their_space(void **state)
{
    (void)state;
    write_file("in.yaml", RING "clues: {across: [{number: 1, html: <i>a</i> <b>b</b>}]}\n");
    assert_contains(expect(0, "pzl convert in.yaml --to xd --strict").out, "A1. {/a/} {*b*} ~ CAT");
}

static void no_solution_leaves_no_answer_behind(void **state)
{
    (void)state;
    write_file("in", "## Grid\nCAT\n## Clues\nA1. Pet ~ CAT\nA1 ^Revealer: CAT\nA1 ^alt: CAT\n## Metapuzzle\n"
                     "CAT\n");
    assert_lacks(expect(0, "pzl convert in --to xd --no-solution").out, "CAT");
}

static void answers_off_the_entries_are_refused(void **state)
{
    (void)state;
    write_file("in.yaml", RING "clues: {across: [{number: 1, clue: Bend, cells: [[0, 0], [0, 1], [1, 0]]}]}\n");
    assert_contains(expect(1, "pzl convert in.yaml --to xd").err, "[unwritable]");
}

static void xds_own_tools_get_a_header_and_a_meaning_for_every_symbol(void **state)
{
    (void)state;
    write_file("in.yaml", RING "clues: {across: [{number: 1, clue: Odd, answer: c at}]}\n");
    assert_contains(expect(0, "pzl convert in.yaml --to xd").out, "~ C|AT\n");
    write_file("in.yaml", RING);
    assert_string_equal(expect(0, "pzl convert in.yaml --to xd").out, "Generator: pzl\n\n\nCAT\nA#O\nBOW\n");
    write_file("in.yaml", "grid: [1AT]\ncells: [{at: [0, 1], alternatives: [O]}]\n");
    assert_contains(expect(0, "pzl convert in.yaml out.xd && pzl diff in.yaml out.xd && cat out.xd").out,
                    "Rebus: 1=1 2=A 2=O 2=A\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_ordinary_puzzle_is_written_in_the_classic_dialect),
        TEST(unknown_headers_sections_and_metadata_are_written_back),
        TEST(symbols_and_digits_stay_answers),
        TEST(an_empty_cell_does_not_become_a_block),
        TEST(syntax_in_text_stays_text),
        TEST(an_edit_to_the_clue_wins_over_its_exact_text),
        TEST(italics_side_by_side_keep_their_space),
        TEST(no_solution_leaves_no_answer_behind),
        TEST(answers_off_the_entries_are_refused),
        TEST(xds_own_tools_get_a_header_and_a_meaning_for_every_symbol),
    };
    return RUN_TESTS(tests);
}

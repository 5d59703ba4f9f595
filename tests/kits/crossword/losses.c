/* What a format cannot hold is listed, or the puzzle is refused. .puz holds little, so it stands for them all. */
#include "support/support.h"

#define RING "grid: [CAT, 'A#O', BOW]\n"
#define DOWN "  down: {1: Taxi, 2: Pull behind}\n"

static pzl_node *through_puz(const char *yaml, const char *warning)
{
    write_file("in.yaml", yaml);
    const char *warnings = expect(0, "pzl convert in.yaml -o out.puz").err;
    if (warning)
        assert_contains(warnings, warning);
    else
        assert_string_equal(warnings, "");
    return expect_json("pzl convert out.puz --to json");
}

static void each_kind_of_loss_is_named(void **state)
{
    (void)state;
    static const char *const losses[] = {
        "the editor",
        "the difficulty",
        "the explanation",
        "styling of the title",
        "`x-shelf`",
        "`x-laps`",
        "`x-note`",
        "`x-rating`",
        "`x-why`",
        "\"Diagonal\"",
        "\"Orizzontali\"",
        "no entry of their own (99 across)",
        "own numbering",
        "styled clues (1 across)",
        "labels",
        "as the clues spell",
        "annotations",
        "hints",
        "linked clues",
        "without a clue (1 down)",
        "either-or cells (row 1, column 2)",
        "shading (row 1, column 1; row 3, column 1)",
        "bars beside",
        "given letters",
        "diagramless cells",
    };
    expect(0, "sed 's/left, bottom/bottom/' $SOURCE/tests/kits/crossword/everything.yaml > in.yaml");
    const char *warnings = expect(0, "pzl convert in.yaml out.puz").err;
    for (size_t i = 0; i < sizeof losses / sizeof *losses; i++)
        assert_contains(warnings, losses[i]);
    expect(1, "pzl convert in.yaml strict.puz --strict");
    expect(1, "test -e strict.puz");
}

static void a_different_puzzle_is_refused(void **state)
{
    (void)state;
    assert_contains(expect(1, "pzl convert $SOURCE/examples/barred.yaml out.puz --ignore lossy").err,
                    "cannot hold bars");
    write_file("spiral.yaml", RING "clues: {Inward: [{clue: Round, cells: [[0, 0], [0, 1]]}]}\n");
    assert_contains(expect(1, "pzl convert spiral.yaml out.puz").err, "\"Inward\"");
    write_file("back.yaml", RING "clues: {across: [{number: 1, clue: Reversed, cells: [[0, 2], [0, 1], [0, 0]]}]}\n");
    assert_contains(expect(1, "pzl convert back.yaml out.puz").err, "[unwritable]");
    expect(1, "test -e out.puz");
}

static void an_enumeration_joins_its_clue_with_no_loss(void **state)
{
    (void)state;
    pzl_node *puzzle = through_puz(RING "generated: {seed: 1}\nipuz: {spelling: 1}\nclues:\n  across: [{number: 1, "
                                        "clue: Mouser, enumeration: 3, answer: cat}, [3, Knot]]\n" DOWN,
                                   NULL);
    assert_value(puzzle, "clues.across.0.clue", "Mouser (3)");
}

static void a_link_becomes_a_pointer(void **state)
{
    (void)state;
    pzl_node *puzzle = through_puz(
        RING "clues:\n  across: [{number: 1, clue: Both, enumeration: '3,3', continued: 3a}]\n" DOWN, "linked clues");
    assert_value(puzzle, "clues.across.1.clue", "See 1 Across");
    assert_string_equal(expect(0, "pzl verify out.puz").out, "");
}

static void clues_follow_their_entries_into_new_numbers(void **state)
{
    (void)state;
    pzl_node *puzzle = through_puz(RING "cells: [{at: [0, 0], number: 3}, {at: [2, 0], number: 1}]\nclues:\n  across: "
                                        "{3: Mouser, 1: Knot}\n  down: {3: Taxi, 2: Pull}\n",
                                   "own numbering");
    assert_value(puzzle, "clues.across", "[{\"number\":1,\"clue\":\"Mouser\"},{\"number\":3,\"clue\":\"Knot\"}]");
}

static void another_formats_content_is_a_loss(void **state)
{
    (void)state;
    through_puz(RING "ipuz: {extra: {volatile: x}}\nclues:\n  across: [Mouser, Knot]\n" DOWN, "ipuz's `volatile`");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_kind_of_loss_is_named),
        TEST(a_different_puzzle_is_refused),
        TEST(an_enumeration_joins_its_clue_with_no_loss),
        TEST(a_link_becomes_a_pointer),
        TEST(clues_follow_their_entries_into_new_numbers),
        TEST(another_formats_content_is_a_loss),
    };
    return RUN_TESTS(tests);
}

/* Reading Exolve. */
#include "support/support.h"

#define START "exolve-begin\nexolve-width: 3\nexolve-height: 3\n"
#define RING START "exolve-grid:\nCAT\nA.O\nBOW\n"
#define END "exolve-end\n"

static void decorators_follow_their_cells(void **state)
{
    (void)state;
    write_file("in", START "exolve-grid: # a comment\nA@ B|C!\nD_ .* ?\nE F G\n" END);
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "grid", "ABC\nD#.\nEFG\n");
    assert_value(puzzle, "cells",
                 "[{\"at\":[0,0],\"circle\":true},{\"at\":[0,1],\"bars\":[\"right\"]},{\"at\":[0,2],\"given\":true},{"
                 "\"at\":[1,0],\"bars\":[\"bottom\"]},{\"at\":[1,1],\"diagramless\":true}]");
}

static void zeros_are_answers_only_among_others(void **state)
{
    (void)state;
    write_file("in", START "exolve-option: allow-digits\nexolve-grid:\n000\n0.0\n00A!\n" END);
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "grid", "...\n.#.\n..A\n");
    write_file("in", START "exolve-option: allow-digits rebus-cells\nexolve-grid:\n0 1 A&@B\nC . D\nE F G\n" END);
    puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "grid", "01A\nC#D\nEFG\n");
    assert_value(puzzle, "cells.0.rebus", "A@B");
}

static void a_clue_has_an_enumeration_an_answer_an_annotation_and_hints(void **state)
{
    (void)state;
    write_file("in", RING "exolve-across\n1. Year (1999) <i>pet (3)</i> Felis\nHint: Purrs\n"
                          "3 Knot (two words)\nexolve-down:\n1 Taxi [] Cab\n" END);
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "clues.across.0",
                 "{\"number\":1,\"clue\":\"Year (1999) pet\",\"html\":\"Year (1999) "
                 "<i>pet</i>\",\"enumeration\":\"3\",\"annotation\":\"Felis\",\"hints\":[\"Purrs\"]}");
    assert_value(puzzle, "clues.across.1.clue", "Knot (two words)");
    assert_value(puzzle, "clues.down.0.annotation", "Cab");
    write_file("in", RING "exolve-across\n1 Pet (3) [CAT] Felis (4)\n" END);
    puzzle = expect_json("pzl convert in --to json");
    assert_value(
        puzzle, "clues.across.0",
        "{\"number\":1,\"clue\":\"Pet\",\"answer\":\"CAT\",\"enumeration\":\"3\",\"annotation\":\"Felis (4)\"}");
}

static void linked_entries_that_share_a_cell_are_sound(void **state)
{
    (void)state;
    write_file("in", RING "exolve-across:\n1 and 2 Round the corner (5)\n3 Knot (3) [B-O-W]\nexolve-down:\n"
                          "1 Taxi (3)\n2 See 1\n" END);
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "clues.across.0.continued", "[{\"direction\":\"down\",\"number\":2}]");
    expect(0, "pzl verify in");
}

static void a_wrong_enumeration_reads_and_is_found_at_its_line(void **state)
{
    (void)state;
    write_file("in", RING "exolve-across:\n1 Pet (4)\n3 Knot (3)\n" END);
    expect(0, "pzl convert in");
    assert_contains(expect(1, "pzl verify in").out, "in:9:1: error: 1 across is given as (4)");
}

static void cells_are_named_from_the_bottom(void **state)
{
    (void)state;
    write_file("in", RING "exolve-colour: a1 pink 2d\nexolve-alternatives: r3c1:B\n" END);
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "cells.0", "{\"at\":[0,0],\"alternatives\":[\"B\"],\"exolve\":{\"group\":0}}");
    assert_value(puzzle, "cells.1", "{\"at\":[0,2],\"shade\":\"pink\"}");
    assert_value(puzzle, "cells.3", "{\"at\":[2,0],\"shade\":\"pink\"}");
}

static void skipped_numbers_and_labels_are_the_own_numbering(void **state)
{
    (void)state;
    write_file("in", START "exolve-grid:\nC~AT\nA.O\nBOW\nexolve-across:\n#a3 [Q] Pet\n2 Knot\n"
                           "exolve-nodir: Bend\n#c3 #c2 #b1 [1] Round\n" END);
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "cells.0.number", "Q");
    assert_value(puzzle, "cells.2.number", "2");
    assert_value(puzzle, "clues.Bend.0.cells", "[[0,2],[1,2],[2,1]]");
}

static void every_puzzle_of_a_page_is_read_without_the_escapes_of_its_script(void **state)
{
    (void)state;
    write_file("in", "<html><script>createExolve(`\n" RING "exolve-title: a\\\\b\\`\nexolve-end`);\n"
                     "createExolve(`" RING "exolve-title: Two\n" END "`);</script>\n");
    assert_string_equal(expect(0, "pzl convert in --get title").out, "a\\b`\nTwo\n");
}

static void an_example_in_a_manual_is_not_a_puzzle(void **state)
{
    (void)state;
    write_file("README", "Manual\n\n```\n" RING END "```\n");
    assert_contains(expect(2, "pzl convert README").err, "not a puzzle");
}

static void other_kinds_and_broken_files_are_refused_by_name(void **state)
{
    (void)state;
    write_file("bad", RING "exolve-3d: 3\n" END);
    assert_contains(expect(2, "pzl convert bad --from exolve").err, "bad:8:1: error: this is a three-dimensional");
    write_file("bad", RING "exolve-reversals: a1-b1\n" END);
    assert_contains(expect(2, "pzl convert bad --from exolve").err, "the first and the last cell of an entry");
    write_file("bad", START "exolve-grid:\nABC\nDE\nGHI\n" END);
    assert_contains(expect(2, "pzl convert bad --from exolve").err, "bad:6:1: error: row 2 has fewer");
    write_file("bad", RING "exolve-down:\nTaxi\n" END);
    assert_contains(expect(2, "pzl convert bad --from exolve").err, "bad:9:1: error: this line is no clue");
    write_file("bad", RING);
    assert_contains(expect(2, "pzl convert bad --from exolve").err, "no exolve-end");
}

static void a_reversed_entry_is_numbered_at_its_last_cell_and_written_back(void **state)
{
    (void)state;
    write_file("in", START
               "exolve-grid:\nTAC\nA.O\nBOW\nexolve-reversals: a3-c3 c3-c1\nexolve-colour: red 4u\nexolve-across:\n"
               "2 Mouser (3)\n3, 4u Odd (3,3)\nexolve-down:\n1 Bill (3)\n4 See 3\n" END);
    expect(0, "pzl verify in --strict && pzl convert in in.ipuz && pzl convert in.ipuz out.exolve");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "clues.across.0.cells", "[[0,2],[0,1],[0,0]]");
    assert_value(puzzle, "clues.across.1.cells", "[[2,0],[2,1],[2,2],[2,2],[1,2],[0,2]]");
    assert_value(puzzle, "clues.down.0.cells", NULL);
    assert_value(puzzle, "cells.0", "{\"at\":[0,2],\"shade\":\"red\"}");
    const char *file = read_file("out.exolve", NULL);
    assert_contains(file, "exolve-reversals: a3-c3\n  exolve-reversals: c3-c1\n");
    assert_contains(file, "    2 Mouser (3)\n    3, 4u Odd (3,3)\n");
}

static void a_shaped_cell_is_joined_to_no_other(void **state)
{
    (void)state;
    write_file("in", START "exolve-shaped-cell: 1 1 <circle r=\"9\"/>\nexolve-grid:\nA[1]B[1].\n...\n...\n"
                           "exolve-nodir:\n#b3 #a3 [X] Degree (2)\n" END);
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "cells.0.bars", "[\"right\"]");
    assert_value(puzzle, "clues.Clues.0.cells", "[[0,1],[0,0]]");
    assert_contains(expect(0, "pzl convert in --to exolve --strict").out, "A[1] B[1] .\n");
}

static void a_jigsaws_clue_is_tied_to_its_entries_in_secret(void **state)
{
    (void)state;
    write_file("in",
               "\u00A0" START
               "\u00A0 exolve-grid:\n\u00A0SON\u00A0\nA.E\nPAT\nexolve-across:\n3 Tap (3)\nexolve-down:\n1 Juice (3)\n"
               "exolve-nodir:\n[A] Poem (6) [1a 2d]\n" END);
    expect(0, "pzl verify in");
    assert_contains(expect(0, "pzl convert in --to exolve --strict").out, "\n    [A] Poem (6) [1a 2d]\n");
    assert_value(expect_json("pzl convert in --to json --no-solution"), "clues.Clues.0.cells", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(decorators_follow_their_cells),
        TEST(zeros_are_answers_only_among_others),
        TEST(a_clue_has_an_enumeration_an_answer_an_annotation_and_hints),
        TEST(linked_entries_that_share_a_cell_are_sound),
        TEST(a_wrong_enumeration_reads_and_is_found_at_its_line),
        TEST(cells_are_named_from_the_bottom),
        TEST(skipped_numbers_and_labels_are_the_own_numbering),
        TEST(every_puzzle_of_a_page_is_read_without_the_escapes_of_its_script),
        TEST(an_example_in_a_manual_is_not_a_puzzle),
        TEST(other_kinds_and_broken_files_are_refused_by_name),
        TEST(a_reversed_entry_is_numbered_at_its_last_cell_and_written_back),
        TEST(a_shaped_cell_is_joined_to_no_other),
        TEST(a_jigsaws_clue_is_tied_to_its_entries_in_secret),
    };
    return RUN_TESTS(tests);
}

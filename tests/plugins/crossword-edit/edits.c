/* `pzl edit` on crosswords, and clues that follow their answers. */
#include "support/support.h"

#include <string.h>

static const char ring[] = "type: crossword\ngrid: [CAT, A#O, BOW]\n"
                           "clues: {across: {1: Mouser, 3: Ribbon knot}, down: {1: Taxi, 2: Pull behind}}\n";
static const char ring_words[] = "word,clue\ncat,Mouser\ncab,Taxi\ntow,Pull behind\nbow,Ribbon knot\ncot,Camp bed\n"
                                 "cub,Young bear\n";

static pzl_node *edited(const char *puzzle, const char *edits)
{
    write_file("puzzle.yaml", puzzle);
    write_file("words.csv", ring_words);
    return expect_json("pzl edit puzzle.yaml %s --dict words.csv --to json", edits);
}

static void a_clue_leaves_an_entry_whose_answer_changes(void **state)
{
    (void)state;
    pzl_node *puzzle = edited(ring, "'word 3a b-a w' 'clue 1a Tabby, say'");
    assert_value(puzzle, "grid", "CAT\nA#O\nBAW\n");
    assert_value(puzzle, "clues.across", "[{\"number\":1,\"clue\":\"Tabby, say\"}]");
    assert_value(puzzle, "clues.down.1.clue", "Pull behind");
    assert_value(edited(ring, "'letter 1,1'"), "clues.down", "[{\"number\":2,\"clue\":\"Pull behind\"}]");
    assert_value(edited(ring, "'clear 2,1 3,3'"), "grid", "CAT\n.#.\n...\n");
    assert_value(edited(ring, "'word 1a c.t'"), "grid", "C.T\nA#O\nBOW\n");
    assert_value(edited(ring, "'letter 1,1 heart'"), "cells.0.rebus", "HEART");
}

static void clues_and_their_mentions_get_the_new_numbers(void **state)
{
    (void)state;
    pzl_node *puzzle = edited("grid: ['AB#CD', '#####', 'EF#GH']\nsymmetry: none\n"
                              "clues: {across: {1: One, 2: Before 4-Across, 3: See 2, 4: Last}}\n",
                              "'block 1,1'");
    assert_value(puzzle, "clues.across",
                 "[{\"number\":1,\"clue\":\"Before 3-Across\"},{\"number\":2,\"clue\":\"See 1\"},"
                 "{\"number\":3,\"clue\":\"Last\"}]");
    puzzle = edited("grid: [CAT, '###', ...]\nclues: {across: {1: Mouser}}\n", "'word 2a CAT' 'clue 2a Lion'");
    assert_value(puzzle, "clues.across.1.clue", "Lion");
}

static void blocks_and_bars_come_with_their_partners(void **state)
{
    (void)state;
    const char *open = "grid: [...., ...., ...., ....]\n";
    assert_value(edited(open, "'block 1,2'"), "grid", ".#..\n....\n....\n..#.\n");
    assert_value(edited(open, "'block 1,2' 'block 4,3'"), "grid", "....\n....\n....\n....\n");
    assert_value(edited(open, "'symmetry mirror' 'block 1,1'"), "grid", "#..#\n....\n....\n....\n");
    assert_value(edited(open, "'symmetry quarter-turn' 'block 1,2'"), "grid", ".#..\n...#\n#...\n..#.\n");
    assert_value(edited("grid: ['#..#', ...., ....]\n", "'block 3,1'"), "grid", "#..#\n....\n#..#\n");
    assert_value(edited(open, "'bar 1,1 right'"), "cells",
                 "[{\"at\":[0,0],\"bars\":[\"right\"]},{\"at\":[3,2],\"bars\":[\"right\"]}]");
    assert_value(edited(open, "'bar 1,1 right' 'bar 1,2 left'"), "cells", NULL);
    assert_value(edited(open, "'circle 1a' 'circle 1,2 1,4' 'shade 1,1 red'"), "cells",
                 "[{\"at\":[0,0],\"circle\":true,\"shade\":\"#ff0000\"}]");
}

static void a_ban_changes_little_and_lasts(void **state)
{
    (void)state;
    pzl_node *puzzle = edited(ring, "'ban cat'");
    assert_value(puzzle, "grid", "COT\nA#O\nBOW\n");
    assert_value(puzzle, "clues.across.0.clue", "Camp bed");
    assert_value(edited(ring, "'ban cat' 'clear 1,2' fill"), "grid", "COT\nA#O\nBOW\n");
    assert_value(edited(ring, "'ban cat' 'unban CAT'"), "banned", NULL);
    assert_contains(expect(1, "pzl edit puzzle.yaml 'ban cat' 'ban cot' --dict words.csv").err, "no fill without COT");
}

static void a_selection_is_filled_alone_and_stepped_through(void **state)
{
    (void)state;
    assert_value(edited("grid: [C.T, .#., B.W]\n", "'fill 3a'"), "grid", "C.T\n.#.\nBOW\n");
    assert_value(edited(ring, "'refill 1,2'"), "grid", "COT\nA#O\nBOW\n");
    assert_contains(expect(1, "pzl edit puzzle.yaml 'refill 3,2' --dict words.csv").err, "no other fill");
}

static void a_bad_edit_says_why_and_writes_nothing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"word 1a TIGER", "has 3 cells"}, {"word 9a CAT", "no 9 across"},   {"clue one Cat", "as 17a"},
        {"block 0,1", "no cell 0,1"},     {"block 1", "ROW,COLUMN"},        {"block 1,", "ROW,COLUMN"},
        {"letter 2,2 A", "not an open"},  {"bar 1,1 up", "top|right"},      {"shade 1,1 blurple", "no colour"},
        {"symmetry spiral", "half-turn"}, {"clear 1a please", "more than"}, {"ban", "which word"},
    };
    write_file("puzzle.yaml", ring);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct outcome outcome = expect(2, "pzl edit puzzle.yaml '%s'", cases[i][0]);
        assert_contains(outcome.err, cases[i][1]);
        assert_string_equal(outcome.out, "");
    }
}

static void a_clue_that_a_text_editor_left_behind_is_named(void **state)
{
    (void)state;
    write_file("words.csv", ring_words);
    write_file("blanked.yaml", "grid: [CO., A#O, B.W]\nclues: {across: {1: Mouser, 3: My own}}\n");
    struct outcome outcome = expect(0, "pzl solve blanked.yaml --dict words.csv --to json");
    assert_contains(outcome.err, "1 across is COT, but its clue \"Mouser\" was for CAT");
    assert_contains(outcome.err, "3 across is BOW");
    assert_value(parse_lines(outcome.out), "0.clues.across",
                 "[{\"number\":1,\"clue\":\"Camp bed\"},{\"number\":3,\"clue\":\"My own\"}]");
    write_file("shifted.yaml", "grid: [CAT, A#O, BOW]\n"
                               "clues: {across: {1: Tabby, 3: Mouser}, down: {1: Young bear, 2: Pull behind}}\n");
    const char *findings = expect(0, "pzl verify shifted.yaml --dict words.csv").out;
    assert_contains(findings, "3 across is BOW, but its clue \"Mouser\" is the word list's for CAT [stale-clue]");
    assert_contains(findings, "1 down is CAB");
    assert_lacks(findings, "1 across");
}

static void a_ban_takes_a_poor_word_rather_than_change_the_whole_grid(void **state)
{
    (void)state;
    write_file("ring.txt", "CAT\nA#O\nBOW\n");
    write_file("scored.dict", "CAT;70\nCAB;70\nTOW;70\nBOW;70\nCUT;5\nDOG;70\nDIP;70\nGUN;70\nPEN;70\n");
    assert_string_equal(expect(0, "pzl edit ring.txt 'ban cat' --dict scored.dict --get grid").out, "CUT\nA#O\nBOW\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_ban_takes_a_poor_word_rather_than_change_the_whole_grid),
        TEST(a_clue_leaves_an_entry_whose_answer_changes),
        TEST(clues_and_their_mentions_get_the_new_numbers),
        TEST(blocks_and_bars_come_with_their_partners),
        TEST(a_ban_changes_little_and_lasts),
        TEST(a_selection_is_filled_alone_and_stepped_through),
        TEST(a_bad_edit_says_why_and_writes_nothing),
        TEST(a_clue_that_a_text_editor_left_behind_is_named),
    };
    return RUN_TESTS(tests);
}

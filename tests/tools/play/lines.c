/* The games, played with plain lines. */
#include <string.h>

#include "support/support.h"

static const char ring[] = "type: crossword\ngrid: [CAT, 'A#O', BOW]\n"
                           "clues: {across: {1: Mouser, 3: Ribbon knot}, down: {1: Taxi, 2: Pull behind}}\n";

static const char *play(const char *what, const char *lines)
{
    write_file("typed", lines);
    return expect(0, "pzl play %s <typed", what).out;
}

/* Takes every hint until the game ends, and returns how it does. */
static const char *follow_hints(const char *what)
{
    return expect(0,
                  "coproc pzl play %s; exec {in}<&${COPROC[0]} {out}>&${COPROC[1]}; echo hint >&$out; trap '' PIPE;"
                  "while read -r line <&$in; do case $line in Hint:*) ((++hints < 40)) || exit 1;"
                  "printf '%%s\\nhint\\n' \"${line#Hint: }\" >&$out;; Congratulations*) echo $line; exit;; esac; done",
                  what)
        .out;
}

static void word_shift_answers_each_line_and_goes_on_after_a_bad_one(void **state)
{
    (void)state;
    const char *said = play("string-rotation", "apple 3 L\nnonsense\n\xFF\nsave 1 R\n");
    assert_contains(said, "> \nleapp\n> \nwrite a word");
    assert_contains(said, "\nesav\n");
}

static void a_word_puzzle_is_guessed(void **state)
{
    (void)state;
    assert_contains(play("string-rotation 'apple 3 L'", "pleap\nleapp\n"), "X\n> \nO\nCongratulations");
    assert_contains(play("string-rotation 'apple leapp'", "1 L\n2 r\n"), "X\n> \nO\nCongratulations");
}

static void the_flat_cube_plays_the_original_example(void **state)
{
    (void)state;
    assert_string_equal(play("flat-cube", "UUR\nQ\nU\n"), "R R W\nG C W\nG B B\nCUBE> \n"
                                                          "\nU\nR W R\nG C W\nG B B\n"
                                                          "\nU\nW R R\nG C W\nG B B\n"
                                                          "\nR\nW R W\nG C B\nG B R\nCUBE> \nBye~\n");
    assert_lacks(play("flat-cube", "UU'\n"), "Congratulations");
}

static void a_half_turn_counts_twice_and_a_shuffle_not_at_all(void **state)
{
    (void)state;
    assert_contains(play("cube", "FRR'U2R\nQ\n"), "Moves: 6\n");
    const char *shuffled = play("cube", "RtU2\nT\n");
    assert_contains(shuffled, "Moves: 3\n");
    assert_contains(shuffled, "Time: 00:");
    assert_string_equal(expect(0, "echo T | pzl play cube | grep '^T ' | wc -w").out, "11\n");
}

static void the_cube_ends_once_it_has_been_moved_and_is_solved_again(void **state)
{
    (void)state;
    assert_contains(play("cube", "RR'\nF\n"), "Congratulations! You solved it.\nTime: ");
    assert_contains(play("cube", "RR'x\nF\n"), "Moves: 2\n");
    assert_contains(play("cube", "RR'QU\n"), "Congratulations");
    assert_lacks(play("cube", "RR'U\n"), "Congratulations");
    assert_lacks(play("flat-cube RWRGCWGBB", "U'R\n"), "Congratulations");
    assert_contains(play("flat-cube RWRGCWGBB", "U'RR'\n"), "Congratulations");
    assert_lacks(play("cube", "x\nR\nundo\n"), "Congratulations");
    write_file("saved.yaml", "{type: cube, scramble: R, game: {moves: [\"T R'\"]}}");
    assert_lacks(play("saved.yaml", ""), "Congratulations");
}

static void the_original_colours_are_an_option(void **state)
{
    (void)state;
    assert_contains(play("cube", ""), "O  O  O │ G  G  G │ R  R  R │ B  B  B");
    assert_contains(play("cube --colours original", ""), "W  W  W │ O  O  O │ G  G  G │ Y  Y  Y");
}

static void a_bad_line_makes_none_of_its_moves(void **state)
{
    (void)state;
    const char *said = play("cube", "R U ?\n");
    assert_contains(said, "CUBE> \nType moves");
    assert_contains(said, "Moves: 0\n");
}

static void undo_and_redo_keep_the_count(void **state)
{
    (void)state;
    assert_contains(play("cube", "R U2 F\nundo\nundo\nredo\n"), "Moves: 3\n");
    assert_contains(play("cube", "R\nundo\nU\nredo\n"), "nothing to redo");
    assert_contains(play("cube", "undo\n"), "nothing to undo");
}

static void hints_lead_to_the_end(void **state)
{
    (void)state;
    assert_contains(follow_hints("cube \"R U F2 D' L B R2 U' F D2 L' B2 M\""), "Congratulations");
    assert_contains(follow_hints("flat-cube 'BBG WCG WRR'"), "Congratulations");
    assert_contains(follow_hints("piece-fitting pentominoes 4x15"), "Congratulations");
    assert_contains(follow_hints("piece-fitting soma 3x3x3"), "Congratulations");
    assert_contains(follow_hints("piece-fitting --rule holes --seed 3"), "Congratulations");
}

static void a_saved_game_goes_on_where_it_was_left(void **state)
{
    (void)state;
    play("cube -o game.yaml", "R U2\nF\nundo\n");
    assert_value(expect_json("pzl convert game.yaml --to json"), "game.moves", "[\"R\",\"U2\"]");
    assert_contains(play("game.yaml", "U2\nundo\nU2 R'\n"), "Moves: 6\n");
    assert_contains(play("flat-cube", "U\nsave mine.json\nsave\nsave no/such.yaml\nsave\n"),
                    "Not saved to no/such.yaml");
    expect(0, "pzl verify mine.json flat-cube.saved.yaml");
}

static void a_saved_game_with_an_impossible_move_is_refused(void **state)
{
    (void)state;
    write_file("bad.yaml", "type: cube\nscramble: R\ngame:\n  moves: [R, Z9]\n");
    assert_contains(expect(2, "pzl play bad.yaml").err, "bad.yaml:4:14: error: move 2");
}

static void a_crossword_marks_each_answer_and_shows_only_right_ones(void **state)
{
    (void)state;
    write_file("ring.yaml", ring);
    const char *said = play("ring.yaml", "1a dog\n1 across cat\n9a no\n");
    assert_contains(said, "> \nX\n> \nO\n");
    assert_contains(said, "C │ A │ T");
    assert_contains(said, "There is no 9 across.");
    assert_lacks(said, " W ");
    assert_contains(play("ring.yaml", "1A cat\nd1 cab\n2-Down T O W\n가로 3 bow\n"), "Congratulations");
}

static void a_rebus_is_spelt_out_and_an_either_or_cell_takes_both(void **state)
{
    (void)state;
    write_file("ring.yaml",
               pzl_format(test_job(), "%scells: [{at: [0, 1], rebus: AR}, {at: [2, 1], alternatives: [A]}]", ring));
    assert_string_equal(
        expect(0, "printf '1a cat\\n1a cart\\n3a baw\\n' | pzl play ring.yaml | grep -x '[OX]' | xargs").out,
        "X O O\n");
}

static void a_puz_file_keeps_the_progress_but_only_when_asked(void **state)
{
    (void)state;
    write_file("ring.yaml", ring);
    expect(0, "pzl convert ring.yaml ring.puz; cp ring.puz before");
    play("ring.puz", "1a cat\n");
    expect(0, "cmp ring.puz before");
    assert_contains(play("ring.puz", "1a cat\nsave\n"), "Saved to ring.puz.");
    assert_memory_equal(read_file("ring.puz", NULL) + 0x34, "CATA.OBOWCAT-.----", 18);
    assert_contains(play("ring.puz", "1d cab\n2d tow\n3a bow\n"), "Congratulations");
}

static void a_file_that_cannot_hold_the_progress_is_left_alone(void **state)
{
    (void)state;
    write_file("ring.yaml", ring);
    expect(0, "pzl convert ring.yaml ring.xd; cp ring.xd before");
    assert_contains(play("ring.xd", "1a cat\nsave\n"), "Saved to ring.saved.yaml.");
    expect(0, "cmp ring.xd before");
    assert_contains(expect(0, "pzl convert ring.saved.yaml --get player").out, "CAT\n");
}

static void pieces_are_turned_laid_and_taken_back(void **state)
{
    (void)state;
    write_file("two.yaml",
               "{type: piece-fitting, board: 2x3, flip: false, pieces: [{name: L, count: 2, shape: [XX, X.]}]}");
    const char *said = play("two.yaml", "L 1 2\nL 1 1\nflip L\ntake 2 2\ntake L\nl 1 1\nturn L; turn L; L 1 3\n");
    assert_contains(said, "overlaps");
    assert_contains(said, "cannot flip");
    assert_contains(said, "no such piece on the board");
    assert_contains(said, "Congratulations");
    assert_contains(said, "Moves: 4\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(word_shift_answers_each_line_and_goes_on_after_a_bad_one),
        TEST(a_word_puzzle_is_guessed),
        TEST(the_flat_cube_plays_the_original_example),
        TEST(a_half_turn_counts_twice_and_a_shuffle_not_at_all),
        TEST(the_cube_ends_once_it_has_been_moved_and_is_solved_again),
        TEST(the_original_colours_are_an_option),
        TEST(a_bad_line_makes_none_of_its_moves),
        TEST(undo_and_redo_keep_the_count),
        TEST(hints_lead_to_the_end),
        TEST(a_saved_game_goes_on_where_it_was_left),
        TEST(a_saved_game_with_an_impossible_move_is_refused),
        TEST(a_crossword_marks_each_answer_and_shows_only_right_ones),
        TEST(a_rebus_is_spelt_out_and_an_either_or_cell_takes_both),
        TEST(a_puz_file_keeps_the_progress_but_only_when_asked),
        TEST(a_file_that_cannot_hold_the_progress_is_left_alone),
        TEST(pieces_are_turned_laid_and_taken_back),
    };
    return RUN_TESTS(tests);
}

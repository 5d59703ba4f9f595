/* What the logic types generate. Deduction makes a puzzle, and the search, which `verify` uses, judges it. */
#include "support/support.h"

static void every_type_makes_puzzles_with_one_solution_at_each_difficulty(void **state)
{
    (void)state;
    static const char *const types[] = {"sudoku",
                                        "nonogram --size 8x11",
                                        "slitherlink --size 5x6",
                                        "akari --size 8x7",
                                        "kakuro --size 7x8",
                                        "nurikabe --size 6x7",
                                        "star-battle --size 7"};
    static const char *const levels[] = {"easy", "medium", "hard"};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        for (size_t k = 0; k < sizeof levels / sizeof *levels; k++) {
            expect(0, "pzl generate %s --difficulty %s --seed 1 -o a.json && pzl verify a.json", types[i], levels[k]);
            assert_value(expect_json("cat a.json"), "difficulty", levels[k]);
        }
}

/* On these, nearly every attempt comes to a point where no single variation helps. */
static void large_boards_with_many_dead_ends_are_made(void **state)
{
    (void)state;
    expect(0, "pzl generate star-battle --size 12 --seed 1 | pzl verify -");
    expect(0, "pzl generate kakuro --size 15 --difficulty easy --seed 1 | pzl verify -");
}

/* Stars lie so densely here that a search held to random values finds no answer to plant. */
static void a_crowded_star_battle_is_made(void **state)
{
    (void)state;
    expect(0, "pzl generate star-battle --size 17 --difficulty easy --seed 1 | pzl verify -");
}

static void sudokus_come_in_other_sizes(void **state)
{
    (void)state;
    expect(0, "for side in 4 6 12; do pzl generate sudoku --size $side --difficulty easy --seed 2 --to line"
              "| pzl verify sudoku || exit; done");
    assert_contains(expect(2, "pzl generate sudoku --size 7").err, "boxes");
    assert_contains(expect(2, "pzl generate star-battle --size 6 --stars 2").err, "four times");
}

static void a_board_too_small_to_be_hard_is_labelled_as_what_it_is(void **state)
{
    (void)state;
    struct outcome made = expect(0, "pzl generate sudoku --size 4 --difficulty hard --seed 1 --get difficulty");
    assert_string_equal(made.out, "easy\n");
    assert_contains(made.err, "no hard puzzle");
}

static void a_booklet_has_four_to_a_page_and_the_answers_behind(void **state)
{
    (void)state;
    if (shell("pzl convert cube R -o probe.pdf && command -v pdftotext").status != 0) {
        print_message("skipped: it needs PDF and poppler-utils\n");
        skip();
    }
    expect(0, "pzl generate sudoku -n 5 --difficulty easy --seed 1 --solution -o a.pdf");
    assert_string_equal(
        expect(0, "for page in 1 2 3; do pdftotext -f $page -l $page a.pdf - | grep -c Sudoku; done").out, "4\n1\n5\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_type_makes_puzzles_with_one_solution_at_each_difficulty),
        TEST(large_boards_with_many_dead_ends_are_made),
        TEST(a_crowded_star_battle_is_made),
        TEST(sudokus_come_in_other_sizes),
        TEST(a_board_too_small_to_be_hard_is_labelled_as_what_it_is),
        TEST(a_booklet_has_four_to_a_page_and_the_answers_behind),
    };
    return RUN_TESTS(tests);
}

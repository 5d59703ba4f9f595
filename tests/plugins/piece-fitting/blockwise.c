/* Packing large boards block by block. */
#include "blockwise.h"
#include "puzzles.h"
#include <pzl/kits/fitting.h>

enum { ATTEMPTS = 6 };

static bool blockwise_solves(pzl_node *puzzle)
{
    struct fitting fitting;
    struct fitting_layout layout;
    struct packing packing = {.finding = PZL_COVER_UNDECIDED};
    assert_int_equal(fitting_read(test_job(), puzzle, &fitting), PZL_DONE);
    for (unsigned attempt = 0; attempt < ATTEMPTS && packing.finding == PZL_COVER_UNDECIDED; attempt++)
        assert_int_equal(blockwise_pack(test_job(), &fitting, attempt, &packing), PZL_DONE);
    assert_int_not_equal(packing.finding, PZL_COVER_IMPOSSIBLE);
    assert_true(fitting_layout_create(test_job(), &fitting, &layout));
    for (uint32_t i = 0; i < packing.solution.count; i++) {
        size_t culprit;
        assert_int_equal(fitting_layout_place(&layout, &packing.solution.placements[i], i + 1, &culprit),
                         FITTING_MISFIT_NONE);
    }
    assert_true(fitting_layout_is_solved(&layout) == (packing.finding == PZL_COVER_FOUND));
    return packing.finding == PZL_COVER_FOUND;
}

static pzl_node *puzzle_of(const char *keys)
{
    write_puzzle(keys);
    return expect_json("pzl convert puzzle.yaml --to json");
}

/* Golomb's theorem: any one cell may be missing. */
static void trominoes_tile_a_square_of_32_without_one_cell(void **state)
{
    (void)state;
    enum { SIDE = 32, LINE = SIDE + 1 };
    pzl_node *puzzle = puzzle_of("board: 32x32, pieces: [{shape: [XX, X.], count: any}]");
    const char *square = pzl_text(pzl_get(puzzle, "board"));
    for (int i = 0; i < 4; i++) {
        int cell = (int)(test_random(SIDE) * LINE + test_random(SIDE));
        pzl_put_format(puzzle, "board", "%.*s%c%s", cell, square, "#?"[i % 2], square + cell + 1);
        assert_true(blockwise_solves(puzzle));
    }
}

static void counted_pieces_come_out_even(void **state)
{
    (void)state;
    assert_true(
        blockwise_solves(puzzle_of("board: 20x20, pieces: [{shape: [XX, X.], count: 40}, "
                                   "{shape: [XXX, .X.], min: 20, max: 30}, {shape: [XXXX, X...], count: 36}]")));
    assert_true(blockwise_solves(puzzle_of("board: 9x9x8, pieces: [{shape: [XXX, X..], count: 162}]")));
}

static void a_board_without_a_solution_is_left_undecided(void **state)
{
    (void)state;
    assert_false(blockwise_solves(puzzle_of("board: 13x13, " DOMINOES)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(trominoes_tile_a_square_of_32_without_one_cell),
        TEST(counted_pieces_come_out_even),
        TEST(a_board_without_a_solution_is_left_undecided),
    };
    return RUN_TESTS(tests);
}

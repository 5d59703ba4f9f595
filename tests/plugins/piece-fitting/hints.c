/* Completing a packing that somebody has begun. */
#include "commands.h"
#include "packing.h"
#include "support/support.h"
#include <pzl/kits/fitting.h>

static struct fitting pentominoes_in(const char *box)
{
    struct fitting fitting;
    pzl_node *puzzle = pzl_document(test_job());
    pzl_put_text(puzzle, "board", box);
    pzl_put_text(puzzle, "pieces", "pentominoes");
    assert_int_equal(fitting_normalise(test_job(), puzzle), PZL_DONE);
    assert_int_equal(fitting_read(test_job(), puzzle, &fitting), PZL_DONE);
    return fitting;
}

static void any_part_of_a_solution_can_be_completed(void **state)
{
    (void)state;
    struct fitting fitting = pentominoes_in("6x10");
    struct packing whole;
    assert_int_equal(packing_complete(test_job(), &fitting, NULL, PZL_COVER_NO_BUDGET, &whole), PZL_DONE);
    for (size_t laid = 1; laid <= whole.solution.count; laid++) {
        struct fitting_solution begun = {.placements = whole.solution.placements, .count = laid};
        struct packing rest;
        struct fitting_layout layout;
        size_t culprit;
        assert_int_equal(packing_complete(test_job(), &fitting, &begun, PZL_COVER_NO_BUDGET, &rest), PZL_DONE);
        assert_int_equal(rest.finding, PZL_COVER_FOUND);
        assert_true(fitting_layout_create(test_job(), &fitting, &layout));
        for (uint32_t i = 0; i < laid + rest.solution.count; i++) {
            const struct fitting_placement *next =
                i < laid ? &begun.placements[i] : &rest.solution.placements[i - laid];
            assert_int_equal(fitting_layout_place(&layout, next, i + 1, &culprit), FITTING_MISFIT_NONE);
        }
        assert_true(fitting_layout_is_solved(&layout));
    }
}

static void a_piece_that_seals_off_a_corner_cannot_be_completed(void **state)
{
    (void)state;
    enum { X_PENTOMINO = 9 };
    struct fitting fitting = pentominoes_in("6x10");
    struct fitting_voxel cross[] = {{.at = {0, 1}}, {.at = {1, 0}}, {.at = {1, 1}}, {.at = {1, 2}}, {.at = {2, 1}}};
    struct fitting_solution begun = {.placements = &(struct fitting_placement){X_PENTOMINO, cross, 5}, .count = 1};
    struct packing rest;
    assert_int_equal(packing_complete(test_job(), &fitting, &begun, PZL_COVER_NO_BUDGET, &rest), PZL_DONE);
    assert_int_equal(rest.finding, PZL_COVER_IMPOSSIBLE);
    assert_string_equal(rest.reason, "no piece can cover row 1, column 1");
}

static void a_search_without_budget_stays_undecided(void **state)
{
    (void)state;
    struct fitting fitting = pentominoes_in("3x20");
    struct packing packing;
    assert_int_equal(packing_complete(test_job(), &fitting, NULL, 0, &packing), PZL_DONE);
    assert_int_equal(packing.finding, PZL_COVER_UNDECIDED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(any_part_of_a_solution_can_be_completed),
        TEST(a_piece_that_seals_off_a_corner_cannot_be_completed),
        TEST(a_search_without_budget_stays_undecided),
    };
    return RUN_TESTS(tests);
}

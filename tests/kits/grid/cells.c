#include <pzl/kits/grid.h>

#include "support/support.h"

enum { LONGEST_SIDE = 7, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE * LONGEST_SIDE };

static void neighbours_stop_at_the_edges(void **state)
{
    (void)state;
    const int32_t extent[] = {3, 4, 2};
    const size_t around_5[] = {1, 9, 4, 6, PZL_NO_CELL, 17, 0, 10, 2, 8};
    for (pzl_side side = PZL_UP; side <= PZL_DOWN_LEFT; side++)
        assert_int_equal(pzl_grid_neighbour(extent, 5, side), around_5[side]);
    assert_int_equal(pzl_grid_neighbour(extent, 3, PZL_RIGHT), PZL_NO_CELL);
    assert_int_equal(pzl_grid_neighbour(extent, 12, PZL_UP), PZL_NO_CELL);
}

static void flood(const int32_t *extent, const uint8_t *values, size_t cell, uint32_t label, uint32_t *labels)
{
    labels[cell] = label;
    for (pzl_side side = PZL_UP; side <= PZL_LAYER_AFTER; side++) {
        size_t next = pzl_grid_neighbour(extent, cell, side);
        if (next != PZL_NO_CELL && values[next] == values[cell] && !labels[next])
            flood(extent, values, next, label, labels);
    }
}

static void regions_are_those_of_a_flood_fill(void **state)
{
    (void)state;
    for (int round = 0; round < 500; round++) {
        int32_t extent[PZL_AXES];
        for (int axis = 0; axis < PZL_AXES; axis++)
            extent[axis] = 1 + (int32_t)test_random(LONGEST_SIDE);
        uint8_t values[MOST_CELLS] = {0};
        uint32_t labels[MOST_CELLS];
        uint32_t wanted[MOST_CELLS] = {0};
        uint32_t count = 0;
        for (size_t cell = 0; cell < pzl_grid_volume(extent); cell++)
            values[cell] = (uint8_t)test_random(2 + round % 2);
        for (size_t cell = 0; cell < pzl_grid_volume(extent); cell++) {
            if (values[cell] && !wanted[cell])
                flood(extent, values, cell, ++count, wanted);
        }
        assert_int_equal(pzl_grid_regions(extent, values, labels), count);
        assert_memory_equal(labels, wanted, pzl_grid_volume(extent) * sizeof *labels);
    }
}

static void turns_do_what_their_names_say(void **state)
{
    (void)state;
    const int32_t square[] = {3, 3, 1};
    assert_int_equal(pzl_symmetry_cell(PZL_MIRROR_ROWS, square, 0), 6);
    assert_int_equal(pzl_symmetry_cell(PZL_MIRROR_COLUMNS, square, 0), 2);
    assert_int_equal(pzl_symmetry_cell(PZL_HALF_TURN, square, 1), 7);
    assert_int_equal(pzl_symmetry_cell(PZL_TRANSPOSE, square, 1), 3);
    assert_int_equal(pzl_symmetry_cell(PZL_QUARTER_TURN, square, 1), 5);
    assert_true(pzl_symmetry_fits(PZL_QUARTER_TURN, (int32_t[]){2, 5, 1}, (int32_t[]){5, 2, 1}));
    assert_false(pzl_symmetry_fits(PZL_QUARTER_TURN, (int32_t[]){2, 5, 1}, (int32_t[]){2, 5, 1}));
    pzl_symmetry turns[PZL_SYMMETRIES];
    assert_int_equal(pzl_symmetries(false, false, turns), 4);
    assert_int_equal(pzl_symmetries(false, true, turns), 8);
    assert_int_equal(pzl_symmetries(true, false, turns), 24);
    assert_int_equal(pzl_symmetries(true, true, turns), 48);
}

static void a_turn_mirrors_if_its_determinant_is_negative(void **state)
{
    (void)state;
    for (int turn = 0; turn < PZL_SYMMETRIES; turn++) {
        int32_t images[PZL_AXES][PZL_AXES];
        for (int axis = 0; axis < PZL_AXES; axis++)
            pzl_symmetry_place(turn, (int32_t[]){1, 1, 1}, (int32_t[]){axis == 0, axis == 1, axis == 2}, images[axis]);
        int32_t determinant = 0;
        for (int i = 0; i < PZL_AXES; i++)
            determinant += images[0][i] * (images[1][(i + 1) % 3] * images[2][(i + 2) % 3] -
                                           images[1][(i + 2) % 3] * images[2][(i + 1) % 3]);
        assert_int_equal(determinant, pzl_symmetry_mirrors(turn) ? -1 : 1);
    }
}

static void a_scene_has_a_cell_for_each_text(void **state)
{
    (void)state;
    pzl_node *scene = pzl_document(test_job());
    pzl_node *grid = pzl_scene_grid(pzl_put_list(scene, "grids"), 1, 2, (const char *[]){"가", NULL});
    pzl_put_bool(pzl_scene_cell(grid, 1), "block", true);
    assert_value(scene, "grids.0", "{\"columns\":2,\"cells\":[{\"text\":\"가\"},{\"block\":true}]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(neighbours_stop_at_the_edges),     TEST(regions_are_those_of_a_flood_fill),
        TEST(turns_do_what_their_names_say),    TEST(a_turn_mirrors_if_its_determinant_is_negative),
        TEST(a_scene_has_a_cell_for_each_text),
    };
    return RUN_TESTS(tests);
}

/* The geometry of the lattices, against what is known of it. */
#include "puzzles.h"
#include <pzl/kits/fitting.h>

#include <string.h>

enum { REACH = 6 };

static bool has_corner(const struct fitting_solid *solid, const int32_t corner[PZL_AXES])
{
    for (size_t i = 0; i < solid->corner_count; i++) {
        if (memcmp(solid->corners[i], corner, sizeof solid->corners[i]) == 0)
            return true;
    }
    return false;
}

static void random_cell(const struct fitting_lattice *lattice, int32_t at[PZL_AXES])
{
    do {
        for (int axis = 0; axis < PZL_AXES; axis++)
            at[axis] = (int32_t)test_random(2 * REACH + 1) - REACH;
    } while (!fitting_lattice_has_cell(lattice, at));
}

static bool touches(const struct fitting_lattice *lattice, const int32_t at[PZL_AXES], const int32_t other[PZL_AXES])
{
    struct fitting_solid solid;
    lattice->solid(at, &solid);
    for (size_t i = 0; i < solid.face_count; i++) {
        if (memcmp(solid.faces[i].beyond, other, sizeof solid.faces[i].beyond) == 0)
            return true;
    }
    return false;
}

static void neighbours_share_their_face_and_stay_neighbours_when_turned(void **state)
{
    (void)state;
    for (int trial = 0; trial < 2000; trial++) {
        const struct fitting_lattice *lattice = &FITTING_LATTICES[trial % FITTING_LATTICE_COUNT];
        struct fitting_solid solids[2];
        int32_t at[3][PZL_AXES];
        random_cell(lattice, at[0]);
        lattice->solid(at[0], &solids[0]);
        const struct fitting_face *face = &solids[0].faces[test_random(solids[0].face_count)];
        assert_true(fitting_lattice_has_cell(lattice, face->beyond) && touches(lattice, face->beyond, at[0]));
        lattice->solid(face->beyond, &solids[1]);
        for (size_t i = 0; i < face->size; i++)
            assert_true(has_corner(&solids[1], solids[0].corners[face->corners[i]]));
        struct fitting_turn turn = lattice->turn(test_random(lattice->round ? PZL_SYMMETRIES : lattice->turn_count));
        assert_true(fitting_lattice_turn(lattice, &turn, at[0], at[1]) &&
                    fitting_lattice_turn(lattice, &turn, face->beyond, at[2]));
        assert_true(fitting_lattice_has_cell(lattice, at[1]) && touches(lattice, at[1], at[2]));
    }
}

/* MacMahon's count of the plane partitions in a box of 2 by 2 by 2. */
static void a_hexagon_of_side_two_has_twenty_tilings_by_lozenges(void **state)
{
    (void)state;
    write_puzzle("lattice: prisms, board: ['#.....#', '.......', '.......', '#.....#'], " DOMINOES);
    pzl_node *counted = expect_json("pzl solve puzzle.yaml --count --to json");
    assert_value(counted, "count.all", "20");
    assert_value(counted, "count.distinct", "6");
}

static void a_mark_between_cells_is_refused_and_sliding_is_not_checked(void **state)
{
    (void)state;
    write_puzzle("lattice: spheres, board: 2x2x2, " DOMINOES);
    assert_contains(expect(2, "pzl solve puzzle.yaml").err, "column 2, layer 1 of piece D is no cell");
    write_puzzle("lattice: spheres, board: 2x2x2, pieces: [{count: 2, shape: X./.X}]");
    assert_contains(expect(0, "pzl solve puzzle.yaml --disassemble").err, "not checked");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(neighbours_share_their_face_and_stay_neighbours_when_turned),
        TEST(a_hexagon_of_side_two_has_twenty_tilings_by_lozenges),
        TEST(a_mark_between_cells_is_refused_and_sliding_is_not_checked),
    };
    return RUN_TESTS(tests);
}

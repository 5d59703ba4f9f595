#include "search/geometry.h"

#include <string.h>

static bool is_mirrored(int symmetry)
{
    return symmetry >= SYMMETRIES / 2;
}

struct cubies geometry_see(const struct geometry *geometry, const struct cubies *cube, int symmetry)
{
    struct cubies half = cubies_multiply(&geometry->symmetry_inverses[symmetry], cube);
    struct cubies seen = cubies_multiply(&half, &geometry->symmetries[symmetry]);
    for (int i = 0; i < CORNERS && is_mirrored(symmetry); i++) {
        int twist = (3 - (seen.corners[i] >> TURN_SHIFT)) % 3;
        seen.corners[i] = (uint8_t)((seen.corners[i] & PIECE_MASK) | twist << TURN_SHIFT);
    }
    return seen;
}

struct cubies geometry_along(const struct geometry *geometry, const struct cubies *cube, int axis)
{
    struct cubies half = cubies_multiply(&geometry->axis_inverses[axis], cube);
    return cubies_multiply(&half, &geometry->axes[axis]);
}

struct cubies geometry_replay(const struct geometry *geometry, struct cubies cube, const cube_move *turns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        cube = cubies_multiply(&cube, &geometry->turns[turns[i]]);
    return cube;
}

static cube_move turn_like(const struct geometry *geometry, struct cubies cube)
{
    cube_move turn = 0;
    while (memcmp(&geometry->turns[turn], &cube, sizeof cube) != 0)
        turn++;
    return turn;
}

static void find_symmetries(struct geometry *geometry)
{
    const struct cubies quarter = cubies_of_turn(turn_of(FACE_U, 0, 2, 1));
    const struct cubies upside_down = cubies_of_turn(turn_of(FACE_F, 0, 2, 2));
    const struct cubies left_for_right = {{2, 1, 0, 3, 6, 5, 4, 7, 9, 8, 11, 10}, {1, 0, 3, 2, 5, 4, 7, 6}};
    struct cubies *all = geometry->symmetries;
    all[0] = cubies_solved();
    for (int i = 1; i < SYMMETRIES; i++) {
        if (is_mirrored(i))
            all[i] = cubies_multiply(&all[i - SYMMETRIES / 2], &left_for_right);
        else
            all[i] = i < 4 ? cubies_multiply(&all[i - 1], &quarter) : cubies_multiply(&all[i - 4], &upside_down);
    }
    for (int i = 0; i < SYMMETRIES; i++) {
        geometry->symmetry_inverses[i] = cubies_inverse(&all[i]);
        for (int turn = 0; turn < FACE_TURNS; turn++) {
            cube_move seen = turn_like(geometry, geometry_see(geometry, &geometry->turns[turn], i));
            geometry->turn_seen[i][turn] = seen;
            geometry->turn_unseen[i][seen] = (cube_move)turn;
        }
    }
}

static void find_axes(struct geometry *geometry)
{
    /* z' brings R to the top, and x brings F. */
    geometry->axes[FACE_U] = cubies_solved();
    geometry->axes[FACE_R] = cubies_of_turn(turn_of(FACE_F, 0, 2, 3));
    geometry->axes[FACE_F] = cubies_of_turn(turn_of(FACE_R, 0, 2, 1));
    for (int axis = 0; axis < AXES; axis++) {
        geometry->axis_inverses[axis] = cubies_inverse(&geometry->axes[axis]);
        for (int turn = 0; turn < FACE_TURNS; turn++) {
            cube_move seen = turn_like(geometry, geometry_along(geometry, &geometry->turns[turn], axis));
            geometry->turn_along[axis][turn] = seen;
            geometry->turn_back[axis][seen] = (cube_move)turn;
        }
    }
}

void geometry_init(struct geometry *geometry)
{
    for (int turn = 0; turn < FACE_TURNS; turn++)
        geometry->turns[turn] = cubies_of_turn(turn_of_move((cube_move)turn));
    find_symmetries(geometry);
    find_axes(geometry);
}

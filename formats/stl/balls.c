/*
 * A sphere is twelve patches, one towards each place where a neighbour could be. A patch is rings that narrow from its
 * border to a neck. There it is closed, or joined by a tube to the same ring of the neighbour.
 */
#include "mesh.h"

#include <math.h>

enum { STEPS_PER_SIDE = 4, RING = 4 * STEPS_PER_SIDE, RINGS = 3 };

/* The angle between a neck's edge and its axis, in radians. A wider neck would touch the spheres of other pieces. */
#define NECK_ANGLE 0.4

struct ball {
    struct point centre;
    int32_t middle[PZL_AXES]; /* the centre, in the units of corners */
    double radius;
};

/* A point on a patch's border is found from whole numbers, so the next patch finds the very same. */
static struct point border_direction(const struct blank *blank, const struct ball *ball,
                                     const struct fitting_solid *solid, const struct fitting_face *face, size_t step)
{
    const int32_t *start = solid->corners[face->corners[step / STEPS_PER_SIDE % face->size]];
    const int32_t *end = solid->corners[face->corners[(step / STEPS_PER_SIDE + 1) % face->size]];
    int32_t gone = (int32_t)(step % STEPS_PER_SIDE);
    int32_t direction[PZL_AXES];
    for (int axis = 0; axis < PZL_AXES; axis++)
        direction[axis] =
            start[axis] * (STEPS_PER_SIDE - gone) + end[axis] * gone - ball->middle[axis] * STEPS_PER_SIDE;
    return unit_length(blank_point(blank, direction));
}

static struct ball ball_at(const struct blank *blank, const int32_t at[PZL_AXES])
{
    struct ball ball = {.middle = {2 * at[PZL_ROW], 2 * at[PZL_COLUMN], 2 * at[PZL_LAYER]}};
    ball.centre = blank_point(blank, ball.middle);
    ball.radius = blank->unit / 2 - blank->clearance;
    return ball;
}

/* Ring 0 is the border, and the last the neck. */
static struct point ring_point(const struct blank *blank, const struct ball *ball, const struct ball *neighbour,
                               const struct fitting_solid *solid, const struct fitting_face *face, size_t ring,
                               size_t step)
{
    struct point border = border_direction(blank, ball, solid, face, step);
    if (ring == 0)
        return along(ball->centre, border, ball->radius);
    struct point axis = unit_length(minus(neighbour->centre, ball->centre));
    struct point sideways = unit_length(along(border, axis, -dot(border, axis)));
    double widest = acos(dot(border, axis));
    double angle = widest + (NECK_ANGLE - widest) * (double)ring / (RINGS - 1);
    return along(along(ball->centre, axis, ball->radius * cos(angle)), sideways, ball->radius * sin(angle));
}

static void add_patch(struct mesh *mesh, const struct blank *blank, const int32_t at[PZL_AXES],
                      const struct fitting_solid *solid, const struct fitting_face *face)
{
    struct ball ball = ball_at(blank, at);
    struct ball neighbour = ball_at(blank, face->beyond);
    struct point axis = unit_length(minus(neighbour.centre, ball.centre));
    bool joined = fitting_board_cell(&blank->grid, face->beyond) != FITTING_CELL_BLOCKED;
    for (size_t step = 0; step < RING; step++) {
        struct point quad[4];
        for (size_t ring = 0; ring + 1 < RINGS; ring++) {
            for (size_t i = 0; i < 4; i++)
                quad[i] = ring_point(blank, &ball, &neighbour, solid, face, ring + i / 2, step + (i == 1 || i == 2));
            mesh_add(mesh, quad, 4, minus(quad[0], ball.centre));
        }
        /* Half of the tube: its middle ring is found from the border, which both spheres share. */
        for (size_t i = 0; joined && i < 2; i++) {
            const int32_t *start = solid->corners[face->corners[(step + i) / STEPS_PER_SIDE % face->size]];
            const int32_t *end = solid->corners[face->corners[((step + i) / STEPS_PER_SIDE + 1) % face->size]];
            int32_t gone = (int32_t)((step + i) % STEPS_PER_SIDE);
            int32_t contact[PZL_AXES];
            int32_t sideways[PZL_AXES];
            for (int k = 0; k < PZL_AXES; k++) {
                contact[k] = at[k] + face->beyond[k];
                sideways[k] = start[k] * (STEPS_PER_SIDE - gone) + end[k] * gone - contact[k] * STEPS_PER_SIDE;
            }
            quad[i] = along(blank_point(blank, contact), unit_length(blank_point(blank, sideways)),
                            ball.radius * sin(NECK_ANGLE));
        }
        struct point from_centre = minus(quad[2], ball.centre);
        if (joined)
            mesh_add(mesh, quad, 4, along(from_centre, axis, -dot(from_centre, axis)));
        else
            mesh_add(mesh, (struct point[]){quad[2], quad[3], along(ball.centre, axis, ball.radius)}, 3, axis);
    }
}

void mesh_add_balls(struct mesh *mesh, const struct blank *blank)
{
    for (size_t i = 0; i < blank->grid.volume; i++) {
        struct fitting_voxel voxel = fitting_board_voxel(&blank->grid, i);
        struct fitting_solid solid;
        if (!blank->grid.cells[i])
            continue;
        blank->lattice->solid(voxel.at, &solid);
        for (size_t face = 0; face < solid.face_count; face++)
            add_patch(mesh, blank, voxel.at, &solid, &solid.faces[face]);
    }
}

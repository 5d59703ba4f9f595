#include "solids.h"

#include <stdlib.h>
#include <string.h>

enum { TETRAHEDRON = 4, CUBE_CORNERS = 8 };

/* Adds a face whose neighbour is still the cell itself, and returns that neighbour to be moved. */
static int32_t *add_face(struct fitting_solid *solid, const int32_t at[PZL_AXES], size_t size, const int corners[])
{
    struct fitting_face *face = &solid->faces[solid->face_count++];
    memcpy(face->beyond, at, sizeof face->beyond);
    face->size = size;
    for (size_t i = 0; i < size; i++)
        face->corners[i] = (uint8_t)corners[i];
    return face->beyond;
}

static void begin(struct fitting_solid *solid, size_t corner_count)
{
    solid->corner_count = corner_count;
    solid->face_count = 0;
}

void fitting_cube_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid)
{
    begin(solid, CUBE_CORNERS);
    for (int axis = 0; axis < PZL_AXES; axis++) {
        for (int corner = 0; corner < CUBE_CORNERS; corner++)
            solid->corners[corner][axis] = at[axis] + (corner >> axis & 1);
        int one = 1 << (axis + 1) % PZL_AXES;
        int other = 1 << (axis + 2) % PZL_AXES;
        for (int far = 0; far < 2; far++) {
            int base = far << axis;
            add_face(solid, at, 4, (int[]){base, base + one, base + one + other, base + other})[axis] += far ? 1 : -1;
        }
    }
}

void fitting_prism_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid)
{
    enum { LEFT, TIP, RIGHT, BELOW };
    int32_t odd = (at[PZL_ROW] + at[PZL_COLUMN]) & 1;
    begin(solid, (size_t)2 * BELOW);
    for (int corner = 0; corner < 2 * BELOW; corner++) {
        solid->corners[corner][PZL_ROW] = at[PZL_ROW] + ((corner % BELOW == TIP) != odd);
        solid->corners[corner][PZL_COLUMN] = at[PZL_COLUMN] + corner % BELOW;
        solid->corners[corner][PZL_LAYER] = at[PZL_LAYER] + corner / BELOW;
    }
    add_face(solid, at, 4, (int[]){LEFT, TIP, TIP + BELOW, LEFT + BELOW})[PZL_COLUMN]--;
    add_face(solid, at, 4, (int[]){TIP, RIGHT, RIGHT + BELOW, TIP + BELOW})[PZL_COLUMN]++;
    add_face(solid, at, 4, (int[]){RIGHT, LEFT, LEFT + BELOW, RIGHT + BELOW})[PZL_ROW] += odd ? 1 : -1;
    add_face(solid, at, 3, (int[]){LEFT, TIP, RIGHT})[PZL_LAYER]--;
    add_face(solid, at, 3, (int[]){LEFT + BELOW, TIP + BELOW, RIGHT + BELOW})[PZL_LAYER]++;
}

/* The corners of a cube, and then a peak over each of its faces. Each edge of the cube lies in one rhombus. */
void fitting_sphere_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid)
{
    begin(solid, FITTING_MOST_CORNERS);
    for (int axis = 0; axis < PZL_AXES; axis++) {
        for (int corner = 0; corner < CUBE_CORNERS; corner++)
            solid->corners[corner][axis] = 2 * at[axis] + (corner >> axis & 1 ? 1 : -1);
        for (int peak = 0; peak < 2 * PZL_AXES; peak++)
            solid->corners[CUBE_CORNERS + peak][axis] = 2 * at[axis] + (peak / 2 != axis ? 0 : peak % 2 ? 2 : -2);
        int one = (axis + 1) % PZL_AXES;
        int other = (axis + 2) % PZL_AXES;
        for (int edge = 0; edge < 4; edge++) {
            int start = edge % 2 << one | edge / 2 << other;
            int32_t *beyond = add_face(solid, at, 4,
                                       (int[]){start, CUBE_CORNERS + 2 * one + edge % 2, start | 1 << axis,
                                               CUBE_CORNERS + 2 * other + edge / 2});
            beyond[one] += edge % 2 ? 1 : -1;
            beyond[other] += edge / 2 ? 1 : -1;
        }
    }
}

/* The face of a tetrahedron that lies opposite a corner. */
static int32_t *add_face_opposite(struct fitting_solid *solid, const int32_t at[PZL_AXES], int corner)
{
    return add_face(solid, at, 3,
                    (int[]){(corner + 1) % TETRAHEDRON, (corner + 2) % TETRAHEDRON, (corner + 3) % TETRAHEDRON});
}

void fitting_rhombic_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid)
{
    enum { CENTRE, ON_FACE, EDGE_START, EDGE_END };
    enum { ALONG_EDGE, TO_EDGE, TO_FACE }; /* the axes, by how far the cell lies from the middle along them */
    int axes[PZL_AXES] = {0};
    int32_t signs[PZL_AXES] = {0};
    begin(solid, TETRAHEDRON);
    for (int axis = 0; axis < PZL_AXES; axis++) {
        int32_t away = from_block_middle(at[axis], RHOMBIC_BLOCK);
        int role = abs(away) % PZL_AXES;
        axes[role] = axis;
        signs[role] = (away > 0) - (away < 0);
        int32_t centre = 2 * fitting_floor_divide(at[axis], RHOMBIC_BLOCK) + 1;
        solid->corners[CENTRE][axis] = centre;
        solid->corners[ON_FACE][axis] = centre + (role == TO_FACE ? signs[role] : 0);
        solid->corners[EDGE_START][axis] = centre + (role == ALONG_EDGE ? -1 : signs[role]);
        solid->corners[EDGE_END][axis] = centre + (role == ALONG_EDGE ? 1 : signs[role]);
    }
    add_face_opposite(solid, at, CENTRE)[axes[TO_FACE]] += signs[TO_FACE];
    int32_t *beyond = add_face_opposite(solid, at, ON_FACE);
    beyond[axes[TO_FACE]] -= signs[TO_FACE];
    beyond[axes[TO_EDGE]] += signs[TO_EDGE];
    for (int end = EDGE_START; end <= EDGE_END; end++) {
        beyond = add_face_opposite(solid, at, end);
        beyond[axes[TO_EDGE]] -= signs[TO_EDGE];
        beyond[axes[ALONG_EDGE]] += end == EDGE_START ? 1 : -1;
    }
}

void fitting_tetra_octa_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid)
{
    bool middle = from_block_middle(at[PZL_ROW], TETRA_OCTA_BLOCK) == 0;
    begin(solid, TETRAHEDRON);
    for (int corner = 0; corner < TETRAHEDRON; corner++) {
        int32_t *beyond = add_face_opposite(solid, at, corner);
        for (int axis = 0; axis < PZL_AXES; axis++) {
            /* The last corner is the cell's own, or the one that lies across the cube from a cell's. */
            int32_t own = middle ? -tetra_octa_hand(at) : from_block_middle(at[axis], TETRA_OCTA_BLOCK);
            bool crossed = corner < PZL_AXES && (axis == corner) != middle;
            int32_t side = crossed ? -own : own;
            solid->corners[corner][axis] = fitting_floor_divide(at[axis], TETRA_OCTA_BLOCK) + (side > 0);
            if (middle || corner == PZL_AXES || crossed)
                beyond[axis] -= side;
        }
    }
}

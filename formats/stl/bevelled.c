/*
 * Every cell is shrunk by the clearance and has its edges bevelled, so no two touch. Then the space between two cells
 * of the piece is bridged at their face, and filled in around each edge and corner that has only such cells around it.
 * What is left open is the surface. It is closed whatever the shape, and cells that meet only along an edge stay apart.
 *
 * Each point of it is one corner of one face of one cell, and is always computed as that, so it comes out the same.
 */
#include "mesh.h"

#include <string.h>

/* The most cells around an edge and around a corner, on any lattice. */
enum { AROUND_EDGE = 8, AROUND_CORNER = 48 };

struct cell {
    int32_t at[PZL_AXES];
    struct fitting_solid solid;
};

static struct cell cell_at(const struct blank *blank, const int32_t at[PZL_AXES])
{
    struct cell cell;
    memcpy(cell.at, at, sizeof cell.at);
    blank->lattice->solid(at, &cell.solid);
    return cell;
}

static bool same(const int32_t one[PZL_AXES], const int32_t other[PZL_AXES])
{
    return memcmp(one, other, PZL_AXES * sizeof *one) == 0;
}

static bool is_filled(const struct blank *blank, const int32_t at[PZL_AXES])
{
    return fitting_board_cell(&blank->grid, at) != FITTING_CELL_BLOCKED;
}

static bool comes_first(const struct blank *blank, const int32_t one[PZL_AXES], const int32_t other[PZL_AXES])
{
    return fitting_board_index(&blank->grid, one) < fitting_board_index(&blank->grid, other);
}

static bool has_corner(const struct cell *cell, const struct fitting_face *face, const int32_t corner[PZL_AXES])
{
    for (size_t i = 0; i < face->size; i++) {
        if (same(cell->solid.corners[face->corners[i]], corner))
            return true;
    }
    return false;
}

/* The face along an edge that does, or does not, lead to a neighbour. */
static const struct fitting_face *face_along(const struct cell *cell, const int32_t start[PZL_AXES],
                                             const int32_t end[PZL_AXES], const int32_t neighbour[PZL_AXES],
                                             bool leads_there)
{
    const struct fitting_face *face = cell->solid.faces;
    while (
        face + 1 < cell->solid.faces + cell->solid.face_count &&
        !(has_corner(cell, face, start) && has_corner(cell, face, end) && same(face->beyond, neighbour) == leads_there))
        face++;
    return face;
}

static struct point outward_normal(const struct blank *blank, const struct cell *cell, const struct fitting_face *face)
{
    struct triangle triangle;
    for (size_t i = 0; i < 3; i++)
        triangle.corners[i] = blank_point(blank, cell->solid.corners[face->corners[i]]);
    struct point normal = normal_of(&triangle);
    bool inwards = dot(normal, minus(triangle.corners[0], blank_centre(blank, &cell->solid))) < 0;
    return unit_length(along((struct point){0}, normal, inwards ? -1 : 1));
}

/* Three faces meet at a corner. Its point on one of them lies the clearance below that, and a bevel more below the
 * others. */
static struct point inset(const struct blank *blank, const struct cell *cell, const struct fitting_face *face,
                          const int32_t corner[PZL_AXES])
{
    struct point normals[3] = {0};
    double depths[3] = {0};
    size_t count = 0;
    for (const struct fitting_face *other = cell->solid.faces; other < cell->solid.faces + cell->solid.face_count;
         other++) {
        if (count == 3 || !has_corner(cell, other, corner))
            continue;
        normals[count] = outward_normal(blank, cell, other);
        depths[count++] = blank->clearance + (other == face ? 0 : blank->bevel);
    }
    struct point point = blank_point(blank, corner);
    double volume = dot(normals[0], cross(normals[1], normals[2]));
    for (size_t i = 0; i < 3; i++)
        point = along(point, cross(normals[(i + 1) % 3], normals[(i + 2) % 3]), -depths[i] / volume);
    return point;
}

static bool is_buried(const struct blank *blank, const struct cell *cell, const int32_t corner[PZL_AXES])
{
    int32_t around[AROUND_CORNER][PZL_AXES];
    size_t count = 1;
    memcpy(around[0], cell->at, sizeof cell->at);
    for (size_t head = 0; head < count; head++) {
        struct cell next = cell_at(blank, around[head]);
        for (const struct fitting_face *face = next.solid.faces; face < next.solid.faces + next.solid.face_count;
             face++) {
            size_t known = 0;
            while (known < count && !same(around[known], face->beyond))
                known++;
            if (known < count || !has_corner(&next, face, corner))
                continue;
            if (!is_filled(blank, face->beyond) || count == AROUND_CORNER)
                return false;
            memcpy(around[count++], face->beyond, sizeof face->beyond);
        }
    }
    return true;
}

/* Goes round an edge, and lists the points at its start. Returns how many, or 0 if some cell there is empty. */
static size_t go_round(const struct blank *blank, const struct cell *first, const struct fitting_face *face,
                       const int32_t start[PZL_AXES], const int32_t end[PZL_AXES], struct point *ring, bool *is_first)
{
    int32_t from[PZL_AXES];
    int32_t to[PZL_AXES];
    memcpy(from, first->at, sizeof from);
    memcpy(to, face->beyond, sizeof to);
    *is_first = true;
    for (size_t count = 0; count < (size_t)2 * AROUND_EDGE && is_filled(blank, to);) {
        struct cell cell = cell_at(blank, to);
        const struct fitting_face *onward = face_along(&cell, start, end, from, false);
        ring[count++] = inset(blank, &cell, face_along(&cell, start, end, from, true), start);
        ring[count++] = inset(blank, &cell, onward, start);
        if (same(to, first->at))
            return count;
        *is_first = *is_first && comes_first(blank, first->at, to);
        memcpy(from, to, sizeof from);
        memcpy(to, onward->beyond, sizeof to);
    }
    return 0;
}

/* Adds what lies at one edge of one face: the bevel, the side of the bridge, or the ends of the filling. */
static void add_edge(struct mesh *mesh, const struct blank *blank, const struct cell *cell,
                     const struct fitting_face *face, const int32_t *ends[2])
{
    const struct fitting_face *other = face_along(cell, ends[0], ends[1], face->beyond, false);
    struct point ring[2 * AROUND_EDGE];
    bool is_first;
    if (go_round(blank, cell, face, ends[0], ends[1], ring, &is_first) > 0) {
        for (int end = 0; end < 2 && is_first && face < other; end++) {
            if (!is_buried(blank, cell, ends[end]))
                mesh_add(mesh, ring, go_round(blank, cell, face, ends[end], ends[!end], ring, &is_first),
                         minus(blank_point(blank, ends[end]), blank_point(blank, ends[!end])));
        }
        return;
    }
    struct point quad[4] = {inset(blank, cell, face, ends[0]), inset(blank, cell, face, ends[1]),
                            inset(blank, cell, other, ends[1]), inset(blank, cell, other, ends[0])};
    struct point normal = outward_normal(blank, cell, face);
    struct point sideways = outward_normal(blank, cell, other);
    if (face < other)
        mesh_add(mesh, quad, 4, along(normal, sideways, 1));
    if (!is_filled(blank, face->beyond) || !comes_first(blank, cell->at, face->beyond))
        return;
    struct cell neighbour = cell_at(blank, face->beyond);
    const struct fitting_face *facing = face_along(&neighbour, ends[0], ends[1], cell->at, true);
    quad[2] = inset(blank, &neighbour, facing, ends[1]);
    quad[3] = inset(blank, &neighbour, facing, ends[0]);
    mesh_add(mesh, quad, 4, along(sideways, normal, -dot(sideways, normal)));
}

static void add_cell(struct mesh *mesh, const struct blank *blank, const struct cell *cell)
{
    const struct fitting_solid *solid = &cell->solid;
    for (const struct fitting_face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        struct point polygon[FITTING_MOST_FACE_CORNERS];
        for (size_t i = 0; i < face->size; i++) {
            const int32_t *ends[2] = {solid->corners[face->corners[i]],
                                      solid->corners[face->corners[(i + 1) % face->size]]};
            polygon[i] = inset(blank, cell, face, ends[0]);
            add_edge(mesh, blank, cell, face, ends);
        }
        if (!is_filled(blank, face->beyond))
            mesh_add(mesh, polygon, face->size, outward_normal(blank, cell, face));
    }
    for (size_t corner = 0; corner < solid->corner_count; corner++) {
        struct point tip[FITTING_MOST_FACES];
        size_t count = 0;
        for (const struct fitting_face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
            if (has_corner(cell, face, solid->corners[corner]))
                tip[count++] = inset(blank, cell, face, solid->corners[corner]);
        }
        if (!is_buried(blank, cell, solid->corners[corner]))
            mesh_add(mesh, tip, count, minus(blank_point(blank, solid->corners[corner]), blank_centre(blank, solid)));
    }
}

void mesh_add_bevelled(struct mesh *mesh, const struct blank *blank)
{
    for (size_t i = 0; i < blank->grid.volume; i++) {
        if (!blank->grid.cells[i])
            continue;
        struct cell cell = cell_at(blank, fitting_board_voxel(&blank->grid, i).at);
        add_cell(mesh, blank, &cell);
    }
}

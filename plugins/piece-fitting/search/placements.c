#include "placements.h"

#include <stdlib.h>

struct step {
    uint32_t offset; /* in the scan, from the corner of the orientation's box */
    int32_t colour;
};

/* An orientation that is small enough for the board, laid out along the scan. */
struct stencil {
    uint32_t kind;
    const struct fitting_shape *shape;
    int32_t corner[PZL_AXES], extent[PZL_AXES]; /* of the tight box around it */
    struct step *steps;                         /* ascending */
    int32_t lowest[PZL_AXES];                   /* where the first step lies in the box */
    struct stencil *twin; /* the first with the same cells; they differ in colours only, and give one placement */
    uint32_t placed_at;   /* in that first twin, the cell where one of them was last placed, plus 1 */
};

struct stencils {
    struct stencil *items;
    size_t count;
};

static int by_offset(const void *one, const void *other)
{
    return (int)((const struct step *)one)->offset - (int)((const struct step *)other)->offset;
}

static bool same_cells(const struct stencil *one, const struct stencil *other)
{
    for (int axis = 0; axis < PZL_AXES; axis++) {
        if (one->corner[axis] != other->corner[axis] || one->extent[axis] != other->extent[axis])
            return false;
    }
    for (size_t i = 0; i < one->shape->size; i++) {
        if (one->steps[i].offset != other->steps[i].offset)
            return false;
    }
    return true;
}

static bool add_stencil(pzl_job *job, const struct scan *scan, uint32_t kind, const struct fitting_shape *shape,
                        struct stencils *stencils)
{
    struct stencil *stencil = &stencils->items[stencils->count];
    *stencil = (struct stencil){.kind = kind, .shape = shape, .twin = stencil};
    fitting_voxels_bounds(shape->voxels, shape->size, stencil->corner, stencil->extent);
    for (int axis = 0; axis < PZL_AXES; axis++) {
        if (stencil->extent[axis] > scan->extent[axis])
            return true;
    }
    stencils->count++;
    stencil->steps = pzl_alloc(job, shape->size, sizeof *stencil->steps);
    if (!stencil->steps)
        return false;
    for (size_t i = 0; i < shape->size; i++) {
        stencil->steps[i].colour = shape->voxels[i].colour;
        for (int axis = 0; axis < PZL_AXES; axis++)
            stencil->steps[i].offset += (shape->voxels[i].at[axis] - stencil->corner[axis]) * scan->stride[axis];
    }
    qsort(stencil->steps, shape->size, sizeof *stencil->steps, by_offset);
    for (int axis = 0; axis < PZL_AXES; axis++)
        stencil->lowest[axis] = (int32_t)(stencil->steps[0].offset / scan->stride[axis] % scan->extent[axis]);
    for (size_t i = stencils->count - 1; i-- > 0 && stencils->items[i].kind == kind;) {
        if (same_cells(&stencils->items[i], stencil))
            stencil->twin = &stencils->items[i];
    }
    return true;
}

static bool list_stencils(pzl_job *job, const struct cover *cover, struct stencils *stencils)
{
    size_t most = 1;
    for (uint32_t kind = 0; kind < cover->kinds.count; kind++)
        most += cover->kinds.items[kind].orientation_count;
    *stencils = (struct stencils){.items = pzl_alloc(job, most, sizeof *stencils->items)};
    for (uint32_t kind = 0; stencils->items && kind < cover->kinds.count; kind++) {
        for (size_t i = 0; i < cover->kinds.items[kind].orientation_count; i++) {
            if (!add_stencil(job, &cover->scan, kind, &cover->kinds.items[kind].orientations[i], stencils))
                return false;
        }
    }
    return stencils->items != NULL;
}

/* Whether the stencil can lie with its first step on a cell, which is at `at` in the scan's box. */
static bool stencil_fits(const struct cover *cover, const struct stencil *stencil, uint32_t cell,
                         const int32_t at[PZL_AXES])
{
    int32_t corner[PZL_AXES];
    for (int axis = 0; axis < PZL_AXES; axis++) {
        corner[axis] = at[axis] - stencil->lowest[axis];
        if (corner[axis] < 0 || corner[axis] + stencil->extent[axis] > cover->scan.extent[axis])
            return false;
        corner[axis] += cover->scan.corner[axis];
    }
    const struct fitting_lattice *lattice = cover->fitting->lattice;
    if (lattice != FITTING_CUBES && !fitting_lattice_allows_shift(lattice, stencil->corner, corner))
        return false;
    const uint32_t *cell_at = cover->scan.cell_at + cover->position[cell] - stencil->steps[0].offset;
    for (size_t i = 0; i < stencil->shape->size; i++) {
        const struct step *step = &stencil->steps[i];
        uint32_t covered = cell_at[step->offset];
        if (covered == FITTING_NONE ||
            (step->colour && !fitting_colour_fits(cover->fitting, step->colour, cover->site[covered])))
            return false;
    }
    return true;
}

/* Counts a placement and its cells, and stores them if the arrays are there. */
static void add_placement(struct cover *cover, uint32_t kind, const struct step *steps, uint32_t cell, size_t *total)
{
    uint32_t size = cover->kinds.items[kind].size;
    if (cover->cells) {
        uint32_t *cells = cover->cells + *total;
        for (uint32_t i = 0; i < size; i++)
            cells[i] = cover->scan.cell_at[cover->position[cell] + steps[i].offset - steps[0].offset];
        cover->kind_of[cover->placement_count] = kind;
        cover->cells_start[cover->placement_count + 1] = (uint32_t)*total + size;
    }
    cover->placement_count++;
    *total += size;
}

static pzl_result pass_over_cells(pzl_job *job, struct cover *cover, const struct stencils *stencils, size_t *total)
{
    static const struct step single_cell = {0};
    *total = 0;
    cover->placement_count = 0;
    for (size_t i = 0; i < stencils->count; i++)
        stencils->items[i].placed_at = 0;
    pzl_result result = PZL_DONE;
    for (uint32_t cell = 0; cell < cover->cell_count && result == PZL_DONE; cell++) {
        int32_t at[PZL_AXES];
        for (int axis = 0; axis < PZL_AXES; axis++)
            at[axis] = (int32_t)(cover->position[cell] / cover->scan.stride[axis] % cover->scan.extent[axis]);
        for (struct stencil *stencil = stencils->items; stencil < stencils->items + stencils->count; stencil++) {
            if (stencil->twin->placed_at != cell + 1 && stencil_fits(cover, stencil, cell, at)) {
                stencil->twin->placed_at = cell + 1;
                add_placement(cover, stencil->kind, stencil->steps, cell, total);
            }
        }
        if (cover_has_gap(cover, cell))
            add_placement(cover, cover->gap, &single_cell, cell, total);
        cover->first_at[cell + 1] = cover->placement_count;
        if (*total > MOST_PLACEMENT_CELLS)
            return pzl_error(job, NULL, "limit", "the ways to place the pieces have more than %d cells together",
                             MOST_PLACEMENT_CELLS);
        result = pzl_tick(job);
    }
    return result;
}

pzl_result placements_list(pzl_job *job, struct cover *cover)
{
    struct stencils stencils;
    cover->first_at = pzl_alloc(job, cover->cell_count + 1, sizeof *cover->first_at);
    if (!cover->first_at || !list_stencils(job, cover, &stencils))
        return PZL_NO_MEMORY;
    if (stencils.count * cover->cell_count > MOST_TRIALS)
        return pzl_error(job, NULL, "limit", "%zu orientations of pieces on %u cells are more than %d trials",
                         stencils.count, cover->cell_count, MOST_TRIALS);
    size_t total;
    pzl_result result = pass_over_cells(job, cover, &stencils, &total);
    if (result != PZL_DONE)
        return result;
    cover->kind_of = pzl_alloc(job, cover->placement_count + 1, sizeof *cover->kind_of);
    cover->cells_start = pzl_alloc(job, cover->placement_count + 1, sizeof *cover->cells_start);
    cover->cells = pzl_alloc(job, total + 1, sizeof *cover->cells);
    if (!cover->kind_of || !cover->cells_start || !cover->cells)
        return PZL_NO_MEMORY;
    return pass_over_cells(job, cover, &stencils, &total);
}

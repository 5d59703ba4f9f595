#include "placements.h"

#include <stdlib.h>

/* A limit on the orientations times the cells of the board. */
enum { MOST_TRIALS = 1 << 30 };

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
};

struct stencils {
    struct stencil *items;
    size_t count;
};

static int by_offset(const void *one, const void *other)
{
    return (int)((const struct step *)one)->offset - (int)((const struct step *)other)->offset;
}

static bool add_stencil(pzl_job *job, const struct scan *scan, uint32_t kind, const struct fitting_shape *shape,
                        struct stencils *stencils)
{
    struct stencil *stencil = &stencils->items[stencils->count];
    *stencil = (struct stencil){.kind = kind, .shape = shape};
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
    return true;
}

static bool list_stencils(pzl_job *job, const struct problem *problem, struct stencils *stencils)
{
    size_t most = 1;
    for (uint32_t kind = 0; kind < problem->kinds.count; kind++)
        most += problem->kinds.items[kind].orientation_count;
    *stencils = (struct stencils){.items = pzl_alloc(job, most, sizeof *stencils->items)};
    for (uint32_t kind = 0; stencils->items && kind < problem->kinds.count; kind++) {
        for (size_t i = 0; i < problem->kinds.items[kind].orientation_count; i++) {
            if (!add_stencil(job, &problem->scan, kind, &problem->kinds.items[kind].orientations[i], stencils))
                return false;
        }
    }
    return stencils->items != NULL;
}

/* Whether the stencil can lie with its first step on a cell, which is at `at` in the scan's box. */
static bool stencil_fits(const struct problem *problem, const struct stencil *stencil, uint32_t cell,
                         const int32_t at[PZL_AXES])
{
    int32_t corner[PZL_AXES];
    for (int axis = 0; axis < PZL_AXES; axis++) {
        corner[axis] = at[axis] - stencil->lowest[axis];
        if (corner[axis] < 0 || corner[axis] + stencil->extent[axis] > problem->scan.extent[axis])
            return false;
        corner[axis] += problem->scan.corner[axis];
    }
    const struct fitting_lattice *lattice = problem->fitting->lattice;
    if (lattice != FITTING_CUBES && !fitting_lattice_allows_shift(lattice, stencil->corner, corner))
        return false;
    const uint32_t *cell_at = problem->scan.cell_at + problem->position[cell] - stencil->steps[0].offset;
    for (size_t i = 0; i < stencil->shape->size; i++) {
        const struct step *step = &stencil->steps[i];
        uint32_t covered = cell_at[step->offset];
        if (covered == FITTING_NONE ||
            (step->colour && !fitting_colour_fits(problem->fitting, step->colour, problem->site[covered])))
            return false;
    }
    return true;
}

static pzl_result add_placement(const struct problem *problem, const struct stencil *stencil, uint32_t cell,
                                uint32_t *scratch, pzl_cover *cover)
{
    const uint32_t *cell_at = problem->scan.cell_at + problem->position[cell] - stencil->steps[0].offset;
    for (size_t i = 0; i < stencil->shape->size; i++)
        scratch[i] = cell_at[stencil->steps[i].offset];
    return pzl_cover_add(cover, stencil->kind, scratch, stencil->shape->size);
}

/* Without a cover it only checks the limit. */
static pzl_result pass_over_cells(pzl_job *job, const struct problem *problem, const struct stencils *stencils,
                                  pzl_cover *cover)
{
    uint32_t *scratch = pzl_alloc(job, problem->cell_count + 1, sizeof *scratch);
    pzl_result result = scratch ? PZL_DONE : PZL_NO_MEMORY;
    size_t total = 0;
    for (uint32_t cell = 0; cell < problem->cell_count && result == PZL_DONE; cell++) {
        int32_t at[PZL_AXES];
        for (int axis = 0; axis < PZL_AXES; axis++)
            at[axis] = (int32_t)(problem->position[cell] / problem->scan.stride[axis] % problem->scan.extent[axis]);
        for (size_t i = 0; i < stencils->count && result == PZL_DONE; i++) {
            if (!stencil_fits(problem, &stencils->items[i], cell, at))
                continue;
            total += stencils->items[i].shape->size;
            result = cover ? add_placement(problem, &stencils->items[i], cell, scratch, cover) : PZL_DONE;
        }
        if (total > PZL_COVER_MOST_CELLS && result == PZL_DONE)
            return pzl_error(job, NULL, "limit", "the ways to place the pieces have more than %d cells together",
                             PZL_COVER_MOST_CELLS);
        result = result == PZL_DONE ? pzl_tick(job) : result;
    }
    return result;
}

pzl_result placements_add(pzl_job *job, const struct problem *problem, pzl_cover *cover)
{
    struct stencils stencils;
    if (!cover || !list_stencils(job, problem, &stencils))
        return PZL_NO_MEMORY;
    if (stencils.count * problem->cell_count > MOST_TRIALS)
        return pzl_error(job, NULL, "limit", "%zu orientations of pieces on %u cells are more than %d trials",
                         stencils.count, problem->cell_count, MOST_TRIALS);
    size_t at_most = 0;
    for (size_t i = 0; i < stencils.count; i++)
        at_most += stencils.items[i].shape->size * problem->cell_count;
    pzl_result result = at_most > PZL_COVER_MOST_CELLS ? pass_over_cells(job, problem, &stencils, NULL) : PZL_DONE;
    return result == PZL_DONE ? pass_over_cells(job, problem, &stencils, cover) : result;
}

#include "problem.h"

#include "placements.h"

#include <pzl/hash.h>

static void bound_cells(const struct fitting_board *board, struct scan *scan)
{
    struct fitting_voxel ends[2] = {{.at = {INT32_MAX, INT32_MAX, INT32_MAX}}, {.at = {0}}};
    for (size_t i = 0; i < board->volume; i++) {
        struct fitting_voxel voxel = fitting_board_voxel(board, i);
        for (int axis = 0; board->cells[i] && axis < PZL_AXES; axis++) {
            ends[0].at[axis] = voxel.at[axis] < ends[0].at[axis] ? voxel.at[axis] : ends[0].at[axis];
            ends[1].at[axis] = voxel.at[axis] > ends[1].at[axis] ? voxel.at[axis] : ends[1].at[axis];
        }
    }
    bool empty = ends[0].at[PZL_ROW] == INT32_MAX;
    fitting_voxels_bounds(&ends[empty], empty ? 1 : 2, scan->corner, scan->extent);
}

static void choose_strides(struct scan *scan)
{
    static const int on_a_tie[PZL_AXES] = {PZL_COLUMN, PZL_ROW, PZL_LAYER};
    scan->volume = 1;
    scan->width = 1;
    for (int done = 0; done < PZL_AXES; done++) {
        int shortest = PZL_AXES;
        for (int i = 0; i < PZL_AXES; i++) {
            int axis = on_a_tie[i];
            if (!scan->stride[axis] && (shortest == PZL_AXES || scan->extent[axis] < scan->extent[shortest]))
                shortest = axis;
        }
        scan->stride[shortest] = scan->volume;
        scan->volume *= scan->extent[shortest];
        scan->width = scan->width > 1 ? scan->width : scan->volume;
    }
}

static bool number_cells(pzl_job *job, struct problem *problem)
{
    const struct fitting_board *board = &problem->fitting->board;
    struct scan *scan = &problem->scan;
    bound_cells(board, scan);
    choose_strides(scan);
    scan->cell_at = pzl_alloc(job, scan->volume, sizeof *scan->cell_at);
    problem->position = pzl_alloc(job, scan->volume, sizeof *problem->position);
    problem->site = pzl_alloc(job, scan->volume, sizeof *problem->site);
    problem->optional = pzl_alloc(job, scan->volume, sizeof *problem->optional);
    if (!scan->cell_at || !problem->optional || !problem->position || !problem->site)
        return false;
    for (uint32_t position = 0; position < scan->volume; position++) {
        int32_t at[PZL_AXES];
        for (int axis = 0; axis < PZL_AXES; axis++)
            at[axis] = scan->corner[axis] + (int32_t)(position / scan->stride[axis] % scan->extent[axis]);
        size_t site = fitting_board_index(board, at);
        scan->cell_at[position] = board->cells[site] ? problem->cell_count : FITTING_NONE;
        if (board->cells[site]) {
            problem->position[problem->cell_count] = position;
            problem->optional[problem->cell_count] = board->cells[site] == FITTING_CELL_OPTIONAL;
            problem->site[problem->cell_count++] = (uint32_t)site;
            problem->required_count += board->cells[site] == FITTING_CELL_REQUIRED;
        }
    }
    return true;
}

static void add_gap(struct problem *problem)
{
    uint64_t least_volume = problem->required_count;
    uint64_t piece_volume = 0;
    for (uint32_t i = 0; i < problem->kinds.count; i++)
        piece_volume += (uint64_t)problem->kinds.items[i].min * problem->kinds.items[i].size;
    least_volume = piece_volume > least_volume ? piece_volume : least_volume;
    uint32_t most = least_volume < problem->cell_count ? problem->cell_count - (uint32_t)least_volume : 0;
    most = problem->fitting->max_empty < most ? problem->fitting->max_empty : most;
    problem->gap = most > 0 ? problem->kinds.count++ : FITTING_NONE;
    if (most > 0)
        problem->kinds.items[problem->gap] = (struct fitting_kind){0, most, 1, FITTING_NONE, problem->gap, NULL, 0, 0};
}

pzl_result problem_begin(pzl_job *job, const struct fitting *fitting, struct problem *problem)
{
    *problem = (struct problem){.fitting = fitting};
    pzl_result result = number_cells(job, problem) ? fitting_kinds_find(job, fitting, &problem->kinds) : PZL_NO_MEMORY;
    if (result == PZL_DONE)
        add_gap(problem);
    return result;
}

/* Sprawling pieces that must be used are best placed first. */
static uint32_t bulk_of(const struct fitting_kind *kind)
{
    const int32_t *extent = kind->orientations[0].extent;
    uint64_t box = (uint64_t)extent[PZL_ROW] * extent[PZL_COLUMN] * extent[PZL_LAYER];
    return kind->min == 0 ? 0 : box < UINT32_MAX ? (uint32_t)box : UINT32_MAX;
}

pzl_result problem_finish(pzl_job *job, struct problem *problem)
{
    const struct scan *scan = &problem->scan;
    bool flat = scan->extent[PZL_ROW] == 1 || scan->extent[PZL_COLUMN] == 1 || scan->extent[PZL_LAYER] == 1;
    bool has_gap = problem->gap != FITTING_NONE;
    pzl_cover_kind *kinds = pzl_alloc(job, problem->kinds.count + 1, sizeof *kinds);
    if (!kinds)
        return PZL_NO_MEMORY;
    pzl_cover_problem statement = {
        .cell_count = problem->cell_count,
        .optional = problem->optional,
        .most_empty = has_gap ? problem->kinds.items[problem->gap].max : 0,
        .kinds = kinds,
        .kind_count = problem->kinds.count - has_gap,
        .grid_positions = flat && scan->width < scan->volume ? problem->position : NULL,
        .grid_width = scan->width,
    };
    for (uint32_t i = 0; i < statement.kind_count; i++) {
        const struct fitting_kind *kind = &problem->kinds.items[i];
        kinds[i] = (pzl_cover_kind){kind->min, kind->max, bulk_of(kind)};
    }
    pzl_cover *cover = pzl_cover_new(job, &statement);
    pzl_result result = placements_add(job, problem, cover);
    if (result == PZL_DONE)
        result = pzl_cover_finish(cover);
    problem->cover = result == PZL_DONE ? cover : NULL;
    return result;
}

pzl_result problem_build(pzl_job *job, const struct fitting *fitting, struct problem *problem)
{
    pzl_result result = problem_begin(job, fitting, problem);
    if (result == PZL_DONE)
        result = problem_finish(job, problem);
    return result == PZL_DONE ? problem_add_symmetries(job, problem) : result;
}

uint64_t problem_hash(const struct problem *problem)
{
    uint64_t hash = 0;
    for (uint32_t cell = 0; cell < problem->cell_count; cell++) {
        size_t site = problem->site[cell];
        hash = pzl_mix(hash ^ site) + (uint64_t)fitting_board_colour(&problem->fitting->board, site);
    }
    for (uint32_t i = 0; i < problem->kinds.count; i++) {
        const struct fitting_kind *kind = &problem->kinds.items[i];
        hash = pzl_mix(pzl_mix(hash ^ kind->min) ^ kind->max) + kind->mirror + ((uint64_t)kind->group << 32);
    }
    for (uint32_t number = 0; problem->cover && number < pzl_cover_placement_count(problem->cover); number++) {
        pzl_cover_placement placement = pzl_cover_placement_at(problem->cover, number);
        hash = pzl_mix(hash ^ (placement.kind == PZL_COVER_NONE ? problem->gap : placement.kind));
        for (uint32_t i = 0; i < placement.size; i++)
            hash = pzl_mix(hash ^ placement.cells[i]);
    }
    return hash + PZL_COVER_SHARD_VERSION;
}

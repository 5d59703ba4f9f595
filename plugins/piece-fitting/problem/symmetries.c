/* The turns of the lattice that are symmetries of a puzzle. */
#include "problem.h"

/* Finds the shift that brings the turned board back into its box. */
static bool fits_box_again(const struct problem *problem, const struct fitting_turn *turn,
                           const struct fitting_voxel *cells, int32_t shift[PZL_AXES])
{
    int32_t low[PZL_AXES] = {INT32_MAX, INT32_MAX, INT32_MAX};
    for (uint32_t cell = 0; cell < problem->cell_count; cell++) {
        struct fitting_voxel turned;
        if (!fitting_voxel_turn(problem->fitting->lattice, turn, cells[0].at, cells[cell], &turned))
            return false;
        for (int axis = 0; axis < PZL_AXES; axis++) {
            low[axis] = turned.at[axis] < low[axis] ? turned.at[axis] : low[axis];
            if (turned.at[axis] - low[axis] >= problem->scan.extent[axis])
                return false;
        }
    }
    for (int axis = 0; axis < PZL_AXES; axis++)
        shift[axis] = problem->cell_count ? problem->scan.corner[axis] - low[axis] : 0;
    return fitting_lattice_allows_shift(problem->fitting->lattice, (int32_t[PZL_AXES]){0}, shift);
}

static bool maps_board_onto_itself(const struct problem *problem, const struct fitting_turn *turn,
                                   const struct fitting_voxel *cells, uint32_t *image)
{
    const struct fitting_board *board = &problem->fitting->board;
    const struct scan *scan = &problem->scan;
    int32_t shift[PZL_AXES];
    if (!fits_box_again(problem, turn, cells, shift))
        return false;
    for (uint32_t cell = 0; cell < problem->cell_count; cell++) {
        struct fitting_voxel voxel;
        fitting_voxel_turn(problem->fitting->lattice, turn, cells[0].at, cells[cell], &voxel);
        uint32_t position = 0;
        for (int axis = 0; axis < PZL_AXES; axis++) {
            int32_t at = voxel.at[axis] + shift[axis] - scan->corner[axis];
            if (at >= scan->extent[axis])
                return false;
            position += at * scan->stride[axis];
        }
        image[cell] = scan->cell_at[position];
        if (image[cell] == FITTING_NONE || problem->optional[image[cell]] != problem->optional[cell] ||
            fitting_board_colour(board, problem->site[image[cell]]) != voxel.colour)
            return false;
    }
    return true;
}

pzl_result problem_add_symmetries(pzl_job *job, struct problem *problem)
{
    const struct fitting *fitting = problem->fitting;
    struct fitting_voxel *cells = pzl_alloc(job, problem->cell_count + 1, sizeof *cells);
    uint32_t *image = pzl_alloc(job, problem->cell_count + 1, sizeof *image);
    uint32_t *mirrors = pzl_alloc(job, problem->kinds.count + 1, sizeof *mirrors);
    if (!cells || !image || !mirrors)
        return PZL_NO_MEMORY;
    for (uint32_t cell = 0; cell < problem->cell_count; cell++)
        cells[cell] = fitting_board_voxel(&fitting->board, problem->site[cell]);
    bool set_has_mirrors = true;
    for (uint32_t kind = 0; kind < problem->kinds.count; kind++) {
        mirrors[kind] = problem->kinds.items[kind].mirror;
        set_has_mirrors = set_has_mirrors && mirrors[kind] != FITTING_NONE;
    }
    struct fitting_turns turns;
    fitting_lattice_turns(fitting->lattice, !fitting_is_flat(fitting), set_has_mirrors, &turns);
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < turns.count && result == PZL_DONE; i++) {
        if (maps_board_onto_itself(problem, &turns.items[i], cells, image))
            result = pzl_cover_add_symmetry(problem->cover, image, turns.items[i].mirrors ? mirrors : NULL);
    }
    return result;
}

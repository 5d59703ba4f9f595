#include <pzl/kits/fitting.h>

#include <string.h>

struct fitting_voxel fitting_board_voxel(const struct fitting_board *board, size_t index)
{
    struct fitting_voxel voxel = {.colour = fitting_board_colour(board, index)};
    pzl_grid_place(board->extent, index, voxel.at);
    return voxel;
}

enum fitting_cell fitting_board_cell(const struct fitting_board *board, const int32_t at[PZL_AXES])
{
    for (int axis = 0; axis < PZL_AXES; axis++) {
        if (at[axis] < 0 || at[axis] >= board->extent[axis])
            return FITTING_CELL_BLOCKED;
    }
    return board->cells[fitting_board_index(board, at)];
}

size_t fitting_board_count(const struct fitting_board *board, enum fitting_cell state)
{
    size_t count = 0;
    for (size_t i = 0; i < board->volume; i++)
        count += board->cells[i] == state;
    return count;
}

bool fitting_board_create(pzl_job *job, struct fitting_board *board, const int32_t extent[PZL_AXES])
{
    *board = (struct fitting_board){.volume = pzl_grid_volume(extent)};
    memcpy(board->extent, extent, sizeof board->extent);
    board->cells = pzl_alloc(job, board->volume, 1);
    return board->cells != NULL;
}

void fitting_shape_stamp(const struct fitting_shape *shape, const int32_t corner[PZL_AXES], struct fitting_board *grid)
{
    for (size_t i = 0; i < shape->size; i++) {
        struct fitting_voxel voxel = shape->voxels[i];
        for (int axis = 0; axis < PZL_AXES; axis++)
            voxel.at[axis] += corner[axis];
        grid->cells[fitting_board_index(grid, voxel.at)] = 1;
        if (grid->colours)
            grid->colours[fitting_board_index(grid, voxel.at)] = (uint8_t)voxel.colour;
    }
}

bool fitting_shape_from_grid(pzl_job *job, const struct fitting_lattice *lattice, const struct fitting_board *grid,
                             struct fitting_shape *shape, int32_t corner[PZL_AXES])
{
    *shape = (struct fitting_shape){
        .voxels = pzl_alloc(job, fitting_board_count(grid, FITTING_CELL_REQUIRED), sizeof *shape->voxels)};
    if (!shape->voxels)
        return false;
    for (size_t i = 0; i < grid->volume; i++) {
        if (grid->cells[i] == FITTING_CELL_REQUIRED)
            shape->voxels[shape->size++] = fitting_board_voxel(grid, i);
    }
    fitting_shape_settle(lattice, shape, corner);
    return true;
}

bool fitting_grid_from_shape(pzl_job *job, const struct fitting_shape *shape, struct fitting_board *grid)
{
    if (!fitting_board_create(job, grid, shape->extent))
        return false;
    grid->colours = pzl_alloc(job, grid->volume, 1);
    if (grid->colours)
        fitting_shape_stamp(shape, (int32_t[PZL_AXES]){0}, grid);
    return grid->colours != NULL;
}

uint64_t fitting_board_colours(const struct fitting *fitting)
{
    uint64_t colours = 0;
    for (size_t i = 0; i < fitting->board.volume; i++)
        colours |= UINT64_C(1) << fitting_board_colour(&fitting->board, i);
    return colours & ~UINT64_C(1);
}

uint64_t fitting_piece_colours(const struct fitting *fitting)
{
    uint64_t colours = 0;
    for (const struct fitting_piece *piece = fitting->pieces; piece < fitting->pieces + fitting->piece_count; piece++) {
        for (size_t i = 0; i < piece->shape.size; i++)
            colours |= UINT64_C(1) << piece->shape.voxels[i].colour;
    }
    return colours & ~UINT64_C(1);
}

void fitting_begin(struct fitting *fitting, enum fitting_rule rule)
{
    *fitting = (struct fitting){.rule = rule,
                                .lattice = FITTING_CUBES,
                                .interchangeable = true,
                                .max_empty = FITTING_ANY_NUMBER,
                                .lies_on = {UINT64_MAX}};
    for (int colour = 1; colour < FITTING_COLOURS; colour++)
        fitting->lies_on[colour] = UINT64_C(1) << colour | 1;
}

bool fitting_is_flat(const struct fitting *fitting)
{
    return fitting->board.extent[PZL_LAYER] == 1 && fitting->lattice->step == 1;
}

void fitting_turns(const struct fitting *fitting, struct fitting_turns *turns)
{
    /* A piece that may be turned over may also have been drawn standing on its edge. */
    fitting_lattice_turns(fitting->lattice, !fitting_is_flat(fitting) || fitting->flip, fitting->flip, turns);
}

const char *fitting_place_name(pzl_job *job, const struct fitting *fitting, const int32_t at[PZL_AXES])
{
    if (fitting->board.extent[PZL_LAYER] == 1 && at[PZL_LAYER] == 0)
        return pzl_format(job, "row %d, column %d", at[PZL_ROW] + 1, at[PZL_COLUMN] + 1);
    return pzl_format(job, "row %d, column %d, layer %d", at[PZL_ROW] + 1, at[PZL_COLUMN] + 1, at[PZL_LAYER] + 1);
}

size_t fitting_solution_volume(const struct fitting_solution *solution)
{
    size_t volume = 0;
    for (size_t i = 0; i < solution->count; i++)
        volume += solution->placements[i].size;
    return volume;
}

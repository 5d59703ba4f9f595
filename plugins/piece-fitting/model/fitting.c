#include "fitting.h"

#include <string.h>

struct voxel board_voxel(const struct board *board, size_t index)
{
    struct voxel voxel = {.colour = board_colour(board, index)};
    pzl_grid_place(board->extent, index, voxel.at);
    return voxel;
}

enum cell board_cell(const struct board *board, const int32_t at[AXES])
{
    for (int axis = 0; axis < AXES; axis++) {
        if (at[axis] < 0 || at[axis] >= board->extent[axis])
            return CELL_BLOCKED;
    }
    return board->cells[board_index(board, at)];
}

size_t board_count(const struct board *board, enum cell state)
{
    size_t count = 0;
    for (size_t i = 0; i < board->volume; i++)
        count += board->cells[i] == state;
    return count;
}

bool board_create(pzl_job *job, struct board *board, const int32_t extent[AXES])
{
    *board = (struct board){.volume = pzl_grid_volume(extent)};
    memcpy(board->extent, extent, sizeof board->extent);
    board->cells = pzl_alloc(job, board->volume, 1);
    return board->cells != NULL;
}

void shape_stamp(const struct shape *shape, const int32_t corner[AXES], struct board *grid)
{
    for (size_t i = 0; i < shape->size; i++) {
        struct voxel voxel = shape->voxels[i];
        for (int axis = 0; axis < AXES; axis++)
            voxel.at[axis] += corner[axis];
        grid->cells[board_index(grid, voxel.at)] = 1;
        if (grid->colours)
            grid->colours[board_index(grid, voxel.at)] = (uint8_t)voxel.colour;
    }
}

bool shape_from_grid(pzl_job *job, const struct board *grid, struct shape *shape, int32_t corner[AXES])
{
    *shape = (struct shape){.voxels = pzl_alloc(job, board_count(grid, CELL_REQUIRED), sizeof *shape->voxels)};
    if (!shape->voxels)
        return false;
    for (size_t i = 0; i < grid->volume; i++) {
        if (grid->cells[i] == CELL_REQUIRED)
            shape->voxels[shape->size++] = board_voxel(grid, i);
    }
    voxels_bounds(shape->voxels, shape->size, corner, shape->extent);
    shape_settle(shape);
    return true;
}

bool grid_from_shape(pzl_job *job, const struct shape *shape, struct board *grid)
{
    if (!board_create(job, grid, shape->extent))
        return false;
    grid->colours = pzl_alloc(job, grid->volume, 1);
    if (grid->colours)
        shape_stamp(shape, (int32_t[AXES]){0}, grid);
    return grid->colours != NULL;
}

uint64_t fitting_board_colours(const struct fitting *fitting)
{
    uint64_t colours = 0;
    for (size_t i = 0; i < fitting->board.volume; i++)
        colours |= UINT64_C(1) << board_colour(&fitting->board, i);
    return colours & ~UINT64_C(1);
}

uint64_t fitting_piece_colours(const struct fitting *fitting)
{
    uint64_t colours = 0;
    for (const struct piece *piece = fitting->pieces; piece < fitting->pieces + fitting->piece_count; piece++) {
        for (size_t i = 0; i < piece->shape.size; i++)
            colours |= UINT64_C(1) << piece->shape.voxels[i].colour;
    }
    return colours & ~UINT64_C(1);
}

void fitting_begin(struct fitting *fitting, enum rule rule)
{
    *fitting =
        (struct fitting){.rule = rule, .interchangeable = true, .max_empty = ANY_NUMBER, .lies_on = {UINT64_MAX}};
    for (int colour = 1; colour < COLOURS; colour++)
        fitting->lies_on[colour] = UINT64_C(1) << colour | 1;
}

size_t fitting_turns(const struct fitting *fitting, pzl_symmetry turns[PZL_SYMMETRIES])
{
    /* A piece that may be turned over may also have been drawn standing on its edge. */
    return pzl_symmetries(fitting->board.extent[LAYER] > 1 || fitting->flip, fitting->flip, turns);
}

const char *fitting_place_name(pzl_job *job, const struct fitting *fitting, const int32_t at[AXES])
{
    if (fitting->board.extent[LAYER] == 1 && at[LAYER] == 0)
        return pzl_format(job, "row %d, column %d", at[ROW] + 1, at[COLUMN] + 1);
    return pzl_format(job, "row %d, column %d, layer %d", at[ROW] + 1, at[COLUMN] + 1, at[LAYER] + 1);
}

size_t solution_volume(const struct solution *solution)
{
    size_t volume = 0;
    for (size_t i = 0; i < solution->count; i++)
        volume += solution->placements[i].size;
    return volume;
}

#include "layout.h"

bool layout_create(pzl_job *job, const struct fitting *fitting, struct layout *layout)
{
    layout->fitting = fitting;
    layout->owner = pzl_alloc(job, fitting->board.volume, sizeof *layout->owner);
    layout->used = pzl_alloc(job, fitting->piece_count + 1, sizeof *layout->used);
    return layout->owner && layout->used;
}

static enum misfit try_turn(const struct fitting *fitting, const struct shape *shape, pzl_symmetry turn,
                            const int32_t corner[AXES], const uint32_t *owner, uint32_t mark)
{
    enum misfit misfit = MISFIT_NONE;
    for (size_t i = 0; i < shape->size; i++) {
        struct voxel voxel = turn_voxel(turn, shape->extent, shape->voxels[i]);
        for (int axis = 0; axis < AXES; axis++)
            voxel.at[axis] += corner[axis];
        size_t index = board_index(&fitting->board, voxel.at);
        if (owner[index] != mark)
            return MISFIT_SHAPE;
        if (!colour_fits(fitting, voxel.colour, index))
            misfit = MISFIT_COLOUR;
    }
    return misfit;
}

/* The least of the faults that the turns leave. */
static enum misfit try_turns(const struct fitting *fitting, const struct placement *placement,
                             const pzl_symmetry *turns, size_t count, const uint32_t *owner, uint32_t mark)
{
    const struct shape *shape = &fitting->pieces[placement->piece].shape;
    int32_t corner[AXES];
    int32_t extent[AXES];
    voxels_bounds(placement->cells, placement->size, corner, extent);
    enum misfit least = MISFIT_SHAPE;
    for (size_t i = 0; i < count && least != MISFIT_NONE; i++) {
        if (!pzl_symmetry_fits(turns[i], shape->extent, extent))
            continue;
        enum misfit misfit = try_turn(fitting, shape, turns[i], corner, owner, mark);
        least = misfit == MISFIT_SHAPE ? least : misfit;
    }
    return least;
}

enum misfit piece_lies_on(const struct fitting *fitting, const struct placement *placement, const uint32_t *owner,
                          uint32_t mark)
{
    if (placement->size != fitting->pieces[placement->piece].shape.size)
        return MISFIT_SHAPE;
    pzl_symmetry turns[PZL_SYMMETRIES];
    enum misfit misfit = try_turns(fitting, placement, turns, fitting_turns(fitting, turns), owner, mark);
    if (misfit != MISFIT_SHAPE)
        return misfit;
    misfit = try_turns(fitting, placement, turns, pzl_symmetries(true, true, turns), owner, mark);
    return misfit == MISFIT_SHAPE ? MISFIT_SHAPE : MISFIT_FLIPPED;
}

static bool touches_rest_of_hole(const struct layout *layout, struct voxel cell, uint32_t mark)
{
    const struct board *board = &layout->fitting->board;
    for (int side = 0; side < 4; side++) {
        struct voxel next = cell;
        next.at[side / 2] += side % 2 ? 1 : -1;
        if (board_cell(board, next.at) != CELL_BLOCKED && layout->owner[board_index(board, next.at)] != mark)
            return true;
    }
    return false;
}

static void clear_cells(struct layout *layout, const struct voxel *cells, size_t count)
{
    for (size_t i = 0; i < count; i++)
        layout->owner[board_index(&layout->fitting->board, cells[i].at)] = 0;
}

enum misfit layout_place(struct layout *layout, const struct placement *placement, uint32_t mark, size_t *culprit)
{
    const struct board *board = &layout->fitting->board;
    for (size_t i = 0; i < placement->size; i++) {
        const int32_t *at = placement->cells[i].at;
        bool outside = board_cell(board, at) == CELL_BLOCKED;
        if (outside || layout->owner[board_index(board, at)]) {
            *culprit = i;
            clear_cells(layout, placement->cells, i);
            return outside ? MISFIT_OFF_BOARD : MISFIT_OVERLAP;
        }
        layout->owner[board_index(board, at)] = mark;
    }
    *culprit = 0;
    enum misfit misfit = piece_lies_on(layout->fitting, placement, layout->owner, mark);
    for (size_t i = 0; layout->fitting->rule == RULE_HOLES && misfit == MISFIT_NONE && i < placement->size; i++) {
        if (touches_rest_of_hole(layout, placement->cells[i], mark)) {
            *culprit = i;
            misfit = MISFIT_PART_OF_HOLE;
        }
    }
    if (misfit == MISFIT_NONE)
        layout->used[placement->piece]++;
    else
        clear_cells(layout, placement->cells, placement->size);
    return misfit;
}

void layout_lift(struct layout *layout, const struct placement *placement)
{
    clear_cells(layout, placement->cells, placement->size);
    layout->used[placement->piece]--;
}

bool layout_is_solved(const struct layout *layout)
{
    const struct fitting *fitting = layout->fitting;
    size_t empty[CELL_OPTIONAL + 1] = {0};
    for (size_t i = 0; i < fitting->board.volume; i++)
        empty[fitting->board.cells[i]] += layout->owner[i] == 0;
    for (size_t i = 0; i < fitting->piece_count; i++) {
        if (layout->used[i] < fitting->pieces[i].min || layout->used[i] > fitting->pieces[i].max)
            return false;
    }
    return empty[CELL_REQUIRED] == 0 && empty[CELL_OPTIONAL] <= fitting->max_empty;
}

bool solution_holds(pzl_job *job, const struct fitting *fitting, const struct solution *solution)
{
    struct layout layout;
    if (!layout_create(job, fitting, &layout))
        return false;
    for (uint32_t i = 0; i < solution->count; i++) {
        size_t culprit;
        if (solution->placements[i].piece == NO_PIECE ||
            layout_place(&layout, &solution->placements[i], i + 1, &culprit) != MISFIT_NONE)
            return false;
    }
    return layout_is_solved(&layout);
}

const char *misfit_text(enum misfit misfit)
{
    static const char *const texts[] = {
        [MISFIT_NONE] = "fits",
        [MISFIT_OFF_BOARD] = "lies outside the free cells of the board",
        [MISFIT_OVERLAP] = "overlaps another piece",
        [MISFIT_SHAPE] = "has the wrong shape",
        [MISFIT_FLIPPED] = "has the wrong shape (it is flipped, which this puzzle forbids)",
        [MISFIT_COLOUR] = "lies on the wrong colour",
        [MISFIT_PART_OF_HOLE] = "fills only part of its hole",
    };
    return texts[misfit];
}

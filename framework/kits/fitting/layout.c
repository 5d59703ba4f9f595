#include <pzl/kits/fitting.h>

bool fitting_layout_create(pzl_job *job, const struct fitting *fitting, struct fitting_layout *layout)
{
    layout->fitting = fitting;
    fitting_turns(fitting, &layout->turns);
    layout->owner = pzl_alloc(job, fitting->board.volume, sizeof *layout->owner);
    layout->used = pzl_alloc(job, fitting->piece_count + 1, sizeof *layout->used);
    return layout->owner && layout->used;
}

/* `first` is the first of the marked cells in reading order. */
static enum fitting_misfit try_turn(const struct fitting *fitting, const struct fitting_shape *shape,
                                    const struct fitting_turn *turn, const struct fitting_voxel *first,
                                    const uint32_t *owner, uint32_t mark)
{
    struct fitting_voxel least = {0};
    struct fitting_voxel voxel;
    for (size_t i = 0; i < shape->size; i++) {
        if (!fitting_voxel_turn(fitting->lattice, turn, shape->voxels[0].at, shape->voxels[i], &voxel))
            return FITTING_MISFIT_SHAPE;
        least = i == 0 || fitting_voxel_compare(&voxel, &least) < 0 ? voxel : least;
    }
    enum fitting_misfit misfit = fitting_lattice_allows_shift(fitting->lattice, least.at, first->at)
                                     ? FITTING_MISFIT_NONE
                                     : FITTING_MISFIT_SHAPE;
    for (size_t i = 0; i < shape->size && misfit != FITTING_MISFIT_SHAPE; i++) {
        fitting_voxel_turn(fitting->lattice, turn, shape->voxels[0].at, shape->voxels[i], &voxel);
        for (int axis = 0; axis < PZL_AXES; axis++)
            voxel.at[axis] += first->at[axis] - least.at[axis];
        size_t index = fitting_board_index(&fitting->board, voxel.at);
        if (fitting_board_cell(&fitting->board, voxel.at) == FITTING_CELL_BLOCKED || owner[index] != mark)
            misfit = FITTING_MISFIT_SHAPE;
        else if (!fitting_colour_fits(fitting, voxel.colour, index))
            misfit = FITTING_MISFIT_COLOUR;
    }
    return misfit;
}

enum fitting_misfit fitting_piece_lies_on(const struct fitting *fitting, const struct fitting_turns *turns,
                                          const struct fitting_placement *placement, const uint32_t *owner,
                                          uint32_t mark)
{
    const struct fitting_shape *shape = &fitting->pieces[placement->piece].shape;
    const struct fitting_voxel *first = fitting_voxels_first(placement->cells, placement->size);
    enum fitting_misfit least = FITTING_MISFIT_SHAPE;
    for (size_t i = 0; placement->size == shape->size && i < turns->count && least != FITTING_MISFIT_NONE; i++) {
        enum fitting_misfit misfit = try_turn(fitting, shape, &turns->items[i], first, owner, mark);
        least = misfit == FITTING_MISFIT_SHAPE ? least : misfit;
    }
    return least;
}

static enum fitting_misfit judge_shape(const struct fitting_layout *layout, const struct fitting_placement *placement,
                                       uint32_t mark)
{
    enum fitting_misfit misfit = fitting_piece_lies_on(layout->fitting, &layout->turns, placement, layout->owner, mark);
    if (misfit != FITTING_MISFIT_SHAPE)
        return misfit;
    struct fitting_turns all;
    fitting_lattice_turns(layout->fitting->lattice, true, true, &all);
    misfit = fitting_piece_lies_on(layout->fitting, &all, placement, layout->owner, mark);
    return misfit == FITTING_MISFIT_SHAPE ? FITTING_MISFIT_SHAPE : FITTING_MISFIT_FLIPPED;
}

static bool touches_rest_of_hole(const struct fitting_layout *layout, struct fitting_voxel cell, uint32_t mark)
{
    const struct fitting_board *board = &layout->fitting->board;
    for (int side = 0; side < 4; side++) {
        struct fitting_voxel next = cell;
        next.at[side / 2] += side % 2 ? 1 : -1;
        if (fitting_board_cell(board, next.at) != FITTING_CELL_BLOCKED &&
            layout->owner[fitting_board_index(board, next.at)] != mark)
            return true;
    }
    return false;
}

static void clear_cells(struct fitting_layout *layout, const struct fitting_voxel *cells, size_t count)
{
    for (size_t i = 0; i < count; i++)
        layout->owner[fitting_board_index(&layout->fitting->board, cells[i].at)] = 0;
}

enum fitting_misfit fitting_layout_place(struct fitting_layout *layout, const struct fitting_placement *placement,
                                         uint32_t mark, size_t *culprit)
{
    const struct fitting_board *board = &layout->fitting->board;
    for (size_t i = 0; i < placement->size; i++) {
        const int32_t *at = placement->cells[i].at;
        bool outside = fitting_board_cell(board, at) == FITTING_CELL_BLOCKED;
        if (outside || layout->owner[fitting_board_index(board, at)]) {
            *culprit = i;
            clear_cells(layout, placement->cells, i);
            return outside ? FITTING_MISFIT_OFF_BOARD : FITTING_MISFIT_OVERLAP;
        }
        layout->owner[fitting_board_index(board, at)] = mark;
    }
    *culprit = 0;
    enum fitting_misfit misfit = judge_shape(layout, placement, mark);
    for (size_t i = 0;
         layout->fitting->rule == FITTING_RULE_HOLES && misfit == FITTING_MISFIT_NONE && i < placement->size; i++) {
        if (touches_rest_of_hole(layout, placement->cells[i], mark)) {
            *culprit = i;
            misfit = FITTING_MISFIT_PART_OF_HOLE;
        }
    }
    if (misfit == FITTING_MISFIT_NONE)
        layout->used[placement->piece]++;
    else
        clear_cells(layout, placement->cells, placement->size);
    return misfit;
}

void fitting_layout_lift(struct fitting_layout *layout, const struct fitting_placement *placement)
{
    clear_cells(layout, placement->cells, placement->size);
    layout->used[placement->piece]--;
}

bool fitting_layout_is_solved(const struct fitting_layout *layout)
{
    const struct fitting *fitting = layout->fitting;
    size_t empty[FITTING_CELL_OPTIONAL + 1] = {0};
    for (size_t i = 0; i < fitting->board.volume; i++)
        empty[fitting->board.cells[i]] += layout->owner[i] == 0;
    for (size_t i = 0; i < fitting->piece_count; i++) {
        if (layout->used[i] < fitting->pieces[i].min || layout->used[i] > fitting->pieces[i].max)
            return false;
    }
    return empty[FITTING_CELL_REQUIRED] == 0 && empty[FITTING_CELL_OPTIONAL] <= fitting->max_empty;
}

bool fitting_solution_holds(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *solution)
{
    struct fitting_layout layout;
    if (!fitting_layout_create(job, fitting, &layout))
        return false;
    for (uint32_t i = 0; i < solution->count; i++) {
        size_t culprit;
        if (solution->placements[i].piece == FITTING_NO_PIECE ||
            fitting_layout_place(&layout, &solution->placements[i], i + 1, &culprit) != FITTING_MISFIT_NONE)
            return false;
    }
    return fitting_layout_is_solved(&layout);
}

const char *fitting_misfit_text(enum fitting_misfit misfit)
{
    static const char *const texts[] = {
        [FITTING_MISFIT_NONE] = "fits",
        [FITTING_MISFIT_OFF_BOARD] = "lies outside the free cells of the board",
        [FITTING_MISFIT_OVERLAP] = "overlaps another piece",
        [FITTING_MISFIT_SHAPE] = "has the wrong shape",
        [FITTING_MISFIT_FLIPPED] = "has the wrong shape (it is flipped, which this puzzle forbids)",
        [FITTING_MISFIT_COLOUR] = "lies on the wrong colour",
        [FITTING_MISFIT_PART_OF_HOLE] = "fills only part of its hole",
    };
    return texts[misfit];
}

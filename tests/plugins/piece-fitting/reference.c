#include "reference.h"

#include <string.h>

enum { FREE = -1, LEFT_EMPTY = -2, LARGEST_PIECE = 8 };

/* For each cell, the piece on it and a cell that names the copy. */
struct filling {
    int piece[REFERENCE_CELLS];
    int copy[REFERENCE_CELLS];
};

struct reference {
    const struct fitting *fitting;
    struct fitting_voxel voxels[REFERENCE_PIECES][PZL_SYMMETRIES][LARGEST_PIECE];
    struct fitting_shape orientations[REFERENCE_PIECES][PZL_SYMMETRIES];
    size_t orientation_count[REFERENCE_PIECES];
    int cell_image[PZL_SYMMETRIES][REFERENCE_CELLS];
    int piece_image[PZL_SYMMETRIES][REFERENCE_PIECES];
    size_t symmetry_count;
    struct filling filling;
    uint32_t used[REFERENCE_PIECES], empty;
    struct reference_count count;
};

static bool has_orientation(const struct reference *reference, size_t piece, const struct fitting_shape *shape)
{
    for (size_t i = 0; i < reference->orientation_count[piece]; i++) {
        if (fitting_shape_compare(&reference->orientations[piece][i], shape) == 0)
            return true;
    }
    return false;
}

/* By the grid kit's symmetries, and not by the lattice's. */
static struct fitting_voxel turn_voxel(pzl_symmetry turn, const int32_t extent[PZL_AXES], struct fitting_voxel voxel)
{
    struct fitting_voxel turned = {.colour = voxel.colour};
    pzl_symmetry_place(turn, extent, voxel.at, turned.at);
    return turned;
}

static void turn_shape(const struct fitting_shape *shape, pzl_symmetry turn, struct fitting_shape *turned)
{
    turned->size = shape->size;
    for (size_t i = 0; i < shape->size; i++)
        turned->voxels[i] = turn_voxel(turn, shape->extent, shape->voxels[i]);
    fitting_shape_settle(FITTING_CUBES, turned, NULL);
}

static void list_orientations(struct reference *reference)
{
    pzl_symmetry turns[PZL_SYMMETRIES];
    size_t turn_count = pzl_symmetries(reference->fitting->board.extent[PZL_LAYER] > 1 || reference->fitting->flip,
                                       reference->fitting->flip, turns);
    for (size_t piece = 0; piece < reference->fitting->piece_count; piece++) {
        for (size_t turn = 0; turn < turn_count; turn++) {
            struct fitting_shape shape = {.voxels = reference->voxels[piece][turn]};
            turn_shape(&reference->fitting->pieces[piece].shape, turns[turn], &shape);
            if (!has_orientation(reference, piece, &shape))
                reference->orientations[piece][reference->orientation_count[piece]++] = shape;
        }
    }
}

static bool maps_pieces(const struct reference *reference, pzl_symmetry turn, int *image)
{
    const struct fitting *fitting = reference->fitting;
    for (size_t piece = 0; piece < fitting->piece_count; piece++) {
        struct fitting_voxel voxels[LARGEST_PIECE];
        struct fitting_shape turned = {.voxels = voxels};
        turn_shape(&fitting->pieces[piece].shape, turn, &turned);
        size_t other = 0;
        while (other < fitting->piece_count && !has_orientation(reference, other, &turned))
            other++;
        if (other == fitting->piece_count || fitting->pieces[other].min != fitting->pieces[piece].min ||
            fitting->pieces[other].max != fitting->pieces[piece].max)
            return false;
        image[piece] = (int)other;
    }
    return true;
}

static bool maps_board(const struct fitting_board *board, pzl_symmetry turn, int *image)
{
    struct fitting_voxel cells[REFERENCE_CELLS];
    size_t count = 0;
    for (size_t i = 0; i < board->volume; i++) {
        image[i] = (int)i;
        if (board->cells[i])
            cells[count++] = fitting_board_voxel(board, i);
    }
    int32_t corner[PZL_AXES];
    int32_t extent[PZL_AXES];
    fitting_voxels_bounds(cells, count, corner, extent);
    for (size_t i = 0; i < count; i++) {
        size_t index = fitting_board_index(board, cells[i].at);
        for (int axis = 0; axis < PZL_AXES; axis++)
            cells[i].at[axis] -= corner[axis];
        struct fitting_voxel turned = turn_voxel(turn, extent, cells[i]);
        for (int axis = 0; axis < PZL_AXES; axis++)
            turned.at[axis] += corner[axis];
        if (fitting_board_cell(board, turned.at) != board->cells[index] ||
            fitting_board_colour(board, fitting_board_index(board, turned.at)) != turned.colour)
            return false;
        image[index] = (int)fitting_board_index(board, turned.at);
    }
    return true;
}

static void list_symmetries(struct reference *reference)
{
    pzl_symmetry turns[PZL_SYMMETRIES];
    size_t turn_count = pzl_symmetries(reference->fitting->board.extent[PZL_LAYER] > 1, true, turns);
    for (size_t i = 0; i < turn_count; i++) {
        size_t next = reference->symmetry_count;
        reference->symmetry_count += maps_board(&reference->fitting->board, turns[i], reference->cell_image[next]) &&
                                     maps_pieces(reference, turns[i], reference->piece_image[next]);
    }
}

static struct filling image_of(const struct reference *reference, size_t symmetry)
{
    const struct filling *filling = &reference->filling;
    const int *cell_image = reference->cell_image[symmetry];
    size_t volume = reference->fitting->board.volume;
    struct filling image = {0};
    for (size_t cell = 0; cell < volume; cell++) {
        int piece = filling->piece[cell];
        int least = cell_image[cell];
        for (size_t mate = 0; piece >= 0 && mate < volume; mate++) {
            if (filling->piece[mate] == piece && filling->copy[mate] == filling->copy[cell] && cell_image[mate] < least)
                least = cell_image[mate];
        }
        image.piece[cell_image[cell]] = piece < 0 ? piece : reference->piece_image[symmetry][piece];
        image.copy[cell_image[cell]] = least;
    }
    return image;
}

static void count_filling(struct reference *reference)
{
    for (size_t piece = 0; piece < reference->fitting->piece_count; piece++) {
        if (reference->used[piece] < reference->fitting->pieces[piece].min)
            return;
    }
    reference->count.all++;
    struct filling own = image_of(reference, 0);
    for (size_t symmetry = 1; symmetry < reference->symmetry_count; symmetry++) {
        struct filling image = image_of(reference, symmetry);
        if (memcmp(&image, &own, sizeof own) < 0)
            return;
    }
    reference->count.distinct++;
}

/* Lays a shape with its first voxel on a cell. */
static bool lay(struct reference *reference, size_t piece, const struct fitting_shape *shape, size_t cell)
{
    const struct fitting_board *board = &reference->fitting->board;
    struct fitting_voxel anchor = fitting_board_voxel(board, cell);
    for (size_t i = 0; i < shape->size; i++) {
        struct fitting_voxel voxel = shape->voxels[i];
        for (int axis = 0; axis < PZL_AXES; axis++)
            voxel.at[axis] += anchor.at[axis] - shape->voxels[0].at[axis];
        if (fitting_board_cell(board, voxel.at) == FITTING_CELL_BLOCKED)
            return false;
        size_t index = fitting_board_index(board, voxel.at);
        if (reference->filling.piece[index] != FREE || !fitting_colour_fits(reference->fitting, voxel.colour, index))
            return false;
        reference->filling.piece[index] = (int)piece;
        reference->filling.copy[index] = (int)cell;
    }
    return true;
}

static void fill_from(struct reference *reference, size_t cell)
{
    const struct fitting *fitting = reference->fitting;
    while (cell < fitting->board.volume && (!fitting->board.cells[cell] || reference->filling.piece[cell] != FREE))
        cell++;
    if (cell == fitting->board.volume) {
        count_filling(reference);
        return;
    }
    const struct filling before = reference->filling;
    if (fitting->board.cells[cell] == FITTING_CELL_OPTIONAL && reference->empty < fitting->max_empty) {
        reference->filling.piece[cell] = LEFT_EMPTY;
        reference->empty++;
        fill_from(reference, cell + 1);
        reference->empty--;
        reference->filling = before;
    }
    for (size_t piece = 0; piece < fitting->piece_count; piece++) {
        reference->used[piece]++;
        for (size_t i = 0;
             reference->used[piece] <= fitting->pieces[piece].max && i < reference->orientation_count[piece]; i++) {
            if (lay(reference, piece, &reference->orientations[piece][i], cell))
                fill_from(reference, cell + 1);
            reference->filling = before;
        }
        reference->used[piece]--;
    }
}

struct reference_count reference_count(const struct fitting *fitting)
{
    struct reference reference = {.fitting = fitting};
    for (size_t cell = 0; cell < REFERENCE_CELLS; cell++)
        reference.filling.piece[cell] = FREE;
    list_orientations(&reference);
    list_symmetries(&reference);
    fill_from(&reference, 0);
    return reference.count;
}

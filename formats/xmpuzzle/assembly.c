#include "assembly.h"

#include <pzl/kits/fitting.h>

#include <stdlib.h>
#include <string.h>

/* For each rotation that the format numbers, the number of the lattice's turn. */
static const uint8_t CUBIC[] = {0,  41, 5,  44, 34, 19, 33, 16, 6,  47, 3,  42,
                                36, 21, 39, 22, 26, 8,  28, 14, 25, 11, 31, 13};
static const uint8_t PRISMATIC[] = {0, 1, 2, 3, 4, 5, 18, 19, 20, 21, 22, 23};
static const uint8_t SPHERICAL[] = {
    0,   33,  26,  16,  3,   34,  25,  19,  8,   44,  42,  14,  11,  47,  41,  13,  36,  5,   22,  28,
    39,  6,   21,  31,  150, 183, 198, 231, 101, 143, 197, 239, 54,  81,  102, 129, 53,  90,  149, 186,
    127, 99,  175, 147, 76,  51,  220, 195, 82,  67,  79,  64,  89,  62,  56,  95,  61,  59,  92,  87,
    48,  69,  74,  84,  70,  73,  110, 124, 109, 140, 115, 135, 117, 112, 132, 130, 118, 107, 122, 137,
    104, 121, 138, 96,  165, 180, 172, 166, 155, 191, 185, 157, 152, 188, 158, 178, 163, 169, 177, 144,
    160, 170, 223, 213, 228, 214, 203, 205, 233, 236, 200, 206, 234, 226, 211, 217, 225, 192, 208, 218,
};

static long rotation_count(const struct fitting_lattice *lattice)
{
    return (long)lattice->turn_count / 2;
}

static struct fitting_turn rotation_turn(const struct fitting_lattice *lattice, long rotation)
{
    size_t count = (size_t)rotation_count(lattice);
    return lattice->turn((count == sizeof CUBIC ? CUBIC : count == sizeof PRISMATIC ? PRISMATIC : SPHERICAL)[rotation]);
}

/* Lists a turned piece's cells in reading order, seen from its hotspot. False if they are off the lattice. */
static bool turn_about_hotspot(const struct fitting_lattice *lattice, const struct fitting_piece *piece, long rotation,
                               struct fitting_voxel *cells)
{
    struct fitting_turn turn = rotation_turn(lattice, rotation);
    const int32_t *pivot = piece->shape.voxels[0].at;
    struct fitting_voxel hotspot = {0};
    struct fitting_voxel turned;
    memcpy(hotspot.at, piece->corner, sizeof hotspot.at);
    fitting_voxel_turn(lattice, &turn, pivot, hotspot, &turned);
    for (size_t i = 0; i < piece->shape.size; i++) {
        if (!fitting_voxel_turn(lattice, &turn, pivot, piece->shape.voxels[i], &cells[i]))
            return false;
        for (int axis = 0; axis < PZL_AXES; axis++)
            cells[i].at[axis] -= turned.at[axis];
    }
    qsort(cells, piece->shape.size, sizeof *cells, fitting_voxel_compare);
    return true;
}

static bool read_position(const char **text, int32_t at[PZL_AXES], long *rotation)
{
    for (int i = 0; i <= PZL_AXES; i++) {
        char *end;
        *rotation = strtol(*text, &end, 10);
        if (end == *text || *rotation < -FITTING_MOST_CELLS || *rotation > FITTING_MOST_CELLS)
            return false;
        if (i < PZL_AXES)
            at[FILE_AXES[i]] = (int32_t)*rotation;
        *text = end;
    }
    return true;
}

static bool lay_copies(struct fitting_layout *layout, const char *text, struct fitting_voxel *cells,
                       struct fitting_solution *solution, struct copy *copies)
{
    const struct fitting *fitting = layout->fitting;
    size_t room = fitting->board.volume;
    uint32_t number = 0;
    for (size_t index = 0; index < fitting->piece_count; index++) {
        const struct fitting_piece *piece = &fitting->pieces[index];
        for (uint32_t i = 0; i < piece->max; i++, number++) {
            struct copy copy = {.number = number};
            long rotation;
            text += strspn(text, " \t\r\n");
            if (*text == 'x') {
                text++;
                continue;
            }
            if (piece->shape.size > room || !read_position(&text, copy.at, &rotation) || rotation < 0 ||
                rotation >= rotation_count(fitting->lattice) ||
                !turn_about_hotspot(fitting->lattice, piece, rotation, cells))
                return false;
            for (size_t k = 0; k < piece->shape.size * PZL_AXES; k++)
                cells[k / PZL_AXES].at[k % PZL_AXES] += copy.at[k % PZL_AXES];
            copies[solution->count] = copy;
            struct fitting_placement *placement = &solution->placements[solution->count++];
            *placement = (struct fitting_placement){index, cells, piece->shape.size};
            size_t culprit;
            if (fitting_layout_place(layout, placement, (uint32_t)solution->count, &culprit) != FITTING_MISFIT_NONE)
                return false;
            cells += piece->shape.size;
            room -= piece->shape.size;
        }
    }
    return true;
}

bool assembly_read(pzl_job *job, const struct fitting *fitting, const char *text, struct fitting_solution *solution,
                   struct copy **copies)
{
    struct fitting_layout layout;
    struct fitting_voxel *cells = pzl_alloc(job, fitting->board.volume, sizeof *cells);
    *solution =
        (struct fitting_solution){.placements = pzl_alloc(job, fitting->board.volume, sizeof *solution->placements)};
    *copies = pzl_alloc(job, fitting->board.volume, sizeof **copies);
    if (!cells || !solution->placements || !*copies || !fitting_layout_create(job, fitting, &layout))
        return false;
    if (!lay_copies(&layout, text, cells, solution, *copies) || !fitting_layout_is_solved(&layout))
        solution->count = 0;
    return true;
}

/* Finds the rotation that lays a piece on the cells that have `mark`, or -1, and the position that goes with it. */
static long find_position(const struct fitting_layout *layout, const struct fitting_placement *placement, uint32_t mark,
                          struct fitting_voxel *cells, int32_t at[PZL_AXES])
{
    const struct fitting *fitting = layout->fitting;
    const struct fitting_voxel *first = fitting_voxels_first(placement->cells, placement->size);
    for (long rotation = 0; rotation < rotation_count(fitting->lattice); rotation++) {
        bool matches = turn_about_hotspot(fitting->lattice, &fitting->pieces[placement->piece], rotation, cells);
        for (int axis = 0; matches && axis < PZL_AXES; axis++)
            at[axis] = first->at[axis] - cells[0].at[axis];
        for (size_t i = 0; matches && i < placement->size; i++) {
            for (int axis = 0; axis < PZL_AXES; axis++)
                cells[i].at[axis] += at[axis];
            size_t index = fitting_board_index(&fitting->board, cells[i].at);
            matches = fitting_board_cell(&fitting->board, cells[i].at) != FITTING_CELL_BLOCKED &&
                      layout->owner[index] == mark && fitting_colour_fits(fitting, cells[i].colour, index);
        }
        /* The same offsets between cells are another shape where they begin on another kind of cell. */
        struct fitting_turn turn = rotation_turn(fitting->lattice, rotation);
        struct fitting_voxel origin;
        fitting_lattice_turn(fitting->lattice, &turn, (int32_t[PZL_AXES]){0}, origin.at);
        if (matches && (fitting->lattice->round || fitting_lattice_allows_shift(fitting->lattice, origin.at, at)))
            return rotation;
    }
    return -1;
}

bool assembly_write(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *solution,
                    struct copy *copies, pzl_buffer *out)
{
    struct fitting_layout layout;
    struct fitting_voxel *cells = pzl_alloc(job, fitting->board.volume, sizeof *cells);
    if (!cells || !fitting_layout_create(job, fitting, &layout))
        return false;
    size_t written = 0;
    uint32_t number = 0;
    for (size_t piece = 0; piece < fitting->piece_count; piece++) {
        for (uint32_t i = 0; i < solution->count; i++) {
            const struct fitting_placement *placement = &solution->placements[i];
            const int32_t *at = copies[i].at;
            size_t culprit;
            if (placement->piece != piece)
                continue;
            long rotation = fitting_layout_place(&layout, placement, i + 1, &culprit) == FITTING_MISFIT_NONE
                                ? find_position(&layout, placement, i + 1, cells, copies[i].at)
                                : -1;
            if (rotation < 0)
                return false;
            copies[i].number = number;
            pzl_print(out, "%s%d %d %d %ld", number++ ? " " : "", at[PZL_COLUMN], at[PZL_ROW], at[PZL_LAYER], rotation);
        }
        for (uint32_t copy = layout.used[piece]; copy < fitting->pieces[piece].max; copy++)
            pzl_append_text(out, number++ ? " x" : "x");
        written += layout.used[piece];
    }
    return written == solution->count && fitting_layout_is_solved(&layout);
}

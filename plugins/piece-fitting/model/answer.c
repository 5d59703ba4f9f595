/*
 * In a grid whose letters all name pieces, the cells of a letter are cut into copies of its piece. In any other grid
 * the letters only tell neighbours apart, and each patch is matched to a piece by its shape.
 */
#include "answer.h"

#include <pzl/kits/fitting.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define EMPTY_MARKS ".#?_-*"

enum { TRIALS_PER_CELL = 4096 };

struct lettered {
    pzl_job *job;
    const struct fitting *fitting;
    struct fitting_board box; /* a cell is 1 until it is part of a placement */
    const char **texts;
    struct fitting_layout layout;
    struct fitting_voxel *cells; /* room for all of the box */
    pzl_node *placements;
};

static size_t piece_named(const struct fitting *fitting, const char *name)
{
    size_t found = FITTING_NO_PIECE;
    for (size_t i = 0; i < fitting->piece_count; i++) {
        if (strcmp(fitting->pieces[i].name, name) == 0)
            return i;
        found = strcasecmp(fitting->pieces[i].name, name) == 0 ? i : found;
    }
    return found;
}

static bool is_free(const struct lettered *grid, const int32_t at[PZL_AXES], const char *letter)
{
    return fitting_board_cell(&grid->box, at) != FITTING_CELL_BLOCKED &&
           strcmp(grid->texts[fitting_board_index(&grid->box, at)], letter) == 0;
}

static void mark(struct lettered *grid, const struct fitting_voxel *cells, size_t size, uint8_t is_open)
{
    for (size_t i = 0; i < size; i++)
        grid->box.cells[fitting_board_index(&grid->box, cells[i].at)] = is_open;
}

/* Lists the free cells that have the letter of a free cell, from that one on. */
static size_t gather_letter(const struct lettered *grid, size_t first)
{
    size_t size = 0;
    for (size_t i = first; i < grid->box.volume; i++) {
        if (grid->box.cells[i] && strcmp(grid->texts[i], grid->texts[first]) == 0)
            grid->cells[size++] = fitting_board_voxel(&grid->box, i);
    }
    return size;
}

/* The same for only those that hang together with it, which are free no longer. */
static size_t take_patch(struct lettered *grid, size_t first)
{
    size_t size = 1;
    grid->cells[0] = fitting_board_voxel(&grid->box, first);
    mark(grid, grid->cells, 1, false);
    for (size_t head = 0; head < size; head++) {
        struct fitting_solid solid;
        grid->fitting->lattice->solid(grid->cells[head].at, &solid);
        for (size_t face = 0; face < solid.face_count; face++) {
            struct fitting_voxel next = {0};
            memcpy(next.at, solid.faces[face].beyond, sizeof next.at);
            if (is_free(grid, next.at, grid->texts[first])) {
                grid->cells[size++] = next;
                mark(grid, &next, 1, false);
            }
        }
    }
    qsort(grid->cells, size, sizeof *grid->cells, fitting_voxel_compare);
    return size;
}

static void put_placement(struct lettered *grid, const char *name, const struct fitting_voxel *cells, size_t size)
{
    pzl_node *placement = fitting_placement_write(grid->fitting, name, cells, size, grid->placements);
    pzl_set_place(placement, pzl_line_of(grid->placements), pzl_column_of(grid->placements));
    mark(grid, cells, size, false);
}

/* Lays a piece that has a copy left on the gathered cells, by choice the one of this name. FITTING_NO_PIECE if none
 * fits. */
static size_t match_shape(struct lettered *grid, size_t size, const char *letter)
{
    size_t named = piece_named(grid->fitting, letter);
    for (size_t i = named == FITTING_NO_PIECE; i <= grid->fitting->piece_count; i++) {
        struct fitting_placement placement = {i == 0 ? named : i - 1, grid->cells, size};
        const struct fitting_piece *piece = &grid->fitting->pieces[placement.piece];
        size_t culprit;
        if (piece->shape.size == size && grid->layout.used[placement.piece] < piece->max &&
            fitting_layout_place(&grid->layout, &placement, (uint32_t)pzl_count(grid->placements) + 1, &culprit) ==
                FITTING_MISFIT_NONE)
            return placement.piece;
    }
    return FITTING_NO_PIECE;
}

static void read_by_shape(struct lettered *grid, size_t first)
{
    const char *letter = grid->texts[first];
    size_t size = gather_letter(grid, first); /* a piece need not hang together */
    size_t piece = match_shape(grid, size, letter);
    if (piece == FITTING_NO_PIECE) {
        size = take_patch(grid, first);
        piece = match_shape(grid, size, letter);
    }
    put_placement(grid, piece == FITTING_NO_PIECE ? letter : grid->fitting->pieces[piece].name, grid->cells, size);
}

static bool take_copy(struct lettered *grid, const struct fitting_shape *shape, struct fitting_voxel start,
                      struct fitting_voxel *copy)
{
    const char *letter = grid->texts[fitting_board_index(&grid->box, start.at)];
    if (!fitting_lattice_allows_shift(grid->fitting->lattice, shape->voxels[0].at, start.at))
        return false;
    for (size_t i = 0; i < shape->size; i++) {
        for (int axis = 0; axis < PZL_AXES; axis++)
            copy[i].at[axis] = start.at[axis] + shape->voxels[i].at[axis] - shape->voxels[0].at[axis];
        if (!is_free(grid, copy[i].at, letter))
            return false;
    }
    mark(grid, copy, shape->size, false);
    return true;
}

/* Cuts the gathered cells into copies, by backtracking. A try is the first free cell and an orientation to lay there.
 */
static bool cut_into_copies(struct lettered *grid, const struct fitting_kind *kind, size_t size,
                            struct fitting_voxel *copies)
{
    size_t wanted = size / kind->size;
    struct
    try {
        size_t start, orientation;
    }
    *tries = pzl_alloc(grid->job, wanted + 1, sizeof *tries);
    size_t laid = 0;
    for (size_t trials = 0; tries && laid < wanted && trials < TRIALS_PER_CELL * size; trials++) {
        struct try *try = &tries[laid];
        while (fitting_board_cell(&grid->box, grid->cells[try->start].at) == FITTING_CELL_BLOCKED)
            try->start++;
        if (try->orientation < kind->orientation_count) {
            if (take_copy(grid, &kind->orientations[try->orientation++], grid->cells[try->start],
                          copies + laid * kind->size))
                tries[++laid] = (struct try){try->start, 0};
        } else if (laid == 0) {
            break;
        } else {
            mark(grid, copies + --laid * kind->size, kind->size, true);
        }
    }
    return laid == wanted;
}

static void read_by_name(struct lettered *grid, size_t first)
{
    const struct fitting_piece *piece = &grid->fitting->pieces[piece_named(grid->fitting, grid->texts[first])];
    size_t size = gather_letter(grid, first);
    struct fitting_kind kind = {.size = (uint32_t)piece->shape.size};
    struct fitting_voxel *copies = pzl_alloc(grid->job, size, sizeof *copies);
    bool cut = copies && kind.size > 0 && size > kind.size && size % kind.size == 0 &&
               fitting_kind_orient(grid->job, grid->fitting, &piece->shape, &kind) &&
               cut_into_copies(grid, &kind, size, copies);
    for (size_t done = 0; done < size; done += cut ? kind.size : size)
        put_placement(grid, piece->name, cut ? copies + done : grid->cells, cut ? kind.size : size);
}

static pzl_result read_grid(pzl_job *job, const struct fitting *fitting, const pzl_node *node, pzl_node *solution)
{
    const pzl_picture *picture = pzl_picture_read(
        job, node, PZL_PICTURE_FORM(.what = "the solution", .flags = PZL_PICTURE_LAYERS | PZL_PICTURE_TOKENS));
    if (!picture)
        return pzl_failure(job);
    const int32_t *extent = fitting->board.extent;
    if (memcmp(picture->extent, extent, sizeof picture->extent) != 0)
        return pzl_error(job, node, "malformed",
                         "the solution is %dx%dx%d (rows, columns, layers), but the board is %dx%dx%d",
                         picture->extent[PZL_ROW], picture->extent[PZL_COLUMN], picture->extent[PZL_LAYER],
                         extent[PZL_ROW], extent[PZL_COLUMN], extent[PZL_LAYER]);
    struct lettered grid = {.job = job, .fitting = fitting, .texts = picture->texts};
    grid.cells = pzl_alloc(job, picture->volume, sizeof *grid.cells);
    grid.placements = pzl_set_place(pzl_put_list(solution, "placements"), pzl_line_of(node), pzl_column_of(node));
    if (!grid.cells || !fitting_board_create(job, &grid.box, extent) ||
        !fitting_layout_create(job, fitting, &grid.layout))
        return PZL_NO_MEMORY;
    bool named = true;
    for (size_t i = 0; i < picture->volume; i++) {
        const char *letter = picture->texts[i];
        bool is_piece = piece_named(fitting, letter) != FITTING_NO_PIECE;
        grid.box.cells[i] = is_piece || letter[1] || !strchr(EMPTY_MARKS, letter[0]);
        named = named && (is_piece || !grid.box.cells[i]);
    }
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < picture->volume && result == PZL_DONE; i++) {
        if (grid.box.cells[i])
            (named ? read_by_name : read_by_shape)(&grid, i);
        result = pzl_checked(job, pzl_tick(job));
    }
    return result;
}

/* Whether a node is a map from names to lists of cells. */
static bool is_cells_by_name(const struct fitting *fitting, const pzl_node *node)
{
    return pzl_kind_of(node) == PZL_MAP && pzl_count(node) > 0 &&
           piece_named(fitting, pzl_key(node, 0)) != FITTING_NO_PIECE &&
           pzl_kind_of(pzl_item(pzl_item(node, 0), 0)) == PZL_LIST;
}

static pzl_result read_placements(pzl_job *job, const struct fitting *fitting, const pzl_node *node, pzl_node *solution)
{
    if (is_cells_by_name(fitting, node)) {
        pzl_node *placements = pzl_put_list(solution, "placements");
        for (size_t i = 0; i < pzl_count(node); i++) {
            const pzl_node *cells = pzl_item(node, i);
            pzl_node *placement =
                pzl_set_place(pzl_put_map(placements, NULL), pzl_line_of(cells), pzl_column_of(cells));
            pzl_put_text(placement, "piece", pzl_key(node, i));
            pzl_put_copy(placement, "cells", cells);
        }
        return PZL_DONE;
    }
    if (pzl_kind_of(node) == PZL_LIST && (pzl_count(node) == 0 || pzl_kind_of(pzl_item(node, 0)) == PZL_MAP)) {
        if (node != pzl_get(solution, "placements"))
            pzl_put_copy(solution, "placements", node);
        return PZL_DONE;
    }
    return read_grid(job, fitting, node, solution);
}

pzl_result answer_spell_out(pzl_job *job, const struct fitting *fitting, pzl_node *puzzle)
{
    pzl_node *given = pzl_get(puzzle, "solution");
    if (pzl_has(given, "placements"))
        return read_placements(job, fitting, pzl_get(given, "placements"), given);
    const char *key = pzl_has(given, "grid") ? "grid" : "board";
    if (pzl_has(given, key) && !pzl_has(given, "filled")) {
        pzl_result result = read_grid(job, fitting, pzl_get(given, key), given);
        pzl_remove(given, key);
        return result;
    }
    if (pzl_kind_of(given) == PZL_MAP && !is_cells_by_name(fitting, given))
        return PZL_DONE;
    pzl_node *solution = pzl_put_map(puzzle, "solution");
    if (fitting->rule != FITTING_RULE_HOLES || pzl_int(given, INT64_MIN) == INT64_MIN)
        return read_placements(job, fitting, given, solution);
    pzl_put_copy(solution, "filled", given);
    return PZL_DONE;
}

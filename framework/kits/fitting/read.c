/* From documents to puzzles and solutions. */
#include <pzl/kits/fitting.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_NAME_SIZE = sizeof "16777216" };

static pzl_result read_matrix(pzl_job *job, const pzl_node *rows, const char *what, int64_t wanted,
                              struct fitting_board *grid)
{
    size_t width = pzl_count(pzl_item(rows, 0));
    const int32_t extent[PZL_AXES] = {(int32_t)pzl_count(rows), (int32_t)width, 1};
    pzl_result result = pzl_grid_check_size(job, rows, what, extent);
    if (result != PZL_DONE)
        return result;
    if (!fitting_board_create(job, grid, extent))
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < pzl_count(rows); i++) {
        const pzl_node *row = pzl_item(rows, i);
        if (pzl_count(row) != width)
            return pzl_error(job, row, "malformed", "row %zu of %s has %zu cells, but the first row has %zu", i + 1,
                             what, pzl_count(row), width);
        for (size_t column = 0; column < width; column++)
            grid->cells[i * width + column] = pzl_int(pzl_item(row, column), 0) == wanted;
    }
    return PZL_DONE;
}

/* A matrix in which `wanted` marks the cells, or a picture. */
static pzl_result read_flat_grid(pzl_job *job, const pzl_node *node, const char *what,
                                 const struct fitting_legend *legend, int64_t wanted, struct fitting_board *grid)
{
    if (pzl_kind_of(node) == PZL_LIST)
        return read_matrix(job, node, what, wanted, grid);
    pzl_result result = fitting_picture_read(job, node, what, legend, false, grid);
    if (result == PZL_DONE && grid->extent[PZL_LAYER] > 1)
        return pzl_error(job, node, "malformed", "%s has a blank line, but the rule `holes` has no layers", what);
    return result;
}

static pzl_result read_holes(pzl_job *job, const pzl_node *puzzle, struct fitting *fitting)
{
    struct fitting_board table = {0};
    const pzl_node *board = pzl_get(puzzle, pzl_has(puzzle, "board") ? "board" : "game_board");
    pzl_result result = read_flat_grid(job, board, "the board", &FITTING_HOLES_LEGEND, 0, &fitting->board);
    if (result == PZL_DONE)
        result = read_flat_grid(job, pzl_get(puzzle, "table"), "the table", &FITTING_SHAPE_LEGEND, 1, &table);
    if (result != PZL_DONE)
        return result;
    memcpy(fitting->table_extent, table.extent, sizeof table.extent);

    struct fitting_regions regions;
    if (!fitting_regions_find(job, &table, &regions))
        return PZL_NO_MEMORY;
    fitting->pieces = pzl_alloc(job, regions.count + 1, sizeof *fitting->pieces);
    char *names = pzl_alloc(job, regions.count + 1, NUMBER_NAME_SIZE);
    if (!fitting->pieces || !names)
        return PZL_NO_MEMORY;
    for (uint32_t i = 0; i < regions.count; i++) {
        struct fitting_piece *piece = &fitting->pieces[fitting->piece_count++];
        *piece = (struct fitting_piece){.name = names, .max = 1};
        names += sprintf(names, "%u", i + 1) + 1;
        piece->shape.voxels = regions.voxels + regions.start[i];
        piece->shape.size = regions.start[i + 1] - regions.start[i];
        fitting_shape_settle(FITTING_CUBES, &piece->shape, piece->corner);
    }
    return PZL_DONE;
}

static pzl_result check_cells(pzl_job *job, const struct fitting_lattice *lattice, const pzl_node *node,
                              const char *what, const struct fitting_board *grid)
{
    for (size_t i = 0; lattice->has_cell && i < grid->volume; i++) {
        struct fitting_voxel voxel = fitting_board_voxel(grid, i);
        if (grid->cells[i] && !lattice->has_cell(voxel.at))
            return pzl_error(job, node, "malformed", "row %d, column %d, layer %d of %s is no cell of the lattice `%s`",
                             voxel.at[PZL_ROW] + 1, voxel.at[PZL_COLUMN] + 1, voxel.at[PZL_LAYER] + 1, what,
                             lattice->name);
    }
    return PZL_DONE;
}

/* Reads a picture, and the `colours` beside it if there are any. */
static pzl_result read_coloured(pzl_job *job, const struct fitting_lattice *lattice, const pzl_node *map,
                                const char *key, const char *what, const struct fitting_legend *legend,
                                struct fitting_board *grid)
{
    bool ragged = legend == &FITTING_SHAPE_LEGEND;
    pzl_result result = fitting_picture_read(job, pzl_get(map, key), what, legend, ragged, grid);
    if (result == PZL_DONE)
        result = check_cells(job, lattice, pzl_get(map, key), what, grid);
    if (result != PZL_DONE)
        return result;
    if (fitting_board_count(grid, FITTING_CELL_BLOCKED) == grid->volume)
        return pzl_error(job, pzl_get(map, key), "malformed", "%s has no cells; use %s", what, legend->help);
    if (!pzl_has(map, "colours"))
        return PZL_DONE;

    struct fitting_board colours;
    const pzl_node *node = pzl_get(map, "colours");
    result = fitting_picture_read(job, node, pzl_format(job, "the colours of %s", what), &FITTING_COLOUR_LEGEND, ragged,
                                  &colours);
    if (result != PZL_DONE)
        return result;
    if (memcmp(colours.extent, grid->extent, sizeof colours.extent) != 0)
        return pzl_error(job, node, "malformed", "the colours of %s must have the same size as its `%s`", what, key);
    for (size_t i = 0; i < grid->volume; i++)
        colours.cells[i] = grid->cells[i] ? colours.cells[i] : 0;
    grid->colours = colours.cells;
    return PZL_DONE;
}

static pzl_result read_piece(pzl_job *job, const struct fitting_lattice *lattice, const pzl_node *node,
                             struct fitting_piece *piece)
{
    bool counted = pzl_has(node, "count");
    piece->name = pzl_text(pzl_get(node, "name"));
    piece->min = (uint32_t)pzl_int(pzl_get(node, counted ? "count" : "min"), 0);
    piece->max = (uint32_t)pzl_int(pzl_get(node, counted ? "count" : "max"), FITTING_ANY_NUMBER);

    struct fitting_board grid;
    pzl_result result = read_coloured(job, lattice, node, "shape", pzl_format(job, "piece %s", piece->name),
                                      &FITTING_SHAPE_LEGEND, &grid);
    if (result != PZL_DONE)
        return result;
    return fitting_shape_from_grid(job, lattice, &grid, &piece->shape, NULL) ? PZL_DONE : PZL_NO_MEMORY;
}

/* 0 if the node is not one colour. */
static int colour_named(const pzl_node *node)
{
    const char *name = pzl_text(node);
    const char *mark = name && strlen(name) == 1 ? strchr(FITTING_COLOUR_LEGEND.marks, name[0]) : NULL;
    return mark ? (int)(mark - FITTING_COLOUR_LEGEND.marks) : 0;
}

static pzl_result read_colour_pairs(pzl_job *job, const pzl_node *pairs, struct fitting *fitting)
{
    for (int colour = 1; colour < FITTING_COLOURS; colour++)
        fitting->lies_on[colour] = 1;
    for (size_t i = 0; i < pzl_count(pairs); i++) {
        const pzl_node *pair = pzl_item(pairs, i);
        int on_piece = colour_named(pzl_item(pair, 0));
        int on_board = colour_named(pzl_item(pair, 1));
        if (pzl_kind_of(pair) != PZL_LIST || pzl_count(pair) != 2 || !on_piece || !on_board)
            return pzl_error(job, pair, "malformed", "a pair is a piece's colour and the board's, such as [R, B]");
        fitting->lies_on[on_piece] |= UINT64_C(1) << on_board;
    }
    return PZL_DONE;
}

/* A group that is named by a number keeps it. Other names get theirs in the map `groups`. */
static uint32_t number_group(pzl_node *groups, const pzl_node *piece)
{
    const char *name = pzl_text(pzl_get(piece, "group"));
    int64_t number = pzl_int(pzl_get(piece, "group"), -1);
    if (!name || (number >= 0 && number <= FITTING_MOST_PIECES))
        return name ? (uint32_t)number : 0;
    if (!pzl_get(groups, name))
        pzl_put_int(groups, name, FITTING_MOST_PIECES + 1 + (int64_t)pzl_count(groups));
    return (uint32_t)pzl_int(pzl_get(groups, name), 0);
}

static pzl_result read_pack(pzl_job *job, const pzl_node *puzzle, struct fitting *fitting)
{
    const pzl_node *pieces = pzl_get(puzzle, "pieces");
    fitting->lattice = fitting_lattice_named(pzl_text(pzl_get(puzzle, "lattice")));
    fitting->flip = pzl_bool(pzl_get(puzzle, "flip"), false);
    fitting->interchangeable = pzl_bool(pzl_get(puzzle, "interchangeable"), true);
    fitting->max_empty = (uint32_t)pzl_int(pzl_get(puzzle, "max_empty"), FITTING_ANY_NUMBER);
    pzl_result result =
        read_coloured(job, fitting->lattice, puzzle, "board", "the board", &FITTING_BOARD_LEGEND, &fitting->board);
    if (result == PZL_DONE && pzl_has(puzzle, "colour_pairs"))
        result = read_colour_pairs(job, pzl_get(puzzle, "colour_pairs"), fitting);
    if (result != PZL_DONE)
        return result;
    if (pzl_count(pieces) == 0)
        return pzl_error(job, pieces, "malformed", "there are no pieces");
    fitting->pieces = pzl_alloc(job, pzl_count(pieces), sizeof *fitting->pieces);
    if (!fitting->pieces)
        return PZL_NO_MEMORY;
    pzl_node *names = pzl_document(job);
    pzl_node *groups = pzl_document(job);
    for (size_t i = 0; i < pzl_count(pieces); i++) {
        result = read_piece(job, fitting->lattice, pzl_item(pieces, i), &fitting->pieces[i]);
        if (result != PZL_DONE)
            return result;
        if (pzl_get(names, fitting->pieces[i].name))
            return pzl_error(job, pzl_item(pieces, i), "malformed", "two pieces are named %s; for copies use `count`",
                             fitting->pieces[i].name);
        if (!pzl_put_null(names, fitting->pieces[i].name))
            return PZL_NO_MEMORY;
        fitting->pieces[fitting->piece_count++].group = number_group(groups, pzl_item(pieces, i));
    }
    return pzl_checked(job, PZL_DONE);
}

pzl_result fitting_read(pzl_job *job, const pzl_node *puzzle, struct fitting *fitting)
{
    const char *rule = pzl_text(pzl_get(puzzle, "rule"));
    fitting_begin(fitting, rule && strcmp(rule, "holes") == 0 ? FITTING_RULE_HOLES : FITTING_RULE_PACK);
    return fitting->rule == FITTING_RULE_HOLES ? read_holes(job, puzzle, fitting) : read_pack(job, puzzle, fitting);
}

pzl_result fitting_solution_read(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting,
                                 struct fitting_solution *solution)
{
    const pzl_node *placements = pzl_find(puzzle, "solution.placements");
    size_t total = 0;
    *solution = (struct fitting_solution){.count = pzl_count(placements)};
    for (size_t i = 0; i < solution->count; i++)
        total += pzl_count(pzl_get(pzl_item(placements, i), "cells"));
    solution->placements = pzl_alloc(job, solution->count + 1, sizeof *solution->placements);
    struct fitting_voxel *voxels = pzl_alloc(job, total + 1, sizeof *voxels);
    pzl_node *indexes = pzl_document(job);
    for (size_t i = 0; solution->count > 0 && i < fitting->piece_count; i++)
        pzl_put_int(indexes, fitting->pieces[i].name, (int64_t)i);
    if (!solution->placements || !voxels || pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < solution->count; i++) {
        const pzl_node *cells = pzl_get(pzl_item(placements, i), "cells");
        const pzl_node *index = pzl_get(indexes, pzl_text(pzl_get(pzl_item(placements, i), "piece")));
        size_t piece = index ? (size_t)pzl_int(index, 0) : FITTING_NO_PIECE;
        solution->placements[i] = (struct fitting_placement){piece, voxels, pzl_count(cells)};
        for (size_t k = 0; k < pzl_count(cells); k++, voxels++) {
            for (int axis = 0; axis < PZL_AXES; axis++)
                voxels->at[axis] = (int32_t)pzl_int(pzl_item(pzl_item(cells, k), axis), 0);
        }
    }
    bool read = fitting->rule == FITTING_RULE_HOLES || fitting_moves_read(job, pzl_get(puzzle, "solution"), solution);
    return read ? PZL_DONE : PZL_NO_MEMORY;
}

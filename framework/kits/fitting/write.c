/* From puzzles and solutions to documents. */
#include <pzl/kits/fitting.h>

#include <string.h>

static void write_coloured(pzl_job *job, pzl_node *map, const char *key, const struct fitting_legend *legend,
                           const struct fitting_board *grid)
{
    pzl_picture_put(job, map, key, grid->extent, grid->cells, legend->marks);
    bool coloured = false;
    for (size_t i = 0; i < grid->volume; i++)
        coloured = coloured || fitting_board_colour(grid, i) != 0;
    if (coloured)
        pzl_picture_put(job, map, "colours", grid->extent, grid->colours, FITTING_COLOUR_LEGEND.marks);
}

static void write_number_or_any(pzl_node *map, const char *key, uint32_t number)
{
    if (number == FITTING_ANY_NUMBER)
        pzl_put_text(map, key, "any");
    else
        pzl_put_int(map, key, number);
}

static bool write_piece(pzl_job *job, const struct fitting_piece *piece, pzl_node *node)
{
    pzl_put_text(node, "name", piece->name);
    if (piece->min == piece->max || (piece->min == 0 && piece->max == FITTING_ANY_NUMBER)) {
        write_number_or_any(node, "count", piece->max);
    } else {
        pzl_put_int(node, "min", piece->min);
        write_number_or_any(node, "max", piece->max);
    }
    if (piece->group)
        pzl_put_int(node, "group", piece->group);
    struct fitting_board grid;
    if (!fitting_grid_from_shape(job, &piece->shape, &grid))
        return false;
    write_coloured(job, node, "shape", &FITTING_SHAPE_LEGEND, &grid);
    return true;
}

static void write_colour_pairs(const struct fitting *fitting, pzl_node *puzzle)
{
    struct fitting plain;
    fitting_begin(&plain, FITTING_RULE_PACK);
    if (memcmp(plain.lies_on, fitting->lies_on, sizeof plain.lies_on) == 0)
        return;
    pzl_node *pairs = pzl_put_list(puzzle, "colour_pairs");
    for (int on_piece = 1; on_piece < FITTING_COLOURS; on_piece++) {
        for (int on_board = 1; on_board < FITTING_COLOURS; on_board++) {
            pzl_node *pair = fitting->lies_on[on_piece] >> on_board & 1 ? pzl_put_list(pairs, NULL) : NULL;
            pzl_put_span(pair, NULL, &FITTING_COLOUR_LEGEND.marks[on_piece], 1);
            pzl_put_span(pair, NULL, &FITTING_COLOUR_LEGEND.marks[on_board], 1);
        }
    }
}

pzl_result fitting_write(pzl_job *job, const struct fitting *fitting, pzl_node *puzzle)
{
    pzl_put_text(puzzle, "rule", "pack");
    if (fitting->lattice != FITTING_CUBES)
        pzl_put_text(puzzle, "lattice", fitting->lattice->name);
    pzl_put_bool(puzzle, "flip", fitting->flip);
    if (!fitting->interchangeable)
        pzl_put_bool(puzzle, "interchangeable", false);
    write_coloured(job, puzzle, "board", &FITTING_BOARD_LEGEND, &fitting->board);
    write_colour_pairs(fitting, puzzle);
    if (fitting->max_empty != FITTING_ANY_NUMBER)
        pzl_put_int(puzzle, "max_empty", fitting->max_empty);
    pzl_node *pieces = pzl_put_list(puzzle, "pieces");
    for (size_t i = 0; i < fitting->piece_count; i++) {
        if (!write_piece(job, &fitting->pieces[i], pzl_put_map(pieces, NULL)))
            return PZL_NO_MEMORY;
    }
    return PZL_DONE;
}

pzl_node *fitting_placement_write(const struct fitting *fitting, const char *name, const struct fitting_voxel *cells,
                                  size_t size, pzl_node *placements)
{
    int axes = fitting->board.extent[PZL_LAYER] > 1 ? PZL_AXES : PZL_AXES - 1;
    pzl_node *entry = pzl_put_map(placements, NULL);
    pzl_put_text(entry, "piece", name);
    pzl_node *list = pzl_put_list(entry, "cells");
    for (size_t i = 0; i < size; i++) {
        pzl_node *cell = pzl_put_list(list, NULL);
        for (int axis = 0; axis < axes; axis++)
            pzl_put_int(cell, NULL, cells[i].at[axis]);
    }
    return entry;
}

void fitting_solution_write(const struct fitting *fitting, const struct fitting_solution *solution, pzl_node *puzzle)
{
    pzl_node *node = pzl_put_map(puzzle, "solution");
    if (fitting->rule == FITTING_RULE_HOLES)
        pzl_put_int(node, "filled", (int64_t)fitting_solution_volume(solution));
    pzl_node *placements = pzl_put_list(node, "placements");
    for (size_t i = 0; i < solution->count; i++) {
        const struct fitting_placement *placement = &solution->placements[i];
        fitting_placement_write(fitting, fitting->pieces[placement->piece].name, placement->cells, placement->size,
                                placements);
    }
    if (solution->moves)
        fitting_moves_write(solution, node);
}

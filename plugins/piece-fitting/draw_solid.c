#include "draw_solid.h"

#include "disassembly/disassembler.h"
#include "perspective.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DRAWN_CELLS = 1 << 12, MOST_CELLS_IN_STEPS = 1 << 17, UNPAINTED = 0xdddddd };

struct easel {
    pzl_job *job;
    const struct fitting *fitting;
    const struct fitting_solution *placed;
    struct painted_cell *cells;
    size_t count;
    int32_t offsets[FITTING_MOST_MOVING_PIECES][PZL_AXES]; /* how far the moves so far have taken each placement */
};

static pzl_node *add_block(pzl_node *blocks, const char *heading)
{
    pzl_node *block = pzl_put_map(blocks, NULL);
    pzl_put_text(block, "heading", heading);
    pzl_put_list(block, "grids");
    return block;
}

static void paint(struct easel *easel, const struct fitting_voxel *voxels, size_t size, const int32_t offset[PZL_AXES],
                  uint32_t rgb, const char *symbol)
{
    for (size_t i = 0; i < size; i++) {
        struct painted_cell *cell = &easel->cells[easel->count++];
        *cell = (struct painted_cell){.rgb = rgb, .symbol = symbol};
        for (int axis = 0; axis < PZL_AXES; axis++)
            cell->at[axis] = voxels[i].at[axis] + (offset ? offset[axis] : 0);
    }
}

static void finish_picture(struct easel *easel, const char *caption, pzl_node *block)
{
    pzl_node *grid = pzl_put_map(pzl_get(block, "grids"), NULL);
    pzl_put_text(grid, "caption", caption);
    perspective_draw(easel->job, easel->fitting->lattice, FROM_A_CORNER, easel->cells, easel->count, grid);
    easel->count = 0;
}

static void paint_placement(struct easel *easel, size_t index, const int32_t offset[PZL_AXES])
{
    const struct fitting_placement *placement = &easel->placed->placements[index];
    size_t copy = 0;
    for (size_t i = 0; i < index; i++)
        copy += easel->placed->placements[i].piece == placement->piece;
    paint(easel, placement->cells, placement->size, offset, piece_rgb(placement->piece, copy),
          easel->fitting->pieces[placement->piece].name);
}

static void draw_whole(struct easel *easel, const char *caption, pzl_node *block)
{
    const struct fitting_board *board = &easel->fitting->board;
    bool has_required = fitting_board_count(board, FITTING_CELL_REQUIRED) > 0;
    for (size_t i = 0; i < easel->placed->count; i++)
        paint_placement(easel, i, NULL);
    for (size_t i = 0; easel->placed->count == 0 && i < board->volume; i++) {
        struct fitting_voxel voxel = fitting_board_voxel(board, i);
        if (board->cells[i] == (has_required ? FITTING_CELL_REQUIRED : FITTING_CELL_OPTIONAL))
            paint(easel, &voxel, 1, NULL, UNPAINTED, ".");
    }
    finish_picture(easel, caption, block);
}

/* What undoes a move, in words. */
static const char *describe_step(const struct easel *easel, const struct fitting_move *move, size_t number)
{
    static const char *const ways[PZL_AXES][2] = {{"back", "forward"}, {"left", "right"}, {"up", "down"}};
    pzl_buffer *way = pzl_buffer_new(easel->job);
    for (int axis = 0; axis < PZL_AXES; axis++) {
        if (move->by[axis])
            pzl_print(way, "%s%s", pzl_buffer_length(way) ? "-" : "", ways[axis][move->by[axis] < 0]);
    }
    int32_t across = abs(move->by[PZL_COLUMN]) / (easel->fitting->lattice->alternates[PZL_COLUMN] ? 2 : 1);
    int32_t steps = move->by[PZL_ROW] || move->by[PZL_LAYER] ? abs(move->by[PZL_ROW] + move->by[PZL_LAYER]) : across;
    const char *pieces = pieces_named(easel->job, easel->fitting, easel->placed, move->pieces);
    if (move->out)
        return pzl_format(easel->job, "%zu. %s in, %s", number, pieces, pzl_buffer_text(way));
    return pzl_format(easel->job, "%zu. %s %s by %d", number, pieces, pzl_buffer_text(way), steps);
}

static void shift(struct easel *easel, const struct fitting_move *move, int32_t times)
{
    for (uint64_t set = move->pieces; set; set &= set - 1) {
        for (int axis = 0; axis < PZL_AXES; axis++)
            easel->offsets[__builtin_ctzll(set)][axis] += times * move->by[axis];
    }
}

/* How often a separation is repeated to show its heaps apart. */
static int32_t times_to_clear(const struct easel *easel, const struct fitting_move *move)
{
    int axis = move->by[PZL_ROW] ? PZL_ROW : move->by[PZL_COLUMN] ? PZL_COLUMN : PZL_LAYER;
    return (easel->fitting->board.extent[axis] + 1) / abs(move->by[axis]);
}

/* Putting together is taking apart backwards. Each picture shows the pieces just before its step. */
static void draw_steps(struct easel *easel, pzl_node *blocks)
{
    const struct fitting_solution *placed = easel->placed;
    pzl_node *block = add_block(blocks, "Assembly, step by step");
    pzl_put_int(block, "stepped", 1);
    for (size_t i = 0; i < placed->move_count; i++)
        shift(easel, &placed->moves[i], !placed->moves[i].out);
    for (size_t i = placed->move_count; i-- > 0;) {
        const struct fitting_move *move = &placed->moves[i];
        int32_t apart = move->out ? times_to_clear(easel, move) : 0;
        shift(easel, move, apart);
        for (uint64_t heap = fitting_moves_heap(placed, i); heap; heap &= heap - 1)
            paint_placement(easel, __builtin_ctzll(heap), easel->offsets[__builtin_ctzll(heap)]);
        finish_picture(easel, describe_step(easel, move, placed->move_count - i), block);
        shift(easel, move, move->out ? -apart : -1);
    }
    draw_whole(easel, "Done", block);
    /* Letters cannot show a slide of one cell, so a terminal gets an empty cell, and lists the captions. */
    const pzl_node *grids = pzl_get(block, "grids");
    for (size_t i = 0; i < pzl_count(grids); i++) {
        pzl_put_int(pzl_item(grids, i), "columns", 1);
        pzl_put_bool(pzl_put_map(pzl_put_list(pzl_item(grids, i), "cells"), NULL), "void", true);
    }
}

static bool has_drawable_steps(const struct fitting *fitting, const struct fitting_solution *placed)
{
    bool drawable = placed->move_count > 0 && fitting->lattice->slide_count > 0 &&
                    placed->move_count * fitting_solution_volume(placed) <= MOST_CELLS_IN_STEPS;
    for (size_t i = 0; drawable && i < placed->move_count; i++) {
        const int32_t *by = placed->moves[i].by;
        int32_t length = abs(by[PZL_ROW]) + abs(by[PZL_COLUMN]) + abs(by[PZL_LAYER]);
        drawable = length > 0 && length <= FARTHEST_APART && fitting_moves_heap(placed, i);
    }
    return drawable;
}

pzl_result draw_solid(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *placed,
                      pzl_node *blocks)
{
    static const struct fitting_solution unsolved = {0};
    size_t room = fitting->board.volume - fitting_board_count(&fitting->board, FITTING_CELL_BLOCKED);
    size_t piece_cells = 0;
    for (size_t i = 0; i < fitting->piece_count; i++)
        piece_cells += fitting->pieces[i].shape.size;
    if (room > MOST_DRAWN_CELLS || piece_cells > MOST_DRAWN_CELLS)
        return PZL_DONE;
    struct easel easel = {job, fitting, placed, pzl_alloc(job, room + piece_cells, sizeof *easel.cells), 0, {{0}}};
    if (!easel.cells)
        return PZL_NO_MEMORY;
    if (!fitting_solution_holds(job, fitting, placed)) /* the layers show what is wrong with it */
        easel.placed = &unsolved;
    draw_whole(&easel, NULL, add_block(blocks, "The solid"));
    pzl_node *block = add_block(blocks, "The pieces in perspective");
    for (size_t i = 0; i < fitting->piece_count; i++) {
        const struct fitting_piece *piece = &fitting->pieces[i];
        paint(&easel, piece->shape.voxels, piece->shape.size, NULL, piece_rgb(i, 0), piece->name);
        bool several = piece->min == piece->max && piece->min > 1;
        finish_picture(&easel, several ? pzl_format(job, "%s ×%u", piece->name, piece->min) : piece->name, block);
    }
    if (has_drawable_steps(fitting, easel.placed))
        draw_steps(&easel, blocks);
    return pzl_checked(job, PZL_DONE);
}

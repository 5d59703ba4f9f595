/*
 * Cuts a path that snakes through the box into equal lengths, and then lets pieces take cells from their neighbours at
 * random. Every move keeps all pieces connected and within a band of sizes, so the result is always a dissection.
 */
#include "dissection.h"

#include "generate.h"

#include <string.h>

enum { MOVES_PER_CELL = 60, SIDES = 2 * PZL_AXES, EMPTYING_ODDS = 6, LETTERS = 26 };

static void cut_snake(struct dissection *dissection)
{
    const struct fitting_board *box = dissection->box;
    for (size_t step = 0; step < box->volume; step++) {
        struct fitting_voxel voxel = fitting_board_voxel(box, step);
        if (step / box->extent[PZL_COLUMN] % 2)
            voxel.at[PZL_COLUMN] = box->extent[PZL_COLUMN] - 1 - voxel.at[PZL_COLUMN];
        if (voxel.at[PZL_LAYER] % 2)
            voxel.at[PZL_ROW] = box->extent[PZL_ROW] - 1 - voxel.at[PZL_ROW];
        uint32_t piece = (uint32_t)(step * dissection->piece_count / box->volume);
        dissection->owner[fitting_board_index(box, voxel.at)] = piece;
        dissection->size[piece]++;
    }
}

static bool stays_connected_without(struct dissection *dissection, uint32_t lost)
{
    uint32_t piece = dissection->owner[lost];
    uint32_t reached = 0;
    dissection->visited[lost] = ++dissection->visit;
    dissection->queue[reached++] = lost;
    for (uint32_t head = 0; head < reached; head++) {
        /* The flood leaves the lost cell by one side only. */
        for (unsigned side = 0; side < SIDES && (head > 0 || reached == 1); side++) {
            size_t next = pzl_grid_neighbour(dissection->box->extent, dissection->queue[head], side);
            if (next != PZL_NO_CELL && dissection->owner[next] == piece &&
                dissection->visited[next] != dissection->visit) {
                dissection->visited[next] = dissection->visit;
                dissection->queue[reached++] = (uint32_t)next;
            }
        }
    }
    return reached == dissection->size[piece];
}

static void give(struct dissection *dissection, uint32_t cell, uint32_t taker)
{
    dissection->size[dissection->owner[cell]]--;
    dissection->owner[cell] = taker;
    dissection->size[taker]++;
}

bool dissection_trade(pzl_job *job, struct dissection *dissection, struct trade *trade)
{
    const struct fitting_board *box = dissection->box;
    uint32_t empty = dissection->piece_count;
    uint32_t cell = (uint32_t)pzl_random(job, box->volume);
    size_t next = pzl_grid_neighbour(box->extent, cell,
                                     (unsigned)pzl_random(job, box->extent[PZL_LAYER] > 1 ? SIDES : SIDES - 2));
    uint32_t giver = dissection->owner[cell];
    uint32_t taker = next == PZL_NO_CELL ? giver : dissection->owner[next];
    if (dissection->most_empty > 0 && pzl_random(job, EMPTYING_ODDS) == 0)
        taker = empty;
    if (taker == giver || dissection->size[taker] >= (taker == empty ? dissection->most_empty : dissection->most))
        return false;
    if (giver != empty && (dissection->size[giver] <= dissection->least || !stays_connected_without(dissection, cell)))
        return false;
    *trade = (struct trade){cell, giver};
    give(dissection, cell, taker);
    return true;
}

void dissection_undo(struct dissection *dissection, struct trade trade)
{
    give(dissection, trade.cell, trade.giver);
}

bool dissection_cut(pzl_job *job, const struct fitting_board *box, uint32_t piece_count, struct dissection *dissection)
{
    uint32_t mean = (uint32_t)(box->volume / piece_count);
    uint32_t slack = 1 + mean / 8;
    *dissection = (struct dissection){.box = box, .piece_count = piece_count, .most = mean + slack + 1};
    dissection->least = mean > slack ? mean - slack : 1;
    dissection->owner = pzl_alloc(job, box->volume, sizeof *dissection->owner);
    dissection->size = pzl_alloc(job, piece_count + 1, sizeof *dissection->size);
    dissection->queue = pzl_alloc(job, box->volume, sizeof *dissection->queue);
    dissection->visited = pzl_alloc(job, box->volume, sizeof *dissection->visited);
    dissection->voxels = pzl_alloc(job, box->volume, sizeof *dissection->voxels);
    dissection->solution.placements = pzl_alloc(job, piece_count + 1, sizeof *dissection->solution.placements);
    if (!dissection->owner || !dissection->size || !dissection->queue || !dissection->visited || pzl_out_of_memory(job))
        return false;
    dissection->solution.count = piece_count;
    cut_snake(dissection);
    return true;
}

void dissection_shuffle(pzl_job *job, struct dissection *dissection)
{
    /* A move costs as much as a piece is large, so large pieces get fewer. */
    enum { LARGE_PIECE = 32 };
    size_t most = (size_t)LARGE_PIECE * dissection->piece_count;
    size_t moves = MOVES_PER_CELL * (dissection->box->volume < most ? dissection->box->volume : most);
    for (size_t move = 0; move < moves; move++)
        dissection_trade(job, dissection, &(struct trade){0});
}

const struct fitting_solution *dissection_placements(struct dissection *dissection)
{
    const struct fitting_board *box = dissection->box;
    struct fitting_placement *placements = dissection->solution.placements;
    struct fitting_voxel *voxels = dissection->voxels;
    memset(placements, 0, (dissection->piece_count + 1) * sizeof *placements);
    for (size_t cell = 0; cell < box->volume; cell++)
        placements[dissection->owner[cell]].size++;
    for (size_t piece = 0; piece <= dissection->piece_count; piece++) {
        size_t size = placements[piece].size;
        placements[piece] = (struct fitting_placement){piece, voxels, 0};
        voxels += size;
    }
    for (size_t cell = 0; cell < box->volume; cell++) {
        struct fitting_placement *placement = &placements[dissection->owner[cell]];
        placement->cells[placement->size++] = fitting_board_voxel(box, cell);
    }
    return &dissection->solution;
}

static bool make_board(pzl_job *job, const struct dissection *dissection, struct fitting_board *board)
{
    if (!fitting_board_create(job, board, dissection->box->extent))
        return false;
    for (size_t cell = 0; cell < board->volume; cell++) {
        bool shows = dissection->most_empty == 0;
        for (pzl_side side = 0; side <= PZL_LAYER_AFTER && !shows; side++)
            shows = pzl_grid_neighbour(board->extent, cell, side) == PZL_NO_CELL;
        board->cells[cell] =
            shows && dissection->owner[cell] < dissection->piece_count ? FITTING_CELL_REQUIRED : FITTING_CELL_OPTIONAL;
    }
    return true;
}

bool dissection_puzzle(pzl_job *job, struct dissection *dissection, struct fitting *fitting,
                       struct fitting_solution *solution)
{
    const struct fitting_solution *cut = dissection_placements(dissection);
    uint32_t *order = random_order(job, dissection->piece_count);
    struct fitting_voxel *voxels = pzl_alloc(job, dissection->box->volume, sizeof *voxels);
    *solution = (struct fitting_solution){.placements = pzl_alloc(job, cut->count, sizeof *cut->placements),
                                          .count = cut->count};
    fitting_begin(fitting, FITTING_RULE_PACK);
    fitting->piece_count = cut->count;
    fitting->pieces = pzl_alloc(job, cut->count, sizeof *fitting->pieces);
    if (!order || !voxels || !solution->placements || !fitting->pieces || !make_board(job, dissection, &fitting->board))
        return false;
    fitting->flip = fitting_is_flat(fitting);
    struct fitting_turns turns;
    fitting_lattice_turns(FITTING_CUBES, !fitting->flip, fitting->flip, &turns);
    for (size_t i = 0; i < cut->count; i++) {
        struct fitting_placement *placement = &solution->placements[i];
        struct fitting_piece *piece = &fitting->pieces[i];
        *placement = cut->placements[order[i]];
        placement->piece = i;
        *piece = (struct fitting_piece){.shape.voxels = voxels, .min = 1, .max = 1};
        piece->name = cut->count <= LETTERS ? pzl_format(job, "%c", (int)('A' + i)) : pzl_format(job, "%zu", i + 1);
        struct fitting_shape lying = {.voxels = placement->cells, .size = placement->size};
        fitting_shape_turn(FITTING_CUBES, &lying, &turns.items[pzl_random(job, turns.count)], &piece->shape);
        voxels += placement->size;
    }
    return true;
}

/*
 * Fixed order on a bitboard, for flat boards of one word: always cover the first empty cell.
 *
 * All earlier cells are then full, so only placements that begin at that cell matter, and seen from their first cell
 * they are at most 64 patterns, the same all over the board. Sets of patterns are words. Tables say, for each byte of
 * the cells that follow, which patterns the empty ones leave room for; so the patterns that fit are an AND of a few
 * look-ups, and none is tested in vain.
 *
 * Positions are expanded in batches, a batch for each depth, with no branch that depends on the board. That avoids the
 * mispredictions that are most of the time in a recursive search. Invariant: a position in a batch has a pattern that
 * fits and is still to be tried.
 */
#ifndef COVER_SWEEP_H
#define COVER_SWEEP_H

#include "control.h"
#include "walker.h"

/* Read-only, and shared between threads. */
struct sweep_tables;

struct sweep_position;

struct sweep {
    const struct sweep_tables *tables;
    struct walker *walker;
    struct control *control;
    struct sweep_position *batches;
    uint64_t allowed[WORD_BITS]; /* for each position on the grid, the patterns that are live there */
    uint64_t needed;             /* the patterns of the kinds that must be used */
};

/* Sets `tables` to NULL if the puzzle does not suit this engine. False if memory runs out. */
bool cover_sweep_prepare(pzl_job *job, const pzl_cover *cover, const struct sweep_tables **tables);

bool cover_sweep_create(pzl_job *job, const struct sweep_tables *tables, struct walker *walker, struct sweep *sweep);

/* Searches everything below the walker's position, which must have an open cell. */
void cover_sweep_search(struct sweep *sweep, struct control *control);

#endif

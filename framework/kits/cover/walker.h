/*
 * A partial packing of any size, with the placements that still fit as a bitset.
 *
 * Laying a piece clears the columns of its cells from the bitset, and that of its kind if it was the last copy. Each
 * changed word goes on a trail, so that lifting the piece restores it. Invariant: a live placement overlaps nothing on
 * the board and its kind has a copy left, so the fits of an item are the population count of its column and `live`.
 */
#ifndef COVER_WALKER_H
#define COVER_WALKER_H

#include "cover.h"

/* On a board of more than WHOLE_BOARD_CELLS, a choice looks only at a window from the first open cell on. */
enum { WHOLE_BOARD_CELLS = 2048, WINDOW_CELLS = 128 };

struct walker {
    const pzl_cover *cover;
    uint64_t *live;
    uint64_t *open; /* a bit for each cell that is not covered */
    uint32_t open_count, first_open;
    uint32_t *used;      /* for each kind */
    uint32_t kinds_left; /* how many have a copy left */

    uint32_t depth;
    uint32_t *path;       /* the placements laid, in order */
    uint32_t *trail_mark; /* for each of them, how long the trail was before */
    struct chunk *trail;
    uint32_t trail_length;
};

enum verdict { DEAD_END, SOLVED, BRANCH };

struct choice {
    enum verdict verdict;
    uint32_t item; /* every solution has exactly one of its live placements */
    uint32_t cost; /* in steps */
};

/* Starts with an empty board. False if memory runs out. */
bool cover_walker_create(pzl_job *job, const pzl_cover *cover, struct walker *walker);

/* Lays a live placement, and lifts the last one. */
void cover_walker_lay(struct walker *walker, uint32_t placement);
void cover_walker_lift(struct walker *walker);

/* Rules out a placement until the last piece is lifted, or for good if there is none. */
void cover_walker_ban(struct walker *walker, uint32_t placement);

/* Picks the item with the fewest fits. SOLVED leaves open only optional cells that nothing fits. */
struct choice cover_walker_choose(const struct walker *walker);

/* Whether some cell that must be covered, or some kind that must be used, has no fit. */
bool cover_walker_is_stuck(const struct walker *walker);

/* Whether every solution from here has exactly one live placement of an item, and not the gap. */
bool cover_walker_must_cover(const struct walker *walker, uint32_t item);

/* Counts the live placements of an item, and stores them unless `options` is NULL. */
uint32_t cover_walker_options(const struct walker *walker, uint32_t item, uint32_t *options);

/* The first open cell from `cell` on, or PZL_COVER_NONE. */
uint32_t cover_walker_next_open(const struct walker *walker, uint32_t cell);

static inline bool walker_is_live(const struct walker *walker, uint32_t placement)
{
    return walker->live[placement / WORD_BITS] & bit_of(placement);
}

#endif

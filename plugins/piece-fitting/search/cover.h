/*
 * A packing puzzle as an exact cover problem with counts: choose placements so that every cell is covered once and
 * every kind of piece is used between its `min` and `max` times.
 *
 * Cells are numbered along the board's shortest axis first, and placements by their lowest cell. An optional cell has
 * one more placement, of a one-cell kind called the gap, whose `max` is the number of cells that can stay empty.
 * Cells and kinds together are the items: cell c is item c, and kind k is item cell_count + k.
 *
 * A cover is read-only once built, and is shared between threads.
 */
#ifndef PIECES_COVER_H
#define PIECES_COVER_H

#include <pzl/kits/fitting.h>

enum { WORD_BITS = 64 };

/* Limits: the cells of all placements together, and the orientations times the cells of the board. */
enum { MOST_PLACEMENT_CELLS = 1 << 27, MOST_TRIALS = 1 << 30 };

/* The tight box around the cells, scanned along its shortest axis first. */
struct scan {
    int32_t corner[PZL_AXES], extent[PZL_AXES];
    uint32_t stride[PZL_AXES];
    uint32_t width; /* the length of the first line of the scan that is longer than one */
    uint32_t volume;
    uint32_t *cell_at; /* for each position in the scan, or FITTING_NONE */
};

/* One word of a sparse bitset over the placements. */
struct chunk {
    uint64_t bits;
    uint32_t word;
};

struct cover {
    const struct fitting *fitting;
    struct scan scan;

    uint32_t cell_count, required_count;
    uint32_t *position; /* for each cell, in the scan */
    uint32_t *site;     /* for each cell, its board_index */

    struct fitting_kinds kinds;
    uint32_t gap; /* a kind, or FITTING_NONE */

    uint32_t placement_count;
    uint32_t *kind_of;
    uint32_t *cells_start; /* for each placement, where its cells begin in `cells` */
    uint32_t *cells;       /* ascending within each placement */
    uint32_t *first_at;    /* for each cell and one past them, the first placement whose lowest cell is not below it */

    uint32_t *column_start; /* for each item and one past them, where the placements that cover it begin */
    struct chunk *columns;

    /* A bit for each cell without a gap, but for those whose column is that of an earlier cell. */
    uint64_t *representative;
};

pzl_result cover_build(pzl_job *job, const struct fitting *fitting, struct cover *cover);

/* The same in two steps: the cells and the kinds, which are cheap, and then the placements. */
pzl_result cover_begin(pzl_job *job, const struct fitting *fitting, struct cover *cover);
pzl_result cover_finish(pzl_job *job, struct cover *cover);

/* Builds the columns anew from the placements. False if memory runs out. */
bool cover_index(pzl_job *job, struct cover *cover);

/* A number that differs between puzzles whose searches differ. */
uint64_t cover_hash(const struct cover *cover);

static inline const uint32_t *cover_cells(const struct cover *cover, uint32_t placement)
{
    return cover->cells + cover->cells_start[placement];
}

static inline uint32_t cover_size(const struct cover *cover, uint32_t placement)
{
    return cover->cells_start[placement + 1] - cover->cells_start[placement];
}

static inline bool cover_is_optional(const struct cover *cover, uint32_t cell)
{
    return cover->fitting->board.cells[cover->site[cell]] == FITTING_CELL_OPTIONAL;
}

static inline bool cover_has_gap(const struct cover *cover, uint32_t cell)
{
    return cover->gap != FITTING_NONE && cover_is_optional(cover, cell);
}

/* The gap on a cell that has one: the last placement there. */
static inline uint32_t cover_gap_at(const struct cover *cover, uint32_t cell)
{
    return cover->first_at[cell + 1] - 1;
}

static inline size_t words_for(size_t bits)
{
    return (bits + WORD_BITS - 1) / WORD_BITS;
}

static inline uint64_t bit_of(size_t index)
{
    return UINT64_C(1) << index % WORD_BITS;
}

static inline uint32_t lowest_bit(uint64_t bits)
{
    return (uint32_t)__builtin_ctzll(bits);
}

#endif

/*
 * The inside of a cover.
 *
 * Placements are numbered by their lowest cell. An optional cell has one more placement, of a one-cell kind called the
 * gap, whose `max` is the number of cells that can stay empty. Cells and kinds together are the items: cell c is item
 * c, and kind k is item cell_count + k.
 */
#ifndef COVER_COVER_H
#define COVER_COVER_H

#include <pzl/kits/cover.h>

enum { WORD_BITS = 64 };

struct kind {
    uint32_t min, max, bulk;
    uint32_t size; /* of its smallest placement; 1 if it has none */
};

struct symmetry {
    uint32_t *image;      /* for each cell */
    uint32_t *kind_image; /* for each kind; one without placements stays as it is */
    uint32_t inverse;
    uint32_t order; /* how often it must be made to change nothing */
};

/* The identity comes first, and has no images until a symmetry is added. */
struct symmetries {
    const pzl_cover *cover;
    struct symmetry items[PZL_COVER_MOST_SYMMETRIES];
    uint32_t count;
    uint64_t generators; /* a bit for each of those that were added */

    /* Each item has a random word, and a placement is known by the sum of those of its items. */
    uint64_t *weights;
    uint64_t *signatures;
};

/* One word of a sparse bitset over the placements. */
struct chunk {
    uint64_t bits;
    uint32_t word;
};

struct pzl_cover {
    pzl_job *job;
    struct draft *draft; /* the placements that were added, until it is finished */

    uint32_t cell_count, required_count;
    bool *optional;
    uint32_t *position; /* NULL, or for each cell its place on a flat grid that fits a word */
    uint32_t width;

    struct kind *kinds;
    uint32_t kind_count;
    uint32_t gap;      /* the last kind, or PZL_COVER_NONE */
    bool sizes_differ; /* within some kind */
    struct symmetries symmetries;

    uint32_t placement_count;
    uint32_t *kind_of;
    uint32_t *added;
    uint32_t *cells_start; /* for each placement, where its cells begin in `cells` */
    uint32_t *cells;       /* ascending within each placement */
    uint32_t *first_at;    /* for each cell and one past them, the first placement whose lowest cell is not below it */

    uint32_t *column_start; /* for each item and one past them, where the placements that cover it begin */
    struct chunk *columns;

    /* NULL, or for each placement a bitset of those that it overlaps. For a large one that is one pass, where the
     * columns of its cells are many. */
    uint64_t *overlaps;

    /* A bit for each cell without a gap, but for those whose column is that of an earlier cell. */
    uint64_t *representative;
};

/* Builds the columns anew from the placements. False if memory runs out. */
bool cover_index(pzl_job *job, pzl_cover *cover);

/* The signature of what a symmetry turns a placement into, and its lowest cell. */
uint64_t cover_image_signature(const pzl_cover *cover, const struct symmetry *symmetry, uint32_t placement,
                               uint32_t *lowest);

/* pzl_cover_reduce, whether or not it pays. */
pzl_result cover_reduce(pzl_cover *cover);

/* Copies a solution without its gaps, and returns how many placements that leaves. */
size_t cover_drop_gaps(const pzl_cover *cover, const uint32_t *path, size_t length, uint32_t *placements);

static inline bool cover_has_placements(const pzl_cover *cover, uint32_t item)
{
    return cover->column_start[item + 1] > cover->column_start[item];
}

static inline const uint32_t *cover_cells(const pzl_cover *cover, uint32_t placement)
{
    return cover->cells + cover->cells_start[placement];
}

static inline uint32_t cover_size(const pzl_cover *cover, uint32_t placement)
{
    return cover->cells_start[placement + 1] - cover->cells_start[placement];
}

static inline bool cover_has_gap(const pzl_cover *cover, uint32_t cell)
{
    return cover->gap != PZL_COVER_NONE && cover->optional[cell];
}

/* The gap on a cell that has one: the last placement there. */
static inline uint32_t cover_gap_at(const pzl_cover *cover, uint32_t cell)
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

/* For the words of one length: which of them have each symbol at each position, as bitsets. */
#ifndef CROSSWORD_FILL_INDEX_H
#define CROSSWORD_FILL_INDEX_H

#include "../words/layout.h"
#include "filler.h"

enum { BLOCK_BITS = 64 };

/* Bit s stands for symbol s. */
typedef uint64_t symbol_set;

struct length_index {
    const struct word_list *words;
    const uint8_t *rows;
    const struct word_details *details; /* NULL if no word has a score or a clue */
    uint32_t count;
    uint32_t width;   /* symbols in a row */
    uint32_t symbols; /* every symbol is below this */
    uint32_t blocks;  /* machine words in a bitset */
    const struct sieve_kernel *kernel;
    double score_sum, score_square_sum; /* of the differences from the default score */
    uint64_t *bitsets;                  /* [position][symbol][block] */
    uint32_t *first_blocks;             /* [position][symbol]: the first block that is not empty */
    symbol_set present[MAX_ROW_WIDTH];
};

const struct word_list *filler_words(const struct filler *filler);

/* Makes a new filler keep to the code that every processor runs, so that tests can compare the two. */
void filler_use_portable_code(struct filler *filler);

/* The list must have words of this length. NULL if there is no memory. */
const struct length_index *filler_index(struct filler *filler, size_t length);

static inline const uint64_t *words_with(const struct length_index *index, size_t position, size_t symbol)
{
    return index->bitsets + (position * index->symbols + symbol) * index->blocks;
}

static inline int index_score(const struct length_index *index, uint32_t word)
{
    return index->details ? details_score(&index->details[word]) : WORD_DEFAULT_SCORE;
}

static inline symbol_set only_symbol(unsigned symbol)
{
    return (symbol_set)1 << symbol;
}

static inline bool has_several(symbol_set symbols)
{
    return (symbols & (symbols - 1)) != 0;
}

/* Removes the lowest set bit and returns its number. */
static inline unsigned take_lowest(uint64_t *bits)
{
    unsigned lowest = (unsigned)__builtin_ctzll(*bits);
    *bits &= *bits - 1;
    return lowest;
}

#endif

/* The innermost loops of the filler, each in a portable and an AVX2 version that give the same results. */
#ifndef CROSSWORD_FILL_SIEVE_H
#define CROSSWORD_FILL_SIEVE_H

#include "index.h"

enum { SIEVE_LANES = 8 };

struct sieve_kernel {
    uint32_t (*rows)(const struct length_index *index, const uint32_t *offsets, uint32_t count,
                     const symbol_set *allowed, uint32_t *kept, symbol_set *supports);
    void (*blocks)(const uint64_t *sets, size_t stride, symbol_set symbols, uint64_t flip, uint64_t *bits,
                   size_t blocks);
    uint32_t (*count_common)(const uint64_t *one, const uint64_t *other, size_t blocks);
};

extern const struct sieve_kernel SIEVE_PORTABLE;
const struct sieve_kernel *sieve_kernel_fastest(void);

static inline size_t sieve_width(size_t width)
{
    return (width + SIEVE_LANES - 1) / SIEVE_LANES * SIEVE_LANES;
}

/* Copies to `kept` the offsets of the rows that have an allowed symbol at every position, sets `supports` to the
 * symbols that those rows have, and returns their number. `kept` may be `offsets`. Both arrays of sets
 * must have sieve_width() items. */
static inline uint32_t sieve_rows(const struct length_index *index, const uint32_t *offsets, uint32_t count,
                                  const symbol_set *allowed, uint32_t *kept, symbol_set *supports)
{
    return index->kernel->rows(index, offsets, count, allowed, kept, supports);
}

/* Over the blocks from `first` up to `end`: keeps in `bits`, or clears from it, the words that have one of `symbols`
 * at a position. */
static inline void sieve_bits(const struct length_index *index, size_t position, symbol_set symbols, bool keep,
                              uint64_t *bits, size_t first, size_t end)
{
    index->kernel->blocks(words_with(index, position, 0) + first, index->blocks, symbols, keep ? 0 : UINT64_MAX,
                          bits + first, end - first);
}

/* The number of bits that both have. */
static inline uint32_t count_common_bits(const struct length_index *index, const uint64_t *one, const uint64_t *other,
                                         size_t blocks)
{
    return index->kernel->count_common(one, other, blocks);
}

#endif

/* A domain: the words that a slot may still take.
 *
 * A large domain is a bitset over the words of its length, narrowed 64 words at a time with the index. A small one is a
 * list of its words' row offsets, narrowed by looking at each. Either way `supports[p]` is exactly the set of symbols
 * that its words have at position p, and a domain of one word is a list. */
#ifndef CROSSWORD_FILL_DOMAIN_H
#define CROSSWORD_FILL_DOMAIN_H

#include "index.h"

/* The decisions that something follows from, as a set of levels of the search. */
enum { CAUSE_BLOCKS = 4, CAUSE_BITS = CAUSE_BLOCKS * BLOCK_BITS };
struct causes {
    uint64_t levels[CAUSE_BLOCKS];
};

struct domain {
    /* Kept by the search. */
    struct causes causes;
    struct domain *replaced; /* what the slot had before */
    struct domain *older;    /* the domain, of any slot, that was made before this one */
    uint32_t slot;
    uint32_t level;

    uint32_t count;
    bool is_list;
    uint32_t first_block, end_block; /* of a bitset: the blocks outside of these count as empty */
    union {
        uint64_t *bits;
        uint32_t *offsets;
    };
    symbol_set supports[];
};

/* The bytes that a domain narrowed from `from` may need, or with NULL those of any domain. A multiple of 8. */
size_t domain_size(const struct length_index *index, const struct domain *from);

/* In all of these `to` has domain_size() bytes, and may be `from` itself. It may come out empty, and its supports then
 * mean nothing. Each returns the steps that it took, which are the same on every processor. */

struct word_standard {
    int min_score;
    bool need_clue;
    const char *enumeration; /* NULL for any */
};

uint64_t domain_of_all(const struct length_index *index, struct domain *to);
void domain_of_one(const uint8_t *rows, uint32_t width, uint32_t offset, struct domain *to);
void domain_copy(const struct length_index *index, const struct domain *from, struct domain *to);
/* Keeps the words that have an allowed symbol at every position. `allowed[p]` must lie within `supports[p]`. */
uint64_t domain_keep_symbols(const struct length_index *index, const struct domain *from, const symbol_set *allowed,
                             struct domain *to);
uint64_t domain_keep_standard(const struct length_index *index, const struct domain *from,
                              struct word_standard standard, struct domain *to);
uint64_t domain_strike(const struct length_index *index, const struct domain *from, uint32_t offset, struct domain *to);

/* Sets `counts[s]`, for each s in `supports[position]`, to the number of words with s there. */
uint64_t domain_count_symbols(const struct length_index *index, const struct domain *domain, size_t position,
                              uint32_t counts[SYMBOL_COUNT]);

bool domain_has(const struct length_index *index, const struct domain *domain, uint32_t offset);

/* The row offsets of all its words. `buffer` must have room for them, and is not used for a list. */
const uint32_t *domain_offsets(const struct length_index *index, const struct domain *domain, uint32_t *buffer);

#endif

/* Mixing, repeatable random numbers and hash tables, inline for inner loops. None of it allocates or keeps state, and
 * none of it is fit for secrets. */
#ifndef PZL_HASH_H
#define PZL_HASH_H

#include <pzl/base.h>

/* 2^64 over the golden ratio. The top bits of its multiples are spread evenly. */
#define PZL_GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

/* Scrambles a word, one to one: the number that SplitMix64 gives from this state. It is the same in every release. */
static inline uint64_t pzl_mix(uint64_t word)
{
    word += PZL_GOLDEN_RATIO;
    word = (word ^ word >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ word >> 27) * UINT64_C(0x94D049BB133111EB);
    return word ^ word >> 31;
}

/* The next number of a sequence that may start from any state. Seed it from pzl_random. */
static inline uint64_t pzl_next_random(uint64_t *state)
{
    uint64_t value = pzl_mix(*state);
    *state += PZL_GOLDEN_RATIO;
    return value;
}

/* FNV-1a, of 64 bits. */
static inline uint64_t pzl_hash_bytes(const void *bytes, size_t length)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    return hash;
}

/* ---- Hash tables ----
 *
 * The caller keeps its items in an array, and beside it a zeroed array of slots. A slot holds an item's position plus
 * one, or 0. There must be more slots than items, best twice as many, and 2^32 at most. To grow a table, enter every
 * item into a larger one. */

/* Whether the item at a position has this key. */
typedef bool pzl_has_key(const void *items, size_t position, const void *key);

/* The slot of the item with this key, or the empty slot where it belongs. A key of one word can be its own hash. As
 * with strchr, the slot may be changed only if the argument may. */
static inline __attribute__((always_inline)) uint32_t *pzl_hash_slot(const uint32_t *slots, size_t slot_count,
                                                                     uint64_t hash, pzl_has_key *has_key,
                                                                     const void *items, const void *key)
{
    size_t at = (size_t)((hash * PZL_GOLDEN_RATIO >> 32) * slot_count >> 32);
    while (slots[at] && !has_key(items, slots[at] - 1, key))
        at = at + 1 < slot_count ? at + 1 : 0;
    return (uint32_t *)&slots[at];
}

#endif

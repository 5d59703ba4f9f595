/*
 * How far one piece can slide before it meets another.
 *
 * A body is a piece in one orientation. For each direction of sliding it has a word for each track through its box,
 * with a bit for each of its cells there. Shifting the words of one body by the cells of the other gives every distance
 * at which they collide, and the nearest on either side are the gaps. A cache keeps them by bodies and offset.
 */
#ifndef PIECES_GAPS_H
#define PIECES_GAPS_H

#include <pzl/kits/fitting.h>

#include <pzl/hash.h>

/* Limits: the cells along a track through one piece, and how far the pieces of a heap lie apart along an axis. */
enum { LONGEST_TRACK = 64, FARTHEST_APART = 255 };

/* A place or an offset in one word, PLACE_BITS for each axis. Words add up and subtract as their places do. */
typedef uint32_t packed_place;

enum { PLACE_BITS = 10, BODY_BITS = 17 };

static inline packed_place pack_place(const int32_t at[PZL_AXES])
{
    return (uint32_t)at[PZL_ROW] + ((uint32_t)at[PZL_COLUMN] << PLACE_BITS) +
           ((uint32_t)at[PZL_LAYER] << 2 * PLACE_BITS);
}

/* Byte s is the gap of the first body along slide s, and byte FITTING_MOST_SLIDES + s that of the second. */
typedef uint64_t gap_pair;

enum { GAP_BITS = 8, ENDLESS = 255 };

static inline uint32_t gap_at(gap_pair gaps, size_t byte)
{
    return gaps >> byte * GAP_BITS & ENDLESS;
}

/* A piece of an assembly. */
struct part {
    const struct body *body; /* NULL until it is made */
    uint32_t body_number;    /* from 1 */
    uint32_t group;
    uint32_t size;
    int32_t at[PZL_AXES];
};

/* One thread's bodies and cache, in memory of their own. */
struct gap_table {
    const struct fitting_lattice *lattice;
    struct body *bodies; /* a list */
    uint32_t last_number;
    unsigned cache_bits;
    struct known_gaps {
        uint64_t key;
        gap_pair gaps;
    } * cache;
    bool too_far; /* some offset was beyond FARTHEST_APART, so its gaps mean nothing */
};

/* False if memory runs out. Release the table in any case. */
bool gap_table_create(const struct fitting_lattice *lattice, unsigned cache_bits, struct gap_table *table);
void gap_table_release(struct gap_table *table);

/* Frees the bodies, which ends all parts. True if their numbers will be given out again. */
bool gap_table_forget(struct gap_table *table);

/* Makes the part that covers these cells. */
pzl_result gap_table_part(pzl_job *job, struct gap_table *table, const struct fitting_voxel *cells, size_t size,
                          struct part *part);

/* `offset` leads from the place of the first part to that of the second. Never 0. */
static inline uint64_t gap_key(const struct part *one, const struct part *other, packed_place offset)
{
    return (uint64_t)one->body_number << (PZL_AXES * PLACE_BITS + BODY_BITS) |
           (uint64_t)other->body_number << PZL_AXES * PLACE_BITS | (offset & ((1U << PZL_AXES * PLACE_BITS) - 1));
}

gap_pair gaps_measure(const struct fitting_lattice *lattice, const struct body *one, const struct body *other,
                      const int32_t offset[PZL_AXES]);

/* The same from a key. */
gap_pair gaps_measure_packed(struct gap_table *table, const struct body *one, const struct body *other, uint64_t key);

static inline struct known_gaps *gaps_slot(const struct gap_table *table, uint64_t key)
{
    return &table->cache[(key ^ key >> 29) * PZL_GOLDEN_RATIO >> (64 - table->cache_bits)];
}

static inline gap_pair gaps_look_up(struct gap_table *table, const struct part *one, const struct part *other,
                                    uint64_t key)
{
    struct known_gaps *known = gaps_slot(table, key);
    if (known->key != key)
        *known = (struct known_gaps){key, gaps_measure_packed(table, one->body, other->body, key)};
    return known->gaps;
}

#endif

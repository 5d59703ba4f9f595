/* A ball: all states within a few turns of a goal, in a hash table, and a Bloom filter of those within one turn more.
 *
 * A search that has more turns left than the radius prunes nothing, and one that has fewer walks straight in. So it
 * does nearly all its work one turn outside, where the filter turns most states away with one read. That takes
 * a twentieth of the memory of a table of all states, and stays in the processor's cache.
 *
 * A state is a 32-bit key, of which 0 is the goal. Its hash is a bijection in its low 32 bits; the top of those chooses
 * the slot, and the slot keeps the lowest 24. Keys with the same 24 bits start 1/256 of the table apart, much farther
 * than linear probing ever runs, so the table is exact. It needs no array of keys, so unlike pzl_hash_slot it answers
 * with one read of memory. */
#ifndef CUBE_BALL_H
#define CUBE_BALL_H

#include "search/geometry.h"

struct ball_shape {
    int radius;
    uint32_t slots;
    uint32_t filter_words;
};

struct ball {
    struct ball_shape shape;
    const uint64_t *slots;
    const uint64_t *filter;
};

/* A slot, from its lowest bits: the tag, the distance plus one, the turns that lead closer, and those that lead no
 * farther. An empty one is 0. */
typedef uint64_t ball_entry;

enum { BALL_TAG_BITS = 24, BALL_DISTANCE_BITS = 4, BALL_TURNS_SHIFT = BALL_TAG_BITS + BALL_DISTANCE_BITS };

static inline uint64_t ball_hash(uint32_t key)
{
    return (key + UINT64_C(1)) * UINT64_C(0xD6E8FEB89E3779B1);
}

static inline uint32_t ball_scale(uint64_t hash, uint32_t count)
{
    return (uint32_t)((hash & UINT32_MAX) * count >> 32);
}

static inline uint64_t ball_filter_bits(uint64_t hash)
{
    return UINT64_C(1) << (hash >> 58) | UINT64_C(1) << (hash >> 52 & 63) | UINT64_C(1) << (hash >> 46 & 63);
}

static inline const uint64_t *ball_filter_word(const struct ball *ball, uint64_t hash)
{
    return &ball->filter[ball_scale(hash, ball->shape.filter_words)];
}

/* False only if the state is more than the radius plus one from the goal. */
static inline bool ball_filter_has(const struct ball *ball, uint64_t hash)
{
    return (ball_filter_bits(hash) & ~*ball_filter_word(ball, hash)) == 0;
}

static inline bool ball_entry_is(ball_entry entry, uint64_t hash)
{
    return ((entry ^ hash) & ((1U << BALL_TAG_BITS) - 1)) == 0;
}

/* 0 if the state is outside the ball. */
static inline ball_entry ball_find(const struct ball *ball, uint64_t hash)
{
    uint32_t slot = ball_scale(hash, ball->shape.slots);
    while (ball->slots[slot]) {
        if (ball_entry_is(ball->slots[slot], hash))
            return ball->slots[slot];
        slot = slot + 1 == ball->shape.slots ? 0 : slot + 1;
    }
    return 0;
}

static inline int ball_distance(ball_entry entry)
{
    return (int)(entry >> BALL_TAG_BITS & ((1U << BALL_DISTANCE_BITS) - 1)) - 1;
}

/* The turns after which the state is within `distance`, which is at least its own distance less one. */
static inline move_set ball_turns_within(ball_entry entry, int distance)
{
    int slack = distance + 1 - ball_distance(entry);
    return slack > 1 ? ALL_TURNS : (move_set)(entry >> (BALL_TURNS_SHIFT + slack * FACE_TURNS)) & ALL_TURNS;
}

/* False only if the state is more than `turns` from the goal. */
static inline bool ball_may_reach(const struct ball *ball, uint32_t key, int turns)
{
    uint64_t hash = ball_hash(key);
    if (turns > ball->shape.radius)
        return turns > ball->shape.radius + 1 || ball_filter_has(ball, hash);
    ball_entry entry = ball_find(ball, hash);
    return entry && ball_distance(entry) <= turns;
}

/* The states that a ball is made of. */
struct ball_space {
    const void *context;
    move_set turns;
    /* Stores the key after each of the turns, at that turn's number. */
    void (*neighbours)(const void *context, uint32_t key, uint32_t keys[FACE_TURNS]);
    /* Stores all keys that stand for this state seen through some symmetry, its own included, and counts them. */
    size_t (*images)(const void *context, uint32_t key, uint32_t keys[SYMMETRIES]);
};

size_t ball_bytes(struct ball_shape shape);
struct ball ball_at(const void *memory, struct ball_shape shape);
pzl_result ball_build(pzl_job *job, void *zeroed, struct ball_shape shape, const struct ball_space *space);

#endif

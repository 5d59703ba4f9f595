#include "walk.h"

/* Enough for a prefetch to arrive, and few enough for a batch to stay in the nearest cache. */
enum { BATCH = 128, VISITS_TO_GROW = 16 };

__extension__ typedef unsigned __int128 wide;

static inline uint64_t fold(uint64_t one, uint64_t other)
{
    wide product = (wide)one * other;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static inline uint64_t hash_of(const uint8_t *state, size_t bytes)
{
    uint64_t hash = UINT64_C(0xE7037ED1A0B428DB);
    size_t at = 0;
    do {
        uint64_t words[2];
        memcpy(&words[0], state + at, sizeof words[0]);
        memcpy(&words[1], state + at + sizeof words[0], sizeof words[1]);
        hash = fold(words[0] ^ UINT64_C(0xA0761D6478BD642F), words[1] ^ hash);
        at += LANE;
    } while (at < bytes);
    return fold(hash, PZL_GOLDEN_RATIO);
}

/* The top bits of a hash choose the word, and the lowest the bits in it. */
static inline uint64_t *word_of(const struct table *table, uint64_t hash)
{
    return &table->words[(wide)hash * table->count >> 64];
}

static inline uint64_t bits_of(const struct table *table, uint64_t hash)
{
    hash &= table->hash_bits;
    return UINT64_C(1) << (hash & 63) | UINT64_C(1) << (hash >> 6 & 63) | UINT64_C(1) << (hash >> 12 & 63) |
           UINT64_C(1) << (hash >> 18 & 63);
}

static pzl_result deliver(struct walk *walk, size_t count)
{
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < count && result == PZL_DONE; i++) {
        uint16_t powers[PZL_PERM_MAX_LENGTH];
        size_t first = PZL_PERM_MAX_LENGTH;
        size_t at = i;
        for (int ply = walk->length; ply > 0; ply--) {
            const struct node *node = &walk->batches[ply].nodes[at];
            if (node->power != NO_POWER)
                powers[--first] = node->power;
            at = node->parent;
        }
        const uint8_t *state = walk->batches[walk->length].states + i * walk->packing->width;
        result = walk->receive(walk->context, state, powers + first, PZL_PERM_MAX_LENGTH - first);
    }
    return result;
}

/* Drops the states of a batch that lead nowhere, or enters those that have arrived. Returns how many are left. */
static inline __attribute__((always_inline)) size_t filter(const struct walk *walk, struct batch batch, size_t count,
                                                           bool filling)
{
    size_t width = walk->packing->width;
    int table_count = walk->table_count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const struct node *node = &batch.nodes[i];
        if (node->left < 0)
            continue;
        if (node->left < table_count) {
            const struct table *table = walk->tables[node->left];
            uint64_t bits = bits_of(table, node->hash);
            uint64_t *word = word_of(table, node->hash);
            if (filling)
                *word |= bits;
            if (filling || (*word & bits) != bits)
                continue;
        }
        if (kept < i) {
            batch.nodes[kept] = *node;
            memcpy(batch.states + kept * width, batch.states + i * width, width);
        }
        kept++;
    }
    return kept;
}

/* Appends the children of a state to the next batch, and returns their number. A sequence that is complete before the
 * last ply, since some powers cost more than 1, is its own child; so it keeps its place in the order. */
static inline __attribute__((always_inline)) size_t branch(const struct walk *walk, int ply, size_t parent, size_t at)
{
    const struct packing *packing = walk->packing;
    size_t width = packing->width;
    struct node from = walk->batches[ply].nodes[parent];
    const uint8_t *state = walk->batches[ply].states + parent * width;
    struct node *restrict nodes = walk->batches[ply + 1].nodes + at;
    uint8_t *children = walk->batches[ply + 1].states + at * width;
    if (from.left == 0) {
        *nodes = (struct node){.hash = from.hash, .parent = (uint16_t)parent, .power = NO_POWER};
        memcpy(children, state, width);
        return 1;
    }
    const uint32_t *first = walk->sequences->first + from.next;
    size_t count = first[1] - first[0];
    if (count == 0)
        return 0;
    const struct transition *transitions = walk->sequences->transitions + first[0];
    packing->expand(packing, state, transitions, count, children);
    size_t bytes = packing->count;
    unsigned table_count = (unsigned)walk->table_count;
    for (size_t i = 0; i < count; i++, children += width) {
        int left = from.left - transitions[i].cost;
        nodes[i].parent = (uint16_t)parent;
        nodes[i].power = transitions[i].power;
        nodes[i].next = transitions[i].node;
        nodes[i].left = (int16_t)left;
        if ((unsigned)left < table_count) {
            nodes[i].hash = hash_of(children, bytes);
            __builtin_prefetch(word_of(walk->tables[left], nodes[i].hash));
        }
    }
    return count;
}

static pzl_result go_on(struct walk *walk, int ply, size_t count)
{
    struct batch batch = walk->batches[ply];
    walk->visited += count;
    count = walk->filling ? filter(walk, batch, count, true) : filter(walk, batch, count, false);
    if (count == 0)
        return PZL_DONE;
    if (ply == walk->length)
        return deliver(walk, count);
    pzl_result result = pzl_tick(walk->job);
    for (size_t parent = 0; parent < count && result == PZL_DONE;) {
        /* A short search would do most of its work past its first solution, so batches start small. */
        size_t wanted = walk->visited < BATCH * VISITS_TO_GROW ? walk->visited / VISITS_TO_GROW + 1 : BATCH;
        size_t made = 0;
        while (parent < count && made < wanted)
            made += branch(walk, ply, parent++, made);
        result = go_on(walk, ply + 1, made);
    }
    return result;
}

pzl_result perm_walk(struct walk *walk, const uint8_t *start, int length)
{
    size_t width = walk->packing->width;
    for (int ply = 0; ply <= length; ply++) {
        struct batch *batch = &walk->batches[ply];
        size_t room = ply > 0 ? BATCH + walk->sequences->power_count : 1;
        if (!batch->states)
            batch->states = pzl_alloc(walk->job, room, width + sizeof *batch->nodes);
        if (!batch->states)
            return PZL_NO_MEMORY;
        batch->nodes = (struct node *)(batch->states + room * width);
    }
    if (walk->filling) {
        walk->tables[0] = walk->filling;
        walk->table_count = 1;
    }
    walk->length = length;
    memcpy(walk->batches[0].states, start, width);
    walk->batches[0].nodes[0] =
        (struct node){.hash = hash_of(start, walk->packing->count), .power = NO_POWER, .left = (int16_t)length};
    return go_on(walk, 0, 1);
}

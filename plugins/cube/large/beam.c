#include "large/beam.h"

#include "large/macros.h"

#include <pzl/hash.h>
#include <string.h>

enum {
    WIDTH = 48,
    PATIENCE = 20, /* moves without a gain, after which commutators do the rest */
    MOST_MOVES = 400,
    MOST_NODES = WIDTH * MOST_MOVES,
    SLOTS = 2 * MOST_NODES,
    PENDING = LONGEST_MACRO + 1,
    TIE_BITS = 16
};

struct node {
    uint8_t have[MOST_CELLS], want[MOST_CELLS];
    uint64_t hash;
    const struct node *parent;
    const struct macro *macro;
    int wrong;
};

struct candidate {
    uint32_t rank; /* the wrong cells, and below them random bits to break ties */
    const struct node *parent;
    const struct macro *macro;
};

/* The best candidates with one number of moves, best first. */
struct pool {
    struct candidate items[WIDTH];
    size_t count;
};

struct beam {
    const struct macros *macros;
    struct node nodes[MOST_NODES];
    size_t node_count;
    uint32_t slots[SLOTS];
    struct pool pools[PENDING];
    uint64_t seed;
};

static void add_candidate(struct beam *beam, struct pool *pool, int wrong, const struct node *parent,
                          const struct macro *macro)
{
    uint32_t rank = (uint32_t)wrong << TIE_BITS;
    if (pool->count == WIDTH && rank > pool->items[WIDTH - 1].rank)
        return;
    rank |= (uint32_t)(pzl_next_random(&beam->seed) >> (64 - TIE_BITS));
    if (pool->count == WIDTH && rank >= pool->items[WIDTH - 1].rank)
        return;
    size_t at = pool->count < WIDTH ? pool->count++ : WIDTH - 1;
    for (; at > 0 && pool->items[at - 1].rank > rank; at--)
        pool->items[at] = pool->items[at - 1];
    pool->items[at] = (struct candidate){rank, parent, macro};
}

/* A macro is cheaper where its first turn joins the last one so far. */
static void expand(struct beam *beam, const struct node *node, int moves)
{
    const struct macros *macros = beam->macros;
    pzl_perm_step last = node->macro ? node->macro->turns[node->macro->length - 1] : (pzl_perm_step){UINT16_MAX, 0};
    uint8_t right[MOST_CELLS];
    for (size_t i = 0; i < macros->cells.count; i++)
        right[i] = node->have[i] == node->want[i];
    const struct transfer *transfer = macros->transfers;
    for (const struct macro *macro = macros->items; macro < macros->items + macros->count; macro++) {
        int wrong = node->wrong;
        for (const struct transfer *end = transfer + macro->transfer_count; transfer < end; transfer++)
            wrong += right[transfer->from] - (node->have[transfer->from] == node->want[transfer->to]);
        int cost = macro->length;
        if (macro->turns[0].move == last.move)
            cost -= macro->turns[0].power + last.power == 4 ? 2 : 1;
        if (cost > 0 && (wrong < node->wrong || macro->length == 1 || macro->length == 3))
            add_candidate(beam, &beam->pools[(moves + cost) % PENDING], wrong, node, macro);
    }
}

static bool has_hash(const void *nodes, size_t position, const void *hash)
{
    return ((const struct node *)nodes)[position].hash == *(const uint64_t *)hash;
}

/* NULL if its state has been met. */
static const struct node *admit(struct beam *beam, struct candidate candidate)
{
    size_t count = beam->macros->cells.count;
    struct node *node = &beam->nodes[beam->node_count];
    *node = *candidate.parent;
    node->parent = candidate.parent;
    node->macro = candidate.macro;
    node->wrong = (int)(candidate.rank >> TIE_BITS);
    macros_apply(beam->macros, node->macro, node->have, node->want);
    node->hash = pzl_hash_bytes(node->have, count) ^ pzl_mix(pzl_hash_bytes(node->want, count));
    uint32_t *slot = pzl_hash_slot(beam->slots, SLOTS, node->hash, has_hash, beam->nodes, &node->hash);
    if (*slot)
        return NULL;
    *slot = (uint32_t)++beam->node_count;
    return node;
}

static void spell(const struct node *node, struct turn_list *turns)
{
    if (!node->parent)
        return;
    spell(node->parent, turns);
    for (size_t i = 0; i < node->macro->length; i++)
        turn_list_add(turns, node->macro->turns[i]);
}

pzl_result beam_improve(pzl_job *job, struct cells cells, uint8_t *have, uint8_t *want, struct turn_list *turns)
{
    struct beam *beam = pzl_alloc(job, 1, sizeof *beam);
    pzl_result result = beam ? macros_of(job, cells, &beam->macros) : PZL_NO_MEMORY;
    if (result != PZL_DONE)
        return result;
    struct node *root = &beam->nodes[beam->node_count++];
    memcpy(root->have, have, cells.count);
    memcpy(root->want, want, cells.count);
    for (size_t i = 0; i < cells.count; i++)
        root->wrong += have[i] != want[i];
    expand(beam, root, 0);
    const struct node *best = root;
    for (int moves = 1, last_gain = 0; moves < MOST_MOVES && moves - last_gain <= PATIENCE && result == PZL_DONE;
         moves++) {
        struct pool *pool = &beam->pools[moves % PENDING];
        for (size_t i = 0; i < pool->count && best->wrong > 0; i++) {
            const struct node *node = admit(beam, pool->items[i]);
            if (node && node->wrong < best->wrong) {
                best = node;
                last_gain = moves;
            }
            if (node)
                expand(beam, node, moves);
        }
        pool->count = 0;
        result = pzl_tick(job);
    }
    spell(best, turns);
    memcpy(have, best->have, cells.count);
    memcpy(want, best->want, cells.count);
    return result;
}

#include "sequences.h"

#include <stdlib.h>

enum { MOST_NODES = 2048, NODE_SLOTS = 2 * MOST_NODES };

/* A node stands for the moves that may not come next. */
struct nodes {
    uint64_t barred[MOST_NODES];
    uint32_t slots[NODE_SLOTS];
    size_t count;
};

static bool is_known(const pzl_perm_puzzle *puzzle, const struct sequences *sequences, const struct power *power)
{
    for (size_t i = 0; i < sequences->power_count; i++)
        if (sequences->powers[i].cost <= power->cost && same_state(puzzle, sequences->powers[i].effect, power->effect))
            return true;
    return false;
}

static pzl_result list_powers(pzl_job *job, const pzl_perm_puzzle *puzzle, struct sequences *sequences)
{
    size_t capacity = 0;
    for (size_t move = 0; move < puzzle->move_count; move++) {
        int order = pzl_perm_order(puzzle, move_effect(puzzle, move));
        const piece *before = pzl_perm_identity(job, puzzle->places);
        for (int times = 1; times < order; times++) {
            piece *effect = pzl_alloc(job, puzzle->places, sizeof *effect);
            sequences->powers =
                pzl_grow(job, sequences->powers, sequences->power_count, &capacity, sizeof *sequences->powers);
            if (!before || !effect || !sequences->powers)
                return PZL_NO_MEMORY;
            perm_multiply(puzzle, before, move_effect(puzzle, move), effect);
            before = effect;
            int least = pzl_perm_least_power(times, order);
            int cost =
                (puzzle->costs && puzzle->costs[move] ? puzzle->costs[move] : 1) * (puzzle->quarters ? abs(least) : 1);
            struct power power = {{(uint16_t)move, (int16_t)least}, cost, effect};
            if (cost > PZL_PERM_MAX_LENGTH || is_known(puzzle, sequences, &power))
                continue;
            if (sequences->power_count == PZL_PERM_MAX_POWERS)
                return pzl_error(job, NULL, "limit", "the moves have more than %d powers", PZL_PERM_MAX_POWERS);
            sequences->powers[sequences->power_count++] = power;
        }
    }
    return PZL_DONE;
}

static bool commute(const pzl_perm_puzzle *puzzle, const piece *one, const piece *other)
{
    for (size_t place = 0; place < puzzle->places; place++)
        if (!same_piece(piece_after(puzzle, one, other, place), piece_after(puzzle, other, one, place)))
            return false;
    return true;
}

static bool is_node(const void *barred, size_t position, const void *key)
{
    return ((const uint64_t *)barred)[position] == *(const uint64_t *)key;
}

/* From 1; 0 if it is new and there is no room. */
static uint32_t node_of(struct nodes *nodes, uint64_t barred)
{
    uint32_t *slot = pzl_hash_slot(nodes->slots, NODE_SLOTS, barred, is_node, nodes->barred, &barred);
    if (!*slot && nodes->count < MOST_NODES) {
        nodes->barred[nodes->count++] = barred;
        *slot = (uint32_t)nodes->count;
    }
    return *slot;
}

static uint64_t barred_after(const struct sequences *sequences, uint64_t barred, size_t move)
{
    uint64_t own = UINT64_C(1) << move;
    return own | (sequences->commuting[move] & (barred | (own - 1)));
}

static bool link_nodes(pzl_job *job, struct sequences *sequences)
{
    struct nodes *nodes = pzl_alloc(job, 1, sizeof *nodes);
    sequences->first = pzl_alloc(job, MOST_NODES + 1, sizeof *sequences->first);
    if (!nodes || !sequences->first)
        return false;
    node_of(nodes, 0);
    size_t count = 0;
    size_t capacity = 0;
    for (size_t node = 0; node < nodes->count; node++) {
        for (size_t power = 0; power < sequences->power_count; power++) {
            size_t move = sequences->powers[power].step.move;
            if (nodes->barred[node] >> move & 1)
                continue;
            uint32_t next = node_of(nodes, barred_after(sequences, nodes->barred[node], move));
            /* To forget the earlier moves only lets some sequences be tried twice. */
            next = next ? next : node_of(nodes, barred_after(sequences, 0, move));
            sequences->transitions = pzl_grow(job, sequences->transitions, count, &capacity, sizeof(struct transition));
            if (!sequences->transitions)
                return false;
            sequences->transitions[count++] =
                (struct transition){(uint16_t)power, (uint16_t)(next - 1), (int16_t)sequences->powers[power].cost};
        }
        sequences->first[node + 1] = (uint32_t)count;
    }
    sequences->node_count = nodes->count;
    return true;
}

static bool count_sequences(pzl_job *job, struct sequences *sequences)
{
    size_t nodes = sequences->node_count;
    double *ways = pzl_alloc(job, (PZL_PERM_MAX_LENGTH + 1) * nodes, sizeof *ways); /* by length and first node */
    if (!ways)
        return false;
    for (int length = 0; length <= PZL_PERM_MAX_LENGTH; length++) {
        for (size_t node = 0; node < nodes; node++) {
            double sum = length == 0;
            for (size_t i = sequences->first[node]; i < sequences->first[node + 1]; i++) {
                struct transition transition = sequences->transitions[i];
                sum += transition.cost <= length ? ways[(length - transition.cost) * nodes + transition.node] : 0;
            }
            ways[length * nodes + node] = sum;
        }
        sequences->counts[length] = ways[length * nodes];
    }
    return true;
}

pzl_result perm_sequences_build(pzl_job *job, const pzl_perm_puzzle *puzzle, struct sequences *sequences)
{
    if (puzzle->move_count > PZL_PERM_MAX_MOVES)
        return pzl_error(job, NULL, "limit", "a search takes %d moves at most, and there are %zu", PZL_PERM_MAX_MOVES,
                         puzzle->move_count);
    pzl_result result = list_powers(job, puzzle, sequences);
    if (result != PZL_DONE)
        return result;
    for (size_t move = 0; move < puzzle->move_count; move++)
        for (size_t other = 0; other < puzzle->move_count; other++)
            if (other != move && commute(puzzle, move_effect(puzzle, move), move_effect(puzzle, other)))
                sequences->commuting[move] |= UINT64_C(1) << other;
    return link_nodes(job, sequences) && count_sequences(job, sequences) ? PZL_DONE : PZL_NO_MEMORY;
}

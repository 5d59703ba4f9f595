/* Every state of a small puzzle, by breadth-first search. */
#include "effects.h"

struct key {
    const pzl_perm_puzzle *puzzle;
    const piece *state;
};

static bool is_state(const void *states, size_t position, const void *wanted)
{
    const struct key *key = wanted;
    return same_state(key->puzzle, (const piece *)states + position * key->puzzle->places, key->state);
}

/* Enters the state at a position, unless it is there already. */
static bool enter(const pzl_perm_puzzle *puzzle, uint32_t *slots, size_t slot_count, const piece *states,
                  size_t position)
{
    struct key key = {puzzle, states + position * puzzle->places};
    uint64_t hash = perm_hash(0, key.state, puzzle->places * sizeof *states);
    uint32_t *slot = pzl_hash_slot(slots, slot_count, hash, is_state, states, &key);
    if (*slot)
        return false;
    *slot = (uint32_t)position + 1;
    return true;
}

pzl_result pzl_perm_list(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_piece *state, size_t most,
                         const pzl_perm_piece **states, const uint16_t **distances, size_t *count)
{
    pzl_result result = perm_check_limits(job, puzzle);
    size_t bytes = puzzle->places * sizeof *state;
    size_t slot_count = 2 * (most + 1);
    piece *found = pzl_alloc(job, most + 2, bytes);
    uint16_t *far = pzl_alloc(job, most + 2, sizeof *far);
    uint32_t *slots = pzl_alloc(job, slot_count, sizeof *slots);
    if (!found || !far || !slots)
        return PZL_NO_MEMORY;
    memcpy(found, state, bytes);
    *count = enter(puzzle, slots, slot_count, found, 0);
    for (size_t done = 0; done < *count && result == PZL_DONE; done++) {
        for (size_t way = 0; way < 2 * puzzle->move_count; way++) {
            piece *next = memcpy(found + *count * puzzle->places, found + done * puzzle->places, bytes);
            pzl_perm_apply(puzzle, next, move_effect(puzzle, way / 2), way % 2 ? -1 : 1);
            far[*count] = far[done] + 1;
            *count += enter(puzzle, slots, slot_count, found, *count);
            if (*count > most)
                return pzl_error(job, NULL, "limit", "there are more than %zu states to list", most);
        }
        result = pzl_tick(job);
    }
    *states = found;
    *distances = far;
    return result;
}

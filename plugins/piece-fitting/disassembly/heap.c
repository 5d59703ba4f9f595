#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOTS = 64, STEPS_PER_TICK = 1 << 14, PARENT = 0 };

#define FOR_PIECES(piece, set)                                                                                         \
    for (uint64_t piece##s_left = (set), piece; piece##s_left && ((piece) = __builtin_ctzll(piece##s_left), true);     \
         piece##s_left &= piece##s_left - 1)

static inline uint64_t only(size_t piece)
{
    return UINT64_C(1) << piece;
}

static inline uint32_t *state_at(const struct heap_search *search, size_t number)
{
    return search->states + number * search->size;
}

static inline packed_place place_in(const uint32_t *state, size_t member)
{
    return member ? state[member] : 0;
}

static inline uint64_t hash_state(const uint32_t *state, size_t size)
{
    uint64_t hash = 0;
    for (size_t i = 1; i < size; i++)
        hash = (hash << 7 | hash >> 57) + state[i] * PZL_GOLDEN_RATIO;
    return hash ^ hash >> 31;
}

static bool is_state(const void *items, size_t number, const void *key)
{
    const struct heap_search *search = items;
    const uint32_t *state = state_at(search, number);
    const uint32_t *wanted = key;
    for (size_t i = 1; i < search->size; i++) {
        if (state[i] != wanted[i])
            return false;
    }
    return true;
}

static inline uint32_t *slot_of(const struct heap_search *search, const uint32_t *state)
{
    return pzl_hash_slot(search->slots, search->slot_count, hash_state(state, search->size), is_state, search, state);
}

/* The states and then their slots share one block, which is kept for the next search. */
static bool make_room(struct heap_search *search, size_t slot_count)
{
    size_t most_slots = search->most_bytes / sizeof *search->states / (search->size + 2) * 2;
    if (search->state_count > 0 && search->slot_count >= most_slots) {
        search->result = pzl_error(search->job, NULL, "limit", "taking %zu pieces apart needs more than %zu MiB",
                                   search->size, search->most_bytes >> 20);
        return false;
    }
    slot_count = slot_count < most_slots ? slot_count : most_slots;
    size_t words = slot_count / 2 * search->size + slot_count;
    if (words > search->allocated) {
        uint32_t *block = realloc(search->states, words * sizeof *block);
        if (!block) {
            search->result = PZL_NO_MEMORY;
            return false;
        }
        search->states = block;
        search->allocated = words;
    }
    search->slot_count = slot_count;
    search->state_room = slot_count / 2;
    search->slots = memset(state_at(search, search->state_room), 0, slot_count * sizeof *search->slots);
    for (size_t number = 0; number < search->state_count; number++)
        *slot_of(search, state_at(search, number)) = (uint32_t)number + 1;
    return true;
}

/* False once the search must end. */
static inline bool spend(struct heap_search *search, uint64_t steps)
{
    search->steps += steps;
    if (search->steps >= search->next_tick && search->result == PZL_DONE) {
        search->next_tick = search->steps + STEPS_PER_TICK;
        search->result = pzl_tick(search->job);
    }
    return search->result == PZL_DONE && search->steps < search->budget;
}

/* Adds the state that follows from the current one when a set is shifted, unless it is known. */
static bool add_state(struct heap_search *search, uint64_t set, packed_place shift)
{
    if (!spend(search, 2) || (search->state_count == search->state_room && !make_room(search, 2 * search->slot_count)))
        return false;
    if (set & only(search->members[0])) {
        set = ~set;
        shift = -shift;
    }
    const uint32_t *parent = state_at(search, search->current);
    uint32_t *state = state_at(search, search->state_count);
    state[PARENT] = (uint32_t)search->current;
    for (size_t i = 1; i < search->size; i++)
        state[i] = parent[i] + (shift & -(uint32_t)(set >> search->members[i] & 1));
    uint32_t *slot = slot_of(search, state);
    if (!*slot)
        *slot = (uint32_t)++search->state_count;
    return true;
}

/* Two pieces, the lower first, whose gaps are to be looked up. */
struct pair {
    uint8_t one, other;
};

/* Lists the pairs that have changed since the state before the current one, if there is any, and renews their keys.
 * Their gaps are fetched meanwhile. */
static size_t list_changed_pairs(struct heap_search *search, struct pair *pairs)
{
    const uint32_t *state = state_at(search, search->current);
    const uint32_t *before = search->current > 0 ? state - search->size : NULL;
    uint64_t moved = 0;
    for (size_t i = 1; i < search->size; i++)
        moved |= (uint64_t)(!before || before[i] != state[i]) << i;
    size_t count = 0;
    uint64_t others = fitting_first_pieces(search->size);
    FOR_PIECES(mover, moved)
    {
        others ^= only(mover);
        FOR_PIECES(partner, others)
        {
            size_t first = mover < partner ? mover : partner;
            size_t second = mover ^ partner ^ first;
            struct pair pair = {search->members[first], search->members[second]};
            uint64_t key =
                gap_key(&search->parts[pair.one], &search->parts[pair.other], state[second] - place_in(state, first));
            __builtin_prefetch(gaps_slot(&search->table, key));
            pairs[count] = pair;
            count += key != search->keys[pair.one][pair.other];
            search->keys[pair.one][pair.other] = key;
        }
    }
    return count;
}

static void enter_state(struct heap_search *search)
{
    struct pair pairs[FITTING_MOST_MOVING_PIECES * FITTING_MOST_MOVING_PIECES / 2];
    size_t count = list_changed_pairs(search, pairs);
    for (size_t i = 0; i < count; i++) {
        size_t one = pairs[i].one;
        size_t other = pairs[i].other;
        gap_pair gaps =
            gaps_look_up(&search->table, &search->parts[one], &search->parts[other], search->keys[one][other]);
#pragma GCC unroll 4
        for (size_t slide = 0; slide < FITTING_MOST_SLIDES; slide++) {
            search->gaps[slide][one][other] = (uint8_t)gap_at(gaps, slide);
            search->gaps[slide][other][one] = (uint8_t)gap_at(gaps, FITTING_MOST_SLIDES + slide);
        }
    }
}

static uint64_t takers_of(uint64_t heap, const uint64_t *closed, size_t piece)
{
    uint64_t takers = 0;
    FOR_PIECES(other, heap)
    takers |= (closed[other] >> piece & 1) << other;
    return takers;
}

static size_t cells_of(const struct heap_search *search, uint64_t set)
{
    size_t cells = 0;
    FOR_PIECES(piece, set)
    cells += search->parts[piece].size;
    return cells;
}

/* Keeps the way out that has the fewest cells leaving. */
static void keep_better_exit(const struct heap_search *search, uint64_t set, size_t slide, int sense,
                             struct separation *best)
{
    if (set != search->heap && (!best->leaving || cells_of(search, set) < cells_of(search, best->leaving)))
        *best = (struct separation){COMES_APART, set, slide, sense, 0};
}

static void look_for_exit(struct heap_search *search, size_t slide, bool choosy, struct separation *best)
{
    uint64_t closed[FITTING_MOST_MOVING_PIECES];
    uint64_t loose = search->close_sets(&search->gaps[slide], search->heap, ENDLESS - 1, closed);
    if (loose && !choosy)
        *best = (struct separation){COMES_APART, closed[__builtin_ctzll(loose)], slide, 1, 0};
    FOR_PIECES(piece, loose && choosy ? search->heap : 0)
    {
        keep_better_exit(search, closed[piece], slide, 1, best);
        keep_better_exit(search, takers_of(search->heap, closed, piece), slide, -1, best);
    }
}

static bool add_least_steps(struct heap_search *search, const uint64_t *closed, uint64_t loose, packed_place step)
{
    FOR_PIECES(piece, loose)
    {
        bool least = !(closed[piece] & (only(piece) - 1));
        FOR_PIECES(other, least ? closed[piece] : 0)
        least = least && closed[other] == closed[piece];
        if (least && !add_state(search, closed[piece], step))
            return false;
    }
    return true;
}

static uint32_t room_for(const struct heap_search *search, size_t slide, uint64_t set)
{
    uint32_t room = ENDLESS;
    FOR_PIECES(mover, set)
    {
        FOR_PIECES(other, search->heap & ~set)
        room = search->gaps[slide][mover][other] < room ? search->gaps[slide][mover][other] : room;
    }
    return room;
}

/* Decides for each open piece in turn whether it moves. Either choice leads to a set that can, and to a new one. */
static bool add_all_moves(struct heap_search *search, size_t slide, const uint64_t *closed, uint64_t moving,
                          uint64_t open)
{
    if (open) {
        size_t piece = __builtin_ctzll(open);
        return add_all_moves(search, slide, closed, moving, open & ~takers_of(open, closed, piece)) &&
               add_all_moves(search, slide, closed, moving | closed[piece], open & ~closed[piece]);
    }
    uint32_t room = moving && moving != search->heap ? room_for(search, slide, moving) : 0;
    for (uint32_t distance = 1; distance <= room; distance++) {
        if (!add_state(search, moving, distance * pack_place(search->table.lattice->slides[slide])))
            return false;
    }
    return true;
}

/* Finds a way out of the current state, or else adds the states that follow it. False if the search must end. */
static bool expand(struct heap_search *search, bool counting, struct separation *separation)
{
    const struct fitting_lattice *lattice = search->table.lattice;
    uint64_t closed[FITTING_MOST_SLIDES][FITTING_MOST_MOVING_PIECES];
    uint64_t loose[FITTING_MOST_SLIDES] = {0};
    enter_state(search);
    if (search->table.too_far) {
        search->result =
            pzl_error(search->job, NULL, "limit", "pieces to slide lie more than %d cells apart", FARTHEST_APART);
        return false;
    }
    for (size_t slide = 0; slide < lattice->slide_count && (counting || !separation->leaving); slide++) {
        loose[slide] = search->close_sets(&search->gaps[slide], search->heap, 0, closed[slide]);
        if (loose[slide])
            look_for_exit(search, slide, counting, separation);
    }
    bool going = spend(search, search->size);
    for (size_t slide = 0; going && !separation->leaving && slide < lattice->slide_count; slide++) {
        if (loose[slide])
            going = counting ? add_all_moves(search, slide, closed[slide], 0, loose[slide])
                             : add_least_steps(search, closed[slide], loose[slide], pack_place(lattice->slides[slide]));
    }
    return going;
}

static bool begin_search(pzl_job *job, struct heap_search *search, uint64_t heap)
{
    search->job = job;
    search->result = PZL_DONE;
    search->heap = heap;
    search->size = search->state_count = 0;
    FOR_PIECES(piece, heap)
    search->members[search->size++] = (uint8_t)piece;
    if (!make_room(search, FIRST_SLOTS))
        return false;
    for (size_t i = 0; i < search->size; i++)
        search->states[i] = search->places[search->members[i]] - search->places[search->members[0]];
    *slot_of(search, search->states) = (uint32_t)++search->state_count;
    return true;
}

pzl_result heap_separate(pzl_job *job, struct heap_search *search, uint64_t heap, bool counting,
                         struct separation *separation)
{
    *separation = (struct separation){.verdict = NOT_DECIDED};
    if (!begin_search(job, search, heap))
        return search->result;
    for (search->current = 0; search->current < search->state_count; search->current++) {
        bool going = expand(search, counting, separation);
        if (separation->leaving)
            break;
        if (!going)
            return search->result;
    }
    if (!separation->leaving) {
        separation->verdict = STAYS_TOGETHER;
        return search->result;
    }
    for (size_t i = 0; i < search->size; i++)
        search->places[search->members[i]] = place_in(state_at(search, search->current), i);
    separation->moves = 1;
    for (size_t number = search->current; number > 0; number = state_at(search, number)[PARENT])
        separation->moves++;
    return search->result;
}

static struct fitting_move move_to(const struct heap_search *search, const uint32_t *state)
{
    const struct fitting_lattice *lattice = search->table.lattice;
    const uint32_t *parent = state_at(search, state[PARENT]);
    struct fitting_move move = {0};
    packed_place shift = 0;
    for (size_t i = 1; i < search->size; i++) {
        move.pieces |= (uint64_t)(state[i] != parent[i]) << search->members[i];
        shift = state[i] != parent[i] ? state[i] - parent[i] : shift;
    }
    if (2 * cells_of(search, move.pieces) > cells_of(search, search->heap)) {
        move.pieces ^= search->heap;
        shift = -shift;
    }
    for (int32_t reach = 1; reach < ENDLESS; reach++) {
        for (size_t way = 0; way < 2 * lattice->slide_count; way++) {
            for (int axis = 0; axis < PZL_AXES; axis++)
                move.by[axis] = lattice->slides[way / 2][axis] * (way % 2 ? -reach : reach);
            if (pack_place(move.by) == shift)
                return move;
        }
    }
    return move;
}

void heap_trace(const struct heap_search *search, const struct separation *separation, struct fitting_move *moves)
{
    struct fitting_move *move = &moves[separation->moves - 1];
    *move = (struct fitting_move){.pieces = separation->leaving, .out = true};
    for (int axis = 0; axis < PZL_AXES; axis++)
        move->by[axis] = separation->sense * search->table.lattice->slides[separation->slide][axis];
    for (size_t number = search->current; number > 0; number = state_at(search, number)[PARENT])
        *--move = move_to(search, state_at(search, number));
}

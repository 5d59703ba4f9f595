/* Phases 1 and 2 are searched on the centres alone, and about one of their ends in 1,300 also has the wings as phase 3
 * needs them. The first few such ends are then searched together, a length at a time. See four_tables.h. */
#include "large/three_phase.h"

#include "large/four_tables.h"
#include "model/cubies.h"

enum { ROOTS = 6, ENDS = 24, MOST_MOVES = 48, NO_MOVE = FOUR_MOVES };

/* A phase ends with a move that the next does not have. */
static const uint32_t LAST_MOVES[2] = {0505000000, 0050050050};

struct state {
    uint8_t centres[ORBIT], wings[ORBIT];
    bool has_odd_corners;
    uint8_t moves[MOST_MOVES];
    int length;
};

struct end {
    struct state state;
    uint32_t mask;
    uint64_t pairing;
    int distance; /* of the pairing */
};

struct search {
    pzl_job *job;
    const struct four_tables *tables;
    uint32_t after[FOUR_MOVES + 1]; /* the moves that may follow each */
    int total;                      /* of phases 1 and 2 */
    struct end ends[ENDS];
    size_t end_count;
};

static void order_moves(struct search *search)
{
    for (int move = 0; move <= FOUR_MOVES; move++)
        for (int next = 0; next < FOUR_MOVES; next++)
            if (move == NO_MOVE || next / TURNS % AXES != move / TURNS % AXES || next / TURNS > move / TURNS)
                search->after[move] |= 1U << next;
}

static uint32_t mask_of(const struct four_tables *tables, const struct state *state, int phase)
{
    uint32_t sides = tables->face_masks[FACE_R] | tables->face_masks[FACE_L];
    uint32_t mask = 0;
    for (int cell = 0; cell < ORBIT; cell++) {
        int colour = state->centres[cell];
        bool is_set = phase == 0          ? colour % AXES == FACE_R
                      : phase == 2        ? colour < AXES
                      : sides >> cell & 1 ? colour == FACE_R
                                          : colour % AXES == FACE_U;
        mask |= (uint32_t)is_set << cell;
    }
    return mask | (phase == 1 && cells_are_odd(state->wings, ORBIT) ? PARITY_BIT : 0);
}

/* Makes the moves that have been written past the state's length. */
static struct state advanced(const struct four_tables *tables, const struct state *from, int length)
{
    struct state state = *from;
    for (; state.length < length; state.length++) {
        int move = state.moves[state.length];
        cells_move(state.centres, tables->centre_sources[move], ORBIT);
        cells_move(state.wings, tables->wing_sources[move], ORBIT);
        state.has_odd_corners ^= move % TURNS != 1;
    }
    return state;
}

/* The distance of a neighbour follows from that of a pairing, where PAIRING_DEPTH + 1 stands for any more. */
static int next_distance(int entry, int distance)
{
    if (entry == 0 || distance > PAIRING_DEPTH)
        return entry == 0 ? PAIRING_DEPTH + 1 : PAIRING_DEPTH;
    return distance - 1 + (entry + 3 - distance % 3) % 3;
}

static int pairing_distance(const struct four_tables *tables, uint64_t pairing)
{
    int entry = pairing_entry(tables, pairing_rank(pairing));
    int distance = entry == 0 ? PAIRING_DEPTH + 1 : 0;
    for (; entry != 0 && pairing != PAIRED; distance++) {
        entry = (entry + 1) % 3 + 1;
        uint32_t moves = PHASE_MOVES[2];
        while (pairing_entry(tables, pairing_rank(pairing_moved(tables, pairing, __builtin_ctz(moves)))) != entry)
            moves &= moves - 1;
        pairing = pairing_moved(tables, pairing, __builtin_ctz(moves));
    }
    return distance;
}

/* Keeps an end of phase 2 if each edge has a wing in a high place, and their pairing is even. */
static void consider_end(struct search *search, const struct state *state)
{
    const struct four_tables *tables = search->tables;
    uint8_t highs[EDGES];
    uint8_t low_of[EDGES] = {0};
    unsigned seen = 0;
    for (int edge = 0; edge < EDGES; edge++) {
        highs[edge] = tables->edge_of[state->wings[tables->highs[edge]]];
        low_of[tables->edge_of[state->wings[tables->lows[edge]]]] = (uint8_t)edge;
        seen |= 1U << highs[edge];
    }
    if (seen != (1U << EDGES) - 1 || cells_are_odd(highs, EDGES) != cells_are_odd(low_of, EDGES))
        return;
    struct end end = {.state = *state, .mask = mask_of(tables, state, 2)};
    end.mask |= cells_are_odd(highs, EDGES) != state->has_odd_corners ? PARITY_BIT : 0;
    for (int edge = 0; edge < EDGES; edge++)
        end.pairing |= (uint64_t)low_of[highs[edge]] << 4 * edge;
    end.distance = pairing_distance(tables, end.pairing);
    if (mask_distance(tables, 2, end.mask) != UNREACHED)
        search->ends[search->end_count++] = end;
}

/* `state` is as the phase began, with the moves up to `at` written into it. */
static void search_centres(struct search *search, int phase, struct state *state, uint32_t mask, int at, int length)
{
    const struct four_tables *tables = search->tables;
    if (mask_distance(tables, phase, mask) > length - at || search->end_count == ENDS)
        return;
    if (at == length) {
        struct state next = advanced(tables, state, length);
        if (phase == 0)
            search_centres(search, 1, &next, mask_of(tables, &next, 1), length, search->total);
        else
            consider_end(search, &next);
        return;
    }
    uint32_t moves = PHASE_MOVES[phase] & search->after[at > state->length ? state->moves[at - 1] : NO_MOVE];
    for (moves &= at + 1 == length ? LAST_MOVES[phase] : UINT32_MAX; moves; moves &= moves - 1) {
        state->moves[at] = (uint8_t)__builtin_ctz(moves);
        search_centres(search, phase, state, mask_moved(tables, phase, mask, state->moves[at]), at + 1, length);
    }
}

/* PZL_STOP once the moves from `written` on solve it. All children are looked up before any is followed. */
static pzl_result search_pairing(const struct search *search, uint32_t mask, uint64_t pairing, int distance, int left,
                                 int last, uint8_t *written)
{
    const struct four_tables *tables = search->tables;
    if (left == 0)
        return PZL_STOP;
    struct {
        uint64_t pairing;
        uint32_t mask, rank;
        int move;
    } children[FOUR_MOVES];
    int count = 0;
    for (uint32_t moves = PHASE_MOVES[2] & search->after[last]; moves; moves &= moves - 1) {
        int move = children[count].move = __builtin_ctz(moves);
        children[count].mask = mask_moved(tables, 2, mask, move);
        if (mask_distance(tables, 2, children[count].mask) >= left)
            continue;
        children[count].pairing = pairing_moved(tables, pairing, move);
        children[count].rank = pairing_rank(children[count].pairing);
        __builtin_prefetch(&tables->pairings[children[count++].rank / 4]);
    }
    pzl_result result = left > PAIRING_DEPTH ? pzl_tick(search->job) : PZL_DONE;
    for (int i = 0; i < count && result == PZL_DONE; i++) {
        int next = next_distance(pairing_entry(tables, children[i].rank), distance);
        *written = (uint8_t)children[i].move;
        if (next < left)
            result = search_pairing(search, children[i].mask, children[i].pairing, next, left - 1, children[i].move,
                                    written + 1);
    }
    return result;
}

/* The colours can be given to the axes in six ways. */
static void find_roots(const struct layout *layout, const struct stickers *cube, struct state roots[ROOTS])
{
    struct stickers solved = stickers_solved(layout->size);
    for (int way = 0; way < WAYS_UP; way++) {
        struct stickers named = stickers_held(&solved, way);
        uint8_t scheme[FACES];
        for (int face = 0; face < FACES; face++)
            scheme[face] = named.colours[face * layout->size * layout->size];
        named = *cube;
        stickers_recolour(&named, scheme);
        struct state *root = &roots[scheme[FACE_R] % AXES * 2 + (scheme[FACE_U] % AXES > scheme[FACE_F] % AXES)];
        struct cubies cubies = cubies_from_stickers(&named);
        *root = (struct state){.has_odd_corners = cubies_are_odd(cubies.corners, CORNERS)};
        cells_read((struct cells){layout, layout->first[KIND_CENTRE], ORBIT}, &named, root->centres);
        cells_read((struct cells){layout, layout->first[KIND_WING], ORBIT}, &named, root->wings);
    }
}

static pzl_result find_ends(struct search *search, struct state roots[ROOTS])
{
    int shortest = UNREACHED;
    for (int i = 0; i < ROOTS; i++) {
        int distance = mask_distance(search->tables, 0, mask_of(search->tables, &roots[i], 0));
        shortest = distance < shortest ? distance : shortest;
    }
    pzl_result result = PZL_DONE;
    for (search->total = shortest; search->end_count < ENDS && result == PZL_DONE; search->total++) {
        for (int length = shortest; length <= shortest + 1 && length <= search->total; length++)
            for (int i = 0; i < ROOTS; i++)
                search_centres(search, 0, &roots[i], mask_of(search->tables, &roots[i], 0), 0, length);
        /* A cube that is nearly reduced has an end at once, and needs no others. */
        if (search->end_count > 0 && search->total <= shortest + 1)
            break;
        result = pzl_tick(search->job);
    }
    return result;
}

pzl_result three_phase_reduce(pzl_job *job, const struct layout *layout, const struct stickers *cube,
                              struct turn_list *turns)
{
    struct search search = {.job = job};
    struct state roots[ROOTS];
    order_moves(&search);
    find_roots(layout, cube, roots);
    pzl_result result = four_tables_load(job, layout, &search.tables);
    if (result == PZL_DONE)
        result = find_ends(&search, roots);
    for (int length = 0; result == PZL_DONE; length++) {
        for (struct end *end = search.ends; end < search.ends + search.end_count && result == PZL_DONE; end++) {
            if (end->distance > length || mask_distance(search.tables, 2, end->mask) > length)
                continue;
            uint8_t *moves = end->state.moves;
            result = search_pairing(&search, end->mask, end->pairing, end->distance, length, NO_MOVE,
                                    moves + end->state.length);
            if (result != PZL_STOP)
                continue;
            for (int i = 0; i < end->state.length + length; i++)
                turn_list_add(turns, four_turn(moves[i]));
            return pzl_checked(job, pzl_tick(job)); /* which tells a solution from an interruption */
        }
    }
    return result;
}

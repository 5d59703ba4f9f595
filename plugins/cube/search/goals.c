#include "search/goals.h"

#include <string.h>

/* Placements that are tried before a pattern counts as too loose. */
enum { MOST_TRIES = 100 * MOST_GOALS };

struct listing {
    pzl_job *job;
    const struct layout *layout;
    struct goals *goals;
    size_t capacity, tries;
    uint32_t (*fits)[3]; /* by piece and turn, a bit for each place of its orbit where it may lie so */
    uint16_t *left;      /* of each kind of piece */
    uint16_t *order;     /* the places, with those that take anything last */
    pzl_perm_piece *state;
};

static void find_fits(struct listing *listing, const struct pattern *pattern)
{
    const struct layout *layout = listing->layout;
    size_t first_free = layout->count;
    size_t choosy = 0;
    for (size_t place = 0; place < layout->count; place++) {
        const struct place *here = &layout->places[place];
        bool takes_anything = true;
        for (size_t piece = here->first; piece < here->end; piece++) {
            for (int turn = 0; turn < layout->turns[place]; turn++) {
                bool fits = true;
                for (int side = 0; side < here->sides; side++)
                    fits &= pattern->allowed.colours[here->stickers[(side + turn) % here->sides]] >>
                                layout_colour(layout, piece, side) &
                            1;
                listing->fits[piece][turn] |= (uint32_t)fits << (place - here->first);
                takes_anything &= fits;
            }
        }
        listing->order[takes_anything ? --first_free : choosy++] = (uint16_t)place;
    }
}

static bool fit_alike(const uint32_t *one, const uint32_t *other, int offset, int turns)
{
    for (int turn = 0; turn < turns; turn++)
        if (one[turn] != other[(turn + offset) % turns])
            return false;
    return true;
}

/* The first piece that fits wherever this one does. */
static pzl_perm_piece taken_for(const struct listing *listing, uint16_t piece)
{
    uint8_t turns = listing->layout->turns[piece];
    bool any_turn = turns > 1 && fit_alike(listing->fits[piece], listing->fits[piece], 1, turns);
    for (uint16_t other = listing->layout->places[piece].first;; other++)
        for (uint16_t offset = 0; offset < turns; offset++)
            if (fit_alike(listing->fits[piece], listing->fits[other], offset, turns))
                return (pzl_perm_piece){other, any_turn ? PZL_PERM_ANY_TURN : offset};
}

static pzl_result too_loose(pzl_job *job)
{
    return pzl_error(job, NULL, "limit",
                     "the target can be met in more than %d ways; give more of its stickers, or fewer", MOST_GOALS);
}

static pzl_result add_goal(struct listing *listing, const pzl_perm_piece *state)
{
    struct goals *goals = listing->goals;
    size_t bytes = listing->layout->count * sizeof *state;
    if (goals->count == MOST_GOALS)
        return too_loose(listing->job);
    goals->states = pzl_grow(listing->job, goals->states, goals->count, &listing->capacity, bytes);
    if (!goals->states)
        return PZL_NO_MEMORY;
    memcpy(goals->states + goals->count++ * listing->layout->count, state, bytes);
    return PZL_DONE;
}

static pzl_result lay_out(struct listing *listing, size_t done)
{
    const struct layout *layout = listing->layout;
    if (done == layout->count)
        return add_goal(listing, listing->state);
    if (++listing->tries > MOST_TRIES)
        return too_loose(listing->job);
    size_t place = listing->order[done];
    const struct place *here = &layout->places[place];
    pzl_result result = PZL_DONE;
    for (uint16_t piece = here->first; piece < here->end; piece++) {
        bool any_turn = listing->goals->seen[piece].turn == PZL_PERM_ANY_TURN;
        for (uint16_t turn = 0; turn < (any_turn ? 1 : layout->turns[place]) && result == PZL_DONE; turn++) {
            if (listing->left[piece] == 0 || !(listing->fits[piece][turn] >> (place - here->first) & 1))
                continue;
            listing->state[place] = (pzl_perm_piece){piece, any_turn ? PZL_PERM_ANY_TURN : turn};
            listing->left[piece]--;
            result = lay_out(listing, done + 1);
            listing->left[piece]++;
        }
    }
    return result;
}

/* Adds each of the first `count` goals as it is after some turns. */
static pzl_result add_turned(struct listing *listing, size_t count, pzl_perm_word turns)
{
    const struct layout *layout = listing->layout;
    pzl_perm_puzzle puzzle = {.size = sizeof puzzle, .places = layout->count, .turns = layout->turns};
    pzl_perm_piece effect[PZL_PERM_MAX_PLACES];
    layout_effect(layout, turns, effect);
    pzl_result result = PZL_DONE;
    for (size_t goal = 0; goal < count && result == PZL_DONE; goal++) {
        memcpy(listing->state, listing->goals->states + goal * layout->count, layout->count * sizeof *effect);
        pzl_perm_apply(&puzzle, listing->state, effect, 1);
        result = add_goal(listing, listing->state);
    }
    return result;
}

pzl_result goals_of(pzl_job *job, const struct layout *layout, const struct pattern *pattern, bool any_way, bool auf,
                    struct goals *goals)
{
    *goals = (struct goals){.seen = pzl_alloc(job, layout->count, sizeof *goals->seen)};
    struct listing listing = {.job = job,
                              .layout = layout,
                              .goals = goals,
                              .fits = pzl_alloc(job, layout->count, sizeof *listing.fits),
                              .left = pzl_alloc(job, layout->count, sizeof *listing.left),
                              .order = pzl_alloc(job, layout->count, sizeof *listing.order),
                              .state = pzl_alloc(job, layout->count, sizeof *listing.state)};
    if (!goals->seen || !listing.fits || !listing.left || !listing.order || !listing.state)
        return PZL_NO_MEMORY;
    find_fits(&listing, pattern);
    for (size_t piece = 0; piece < layout->count; piece++) {
        goals->seen[piece] = taken_for(&listing, (uint16_t)piece);
        listing.left[goals->seen[piece].number]++;
    }
    pzl_result result = lay_out(&listing, 0);
    size_t count = goals->count;
    for (int way = 1; way < WAYS_UP && any_way && result == PZL_DONE; way++)
        result = add_turned(&listing, count, stickers_way_up(layout->size, way, (pzl_perm_step[2]){0}));
    count = goals->count;
    for (int quarters = 1; quarters <= TURNS && auf && result == PZL_DONE; quarters++)
        result = add_turned(&listing, count, (pzl_perm_word){(pzl_perm_step[]){turn_of(FACE_U, 0, 0, quarters)}, 1});
    return result;
}

pzl_perm_piece *goals_see(pzl_job *job, const struct goals *goals, const struct layout *layout,
                          const struct stickers *cube)
{
    pzl_perm_piece *state = pzl_alloc(job, layout->count, sizeof *state);
    for (size_t place = 0; state && place < layout->count; place++) {
        pzl_perm_piece piece = layout_piece(layout, cube, place);
        state[place] = goals->seen[piece.number];
        if (state[place].turn != PZL_PERM_ANY_TURN)
            state[place].turn = (state[place].turn + piece.turn) % layout->turns[place];
    }
    return state;
}

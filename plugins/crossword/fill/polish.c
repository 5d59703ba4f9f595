#include "polish.h"

#include <stdlib.h>
#include <string.h>

/* Each try at an entry clears more slots than the one before, and may search for longer. */
enum { FIRST_AREA = 8, AREA_GROWTH = 6, MOST_TRIES = 12, STEPS_PER_CLEARED_SLOT = 4000, STEPS_PER_KEPT_SLOT = 4 };
static const float polishing_noise = 1;
static const float standing_per_try = 0.05F; /* in standard deviations of the scores */

struct polisher {
    struct search *search;
    const struct board *board;
    uint32_t *best;  /* the fill so far */
    uint32_t *tries; /* for each slot, since its word last changed */
    uint32_t *area;  /* the slots to clear, the target first */
    size_t area_size;
    bool *in_area;
};

static int score_of(const struct polisher *polisher, uint32_t slot)
{
    return board_score(polisher->board, slot, polisher->best[slot]);
}

/* The poorest entry, except that each vain try counts in its favour, so that one which cannot be helped does not use up
 * all the steps. NO_SLOT if all have had their tries. */
static uint32_t choose_target(const struct polisher *polisher)
{
    const struct board *board = polisher->board;
    uint32_t target = NO_SLOT;
    float lowest = 0;
    for (uint32_t slot = 0; slot < board->slot_count; slot++) {
        if (!board->slots[slot].index || polisher->tries[slot] >= MOST_TRIES)
            continue;
        float allowance = (float)polisher->tries[slot] * standing_per_try * board->score_spread;
        float standing = (float)score_of(polisher, slot) + allowance;
        if (target == NO_SLOT || standing < lowest) {
            lowest = standing;
            target = slot;
        }
    }
    return target;
}

/* Grows outwards from the target, roughly breadth first, and differently each time. */
static void choose_area(struct polisher *polisher, uint32_t target)
{
    const struct board *board = polisher->board;
    size_t wanted = board->slots[target].crossing_count / board->symbols_per_letter + FIRST_AREA +
                    (size_t)AREA_GROWTH * polisher->tries[target];
    memset(polisher->in_area, 0, board->slot_count * sizeof *polisher->in_area);
    polisher->area[0] = target;
    polisher->area_size = 1;
    polisher->in_area[target] = true;
    for (size_t next = 0; next < polisher->area_size; next++) {
        uint32_t *chosen = &polisher->area[next];
        uint32_t *swapped =
            chosen + pzl_next_random(&polisher->search->random) % ((polisher->area_size - next + 1) / 2);
        uint32_t number = *swapped;
        *swapped = *chosen;
        *chosen = number;
        const struct board_slot *slot = &board->slots[number];
        for (uint32_t i = 0; i < slot->crossing_count && polisher->area_size < wanted; i++) {
            uint32_t other = slot->crossings[i].other_slot;
            if (!polisher->in_area[other])
                polisher->area[polisher->area_size++] = other;
            polisher->in_area[other] = true;
        }
    }
}

/* Assumes the fill outside of the area, a better word for the target, and no new word as poor as the target's. */
static bool assume_surroundings(struct polisher *polisher, uint32_t target)
{
    struct fill_state *state = &polisher->search->state;
    state_return_to(state, ROOT_LEVEL);
    state_open_level(state);
    polisher->search->base_level = state->level;
    state->steps += (uint64_t)polisher->board->slot_count * STEPS_PER_KEPT_SLOT;
    for (uint32_t slot = 0; slot < polisher->board->slot_count; slot++) {
        if (polisher->board->slots[slot].index && !polisher->in_area[slot] &&
            !state_place(state, slot, polisher->best[slot]))
            return false;
    }
    int floor = score_of(polisher, target) + 1;
    if (!state_propagate(state) || !state_demand_score(state, target, floor))
        return false;
    for (size_t i = 1; i < polisher->area_size; i++) {
        int score = score_of(polisher, polisher->area[i]);
        if (!state_demand_score(state, polisher->area[i], score < floor ? score : floor))
            return false;
    }
    return state_propagate(state);
}

static void keep_if_better(struct polisher *polisher)
{
    const uint32_t *fill = polisher->search->fill;
    int64_t gain = 0;
    for (size_t i = 0; i < polisher->area_size; i++) {
        uint32_t slot = polisher->area[i];
        gain += board_score(polisher->board, slot, fill[slot]) - score_of(polisher, slot);
    }
    for (size_t i = 0; gain >= 0 && i < polisher->area_size; i++) {
        uint32_t slot = polisher->area[i];
        if (polisher->best[slot] != fill[slot])
            polisher->tries[slot] = 0;
        polisher->best[slot] = fill[slot];
    }
}

static pzl_result polish(pzl_job *job, struct polisher *polisher, uint64_t steps)
{
    struct search *search = polisher->search;
    search->restart_at = 0;
    search->kept_word_count = 0;
    search->noise = polishing_noise;
    search->score_weight = search_bold_score_weight(polisher->board);
    for (uint64_t start = search->state.steps; search->state.steps - start < steps;) {
        uint32_t target = choose_target(polisher);
        pzl_result result = pzl_tick(job);
        if (target == NO_SLOT || result != PZL_DONE)
            return result;
        choose_area(polisher, target);
        polisher->tries[target]++;
        if (assume_surroundings(polisher, target) &&
            search_run(search, polisher->area_size * STEPS_PER_CLEARED_SLOT) == SEARCH_FILLED)
            keep_if_better(polisher);
        if (search->state.out_of_memory)
            return PZL_NO_MEMORY;
    }
    return PZL_DONE;
}

pzl_result polish_fill(pzl_job *job, struct search *search, uint64_t steps)
{
    const struct board *board = search->state.board;
    if (steps == 0 || board->score_spread == 0)
        return PZL_DONE;
    struct polisher polisher = {
        .search = search,
        .board = board,
        .best = calloc(board->slot_count, sizeof *polisher.best),
        .tries = calloc(board->slot_count, sizeof *polisher.tries),
        .area = calloc(board->slot_count, sizeof *polisher.area),
        .in_area = calloc(board->slot_count, sizeof *polisher.in_area),
    };
    pzl_result result = PZL_NO_MEMORY;
    if (polisher.best && polisher.tries && polisher.area && polisher.in_area) {
        memcpy(polisher.best, search->fill, board->slot_count * sizeof *polisher.best);
        result = polish(job, &polisher, steps);
        memcpy(search->fill, polisher.best, board->slot_count * sizeof *polisher.best);
    }
    free(polisher.best);
    free(polisher.tries);
    free(polisher.area);
    free(polisher.in_area);
    return result;
}

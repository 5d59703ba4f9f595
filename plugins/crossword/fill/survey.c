#include "survey.h"

#include "clash.h"
#include "portfolio.h"

#include <string.h>

/* The request without the slots that nothing fits. */
struct remainder {
    struct fill_request request;
    struct fill_slot *slots;
    size_t *numbers; /* of those slots in the whole request */
};

/* The search leaves a word that is placed in the other slots' domains, so it is taken out here. */
static uint32_t keep_unplaced(struct search *search, uint32_t slot, uint32_t *indexes)
{
    struct fill_state *state = &search->state;
    const struct board *board = state->board;
    const struct length_index *index = board->slots[slot].index;
    if (!index)
        return 1;
    const struct domain *domain = state->domains[slot];
    bool any_placed = board->request->distinct_stems || board->request->max_shared;
    for (uint32_t other = board->slots[slot].next_alike; other != slot; other = board->slots[other].next_alike)
        any_placed |= state->domains[other]->count == 1;
    if (!any_placed && !indexes)
        return domain->count;
    const uint32_t *offsets = domain_offsets(index, domain, search->scratch);
    uint32_t count = 0;
    for (uint32_t i = 0; i < domain->count; i++) {
        if (indexes)
            indexes[count] = offsets[i] / index->width;
        count += !any_placed || find_clash(board, state->domains, slot, offsets[i], &state->steps) == NO_SLOT;
    }
    return count;
}

static struct fill_outcome try_survey(struct filler *filler, const struct remainder *remainder, size_t wanted,
                                      struct fill_survey *survey)
{
    struct fill_outcome outcome = {0};
    struct board board;
    struct search search = {0};
    if (!board_build(&board, filler, &remainder->request, &outcome)) {
        board_release(&board);
        return with_result(outcome);
    }
    enum search_result root = search_init(&search, &board, 0);
    if (root == SEARCH_EXHAUSTED)
        explain_failure(&search, &outcome);
    else if (root == SEARCH_NO_MEMORY)
        outcome.status = FILL_NO_MEMORY;
    for (uint32_t slot = 0; root == SEARCH_PAUSED && slot < board.slot_count; slot++) {
        size_t number = remainder->numbers[slot];
        survey->counts[number] = keep_unplaced(&search, slot, number == wanted ? survey->indexes : NULL);
    }
    search_release(&search);
    board_release(&board);
    return with_result(outcome);
}

pzl_result filler_survey(pzl_job *job, struct filler *filler, const struct fill_request *request, size_t slot,
                         struct fill_survey *survey)
{
    size_t count = request->slot_count;
    size_t words = slot < count ? word_list_count(filler_words(filler), request->slots[slot].length) : 0;
    *survey = (struct fill_survey){.counts = pzl_alloc(job, count + 1, sizeof *survey->counts),
                                   .indexes = pzl_alloc(job, words + 1, sizeof *survey->indexes)};
    struct remainder remainder = {*request, pzl_alloc(job, count + 1, sizeof *remainder.slots),
                                  pzl_alloc(job, count + 1, sizeof *remainder.numbers)};
    if (!survey->counts || !survey->indexes || !remainder.slots || !remainder.numbers)
        return PZL_NO_MEMORY;
    remainder.request.slots = memcpy(remainder.slots, request->slots, count * sizeof *remainder.slots);
    for (size_t i = 0; i < count; i++)
        remainder.numbers[i] = i;
    pzl_result result = PZL_DONE;
    while (result == PZL_DONE) {
        struct fill_outcome outcome = try_survey(filler, &remainder, slot, survey);
        if (outcome.status != FILL_IMPOSSIBLE)
            return outcome.result;
        if (remainder.request.slot_count == count)
            survey->first_obstacle = outcome;
        size_t last = --remainder.request.slot_count;
        remainder.slots[outcome.slot] = remainder.slots[last];
        remainder.numbers[outcome.slot] = remainder.numbers[last];
        result = pzl_tick(job);
    }
    return result;
}

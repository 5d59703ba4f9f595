#include "construct/attempt.h"

#include "construct/annealing.h"
#include "construct/mending.h"
#include "construct/newspaper.h"

#include <math.h>
#include <string.h>

enum {
    PATTERN_DRAWS = 3,
    EDGES_ONE_IN = 3,
    MAX_SHARED_LETTERS = 5,
    EXTRA_ENTRY_TRIES = 200, /* fills spent on theme entries that the pattern was not built around */
    EXTRA_ENTRY_THRIFT = 8   /* each of them gets this much less than a whole fill's steps */
};

struct filling {
    pzl_job *job;
    const struct attempt_plan *plan;
    struct attempt *attempt;
    struct fill_request request;
    word_letter *trial;
};

bool attempt_create(pzl_job *job, struct attempt *attempt, struct pattern_shape shape, const struct theme *theme)
{
    if (!pattern_create(job, &attempt->pattern, shape))
        return false;
    attempt->letters = pzl_alloc(job, attempt->pattern.area, sizeof *attempt->letters);
    attempt->places = pzl_alloc(job, theme->count + 1, sizeof *attempt->places);
    return attempt->letters && attempt->places;
}

static pzl_result draw_pattern(pzl_job *job, const struct attempt_plan *plan, struct attempt *attempt)
{
    struct pattern_goal goal = plan->goal;
    attempt->has_pattern = false;
    attempt->pattern.cost = INFINITY;
    for (size_t draw = 0; draw < (goal.is_newspaper ? 1 : PATTERN_DRAWS) && !attempt->has_pattern; draw++) {
        /* Its last bit says whether the theme may lie at the edges, so that this too is the same when it is kept. */
        if (!attempt->keeps_seed)
            attempt->theme_seed = pzl_random(job, 0) << 1 | (plan->may_use_edges && pzl_random(job, EDGES_ONE_IN) == 0);
        goal.theme_at_edges = attempt->theme_seed & 1;
        if (plan->either_offset)
            goal.offset = pzl_random(job, 2);
        struct theme_layout layout;
        theme_lay_out(plan->theme, plan->pinned, &goal, plan->may_reorder, &layout);
        if (!theme_pin(attempt->theme_seed, plan->theme, &layout, &goal, &attempt->pattern, attempt->places))
            continue;
        if (plan->stack_depth > 0)
            pin_stack(job, plan->stack_depth, &attempt->pattern);
        pzl_result result =
            (goal.is_newspaper ? anneal_newspaper : anneal)(job, &attempt->pattern, &goal, &attempt->has_pattern);
        if (result != PZL_DONE)
            return result;
    }
    return PZL_DONE;
}

/* Fills around the pattern's given letters. Only a good fill replaces the attempt's letters. */
static pzl_result try_fill(struct filling *filling, uint64_t steps, uint64_t polish_steps, bool *filled)
{
    filling->request.seed = pzl_random(filling->job, 0);
    filling->request.max_steps = steps;
    filling->request.polish_steps = polish_steps;
    struct fill_outcome outcome = filler_fill(filling->job, filling->plan->filler, &filling->request, filling->trial);
    *filled = outcome.status == FILL_DONE;
    if (*filled)
        memcpy(filling->attempt->letters, filling->trial, filling->request.cell_count * sizeof *filling->trial);
    return outcome.status == FILL_STOPPED || outcome.status == FILL_NO_MEMORY ? outcome.result : PZL_DONE;
}

static bool slot_takes(const struct pattern *pattern, const struct fill_slot *slot, const struct theme_entry *entry)
{
    if (slot->length != entry->word.length)
        return false;
    bool has_room = false;
    for (size_t position = 0; position < slot->length; position++) {
        word_letter given = pattern->given[slot->cells[position]];
        if (given != LETTER_OPEN && (given != entry->letters[position] || given == LETTER_FOREIGN))
            return false;
        has_room |= given == LETTER_OPEN;
    }
    return has_room;
}

/* Whether writing into the slot would finish a crossing one, which the filler would then take on trust. */
static bool completes_another(const struct pattern *pattern, const struct fill_slot *slot)
{
    size_t aside = pattern->stride + 1 - (slot->cells[1] - slot->cells[0]);
    for (size_t position = 0; position < slot->length; position++) {
        size_t cell = slot->cells[position];
        size_t first = cell;
        while (pattern->open[first - aside])
            first -= aside;
        size_t length = 0;
        size_t blanks = 0;
        for (size_t other = first; pattern->open[other]; other += aside, length++)
            blanks += pattern->given[other] == LETTER_OPEN;
        if (length > 1 && blanks == 1 && pattern->given[cell] == LETTER_OPEN)
            return true;
    }
    return false;
}

/* Writes a theme entry into a slot, and leaves it there if the rest can still be filled. */
static pzl_result try_entry(struct filling *filling, size_t index, const struct fill_slot *slot)
{
    word_letter *given = filling->attempt->pattern.given;
    word_letter before[WORD_MAX_LENGTH] = {0};
    for (size_t position = 0; position < slot->length; position++) {
        before[position] = given[slot->cells[position]];
        given[slot->cells[position]] = filling->plan->theme->entries[index].letters[position];
    }
    bool filled = true;
    pzl_result result = PZL_DONE;
    if (filling->plan->filler)
        result = try_fill(filling, filling->plan->fill_steps / EXTRA_ENTRY_THRIFT, 0, &filled);
    if (filled)
        filling->attempt->places[index] = (struct theme_place){slot->cells[0], slot->cells[1] - slot->cells[0]};
    for (size_t position = 0; position < slot->length && !filled; position++)
        given[slot->cells[position]] = before[position];
    return result;
}

static pzl_result place_other_entries(struct filling *filling)
{
    const struct theme *theme = filling->plan->theme;
    struct attempt *attempt = filling->attempt;
    size_t tries = 0;
    for (size_t index = 0; index < theme->count; index++) {
        for (size_t i = 0; i < filling->request.slot_count && !attempt->places[index].step; i++) {
            const struct fill_slot *slot = &filling->request.slots[i];
            if (!slot_takes(&attempt->pattern, slot, &theme->entries[index]) ||
                completes_another(&attempt->pattern, slot))
                continue;
            if (tries++ >= EXTRA_ENTRY_TRIES)
                break;
            pzl_result result = try_entry(filling, index, slot);
            if (result != PZL_DONE)
                return result;
        }
    }
    /* Those fills were hasty. If a careful one fails, the last of them stays. */
    bool refilled = false;
    const struct attempt_plan *plan = filling->plan;
    return tries > 0 && plan->filler ? try_fill(filling, plan->fill_steps, plan->polish_steps, &refilled) : PZL_DONE;
}

pzl_result attempt_run(pzl_job *job, const struct attempt_plan *plan, struct attempt *attempt)
{
    struct pattern *pattern = &attempt->pattern;
    attempt->succeeded = false;
    pzl_result result = draw_pattern(job, plan, attempt);
    if (result != PZL_DONE || !attempt->has_pattern)
        return result;
    const struct vocabulary *vocabulary = &plan->goal.census->counted;
    struct filling filling = {
        .job = job,
        .plan = plan,
        .attempt = attempt,
        .request = {.given = pattern->given,
                    .cell_count = pattern->area,
                    .min_score = vocabulary->min_score,
                    .need_clue = vocabulary->need_clue},
        .trial = pzl_alloc(job, pattern->area, sizeof *filling.trial),
    };
    filling.request.slots = pattern_slots(job, pattern, &filling.request.slot_count);
    if (!filling.request.slots || !filling.trial)
        return PZL_NO_MEMORY;
    filling.request.distinct_stems = filling.request.slot_count <= MOST_ENTRIES_TO_TELL_APART;
    if (filling.request.distinct_stems && plan->choosy)
        filling.request.max_shared = MAX_SHARED_LETTERS;
    attempt->succeeded = !plan->filler;
    if (plan->filler)
        result = try_fill(&filling, plan->fill_steps, plan->polish_steps, &attempt->succeeded);
    if (result == PZL_DONE && attempt->succeeded)
        result = place_other_entries(&filling);
    for (size_t index = 0; index < plan->theme->count && plan->needs_whole_theme; index++)
        attempt->succeeded &= attempt->places[index].step != 0;
    if (result == PZL_DONE && attempt->succeeded && plan->filler)
        result = mend_fill(job, plan, &filling.request, attempt);
    if (!plan->filler)
        memcpy(attempt->letters, pattern->given, pattern->area * sizeof *attempt->letters);
    return result;
}

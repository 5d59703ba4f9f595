#include "construct/attempt.h"

#include "construct/annealing.h"
#include "dict/offensive.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATTERN_DRAWS = 3,
    MAX_SHARED_LETTERS = 5,
    MOST_ENTRIES_TO_TELL_APART = 200, /* in a larger grid nobody notices that two are alike */
    EXTRA_ENTRY_TRIES = 200,          /* fills spent on theme entries that the pattern was not built around */
    EXTRA_ENTRY_THRIFT = 8            /* each of them gets this much less than a whole fill's steps */
};

struct filling {
    pzl_job *job;
    const struct attempt_plan *plan;
    struct attempt *attempt;
    struct fill_request request;
    word_letter *trial;
    const char **clues;
};

bool attempt_create(pzl_job *job, struct attempt *attempt, size_t size, const struct theme *theme)
{
    if (!pattern_create(job, &attempt->pattern, size))
        return false;
    attempt->letters = pzl_alloc(job, attempt->pattern.area, sizeof *attempt->letters);
    attempt->places = pzl_alloc(job, theme->count + 1, sizeof *attempt->places);
    return attempt->letters && attempt->places;
}

static pzl_result draw_pattern(pzl_job *job, const struct attempt_plan *plan, struct attempt *attempt)
{
    struct pattern_goal goal = plan->goal;
    attempt->has_pattern = false;
    for (size_t draw = 0; draw < PATTERN_DRAWS && !attempt->has_pattern; draw++) {
        if (plan->either_offset)
            goal.offset = pzl_random(job, 2);
        if (!theme_pin(job, plan->theme, plan->pinned, &goal, &attempt->pattern, attempt->places))
            continue;
        pzl_result result = anneal(job, &attempt->pattern, &goal, &attempt->has_pattern);
        if (result != PZL_DONE)
            return result;
    }
    return PZL_DONE;
}

static int compare_clues(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

/* The filler sees no clues, so this is where a fill with a rude one, or with the same one twice, is turned down. */
static bool has_fit_clues(struct filling *filling)
{
    const struct word_list *words = filling->plan->goal.census->counted.words;
    size_t count = 0;
    for (size_t i = 0; i < filling->request.slot_count; i++) {
        const struct fill_slot *slot = &filling->request.slots[i];
        word_letter letters[WORD_MAX_LENGTH];
        bool chosen = false;
        for (size_t position = 0; position < slot->length; position++) {
            letters[position] = filling->trial[slot->cells[position]];
            chosen |= filling->request.given[slot->cells[position]] == LETTER_OPEN;
        }
        struct word word;
        if (!chosen || !word_list_find_letters(words, letters, slot->length, &word) || !word_clue(words, word))
            continue;
        filling->clues[count++] = word_clue(words, word);
        if (!filling->plan->allow_offensive && offensive_clue(word_clue(words, word)))
            return false;
    }
    qsort((void *)filling->clues, count, sizeof *filling->clues, compare_clues);
    for (size_t i = 1; i < count && count <= MOST_ENTRIES_TO_TELL_APART && filling->plan->choosy; i++)
        if (strcmp(filling->clues[i - 1], filling->clues[i]) == 0)
            return false;
    return true;
}

/* Fills around the pattern's given letters. Only a good fill replaces the attempt's letters. */
static pzl_result try_fill(struct filling *filling, uint64_t steps, uint64_t polish_steps, bool *filled)
{
    filling->request.seed = pzl_random(filling->job, 0);
    filling->request.max_steps = steps;
    filling->request.polish_steps = polish_steps;
    struct fill_outcome outcome = filler_fill(filling->job, filling->plan->filler, &filling->request, filling->trial);
    *filled = outcome.status == FILL_DONE && has_fit_clues(filling);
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
        .clues = pzl_alloc(job, pattern->area, sizeof *filling.clues),
    };
    filling.request.slots = pattern_slots(job, pattern, &filling.request.slot_count);
    if (!filling.request.slots || !filling.trial || !filling.clues)
        return PZL_NO_MEMORY;
    filling.request.distinct_stems = filling.request.slot_count <= MOST_ENTRIES_TO_TELL_APART;
    if (filling.request.distinct_stems && plan->choosy)
        filling.request.max_shared = MAX_SHARED_LETTERS;
    attempt->succeeded = !plan->filler;
    if (plan->filler)
        result = try_fill(&filling, plan->fill_steps, plan->polish_steps, &attempt->succeeded);
    if (result == PZL_DONE && attempt->succeeded)
        result = place_other_entries(&filling);
    if (!plan->filler)
        memcpy(attempt->letters, pattern->given, pattern->area * sizeof *attempt->letters);
    return result;
}

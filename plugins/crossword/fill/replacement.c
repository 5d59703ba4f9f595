#include "replacement.h"

#include <string.h>

enum { STEPS_PER_OPEN_CELL = 20000, FIRST_AREA = 4, GROWTH_ONE_IN = 3, SLOTS_OF_A_CELL = 2 };

struct replacer {
    pzl_job *job;
    struct filler *filler;
    const struct fill_request *request;
    const struct fill_slot *target;
    const word_letter *before;
    word_letter *given; /* of the next try */
    word_letter *trial;
    word_letter *after; /* the latest fill that was found */
    uint32_t *nearest;  /* the cells in the order of their distance from the target, which may change */
    size_t near_count;
};

/* Each cell's neighbours are the next cells along its slots. */
static bool order_by_distance(struct replacer *replacer)
{
    enum { NEIGHBOURS = 2 * SLOTS_OF_A_CELL };
    const struct fill_request *request = replacer->request;
    struct {
        uint32_t neighbours[NEIGHBOURS];
        uint32_t count;
        bool reached;
    } *cells = pzl_alloc(replacer->job, request->cell_count, sizeof *cells);
    if (!cells)
        return false;
    for (const struct fill_slot *slot = request->slots; slot < request->slots + request->slot_count; slot++) {
        for (const uint32_t *cell = slot->cells + 1; cell < slot->cells + slot->length; cell++) {
            cells[cell[0]].neighbours[cells[cell[0]].count++] = cell[-1];
            cells[cell[-1]].neighbours[cells[cell[-1]].count++] = cell[0];
        }
    }
    for (size_t i = 0; i < replacer->target->length; i++)
        cells[replacer->nearest[replacer->near_count++] = replacer->target->cells[i]].reached = true;
    for (size_t next = 0; next < replacer->near_count; next++) {
        for (size_t i = 0; i < cells[replacer->nearest[next]].count; i++) {
            uint32_t other = cells[replacer->nearest[next]].neighbours[i];
            if (!cells[other].reached)
                replacer->nearest[replacer->near_count++] = other;
            cells[other].reached = true;
        }
    }
    return true;
}

/* `steps` may be 0, for no limit. */
static struct fill_outcome try_given(struct replacer *replacer, uint64_t steps)
{
    struct fill_request request = *replacer->request;
    request.given = replacer->given;
    request.max_steps = steps;
    request.polish_steps = 0;
    request.hurry = true;
    bool can_change = false;
    for (size_t i = 0; i < replacer->target->length; i++)
        can_change |= replacer->given[replacer->target->cells[i]] == LETTER_OPEN;
    if (!can_change)
        return (struct fill_outcome){.status = FILL_IMPOSSIBLE, .result = PZL_NO_SOLUTION};
    struct fill_outcome outcome = filler_fill(replacer->job, replacer->filler, &request, replacer->trial);
    if (outcome.status == FILL_DONE)
        memcpy(replacer->after, replacer->trial, request.cell_count * sizeof *replacer->trial);
    return outcome;
}

static struct fill_outcome try_area(struct replacer *replacer, size_t first, size_t count)
{
    memcpy(replacer->given, replacer->before, replacer->request->cell_count * sizeof *replacer->given);
    for (size_t i = first; i < first + count; i++)
        replacer->given[replacer->nearest[i]] = replacer->request->given[replacer->nearest[i]];
    bool is_last = count == replacer->near_count;
    return try_given(replacer, is_last ? replacer->request->max_steps : count * STEPS_PER_OPEN_CELL);
}

static bool has_failed(struct fill_outcome outcome)
{
    return outcome.status == FILL_IMPOSSIBLE || outcome.status == FILL_OUT_OF_STEPS;
}

/* A new fill of an area changes more than it must. So each slot that changed is tried once more with its old word. */
static struct fill_outcome restore_words(struct replacer *replacer, struct fill_outcome found)
{
    const struct fill_request *request = replacer->request;
    for (const struct fill_slot *slot = request->slots; slot < request->slots + request->slot_count; slot++) {
        size_t open = 0;
        for (size_t cell = 0; cell < request->cell_count; cell++) {
            bool changed = replacer->after[cell] != replacer->before[cell];
            replacer->given[cell] = changed ? LETTER_OPEN : replacer->before[cell];
            open += changed;
        }
        bool changed = false;
        for (const uint32_t *cell = slot->cells; cell < slot->cells + slot->length; cell++) {
            changed |= replacer->given[*cell] == LETTER_OPEN;
            replacer->given[*cell] = replacer->before[*cell];
        }
        struct fill_outcome outcome = changed ? try_given(replacer, open * STEPS_PER_OPEN_CELL) : found;
        if (outcome.status != FILL_DONE && !has_failed(outcome))
            return outcome;
    }
    return found;
}

struct fill_outcome filler_replace(pzl_job *job, struct filler *filler, const struct fill_request *request, size_t slot,
                                   word_letter *letters)
{
    size_t cells = request->cell_count;
    struct replacer replacer = {
        .job = job,
        .filler = filler,
        .request = request,
        .target = &request->slots[slot],
        .before = letters,
        .given = pzl_alloc(job, cells, sizeof *replacer.given),
        .trial = pzl_alloc(job, cells, sizeof *replacer.trial),
        .after = pzl_alloc(job, cells, sizeof *replacer.after),
        .nearest = pzl_alloc(job, cells, sizeof *replacer.nearest),
    };
    if (!replacer.given || !replacer.trial || !replacer.after || !replacer.nearest || !order_by_distance(&replacer))
        return (struct fill_outcome){.status = FILL_NO_MEMORY, .result = PZL_NO_MEMORY};
    struct fill_outcome outcome = {.status = FILL_IMPOSSIBLE};
    for (size_t cell = 0; cell < replacer.target->length && has_failed(outcome); cell++)
        outcome = try_area(&replacer, cell, 1);
    for (size_t count = replacer.target->length; has_failed(outcome); count += FIRST_AREA + count / GROWTH_ONE_IN) {
        outcome = try_area(&replacer, 0, count < replacer.near_count ? count : replacer.near_count);
        if (count >= replacer.near_count)
            break;
    }
    if (outcome.status == FILL_DONE)
        outcome = restore_words(&replacer, outcome);
    if (outcome.status == FILL_DONE)
        memcpy(letters, replacer.after, cells * sizeof *letters);
    return outcome;
}

#include "polish.h"
#include "portfolio.h"

#include <stdio.h>

static void release_filler(void *filler)
{
    filler_free(filler);
}

static pzl_result build_filler(pzl_job *job, const void *words, const void **built)
{
    struct filler *filler = filler_create(words);
    if (!filler || !pzl_defer(job, release_filler, filler))
        return PZL_NO_MEMORY;
    *built = filler;
    return PZL_DONE;
}

pzl_result filler_shared(pzl_job *job, const struct word_list *words, struct filler **filler)
{
    enum { KEY_SIZE = 64 };
    char key[KEY_SIZE];
    (void)snprintf(key, sizeof key, "crossword filler %p", (const void *)words);
    /* The host shares things as constant. A filler does its own locking. */
    union {
        const void *shared;
        struct filler *filler;
    } built = {NULL};
    pzl_result result = pzl_cached(job, key, build_filler, words, &built.shared);
    *filler = built.filler;
    return result;
}

static void sum_up_scores(const struct board *board, const uint32_t *fill, struct fill_outcome *outcome)
{
    double sum = 0;
    for (uint32_t slot = 0; slot < board->slot_count; slot++) {
        if (!board->slots[slot].index)
            continue;
        int score = board_score(board, slot, fill[slot]);
        sum += score;
        if (outcome->chosen++ == 0 || score < outcome->lowest_score) {
            outcome->lowest_score = score;
            outcome->slot = slot;
        }
    }
    outcome->mean_score = outcome->chosen ? sum / (double)outcome->chosen : 0;
}

static void finish_fill(pzl_job *job, struct search *search, word_letter *letters, struct fill_outcome *outcome)
{
    const struct board *board = search->state.board;
    uint64_t steps_before = search->state.steps;
    outcome->result = polish_fill(job, search, board->request->polish_steps);
    outcome->steps += search->state.steps - steps_before;
    if (outcome->result != PZL_DONE) {
        outcome->status = outcome->result == PZL_NO_MEMORY ? FILL_NO_MEMORY : FILL_STOPPED;
        return;
    }
    board_write_letters(board, search->fill, letters);
    sum_up_scores(board, search->fill, outcome);
}

struct fill_outcome filler_fill(pzl_job *job, struct filler *filler, const struct fill_request *request,
                                word_letter *letters)
{
    struct fill_outcome outcome = {0};
    struct board board;
    if (board_build(&board, filler, request, &outcome)) {
        struct portfolio portfolio;
        portfolio_run(job, &portfolio, &board, &outcome);
        if (outcome.status == FILL_DONE)
            finish_fill(job, &portfolio.members[0].search, letters, &outcome);
        portfolio_release(&portfolio);
    }
    board_release(&board);
    return with_result(outcome);
}

bool fill_slot_word(const struct word_list *words, const struct fill_slot *slot, const word_letter *letters,
                    struct word *word)
{
    word_letter spelt[WORD_MAX_LENGTH];
    if (slot->length > WORD_MAX_LENGTH)
        return false;
    for (size_t position = 0; position < slot->length; position++)
        spelt[position] = letters[slot->cells[position]];
    return word_list_find_letters(words, spelt, slot->length, word);
}

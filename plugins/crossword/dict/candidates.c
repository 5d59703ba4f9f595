/* `pzl dict candidates`: what still fits an entry of a puzzle. */
#include "dict/actions.h"
#include "dict/hits.h"
#include "edit/places.h"
#include "fill/clues.h"
#include "fill/grid_request.h"
#include "fill/survey.h"
#include "words/loading.h"

#include <string.h>

/* Words are proved a batch at a time, and printed after each. One that takes long waits for the next pass. */
enum { PROOFS_PER_THREAD = 8, FIRST_PASS_STEPS = 5000000, PASS_GROWTH = 8, COUNTED_PASSES = 8 };

struct prover {
    const struct grid_request *grid;
    const struct fill_slot *slot;
    const struct hit *hits;
    enum fill_status *verdicts;
    uint64_t steps;
};

static pzl_result prove_word(pzl_job *job, size_t number, void *context)
{
    struct prover *prover = context;
    struct fill_request request = prover->grid->request;
    word_letter *given = pzl_alloc(job, 2 * request.cell_count, sizeof *given);
    if (!given)
        return PZL_NO_MEMORY;
    request.given = memcpy(given, request.given, request.cell_count * sizeof *given);
    request.max_steps = prover->steps;
    request.hurry = true;
    word_letter letters[WORD_MAX_LENGTH];
    word_letters(prover->grid->words, prover->hits[number].word, letters);
    for (size_t position = 0; position < prover->slot->length; position++)
        given[prover->slot->cells[position]] = letters[position];
    request.trusted = prover->grid->request.given;
    struct fill_outcome outcome = filler_fill(job, prover->grid->filler, &request, given + request.cell_count);
    prover->verdicts[number] = outcome.status;
    return outcome.status == FILL_STOPPED || outcome.status == FILL_NO_MEMORY ? outcome.result : PZL_DONE;
}

/* Prints the words that lead to a fill, and moves those that are still undecided to the front. */
static pzl_result prove_pass(pzl_job *job, struct prover *prover, struct hit *hits, size_t *count, size_t *wanted,
                             pzl_buffer *out)
{
    size_t batch = PROOFS_PER_THREAD * pzl_threads(job);
    size_t undecided = 0;
    pzl_result result = PZL_DONE;
    for (size_t first = 0; *wanted > 0 && first < *count && result == PZL_DONE; first += batch) {
        size_t size = *count - first < batch ? *count - first : batch;
        prover->hits = hits + first;
        result = pzl_parallel(job, size, prove_word, prover, NULL);
        for (size_t i = 0; i < size && result == PZL_DONE; i++) {
            if (prover->verdicts[i] == FILL_DONE && *wanted > 0) {
                print_hit(job, prover->grid->words, hits[first + i], out);
                --*wanted;
            } else if (prover->verdicts[i] == FILL_OUT_OF_STEPS) {
                hits[undecided++] = hits[first + i];
            }
        }
        if (result == PZL_DONE)
            result = pzl_emit(job, NULL);
    }
    *count = undecided;
    return result;
}

static pzl_result print_proved(const struct crossword *puzzle, const struct grid_request *grid, size_t slot,
                               struct hit *hits, size_t count, pzl_buffer *out)
{
    pzl_job *job = puzzle->job;
    struct prover prover = {.grid = grid, .slot = &grid->slots[slot], .steps = FIRST_PASS_STEPS};
    prover.verdicts = pzl_alloc(job, PROOFS_PER_THREAD * pzl_threads(job), sizeof *prover.verdicts);
    word_letter *letters = pzl_alloc(job, grid->request.cell_count, sizeof *letters);
    if (!prover.verdicts || !letters)
        return PZL_NO_MEMORY;
    /* If some far corner has no fill, that should be found once and not for each word. */
    struct fill_request request = grid->request;
    request.hurry = true;
    struct fill_outcome outcome = filler_fill(job, grid->filler, &request, letters);
    if (outcome.status == FILL_IMPOSSIBLE)
        return grid_request_explain(grid, puzzle, &outcome);
    size_t wanted = (size_t)pzl_option_int(job, "top", (int64_t)count);
    pzl_result result = outcome.result;
    for (size_t pass = 1; count > 0 && wanted > 0 && result == PZL_DONE; pass++) {
        result = prove_pass(job, &prover, hits, &count, &wanted, out);
        prover.steps = pass < COUNTED_PASSES ? prover.steps * PASS_GROWTH : 0;
    }
    return result;
}

static bool crosses_dead_entry(const struct crossword *puzzle, const struct crossword_entry *entry,
                               const uint32_t *counts)
{
    for (size_t position = 0; position < entry->length; position++) {
        const struct crossword_cell *cell = crossword_entry_cell(puzzle, entry, position);
        const struct crossword_entry *other = cell->entries[!entry->direction];
        if (!cell->answer && other && counts[other - puzzle->entries] == 0)
            return true;
    }
    return false;
}

static pzl_result print_candidates(const struct crossword *puzzle, const struct grid_request *grid,
                                   const struct crossword_entry *entry, pzl_buffer *out)
{
    pzl_job *job = puzzle->job;
    size_t slot = (size_t)(entry - puzzle->entries);
    struct fill_survey survey;
    pzl_result result = filler_survey(job, grid->filler, &grid->request, slot, &survey);
    if (result != PZL_DONE)
        return result;
    if (survey.counts[slot] == 0 || crosses_dead_entry(puzzle, entry, survey.counts)) {
        if (survey.first_obstacle.status == FILL_IMPOSSIBLE)
            return grid_request_explain(grid, puzzle, &survey.first_obstacle);
        return pzl_error(job, NULL, "no-solution", "every word that fits %s is in the grid already",
                         crossword_entry_name(puzzle, entry));
    }
    struct word word = {grid->slots[slot].length, 0};
    if (entry_is_full(puzzle, entry) && !fill_slot_word(grid->words, &grid->slots[slot], grid->given, &word))
        return pzl_error(job, NULL, "no-solution", "%s is full, and %s is not in %s; clear it to see what fits",
                         crossword_entry_name(puzzle, entry), crossword_entry_answer(puzzle, entry), words_name(job));
    size_t count = survey.counts[slot];
    struct hit *hits = pzl_alloc(job, count, sizeof *hits);
    if (!hits)
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < count; i++) {
        word.index = entry_is_full(puzzle, entry) ? word.index : survey.indexes[i];
        hits[i] = (struct hit){word, word_score(grid->words, word)};
    }
    sort_hits(hits, count);
    if (pzl_option_given(job, "prove"))
        return print_proved(puzzle, grid, slot, hits, count, out);
    if (survey.first_obstacle.status == FILL_IMPOSSIBLE)
        pzl_note(job, "whichever is taken, nothing fits %s",
                 crossword_entry_name(puzzle, &puzzle->entries[survey.first_obstacle.slot]));
    size_t most = (size_t)pzl_option_int(job, "top", (int64_t)count);
    for (size_t i = 0; i < count && i < most; i++)
        print_hit(job, grid->words, hits[i], out);
    return PZL_DONE;
}

/* With its cells and its clue, an editor needs to know nothing of numbering. */
static void describe_entry(const struct crossword_entry *entry, pzl_node *line)
{
    pzl_node *cells = pzl_put_list(line, "cells");
    for (size_t position = 0; position < entry->length; position++)
        pzl_put_int(cells, NULL, (int64_t)(entry->first + position * entry->step));
    pzl_put_text(line, "clue", entry->clue ? entry->clue->text.plain : NULL);
}

static pzl_result print_counts(const struct crossword *puzzle, const struct grid_request *grid, pzl_buffer *out)
{
    pzl_job *job = puzzle->job;
    struct fill_survey survey;
    pzl_result result = filler_survey(job, grid->filler, &grid->request, SIZE_MAX, &survey);
    for (size_t i = 0; i < puzzle->entry_count && result == PZL_DONE; i++) {
        const char *name = short_entry_name(puzzle, &puzzle->entries[i]);
        const char *letters = crossword_entry_answer(puzzle, &puzzle->entries[i]);
        if (pzl_option_given(job, "json")) {
            pzl_node *line = pzl_document(job);
            pzl_put_text(line, "entry", name);
            pzl_put_text(line, "letters", letters);
            pzl_put_int(line, "candidates", survey.counts[i]);
            describe_entry(&puzzle->entries[i], line);
            pzl_append_json(out, line);
            pzl_discard(line);
        } else {
            const char *text = pzl_format(job, "%s %s", name, letters);
            char *shown = pzl_recast(job, text, strlen(text), PZL_PRINTABLE);
            if (!shown || !*shown)
                return PZL_NO_MEMORY;
            *strchr(shown, ' ') = '\t';
            pzl_print(out, "%s\t%u", shown, survey.counts[i]);
        }
        pzl_append_text(out, "\n");
    }
    return result;
}

/* An editor may pass the document itself, as JSON, in place of a path. */
static struct crossword *read_puzzle(pzl_job *job, const char *argument)
{
    pzl_input *input = *argument == '{' ? pzl_open_bytes(job, "puzzle.json", argument, strlen(argument))
                                        : pzl_open(job, PZL_PATH, argument);
    const pzl_node *document = input ? pzl_read_puzzle(job, input) : NULL;
    if (document && !crossword_same_text(pzl_text(pzl_get(document, "type")), "crossword")) {
        crossword_reject(job, NULL, "%s is not a crossword", pzl_input_name(input));
        return NULL;
    }
    return document ? crossword_read(job, document) : NULL;
}

pzl_result dict_candidates(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    size_t count = pzl_count(arguments);
    if (count < 2 || count > 3 || (count == 2 && pzl_option_given(job, "prove")))
        return pzl_usage(job, "name a puzzle and an entry, as in: pzl dict candidates mine.yaml 17a");
    const char *source = pzl_text(pzl_item(arguments, 1));
    struct crossword *puzzle = read_puzzle(job, source);
    const char *name = pzl_text(pzl_item(arguments, 2));
    const struct crossword_entry *entry = puzzle && name ? take_entry(puzzle, &name) : NULL;
    if (!puzzle || (name && (!entry || !take_end(puzzle, name))))
        return pzl_failure(job);
    struct grid_request grid;
    pzl_result result = assume_stated_answers(puzzle);
    if (result == PZL_DONE)
        result = grid_request_load(&grid, puzzle);
    if (result != PZL_DONE)
        return result;
    grid.file = *source == '{' ? "puzzle.json" : source;
    return entry ? print_candidates(puzzle, &grid, entry, out) : print_counts(puzzle, &grid, out);
}

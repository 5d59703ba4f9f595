#include "solve.h"

#include "claims.h"
#include "clues.h"
#include "stale.h"

#include <string.h>

enum { DEFAULT_POLISH = 10, STEPS_PER_POLISH = 800000 };

struct solver {
    const pzl_node *document;
    struct crossword *puzzle; /* as it came, with the answers that its clues state */
    struct grid_request grid;
};

uint64_t polish_steps_wanted(const pzl_job *job)
{
    return (uint64_t)pzl_option_int(job, "polish", DEFAULT_POLISH) * STEPS_PER_POLISH;
}

pzl_result clue_new_fill(struct crossword *filled, const struct crossword *before, const struct word_list *words)
{
    pzl_job *job = filled->job;
    size_t unclued = 0;
    pzl_result result = review_early_clues(filled, before, words);
    if (result != PZL_DONE || !take_clues(filled, words, &unclued))
        return pzl_checked(job, result);
    complete_enumerations(filled, false);
    if (unclued > 0 && unclued < filled->entry_count && !pzl_option_given(job, "all"))
        pzl_note(job, "%s has no clue for %zu of the %zu entries%s", words_name(job), unclued, filled->entry_count,
                 pzl_option_given(job, "clued") ? "" : "; --clued uses only words that have one");
    return PZL_DONE;
}

static void record_scores(const struct solver *solver, const struct crossword *puzzle, const word_letter *letters,
                          pzl_node *document)
{
    const struct crossword_entry *poorest = NULL;
    int lowest = 0;
    double sum = 0;
    size_t chosen = 0;
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        struct word word;
        if (entry_is_full(solver->puzzle, &solver->puzzle->entries[i]) ||
            !fill_slot_word(solver->grid.words, &solver->grid.slots[i], letters, &word))
            continue;
        int score = word_score(solver->grid.words, word);
        sum += score;
        if (chosen++ == 0 || score < lowest) {
            lowest = score;
            poorest = &puzzle->entries[i];
        }
    }
    if (!poorest)
        return;
    pzl_job *job = puzzle->job;
    const char *mean = pzl_format(job, "%.1f", sum / (double)chosen);
    pzl_node *solution = pzl_put_map(document, "solution");
    pzl_put_bare(solution, "mean_score", mean);
    pzl_put_int(solution, "lowest_score", lowest);
    pzl_put_text(solution, "lowest_entry", crossword_entry_name(puzzle, poorest));
    /* Most formats have no place for the scores. */
    bool is_scored = lowest != WORD_DEFAULT_SCORE || sum != WORD_DEFAULT_SCORE * (double)chosen;
    if (is_scored && !pzl_option_given(job, "all"))
        pzl_note(job, "mean score %s, lowest %d (%s, %s)", mean, lowest, crossword_entry_answer(puzzle, poorest),
                 crossword_entry_name(puzzle, poorest));
}

static pzl_result write_fill(pzl_job *job, const struct solver *solver, const word_letter *letters, pzl_node *document)
{
    struct crossword *puzzle = document ? crossword_read(job, document) : NULL;
    if (!puzzle)
        return pzl_failure(job);
    for (size_t cell = 0; cell < puzzle->area; cell++)
        puzzle->cells[cell].answer = solver->puzzle->cells[cell].answer;
    grid_request_apply(&solver->grid, letters, puzzle);
    pzl_result result = clue_new_fill(puzzle, solver->puzzle, solver->grid.words);
    if (result == PZL_DONE)
        result = crossword_write(puzzle, document);
    if (result != PZL_DONE)
        return result;
    forget_claims(document);
    record_scores(solver, puzzle, letters, document);
    return PZL_DONE;
}

static pzl_result find_fills(pzl_job *job, struct solver *solver, pzl_node *document)
{
    size_t wanted = (size_t)pzl_option_int(job, "fills", 1);
    struct fill_request *request = &solver->grid.request;
    word_letter *fills = pzl_alloc(job, wanted * request->cell_count + 1, sizeof *fills);
    request->earlier = fills;
    request->polish_steps = polish_steps_wanted(job);
    pzl_result result = fills ? PZL_DONE : PZL_NO_MEMORY;
    for (size_t found = 0; result == PZL_DONE && found < wanted; found++) {
        word_letter *letters = fills + found * request->cell_count;
        request->seed = pzl_random(job, 0);
        request->hurry = found == 0;
        request->earlier_count = found;
        struct fill_outcome outcome = filler_fill(job, solver->grid.filler, request, letters);
        if (outcome.status == FILL_IMPOSSIBLE && found == 0)
            return grid_request_explain(&solver->grid, solver->puzzle, &outcome);
        if (outcome.status == FILL_IMPOSSIBLE) {
            pzl_note(job, "the grid has only %zu fill%s", found, found == 1 ? "" : "s");
            break;
        }
        if (outcome.status != FILL_DONE)
            return outcome.result;
        pzl_node *filled = wanted == 1 ? document : pzl_clone(job, document);
        result = write_fill(job, solver, letters, filled);
        if (result == PZL_DONE && filled != document)
            result = pzl_emit(job, filled);
    }
    return result;
}

struct found_fill {
    const struct solver *solver;
    const word_letter *letters;
};

static pzl_result emit_fill(pzl_job *job, size_t task, void *context)
{
    (void)task;
    const struct found_fill *found = context;
    pzl_node *document = pzl_clone(job, found->solver->document);
    pzl_result result = write_fill(job, found->solver, found->letters, document);
    return result == PZL_DONE ? pzl_emit(job, document) : result;
}

/* A task's memory ends with it, so a million fills take no more than one. */
static pzl_result emit_in_own_job(pzl_job *job, const word_letter *letters, const void *solver)
{
    return pzl_parallel(job, 1, emit_fill, &(struct found_fill){solver, letters}, NULL);
}

static pzl_result list_fills(pzl_job *job, struct solver *solver, struct fill_listing listing, pzl_node *document)
{
    bool counting = pzl_option_given(job, "count");
    listing.visit = counting ? NULL : emit_in_own_job;
    listing.context = solver;
    uint64_t count = 0;
    struct fill_outcome outcome = filler_list(job, solver->grid.filler, &solver->grid.request, &listing, &count);
    if (outcome.status != FILL_DONE && outcome.status != FILL_IMPOSSIBLE)
        return outcome.result;
    if (counting) {
        forget_claims(document);
        record_count(job, &solver->grid, &listing, count, document);
        return PZL_DONE;
    }
    /* One shard may well be empty. */
    if (outcome.status == FILL_IMPOSSIBLE && listing.shard_count <= 1)
        return grid_request_explain(&solver->grid, solver->puzzle, &outcome);
    return pzl_emit(job, NULL);
}

pzl_result crossword_solve(pzl_job *job, pzl_node *puzzle)
{
    int exhaustive = pzl_option_given(job, "all") + pzl_option_given(job, "count");
    const char *shard = pzl_option_text(job, "shard", NULL);
    struct fill_listing listing = {0};
    if (exhaustive + pzl_option_given(job, "fills") > 1)
        return pzl_usage(job, "give only one of --all, --count and --fills");
    if (shard && !exhaustive)
        return pzl_usage(job, "--shard needs --count or --all");
    if (shard && !read_shard(shard, &listing))
        return pzl_usage(job, "--shard takes K/N, with K from 1 to N and N at most %d", MOST_SHARDS);
    struct solver solver = {.document = puzzle, .puzzle = crossword_read(job, puzzle)};
    if (!solver.puzzle)
        return pzl_failure(job);
    pzl_result result = enter_stated_answers(solver.puzzle);
    if (result == PZL_DONE && !solver.puzzle->locked)
        result = check_for_lone_cells(solver.puzzle);
    if (result == PZL_DONE)
        result = grid_request_load(&solver.grid, solver.puzzle);
    if (result == PZL_DONE)
        result = check_for_long_entries(&solver.grid, solver.puzzle);
    if (result != PZL_DONE)
        return result;
    return exhaustive ? list_fills(job, &solver, listing, puzzle) : find_fills(job, &solver, puzzle);
}

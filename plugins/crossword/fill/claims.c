#include "claims.h"

#include "../words/loading.h"
#include "clues.h"

#include <inttypes.h>
#include <pzl/hash.h>
#include <stdlib.h>
#include <string.h>

/* Without --prove, a count is checked for about a fifth of a second. */
#define QUICK_STEPS (FILL_STEPS_PER_SECOND / 5)

bool read_shard(const char *text, struct fill_listing *listing)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);
    long total = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || number < 1 || number > total || total > MOST_SHARDS)
        return false;
    listing->shard = (uint32_t)number - 1;
    listing->shard_count = (uint32_t)total;
    return true;
}

/* Shards belong together only if they searched the same slots, letters and words in the same way. */
static uint64_t search_hash(const struct grid_request *grid)
{
    const struct fill_request *request = &grid->request;
    uint64_t hash = LISTING_VERSION + pzl_hash_bytes(request->given, request->cell_count * sizeof *request->given);
    for (const struct fill_slot *slot = request->slots; slot < request->slots + request->slot_count; slot++) {
        hash = pzl_mix(hash) + pzl_hash_bytes(slot->cells, slot->length * sizeof *slot->cells);
        hash = pzl_mix(hash) + word_list_count(grid->words, slot->length);
    }
    hash = pzl_mix(hash) + pzl_hash_bytes(request->banned, request->banned_count * sizeof *request->banned);
    hash = pzl_mix(hash) + (uint64_t)request->min_score;
    return pzl_mix(pzl_mix(pzl_mix(hash) + request->need_clue) + request->distinct_stems) + request->max_shared;
}

void record_count(pzl_job *job, const struct grid_request *grid, const struct fill_listing *listing, uint64_t count,
                  pzl_node *document)
{
    pzl_node *record = pzl_put_map(document, "count");
    pzl_put_int(record, "all", (int64_t)count);
    pzl_put_text(record, "words", fill_rules_text(job));
    if (listing->shard_count == 0)
        return;
    pzl_put_format(record, "shard", "%u/%u", listing->shard + 1, listing->shard_count);
    pzl_put_format(record, "puzzle", "%016" PRIx64, search_hash(grid));
}

void forget_claims(pzl_node *document)
{
    pzl_remove(document, "solution");
    pzl_remove(document, "count");
}

static pzl_result count_fills(struct crossword *puzzle, const struct fill_listing *listing, uint64_t max_steps,
                              uint64_t *count, bool *is_complete)
{
    struct grid_request grid;
    pzl_result result = enter_stated_answers(puzzle);
    if (result == PZL_DONE)
        result = grid_request_load(&grid, puzzle);
    if (result == PZL_DONE)
        result = check_for_long_entries(&grid, puzzle);
    if (result != PZL_DONE)
        return result;
    grid.request.max_steps = max_steps;
    struct fill_outcome outcome = filler_list(puzzle->job, grid.filler, &grid.request, listing, count);
    *is_complete = outcome.status != FILL_OUT_OF_STEPS;
    return outcome.status == FILL_STOPPED || outcome.status == FILL_NO_MEMORY ? outcome.result : PZL_DONE;
}

static pzl_result check_count(struct crossword *puzzle, const pzl_node *record)
{
    pzl_job *job = puzzle->job;
    int64_t claimed = pzl_int(pzl_get(record, "all"), -1);
    const char *shard = pzl_text(pzl_get(record, "shard"));
    const char *words = pzl_text(pzl_get(record, "words"));
    struct fill_listing listing = {0};
    if (claimed < 0 || (shard && !read_shard(shard, &listing)))
        return pzl_error(job, record, "false-claim", "`count` needs `all`, a number from 0, and a shard is K/N");
    if (words && strcmp(words, fill_rules_text(job)) != 0) {
        pzl_note(job, "the count is not checked: it was made with --dict %s, so give the same", words);
        return PZL_DONE;
    }
    bool proving = pzl_option_given(job, "prove");
    uint64_t count = 0;
    bool is_complete = false;
    pzl_result result = PZL_DONE;
    if (proving || !shard)
        result = count_fills(puzzle, &listing, proving ? 0 : QUICK_STEPS, &count, &is_complete);
    if (result != PZL_DONE)
        return result;
    if (is_complete ? count != (uint64_t)claimed : count > (uint64_t)claimed)
        return pzl_error(job, record, "false-claim", "the count is %" PRId64 ", but %s gives %s%" PRIu64 " fills",
                         claimed, words_name(job), is_complete ? "" : "at least ", count);
    if (!is_complete)
        pzl_note(job, "the count takes a long search, and is not checked; --prove checks it");
    return PZL_DONE;
}

static pzl_result check_unique(struct crossword *puzzle)
{
    uint64_t count = 0;
    bool is_complete = false;
    pzl_result result = count_fills(puzzle, &(struct fill_listing){.enough = 2}, 0, &count, &is_complete);
    if (result != PZL_DONE || count == 1)
        return result;
    return pzl_error(puzzle->job, pzl_get(puzzle->node, "grid"), count ? "not-unique" : "no-solution",
                     "%s gives the grid %s fill", words_name(puzzle->job), count ? "more than one" : "no");
}

/* Scores are those of a list that the document does not name, so they are looked up only with --prove. */
static pzl_result check_scores(const struct crossword *puzzle, const pzl_node *solution)
{
    pzl_job *job = puzzle->job;
    const char *name = pzl_text(pzl_get(solution, "lowest_entry"));
    const char *mean = pzl_text(pzl_get(solution, "mean_score"));
    int64_t lowest = pzl_int(pzl_get(solution, "lowest_score"), INT64_MIN);
    if (mean && strtod(mean, NULL) < (double)lowest)
        return pzl_error(job, solution, "false-claim", "the mean score, %s, is below the lowest", mean);
    const struct crossword_entry *entry = puzzle->entries;
    const struct crossword_entry *end = entry + puzzle->entry_count;
    while (name && entry < end && strcmp(crossword_entry_name(puzzle, entry), name) != 0)
        entry++;
    if (name && entry == end)
        return pzl_error(job, solution, "false-claim", "the lowest score is at %s, but there is no such entry", name);
    if (!name || lowest == INT64_MIN || !pzl_option_given(job, "prove"))
        return PZL_DONE;
    const struct word_list *words = NULL;
    struct word word;
    pzl_result result = words_load(job, WORDS_TO_LOOK_UP, &words);
    const char *answer = crossword_entry_answer(puzzle, entry);
    if (result == PZL_DONE && !(word_list_find(words, answer, &word) && word_score(words, word) == lowest))
        return pzl_error(job, solution, "false-claim", "%s is %s, which does not score %" PRId64 " in %s", name, answer,
                         lowest, words_name(job));
    return result;
}

static bool can_go_on(pzl_result result)
{
    return result == PZL_DONE || result == PZL_WRONG;
}

pzl_result verify_claims(pzl_job *job, const pzl_node *document)
{
    bool unique = pzl_option_given(job, "unique");
    if (!unique && !pzl_has(document, "count") && !pzl_has(document, "solution"))
        return PZL_DONE;
    struct crossword *puzzle = crossword_read(job, document);
    if (!puzzle)
        return pzl_failure(job);
    pzl_result result = check_scores(puzzle, pzl_get(document, "solution"));
    if (can_go_on(result) && pzl_has(document, "count"))
        result = check_count(puzzle, pzl_get(document, "count"));
    if (can_go_on(result) && unique)
        result = check_unique(puzzle);
    return result == PZL_WRONG ? PZL_DONE : result;
}

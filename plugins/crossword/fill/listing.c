#include "listing.h"

#include "choice.h"
#include "portfolio.h"

#include <stdatomic.h>
#include <string.h>

enum { LEAST_PARTS = 400, PARTS_PER_SHARD = 50, STEPS_PER_TICK = 50000, WHOLE = 0 };

/* The fills in which a cell has one symbol, among those of the parent. */
struct part {
    size_t parent;
    struct decision decision;
};

struct worker {
    _Alignas(64) struct search search; /* threads do not share a cache line */
    bool has_begun;
    word_letter *letters;
};

struct lister {
    const struct board *board;
    const struct fill_listing *listing;
    struct worker *workers;
    struct part *parts; /* the first is WHOLE */
    size_t part_count, part_capacity;
    size_t *tasks; /* the parts that were not cut further, and that are this shard's */
    size_t task_count;
    _Atomic uint64_t fills, finished;
    bool out_of_steps;
};

static bool assume(struct fill_state *state, const struct part *parts, size_t part)
{
    if (part != WHOLE)
        return assume(state, parts, parts[part].parent) && state_decide(state, &parts[part].decision) &&
               state_propagate(state);
    state_return_to(state, ROOT_LEVEL);
    state_open_level(state);
    return true;
}

/* What a search has learnt elsewhere is forgotten, since it would make the order of the fills depend on the threads. */
static bool enter_part(struct search *search, const struct part *parts, size_t part)
{
    struct fill_state *state = &search->state;
    memset(state->weights, 0, state->board->crossing_count * sizeof *state->weights);
    state->weight_gain = 1;
    search->random = part;
    bool open = assume(state, parts, part);
    search->base_level = state->level;
    return open;
}

static bool add_part(pzl_job *job, struct lister *lister, struct part part)
{
    lister->parts = pzl_grow(job, lister->parts, lister->part_count, &lister->part_capacity, sizeof *lister->parts);
    if (lister->parts)
        lister->parts[lister->part_count++] = part;
    return lister->parts != NULL;
}

/* Each run of N parts gives one to each of N shards, from a varying start, since neighbouring runs look alike. */
static void keep_own_share(struct lister *lister)
{
    size_t shards = lister->listing->shard_count;
    size_t kept = 0;
    for (size_t i = 0; i < lister->task_count; i++)
        if (shards == 0 || (i + pzl_mix(i / shards) % shards) % shards == lister->listing->shard)
            lister->tasks[kept++] = lister->tasks[i];
    lister->task_count = kept;
}

/* Cuts parts, the oldest first, until there are enough. */
static pzl_result cut_up(pzl_job *job, struct lister *lister, size_t wanted)
{
    struct search *search = &lister->workers[0].search;
    lister->tasks = pzl_alloc(job, wanted + SYMBOL_COUNT, sizeof *lister->tasks);
    if (!lister->tasks || !add_part(job, lister, (struct part){.parent = WHOLE}))
        return PZL_NO_MEMORY;
    for (size_t part = 0; part < lister->part_count; part++) {
        bool has_enough = lister->task_count + lister->part_count - part >= wanted;
        if (!has_enough && !enter_part(search, lister->parts, part))
            continue;
        struct decision decision;
        if (has_enough || !choose_decision(search, &decision) || decision.is_word) {
            lister->tasks[lister->task_count++] = part;
            continue;
        }
        for (symbol_set symbols = search->state.domains[decision.slot]->supports[decision.position]; symbols;) {
            decision.symbols = only_symbol(take_lowest(&symbols));
            if (!add_part(job, lister, (struct part){part, decision}))
                return PZL_NO_MEMORY;
        }
        pzl_result result = pzl_tick(job);
        if (result != PZL_DONE)
            return result;
    }
    keep_own_share(lister);
    return search->state.out_of_memory ? PZL_NO_MEMORY : PZL_DONE;
}

static enum search_result begin(const struct lister *lister, struct worker *worker)
{
    worker->has_begun = true;
    enum search_result result = search_init(&worker->search, lister->board, 0);
    worker->search.branching = BRANCH_TO_LIST;
    return result;
}

static pzl_result list_part(pzl_job *job, struct lister *lister, struct worker *worker, uint64_t *fills)
{
    const struct fill_listing *listing = lister->listing;
    struct search *search = &worker->search;
    uint64_t max_steps = lister->board->request->max_steps;
    pzl_result result = PZL_DONE;
    for (enum search_result found = SEARCH_PAUSED; found == SEARCH_PAUSED && result == PZL_DONE;) {
        if (max_steps && search->state.steps > max_steps) {
            lister->out_of_steps = true;
            break;
        }
        found = search_run(search, STEPS_PER_TICK);
        result = pzl_tick(job);
        if (found != SEARCH_FILLED || result != PZL_DONE)
            continue;
        if (listing->visit) {
            board_write_letters(lister->board, search->fill, worker->letters);
            result = listing->visit(job, worker->letters, listing->context);
        }
        found = ++*fills == listing->enough ? SEARCH_EXHAUSTED : search_pass_fill(search);
    }
    return result;
}

static pzl_result run_task(pzl_job *job, size_t task, void *context)
{
    struct lister *lister = context;
    struct worker *worker = &lister->workers[pzl_worker(job)];
    if (!worker->has_begun && begin(lister, worker) != SEARCH_PAUSED)
        return PZL_NO_MEMORY;
    uint64_t fills = 0;
    pzl_result result = PZL_DONE;
    if (enter_part(&worker->search, lister->parts, lister->tasks[task]))
        result = list_part(job, lister, worker, &fills);
    fills += atomic_fetch_add(&lister->fills, fills);
    double done = (double)(atomic_fetch_add(&lister->finished, 1) + 1) / (double)lister->task_count;
    pzl_progress(job, done, "%llu fills so far", (unsigned long long)fills);
    return worker->search.state.out_of_memory ? PZL_NO_MEMORY : result;
}

static size_t parts_wanted(const struct lister *lister)
{
    size_t for_shards = (size_t)lister->listing->shard_count * PARTS_PER_SHARD;
    if (lister->listing->enough || lister->board->request->max_steps)
        return 1;
    return for_shards > LEAST_PARTS ? for_shards : LEAST_PARTS;
}

static void list_all(pzl_job *job, struct lister *lister, struct fill_outcome *outcome)
{
    struct search *first = &lister->workers[0].search;
    enum search_result root = begin(lister, &lister->workers[0]);
    outcome->result = root == SEARCH_NO_MEMORY ? PZL_NO_MEMORY : PZL_DONE;
    if (root == SEARCH_PAUSED)
        outcome->result = cut_up(job, lister, parts_wanted(lister));
    if (root == SEARCH_PAUSED && outcome->result == PZL_DONE)
        outcome->result = pzl_parallel(job, lister->task_count, run_task, lister, NULL);
    if (outcome->result != PZL_DONE)
        outcome->status = outcome->result == PZL_NO_MEMORY ? FILL_NO_MEMORY : FILL_STOPPED;
    else if (lister->out_of_steps)
        outcome->status = FILL_OUT_OF_STEPS;
    else if (root == SEARCH_EXHAUSTED)
        explain_failure(first, outcome);
    else if (lister->fills == 0)
        *outcome = (struct fill_outcome){.status = FILL_IMPOSSIBLE, .obstacle = FILL_NONE_LISTED};
}

struct fill_outcome filler_list(pzl_job *job, struct filler *filler, const struct fill_request *request,
                                const struct fill_listing *listing, uint64_t *count)
{
    enum { ALIGNED_BYTES = 1024 }; /* from here on pzl_alloc aligns to a cache line */
    *count = 0;
    size_t threads = pzl_threads(job);
    struct board board;
    struct lister lister = {.board = &board, .listing = listing};
    lister.workers = pzl_alloc(job, threads + ALIGNED_BYTES / sizeof *lister.workers, sizeof *lister.workers);
    for (size_t i = 0; lister.workers && i < threads; i++)
        lister.workers[i].letters = pzl_alloc(job, request->cell_count + 1, sizeof(word_letter));
    if (!lister.workers || pzl_out_of_memory(job))
        return with_result((struct fill_outcome){.status = FILL_NO_MEMORY});
    struct fill_outcome outcome = {0};
    if (board_build(&board, filler, request, &outcome))
        list_all(job, &lister, &outcome);
    for (size_t i = 0; i < threads; i++)
        search_release(&lister.workers[i].search);
    board_release(&board);
    *count = lister.fills;
    return with_result(outcome);
}

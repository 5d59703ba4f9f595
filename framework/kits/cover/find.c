/*
 * A large puzzle is lost or won by its first few pieces, so many short searches in shuffled order beat one long one.
 * But only a whole search can show that there is no solution. The two therefore take turns, in rounds that double.
 */
#include "frontier.h"
#include "plan.h"

#include <pzl/hash.h>
#include <stdlib.h>

/* A restart gets this many steps, and more for each cell, so that it can reach the bottom of a large board. */
enum { RESTART_STEPS = 1 << 15, STEPS_PER_CELL = 4, STEPS_PER_WINDOW = 20, ROUNDS_PER_LONGER_RESTART = 4 };

enum { SYSTEMATIC_PARTS = 64, FIRST_SYSTEMATIC_ROUND = 2, ROUNDS_PER_FRONTIER = 3, LAST_ROUND = 32 };

/* How far chance can move a placement, where one unit of bulk moves it by BULK_WEIGHT. */
enum { NOISE_RANGE = 1024, BULK_WEIGHT = 256, MOST_BULK = 1 << 20 };

struct finder {
    const pzl_cover *cover;
    pzl_cover_answer *answer;
    struct searcher *searcher;
    uint64_t *keys;
    uint64_t attempts, noise, steps;
    struct plan plan;
    size_t parts_done;
};

static int ascending(const void *one, const void *other)
{
    return (*(const uint64_t *)one > *(const uint64_t *)other) - (*(const uint64_t *)one < *(const uint64_t *)other);
}

/* Bulky pieces go first, which keeps the compact ones for the cramped end. */
static void shuffle_bulky_first(struct control *control, uint32_t *options, size_t count)
{
    struct finder *finder = control->context;
    for (size_t i = 0; i < count; i++) {
        uint32_t bulk = finder->cover->kinds[finder->cover->kind_of[options[i]]].bulk;
        uint64_t ease = bulk < MOST_BULK ? MOST_BULK - bulk : 0;
        finder->keys[i] = (ease * BULK_WEIGHT + pzl_mix(finder->noise++) % NOISE_RANGE) << 32 | options[i];
    }
    qsort(finder->keys, count, sizeof *finder->keys, ascending);
    for (size_t i = 0; i < count; i++)
        options[i] = (uint32_t)finder->keys[i];
}

static pzl_result keep_solution(pzl_job *job, const uint32_t *path, size_t length, void *context)
{
    (void)job;
    const struct finder *finder = context;
    pzl_cover_answer *answer = finder->answer;
    answer->verdict = PZL_COVER_FOUND;
    answer->count = cover_drop_gaps(finder->cover, path, length, answer->placements);
    return PZL_STOP;
}

static void keep_and_halt(struct control *control, const uint32_t *path, size_t length)
{
    control_halt(control, keep_solution(control->job, path, length, control->context));
}

/* The first attempt keeps the board's own order, which suits large and regular tilings. */
static pzl_result restart(pzl_job *job, struct finder *finder, uint64_t budget)
{
    struct control control = {.job = job, .budget = budget, .take = keep_and_halt, .context = finder};
    control.arrange = finder->attempts++ > 0 ? shuffle_bulky_first : NULL;
    cover_searcher_run(finder->searcher, &control);
    finder->steps += control.steps;
    if (!control.halted)
        finder->answer->verdict = PZL_COVER_IMPOSSIBLE;
    return control.result;
}

static pzl_result make_plan(pzl_job *job, struct finder *finder)
{
    struct method method;
    if (!cover_method_choose(job, finder->cover, &method))
        return PZL_NO_MEMORY;
    pzl_result result = cover_plan_begin(job, finder->cover, method, &finder->plan);
    return result == PZL_DONE ? cover_plan_split(job, &finder->plan, SYSTEMATIC_PARTS) : result;
}

/* Goes on from the first part that no earlier round finished. */
static pzl_result search_systematically(pzl_job *job, struct finder *finder, uint64_t budget)
{
    struct plan *plan = &finder->plan;
    pzl_cover_listing listing = {.take = keep_solution, .context = finder};
    pzl_result result = plan->cover ? PZL_DONE : make_plan(job, finder);
    while (result == PZL_DONE && finder->parts_done < plan->part_count && listing.steps < budget) {
        listing.budget = budget - listing.steps;
        result = cover_plan_run(job, plan, finder->parts_done, &plan->worker, &listing);
        finder->parts_done += result == PZL_DONE && !listing.over_budget;
    }
    finder->steps += listing.steps;
    if (result == PZL_DONE && finder->parts_done == plan->part_count)
        finder->answer->verdict = PZL_COVER_IMPOSSIBLE;
    return result;
}

/* Where copies of few shapes almost tile a board, a search drowns in near misses that a count passes over. */
static pzl_result rule_out_by_frontiers(pzl_job *job, struct finder *finder, uint64_t budget)
{
    struct control control = {.job = job, .budget = budget};
    if (!cover_frontier_reaches_end(finder->plan.symmetries, &control) && !control.halted)
        finder->answer->verdict = PZL_COVER_IMPOSSIBLE;
    finder->steps += control.steps;
    return control.result;
}

static pzl_result play_round(pzl_job *job, struct finder *finder, int round)
{
    const pzl_cover *cover = finder->cover;
    const pzl_cover_verdict *verdict = &finder->answer->verdict;
    uint64_t per_cell = cover->cell_count > WHOLE_BOARD_CELLS ? STEPS_PER_WINDOW : STEPS_PER_CELL;
    uint64_t descent = RESTART_STEPS + cover->cell_count * per_cell;
    uint64_t share = descent << round;
    uint64_t budget = descent << round / ROUNDS_PER_LONGER_RESTART;
    pzl_result result = PZL_DONE;
    for (uint64_t given = 0; given < share && result == PZL_DONE && *verdict == PZL_COVER_UNDECIDED; given += budget)
        result = restart(job, finder, budget);
    if (round < FIRST_SYSTEMATIC_ROUND)
        return result;
    if (result == PZL_DONE && *verdict == PZL_COVER_UNDECIDED)
        result = search_systematically(job, finder, share);
    if (result == PZL_DONE && *verdict == PZL_COVER_UNDECIDED && round % ROUNDS_PER_FRONTIER == 0 &&
        cover_frontier_may_help(cover))
        result = rule_out_by_frontiers(job, finder, share);
    return result;
}

pzl_result pzl_cover_find(pzl_job *job, const pzl_cover *cover, uint64_t budget, pzl_cover_answer *answer)
{
    struct finder finder = {.cover = cover, .answer = answer};
    *answer =
        (pzl_cover_answer){PZL_COVER_UNDECIDED, pzl_alloc(job, cover->cell_count + 1, sizeof *answer->placements), 0};
    finder.keys = pzl_alloc(job, cover->placement_count + 1, sizeof *finder.keys);
    finder.searcher = cover_searcher_create(job, cover, (struct method){.kernel = cover_row_kernel_fastest()});
    if (!answer->placements || !finder.keys || !finder.searcher)
        return PZL_NO_MEMORY;
    pzl_result result = PZL_DONE;
    for (int round = 0; result == PZL_DONE && answer->verdict == PZL_COVER_UNDECIDED && finder.steps < budget;) {
        pzl_progress(job, -1, "looking for a packing: %llu attempts", (unsigned long long)finder.attempts);
        result = play_round(job, &finder, round);
        round += round < LAST_ROUND;
    }
    return answer->verdict == PZL_COVER_FOUND ? PZL_DONE : result;
}

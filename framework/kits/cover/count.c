#include "count.h"

#include "frontier.h"

#include <pzl/hash.h>
#include <stdatomic.h>
#include <string.h>

/* Parts differ greatly in size, so there are many more of them than workers, as long as each is worth its overhead. */
enum { POSITIONS_PER_PART = 4096, MOST_PARTS = 1 << 13, PARTS_PER_SHARD = 256, MOST_SHARDED_PARTS = 1 << 21 };

/* Below this many positions a search is over before a table of frontiers could pay. */
enum { LEAST_FOR_FRONTIERS = 1 << 17, MOST_FRONTIER_STEPS = 1 << 30 };

enum { MOST_DIGITS = 1200 };

struct shard_run {
    const struct plan *plan;
    pzl_cover_shard shard;
    size_t task_count;
    struct worker *workers;
    size_t *last_task;          /* for each worker, plus 1 */
    pzl_cover_listing *listing; /* only read while the tasks run */
    _Atomic uint64_t all, distinct, finished, steps;
};

static size_t parts_wanted(const struct plan *plan, pzl_cover_shard shard)
{
    uint64_t parts = plan->estimate / POSITIONS_PER_PART + 2;
    uint64_t for_shards = shard.total > 1 ? (uint64_t)shard.total * PARTS_PER_SHARD : 0;
    parts = parts < MOST_PARTS ? parts : MOST_PARTS;
    for_shards = for_shards < MOST_SHARDED_PARTS ? for_shards : MOST_SHARDED_PARTS;
    return parts > for_shards ? parts : for_shards;
}

/* Each run of N parts gives one to each of N shards, from a varying start, since neighbouring runs look alike. */
static size_t part_of_task(pzl_cover_shard shard, size_t task)
{
    return task * shard.total + (shard.number + pzl_mix(task) % shard.total) % shard.total;
}

static pzl_result run_part(pzl_job *job, size_t task, void *context)
{
    struct shard_run *run = context;
    size_t part = part_of_task(run->shard, task);
    pzl_cover_listing listing = {
        .take = run->listing->take, .context = run->listing->context, .budget = run->listing->budget};
    pzl_result result = PZL_DONE;
    run->last_task[pzl_worker(job)] = task + 1;
    if (part < run->plan->part_count)
        result = cover_plan_run(job, run->plan, part, &run->workers[pzl_worker(job)], &listing);
    if (atomic_fetch_add(&run->steps, listing.steps) + listing.steps >= listing.budget && result == PZL_DONE)
        return PZL_STOP;
    run->all += listing.all;
    uint64_t distinct = atomic_fetch_add(&run->distinct, listing.distinct) + listing.distinct;
    double done = (double)(atomic_fetch_add(&run->finished, 1) + 1) / (double)run->task_count;
    pzl_progress(job, done, "packing: %llu distinct so far", (unsigned long long)distinct);
    return result;
}

static pzl_result run_shard(pzl_job *job, struct plan *plan, pzl_cover_shard shard, pzl_cover_listing *listing)
{
    pzl_result result = cover_plan_split(job, plan, parts_wanted(plan, shard));
    if (result != PZL_DONE)
        return result;
    struct shard_run run = {.plan = plan, .shard = shard, .listing = listing};
    run.task_count = (plan->part_count + shard.total - 1) / shard.total;
    run.workers = pzl_alloc(job, pzl_threads(job), sizeof *run.workers);
    run.last_task = pzl_alloc(job, pzl_threads(job), sizeof *run.last_task);
    if (!run.workers || !run.last_task)
        return PZL_NO_MEMORY;
    run.workers[0] = plan->worker;
    for (size_t i = 1; i < pzl_threads(job); i++) {
        if (!cover_worker_create(job, plan, &run.workers[i]))
            return PZL_NO_MEMORY;
    }
    pzl_progress(job, 0, "packing");
    size_t ended_by = run.task_count;
    result = pzl_parallel(job, run.task_count, run_part, &run, &ended_by);
    for (size_t i = 0; i < pzl_threads(job); i++)
        listing->stopped_by = run.last_task[i] == ended_by + 1 ? i : listing->stopped_by;
    listing->steps += run.steps;
    listing->all += run.all;
    listing->distinct += run.distinct;
    listing->over_budget = run.steps >= listing->budget;
    return listing->over_budget && result == PZL_STOP ? pzl_tick(job) : result;
}

static pzl_result begin_fastest(pzl_job *job, const pzl_cover *cover, struct plan *plan)
{
    struct method method;
    return cover_method_choose(job, cover, &method) ? cover_plan_begin(job, cover, method, plan) : PZL_NO_MEMORY;
}

pzl_result cover_count_by_search(pzl_job *job, struct plan *plan, pzl_cover_shard shard, uint64_t budget,
                                 struct tally *tally)
{
    pzl_cover_listing listing = {.budget = budget};
    pzl_result result = run_shard(job, plan, shard, &listing);
    *tally = (struct tally){{{listing.all}}, {{listing.distinct}}, listing.over_budget};
    return result;
}

pzl_result cover_count_by_frontiers(pzl_job *job, const struct plan *plan, uint64_t budget, struct tally *tally,
                                    bool *counted)
{
    struct control control = {.job = job, .budget = budget};
    *tally = (struct tally){0};
    for (uint32_t symmetry = 0; symmetry < plan->symmetries->count && !control.halted; symmetry++) {
        struct natural fixed;
        cover_frontier_count(plan->symmetries, symmetry, &control, &fixed);
        limbs_add(tally->distinct.limbs, NATURAL_LIMBS, fixed.limbs, NATURAL_LIMBS);
        if (symmetry == 0)
            tally->all = fixed;
    }
    cover_natural_divide(&tally->distinct, plan->symmetries->count);
    *counted = !control.halted;
    return control.result;
}

static pzl_result count_either_way(pzl_job *job, const pzl_cover *cover, pzl_cover_shard shard, uint64_t budget,
                                   struct tally *tally)
{
    struct plan plan;
    pzl_result result = begin_fastest(job, cover, &plan);
    bool counted = false;
    if (result == PZL_DONE && plan.estimate >= LEAST_FOR_FRONTIERS && cover_frontier_may_help(cover)) {
        uint64_t worthwhile = plan.estimate < MOST_FRONTIER_STEPS ? plan.estimate : MOST_FRONTIER_STEPS;
        result = cover_count_by_frontiers(job, &plan, worthwhile < budget ? worthwhile : budget, tally, &counted);
        if (!counted && budget < worthwhile) { /* the shards of a full count may have been made either way */
            tally->over_budget = true;
            return result;
        }
    }
    if (result != PZL_DONE)
        return result;
    /* Such a count has no parts. Every shard learns that it succeeds, and the first reports it. */
    if (counted && shard.number > 1)
        *tally = (struct tally){0};
    return counted ? PZL_DONE : cover_count_by_search(job, &plan, shard, budget, tally);
}

static pzl_result check_shard(pzl_job *job, pzl_cover_shard shard)
{
    if (shard.number >= 1 && shard.number <= shard.total && shard.total <= PZL_COVER_MOST_SHARDS)
        return PZL_DONE;
    return pzl_error(job, NULL, "malformed", "there is no shard %u/%u", shard.number, shard.total);
}

pzl_result pzl_cover_count(pzl_job *job, const pzl_cover *cover, pzl_cover_shard shard, uint64_t budget,
                           pzl_cover_tally *tally)
{
    struct tally counted = {0};
    char digits[NATURAL_TEXT_SIZE];
    *tally = (pzl_cover_tally){0};
    pzl_result result = check_shard(job, shard);
    if (result == PZL_DONE)
        result = count_either_way(job, cover, shard, budget, &counted);
    if (result != PZL_DONE || counted.over_budget)
        return result;
    if (strlen(cover_natural_text(counted.all, digits)) > MOST_DIGITS)
        return pzl_error(job, NULL, "limit", "the count has more than %d digits", MOST_DIGITS);
    tally->all = pzl_format(job, "%s", cover_natural_text(counted.all, digits));
    tally->distinct = pzl_format(job, "%s", cover_natural_text(counted.distinct, digits));
    return pzl_checked(job, PZL_DONE);
}

pzl_result pzl_cover_list(pzl_job *job, const pzl_cover *cover, pzl_cover_shard shard, pzl_cover_listing *listing)
{
    struct plan plan;
    pzl_result result = check_shard(job, shard);
    if (result == PZL_DONE)
        result = begin_fastest(job, cover, &plan);
    return result == PZL_DONE ? run_shard(job, &plan, shard, listing) : result;
}

pzl_result pzl_cover_list_alone(pzl_job *job, const pzl_cover *cover, pzl_cover_listing *listing)
{
    struct plan plan;
    pzl_result result = begin_fastest(job, cover, &plan);
    return result == PZL_DONE ? cover_plan_run(job, &plan, 0, &plan.worker, listing) : result;
}

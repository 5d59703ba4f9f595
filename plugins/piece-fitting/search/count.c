#include "count.h"

#include "frontier.h"

#include <pzl/hash.h>
#include <stdatomic.h>

/* Parts differ greatly in size, so there are many more of them than workers, as long as each is worth its overhead. */
enum { POSITIONS_PER_PART = 4096, MOST_PARTS = 1 << 13, PARTS_PER_SHARD = 256, MOST_SHARDED_PARTS = 1 << 21 };

/* Below this many positions a search is over before a table of frontiers could pay. */
enum { LEAST_FOR_FRONTIERS = 1 << 17, MOST_FRONTIER_STEPS = 1 << 30 };

struct shard_run {
    const struct plan *plan;
    struct shard shard;
    size_t task_count;
    struct worker *workers;
    size_t *last_task;           /* for each worker, plus 1 */
    struct collector *collector; /* only read while the tasks run */
    _Atomic uint64_t all, distinct, finished, steps;
};

static size_t parts_wanted(const struct plan *plan, struct shard shard)
{
    uint64_t parts = plan->estimate / POSITIONS_PER_PART + 2;
    uint64_t for_shards = shard.total > 1 ? (uint64_t)shard.total * PARTS_PER_SHARD : 0;
    parts = parts < MOST_PARTS ? parts : MOST_PARTS;
    for_shards = for_shards < MOST_SHARDED_PARTS ? for_shards : MOST_SHARDED_PARTS;
    return parts > for_shards ? parts : for_shards;
}

/* Each run of N parts gives one to each of N shards, from a varying start, since neighbouring runs look alike. */
static size_t part_of_task(struct shard shard, size_t task)
{
    return task * shard.total + (shard.number + pzl_mix(task) % shard.total) % shard.total;
}

static pzl_result run_part(pzl_job *job, size_t task, void *context)
{
    struct shard_run *run = context;
    size_t part = part_of_task(run->shard, task);
    struct collector collector = {
        .take = run->collector->take, .context = run->collector->context, .budget = run->collector->budget};
    pzl_result result = PZL_DONE;
    run->last_task[pzl_worker(job)] = task + 1;
    if (part < run->plan->part_count)
        result = plan_run(job, run->plan, part, &run->workers[pzl_worker(job)], &collector);
    if (atomic_fetch_add(&run->steps, collector.steps) + collector.steps >= collector.budget && result == PZL_DONE)
        return PZL_STOP;
    run->all += collector.all;
    uint64_t distinct = atomic_fetch_add(&run->distinct, collector.distinct) + collector.distinct;
    double done = (double)(atomic_fetch_add(&run->finished, 1) + 1) / (double)run->task_count;
    pzl_progress(job, done, "packing: %llu distinct so far", (unsigned long long)distinct);
    return result;
}

static pzl_result run_shard(pzl_job *job, struct plan *plan, struct shard shard, struct collector *collector)
{
    pzl_result result = plan_split(job, plan, parts_wanted(plan, shard));
    if (result != PZL_DONE)
        return result;
    struct shard_run run = {.plan = plan, .shard = shard, .collector = collector};
    run.task_count = (plan->part_count + shard.total - 1) / shard.total;
    run.workers = pzl_alloc(job, pzl_threads(job), sizeof *run.workers);
    run.last_task = pzl_alloc(job, pzl_threads(job), sizeof *run.last_task);
    if (!run.workers || !run.last_task)
        return PZL_NO_MEMORY;
    run.workers[0] = plan->worker;
    for (size_t i = 1; i < pzl_threads(job); i++) {
        if (!worker_create(job, plan, &run.workers[i]))
            return PZL_NO_MEMORY;
    }
    pzl_progress(job, 0, "packing");
    size_t ended_by = run.task_count;
    result = pzl_parallel(job, run.task_count, run_part, &run, &ended_by);
    for (size_t i = 0; i < pzl_threads(job); i++)
        collector->stopped_by = run.last_task[i] == ended_by + 1 ? i : collector->stopped_by;
    collector->all += run.all;
    collector->distinct += run.distinct;
    collector->over_budget = run.steps >= collector->budget;
    return collector->over_budget && result == PZL_STOP ? pzl_tick(job) : result;
}

static pzl_result begin_fastest(pzl_job *job, const struct cover *cover, struct plan *plan)
{
    struct method method;
    return method_choose(job, cover, &method) ? plan_begin(job, cover, method, plan) : PZL_NO_MEMORY;
}

pzl_result count_by_search(pzl_job *job, struct plan *plan, struct shard shard, uint64_t budget, struct tally *tally)
{
    struct collector collector = {.budget = budget};
    pzl_result result = run_shard(job, plan, shard, &collector);
    *tally = (struct tally){{{collector.all}}, {{collector.distinct}}, collector.over_budget};
    return result;
}

pzl_result count_by_frontiers(pzl_job *job, const struct plan *plan, uint64_t budget, struct tally *tally,
                              bool *counted)
{
    struct control control = {.job = job, .budget = budget};
    *tally = (struct tally){0};
    for (uint32_t symmetry = 0; symmetry < plan->symmetries.count && !control.halted; symmetry++) {
        struct natural fixed;
        frontier_count(&plan->symmetries, symmetry, &control, &fixed);
        limbs_add(tally->distinct.limbs, NATURAL_LIMBS, fixed.limbs, NATURAL_LIMBS);
        if (symmetry == 0)
            tally->all = fixed;
    }
    natural_divide(&tally->distinct, plan->symmetries.count);
    *counted = !control.halted;
    return control.result;
}

pzl_result count_packings(pzl_job *job, const struct cover *cover, struct shard shard, uint64_t budget,
                          struct tally *tally)
{
    struct plan plan;
    pzl_result result = begin_fastest(job, cover, &plan);
    bool counted = false;
    if (result == PZL_DONE && plan.estimate >= LEAST_FOR_FRONTIERS && frontier_may_help(cover)) {
        uint64_t worthwhile = plan.estimate < MOST_FRONTIER_STEPS ? plan.estimate : MOST_FRONTIER_STEPS;
        result = count_by_frontiers(job, &plan, worthwhile < budget ? worthwhile : budget, tally, &counted);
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
    return counted ? PZL_DONE : count_by_search(job, &plan, shard, budget, tally);
}

pzl_result list_packings(pzl_job *job, const struct cover *cover, struct shard shard, struct collector *collector)
{
    struct plan plan;
    pzl_result result = begin_fastest(job, cover, &plan);
    return result == PZL_DONE ? run_shard(job, &plan, shard, collector) : result;
}

pzl_result list_packings_alone(pzl_job *job, const struct cover *cover, struct collector *collector)
{
    struct plan plan;
    pzl_result result = begin_fastest(job, cover, &plan);
    return result == PZL_DONE ? plan_run(job, &plan, 0, &plan.worker, collector) : result;
}

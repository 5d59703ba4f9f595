#include "plan.h"

/* Splitting ends after this many prefixes for each part wanted, even if forced moves kept the parts few. */
enum { MOST_SPLITS_PER_PART = 8 };

bool cover_method_choose(pzl_job *job, const pzl_cover *cover, struct method *method)
{
    method->kernel = cover_row_kernel_fastest();
    return cover_sweep_prepare(job, cover, &method->sweep);
}

bool cover_worker_create(pzl_job *job, const struct plan *plan, struct worker *worker)
{
    worker->searcher = cover_searcher_create(job, plan->cover, plan->method);
    worker->ancestors = pzl_alloc(job, plan->cover->cell_count + 1, sizeof(struct prefix *));
    worker->solution = pzl_alloc(job, plan->cover->cell_count + 1, sizeof *worker->solution);
    return worker->searcher && worker->ancestors && worker->solution &&
           cover_comparer_create(job, plan->symmetries, &worker->comparer);
}

static void ban_copies(struct walker *walker, const struct prefix *prefix)
{
    for (uint32_t i = 0; i < prefix->banned_count; i++)
        cover_walker_ban(walker, prefix->banned[i]);
}

/* Brings the walker to a prefix, keeping the pieces that it has in common with the walker's last one. */
static void go_to(struct worker *worker, const struct prefix *prefix)
{
    struct walker *walker = &worker->searcher->walker;
    if (!worker->ancestors[0]) {
        const struct prefix *root = prefix;
        while (root->parent)
            root = root->parent;
        worker->ancestors[0] = root;
        ban_copies(walker, root);
    }
    const struct prefix *shared = prefix;
    while (shared->parent && (shared->depth > walker->depth || worker->ancestors[shared->depth] != shared)) {
        worker->ancestors[shared->depth] = shared;
        shared = shared->parent;
    }
    while (walker->depth > shared->depth)
        cover_walker_lift(walker);
    while (walker->depth < prefix->depth) {
        const struct prefix *step = worker->ancestors[walker->depth + 1];
        cover_walker_lay(walker, step->placement);
        ban_copies(walker, step);
    }
}

static uint32_t scarcest_fixed_item(const struct plan *plan, const struct walker *walker, uint64_t group)
{
    uint32_t best = PZL_COVER_NONE;
    uint32_t best_fits = UINT32_MAX;
    for (uint32_t item = 0; item < plan->cover->cell_count + plan->cover->kind_count; item++) {
        bool has_copies = item >= plan->cover->cell_count && plan->cover->kinds[item - plan->cover->cell_count].max > 1;
        if (has_copies || !cover_walker_must_cover(walker, item) ||
            !cover_group_fixes_item(plan->symmetries, group, item))
            continue;
        uint32_t fits = cover_walker_options(walker, item, NULL);
        if (fits < best_fits) {
            best = item;
            best_fits = fits;
        }
    }
    return best;
}

/* Gives a symmetric prefix, at which the walker stands, its pivot and its bans. */
static bool break_symmetry(pzl_job *job, const struct plan *plan, struct prefix *prefix)
{
    const struct walker *walker = &plan->worker.searcher->walker;
    prefix->pivot = scarcest_fixed_item(plan, walker, prefix->group);
    if (prefix->pivot == PZL_COVER_NONE)
        return true;
    prefix->banned = pzl_alloc(job, cover_walker_options(walker, prefix->pivot, NULL) + 1, sizeof *prefix->banned);
    if (!prefix->banned)
        return false;
    uint32_t count = cover_walker_options(walker, prefix->pivot, prefix->banned);
    for (uint32_t i = 0; i < count; i++) {
        if (!cover_is_least_in_orbit(plan->symmetries, prefix->group, prefix->banned[i]))
            prefix->banned[prefix->banned_count++] = prefix->banned[i];
    }
    return true;
}

pzl_result cover_plan_begin(pzl_job *job, const pzl_cover *cover, struct method method, struct plan *plan)
{
    *plan = (struct plan){.cover = cover, .method = method, .symmetries = &cover->symmetries, .part_count = 1};
    struct prefix *root = pzl_alloc(job, 1, sizeof *root);
    plan->parts = pzl_alloc(job, 1, sizeof(struct prefix *));
    if (!root || !plan->parts || !cover_worker_create(job, plan, &plan->worker))
        return PZL_NO_MEMORY;
    *root = (struct prefix){NULL,           PZL_COVER_NONE,   0, bit_of(plan->symmetries->count) - 1,
                            PZL_COVER_NONE, .symmetric = true};
    plan->parts[0] = root;
    if (root->group != TRIVIAL_GROUP && !break_symmetry(job, plan, root))
        return PZL_NO_MEMORY;
    go_to(&plan->worker, root);
    struct control control = {.job = job, .budget = PZL_COVER_NO_BUDGET};
    plan->estimate = cover_searcher_estimate(plan->worker.searcher, &control);
    return control.result;
}

/* Prefixes that are waiting, first in first out. */
struct queue {
    struct prefix *first, *last;
    size_t length;
};

static void enqueue(struct queue *queue, struct prefix *prefix)
{
    *(queue->length++ ? &queue->last->next : &queue->first) = prefix;
    queue->last = prefix;
}

static struct prefix *dequeue(struct queue *queue)
{
    struct prefix *prefix = queue->first;
    queue->first = prefix->next;
    queue->length--;
    return prefix;
}

static bool add_child(pzl_job *job, const struct plan *plan, const struct prefix *parent, uint32_t item,
                      uint32_t placement, struct queue *queue)
{
    struct prefix *child = pzl_alloc(job, 1, sizeof *child);
    if (!child)
        return false;
    *child = (struct prefix){parent, placement, parent->depth + 1, parent->group, parent->pivot, .symmetric = false};
    enqueue(queue, child);
    if (item != parent->pivot)
        return true;
    child->group = cover_group_fixing(plan->symmetries, parent->group, placement);
    child->pivot = PZL_COVER_NONE;
    child->symmetric = parent->symmetric;
    if (!child->symmetric || child->group == TRIVIAL_GROUP)
        return true;
    struct walker *walker = &plan->worker.searcher->walker;
    cover_walker_lay(walker, placement);
    bool broken = break_symmetry(job, plan, child);
    cover_walker_lift(walker);
    return broken;
}

static bool lacks_pivot(const struct prefix *prefix)
{
    return prefix->symmetric && prefix->group != TRIVIAL_GROUP && prefix->pivot == PZL_COVER_NONE;
}

/*
 * Without a pivot, the first open cell decides first which image is the least. So the child that lays the nth option
 * there can do without all images of the options before it. The children share one list, each a longer part of it.
 */
static bool ban_earlier_images(pzl_job *job, const struct plan *plan, const uint32_t *options, uint32_t count,
                               struct prefix *child)
{
    uint32_t *images = pzl_alloc(job, (size_t)count * plan->symmetries->count, sizeof *images);
    uint32_t length = 0;
    for (uint32_t i = 0; images && i < count; i++, child = child->next) {
        child->banned = images;
        child->banned_count = length;
        for (uint64_t group = child->group; group; group &= group - 1)
            images[length++] = cover_symmetry_image(plan->symmetries, lowest_bit(group), options[i]);
    }
    return images != NULL;
}

/* Moves a prefix to `solved`, drops it, or queues its children. */
static bool split_prefix(pzl_job *job, struct plan *plan, struct prefix *prefix, struct queue *open,
                         struct queue *solved)
{
    struct searcher *searcher = plan->worker.searcher;
    go_to(&plan->worker, prefix);
    struct walker *walker = &searcher->walker;
    if (!cover_comparer_admits(&plan->worker.comparer, prefix->group, prefix->pivot, walker->path, walker->depth))
        return true;
    struct choice choice = cover_walker_choose(walker);
    if (choice.verdict == SOLVED)
        enqueue(solved, prefix);
    if (choice.verdict != BRANCH)
        return true;
    /* Pieces scattered over the board would spoil the sweep's order, but a scarce pivot is worth laying first. */
    if (lacks_pivot(prefix) || (plan->method.sweep && (prefix->parent || choice.item != prefix->pivot)))
        choice.item = walker->first_open;
    uint32_t count = cover_walker_options(walker, choice.item, searcher->options);
    struct prefix *eldest = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (!add_child(job, plan, prefix, choice.item, searcher->options[i], open))
            return false;
        eldest = eldest ? eldest : open->last;
    }
    return !eldest || !lacks_pivot(prefix) || ban_earlier_images(job, plan, searcher->options, count, eldest);
}

pzl_result cover_plan_split(pzl_job *job, struct plan *plan, size_t wanted)
{
    struct queue open = {0};
    struct queue solved = {0};
    enqueue(&open, plan->parts[0]);
    for (size_t splits = 0; open.length > 0 && open.length + solved.length < wanted; splits++) {
        if (splits == MOST_SPLITS_PER_PART * wanted)
            break;
        pzl_result result = split_prefix(job, plan, dequeue(&open), &open, &solved) ? pzl_tick(job) : PZL_NO_MEMORY;
        if (result != PZL_DONE)
            return result;
    }
    plan->parts = pzl_alloc(job, open.length + solved.length + 1, sizeof(struct prefix *));
    if (!plan->parts)
        return PZL_NO_MEMORY;
    for (plan->part_count = 0; solved.length + open.length > 0; plan->part_count++)
        plan->parts[plan->part_count] = dequeue(solved.length > 0 ? &solved : &open);
    return PZL_DONE;
}

struct part_run {
    const struct prefix *prefix;
    struct worker *worker;
    pzl_cover_listing *listing;
};

static void take_if_least(struct control *control, const uint32_t *path, size_t length)
{
    const struct part_run *run = control->context;
    struct comparer *comparer = &run->worker->comparer;
    uint32_t own_symmetries = cover_comparer_judge(comparer, run->prefix->group, run->prefix->pivot, path, length);
    if (own_symmetries == 0)
        return;
    run->listing->distinct++;
    run->listing->all += comparer->symmetries->count / own_symmetries;
    if (!run->listing->take)
        return;
    size_t count = cover_drop_gaps(comparer->symmetries->cover, path, length, run->worker->solution);
    pzl_result result = run->listing->take(control->job, run->worker->solution, count, run->listing->context);
    if (result != PZL_DONE)
        control_halt(control, result);
}

static bool admit_if_least(struct control *control, const uint32_t *path, size_t length)
{
    const struct part_run *run = control->context;
    return cover_comparer_admits(&run->worker->comparer, run->prefix->group, run->prefix->pivot, path, length);
}

pzl_result cover_plan_run(pzl_job *job, const struct plan *plan, size_t part, struct worker *worker,
                          pzl_cover_listing *listing)
{
    struct part_run run = {plan->parts[part], worker, listing};
    struct control control = {.job = job, .budget = listing->budget, .context = &run};
    if (listing->take || run.prefix->group != TRIVIAL_GROUP)
        control.take = take_if_least;
    if (run.prefix->group != TRIVIAL_GROUP && plan->cover->cell_count <= WHOLE_BOARD_CELLS)
        control.admit = admit_if_least;
    go_to(worker, run.prefix);
    cover_searcher_run(worker->searcher, &control);
    if (!control.take) {
        listing->distinct += control.found;
        listing->all += control.found * plan->symmetries->count;
    }
    listing->steps += control.steps;
    listing->over_budget = control.halted && control.result == PZL_DONE;
    return control.result;
}

#include "searcher.h"

#include <pzl/hash.h>

enum { PROBES = 12, PROBE_STEPS = 1 << 20 };

#define LARGEST_ESTIMATE (UINT64_C(1) << 56)

struct searcher *cover_searcher_create(pzl_job *job, const pzl_cover *cover, struct method method)
{
    struct searcher *searcher = pzl_alloc(job, 1, sizeof *searcher);
    if (!searcher || !cover_walker_create(job, cover, &searcher->walker))
        return NULL;
    searcher->method = method;
    searcher->options = pzl_alloc(job, cover->placement_count + 1, sizeof *searcher->options);
    searcher->levels = pzl_alloc(job, cover->cell_count + 1, sizeof *searcher->levels);
    if (!searcher->options || !searcher->levels)
        return NULL;
    if (method.sweep)
        return cover_sweep_create(job, method.sweep, &searcher->walker, &searcher->sweep) ? searcher : NULL;
    if (method.kernel && !cover_endgame_create(job, &searcher->walker, method.kernel, &searcher->endgame))
        return NULL;
    return searcher;
}

/* Deals with the walker's position, or lists the placements to try there and returns how many. */
static uint32_t visit(struct searcher *searcher, struct control *control, uint32_t *options)
{
    struct walker *walker = &searcher->walker;
    if (control->admit && !control->admit(control, walker->path, walker->depth))
        return 0;
    if (searcher->method.sweep && walker->open_count > 0) {
        cover_sweep_search(&searcher->sweep, control);
        return 0;
    }
    struct choice choice = cover_walker_choose(walker);
    if (!control_spend(control, choice.cost) || choice.verdict == DEAD_END)
        return 0;
    if (choice.verdict == SOLVED) {
        control->found++;
        if (control->take)
            control->take(control, walker->path, walker->depth);
        return 0;
    }
    if (searcher->method.kernel && cover_endgame_search(&searcher->endgame, control))
        return 0;
    uint32_t count = cover_walker_options(walker, choice.item, options);
    if (control->arrange)
        control->arrange(control, options, count);
    return count;
}

/* A board can take a million pieces, so this keeps its own stack. */
void cover_searcher_run(struct searcher *searcher, struct control *control)
{
    struct level *level = searcher->levels;
    *level = (struct level){0, visit(searcher, control, searcher->options)};
    for (;;) {
        if (level->next < level->end && !control->halted) {
            cover_walker_lay(&searcher->walker, searcher->options[level->next++]);
            uint32_t start = level->end;
            *++level = (struct level){start, start + visit(searcher, control, searcher->options + start)};
        } else if (level > searcher->levels) {
            cover_walker_lift(&searcher->walker);
            level--;
        } else {
            return;
        }
    }
}

uint64_t cover_searcher_estimate(struct searcher *searcher, struct control *control)
{
    struct walker *walker = &searcher->walker;
    uint32_t top = walker->depth;
    uint64_t total = 0;
    uint64_t noise = 0;
    uint64_t probes = 0;
    do {
        uint64_t breadth = 1;
        struct choice choice = cover_walker_choose(walker);
        while (control_spend(control, choice.cost) && choice.verdict == BRANCH && total < LARGEST_ESTIMATE) {
            uint32_t count = cover_walker_options(walker, choice.item, searcher->options);
            breadth = breadth > LARGEST_ESTIMATE / count ? LARGEST_ESTIMATE : breadth * count;
            total += breadth;
            cover_walker_lay(walker, searcher->options[pzl_mix(noise++) % count]);
            choice = cover_walker_choose(walker);
        }
        while (walker->depth > top)
            cover_walker_lift(walker);
    } while (++probes < PROBES && control->steps < PROBE_STEPS && !control->halted);
    return total / probes;
}

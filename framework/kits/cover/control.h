/* What the search engines share while they run: where solutions go, the steps taken, and why they should stop. */
#ifndef COVER_CONTROL_H
#define COVER_CONTROL_H

#include <pzl/kits/cover.h>

/* A step is some 30 ns of work. Budgets are in steps, so that results do not depend on the machine. */
enum { STEPS_PER_TICK = 1 << 14 };

struct control {
    pzl_job *job;
    uint64_t budget;

    /* Takes the placements of a solution, with or without its gaps. If it is NULL they are only counted in `found`. */
    void (*take)(struct control *control, const uint32_t *path, size_t length);
    /* NULL, or sorts the placements that are about to be tried, where the puzzle is still large. */
    void (*arrange)(struct control *control, uint32_t *options, size_t count);
    /* NULL, or says whether to search below a position, likewise. */
    bool (*admit)(struct control *control, const uint32_t *path, size_t length);
    void *context;

    uint64_t steps, next_tick, found;
    bool halted;       /* the search was left unfinished: by `take`, the budget or the host */
    pzl_result result; /* not PZL_DONE if the host wants the search to end */
};

static inline void control_halt(struct control *control, pzl_result result)
{
    control->halted = true;
    control->result = result;
}

/* Charges for work done. False once the search must end. */
static inline bool control_spend(struct control *control, uint64_t steps)
{
    control->steps += steps;
    if (control->steps >= control->next_tick && !control->halted) {
        pzl_result result = pzl_tick(control->job);
        if (result != PZL_DONE || control->steps >= control->budget)
            control_halt(control, result);
        control->next_tick =
            control->steps + STEPS_PER_TICK < control->budget ? control->steps + STEPS_PER_TICK : control->budget;
    }
    return !control->halted;
}

#endif

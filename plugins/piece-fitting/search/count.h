/* Counting and listing the solutions of a packing, on all threads and in shards. */
#ifndef PIECES_COUNT_H
#define PIECES_COUNT_H

#include "natural.h"
#include "plan.h"

enum { MOST_SHARDS = 100000 };

/* The shard `number` of `total`, from 1. */
struct shard {
    uint32_t number, total;
};

#define WHOLE_SEARCH ((struct shard){1, 1})

struct tally {
    struct natural all, distinct;
    bool over_budget; /* then the figures mean nothing */
};

/* Counts by frontiers where that is faster, and else by search. */
pzl_result count_packings(pzl_job *job, const struct cover *cover, struct shard shard, uint64_t budget,
                          struct tally *tally);

/* The two ways by themselves. `counted` is false if the frontiers took more than the budget. */
pzl_result count_by_search(pzl_job *job, struct plan *plan, struct shard shard, uint64_t budget, struct tally *tally);
pzl_result count_by_frontiers(pzl_job *job, const struct plan *plan, uint64_t budget, struct tally *tally,
                              bool *counted);

/*
 * Passes each distinct solution to `collector->take`, from any thread and with that thread's job, and adds to its
 * counts. What those jobs emit comes in the same order on any number of threads.
 */
pzl_result list_packings(pzl_job *job, const struct cover *cover, struct shard shard, struct collector *collector);

/* The same on this thread, as one part. */
pzl_result list_packings_alone(pzl_job *job, const struct cover *cover, struct collector *collector);

#endif

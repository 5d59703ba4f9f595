/* The two ways to count. */
#ifndef COVER_COUNT_H
#define COVER_COUNT_H

#include "natural.h"
#include "plan.h"

struct tally {
    struct natural all, distinct;
    bool over_budget; /* then the figures mean nothing */
};

pzl_result cover_count_by_search(pzl_job *job, struct plan *plan, pzl_cover_shard shard, uint64_t budget,
                                 struct tally *tally);

/* `counted` is false if the frontiers took more than the budget. */
pzl_result cover_count_by_frontiers(pzl_job *job, const struct plan *plan, uint64_t budget, struct tally *tally,
                                    bool *counted);

#endif

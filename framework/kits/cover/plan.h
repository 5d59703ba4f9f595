/*
 * Cuts a search into parts that threads and shards can take, with symmetric copies left out.
 *
 * A part is a prefix: some pieces already laid. While a prefix has symmetries, it takes an item that they all fix as
 * its pivot, and bans all but one of each set of the pivot's placements that they exchange. What symmetry is left once
 * the pivot is covered is mostly none. Where some is, a solution counts only if it is the least of its images. So the
 * parts together yield each distinct solution exactly once.
 *
 * The parts depend on the puzzle and the number of shards alone, never on the machine or the threads. Raise
 * PZL_COVER_SHARD_VERSION whenever a change here or in the walker's choices moves solutions between shards.
 */
#ifndef COVER_PLAN_H
#define COVER_PLAN_H

#include "searcher.h"
#include "symmetry.h"

struct prefix {
    const struct prefix *parent;
    uint32_t placement; /* the last one laid; PZL_COVER_NONE at the root */
    uint32_t depth;
    uint64_t group; /* solutions below that these symmetries exchange are the same */
    uint32_t pivot; /* an item, or PZL_COVER_NONE */
    bool symmetric; /* the group maps the prefix onto itself */
    uint32_t *banned;
    uint32_t banned_count;
    struct prefix *next;
};

/* One thread's means to run parts. */
struct worker {
    struct searcher *searcher;
    struct comparer comparer;
    const struct prefix **ancestors;
    uint32_t *solution; /* room for one without its gaps */
};

struct plan {
    const pzl_cover *cover;
    struct method method;
    const struct symmetries *symmetries;
    struct worker worker; /* the planning thread's own */
    uint64_t estimate;    /* of the positions in the whole search */
    struct prefix **parts;
    size_t part_count;
};

/* The fastest method for a puzzle on this CPU. False if memory runs out. */
bool cover_method_choose(pzl_job *job, const pzl_cover *cover, struct method *method);

/* Makes a plan of one part. */
pzl_result cover_plan_begin(pzl_job *job, const pzl_cover *cover, struct method method, struct plan *plan);

/* Cuts that part into about this many, fewer if the search is too small. */
pzl_result cover_plan_split(pzl_job *job, struct plan *plan, size_t wanted);

/* False if memory runs out. */
bool cover_worker_create(pzl_job *job, const struct plan *plan, struct worker *worker);

pzl_result cover_plan_run(pzl_job *job, const struct plan *plan, size_t part, struct worker *worker,
                          pzl_cover_listing *listing);

#endif

/*
 * Cuts a search into parts that threads and shards can take, with symmetric copies left out.
 *
 * A part is a prefix: some pieces already laid. While a prefix has symmetries, it takes an item that they all fix as
 * its pivot, and bans all but one of each set of the pivot's placements that they exchange. What symmetry is left once
 * the pivot is covered is mostly none. Where some is, a solution counts only if it is the least of its images. So the
 * parts together yield each distinct solution exactly once.
 *
 * The parts depend on the puzzle and the number of shards alone, never on the machine or the threads.
 */
#ifndef PIECES_PLAN_H
#define PIECES_PLAN_H

#include "searcher.h"
#include "symmetry.h"

/* Raise it whenever a change here or in the walker's choices moves solutions between shards. */
enum { PLAN_VERSION = 1 };

struct prefix {
    const struct prefix *parent;
    uint32_t placement; /* the last one laid; FITTING_NONE at the root */
    uint32_t depth;
    uint64_t group; /* solutions below that these symmetries exchange are the same */
    uint32_t pivot; /* an item, or FITTING_NONE */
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
};

struct plan {
    const struct cover *cover;
    struct method method;
    struct symmetries symmetries;
    struct worker worker; /* the planning thread's own */
    uint64_t estimate;    /* of the positions in the whole search */
    struct prefix **parts;
    size_t part_count;
};

/* What becomes of the distinct solutions of a part. */
struct collector {
    /* May be NULL. Any result but PZL_DONE ends the search. */
    pzl_result (*take)(pzl_job *job, const uint32_t *path, size_t length, void *context);
    void *context;
    uint64_t budget;

    uint64_t all, distinct, steps; /* added to; no search lasts long enough to overflow them */
    bool over_budget;
    size_t stopped_by; /* the worker of the first part in which `take` ended the search */
};

/* The fastest method for a puzzle on this CPU. False if memory runs out. */
bool method_choose(pzl_job *job, const struct cover *cover, struct method *method);

/* Makes a plan of one part. */
pzl_result plan_begin(pzl_job *job, const struct cover *cover, struct method method, struct plan *plan);

/* Cuts that part into about this many, fewer if the search is too small. */
pzl_result plan_split(pzl_job *job, struct plan *plan, size_t wanted);

/* False if memory runs out. */
bool worker_create(pzl_job *job, const struct plan *plan, struct worker *worker);

pzl_result plan_run(pzl_job *job, const struct plan *plan, size_t part, struct worker *worker,
                    struct collector *collector);

#endif

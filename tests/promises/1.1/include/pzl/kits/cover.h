/* The cover kit: exact cover with multiplicities. Link pzl::cover, and start with docs/kits/cover.md.
 *
 * A placement is a set of cells, and has a kind. A solution is a set of placements that covers every cell once, or an
 * optional cell once at most, and has between `min` and `max` of each kind.
 *
 * Make a cover with pzl_cover_new, pzl_cover_add and pzl_cover_finish. Then it may get symmetries and be reduced. The
 * searches only read it, so threads may share it. Its memory belongs to the job that made it, and it keeps no pointer
 * that it is given. Start every struct from zero, since later releases may append to them. */
#ifndef PZL_KITS_COVER_H
#define PZL_KITS_COVER_H

#include <pzl/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pzl_cover pzl_cover;

/* Limits: the cells of all placements together, the symmetries with the identity, and the shards of a search. */
enum { PZL_COVER_MOST_CELLS = 1 << 27, PZL_COVER_MOST_SYMMETRIES = 48, PZL_COVER_MOST_SHARDS = 100000 };

/* No cell, kind or placement; and as a count, no limit. */
#define PZL_COVER_NONE UINT32_MAX
#define PZL_COVER_ANY UINT32_MAX

/* ---- Making a cover ---- */

typedef struct pzl_cover_kind {
    uint32_t min, max;
    uint32_t bulk; /* a hint to pzl_cover_find, which tries the kinds with more of it first. 0 will do */
} pzl_cover_kind;

/* Cells and kinds are numbered from 0. Searches are fastest if the cells of a placement have numbers that are close. */
typedef struct pzl_cover_problem {
    uint32_t cell_count;
    const bool *optional; /* for each cell, or NULL if all must be covered */
    uint32_t most_empty;  /* how many of the optional cells may stay empty */
    const pzl_cover_kind *kinds;
    uint32_t kind_count;

    /* A hint that changes no count: the cells lie on a flat grid, at these ascending row * grid_width + column. */
    const uint32_t *grid_positions; /* for each cell, or NULL */
    uint32_t grid_width;
} pzl_cover_problem;

/* NULL if memory runs out, which the next two accept. */
pzl_cover *pzl_cover_new(pzl_job *job, const pzl_cover_problem *problem);

/* Adds a placement of one or more different cells, in any order. One that repeats another is the same placement. A
 * fault is reported, as `malformed` or `limit`, and is also the result of all later calls and of pzl_cover_finish. */
pzl_result pzl_cover_add(pzl_cover *cover, uint32_t kind, const uint32_t *cells, size_t size);

/* Nothing below may be given a cover for which this has not succeeded. */
pzl_result pzl_cover_finish(pzl_cover *cover);

/* From now on, solutions that this symmetry exchanges are not distinct. Its products with those before it are added
 * too. It has an image for each cell and for each kind, or NULL to leave the kinds alone. If it does not map the
 * problem onto itself, that is `malformed`, and the cover stays as it was. */
pzl_result pzl_cover_add_symmetry(pzl_cover *cover, const uint32_t *cell_images, const uint32_t *kind_images);

/* Drops the placements that leave some cell or kind no room, if they are large enough for that to pay. The solutions
 * stay the same, and the placements get new numbers. Add the symmetries first. */
pzl_result pzl_cover_reduce(pzl_cover *cover);

/* ---- Looking at it ---- */

typedef struct pzl_cover_placement {
    uint32_t kind;         /* PZL_COVER_NONE for the kit's own, which leaves one cell empty and is in no solution */
    uint32_t added;        /* how many calls of pzl_cover_add came before its first */
    const uint32_t *cells; /* ascending; the cover owns them */
    uint32_t size;
} pzl_cover_placement;

/* The kit numbers the placements from 0, in the order of their lowest cells. */
uint32_t pzl_cover_placement_count(const pzl_cover *cover);
pzl_cover_placement pzl_cover_placement_at(const pzl_cover *cover, uint32_t placement);

/* The first cell that must be covered, and the first kind that must be used, that has no placement; or NONE. */
uint32_t pzl_cover_uncoverable_cell(const pzl_cover *cover);
uint32_t pzl_cover_unplaceable_kind(const pzl_cover *cover);

/* ---- Searching ----
 *
 * Budgets are in steps, so that no result depends on the machine. A search calls pzl_tick, and passes on its result. */

enum { PZL_COVER_STEPS_PER_SECOND = 1 << 25 }; /* roughly */

#define PZL_COVER_NO_BUDGET UINT64_MAX

typedef enum pzl_cover_verdict { PZL_COVER_FOUND, PZL_COVER_IMPOSSIBLE, PZL_COVER_UNDECIDED } pzl_cover_verdict;

typedef struct pzl_cover_answer {
    pzl_cover_verdict verdict;
    uint32_t *placements; /* of the solution, if one was found; the job owns them */
    size_t count;
} pzl_cover_answer;

/* Seeks one solution on this thread, until it knows or has used about `budget`. A cover always gets the same one. */
pzl_result pzl_cover_find(pzl_job *job, const pzl_cover *cover, uint64_t budget, pzl_cover_answer *answer);

/* Part `number` of `total`, from 1. The parts of a search add up to the whole, on any CPUs and numbers of threads,
 * where PZL_COVER_SHARD_VERSION is the same. */
typedef struct pzl_cover_shard {
    uint32_t number, total;
} pzl_cover_shard;

enum { PZL_COVER_SHARD_VERSION = 1 };

#define PZL_COVER_WHOLE ((pzl_cover_shard){1, 1})

/* In decimal digits, which the job owns. Both are NULL if the budget did not suffice. */
typedef struct pzl_cover_tally {
    const char *all, *distinct;
} pzl_cover_tally;

/* Counts on all threads, and where few kinds have many copies without visiting the solutions. Such a count is all in
 * the first shard. One of more than 1200 digits is `limit`. */
pzl_result pzl_cover_count(pzl_job *job, const pzl_cover *cover, pzl_cover_shard shard, uint64_t budget,
                           pzl_cover_tally *tally);

typedef struct pzl_cover_listing {
    /* NULL, or gets each distinct solution, from any thread and with that thread's job. `placements` lasts for the
     * call. What those jobs emit comes in the same order on any number of threads. Any result but PZL_DONE ends the
     * search, and is its result. */
    pzl_result (*take)(pzl_job *job, const uint32_t *placements, size_t count, void *context);
    void *context;
    uint64_t budget;

    /* The search adds to these. */
    uint64_t all, distinct, steps;
    bool over_budget;
    size_t stopped_by; /* the pzl_worker on which `take` ended the earliest part of the search */
} pzl_cover_listing;

pzl_result pzl_cover_list(pzl_job *job, const pzl_cover *cover, pzl_cover_shard shard, pzl_cover_listing *listing);

/* The whole search on this thread, so that `steps` and what a budget cuts off never vary. */
pzl_result pzl_cover_list_alone(pzl_job *job, const pzl_cover *cover, pzl_cover_listing *listing);

#ifdef __cplusplus
}
#endif

#endif

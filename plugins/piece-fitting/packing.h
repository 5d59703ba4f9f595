/* Solving the rule `pack`, in the puzzle's own terms. */
#ifndef PIECES_PACKING_H
#define PIECES_PACKING_H

#include "problem/problem.h"

struct packing {
    pzl_cover_verdict finding;
    struct fitting_solution solution; /* if one was found */
    const char *reason;               /* if there is none: a simple proof in words, or NULL */
};

/* Builds a problem that is ready to search, or sets `reason` to a simple proof that there is no solution. Unless the
 * `distinct` solutions matter, a large board goes without its symmetries. */
pzl_result packing_prepare(pzl_job *job, const struct fitting *fitting, bool distinct, struct problem *problem,
                           const char **reason);

/*
 * Finds the placements that complete a partial packing, whose own must have passed layout_place and keep within the
 * pieces' counts. `laid` may be NULL. Gives up after about `budget` steps, unless that is PZL_COVER_NO_BUDGET. Nothing
 * is reported but a limit. All that it allocates lasts as long as the job.
 */
pzl_result packing_complete(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *laid,
                            uint64_t budget, struct packing *packing);

/* The same for an empty board, by search alone. */
pzl_result packing_search(pzl_job *job, const struct fitting *fitting, uint64_t budget, struct packing *packing);

/* Room for any solution of a problem. */
struct decoder {
    const struct problem *problem;
    struct fitting_solution solution;
    struct fitting_voxel *voxels;
};

/* False if memory runs out. */
bool decoder_create(pzl_job *job, const struct problem *problem, struct decoder *decoder);

/* The cells of one placement, with its kind for the piece. */
struct fitting_placement decoder_placement(const struct problem *problem, uint32_t placement,
                                           struct fitting_voxel *voxels);

/* Names the pieces of a search's placements, and lists them by piece. The result lasts until the next call. */
const struct fitting_solution *decoder_run(struct decoder *decoder, const uint32_t *path, size_t count);

#endif

/*
 * A packing puzzle as a problem for the cover kit.
 *
 * Cells are numbered along the board's shortest axis first. Where cells can stay empty, the last of the kinds is the
 * gap: one cell, as often as that can be. It takes part in sums of volumes, and is no kind of the cover.
 */
#ifndef PIECES_PROBLEM_H
#define PIECES_PROBLEM_H

#include <pzl/kits/cover.h>
#include <pzl/kits/fitting.h>

/* The tight box around the cells, scanned along its shortest axis first. */
struct scan {
    int32_t corner[PZL_AXES], extent[PZL_AXES];
    uint32_t stride[PZL_AXES];
    uint32_t width; /* the length of the first line of the scan that is longer than one */
    uint32_t volume;
    uint32_t *cell_at; /* for each position in the scan, or FITTING_NONE */
};

struct problem {
    const struct fitting *fitting;
    struct scan scan;

    uint32_t cell_count, required_count;
    uint32_t *position; /* for each cell, in the scan */
    uint32_t *site;     /* for each cell, its board_index */
    bool *optional;     /* for each cell */

    struct fitting_kinds kinds;
    uint32_t gap; /* a kind, or FITTING_NONE */

    pzl_cover *cover; /* NULL until it is finished */
};

/* Makes a problem with its placements and its symmetries. */
pzl_result problem_build(pzl_job *job, const struct fitting *fitting, struct problem *problem);

/* The same in steps: the cells and the kinds, which are cheap; the placements; and the rotations and reflections that
 * map both the board and the set of pieces onto themselves. */
pzl_result problem_begin(pzl_job *job, const struct fitting *fitting, struct problem *problem);
pzl_result problem_finish(pzl_job *job, struct problem *problem);
pzl_result problem_add_symmetries(pzl_job *job, struct problem *problem);

/* A number that differs between puzzles whose shards differ. */
uint64_t problem_hash(const struct problem *problem);

#endif

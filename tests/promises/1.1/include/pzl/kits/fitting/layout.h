/* Pieces lying on a board, and the rules for adding one. */
#ifndef PZL_KITS_FITTING_LAYOUT_H
#define PZL_KITS_FITTING_LAYOUT_H

#include <pzl/kits/fitting/puzzle.h>

struct fitting_layout {
    const struct fitting *fitting;
    struct fitting_turns turns; /* those that the puzzle allows */
    uint32_t *owner;            /* for each board_index, the mark of the placement that covers it, or 0 */
    uint32_t *used;             /* for each piece, how many copies lie on the board */
};

enum fitting_misfit {
    FITTING_MISFIT_NONE,
    FITTING_MISFIT_OFF_BOARD,
    FITTING_MISFIT_OVERLAP,
    FITTING_MISFIT_SHAPE,
    FITTING_MISFIT_FLIPPED, /* the right shape, but its mirror image */
    FITTING_MISFIT_COLOUR,
    FITTING_MISFIT_PART_OF_HOLE
};

/* Starts with an empty board. False if memory runs out. */
bool fitting_layout_create(pzl_job *job, const struct fitting *fitting, struct fitting_layout *layout);

/*
 * Lays a placement of a known piece down under a mark that is not 0 and not in use. If it breaks a rule, nothing
 * changes, and `culprit` is the position among its cells of one that is at fault. Counts are for the caller to judge.
 */
enum fitting_misfit fitting_layout_place(struct fitting_layout *layout, const struct fitting_placement *placement,
                                         uint32_t mark, size_t *culprit);

/* Takes a placement that was laid down off the board. */
void fitting_layout_lift(struct fitting_layout *layout, const struct fitting_placement *placement);

/* Under `pack`: whether the board is covered as it must be, and every piece is used within its counts. */
bool fitting_layout_is_solved(const struct fitting_layout *layout);

/* Under `pack`: whether placements, of any kind, are a solution. False also if memory runs out. */
bool fitting_solution_holds(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *solution);

/* The words after a piece's name, such as "overlaps another piece". */
const char *fitting_misfit_text(enum fitting_misfit misfit);

/* Whether one of the turns lays a piece exactly on the cells of a placement. Only those have `mark` in `owner`. */
enum fitting_misfit fitting_piece_lies_on(const struct fitting *fitting, const struct fitting_turns *turns,
                                          const struct fitting_placement *placement, const uint32_t *owner,
                                          uint32_t mark);

#endif

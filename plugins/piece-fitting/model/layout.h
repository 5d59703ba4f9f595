/* Pieces lying on a board, and the rules for adding one. */
#ifndef PIECES_LAYOUT_H
#define PIECES_LAYOUT_H

#include "fitting.h"

struct layout {
    const struct fitting *fitting;
    uint32_t *owner; /* for each board_index, the mark of the placement that covers it, or 0 */
    uint32_t *used;  /* for each piece, how many copies lie on the board */
};

enum misfit {
    MISFIT_NONE,
    MISFIT_OFF_BOARD,
    MISFIT_OVERLAP,
    MISFIT_SHAPE,
    MISFIT_FLIPPED, /* the right shape, but its mirror image */
    MISFIT_COLOUR,
    MISFIT_PART_OF_HOLE
};

/* Starts with an empty board. False if memory runs out. */
bool layout_create(pzl_job *job, const struct fitting *fitting, struct layout *layout);

/*
 * Lays a placement of a known piece down under a mark that is not 0 and not in use. If it breaks a rule, nothing
 * changes, and `culprit` is the position among its cells of one that is at fault. Counts are for the caller to judge.
 */
enum misfit layout_place(struct layout *layout, const struct placement *placement, uint32_t mark, size_t *culprit);

/* Takes a placement that was laid down off the board. */
void layout_lift(struct layout *layout, const struct placement *placement);

/* Under `pack`: whether the board is covered as it must be, and every piece is used within its counts. */
bool layout_is_solved(const struct layout *layout);

/* Under `pack`: whether placements, of any kind, are a solution. False also if memory runs out. */
bool solution_holds(pzl_job *job, const struct fitting *fitting, const struct solution *solution);

/* The words after a piece's name, such as "overlaps another piece". */
const char *misfit_text(enum misfit misfit);

/* Whether some allowed turn lays a piece exactly on the cells of a placement. Only those have `mark` in `owner`. */
enum misfit piece_lies_on(const struct fitting *fitting, const struct placement *placement, const uint32_t *owner,
                          uint32_t mark);

#endif

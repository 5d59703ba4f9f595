/* A box cut at random into connected pieces, which then trade cells. */
#ifndef PIECES_DISSECTION_H
#define PIECES_DISSECTION_H

#include <pzl/kits/fitting.h>

struct dissection {
    const struct fitting_board *box;
    uint32_t piece_count;
    uint32_t least, most; /* the sizes that trading keeps a piece within */
    uint32_t most_empty;
    uint32_t *owner; /* for each board_index its piece, or `piece_count` if it is empty */
    uint32_t *size;  /* for each of those */
    uint32_t *queue, *visited, visit;
    struct fitting_solution solution; /* room for dissection_placements */
    struct fitting_voxel *voxels;
};

struct trade {
    uint32_t cell, giver;
};

/* Cuts the box into pieces of about one size, no more than it has cells. False if memory runs out. */
bool dissection_cut(pzl_job *job, const struct fitting_board *box, uint32_t piece_count, struct dissection *dissection);

/* Trades until nothing is left of the first, regular cut. */
void dissection_shuffle(pzl_job *job, struct dissection *dissection);

/* Tries to give a random cell to a neighbour's piece, or to leave it empty. False if that would break a rule. */
bool dissection_trade(pzl_job *job, struct dissection *dissection, struct trade *trade);
void dissection_undo(struct dissection *dissection, struct trade trade);

/* Lists the cells of each piece, in reading order. The result lasts until the next call. */
const struct fitting_solution *dissection_placements(struct dissection *dissection);

/*
 * Makes the puzzle of which it is a solution, with the pieces in random order and orientation, so that the list gives
 * nothing away. If cells may be empty, then all may but those that show from outside. False if memory runs out.
 */
bool dissection_puzzle(pzl_job *job, struct dissection *dissection, struct fitting *fitting,
                       struct fitting_solution *solution);

#endif

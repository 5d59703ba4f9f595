/*
 * Which pieces a piece takes along, by Warshall's closure of a matrix of bits.
 *
 * A row is a word, and the rows of a heap are a few vectors. That does more work than following the bits one by one,
 * but has no branch that depends on the state, and mispredictions were most of the time.
 */
#ifndef PIECES_CLOSURE_H
#define PIECES_CLOSURE_H

#include <pzl/kits/fitting.h>

/* For each piece, its gap to each other along one direction. */
typedef uint8_t gap_matrix[FITTING_MOST_MOVING_PIECES][FITTING_MOST_MOVING_PIECES];

/*
 * A piece takes along those within `reach`, and all that they take. Stores that set, with the piece itself, for each
 * piece of the heap; `closed` has room for all pieces. Returns the pieces that do not take the whole heap.
 */
typedef uint64_t closure(gap_matrix *gaps, uint64_t heap, uint8_t reach, uint64_t *closed);

closure close_portably;

/* For this CPU. */
closure *closure_fastest(void);

#endif

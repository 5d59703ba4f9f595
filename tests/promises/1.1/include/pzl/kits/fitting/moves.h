/* The moves that take an assembly apart, in documents. */
#ifndef PZL_KITS_FITTING_MOVES_H
#define PZL_KITS_FITTING_MOVES_H

#include <pzl/kits/fitting/puzzle.h>

/* Checks the kinds of a solution's `level` and `moves`, and spells them out. False after reporting what is wrong. */
bool fitting_moves_normalise(pzl_job *job, pzl_node *solution);

/* Reads those of a normalised solution. A move that names a place which the solution does not have gets no pieces. */
bool fitting_moves_read(pzl_job *job, const pzl_node *node, struct fitting_solution *solution);

/* Puts `level` and `moves` into the map of a solution that has moves. */
void fitting_moves_write(const struct fitting_solution *solution, pzl_node *node);

enum { FITTING_LEVEL_TEXT_SIZE = FITTING_MOST_MOVING_PIECES * sizeof "4294967295" };

/* The number of moves up to each separation, as "2.1"; "0" if there is none. Returns `text`. */
const char *fitting_moves_level(const struct fitting_solution *solution, char text[FITTING_LEVEL_TEXT_SIZE]);

/* The set of the first `count` pieces. */
static inline uint64_t fitting_first_pieces(size_t count)
{
    return count < FITTING_MOST_MOVING_PIECES ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

/* The pieces that are still together with those of a move, just before it. 0 if the move is not of a part of one such
 * heap. */
uint64_t fitting_moves_heap(const struct fitting_solution *solution, size_t move);

#endif

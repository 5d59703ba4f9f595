/*
 * Counting without listing, for puzzles with many copies of few shapes.
 *
 * Cover the cells in order. What can follow then depends only on the frontier: which of the next 128 cells are already
 * covered, and how many copies of each kind are used. So one table, from frontiers to the number of ways to reach
 * them, is carried from cell to cell. Invariant: at a cell, the table counts the packings of all earlier cells.
 *
 * The solutions that a symmetry maps onto themselves are counted in the same way, on a board whose cells are the
 * symmetry's orbits. By Burnside's lemma the mean over all symmetries is the number of distinct solutions.
 */
#ifndef COVER_FRONTIER_H
#define COVER_FRONTIER_H

#include "control.h"
#include "natural.h"
#include "symmetry.h"

/*
 * Counts the solutions that a symmetry fixes; for the identity, all of them. Halts the search if the frontiers are too
 * wide or too many, and with the error `limit` if the count is too large to hold.
 */
void cover_frontier_count(const struct symmetries *symmetries, uint32_t symmetry, struct control *control,
                          struct natural *count);

/* Whether there is a solution, unless the search is halted for the frontiers. */
bool cover_frontier_reaches_end(const struct symmetries *symmetries, struct control *control);

/* Whether some piece comes in several copies. Otherwise hardly two packings share a frontier. */
bool cover_frontier_may_help(const pzl_cover *cover);

#endif

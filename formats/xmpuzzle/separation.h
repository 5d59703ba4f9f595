/*
 * The `separation` element: the copies in a heap, their hotspots after each move, and then the same for the two heaps
 * that it falls into. In the last state those that leave are FAR_AWAY steps off.
 */
#ifndef XMPUZZLE_SEPARATION_H
#define XMPUZZLE_SEPARATION_H

#include "assembly.h"

/* Gives a solution the moves of an element. False, leaving it without, if they are no moves or memory runs out. */
bool separation_read(pzl_job *job, const struct xml_node *element, const struct copy *copies,
                     struct fitting_solution *solution);

/* False if the solution's moves are not those of heaps that fall apart. `copies` is changed. */
bool separation_write(const struct fitting_solution *solution, struct copy *copies, pzl_buffer *out);

#endif

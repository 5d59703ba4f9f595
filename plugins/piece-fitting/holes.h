/* The rule `holes`: each hole takes one piece of exactly its shape. */
#ifndef PIECES_HOLES_H
#define PIECES_HOLES_H

#include <pzl/kits/fitting.h>

/* Fills as many cells as can be filled, in time linear in the areas of the board and the table. */
pzl_result holes_solve(pzl_job *job, const struct fitting *fitting, struct fitting_solution *solution);

#endif

/* A solid puzzle in perspective: its pieces, the whole, and how it goes together. */
#ifndef PIECES_DRAW_SOLID_H
#define PIECES_DRAW_SOLID_H

#include <pzl/kits/fitting.h>

/* Appends blocks to a scene's. `placed` may have no placements. A picture that would be too large is left out. */
pzl_result draw_solid(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *placed,
                      pzl_node *blocks);

#endif

/* A piece-fitting puzzle's picture: the board layer by layer, and the pieces. */
#ifndef PIECES_DRAW_H
#define PIECES_DRAW_H

#include <pzl/kits/fitting.h>

/* Adds the board with these placements on it to a scene, and the pieces that are left. With `rulers` the board's rows
 * and columns are numbered from 1. */
pzl_result fitting_draw_state(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *placed,
                              bool rulers, pzl_node *scene);

/* Adds `play` to a scene, unless the puzzle is too large for a page to play. */
pzl_result fitting_put_controls(pzl_job *job, const struct fitting *fitting, const char *rules, pzl_node *scene);

pzl_result fitting_draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene);

#endif

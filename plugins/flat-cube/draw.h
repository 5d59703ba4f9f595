/* A flat cube's picture. */
#ifndef FLAT_CUBE_DRAW_H
#define FLAT_CUBE_DRAW_H

#include "tiles.h"

/* Appends the tiles to a scene's list of grids, and returns the grid. */
pzl_node *flat_draw_tiles(pzl_node *grids, const struct tiles *tiles);

pzl_result flat_cube_draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene);

/* Adds `play` to a scene, given the target's grid. */
void flat_put_controls(pzl_job *job, const pzl_node *puzzle, bool solution, const pzl_node *target, pzl_node *scene);

#endif

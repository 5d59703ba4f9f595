/* A cube's picture. */
#ifndef CUBE_DRAW_H
#define CUBE_DRAW_H

#include "model/stickers.h"

/* The colours of the faces U R F D L B, by their initials. */
#define CUBE_STANDARD_COLOURS "WRGYOB"

/* Appends the net to a scene's list of grids, and returns it. `letters` are the six initials in any order. */
pzl_node *cube_draw_net(pzl_node *grids, const struct stickers *cube, const char *letters);

pzl_result cube_draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene);

/* Adds `play` to a scene, given the nets of the cube and of any target. */
void cube_put_controls(pzl_job *job, const pzl_node *puzzle, bool solution, int size, const pzl_node *grids,
                       pzl_node *scene);

#endif

/* A twisty puzzle's picture. */
#ifndef TWISTY_DRAW_H
#define TWISTY_DRAW_H

#include "document.h"

/* Appends a state to a scene's blocks: its stickers if the definition has a picture, and else its pieces by number. */
pzl_result twisty_draw_state(pzl_job *job, const struct definition *definition, const pzl_perm_piece *state,
                             pzl_node *blocks);

pzl_result twisty_draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene);

/* Adds `play` to a scene that has the start drawn. */
void twisty_put_controls(pzl_job *job, const pzl_node *puzzle, bool solution, const struct twisty *twisty,
                         pzl_node *scene);

#endif

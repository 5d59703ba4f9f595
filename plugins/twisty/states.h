/* States and effects in a document: a map from the names of sets to `pieces` and `orientations`. A set that is left out
 * keeps what the array had. `what` names the whole in messages. */
#ifndef TWISTY_STATES_H
#define TWISTY_STATES_H

#include "definition.h"

pzl_result state_read(pzl_job *job, const struct definition *definition, const pzl_node *node, const char *what,
                      pzl_perm_piece *state);
pzl_result effect_read(pzl_job *job, const struct definition *definition, const pzl_node *node, const char *what,
                       pzl_perm_piece *effect);

void state_put(const struct definition *definition, const pzl_perm_piece *state, pzl_node *parent, const char *key);

/* A copy of the solved state, or NULL. */
pzl_perm_piece *state_solved(pzl_job *job, const struct definition *definition);

/* Whether it is solved, held in any way. */
bool state_is_solved(const struct definition *definition, const pzl_perm_piece *state);

#endif

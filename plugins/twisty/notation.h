/* Moves by the names that a definition gives them, with powers written R2, R' and R2'. */
#ifndef TWISTY_NOTATION_H
#define TWISTY_NOTATION_H

#include "definition.h"

/* As pzl_perm_read. */
pzl_result twisty_read_moves(pzl_job *job, const struct definition *definition, const char *text, const pzl_node *where,
                             const char *what, pzl_perm_word *word);

/* A text that the job owns. Powers are written the short way round, and those that do nothing are left out. */
const char *twisty_moves_text(pzl_job *job, const struct definition *definition, pzl_perm_word word);

/* Any power of a move counts as one, and a rotation as none. */
size_t twisty_length(const struct definition *definition, pzl_perm_word word);

void twisty_replay(const struct definition *definition, pzl_perm_piece *state, pzl_perm_word word);

#endif

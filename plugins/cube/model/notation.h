/* Reading moves as cubers type them. */
#ifndef CUBE_NOTATION_H
#define CUBE_NOTATION_H

#include "model/turns.h"

/* As pzl_perm_read, for a cube of this size. */
pzl_result notation_read(pzl_job *job, const char *text, int size, const pzl_node *where, const char *what,
                         pzl_perm_word *turns);

#endif

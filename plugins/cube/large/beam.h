/* A beam search over macros: for each number of moves it keeps the few states with the fewest wrong cells. */
#ifndef CUBE_BEAM_H
#define CUBE_BEAM_H

#include "large/cells.h"

/* Adds turns that bring `have` to `want` or near it, and leaves both as those turns do. */
pzl_result beam_improve(pzl_job *job, struct cells cells, uint8_t *have, uint8_t *want, struct turn_list *turns);

#endif

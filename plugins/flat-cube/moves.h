/* The flat cube's moves, as a puzzle of the permutation kit. */
#ifndef FLAT_CUBE_MOVES_H
#define FLAT_CUBE_MOVES_H

#include "tiles.h"

enum { FLAT_MAX_DISTANCE = 9 };

/* Reads moves in either case, as pzl_perm_read does. */
pzl_result flat_read_moves(pzl_job *job, const char *text, const pzl_node *where, const char *what,
                           pzl_perm_word *moves);

/* The moves with spaces between them, as a text that the job owns. */
const char *flat_moves_text(pzl_job *job, pzl_perm_word moves);

void flat_move(struct tiles *tiles, pzl_perm_word moves);

/* Finds the fewest moves from the tiles to the target; the job owns them. PZL_NO_SOLUTION, which is not reported, if
 * there are none. */
pzl_result flat_shortest(pzl_job *job, const struct tiles *tiles, const struct tiles *target, pzl_perm_word *moves);

/* Draws one of the arrangements that are `distance` moves from the target, or of all if that is negative. */
pzl_result flat_random(pzl_job *job, const struct tiles *target, int distance, struct tiles *tiles);

#endif

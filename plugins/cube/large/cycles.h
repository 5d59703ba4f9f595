/* Finishing an orbit with commutators that each cycle three of its pieces and move nothing else. It always works, at
 * any size, but takes about four moves for each piece. */
#ifndef CUBE_CYCLES_H
#define CUBE_CYCLES_H

#include "large/cells.h"

/* Adds the turns that make `have` of `want`. For wings, the two must differ by an even permutation. */
pzl_result cycles_finish(pzl_job *job, struct cells orbit, uint8_t *have, const uint8_t *want, struct turn_list *turns);

#endif

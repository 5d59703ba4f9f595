/* Cubes of size 4 and up, by reduction: the centres, then the wings beside their edges, then a cube of size 3. */
#ifndef CUBE_REDUCTION_H
#define CUBE_REDUCTION_H

#include "model/stickers.h"

/* Both cubes are legal and in the same colours, which are named as for `start`. The job owns the turns. */
pzl_result reduction_solve(pzl_job *job, const struct stickers *start, const struct stickers *target,
                           pzl_perm_word *turns);

#endif

/* Reducing a cube of size 4 in about 27 moves, by Tsai's steps as Chen Shuang's three-phase solver joins them. */
#ifndef CUBE_THREE_PHASE_H
#define CUBE_THREE_PHASE_H

#include "model/layout.h"

/* Adds turns that solve the centres and pair the wings, with no parity left. The cube is legal. */
pzl_result three_phase_reduce(pzl_job *job, const struct layout *layout, const struct stickers *cube,
                              struct turn_list *turns);

#endif

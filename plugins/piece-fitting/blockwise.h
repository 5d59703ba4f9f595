/*
 * Packing a large board with many copies of its pieces, block by block.
 *
 * A search over the whole board thrashes: the cause of a dead end lies a row of pieces back. Here each block is a small
 * puzzle of its own, whose pieces may stick out into the blocks to come. Where a block has no solution, the pieces
 * around it are lifted, further and further, and laid again with it. This can find a solution but never rule one out.
 */
#ifndef PIECES_BLOCKWISE_H
#define PIECES_BLOCKWISE_H

#include "packing.h"

bool blockwise_may_help(const struct problem *problem);

/* Each `attempt` uses blocks of another size, and a later one tries harder. Leaves `packing` alone if it fails. */
pzl_result blockwise_pack(pzl_job *job, const struct fitting *fitting, unsigned attempt, struct packing *packing);

#endif

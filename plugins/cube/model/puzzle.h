/* The cube's document. */
#ifndef CUBE_PUZZLE_H
#define CUBE_PUZZLE_H

#include "model/facelets.h"

struct cube_puzzle {
    struct facelets start;
    struct facelets target; /* a solved cube unless the puzzle has one */
    bool has_own_target;
};

/* Reads a normalised puzzle. The cubes in it need not be legal. */
pzl_result cube_read(pzl_job *job, const pzl_node *puzzle, struct cube_puzzle *cube);

/* Reads a normalised puzzle, and reports why if its cube or its target is not legal. */
pzl_result cube_read_legal(pzl_job *job, const pzl_node *puzzle, struct cube_puzzle *cube);

/* Reads moves or facelets as a target for a cube whose colours are still as they were typed. */
pzl_result cube_read_target(pzl_job *job, const char *text, const pzl_node *where, const struct facelets *start,
                            struct facelets *target);

pzl_result cube_normalise(pzl_job *job, pzl_node *puzzle);

#endif

/* The sequences worth trying: no power of a move follows another, also across moves that commute with it, and moves
 * that commute stand in the order of their numbers. An automaton lists the powers that may come next. */
#ifndef PERMUTATION_SEQUENCES_H
#define PERMUTATION_SEQUENCES_H

#include "effects.h"

struct power {
    pzl_perm_step step;
    int cost;
    const piece *effect;
};

struct transition {
    uint16_t power;
    uint16_t node; /* that it leads to */
    int16_t cost;
};

struct sequences {
    struct power *powers;
    size_t power_count;
    uint64_t commuting[PZL_PERM_MAX_MOVES]; /* for each move, a bit for each other that it commutes with */
    struct transition *transitions;
    uint32_t *first; /* of each node's transitions, and their end. Sequences start at node 0 */
    size_t node_count;
    double counts[PZL_PERM_MAX_LENGTH + 1]; /* how many sequences have each length */
};

pzl_result perm_sequences_build(pzl_job *job, const pzl_perm_puzzle *puzzle, struct sequences *sequences);

#endif

/* Which effect leads from one state to another. With alike pieces that is a search through the chain, though in
 * practice one that seldom has to go back. */
#ifndef PERMUTATION_GROUP_H
#define PERMUTATION_GROUP_H

#include "chain.h"

enum match { MATCH_NONE, MATCH_FOUND, MATCH_UNKNOWN };

struct matcher {
    const struct chain *chain;
    piece *states;    /* one for each level */
    uint16_t *chosen; /* the coset of each level */
    size_t steps_left;
};

/* Prepares for goals that have the same pieces as this one. */
pzl_result perm_matcher(pzl_job *job, const pzl_perm_puzzle *puzzle, const piece *goal, struct matcher *matcher);

enum match perm_match(struct matcher *matcher, const piece *start, const piece *goal);

/* Applies the effect that was last found. */
void perm_apply_match(const struct matcher *matcher, piece *state);

#endif

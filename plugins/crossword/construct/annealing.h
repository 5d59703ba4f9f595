/* The search for a pattern. */
#ifndef CROSSWORD_CONSTRUCT_ANNEALING_H
#define CROSSWORD_CONSTRUCT_ANNEALING_H

#include "construct/appraisal.h"

/* Sets the pattern to the open grid or the lattice that the goal's style starts from. */
void anneal_begin(struct pattern *pattern, const struct pattern_goal *goal);

/* Closes and opens cells of a connected pattern, in symmetric pairs, to suit the goal. It stays connected, and its
 * fixed cells stay as they are. PZL_GAVE_UP is never its own: `sound` says whether the outcome keeps every rule. */
pzl_result anneal(pzl_job *job, struct pattern *pattern, const struct pattern_goal *goal, bool *sound);

#endif

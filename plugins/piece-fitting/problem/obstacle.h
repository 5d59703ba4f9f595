/* Simple proofs that a packing has no solution. */
#ifndef PIECES_OBSTACLE_H
#define PIECES_OBSTACLE_H

#include "problem.h"

/* Each gives the proof in words, or NULL if there is none or memory runs out. The first needs only problem_begin. */
const char *obstacle_of_volume(pzl_job *job, const struct problem *problem);
const char *obstacle_of_fit(pzl_job *job, const struct problem *problem);

#endif

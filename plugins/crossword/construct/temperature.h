/* What the two annealing searches share. */
#ifndef CROSSWORD_CONSTRUCT_TEMPERATURE_H
#define CROSSWORD_CONSTRUCT_TEMPERATURE_H

#include <math.h>
#include <pzl/plugin.h>

/* The temperature falls geometrically as `progress` goes from 0 to 1. */
static inline double temperature_at(double first, double last, double progress)
{
    return first * pow(last / first, progress);
}

/* How much worse a move may make things: Metropolis's rule, drawn before the move is judged. */
static inline double random_allowance(pzl_job *job, double temperature)
{
    const uint64_t resolution = UINT64_C(1) << 30;
    return -temperature * log((double)(1 + pzl_random(job, resolution)) / (double)resolution);
}

#endif

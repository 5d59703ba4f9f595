/* The seeded random source: SplitMix64, whose whole state is one counter, so a stream costs nothing to start. */
#include <pzl/hash.h>

#include "job/job.h"

void job_seed(pzl_job *job, uint64_t seed, uint64_t stream)
{
    job->random_state = pzl_mix(pzl_mix(seed) + stream - PZL_GOLDEN_RATIO);
}

uint64_t pzl_random(pzl_job *job, uint64_t bound)
{
    /* The lowest 2^64 mod bound values would make some results likelier, so they are drawn again. */
    uint64_t unfair = bound ? -bound % bound : 0;
    uint64_t value = pzl_next_random(&job->random_state);
    while (value < unfair)
        value = pzl_next_random(&job->random_state);
    return bound ? value % bound : value;
}

/* What a job owns. It stands first in every job, so text and trees can take memory without knowing the rest of one. */
#ifndef MEMORY_MEMORY_H
#define MEMORY_MEMORY_H

#include <pzl/plugin.h>

#include "memory/arena.h"

struct memory {
    struct arena arena;
    struct deferred *deferred;
    struct document *documents;
    bool exhausted;
};

static inline struct memory *job_memory(pzl_job *job)
{
    return (struct memory *)job;
}

/* Marks the job, and returns NULL. */
static inline void *job_out_of_memory(pzl_job *job)
{
    if (job)
        job_memory(job)->exhausted = true;
    return NULL;
}

/* Frees the memory that plugins took, and keeps the documents and findings. */
void job_free_scratch(pzl_job *job);

#endif

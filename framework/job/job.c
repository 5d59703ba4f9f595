/* A job's life and its memory. */
#include "job/job.h"

#include <math.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "run/run.h"
#include "tree/node.h"

/* Pieces of this size get a block of their own. Under a sanitizer all do, so that it sees their edges. */
#ifdef PZL_SANITIZED
enum { OWN_BLOCK = 1 };
#else
enum { OWN_BLOCK = 1024 };
#endif
enum { FIRST_CAPACITY = 8 };

struct deferred {
    struct deferred *next;
    void (*release)(void *thing);
    void *thing;
};

void job_begin(pzl_job *job, pzl_run *run, const char *file)
{
    *job = (pzl_job){.run = run, .file = file, .started = clock_now(), .deadline = INFINITY};
}

void job_begin_within(pzl_job *job, const pzl_job *parent)
{
    *job = (pzl_job){.run = parent->run,
                     .file = parent->file,
                     .index = parent->index,
                     .started = parent->started,
                     .deadline = parent->deadline};
}

void job_start_puzzle(pzl_job *job, size_t index)
{
    job->index = index;
    job->started = clock_now();
    job->deadline = job->started + job->run->timeout;
    job_seed(job, job->run->seed, index);
}

void job_report_to(pzl_job *job, pzl_job *parent)
{
    findings_move(&job->findings, &parent->findings);
    if (job->out_of_memory)
        parent->out_of_memory = true;
}

void job_free_scratch(pzl_job *job)
{
    for (; job->deferred; job->deferred = job->deferred->next)
        job->deferred->release(job->deferred->thing);
    arena_free(&job->arena);
}

void job_end(pzl_job *job)
{
    job_free_scratch(job);
    while (job->documents)
        pzl_discard(&job->documents->root);
    findings_clear(&job->findings);
    job->stats = NULL;
}

void *pzl_alloc(pzl_job *job, size_t count, size_t size)
{
    size_t bytes;
    if (!job || __builtin_mul_overflow(count, size, &bytes))
        return job_out_of_memory(job);
    if (bytes >= OWN_BLOCK) {
        void *block = arena_take_block(&job->arena, bytes);
        return block ? block : job_out_of_memory(job);
    }
    void *piece = arena_take(&job->arena, bytes, alignof(max_align_t));
    return piece ? memset(piece, 0, bytes) : job_out_of_memory(job);
}

void *pzl_grow(pzl_job *job, void *items, size_t count, size_t *capacity, size_t size)
{
    /* After a failure the caller may have dropped an array whose capacity it still has. */
    if (!job || job->out_of_memory)
        return NULL;
    if (items && count < *capacity)
        return items;
    size_t wanted = count < FIRST_CAPACITY ? FIRST_CAPACITY : 2 * count;
    void *grown = pzl_alloc(job, wanted, size);
    if (!grown)
        return NULL;
    if (items)
        memcpy(grown, items, count * size);
    *capacity = wanted;
    return grown;
}

bool pzl_defer(pzl_job *job, void (*release)(void *thing), void *thing)
{
    struct deferred *deferred = pzl_alloc(job, 1, sizeof *deferred);
    if (!deferred) {
        release(thing);
        return false;
    }
    *deferred = (struct deferred){job->deferred, release, thing};
    job->deferred = deferred;
    return true;
}

bool pzl_out_of_memory(const pzl_job *job)
{
    return job->out_of_memory;
}

pzl_result pzl_checked(const pzl_job *job, pzl_result result)
{
    return job->out_of_memory ? PZL_NO_MEMORY : result;
}

pzl_result pzl_failure(const pzl_job *job)
{
    return pzl_checked(job, PZL_MALFORMED);
}

size_t pzl_index(const pzl_job *job)
{
    return job->index;
}

pzl_result pzl_emit(pzl_job *job, pzl_node *document)
{
    if (job->out_of_memory || !job->emit) {
        pzl_discard(document);
        return pzl_checked(job, PZL_STOP);
    }
    return job->emit(job, document, job->emit_context);
}

void *pzl_file_state(pzl_job *job, size_t size, void (*release)(void *state))
{
    struct file_state *state = job->file_state;
    if (state && !state->contents)
        *state = (struct file_state){calloc(1, size), release};
    return state && state->contents ? state->contents : job_out_of_memory(job);
}

void file_state_release(struct file_state *state)
{
    if (state->contents && state->release)
        state->release(state->contents);
    free(state->contents);
    *state = (struct file_state){0};
}

#include "memory/memory.h"

#include <stdalign.h>
#include <string.h>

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

void job_free_scratch(pzl_job *job)
{
    struct memory *memory = job_memory(job);
    for (; memory->deferred; memory->deferred = memory->deferred->next)
        memory->deferred->release(memory->deferred->thing);
    arena_free(&memory->arena);
}

void *pzl_alloc(pzl_job *job, size_t count, size_t size)
{
    size_t bytes;
    if (!job || __builtin_mul_overflow(count, size, &bytes))
        return job_out_of_memory(job);
    if (bytes >= OWN_BLOCK) {
        void *block = arena_take_block(&job_memory(job)->arena, bytes);
        return block ? block : job_out_of_memory(job);
    }
    void *piece = arena_take(&job_memory(job)->arena, bytes, alignof(max_align_t));
    return piece ? memset(piece, 0, bytes) : job_out_of_memory(job);
}

void *pzl_grow(pzl_job *job, void *items, size_t count, size_t *capacity, size_t size)
{
    /* After a failure the caller may have dropped an array whose capacity it still has. */
    if (!job || pzl_out_of_memory(job))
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
    *deferred = (struct deferred){job_memory(job)->deferred, release, thing};
    job_memory(job)->deferred = deferred;
    return true;
}

bool pzl_out_of_memory(const pzl_job *job)
{
    return ((const struct memory *)job)->exhausted;
}

pzl_result pzl_checked(const pzl_job *job, pzl_result result)
{
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : result;
}

pzl_result pzl_failure(const pzl_job *job)
{
    return pzl_checked(job, PZL_MALFORMED);
}

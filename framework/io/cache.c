/* A thing is freed only while nothing uses it. A request uses what it has asked for, until it ends. A thing uses all
 * that its request had used by the time it was built, since it may point into any of that, or be keyed by its address.
 */
#include "io/cache.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "job/influences.h"

enum { NANOSECONDS = 1000000000, PATIENCE = NANOSECONDS / 20, KEPT_THINGS = 32 };

struct cached {
    struct cached *next;
    const struct request *only_for; /* set by pzl_shared */
    enum { BUILDING, BUILT, OUTDATED } state;
    size_t users;
    struct cache_use *uses;
    struct influences influences;
    pzl_job job; /* owns the thing, and has what its builder found */
    const void *built;
    char key[];
};

/* Lists only grow at their heads, so a thing shares the tail of its request's list. */
struct cache_use {
    struct cache_use *next;
    struct cached *thing;
    size_t holders; /* the heads and the links that point here */
};

struct wanted {
    const char *key;
    const struct request *only_for;
    pzl_builder *build;
    const void *context;
};

void cache_open(struct cache *cache, struct request *idle)
{
    *cache = (struct cache){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER, .idle = idle};
}

static void drop_uses(struct cache_use *use)
{
    while (use && --use->holders == 0) {
        struct cache_use *next = use->next;
        use->thing->users--;
        free(use);
        use = next;
    }
}

static void unlist(struct cache *cache, const struct cached *thing)
{
    struct cached **link = &cache->first;
    while (*link != thing)
        link = &(*link)->next;
    *link = thing->next;
}

static void destroy(struct cache *cache, struct cached *thing)
{
    unlist(cache, thing);
    job_end(&thing->job);
    drop_uses(thing->uses);
    influences_free(&thing->influences);
    free(thing);
}

/* Frees what is of no more use, and then the things that were used longest ago until `kept` are left. */
static void make_room(struct cache *cache, size_t kept)
{
    for (;;) {
        struct cached *useless = NULL;
        struct cached *oldest = NULL;
        size_t count = 0;
        for (struct cached *thing = cache->first; thing && !useless; thing = thing->next, count++)
            if (thing->users == 0 && thing->state != BUILDING)
                *(thing->state == OUTDATED ? &useless : &oldest) = thing;
        if (!useless && !(oldest && count > kept))
            return;
        destroy(cache, useless ? useless : oldest);
    }
}

void cache_close(struct cache *cache)
{
    make_room(cache, 0);
    pthread_cond_destroy(&cache->changed);
    pthread_mutex_destroy(&cache->lock);
}

void cache_release(struct cache *cache, struct request *request)
{
    if (!request->uses)
        return;
    pthread_mutex_lock(&cache->lock);
    for (struct cache_use *use = request->uses; use; use = use->next)
        if (use->thing->only_for)
            use->thing->state = OUTDATED;
    drop_uses(request->uses);
    request->uses = NULL;
    make_room(cache, KEPT_THINGS);
    pthread_mutex_unlock(&cache->lock);
}

bool cache_has(struct cache *cache, const char *key)
{
    pthread_mutex_lock(&cache->lock);
    const struct cached *thing = cache->first;
    while (thing && (thing->state == OUTDATED || strcmp(thing->key, key) != 0))
        thing = thing->next;
    pthread_mutex_unlock(&cache->lock);
    return thing;
}

void cache_forget(struct cache *cache, const char *key)
{
    pthread_mutex_lock(&cache->lock);
    for (struct cached *thing = cache->first; thing; thing = thing->next)
        if (thing->state == BUILT && strcmp(thing->key, key) == 0)
            thing->state = OUTDATED;
    pthread_mutex_unlock(&cache->lock);
}

static bool answers(const struct cached *thing, const struct wanted *wanted)
{
    return thing->only_for == wanted->only_for && strcmp(thing->key, wanted->key) == 0;
}

/* A request goes on with what it has begun with, even if a file changes meanwhile. */
static struct cached *find_used(const struct request *request, const struct wanted *wanted)
{
    const struct cache_use *use = request->uses;
    while (use && !answers(use->thing, wanted))
        use = use->next;
    return use ? use->thing : NULL;
}

/* One that fits, or else one that is being built and may turn out to. */
static struct cached *find_fitting(struct cache *cache, const struct request *request, const struct wanted *wanted)
{
    struct cached *unfinished = NULL;
    for (struct cached *thing = cache->first; thing; thing = thing->next) {
        if (thing->state == OUTDATED || !answers(thing, wanted))
            continue;
        if (thing->state == BUILDING)
            unfinished = thing;
        else if (!influences_have_same_options(&thing->influences, request))
            continue;
        else if (influences_have_same_files(&thing->influences))
            return thing;
        else
            thing->state = OUTDATED;
    }
    return unfinished;
}

/* Each request hears once what the builder found, as if it had built the thing itself. */
static pzl_result begin_use(pzl_job *job, struct cache *cache, struct cached *thing)
{
    struct cache_use *use = malloc(sizeof *use);
    if (!use) {
        job_out_of_memory(job);
        return PZL_NO_MEMORY;
    }
    *use = (struct cache_use){job->request->uses, thing, 1};
    job->request->uses = use;
    thing->users++;
    unlist(cache, thing);
    thing->next = cache->first;
    cache->first = thing;
    influences_note_inputs(&thing->influences, job);
    findings_copy(&thing->job.findings, job);
    return PZL_DONE;
}

/* Waits a moment for another thread's build, lending it this core. */
static pzl_result await_build(pzl_job *job, struct cache *cache)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + PATIENCE) / NANOSECONDS;
    until.tv_nsec = (until.tv_nsec + PATIENCE) % NANOSECONDS;
    request_leave_core(job->request);
    pthread_cond_timedwait(&cache->changed, &cache->lock, &until);
    request_take_core(job->request);
    pthread_mutex_unlock(&cache->lock);
    pzl_result result = pzl_tick(job);
    pthread_mutex_lock(&cache->lock);
    return result;
}

/* It is called under the lock, and lets go of it meanwhile. */
static pzl_result build_anew(pzl_job *job, struct cache *cache, const struct wanted *wanted)
{
    struct cached *thing = calloc(1, sizeof *thing + strlen(wanted->key) + 1);
    if (!thing) {
        job_out_of_memory(job);
        return PZL_NO_MEMORY;
    }
    memcpy(thing->key, wanted->key, strlen(wanted->key) + 1);
    thing->only_for = wanted->only_for;
    thing->influences = (struct influences){.lock = PTHREAD_MUTEX_INITIALIZER, .request = job->request};
    thing->next = cache->first;
    cache->first = thing;
    pthread_mutex_unlock(&cache->lock);

    job_begin_within(&thing->job, job);
    thing->job.influences = &thing->influences;
    pzl_result result = pzl_checked(&thing->job, wanted->build(&thing->job, wanted->context, &thing->built));
    if (thing->job.findings.first)
        influences_add_option(&thing->influences, "strict");
    thing->job.influences = NULL;
    thing->job.request = wanted->only_for ? job->request : cache->idle;

    pthread_mutex_lock(&cache->lock);
    pthread_cond_broadcast(&cache->changed);
    if (result != PZL_DONE) {
        job_report_to(&thing->job, job);
        destroy(cache, thing);
        return result;
    }
    thing->state = BUILT;
    thing->uses = job->request->uses;
    if (thing->uses)
        thing->uses->holders++;
    result = begin_use(job, cache, thing);
    if (result != PZL_DONE)
        destroy(cache, thing);
    return result;
}

static pzl_result obtain(pzl_job *job, const struct wanted *wanted, const void **built)
{
    struct cache *cache = job->request->services->cache;
    struct cached *thing = NULL;
    pzl_result result = pzl_checked(job, PZL_DONE);
    pthread_mutex_lock(&cache->lock);
    while (result == PZL_DONE && !(thing = find_used(job->request, wanted))) {
        struct cached *fitting = find_fitting(cache, job->request, wanted);
        result = !fitting                     ? build_anew(job, cache, wanted)
                 : fitting->state == BUILDING ? await_build(job, cache)
                                              : begin_use(job, cache, fitting);
    }
    *built = thing ? thing->built : NULL;
    pthread_mutex_unlock(&cache->lock);
    if (thing && job->influences)
        influences_inherit(job->influences, &thing->influences);
    return pzl_checked(job, result);
}

pzl_result pzl_shared(pzl_job *job, const char *key, pzl_builder *build, const void *context, const void **built)
{
    return obtain(job, &(struct wanted){key, job->request, build, context}, built);
}

pzl_result pzl_cached(pzl_job *job, const char *key, pzl_builder *build, const void *context, const void **built)
{
    return obtain(job, &(struct wanted){key, NULL, build, context}, built);
}

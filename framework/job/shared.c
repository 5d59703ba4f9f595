#include "job/shared.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "job/job.h"
#include "run/run.h"

enum { NANOSECONDS = 1000000000, PATIENCE = NANOSECONDS / 20 };

struct shared {
    struct shared *next;
    enum { UNBUILT, BUILDING, BUILT } state;
    pzl_job job;
    const void *built;
    char key[];
};

void shelf_open(struct shelf *shelf)
{
    *shelf = (struct shelf){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
}

void shelf_close(struct shelf *shelf)
{
    while (shelf->first) {
        struct shared *shared = shelf->first;
        shelf->first = shared->next;
        job_end(&shared->job);
        free(shared);
    }
    pthread_cond_destroy(&shelf->changed);
    pthread_mutex_destroy(&shelf->lock);
}

static struct shared *find(const struct shelf *shelf, const char *key)
{
    struct shared *shared = shelf->first;
    while (shared && strcmp(shared->key, key) != 0)
        shared = shared->next;
    return shared;
}

static struct shared *find_or_add(struct shelf *shelf, const char *key)
{
    struct shared *shared = find(shelf, key);
    if (!shared && (shared = calloc(1, sizeof *shared + strlen(key) + 1))) {
        memcpy(shared->key, key, strlen(key) + 1);
        shared->next = shelf->first;
        shelf->first = shared;
    }
    return shared;
}

bool shelf_has(struct shelf *shelf, const char *key)
{
    pthread_mutex_lock(&shelf->lock);
    const struct shared *shared = find(shelf, key);
    bool has = shared && shared->state != UNBUILT;
    pthread_mutex_unlock(&shelf->lock);
    return has;
}

/* Waits for another thread's build, lending it this core, but no longer than this job's own deadline allows. */
static pzl_result await_build(pzl_job *job, struct shelf *shelf, const struct shared *shared)
{
    pzl_result result = PZL_DONE;
    run_leave_core(job->run);
    while (shared->state == BUILDING && (result = pzl_tick(job)) == PZL_DONE) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + PATIENCE) / NANOSECONDS;
        until.tv_nsec = (until.tv_nsec + PATIENCE) % NANOSECONDS;
        pthread_cond_timedwait(&shelf->changed, &shelf->lock, &until);
    }
    run_take_core(job->run);
    return result;
}

static pzl_result build_now(pzl_job *job, struct shared *shared, pzl_builder *build, const void *context)
{
    job_begin_within(&shared->job, job);
    pzl_result result = build(&shared->job, context, &shared->built);
    result = pzl_checked(&shared->job, result);
    job_report_to(&shared->job, job);
    if (result != PZL_DONE)
        job_end(&shared->job);
    return result;
}

pzl_result pzl_shared(pzl_job *job, const char *key, pzl_builder *build, const void *context, const void **built)
{
    struct shelf *shelf = &job->run->shelf;
    pzl_result result = PZL_DONE;
    pthread_mutex_lock(&shelf->lock);
    struct shared *shared = job->out_of_memory ? NULL : find_or_add(shelf, key);
    if (!shared) {
        job_out_of_memory(job);
        result = PZL_NO_MEMORY;
    } else if (shared->state == BUILDING) {
        result = await_build(job, shelf, shared);
    }
    if (result == PZL_DONE && shared->state == UNBUILT) {
        shared->state = BUILDING;
        pthread_mutex_unlock(&shelf->lock);
        result = build_now(job, shared, build, context);
        pthread_mutex_lock(&shelf->lock);
        shared->state = result == PZL_DONE ? BUILT : UNBUILT;
        pthread_cond_broadcast(&shelf->changed);
    }
    *built = result == PZL_DONE ? shared->built : NULL;
    pthread_mutex_unlock(&shelf->lock);
    return result;
}

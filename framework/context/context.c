#include "context/context.h"

#include <sched.h>
#include <stdlib.h>

#include "job/parallel.h"

const char *pzl_version(void)
{
    return PZL_VERSION;
}

static size_t count_cores(void)
{
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    return count < MAX_THREADS ? (size_t)count : MAX_THREADS;
}

/* glibc gives the heap back to the system whenever 128 KiB of it are free, which is after most crosswords, and the page
 * faults of taking it again take much of the time. It raises that threshold once it has seen a large block freed
 * (see mallopt(3)). Calling mallopt instead would overrule a program that embeds the library. */
static void keep_heap_between_puzzles(void)
{
    enum { LARGE_BLOCK = 4 << 20 };
    void *volatile block = malloc(LARGE_BLOCK);
    free(block);
}

pzl_context *pzl_context_new(void)
{
    keep_heap_between_puzzles();
    pzl_context *context = malloc(sizeof *context);
    if (!context)
        return NULL;
    context->services = (struct services){&context->registry, &context->cache, count_cores(), false};
    request_begin(&context->idle, &context->services, "", NULL);
    registry_open(&context->registry, &context->idle);
    cache_open(&context->cache, &context->idle);
    return context;
}

void pzl_context_free(pzl_context *context)
{
    if (!context)
        return;
    context_end_request(&context->idle);
    cache_close(&context->cache);
    registry_close(&context->registry);
    free(context);
}

const char *pzl_context_register(pzl_context *context, const pzl_export *exports)
{
    return context ? registry_add(&context->registry, exports) : NULL;
}

void pzl_context_confine(pzl_context *context)
{
    if (context)
        context->services.confined = true;
}

void context_end_request(struct request *request)
{
    request_end(request);
    cache_release(request->services->cache, request);
}

pzl_job *pzl_job_new(pzl_context *context, const pzl_listener *listener)
{
    struct request *request = context ? malloc(sizeof *request) : NULL;
    if (!request)
        return NULL;
    request_begin(request, &context->services, "", listener);
    return &request->job;
}

void pzl_job_free(pzl_job *job)
{
    if (!job)
        return;
    struct request *request = job->request;
    context_end_request(request);
    free(request);
}

void pzl_job_interrupt(pzl_job *job)
{
    if (job)
        *job->request->interrupted = true;
}

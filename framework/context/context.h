/* The inside of a context. */
#ifndef CONTEXT_CONTEXT_H
#define CONTEXT_CONTEXT_H

#include "io/cache.h"
#include "modules/registry.h"

struct pzl_context {
    struct services services; /* first, so that a request can find the rest */
    struct registry registry;
    struct cache cache;
    struct request idle; /* for the jobs that outlive every other request */
};

static inline pzl_context *context_of(const pzl_job *job)
{
    return (pzl_context *)job->request->services;
}

/* Ends a request that was begun with a context's services. */
void context_end_request(struct request *request);

#endif

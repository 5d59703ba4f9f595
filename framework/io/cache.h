/* What plugins build once and share: for one request (pzl_shared), or for as long as the context has room (pzl_cached).
 */
#ifndef IO_CACHE_H
#define IO_CACHE_H

#include <pthread.h>

#include "job/request.h"

struct cache {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct cached *first; /* the most recently used */
    struct request *idle; /* stands in for a builder's request, which may end first */
};

void cache_open(struct cache *cache, struct request *idle);
void cache_close(struct cache *cache);

/* Lets go of all that a request has used. Its jobs must be over. */
void cache_release(struct cache *cache, struct request *request);

/* Whether something of this key is built, or being built. */
bool cache_has(struct cache *cache, const char *key);

/* Keeps later requests from getting what has this key. */
void cache_forget(struct cache *cache, const char *key);

#endif

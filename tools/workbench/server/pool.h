/* The worker processes. Each lives on between calls, so that what its context has built is there for the next. */
#ifndef SERVER_POOL_H
#define SERVER_POOL_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum { MAX_WORKERS = 4 };

struct pool;
struct worker;

struct pool *pool_new(void);
void pool_free(struct pool *pool);

/* Makes every worker end, and with it any call that is under way. */
void pool_stop(struct pool *pool);

/* Gives a call to a worker. NULL if all of them stay busy for some seconds, or none can be started. */
struct worker *pool_call(struct pool *pool, const char *json);

/* Reads some of the answer, and returns how much: 0 if there is none for a moment, and -1 after the end. If the worker
 * dies, the answer ends with a line that says so. */
ssize_t worker_read(struct worker *worker, char *buffer, size_t size);

/* Cancels the call if its answer has not ended, and frees the worker for another. */
void worker_release(struct worker *worker);

#endif

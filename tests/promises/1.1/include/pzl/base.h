/* The handles and results that every part of the interface shares. Include pzl/plugin.h or pzl/pzl.h, not this. */
#ifndef PZL_BASE_H
#define PZL_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define PZL_API extern "C" __attribute__((visibility("default")))
#else
#define PZL_API __attribute__((visibility("default")))
#endif
#define PZL_PRINTF(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/* One piece of work: a puzzle being solved, a file being read. It belongs to one thread at a time. */
typedef struct pzl_job pzl_job;

/* A value in a document. */
typedef struct pzl_node pzl_node;

/* How a piece of work ended. Whoever gets a result that it cannot deal with returns it unchanged. */
typedef enum pzl_result {
    PZL_DONE = 0,
    PZL_WRONG = 1,       /* the puzzle or its solution has an error, which has been reported */
    PZL_NO_SOLUTION = 2, /* proved, not merely not found */
    PZL_GAVE_UP = 3,     /* out of time, or out of a search budget */
    PZL_MALFORMED = 4,   /* input that cannot be read, or output that cannot be written; it has been reported */
    PZL_NO_MEMORY = 5,
    PZL_BAD_USAGE = 6, /* the request itself is at fault, so the whole run ends; it has been reported */
    PZL_STOP = 7       /* no more is wanted: the user interrupted, the output is gone, or another attempt won */
} pzl_result;

#endif

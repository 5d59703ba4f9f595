/* Every fill of a request, on all threads and in shards.
 *
 * The search is cut into parts by the letters of a few cells. The parts depend on the request and on the number of
 * shards alone, so the fills come in the same order on any number of threads, and shards neither miss nor share one. */
#ifndef CROSSWORD_FILL_LISTING_H
#define CROSSWORD_FILL_LISTING_H

#include "filler.h"

/* Raise it whenever a change here or in the choice of cells moves fills between shards. */
enum { LISTING_VERSION = 2, MOST_SHARDS = 10000 };

/* Called on any thread, with the job of the part that the fill belongs to. Anything but PZL_DONE ends the search. */
typedef pzl_result fill_visitor(pzl_job *job, const word_letter *letters, const void *context);

struct fill_listing {
    uint32_t shard, shard_count; /* from 0; a count of 0 is the whole search */
    uint64_t enough;             /* 0, or the number of fills at which to stop */
    fill_visitor *visit;         /* NULL to count only */
    const void *context;
};

/* FILL_DONE if the search came to its end, or to `enough`, with at least one fill. A search with `enough` or with the
 * request's `max_steps` is not cut up, and so takes one thread. */
struct fill_outcome filler_list(pzl_job *job, struct filler *filler, const struct fill_request *request,
                                const struct fill_listing *listing, uint64_t *count);

#endif

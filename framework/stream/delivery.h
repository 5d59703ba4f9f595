/* The end of the stream, where items arrive one at a time and in order: to be written, reported and counted. */
#ifndef STREAM_DELIVERY_H
#define STREAM_DELIVERY_H

#include "context/sink.h"
#include "stream/duplicates.h"
#include "stream/misses.h"
#include "stream/names.h"
#include "stream/table.h"

struct tally {
    size_t files, puzzles, warned, faulty, unreadable, skipped, written;
};

struct delivery {
    struct request *request;
    pzl_job job;
    const struct target *target;
    struct sources *sources;
    struct sink sink;
    bool incomplete; /* something that belongs in the sink is missing from it */
    pzl_status status;
    struct tally tally;
    struct tally before_source; /* as it was when the present source began */
    struct table table;
    struct duplicates duplicates;
    struct misses misses;

    struct names names;
    size_t source_outputs; /* under --out-dir, how many puzzles the present source has had */
    struct item *first;    /* its first, until it is known whether it needs a number */
};

bool delivery_open(struct delivery *delivery, struct request *request, const struct target *target,
                   struct sources *sources);

/* Takes an item and frees it. `context` is the delivery. */
void delivery_take(struct item *item, void *context);

pzl_status delivery_close(struct delivery *delivery);

#endif

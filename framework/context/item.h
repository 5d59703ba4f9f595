/* One puzzle on its way through a request, or the news that there is none. */
#ifndef CONTEXT_ITEM_H
#define CONTEXT_ITEM_H

#include "context/comparison.h"
#include "job/request.h"
#include "text/buffer.h"

/* One of several files for a puzzle: a stretch of its item's `bytes`. */
struct item_part {
    const char *name;
    size_t start, length;
};

struct item {
    struct item *next;
    enum {
        ITEM_PUZZLE,
        ITEM_SOLUTION,   /* one of several that a solver lists */
        ITEM_UNREADABLE, /* a puzzle, or the rest of a file */
        ITEM_SKIPPED,    /* a file in a folder that holds no puzzle */
        ITEM_REMARK,     /* what a reader found after its last puzzle */
        ITEM_SOURCE_END
    } kind;
    const struct source *source; /* in a run, where it comes from */
    const char *file_identity;   /* of that source, if it is a file */
    const struct registration *read_as;
    pzl_job job;
    pzl_node *puzzle;
    bool writable; /* the puzzle is to be written */
    bool withheld; /* it should have been, and so the output is not complete */
    bool rendered; /* `bytes` has it in the output's format */
    pzl_buffer bytes;
    struct item_part *parts;
    size_t part_count; /* 0 if it is written whole */
    bool has_fingerprint;
    struct fingerprint fingerprint;
};

/* Whoever takes finished items, in order, and frees them. */
struct recipient {
    void (*take)(struct item *item, void *context);
    void *context;
};

/* `file` is its name in messages; for a puzzle that is to be generated, the type. NULL after ending the request for
 * lack of memory. */
struct item *item_new(struct request *request, const char *file, size_t index);

/* An item with what a reader has emitted, and what it has found since the last one. */
struct item *item_from_reader(pzl_job *reader, pzl_node *document, size_t index);

void item_free(struct item *item);

/* Ends a step that may keep an item from being written. */
void item_conclude_writing(struct item *item, pzl_result result);

/* Puts into a report all but its findings. */
void item_describe(struct item *item, pzl_node *report);

/* Tells the listener what was found, if it wants to know. */
void item_report(struct item *item);

#endif

/* One output file, or standard output, taking puzzles in order. */
#ifndef CONTEXT_SINK_H
#define CONTEXT_SINK_H

#include <zlib.h>

#include "context/target.h"
#include "io/replace.h"
#include "sheet/sheet.h"

/* Zeroed while it is closed. It must not move while it is open. */
struct sink {
    const struct target *target;
    pzl_job job;
    const char *path; /* NULL for standard output */
    struct replacement file;
    pzl_buffer pending;
    z_stream deflater;
    bool deflating;
    struct file_state codec_state;
    struct sheet_writer sheet;
    size_t puzzles;
    const char *old_identity; /* of the file that is being replaced, if there is one */
    bool carries_old;         /* it has puzzles that were read from that file */
    bool holds_less;          /* and some may have lost something on the way */
    bool full;                /* it has the one puzzle that it can hold */
    bool failed;              /* and that has been said */
};

/* Each of these says why it failed, and then returns false. */
bool sink_open(struct sink *sink, struct request *request, const struct target *target, const char *path);

/* Writes the item if it is writable, and may find that it is not. */
bool sink_write(struct sink *sink, struct item *item);

bool sink_append(struct sink *sink, const void *bytes, size_t length);

/* Without `keep`, a file is left as it was. */
bool sink_close(struct sink *sink, bool keep);

#endif

/* What a run's arguments name as its input. */
#ifndef STREAM_SOURCES_H
#define STREAM_SOURCES_H

#include "codecs/formats.h"

struct source {
    enum { SOURCE_FILE, SOURCE_STANDARD_INPUT, SOURCE_BYTES, SOURCE_GENERATOR } kind;
    const char *name;     /* for messages; a file's path */
    const char *relative; /* its name below --out-dir, with the old suffix */
    const char *stem;     /* the same without the suffix, made unique by outputs_plan */
    const char *identity; /* as file_identity gives it, if it is a file */
    const char *problem;  /* why it cannot be read, if that is already known */
    const void *bytes;
    size_t length;
    bool in_folder;
    bool small; /* a regular file that one thread may well deal with alone */
};

struct sources {
    struct source *items;
    size_t count, capacity;
    struct format format; /* zeroed if each source's own is to be found */
    bool has_folder;
};

/* Fills zeroed `sources` from the first `argument_count` arguments. */
pzl_result sources_gather(struct request *request, size_t argument_count, struct sources *sources);

/* NULL after reporting why not. */
pzl_input *source_open(pzl_job *job, const struct source *source);

#endif

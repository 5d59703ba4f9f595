/* A codec that can write one puzzle as several files. It exports this under its own name, beside pzl/plugin.h. */
#ifndef PZL_PARTS_H
#define PZL_PARTS_H

#include <pzl/plugin.h>

#define PZL_PARTS "pzl.parts/1"

/* The host asks only under --out-dir, and only a codec that has neither PZL_CODEC_MANY nor `finish`. */
typedef struct pzl_parts {
    size_t size;
    /* Appends the name of each part to the list `names`, or none to have the puzzle written whole. The host makes a
     * name safe, and adds it to the file's. */
    pzl_result (*list)(pzl_job *job, const pzl_node *puzzle, pzl_node *names);
    /* Appends one part, as a codec's `write` does a puzzle. After an error no part of the puzzle is written. */
    pzl_result (*write)(pzl_job *job, const pzl_node *puzzle, const char *name, pzl_buffer *out);
} pzl_parts;

#endif

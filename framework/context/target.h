/* What a request writes, and where: settled from its options before any puzzle is read. */
#ifndef CONTEXT_TARGET_H
#define CONTEXT_TARGET_H

#include "codecs/formats.h"
#include "context/item.h"

/* Zeroed for a request that writes nothing. */
struct target {
    struct format format;
    const char *key;    /* --get, in place of a format */
    const char *path;   /* NULL for standard output */
    const char *folder; /* --out-dir */
    bool gzipped;
};

/* `path` is NULL, or stands in for -o. */
pzl_result target_choose(struct request *request, struct target *target, const char *path);

static inline bool target_writes(const struct target *target)
{
    return target->format.registered || target->key;
}

/* Whether the puzzle needs a file to itself. */
bool target_holds_one(const struct target *target, struct item *item);

/* Whether a puzzle's bytes depend on nothing before it, so that any thread may render it at any time. */
bool target_is_stateless(const struct target *target);

/* Writes an item's puzzle into its `bytes`, unless the format is a sheet. */
pzl_result target_render(const struct target *target, struct item *item);

#endif

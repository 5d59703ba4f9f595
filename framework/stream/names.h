/* The names of the files under --out-dir. No two outputs ever get the same one, not even where case does not count. */
#ifndef STREAM_NAMES_H
#define STREAM_NAMES_H

#include "context/target.h"
#include "stream/sources.h"

struct names {
    pzl_job *job;
    const struct target *target;
    const char *suffix;
    pzl_node *taken; /* a map from each stem in use, in lower case */
};

/* Gives each source its stem. */
void names_plan(struct names *names, pzl_job *job, const struct target *target, struct sources *sources);

/* The path for a whole source if `number` is 0, and else for one puzzle of it. `part` is NULL, or any text. */
const char *names_path(struct names *names, const struct source *source, size_t number, const char *part);

#endif

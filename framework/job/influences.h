/* What a cached thing was made from: the options that its builder asked for, and the files that it opened. The host
 * notes them itself, so a key cannot leave one out. */
#ifndef JOB_INFLUENCES_H
#define JOB_INFLUENCES_H

#include <pthread.h>

#include <pzl/base.h>

#include "memory/arena.h"

struct request;

/* One value of an option, or with `value` NULL the fact that it has no further one. */
struct option_influence {
    struct option_influence *next;
    const char *name, *value;
    size_t index;
};

/* Start with only `lock` and `request` set. A builder's tasks may add to it from several threads. */
struct influences {
    pthread_mutex_t lock;
    const struct request *request; /* the one that is building */
    struct arena arena;
    struct option_influence *options;
    struct file_influence *files;
    bool unknown; /* not all could be noted, or a file cannot be read twice */
};

void influences_add_option(struct influences *influences, const char *name);

/* Call it before reading the file or the folder, so that a change during the reading counts as a change. */
void influences_add_file(struct influences *influences, const char *path);

/* For a builder that takes another thing from the cache. */
void influences_inherit(struct influences *influences, const struct influences *other);

/* Counts the files among the inputs of the job's request. */
void influences_note_inputs(const struct influences *influences, pzl_job *job);

bool influences_have_same_options(const struct influences *influences, const struct request *request);
bool influences_have_same_files(const struct influences *influences);

void influences_free(struct influences *influences);

#endif

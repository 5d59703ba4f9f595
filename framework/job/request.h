/* A request is one command, or one call on a context, as the jobs that work on it see it: its options, its limits and
 * where its news goes. Its options and arguments do not change once work has begun. */
#ifndef JOB_REQUEST_H
#define JOB_REQUEST_H

#include <sys/stat.h>

#include "job/job.h"
#include "job/reporter.h"

/* The only formats that the library knows by name: those that the commands fall back on. */
#define DEFAULT_FORMAT "yaml"
#define DEFAULT_SHEET "csv"
#define LINE_FORMAT "line"
#define TERMINAL_FORMAT "text"

enum { TRACKED_EXPORTS = 256 };

enum verb {
    VERB_GENERATE,
    VERB_SOLVE,
    VERB_VERIFY,
    VERB_CONVERT,
    VERB_SHOW,
    VERB_PLAY,
    VERB_EDIT,
    VERB_DIFF,
    VERB_OTHER
};

/* What a context lends to all its requests. Each part belongs to a layer above this one. */
struct services {
    struct registry *registry;
    struct cache *cache;
    size_t cores;
    bool confined; /* see pzl_context_confine */
};

struct setting {
    const char *name;
    const char *value;  /* NULL for a flag */
    atomic_bool heeded; /* the host or a plugin in use has declared it */
    bool yielded;       /* the host has an option of this name too, but leaves it to an older plugin */
};

/* A word of the command line, or a file in memory. */
struct argument {
    const char *word;
    const void *bytes;
    size_t length;
};

/* In rising order of the care that writing over the file needs. */
enum input_use { INPUT_UNUSED, INPUT_PUZZLES, INPUT_OTHER };

struct inputs {
    pthread_mutex_t lock;
    pzl_job job;
    pzl_node *uses; /* by each file's identity */
};

struct request {
    pzl_job job; /* used only by the thread that made the request */
    const struct services *services;
    const char *command;
    enum verb verb;
    struct setting *settings;
    size_t setting_count, setting_capacity;
    struct argument *arguments;
    size_t argument_count, argument_capacity;
    const struct argument *edits; /* the last of the arguments */
    size_t edit_count;

    bool strict, has_unheeded;
    uint64_t seed;
    double timeout;
    size_t threads;

    atomic_size_t busy_cores;
    atomic_bool *interrupted; /* `own_interruption`, or the flag of whoever made the request */
    atomic_bool own_interruption, aborted;
    atomic_bool in_use[TRACKED_EXPORTS]; /* by number, the exports whose options have been checked */
    struct cache_use *uses;              /* what it has taken from the cache; under the cache's lock */

    struct influences *asked; /* under --audit, the options that were asked for */

    struct inputs inputs;
    struct reporter reporter;
};

/* A request must not move in memory between these two. */
void request_begin(struct request *request, const struct services *services, const char *command,
                   const pzl_listener *listener);
void request_end(struct request *request);

void request_set_option(struct request *request, const char *name, const char *value);
void request_add_argument(struct request *request, const char *word, const void *bytes, size_t length);

/* The nth time that an option was given, or NULL. */
const struct setting *request_setting(const struct request *request, const char *name, size_t index);

/* An option that the host gained after 1.0; NULL if it was not given, or is a plugin's. */
const struct setting *host_setting(const pzl_job *job, const char *name);

/* A text that is the same for every name of one file. The job owns it. */
const char *file_identity(pzl_job *job, const struct stat *status);

/* Any thread may call these. */
void request_note_input(pzl_job *job, const char *identity, enum input_use use);
enum input_use request_input_use(struct request *request, const char *identity);

/* Reads a number with a decimal point, whatever locale an embedding program has set. */
bool parse_real(const char *text, double *value);

/* Ends the request as failed. Only the first reason is said; NULL says nothing. */
void request_abort(struct request *request, const char *reason);

/* Flushes the output, and gives the status that the request ends with. */
pzl_status request_conclude(struct request *request, pzl_status status);

static inline bool is_confined(const pzl_job *job)
{
    return job->request->services->confined;
}

static inline bool request_is_stopping(struct request *request)
{
    return atomic_load_explicit(request->interrupted, memory_order_relaxed) ||
           atomic_load_explicit(&request->aborted, memory_order_relaxed) ||
           atomic_load_explicit(&request->reporter.output_failed, memory_order_relaxed);
}

/* Counting the threads that are computing lets a hard puzzle have the cores that the others leave. */
static inline void request_take_core(struct request *request)
{
    request->busy_cores++;
}

static inline void request_leave_core(struct request *request)
{
    request->busy_cores--;
}

/* Takes a core only if one is free. */
static inline bool request_claim_core(struct request *request)
{
    if (++request->busy_cores <= request->threads)
        return true;
    request_leave_core(request);
    return false;
}

#endif

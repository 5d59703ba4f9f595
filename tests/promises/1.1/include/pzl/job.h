/* What the host does for a plugin while it works. Include pzl/plugin.h, not this.
 *
 * Call these only with the job that the host passed in, on the thread that it was passed on. */
#ifndef PZL_JOB_H
#define PZL_JOB_H

#include <pzl/base.h>

/* ---- Memory ---- */

/* Zeroed memory that is freed when the job ends, aligned for any standard type, and to 64 bytes if it has 1 KiB or
 * more. NULL marks the job: return PZL_NO_MEMORY. */
PZL_API void *pzl_alloc(pzl_job *job, size_t count, size_t size);

/* Makes room in an array from pzl_alloc (or NULL) for one item more than its `count`, and returns the array, perhaps
 * moved. `capacity` starts at 0. NULL if memory runs out, or has before. */
PZL_API void *pzl_grow(pzl_job *job, void *items, size_t count, size_t *capacity, size_t size);

/* Calls release(thing) when the job ends, the latest first. If that cannot be arranged it calls it at once, marks the
 * job and returns false. */
PZL_API bool pzl_defer(pzl_job *job, void (*release)(void *thing), void *thing);

/* Whether the job is marked: an allocation has failed, so what was built since may not be whole. */
PZL_API bool pzl_out_of_memory(const pzl_job *job);

/* PZL_NO_MEMORY if the job is marked, else `result`. */
PZL_API pzl_result pzl_checked(const pzl_job *job, pzl_result result);

/* PZL_NO_MEMORY if the job is marked, else PZL_MALFORMED. For after a call that returned NULL or false. */
PZL_API pzl_result pzl_failure(const pzl_job *job);

/* ---- Options, checked against their declarations before the plugin is called ---- */

PZL_API bool pzl_option_given(const pzl_job *job, const char *name);
PZL_API const char *pzl_option_text(const pzl_job *job, const char *name, const char *fallback);
PZL_API int64_t pzl_option_int(const pzl_job *job, const char *name, int64_t fallback);
PZL_API double pzl_option_real(const pzl_job *job, const char *name, double fallback);

/* The values of an option that may be repeated; NULL after the last. The functions above see only the last. */
PZL_API const char *pzl_option_nth(const pzl_job *job, const char *name, size_t index);

/* ---- Findings. Codes are for scripts and stay; wording may change. ---- */

typedef enum pzl_severity {
    PZL_ERROR,
    PZL_WARNING,
    PZL_DAMAGE /* an error for `verify` and a warning for other commands, like a wrong checksum */
} pzl_severity;

typedef struct pzl_finding {
    size_t size;
    pzl_severity severity;
    const char *code;
    const pzl_node *node; /* gives the line and the column, unless they are set */
    size_t line, column;
    const char *file;  /* if it is not the puzzle's own, such as a word list */
    const char *entry; /* the part of the puzzle, such as "12 across" */
    size_t axes;       /* how many of `at` are set */
    int64_t at[3];     /* row, column and layer, from 0 */
} pzl_finding;

#define PZL_FINDING(...) (&(pzl_finding){.size = sizeof(pzl_finding), __VA_ARGS__})

/* Reports a finding, and returns the result that goes with it: PZL_DONE unless it is a PZL_ERROR; PZL_MALFORMED for
 * the codes `malformed` and `limit`; PZL_NO_SOLUTION for `no-solution`; PZL_GAVE_UP for `timeout`; else PZL_WRONG. */
PZL_API pzl_result pzl_report(pzl_job *job, const pzl_finding *finding, const char *format, ...) PZL_PRINTF(3, 4);

/* The usual cases. `where` may be NULL. */
PZL_API pzl_result pzl_error(pzl_job *job, const pzl_node *where, const char *code, const char *format, ...)
    PZL_PRINTF(4, 5);
PZL_API void pzl_warn(pzl_job *job, const pzl_node *where, const char *code, const char *format, ...) PZL_PRINTF(4, 5);

/* Says why the options cannot be followed for any puzzle, and returns PZL_BAD_USAGE. */
PZL_API pzl_result pzl_usage(pzl_job *job, const char *format, ...) PZL_PRINTF(2, 3);

/* A line for the user that is no fault, such as a score. */
PZL_API void pzl_note(pzl_job *job, const char *format, ...) PZL_PRINTF(2, 3);

/* The map that `verify --json` prints as `stats`. */
PZL_API pzl_node *pzl_stats(pzl_job *job);

/* ---- Results ---- */

/* Hands over a document from pzl_document or pzl_clone; it is gone afterwards. A codec emits each puzzle that it reads,
 * or NULL for one that it could not read and will go on past; the findings since the last emit go with it. A solver
 * or a generator that emits is listing puzzles, and the one that it was given is then not written; NULL says so without
 * listing one. Go on only after PZL_DONE. */
PZL_API pzl_result pzl_emit(pzl_job *job, pzl_node *document);

/* The puzzle's position in its input, or among those being generated, from 0. */
PZL_API size_t pzl_index(const pzl_job *job);

/* ---- Time ---- */

/* Call it every millisecond or so of a long search; it costs a few nanoseconds. Go on only after PZL_DONE. */
PZL_API pzl_result pzl_tick(pzl_job *job);

/* Says what is being done and how much of it is (0 to 1, or negative if unknown), for the progress line. */
PZL_API void pzl_progress(pzl_job *job, double fraction, const char *format, ...) PZL_PRINTF(3, 4);

/* Seconds since the puzzle was begun, and until its --timeout (infinite if there is none). What a seed generates must
 * not depend on either. */
PZL_API double pzl_time_used(const pzl_job *job);
PZL_API double pzl_time_left(const pzl_job *job);

/* ---- Chance ---- */

/* A uniform number below `bound`, or any 64 bits if that is 0. The sequence depends only on --seed and the puzzle's
 * position, and in a parallel task also on the task's number. */
PZL_API uint64_t pzl_random(pzl_job *job, uint64_t bound);

/* ---- Threads ---- */

/* The most workers that pzl_parallel uses, and which of them is running this task (0 outside of one). */
PZL_API size_t pzl_threads(const pzl_job *job);
PZL_API size_t pzl_worker(const pzl_job *job);

typedef pzl_result pzl_task(pzl_job *job, size_t index, void *context);

/* Runs task(0) to task(count - 1), begun in that order, on the cores that are free. Each gets a job of its own, which
 * ends with the task; its findings and the documents it emits reach `job` in the order of the tasks.
 *
 * The first task by number that does not return PZL_DONE ends the search: earlier ones run to their end, later ones
 * are told to stop by pzl_tick, and its worker begins no other. Its result is returned and its number is stored in
 * `ended_by` (which may be NULL), so a winning attempt returns PZL_STOP and the winner is the same on any number of
 * threads. An interruption also gives PZL_STOP, with `ended_by` set to `count`. */
PZL_API pzl_result pzl_parallel(pzl_job *job, size_t count, pzl_task *task, void *context, size_t *ended_by);

/* ---- State that outlives a puzzle ---- */

typedef pzl_result pzl_builder(pzl_job *job, const void *context, const void **built);

/* Builds something once per run (one command, or one operation on a context), and shares it read-only between all
 * threads. The key should start with the plugin's name. The builder's job, and so all that it allocates, lasts as long
 * as the run. If it fails, the next caller tries again. */
PZL_API pzl_result pzl_shared(pzl_job *job, const char *key, pzl_builder *build, const void *context,
                              const void **built);

/* The same, for something costly such as a word index: it is valid for the run, and the context keeps it for later
 * ones. The key must tell apart all that the builder gets through `context`, for which the address of another cached
 * thing will do. The host adds the options that the builder's job asks for, builds anew if a file that it opened has
 * changed, and repeats its findings to each run. */
PZL_API pzl_result pzl_cached(pzl_job *job, const char *key, pzl_builder *build, const void *context,
                              const void **built);

enum {
    /* Read into memory of its own (huge pages where there are any) and checked in full. Without this a cached table is
     * mapped, and of one over 16 MiB only samples are checked, so check what is computed from it. */
    PZL_TABLE_RESIDENT = 1
};

typedef struct pzl_table {
    size_t size;
    const char *name; /* letters, digits and hyphens, starting with the plugin's name */
    uint32_t version; /* raise it whenever the contents change */
    unsigned flags;
    size_t bytes;
    double seconds; /* about how long one core takes to build it; the user is told before a long build */
    pzl_result (*build)(pzl_job *job, void *zeroed, const void *context);
    const void *context;
} pzl_table;

/* Gives a computed table, aligned to a page, read-only and valid for the run. It comes from the cache, or is built and
 * stored there. Damaged files are rebuilt, only one process builds, and a cache that cannot be written costs only time.
 */
PZL_API pzl_result pzl_load_table(pzl_job *job, const pzl_table *table, const void **contents);

/* Whether pzl_load_table is likely to find it ready. */
PZL_API bool pzl_table_ready(pzl_job *job, const pzl_table *table);

/* Removes a table that proved wrong from the cache, so that the next run builds it anew. */
PZL_API void pzl_forget_table(pzl_job *job, const pzl_table *table);

/* ---- Other plugins ---- */

/* The table that the type or format `name` exports for an interface, or NULL. */
PZL_API const void *pzl_interface(pzl_job *job, const char *name, const char *interface);

/* Checks a document and brings it to its type's canonical form, as the host does with all that it reads. */
PZL_API pzl_result pzl_normalise(pzl_job *job, pzl_node *puzzle);

#endif

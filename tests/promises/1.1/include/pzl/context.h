/* Embedding pzl: operations from trees to trees. Include pzl/pzl.h, not this.
 *
 * A context holds the modules and whatever is costly to build, such as tables and word indexes. Make one and keep it:
 * any number of threads may use it at once. Each thread works through jobs of its own, which own the trees. */
#ifndef PZL_CONTEXT_H
#define PZL_CONTEXT_H

#include <pzl/text.h>
#include <pzl/tree.h>

typedef struct pzl_context pzl_context;
struct pzl_export;
struct pzl_listener;

/* NULL if memory runs out. Every function here takes NULL for a context or a job, and then gives NULL or does nothing.
 * Free a context only after its jobs and runs. */
PZL_API pzl_context *pzl_context_new(void);
PZL_API void pzl_context_free(pzl_context *context);

/* Adds a module that is linked in. `exports` is what its pzl_module_v1 would return, and must last as long as the
 * context. It wins over modules on the disk that have not been used yet. Returns NULL, or why it was not added, as a
 * text that the context owns. */
PZL_API const char *pzl_context_register(pzl_context *context, const struct pzl_export *exports);

/* For a context that serves requests from elsewhere: from now on a path in an option, an argument or a document can
 * name only a file in the current folder, and no file is written but cached tables. Call it before the context is used.
 */
PZL_API void pzl_context_confine(pzl_context *context);

/* A job, to make trees with and to do operations in. The listener is copied, and may be NULL. Only its `progress` is
 * called, and its `puzzle`, which then gets each puzzle as it is ready, in place of the result's list. */
PZL_API pzl_job *pzl_job_new(pzl_context *context, const struct pzl_listener *listener);
PZL_API void pzl_job_free(pzl_job *job);

/* Makes the job's operations, present and later, end soon with status 130. Safe in a signal handler and from any
 * thread. */
PZL_API void pzl_job_interrupt(pzl_job *job);

/* ---- Operations ----
 *
 * `options` are those of the command of the same name, without the dashes, such as PZL_OPTIONS("size=7", "strict"); or
 * NULL. A puzzle may be a map in any document, of any job, and is not changed.
 *
 * The result is a new document of the job's, or NULL if memory ran out. Nothing else of an operation stays in memory,
 * so pass the result to pzl_discard and a job can do any number of them. It has all that `verify --json` prints, and
 *     status     what the command would end with. Bad usage is a finding with the code `usage`.
 *     puzzles    a list of those that the command would write: for read, generate, solve and edit */

#define PZL_OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Reads every puzzle of the file `name`, or of `bytes` if that is not NULL. */
PZL_API pzl_node *pzl_job_read(pzl_job *job, const char *name, const void *bytes, size_t length,
                               const char *const *options);

PZL_API pzl_node *pzl_job_generate(pzl_job *job, const char *type, const char *const *options);
PZL_API pzl_node *pzl_job_solve(pzl_job *job, const pzl_node *puzzle, const char *const *options);
PZL_API pzl_node *pzl_job_verify(pzl_job *job, const pzl_node *puzzle, const char *const *options);

/* `edits` is an array like `options`, such as PZL_OPTIONS("set title Cats", "clue 1a Mouser"). */
PZL_API pzl_node *pzl_job_edit(pzl_job *job, const pzl_node *puzzle, const char *const *edits,
                               const char *const *options);

/* The result has `differences`, a list of what `diff --json` prints. */
PZL_API pzl_node *pzl_job_diff(pzl_job *job, const pzl_node *one, const pzl_node *other, const char *const *options);

/* Takes the options of `show`. The result has `scene`, as pzl/scene.h describes it. */
PZL_API pzl_node *pzl_job_draw(pzl_job *job, const pzl_node *puzzle, const char *const *options);

/* Writes a puzzle or a list of them, with the options of `convert`: into the file that `output` names, whole or not at
 * all, or else at the end of `out`. */
PZL_API pzl_node *pzl_job_write(pzl_job *job, const pzl_node *puzzles, pzl_buffer *out, const char *const *options);

#endif

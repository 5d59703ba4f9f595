/* What a job has found. Findings have memory of their own, so that they can pass from job to job. */
#ifndef JOB_FINDINGS_H
#define JOB_FINDINGS_H

#include <pzl/job.h>
#include <pzl/pzl.h>

enum weight { WEIGHT_NOTE, WEIGHT_WARNING, WEIGHT_ERROR };

struct finding {
    struct finding *next;
    enum weight weight;
    size_t line, column, axes;
    int64_t at[3];
    const char *code, *file, *entry, *message; /* these point into `texts`, and all but `message` may be NULL */
    char texts[];
};

struct findings {
    struct finding *first, *last;
    pzl_status status; /* the highest that any of them earns */
    bool warned;
    bool withholds; /* --strict made an error of a warning */
    bool explained; /* an error was reported, even if --ignore dropped it */
    bool loses;     /* likewise for `lossy` */
};

/* Adds a finding as it is, whatever --strict and --ignore say, and without changing the status. */
void findings_add(pzl_job *job, enum weight weight, const pzl_finding *about, const char *format, ...) PZL_PRINTF(4, 5);

void findings_move(struct findings *from, struct findings *to);
void findings_copy(const struct findings *from, pzl_job *to);
void findings_clear(struct findings *findings);

/* Keeps only the first of findings that say the same. */
void findings_drop_repeats(struct findings *findings);

/* NULL if there is none. */
const struct finding *findings_first_error(const struct findings *findings);

/* Puts `findings`, and `notes` if there are any, into a report about `file`. */
void findings_describe(const struct findings *findings, const char *file, pzl_node *report);

/* Makes sure that a job that ended with `result` has a finding that says so, and the status that goes with it. */
void findings_conclude(pzl_job *job, pzl_result result);

static inline pzl_status worse_status(pzl_status one, pzl_status other)
{
    return one > other ? one : other;
}

#endif

/* The inside of jobs. */
#ifndef JOB_JOB_H
#define JOB_JOB_H

#include <pzl/plugin.h>
#include <pzl/pzl.h>

#include "job/findings.h"
#include "memory/memory.h"

/* Takes a document that a job emits, or NULL for one that could not be read. */
typedef pzl_result emit_handler(pzl_job *job, pzl_node *document, void *context);

struct pzl_job {
    struct memory memory; /* first */
    struct request *request;

    const char *file; /* what findings are about */
    size_t index;
    struct findings findings;
    pzl_node *stats;

    double started, deadline;
    uint64_t random_state;

    emit_handler *emit;
    void *emit_context;
    struct file_state *file_state; /* while a codec with `finish` is writing */
    struct worker *worker;         /* in a task of pzl_parallel */
    struct influences *influences; /* while something is being built for the cache */
};

/* What a codec keeps between the puzzles of one output file. */
struct file_state {
    void *contents;
    void (*release)(void *contents);
};

/* A job must not move in memory between these two. */
void job_begin(pzl_job *job, struct request *request, const char *file);
void job_end(pzl_job *job);

/* Begins a job that does part of another's work, under the same deadline. */
void job_begin_within(pzl_job *job, const pzl_job *parent);

/* Gives the parent the job's findings, and the news if memory ran out. */
void job_report_to(pzl_job *job, pzl_job *parent);

/* Starts the puzzle's clock and its random sequence. */
void job_start_puzzle(pzl_job *job, size_t index);

/* Gives a job a sequence of its own, for each different `stream`. */
void job_seed(pzl_job *job, uint64_t seed, uint64_t stream);

void file_state_release(struct file_state *state);

/* Seconds on a clock that only goes forward, good to a few milliseconds. */
double clock_now(void);

#endif

/* A job's life. */
#include "job/job.h"

#include <math.h>
#include <stdlib.h>

#include "job/request.h"
#include "tree/node.h"

void job_begin(pzl_job *job, struct request *request, const char *file)
{
    *job = (pzl_job){.request = request, .file = file, .started = clock_now(), .deadline = INFINITY};
}

void job_begin_within(pzl_job *job, const pzl_job *parent)
{
    *job = (pzl_job){.request = parent->request,
                     .file = parent->file,
                     .index = parent->index,
                     .started = parent->started,
                     .deadline = parent->deadline,
                     .influences = parent->influences};
}

void job_start_puzzle(pzl_job *job, size_t index)
{
    job->index = index;
    job->started = clock_now();
    job->deadline = job->started + job->request->timeout;
    job_seed(job, job->request->seed, index);
}

void job_report_to(pzl_job *job, pzl_job *parent)
{
    findings_move(&job->findings, &parent->findings);
    if (pzl_out_of_memory(job))
        parent->memory.exhausted = true;
}

void job_end(pzl_job *job)
{
    job_free_scratch(job);
    while (job->memory.documents)
        pzl_discard(&job->memory.documents->root);
    findings_clear(&job->findings);
    job->stats = NULL;
}

size_t pzl_index(const pzl_job *job)
{
    return job->index;
}

pzl_result pzl_emit(pzl_job *job, pzl_node *document)
{
    if (pzl_out_of_memory(job) || !job->emit) {
        pzl_discard(document);
        return pzl_checked(job, PZL_STOP);
    }
    return job->emit(job, document, job->emit_context);
}

void *pzl_file_state(pzl_job *job, size_t size, void (*release)(void *state))
{
    struct file_state *state = job->file_state;
    if (state && !state->contents)
        *state = (struct file_state){calloc(1, size), release};
    return state && state->contents ? state->contents : job_out_of_memory(job);
}

void file_state_release(struct file_state *state)
{
    if (state->contents && state->release)
        state->release(state->contents);
    free(state->contents);
    *state = (struct file_state){0};
}

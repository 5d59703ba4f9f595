/* The files that a request has read, so that writing over one of them can be noticed. */
#include <stdint.h>

#include "job/request.h"

const char *file_identity(pzl_job *job, const struct stat *status)
{
    return pzl_format(job, "%jx:%jx", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
}

void request_note_input(pzl_job *job, const char *identity, enum input_use use)
{
    struct inputs *inputs = &job->request->inputs;
    pthread_mutex_lock(&inputs->lock);
    if (!inputs->uses)
        inputs->uses = pzl_document(&inputs->job);
    if (pzl_int(pzl_get(inputs->uses, identity), INPUT_UNUSED) < use)
        pzl_put_int(inputs->uses, identity, use);
    if (pzl_out_of_memory(&inputs->job))
        job_out_of_memory(job);
    pthread_mutex_unlock(&inputs->lock);
}

enum input_use request_input_use(struct request *request, const char *identity)
{
    pthread_mutex_lock(&request->inputs.lock);
    enum input_use use = (enum input_use)pzl_int(pzl_get(request->inputs.uses, identity), INPUT_UNUSED);
    pthread_mutex_unlock(&request->inputs.lock);
    return use;
}

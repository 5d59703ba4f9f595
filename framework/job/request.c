#include "job/request.h"

#include <math.h>
#include <string.h>

static const char *const verbs[VERB_OTHER] = {"generate", "solve", "verify", "convert", "show", "play", "edit", "diff"};

void request_begin(struct request *request, const struct services *services, const char *command,
                   const pzl_listener *listener)
{
    *request = (struct request){.services = services,
                                .timeout = INFINITY,
                                .threads = services->cores,
                                .busy_cores = 1,
                                .interrupted = &request->own_interruption,
                                .inputs.lock = PTHREAD_MUTEX_INITIALIZER};
    job_begin(&request->inputs.job, request, NULL);
    job_begin(&request->job, request, NULL);
    reporter_open(&request->reporter, listener);
    while (request->verb < VERB_OTHER && strcmp(command, verbs[request->verb]) != 0)
        request->verb++;
    request->command = request->verb < VERB_OTHER ? verbs[request->verb]
                       : *command                 ? pzl_format(&request->job, "%s", command)
                                                  : "";
}

void request_end(struct request *request)
{
    job_end(&request->job);
    job_end(&request->inputs.job);
    pthread_mutex_destroy(&request->inputs.lock);
    reporter_close(&request->reporter);
}

void request_add_argument(struct request *request, const char *word, const void *bytes, size_t length)
{
    pzl_job *job = &request->job;
    struct argument *arguments =
        pzl_grow(job, request->arguments, request->argument_count, &request->argument_capacity, sizeof *arguments);
    if (!arguments)
        return;
    request->arguments = arguments;
    arguments[request->argument_count++] = (struct argument){pzl_format(job, "%s", word), bytes, length};
}

void request_abort(struct request *request, const char *reason)
{
    if (!atomic_exchange(&request->aborted, true) && reason)
        reporter_say(&request->reporter, "error", "%s", reason);
}

pzl_status request_conclude(struct request *request, pzl_status status)
{
    if (pzl_out_of_memory(&request->job))
        request_abort(request, "out of memory");
    if (!reporter_flush(&request->reporter))
        request_abort(request, NULL);
    if (*request->interrupted)
        return PZL_STATUS_INTERRUPTED;
    return request->aborted ? worse_status(status, PZL_STATUS_FAILED) : status;
}

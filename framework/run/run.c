#include "run/run.h"

#include <stdlib.h>

#include "context/context.h"
#include "text/c_locale.h"

pzl_run *pzl_run_new_in(pzl_context *context, const char *command, const pzl_listener *listener)
{
    pzl_run *run = context ? malloc(sizeof *run) : NULL;
    if (!run)
        return NULL;
    request_begin(&run->request, &context->services, command, listener);
    run->own_context = NULL;
    return run;
}

pzl_run *pzl_run_new(const char *command, const pzl_listener *listener)
{
    pzl_context *context = pzl_context_new();
    pzl_run *run = pzl_run_new_in(context, command, listener);
    if (run)
        run->own_context = context;
    else
        pzl_context_free(context);
    return run;
}

void pzl_run_free(pzl_run *run)
{
    if (!run)
        return;
    context_end_request(&run->request);
    pzl_context_free(run->own_context);
    free(run);
}

pzl_job *pzl_run_job(pzl_run *run)
{
    return run ? &run->request.job : NULL;
}

void pzl_run_option(pzl_run *run, const char *name, const char *value)
{
    if (run)
        request_set_option(&run->request, name, value);
}

bool pzl_run_has(const pzl_run *run, const char *name)
{
    return run && pzl_option_given(&run->request.job, name);
}

void pzl_run_bytes(pzl_run *run, const char *name, const void *bytes, size_t length)
{
    if (run)
        request_add_argument(&run->request, name, bytes, length);
}

void pzl_run_argument(pzl_run *run, const char *word)
{
    pzl_run_bytes(run, word, NULL, 0);
}

void pzl_run_interrupt(pzl_run *run)
{
    pzl_job_interrupt(pzl_run_job(run));
}

pzl_status pzl_run_execute(pzl_run *run)
{
    USE_C_LOCALE;
    if (!run)
        return PZL_STATUS_FAILED;
    struct request *request = &run->request;
    bool failed = request->aborted || pzl_out_of_memory(&request->job);
    return request_conclude(request, failed ? PZL_STATUS_FAILED : command_execute(request));
}

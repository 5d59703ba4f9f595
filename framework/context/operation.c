#include "context/operation.h"

#include <string.h>

#include "context/context.h"
#include "modules/options.h"
#include "tree/node.h"

static bool take_output(void *context, const void *bytes, size_t length)
{
    pzl_append(((struct operation *)context)->out, bytes, length);
    return true;
}

static void take_message(void *context, const char *severity, const char *text)
{
    enum weight weight = *severity == 'e' ? WEIGHT_ERROR : *severity == 'w' ? WEIGHT_WARNING : WEIGHT_NOTE;
    findings_add(&((struct operation *)context)->messages, weight, PZL_FINDING(.code = "usage"), "%s", text);
}

static void pass_progress(void *context, const char *text)
{
    const pzl_listener *listener = &((struct operation *)context)->caller->request->reporter.listener;
    listener->progress(listener->context, text);
}

bool operation_begin(struct operation *operation, pzl_job *caller, const char *command, const char *const *options)
{
    operation->caller = caller;
    if (!caller)
        return false;
    struct request *request = &operation->request;
    pzl_listener listener = {sizeof listener, operation, .output = take_output, .message = take_message,
                             .progress = caller->request->reporter.listener.progress ? pass_progress : NULL};
    request_begin(request, caller->request->services, command, &listener);
    request->interrupted = caller->request->interrupted;
    job_begin(&operation->messages, request, NULL);
    operation->out = NULL;
    operation->puzzles = NULL;
    operation->result = pzl_document(&request->job);
    for (; options && *options; options++) {
        const char *equals = strchr(*options, '=');
        const char *name = equals ? pzl_format(&request->job, "%.*s", (int)(equals - *options), *options) : *options;
        request_set_option(request, name, equals ? equals + 1 : NULL);
    }
    if (pzl_option_given(&request->job, "out-dir"))
        request_abort(request, "an operation writes one file at most, so it takes no --out-dir");
    return !pzl_out_of_memory(&request->job) && !request->aborted && options_take(request) == PZL_DONE;
}

bool operation_writes_nothing(struct operation *operation)
{
    static const char *const options[] = {"output", "to", "get"};
    pzl_job *job = &operation->request.job;
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        if (pzl_option_given(job, options[i]))
            pzl_usage(job, "%s is only for writing", option_spelling(job, options[i]));
    return !operation->request.aborted;
}

void operation_list_puzzles(struct operation *operation)
{
    operation->puzzles = pzl_put_list(operation->result, "puzzles");
}

struct item *operation_item(struct operation *operation, const pzl_node *puzzle, size_t index)
{
    if (pzl_kind_of(puzzle) != PZL_MAP) {
        pzl_error(&operation->request.job, puzzle, "malformed", "a puzzle must be a map of keys and values");
        return NULL;
    }
    struct item *item = item_new(&operation->request, NULL, index);
    if (item)
        item->puzzle = pzl_clone(&item->job, puzzle);
    return item;
}

void operation_take(struct item *item, void *context)
{
    struct operation *operation = context;
    struct reporter *outside = &operation->caller->request->reporter;
    if (item->writable && operation->puzzles && outside->listener.puzzle)
        reporter_puzzle(outside, item->puzzle);
    else if (item->writable && operation->puzzles)
        pzl_put_copy(operation->puzzles, NULL, item->puzzle);
    if (item->kind != ITEM_SOLUTION && item->job.index == 0)
        item_describe(item, operation->result);
    job_report_to(&item->job, &operation->request.job);
    item_free(item);
}

pzl_node *operation_end(struct operation *operation)
{
    if (!operation->caller)
        return NULL;
    struct request *request = &operation->request;
    pzl_job *job = &request->job;
    if (!request_is_stopping(request) && job->findings.status < PZL_STATUS_FAILED)
        job->findings.status = worse_status(job->findings.status, options_conclude(request));
    pzl_status status = request_conclude(request, job->findings.status);
    job_report_to(&operation->messages, job);

    pzl_node *result = operation->result;
    pzl_put_bool(result, "ok", status == PZL_STATUS_DONE);
    findings_describe(&job->findings, job->file, result);
    pzl_put_int(result, "status", status);
    if (pzl_out_of_memory(job) || pzl_out_of_memory(operation->caller))
        result = NULL;
    document_move(result, operation->caller);
    job_end(&operation->messages);
    context_end_request(request);
    return result;
}

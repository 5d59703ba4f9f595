/* The operations of pzl/context.h. Each does for trees what a command does for files, with the same parts. */
#include "context/operation.h"
#include "context/process.h"
#include "context/sink.h"
#include "modules/options.h"
#include "modules/types.h"
#include "text/c_locale.h"
#include "tree/node.h"

static const struct target nowhere = {0};

static void process(struct operation *operation, struct item *item)
{
    if (item)
        process_puzzle(item, &nowhere, &(struct recipient){operation_take, operation});
}

struct reading {
    struct operation *operation;
    size_t count;
};

static pzl_result take_document(pzl_job *job, pzl_node *document, void *context)
{
    struct reading *reading = context;
    struct item *item = item_from_reader(job, document, reading->count++);
    if (item && item->kind == ITEM_PUZZLE)
        process(reading->operation, item);
    else if (item)
        operation_take(item, reading->operation);
    return request_is_stopping(job->request) ? PZL_STOP : PZL_DONE;
}

static pzl_result read_all(pzl_job *job, pzl_input *input, struct reading *reading)
{
    struct format format;
    pzl_result result = input ? format_forced(job, &format) : pzl_failure(job);
    if (!input || result != PZL_DONE)
        return result;
    job->emit = take_document;
    job->emit_context = reading;
    return format_read_all(job, input, &format);
}

pzl_node *pzl_job_read(pzl_job *job, const char *name, const void *bytes, size_t length, const char *const *options)
{
    USE_C_LOCALE;
    struct operation operation;
    if (operation_begin(&operation, job, "convert", options) && operation_writes_nothing(&operation)) {
        operation_list_puzzles(&operation);
        pzl_job reader;
        job_begin(&reader, &operation.request, name);
        operation.request.job.file = name;
        pzl_put_text(operation.result, "file", name);
        pzl_input *input = bytes ? pzl_open_bytes(&reader, name, bytes, length) : pzl_open(&reader, PZL_PATH, name);
        findings_conclude(&reader, read_all(&reader, input, &(struct reading){&operation, 0}));
        job_report_to(&reader, &operation.request.job);
        job_end(&reader);
    }
    return operation_end(&operation);
}

pzl_node *pzl_job_generate(pzl_job *job, const char *type, const char *const *options)
{
    USE_C_LOCALE;
    struct operation operation;
    struct request *request = &operation.request;
    if (operation_begin(&operation, job, "generate", options) && operation_writes_nothing(&operation) &&
        type_check_generator(&request->job, type) == PZL_DONE) {
        operation_list_puzzles(&operation);
        request->job.file = type;
        size_t count = (size_t)pzl_option_int(&request->job, "puzzles", 1);
        for (size_t i = 0; i < count && !request_is_stopping(request); i++)
            process(&operation, item_new(request, type, i));
    }
    return operation_end(&operation);
}

pzl_node *pzl_job_solve(pzl_job *job, const pzl_node *puzzle, const char *const *options)
{
    USE_C_LOCALE;
    struct operation operation;
    if (operation_begin(&operation, job, "solve", options) && operation_writes_nothing(&operation)) {
        operation_list_puzzles(&operation);
        process(&operation, operation_item(&operation, puzzle, 0));
    }
    return operation_end(&operation);
}

pzl_node *pzl_job_verify(pzl_job *job, const pzl_node *puzzle, const char *const *options)
{
    USE_C_LOCALE;
    struct operation operation;
    if (operation_begin(&operation, job, "verify", options) && operation_writes_nothing(&operation))
        process(&operation, operation_item(&operation, puzzle, 0));
    return operation_end(&operation);
}

pzl_node *pzl_job_edit(pzl_job *job, const pzl_node *puzzle, const char *const *edits, const char *const *options)
{
    USE_C_LOCALE;
    struct operation operation;
    struct request *request = &operation.request;
    if (operation_begin(&operation, job, "edit", options) && operation_writes_nothing(&operation)) {
        for (; edits && *edits; edits++)
            request_add_argument(request, *edits, NULL, 0);
        request->edits = request->arguments;
        request->edit_count = request->argument_count;
        operation_list_puzzles(&operation);
        process(&operation, operation_item(&operation, puzzle, 0));
    }
    return operation_end(&operation);
}

pzl_node *pzl_job_diff(pzl_job *job, const pzl_node *one, const pzl_node *other, const char *const *options)
{
    USE_C_LOCALE;
    struct operation operation;
    if (!operation_begin(&operation, job, "diff", options) || !operation_writes_nothing(&operation))
        return operation_end(&operation);
    pzl_job *own = &operation.request.job;
    pzl_node *differences = pzl_put_list(operation.result, "differences");
    pzl_node *sides[] = {pzl_clone(own, one), pzl_clone(own, other)};
    pzl_result result = pzl_kind_of(one) == PZL_MAP && pzl_kind_of(other) == PZL_MAP ? PZL_DONE : PZL_MALFORMED;
    for (size_t i = 0; i < 2 && result == PZL_DONE; i++)
        result = pzl_normalise(own, sides[i]);
    findings_conclude(own, result == PZL_DONE ? puzzle_differences(own, sides[0], sides[1], differences) : result);
    if (pzl_count(differences) > 0)
        own->findings.status = worse_status(own->findings.status, PZL_STATUS_NO);
    return operation_end(&operation);
}

static void draw_and_take(struct item *item, void *context)
{
    struct operation *operation = context;
    pzl_job *job = &item->job;
    if (item->writable) {
        pzl_node *scene = pzl_document(job);
        item_conclude_writing(item, pzl_scene(job, item->puzzle, pzl_option_given(job, "solution"), scene));
        pzl_put_copy(operation->result, "scene", item->writable ? scene : NULL);
    }
    operation_take(item, operation);
}

pzl_node *pzl_job_draw(pzl_job *job, const pzl_node *puzzle, const char *const *options)
{
    USE_C_LOCALE;
    struct operation operation;
    bool ready = operation_begin(&operation, job, "show", options) && operation_writes_nothing(&operation);
    struct item *item = ready ? operation_item(&operation, puzzle, 0) : NULL;
    if (item)
        process_puzzle(item, &nowhere, &(struct recipient){draw_and_take, &operation});
    return operation_end(&operation);
}

struct writing {
    struct operation *operation;
    struct sink sink;
    bool whole;
};

static void write_and_take(struct item *item, void *context)
{
    struct writing *writing = context;
    writing->whole &= sink_write(&writing->sink, item) && !item->withheld;
    operation_take(item, writing->operation);
}

static void write_all(struct operation *operation, const struct target *target, const pzl_node *puzzles)
{
    struct request *request = &operation->request;
    bool many = pzl_kind_of(puzzles) == PZL_LIST;
    size_t count = many ? pzl_count(puzzles) : 1;
    if (count == 0) {
        request_abort(request, "there are no puzzles to write");
        return;
    }
    struct writing writing = {.operation = operation};
    writing.whole = sink_open(&writing.sink, request, target, target->path);
    for (size_t i = 0; i < count && !writing.sink.failed && !request_is_stopping(request); i++) {
        struct item *item = operation_item(operation, many ? pzl_item(puzzles, i) : puzzles, i);
        writing.whole &= item != NULL;
        if (item)
            process_puzzle(item, target, &(struct recipient){write_and_take, &writing});
    }
    if (!sink_close(&writing.sink, writing.whole && options_conclude(request) == PZL_STATUS_DONE))
        request_abort(request, NULL);
}

pzl_node *pzl_job_write(pzl_job *job, const pzl_node *puzzles, pzl_buffer *out, const char *const *options)
{
    USE_C_LOCALE;
    struct operation operation;
    struct target target;
    if (operation_begin(&operation, job, "convert", options) &&
        target_choose(&operation.request, &target, NULL) == PZL_DONE) {
        operation.out = out;
        write_all(&operation, &target, puzzles);
    }
    return operation_end(&operation);
}

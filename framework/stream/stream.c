/* Among many small files, each file is one task, so that reading is spread over the cores too. Any other source is read
 * by the thread that executes the run, and each of its puzzles is a task. */
#include "stream/stream.h"

#include <string.h>
#include <unistd.h>

#include "context/process.h"
#include "io/paths.h"
#include "modules/types.h"
#include "stream/delivery.h"
#include "stream/order.h"
#include "tree/node.h"

enum { FILES_PER_THREAD = 4 };

struct stream {
    struct order order; /* first, so that a task can find the rest */
    struct target target;
    struct sources sources;
    struct delivery delivery;
};

struct reading {
    struct stream *stream;
    const struct source *source;
    struct task *task; /* if the whole source is one */
    size_t count;
};

static void deliver(struct item *item, void *task)
{
    task_deliver(task, item);
}

static void run_item(struct task *task, void *subject)
{
    struct item *item = subject;
    if (item->kind == ITEM_PUZZLE)
        process_puzzle(item, &((struct stream *)task->order)->target, &(struct recipient){deliver, task});
    else
        task_deliver(task, item);
}

static void pass_on(struct reading *reading, struct item *item, bool last)
{
    if (!item)
        return;
    item->source = reading->source;
    reading->count += item->kind != ITEM_SOURCE_END;
    if (reading->task)
        run_item(reading->task, item);
    else
        order_submit(&reading->stream->order, run_item, item, last);
}

/* Passes on an item with no puzzle, but with what the reader has found since the last one. */
static void pass_findings(pzl_job *job, struct reading *reading, int kind)
{
    struct item *item = item_new(job->request, job->file, reading->count);
    if (!item)
        return;
    item->kind = kind;
    item->withheld = kind == ITEM_UNREADABLE;
    job_report_to(job, &item->job);
    pass_on(reading, item, kind == ITEM_SOURCE_END);
}

static pzl_result take_document(pzl_job *job, pzl_node *document, void *context)
{
    struct reading *reading = context;
    pass_on(reading, item_from_reader(job, document, reading->count), false);
    return request_is_stopping(job->request) ? PZL_STOP : PZL_DONE;
}

static pzl_result read_puzzles(pzl_job *job, struct reading *reading)
{
    struct format format = reading->stream->sources.format;
    pzl_input *input = source_open(job, reading->source);
    if (!input)
        return pzl_failure(job);
    if (reading->source->in_folder && !format.registered) {
        pzl_result result = format_detect(job, input, SEARCH_FOLDER, &format);
        if (result != PZL_DONE)
            return result;
    }
    if (reading->source->in_folder && !format.registered) {
        pzl_warn(job, NULL, "skipped", "this is not a puzzle in any format that pzl knows");
        pass_findings(job, reading, ITEM_SKIPPED);
        return PZL_DONE;
    }
    job->emit = take_document;
    job->emit_context = reading;
    return format_read_all(job, input, &format);
}

static void generate_puzzles(pzl_job *job, struct reading *reading)
{
    size_t count = (size_t)pzl_option_int(job, "puzzles", 1);
    for (size_t i = 0; i < count && !request_is_stopping(job->request); i++)
        pass_on(reading, item_new(job->request, job->file, i), i + 1 == count);
}

static void read_source(struct reading *reading)
{
    pzl_job job;
    job_begin(&job, reading->stream->order.request, reading->source->name);
    if (reading->source->kind == SOURCE_GENERATOR)
        generate_puzzles(&job, reading);
    else if (!request_is_stopping(job.request))
        findings_conclude(&job, read_puzzles(&job, reading));
    job_free_scratch(&job);
    if (job.findings.first || job.findings.status != PZL_STATUS_DONE)
        pass_findings(&job, reading, job.findings.status ? ITEM_UNREADABLE : ITEM_REMARK);
    pass_findings(&job, reading, ITEM_SOURCE_END);
    job_end(&job);
}

static void run_source(struct task *task, void *source)
{
    read_source(&(struct reading){(struct stream *)task->order, source, task, 0});
}

static void read_all(struct stream *stream)
{
    struct request *request = stream->order.request;
    struct sources *sources = &stream->sources;
    bool many = sources->count > FILES_PER_THREAD * request->threads;
    request->reporter.unit = sources->count > 1 ? "files" : "puzzles";
    request->reporter.total =
        request->verb == VERB_GENERATE ? (size_t)pzl_option_int(&request->job, "puzzles", 1) : sources->count;
    order_open(&stream->order);
    for (size_t i = 0; i < sources->count && !request_is_stopping(request); i++) {
        if (many && sources->items[i].small)
            order_submit(&stream->order, run_source, &sources->items[i], false);
        else
            read_source(&(struct reading){stream, &sources->items[i], NULL, 0});
    }
    order_close(&stream->order);
}

static bool is_in_out_form(struct request *request)
{
    pzl_job *job = &request->job;
    return request->verb == VERB_CONVERT && request->argument_count >= 2 && !request->arguments[1].bytes &&
           !pzl_option_given(job, "to") && !pzl_option_given(job, "output") && !pzl_option_given(job, "out-dir") &&
           !pzl_option_given(job, "get") && !type_named_by(job, request->arguments[0].word);
}

static pzl_result check_out_argument(struct request *request)
{
    pzl_job *job = &request->job;
    if (request->argument_count > 2)
        return pzl_usage(job, "with more than two names, say where to write: --to FORMAT, -o FILE or --out-dir DIR");
    const char *in = request->arguments[0].word;
    const char *out = request->arguments[1].word;
    if (access(out, F_OK) == 0 && !is_folder(out) && !pzl_option_given(job, "force") &&
        strcmp(suffix_of(job, in), suffix_of(job, out)) == 0)
        return pzl_usage(job,
                         "%s exists and looks like a second input; give --force to replace it, or --to FORMAT to "
                         "convert both",
                         out);
    return PZL_DONE;
}

pzl_status stream_execute(struct request *request)
{
    struct stream *stream = pzl_alloc(&request->job, 1, sizeof *stream);
    bool in_out = is_in_out_form(request);
    if (!stream || (in_out && check_out_argument(request) != PZL_DONE) ||
        target_choose(request, &stream->target, in_out ? request->arguments[1].word : NULL) != PZL_DONE ||
        sources_gather(request, in_out ? 1 : request->argument_count, &stream->sources) != PZL_DONE)
        return PZL_STATUS_FAILED;
    stream->order.request = request;
    stream->order.deliver = delivery_take;
    stream->order.context = &stream->delivery;
    if (delivery_open(&stream->delivery, request, &stream->target, &stream->sources))
        read_all(stream);
    return delivery_close(&stream->delivery);
}

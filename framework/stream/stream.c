/* Among many small files, each file is one task, so that reading is spread over the cores too. Any other source is read
 * by the thread that executes the run, and each of its puzzles is a task. */
#include "stream/stream.h"

#include <string.h>

#include "context/process.h"
#include "io/paths.h"
#include "modules/options.h"
#include "modules/types.h"
#include "stream/delivery.h"
#include "stream/order.h"
#include "stream/reading.h"

enum { FILES_PER_THREAD = 4 };

struct stream {
    struct order order; /* first, so that a task can find the rest */
    struct target target;
    struct sources sources;
    struct delivery delivery;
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

static void run_at_once(struct item *item, bool last, void *task)
{
    (void)last;
    run_item(task, item);
}

static void submit(struct item *item, bool last, void *order)
{
    order_submit(order, run_item, item, last);
}

static void run_source(struct task *task, void *source)
{
    const struct stream *stream = (struct stream *)task->order;
    source_read(task->order->request, source, stream->sources.format, run_at_once, task);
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
            source_read(request, &sources->items[i], sources->format, submit, &stream->order);
    }
    order_close(&stream->order);
}

static bool is_in_out_form(struct request *request)
{
    pzl_job *job = &request->job;
    return request->verb == VERB_CONVERT && !is_confined(job) && request->argument_count >= 2 &&
           !request->arguments[1].bytes && !pzl_option_given(job, "to") && !pzl_option_given(job, "output") &&
           !pzl_option_given(job, "out-dir") && !pzl_option_given(job, "get") &&
           !type_named_by(job, request->arguments[0].word);
}

/* An OUT that exists, in the format of IN, may well have been meant as a second input. */
static pzl_result check_out_argument(struct request *request)
{
    pzl_job *job = &request->job;
    if (request->argument_count > 2)
        return pzl_usage(job, "with more than two names, say where to write: --to FORMAT, -o FILE or --out-dir DIR");
    const char *out = request->arguments[1].word;
    struct stat status;
    if (stat(out, &status) != 0 || S_ISDIR(status.st_mode) || pzl_option_given(job, "force"))
        return PZL_DONE;
    const char *suffixes[] = {suffix_of(job, request->arguments[0].word), suffix_of(job, out)};
    if (strcmp(suffixes[0], suffixes[1]) == 0)
        return pzl_usage(job,
                         "%s exists and looks like a second input; give --force to replace it, or --to FORMAT to "
                         "convert both",
                         out);
    if (format_named(job, suffixes[0]).registered == format_named(job, suffixes[1]).registered)
        request_note_input(job, file_identity(job, &status), INPUT_OTHER);
    return pzl_checked(job, PZL_DONE);
}

/* Returns how many arguments name the input: a file, or a type and a puzzle on one line. */
static size_t take_edits(struct request *request)
{
    size_t count = request->argument_count;
    size_t inputs = count > 0 && type_named_by(&request->job, request->arguments[0].word) ? 2 : 1;
    if (count <= inputs) {
        pzl_usage(&request->job, "edit needs a file and at least one edit; see `pzl edit --help`");
        return 0;
    }
    request->edits = request->arguments + inputs;
    request->edit_count = count - inputs;
    return inputs;
}

pzl_status stream_execute(struct request *request)
{
    struct stream *stream = pzl_alloc(&request->job, 1, sizeof *stream);
    bool in_out = is_in_out_form(request);
    size_t input_count = request->verb == VERB_EDIT ? take_edits(request) : in_out ? 1 : request->argument_count;
    if (!stream || request->aborted || (in_out && check_out_argument(request) != PZL_DONE) ||
        target_choose(request, &stream->target, in_out ? request->arguments[1].word : NULL) != PZL_DONE ||
        sources_gather(request, input_count, &stream->sources) != PZL_DONE)
        return PZL_STATUS_FAILED;
    /* Here every plugin that will be used is known, so a refused option need not wait for the end. */
    if (request->verb == VERB_GENERATE && request->strict && options_conclude(request) != PZL_STATUS_DONE)
        return PZL_STATUS_NO;
    stream->order.request = request;
    stream->order.deliver = delivery_take;
    stream->order.context = &stream->delivery;
    if (delivery_open(&stream->delivery, request, &stream->target, &stream->sources))
        read_all(stream);
    return delivery_close(&stream->delivery);
}

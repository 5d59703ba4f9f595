/* A folder may hold a package.json or a budget, which a general format reads though they are no puzzles. So there the
 * first documents of such a file are held back until one looks like a puzzle, and without one the file is skipped. */
#include "stream/reading.h"

#include <string.h>

#include "modules/types.h"

enum { HELD_ITEMS = 32 };

struct reading {
    const struct source *source;
    struct format format;
    item_handler *handle;
    void *context;
    size_t count;

    bool in_doubt;
    bool might_hold_maps; /* so what cannot be read may be a broken puzzle */
    struct item *held[HELD_ITEMS];
    size_t held_count;
};

static void pass_on(struct reading *reading, struct item *item, bool last)
{
    if (!item)
        return;
    item->source = reading->source;
    item->file_identity = reading->source->identity;
    item->read_as = reading->format.registered;
    reading->count += item->kind != ITEM_SOURCE_END;
    reading->handle(item, last, reading->context);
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

static void end_doubt(struct reading *reading)
{
    reading->in_doubt = false;
    for (size_t i = 0; i < reading->held_count; i++)
        pass_on(reading, reading->held[i], false);
    reading->held_count = 0;
}

static pzl_result take_document(pzl_job *job, pzl_node *document, void *context)
{
    struct reading *reading = context;
    if (reading->in_doubt && (document ? looks_like_puzzle(job, document) : reading->might_hold_maps))
        end_doubt(reading);
    struct item *item = item_from_reader(job, document, reading->count + reading->held_count);
    if (item && reading->in_doubt)
        reading->held[reading->held_count++] = item;
    else
        pass_on(reading, item, false);
    return request_is_stopping(job->request) || reading->held_count == HELD_ITEMS ? PZL_STOP : PZL_DONE;
}

static pzl_result skip(pzl_job *job, struct reading *reading)
{
    const char *type = reading->held_count > 0 ? puzzle_type_name(reading->held[0]->puzzle) : NULL;
    findings_clear(&job->findings);
    if (type)
        pzl_warn(job, NULL, "skipped", "this is no puzzle, unless `%.40s` is a type that is not installed", type);
    else
        pzl_warn(job, NULL, "skipped", "this is not a puzzle in any format that pzl knows");
    while (reading->held_count > 0)
        item_free(reading->held[--reading->held_count]);
    pass_findings(job, reading, ITEM_SKIPPED);
    return PZL_DONE;
}

static pzl_result read_puzzles(pzl_job *job, struct reading *reading)
{
    struct format *format = &reading->format;
    pzl_input *input = source_open(job, reading->source);
    if (!input)
        return pzl_failure(job);
    if (reading->source->in_folder && !format->registered) {
        pzl_result result = format_detect(job, input, SEARCH_FOLDER, format);
        if (result != PZL_DONE || !format->registered)
            return result == PZL_DONE ? skip(job, reading) : result;
        reading->in_doubt = !pzl_option_given(job, "type") && (format->sheet || format_is_general(format));
    }
    if (reading->in_doubt) {
        const char *start = pzl_peek_text(input, NULL);
        reading->might_hold_maps = format->sheet ? !*start || mentions_type(job, start) : strchr(start, ':') != NULL;
    }
    job->emit = take_document;
    job->emit_context = reading;
    pzl_result result = format_read_all(job, input, format);
    bool all_read = result == PZL_DONE || reading->held_count == HELD_ITEMS;
    if (reading->in_doubt && !request_is_stopping(job->request) && !pzl_out_of_memory(job) &&
        (all_read || !reading->might_hold_maps))
        return skip(job, reading);
    end_doubt(reading);
    return result;
}

static void generate_puzzles(pzl_job *job, struct reading *reading)
{
    size_t count = (size_t)pzl_option_int(job, "puzzles", 1);
    for (size_t i = 0; i < count && !request_is_stopping(job->request); i++)
        pass_on(reading, item_new(job->request, job->file, i), i + 1 == count);
}

void source_read(struct request *request, const struct source *source, struct format format, item_handler *handle,
                 void *context)
{
    struct reading reading = {.source = source, .format = format, .handle = handle, .context = context};
    pzl_job job;
    job_begin(&job, request, source->name);
    if (source->kind == SOURCE_GENERATOR)
        generate_puzzles(&job, &reading);
    else if (!request_is_stopping(request))
        findings_conclude(&job, read_puzzles(&job, &reading));
    job_free_scratch(&job);
    if (job.findings.first || job.findings.status != PZL_STATUS_DONE)
        pass_findings(&job, &reading, job.findings.status ? ITEM_UNREADABLE : ITEM_REMARK);
    pass_findings(&job, &reading, ITEM_SOURCE_END);
    job_end(&job);
}

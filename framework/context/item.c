#include "context/item.h"

#include <stdlib.h>

#include "modules/types.h"
#include "tree/node.h"

struct item *item_new(struct request *request, const char *file, size_t index)
{
    struct item *item = malloc(sizeof *item);
    if (!item) {
        request_abort(request, "out of memory");
        return NULL;
    }
    *item = (struct item){.bytes.job = &item->job};
    job_begin(&item->job, request, file);
    item->job.index = index;
    return item;
}

struct item *item_from_reader(pzl_job *reader, pzl_node *document, size_t index)
{
    bool readable = document && !pzl_out_of_memory(reader);
    if (!readable)
        findings_conclude(reader, PZL_MALFORMED);
    struct item *item = item_new(reader->request, reader->file, index);
    if (!item)
        return NULL;
    item->kind = readable ? ITEM_PUZZLE : ITEM_UNREADABLE;
    item->withheld = !readable;
    item->puzzle = document;
    document_move(document, &item->job);
    job_report_to(reader, &item->job);
    return item;
}

void item_free(struct item *item)
{
    buffer_release(&item->bytes);
    job_end(&item->job);
    free(item);
}

void item_conclude_writing(struct item *item, pzl_result result)
{
    result = pzl_checked(&item->job, result);
    if (result != PZL_DONE)
        findings_conclude(&item->job, result);
    if (result != PZL_DONE || item->job.findings.withholds) {
        item->writable = false;
        item->withheld = true;
    }
}

void item_describe(struct item *item, pzl_node *report)
{
    pzl_job *job = &item->job;
    pzl_put_text(report, "file", job->file);
    pzl_put_int(report, "index", (int64_t)job->index);
    pzl_put_copy(report, "id", pzl_get(item->puzzle, "id"));
    if (!pzl_put_text(report, "type", puzzle_type_name(item->puzzle)))
        pzl_put_null(report, "type");
    if (!pzl_put_text(report, "title", pzl_text(pzl_get(item->puzzle, "title"))))
        pzl_put_null(report, "title");
    pzl_put_bool(report, "ok", job->findings.status == PZL_STATUS_DONE);
    if (item->kind == ITEM_SKIPPED)
        pzl_put_bool(report, "skipped", true);
    pzl_put_copy(report, "stats", pzl_stats(job));
}

void item_report(struct item *item)
{
    pzl_job *job = &item->job;
    struct request *request = job->request;
    bool verifying = request->verb == VERB_VERIFY && item->kind == ITEM_PUZZLE;
    if (!job->findings.first && !verifying && !pzl_out_of_memory(job))
        return;
    job->memory.exhausted = false; /* that has been reported; what matters now is whether the report is whole */
    pzl_node *report = pzl_document(job);
    item_describe(item, report);
    findings_describe(&job->findings, job->file, report);
    if (pzl_out_of_memory(job) || (!job->findings.first && job->findings.status == PZL_STATUS_FAILED))
        request_abort(request, "out of memory");
    else
        reporter_report(&request->reporter, report);
}

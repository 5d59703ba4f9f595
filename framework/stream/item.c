#include "stream/item.h"

#include <stdlib.h>

#include "modules/types.h"
#include "run/run.h"

struct item *item_new(pzl_run *run, const struct source *source, size_t index)
{
    struct item *item = malloc(sizeof *item);
    if (!item) {
        run_abort(run, "out of memory");
        return NULL;
    }
    *item = (struct item){.source = source, .bytes.job = &item->job};
    job_begin(&item->job, run, source ? source->name : NULL);
    item->job.index = index;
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

void item_report(struct item *item)
{
    pzl_job *job = &item->job;
    pzl_run *run = job->run;
    bool verifying = run->verb == VERB_VERIFY && item->kind == ITEM_PUZZLE;
    if (!job->findings.first && !verifying && !job->out_of_memory)
        return;
    job->out_of_memory = false; /* that has been reported; what matters now is whether the report is whole */
    pzl_node *report = pzl_document(job);
    pzl_put_text(report, "file", job->file);
    pzl_put_int(report, "index", (int64_t)job->index);
    if (!pzl_put_text(report, "type", puzzle_type_name(item->puzzle)))
        pzl_put_null(report, "type");
    if (!pzl_put_text(report, "title", pzl_text(pzl_get(item->puzzle, "title"))))
        pzl_put_null(report, "title");
    pzl_put_bool(report, "ok", job->findings.status == PZL_STATUS_DONE);
    if (item->kind == ITEM_SKIPPED)
        pzl_put_bool(report, "skipped", true);
    pzl_put_copy(report, "stats", pzl_stats(job));
    findings_describe(&job->findings, job->file, report);
    if (job->out_of_memory || (!job->findings.first && job->findings.status == PZL_STATUS_FAILED))
        run_abort(run, "out of memory");
    else
        voice_report(&run->voice, report);
}

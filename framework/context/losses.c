#include "context/losses.h"

#include <string.h>

#include "context/comparison.h"
#include "context/context.h"
#include "modules/types.h"
#include "tree/node.h"

static pzl_result keep_first(pzl_job *job, pzl_node *document, void *kept)
{
    (void)job;
    *(pzl_node **)kept = document;
    return PZL_STOP;
}

/* NULL if it cannot be read back. The job is left with what the writer has found. */
static const pzl_node *write_and_read(pzl_job *job, struct format format, const pzl_node *puzzle)
{
    struct file_state state = {0};
    pzl_buffer *file = pzl_buffer_new(job);
    job->file_state = format.codec->finish ? &state : NULL;
    pzl_result result = pzl_checked(job, format.codec->write(job, puzzle, file));
    if (result == PZL_DONE && format.codec->finish)
        result = pzl_checked(job, format.codec->finish(job, file));
    file_state_release(&state);
    job->file_state = NULL;
    pzl_input *input = pzl_open_bytes(job, "the output", pzl_buffer_text(file), pzl_buffer_length(file));
    if (result != PZL_DONE || !input)
        return NULL;

    struct findings written = {0};
    findings_move(&job->findings, &written);
    pzl_node *again = NULL;
    job->emit = keep_first;
    job->emit_context = &again;
    format.codec->read(job, input);
    if (again && pzl_normalise(job, again) != PZL_DONE)
        again = NULL;
    findings_clear(&job->findings);
    findings_move(&written, &job->findings);
    return again;
}

static bool is_mentioned(const struct findings *findings, const char *key, const pzl_node *value)
{
    for (const struct finding *finding = findings->first; finding; finding = finding->next)
        if (finding->code && strcmp(finding->code, "lossy") == 0 &&
            (strcasestr(finding->message, key) ||
             (finding->line && finding->line == pzl_line_of(value) && finding->column == pzl_column_of(value))))
            return true;
    return false;
}

/* A format may respell much, so only what is gone counts. One that has warned at all is taken at its word about the
 * parts of a key, and is held only to whole ones. */
void losses_report_unsaid(pzl_job *job, const struct format *format, const pzl_node *puzzle)
{
    /* In a request of its own, so that a reader that wants other options cannot end the real one. */
    struct request request;
    request_begin(&request, job->request->services, "convert", NULL);
    request.interrupted = job->request->interrupted;
    for (size_t i = 0; i < job->request->setting_count; i++)
        request_set_option(&request, job->request->settings[i].name, job->request->settings[i].value);
    request_set_option(&request, "type", puzzle_type_name(puzzle));
    pzl_job *trial = &request.job;
    const pzl_node *again = write_and_read(trial, *format, puzzle);
    pzl_node *differences = pzl_put_list(pzl_document(trial), "differences");
    if (again && !pzl_out_of_memory(trial))
        puzzle_differences(trial, puzzle, again, differences);
    bool has_warned = trial->findings.loses;
    for (size_t i = 0; i < pzl_count(differences) && !pzl_out_of_memory(trial); i++) {
        const pzl_node *difference = pzl_item(differences, i);
        const char *path = pzl_text(pzl_get(difference, "path"));
        const char *key = pzl_format(trial, "%.*s", (int)strcspn(path, "."), path);
        bool whole = !pzl_has(again, key);
        if (pzl_has(difference, "new") || (has_warned && !whole) ||
            is_mentioned(&trial->findings, key, pzl_get(puzzle, key)))
            continue;
        pzl_warn(trial, NULL, "lossy", "%s", key);
        pzl_warn(job, pzl_get(puzzle, key), "lossy", "the format %s drops %s`%s` without saying so", format->name,
                 whole ? "" : "some of ", key);
    }
    if (pzl_out_of_memory(trial))
        job_out_of_memory(job);
    context_end_request(&request);
}

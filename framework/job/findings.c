#include "job/findings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "job/job.h"
#include "job/request.h"
#include "text/buffer.h"

static pzl_result result_of(const char *code)
{
    if (strcmp(code, "malformed") == 0 || strcmp(code, "limit") == 0)
        return PZL_MALFORMED;
    if (strcmp(code, "timeout") == 0)
        return PZL_GAVE_UP;
    return strcmp(code, "no-solution") == 0 ? PZL_NO_SOLUTION : PZL_WRONG;
}

static pzl_status status_of(pzl_result result)
{
    if (result == PZL_DONE || result == PZL_STOP)
        return PZL_STATUS_DONE;
    if (result == PZL_WRONG || result == PZL_NO_SOLUTION)
        return PZL_STATUS_NO;
    return result == PZL_GAVE_UP ? PZL_STATUS_TIMEOUT : PZL_STATUS_FAILED;
}

static size_t size_of(const char *text)
{
    return text ? strlen(text) + 1 : 0;
}

static const char *store(char **room, const char *text)
{
    if (!text)
        return NULL;
    char *copy = memcpy(*room, text, size_of(text));
    *room += size_of(text);
    return copy;
}

PZL_PRINTF(4, 0)
static void record(pzl_job *job, enum weight weight, const pzl_finding *about, const char *format, va_list values)
{
    pzl_buffer text = {.job = job};
    buffer_print(&text, format, values);
    const char *file = about->file ? about->file : job->file;
    size_t room = text.length + 1 + size_of(about->code) + size_of(file) + size_of(about->entry);
    struct finding *finding = calloc(1, sizeof *finding + room);
    if (finding) {
        char *texts = finding->texts;
        finding->weight = weight;
        finding->line = about->line ? about->line : pzl_line_of(about->node);
        finding->column = about->line ? about->column : pzl_column_of(about->node);
        finding->axes = about->axes < 3 ? about->axes : 3;
        memcpy(finding->at, about->at, sizeof finding->at);
        finding->code = store(&texts, about->code);
        finding->file = store(&texts, file);
        finding->entry = store(&texts, about->entry);
        finding->message = store(&texts, pzl_buffer_text(&text));
        findings_move(&(struct findings){.first = finding, .last = finding}, &job->findings);
    } else {
        job_out_of_memory(job);
    }
    buffer_release(&text);
}

static bool is_ignored(const pzl_job *job, const char *code)
{
    const char *ignored;
    for (size_t i = 0; (ignored = pzl_option_nth(job, "ignore", i)); i++)
        if (strcmp(ignored, code) == 0)
            return true;
    return false;
}

PZL_PRINTF(3, 0)
static pzl_result report(pzl_job *job, const pzl_finding *finding, const char *format, va_list values)
{
    struct findings *findings = &job->findings;
    const char *code = finding->code ? finding->code : "malformed";
    pzl_result result = finding->severity == PZL_ERROR ? result_of(code) : PZL_DONE;
    findings->explained |= result != PZL_DONE;
    findings->loses |= strcmp(code, "lossy") == 0;
    if (result != PZL_MALFORMED && is_ignored(job, code))
        return result;
    bool damning = finding->severity == PZL_DAMAGE && job->request->verb == VERB_VERIFY;
    bool error = result != PZL_DONE || damning || job->request->strict;
    if (error)
        findings->status = worse_status(findings->status, result ? status_of(result) : PZL_STATUS_NO);
    findings->warned |= !error;
    findings->withholds |= error && result == PZL_DONE;
    record(job, error ? WEIGHT_ERROR : WEIGHT_WARNING, finding, format, values);
    return result;
}

pzl_result pzl_report(pzl_job *job, const pzl_finding *finding, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    pzl_result result = report(job, finding, format, values);
    va_end(values);
    return result;
}

pzl_result pzl_error(pzl_job *job, const pzl_node *where, const char *code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    pzl_result result = report(job, PZL_FINDING(.code = code, .node = where), format, values);
    va_end(values);
    return result;
}

void pzl_warn(pzl_job *job, const pzl_node *where, const char *code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    report(job, PZL_FINDING(.severity = PZL_WARNING, .code = code, .node = where), format, values);
    va_end(values);
}

void pzl_note(pzl_job *job, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    record(job, WEIGHT_NOTE, PZL_FINDING(.code = NULL), format, values);
    va_end(values);
}

pzl_result pzl_usage(pzl_job *job, const char *format, ...)
{
    pzl_buffer text = {.job = job};
    va_list values;
    va_start(values, format);
    buffer_print(&text, format, values);
    va_end(values);
    request_abort(job->request, pzl_out_of_memory(job) ? "out of memory" : pzl_buffer_text(&text));
    buffer_release(&text);
    return PZL_BAD_USAGE;
}

pzl_node *pzl_stats(pzl_job *job)
{
    if (!job->stats)
        job->stats = pzl_document(job);
    return job->stats;
}

void findings_conclude(pzl_job *job, pzl_result result)
{
    result = pzl_checked(job, result);
    if (result == PZL_NO_MEMORY)
        pzl_error(job, NULL, "limit", "out of memory");
    else if (result == PZL_BAD_USAGE)
        request_abort(job->request, "these options cannot be followed");
    else if (result == PZL_GAVE_UP && job->findings.status != PZL_STATUS_TIMEOUT && isfinite(job->deadline))
        pzl_error(job, NULL, "timeout", "gave up after %g s; allow more with --timeout", job->request->timeout);
    else if (result == PZL_GAVE_UP && !job->findings.explained)
        pzl_error(job, NULL, "timeout", "gave up without an answer");
    else if (result == PZL_NO_SOLUTION && !job->findings.explained)
        pzl_error(job, NULL, "no-solution", "there is no solution");
    else if (result == PZL_WRONG && !job->findings.explained)
        pzl_error(job, NULL, "wrong-solution", "the puzzle or its solution is wrong");
    else if (result == PZL_MALFORMED && !job->findings.explained)
        pzl_error(job, NULL, "malformed", "this cannot be read");
    job->findings.status = worse_status(job->findings.status, status_of(result));
}

void findings_move(struct findings *from, struct findings *to)
{
    if (from->first) {
        *(to->last ? &to->last->next : &to->first) = from->first;
        to->last = from->last;
    }
    to->status = worse_status(to->status, from->status);
    to->warned |= from->warned;
    to->withholds |= from->withholds;
    to->explained |= from->explained;
    to->loses |= from->loses;
    *from = (struct findings){0};
}

void findings_add(pzl_job *job, enum weight weight, const pzl_finding *about, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    record(job, weight, about, format, values);
    va_end(values);
}

void findings_copy(const struct findings *from, pzl_job *to)
{
    for (const struct finding *one = from->first; one; one = one->next)
        findings_add(to, one->weight,
                     PZL_FINDING(.code = one->code, .line = one->line, .column = one->column, .file = one->file,
                                 .entry = one->entry, .axes = one->axes, .at = {one->at[0], one->at[1], one->at[2]}),
                     "%s", one->message);
    struct findings verdict = *from;
    verdict.first = verdict.last = NULL;
    findings_move(&verdict, &to->findings);
}

void findings_clear(struct findings *findings)
{
    while (findings->first) {
        struct finding *finding = findings->first;
        findings->first = finding->next;
        free(finding);
    }
    *findings = (struct findings){0};
}

void findings_drop_repeats(struct findings *findings)
{
    for (struct finding *kept = findings->first; kept; kept = kept->next) {
        findings->last = kept;
        for (struct finding **link = &kept->next; *link;) {
            struct finding *later = *link;
            if (later->line != kept->line || strcmp(later->message, kept->message) != 0) {
                link = &later->next;
                continue;
            }
            *link = later->next;
            free(later);
        }
    }
}

const struct finding *findings_first_error(const struct findings *findings)
{
    const struct finding *finding = findings->first;
    while (finding && finding->weight != WEIGHT_ERROR)
        finding = finding->next;
    return finding;
}

static void describe(const struct finding *finding, const char *file, pzl_node *map)
{
    pzl_put_text(map, "severity", finding->weight == WEIGHT_ERROR ? "error" : "warning");
    pzl_put_text(map, "code", finding->code ? finding->code : "malformed");
    pzl_put_text(map, "message", finding->message);
    if (finding->file && (!file || strcmp(finding->file, file) != 0))
        pzl_put_text(map, "file", finding->file);
    if (finding->line)
        pzl_put_int(map, "line", (int64_t)finding->line);
    if (finding->line && finding->column)
        pzl_put_int(map, "column", (int64_t)finding->column);
    pzl_put_text(map, "entry", finding->entry);
    pzl_node *at = finding->axes ? pzl_put_list(map, "at") : NULL;
    for (size_t axis = 0; axis < finding->axes; axis++)
        pzl_put_int(at, NULL, finding->at[axis]);
}

void findings_describe(const struct findings *findings, const char *file, pzl_node *report)
{
    pzl_node *list = pzl_put_list(report, "findings");
    pzl_node *notes = NULL;
    for (const struct finding *finding = findings->first; finding; finding = finding->next) {
        if (finding->weight != WEIGHT_NOTE) {
            describe(finding, file, pzl_put_map(list, NULL));
            continue;
        }
        if (!notes)
            notes = pzl_put_list(report, "notes");
        pzl_put_text(notes, NULL, finding->message);
    }
}

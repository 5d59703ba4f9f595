/* `pzl diff`: what differs between two puzzles, or between two files of them. */
#include <string.h>

#include "codecs/formats.h"
#include "commands/commands.h"
#include "context/comparison.h"
#include "io/input.h"

static pzl_result read_side(pzl_job *job, const struct argument *argument, pzl_node *puzzles)
{
    struct format format;
    pzl_result result = format_forced(job, &format);
    if (result != PZL_DONE)
        return result;
    pzl_input *input = argument->bytes ? pzl_open_bytes(job, argument->word, argument->bytes, argument->length)
                       : strcmp(argument->word, "-") == 0 ? input_from_standard_input(job, "<stdin>")
                                                          : pzl_open(job, PZL_PATH, argument->word);
    return format_read_list(job, input, format, puzzles);
}

static const char *describe(pzl_job *job, const pzl_node *value)
{
    pzl_buffer *json = pzl_buffer_new(job);
    pzl_append_json(json, value);
    const char *safe = pzl_recast(job, pzl_buffer_text(json), pzl_buffer_length(json), PZL_PRINTABLE);
    return pzl_kind_of(value) == PZL_NULL || !safe ? "nothing" : safe;
}

static void print_change(pzl_job *job, pzl_buffer *out, const char *name, const pzl_node *old, const pzl_node *new)
{
    const char *safe = pzl_recast(job, name, strlen(name), PZL_PRINTABLE);
    pzl_print(out, "%s: %s -> %s\n", safe ? safe : "", describe(job, old), describe(job, new));
}

static const pzl_node *take_row(pzl_node *scratch, const char **text)
{
    size_t length = strcspn(*text, "\n");
    const pzl_node *row = **text ? pzl_put_span(scratch, NULL, *text, length) : pzl_put_null(scratch, NULL);
    *text += length + ((*text)[length] == '\n');
    return row;
}

/* Of two pictures, only the rows that differ are shown. */
static void print_difference(pzl_job *job, pzl_buffer *out, const pzl_node *difference)
{
    const char *name = pzl_text(pzl_get(difference, "path"));
    const char *last_step = strrchr(name, '.');
    if (pzl_has(difference, "entry"))
        name = pzl_format(job, "%s, %s", pzl_text(pzl_get(difference, "entry")), last_step ? last_step + 1 : name);
    if (pzl_has(difference, "index"))
        name = pzl_format(job, "puzzle %lld, %s", (long long)pzl_int(pzl_get(difference, "index"), 0) + 1, name);
    const char *old = pzl_text(pzl_get(difference, "old"));
    const char *new = pzl_text(pzl_get(difference, "new"));
    size_t before = pzl_buffer_length(out);
    pzl_node *scratch = pzl_put_list(pzl_document(job), "rows");
    bool pictures = old && new &&strchr(old, '\n') && strchr(new, '\n');
    for (size_t row = 1; pictures && (*old || *new); row++) {
        const pzl_node *old_row = take_row(scratch, &old);
        const pzl_node *new_row = take_row(scratch, &new);
        if (!pzl_equal(old_row, new_row))
            print_change(job, out, pzl_format(job, "%s, line %zu", name, row), old_row, new_row);
    }
    if (pzl_buffer_length(out) == before)
        print_change(job, out, name, pzl_get(difference, "old"), pzl_get(difference, "new"));
}

static pzl_result compare_files(pzl_job *job, const pzl_node *old, const pzl_node *new, pzl_node *differences)
{
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < pzl_count(old) && i < pzl_count(new) && result == PZL_DONE; i++) {
        size_t first = pzl_count(differences);
        pzl_job pair;
        job_begin_within(&pair, job);
        result = puzzle_differences(&pair, pzl_item(old, i), pzl_item(new, i), differences);
        job_report_to(&pair, job);
        job_end(&pair);
        for (; first < pzl_count(differences) && pzl_count(old) + pzl_count(new) > 2; first++)
            pzl_put_int(pzl_item(differences, first), "index", (int64_t)i);
    }
    if (pzl_count(old) != pzl_count(new)) {
        pzl_node *difference = pzl_put_map(differences, NULL);
        pzl_put_text(difference, "path", "puzzles");
        pzl_put_int(difference, "old", (int64_t)pzl_count(old));
        pzl_put_int(difference, "new", (int64_t)pzl_count(new));
    }
    return pzl_checked(job, result);
}

pzl_result diff_files(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    if (pzl_count(arguments) != 2)
        return pzl_usage(job, "diff needs two files; see `pzl diff --help`");
    pzl_node *lists = pzl_document(job);
    pzl_node *old = pzl_put_list(lists, "old");
    pzl_node *new = pzl_put_list(lists, "new");
    pzl_node *differences = pzl_put_list(lists, "differences");
    pzl_result result = read_side(job, &job->request->arguments[0], old);
    if (result == PZL_DONE)
        result = read_side(job, &job->request->arguments[1], new);
    if (result == PZL_DONE)
        result = compare_files(job, old, new, differences);
    if (result != PZL_DONE)
        return result == PZL_WRONG ? PZL_MALFORMED : result;
    for (size_t i = 0; i < pzl_count(differences); i++) {
        if (pzl_option_given(job, "json")) {
            pzl_append_json(out, pzl_item(differences, i));
            pzl_append_text(out, "\n");
        } else {
            print_difference(job, out, pzl_item(differences, i));
        }
        job->findings.status = worse_status(job->findings.status, PZL_STATUS_NO);
    }
    return PZL_DONE;
}

#include "stream/table.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "parse/parse.h"

static const char *const first_columns[] = {"file",   "index", "id",     "type",     "title",
                                            "author", "ok",    "errors", "warnings", "codes"};

static bool fail(pzl_job *job)
{
    const char *reason = pzl_format(job, "cannot keep the table's rows in a temporary file: %s", strerror(errno));
    request_abort(job->request, pzl_out_of_memory(job) ? "out of memory" : reason);
    return false;
}

static void close_file(void *file)
{
    (void)fclose(file);
}

bool table_open(struct table *table, pzl_job *owner)
{
    FILE *rows = tmpfile();
    table->rows = rows && pzl_defer(owner, close_file, rows) ? rows : NULL;
    table->columns = pzl_document(owner);
    for (size_t i = 0; i < sizeof first_columns / sizeof *first_columns; i++)
        pzl_put_null(table->columns, first_columns[i]);
    return (table->rows && !pzl_out_of_memory(owner)) || fail(owner);
}

static void put_dotted(pzl_job *job, pzl_node *row, const char *path, const pzl_node *value)
{
    if (pzl_kind_of(value) != PZL_MAP)
        pzl_put_copy(row, path, value);
    for (size_t i = 0; pzl_key(value, i); i++)
        put_dotted(job, row, pzl_format(job, "%s.%s", path, pzl_key(value, i)), pzl_item(value, i));
}

static void put_findings(pzl_job *job, pzl_node *row)
{
    int64_t counts[WEIGHT_ERROR + 1] = {0};
    pzl_node *seen = pzl_document(job);
    pzl_buffer *codes = pzl_buffer_new(job);
    for (const struct finding *finding = job->findings.first; finding; finding = finding->next) {
        const char *code = finding->code ? finding->code : "malformed";
        counts[finding->weight]++;
        if (finding->weight != WEIGHT_NOTE && !pzl_get(seen, code) && pzl_put_null(seen, code))
            pzl_print(codes, "%s%s", pzl_buffer_length(codes) ? " " : "", code);
    }
    pzl_put_int(row, "errors", counts[WEIGHT_ERROR]);
    pzl_put_int(row, "warnings", counts[WEIGHT_WARNING]);
    pzl_put_text(row, "codes", pzl_buffer_text(codes));
}

bool table_add(struct table *table, struct item *item)
{
    pzl_job *job = &item->job;
    pzl_node *row = pzl_document(job);
    item_describe(item, row);
    pzl_remove(row, "stats");
    pzl_put_text(row, "author", pzl_text(pzl_get(item->puzzle, "author")));
    put_findings(job, row);
    put_dotted(job, row, "stats", job->stats);
    for (size_t i = 0; i < pzl_count(row); i++)
        if (!pzl_get(table->columns, pzl_key(row, i)) && !pzl_put_null(table->columns, pzl_key(row, i)))
            job_out_of_memory(job);
    const char *line = json_text(job, row);
    return (!pzl_out_of_memory(job) && fprintf(table->rows, "%s\n", line) >= 0) || fail(job);
}

/* `line` is a row as JSON, or NULL for the header. */
static bool write_row(const struct table *table, struct sink *sink, const char *line, size_t number)
{
    pzl_job job;
    job_begin(&job, sink->job.request, sink->path);
    const pzl_node *values = line ? put_json_quietly(pzl_document(&job), NULL, line, strlen(line)) : NULL;
    size_t width = pzl_count(table->columns);
    const char **cells = pzl_alloc(&job, width, sizeof *cells);
    pzl_buffer *out = pzl_buffer_new(&job);
    for (size_t i = 0; cells && i < width; i++) {
        const char *heading = pzl_key(table->columns, i);
        const pzl_node *value = pzl_get(values, heading);
        const char *text = !line ? heading : node_is_container(value) ? json_text(&job, value) : pzl_text(value);
        char *safe = text ? pzl_recast(&job, text, strlen(text), PZL_PRINTABLE) : NULL;
        cells[i] = safe ? safe : "";
    }
    pzl_row row = {sizeof row, number, width, cells, NULL};
    bool made = !pzl_out_of_memory(&job) && pzl_checked(&job, sink->sheet.sheet->write(&job, &row, out)) == PZL_DONE;
    const struct finding *cause = findings_first_error(&job.findings);
    if (!made)
        request_abort(job.request, cause ? cause->message : "out of memory");
    made = made && sink_append(sink, pzl_buffer_text(out), pzl_buffer_length(out));
    job_end(&job);
    return made;
}

bool table_write(struct table *table, struct sink *sink)
{
    if (fseek(table->rows, 0, SEEK_SET) != 0)
        return fail(&sink->job);
    char *line = NULL;
    size_t room = 0;
    bool written = write_row(table, sink, NULL, 1);
    for (size_t number = 2; written && getline(&line, &room, table->rows) > 0; number++)
        written = write_row(table, sink, line, number);
    free(line);
    return written && (feof(table->rows) || fail(&sink->job));
}

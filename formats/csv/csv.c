/* CSV, as spreadsheets save it and as they open it safely. */
#include <csv.h>
#include <string.h>
#include <strings.h>

#include <pzl/plugin.h>

#include "separator.h"

enum { MAX_ROW_BYTES = 256 << 20, MAX_COLUMNS = 1 << 16, PARSER_BLOCK = 1 << 16, SAMPLE_BYTES = 64 << 10 };

/* Excel's way of naming the separator, on a first line of its own. */
static const char separator_hint[] = "sep=";

struct reading {
    pzl_job *job;
    pzl_row_reader *reader;
    void *context;
    pzl_result result;
    size_t line, row_line, row_bytes;
    pzl_buffer *cells; /* the row so far, each cell ending with a NUL */
    size_t count;
    const char **texts;
    bool *literal;
    size_t capacity;
};

/* Whether a spreadsheet would run the text as a formula. */
static bool would_run(const char *text)
{
    text += strspn(text, " \n");
    return *text && strchr("=+-@\t\r", *text);
}

/* Whether a quote before this text is the mark that pzl or a spreadsheet would add, rather than part of "'tis". */
static bool needs_mark(const char *text)
{
    return would_run(text) || *text == '\'' || *text == '[' || *text == '{' || pzl_bare_kind(text) != PZL_TEXT;
}

static void take_cell(void *text, size_t length, void *context)
{
    struct reading *reading = context;
    pzl_append(reading->cells, text, length);
    pzl_append(reading->cells, "", 1);
    reading->count++;
}

static pzl_result pass_row(struct reading *reading)
{
    if (reading->count > MAX_COLUMNS)
        return pzl_report(reading->job, PZL_FINDING(.code = "limit", .line = reading->row_line),
                          "a row may have %d cells at most", MAX_COLUMNS);
    if (reading->count > reading->capacity) {
        reading->capacity = 2 * reading->count;
        reading->texts = pzl_alloc(reading->job, reading->capacity, sizeof *reading->texts);
        reading->literal = pzl_alloc(reading->job, reading->capacity, sizeof *reading->literal);
    }
    if (pzl_out_of_memory(reading->job))
        return PZL_NO_MEMORY;
    const char *text = pzl_buffer_text(reading->cells);
    for (size_t i = 0; i < reading->count; i++, text += strlen(text) + 1) {
        reading->literal[i] = *text == '\'' && needs_mark(text + 1);
        reading->texts[i] = text + reading->literal[i];
    }
    pzl_row row = {sizeof row, reading->row_line, reading->count, reading->texts, reading->literal};
    return reading->reader(reading->job, &row, reading->context);
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    struct reading *reading = context;
    if (reading->result == PZL_DONE)
        reading->result = pass_row(reading);
    pzl_truncate(reading->cells, 0);
    reading->count = reading->row_bytes = 0;
    reading->row_line = reading->line + 1;
}

static int is_space(unsigned char byte)
{
    return byte == ' ';
}

/* A quote inside an unquoted cell, as in 12" ruler, is text. Only a line with a quoted cell is held to the rules. */
static bool has_quoted_cell(const char *line, char separator)
{
    for (const char *quote = strchr(line, '"'); quote; quote = strchr(quote + 1, '"')) {
        const char *before = quote;
        while (before > line && before[-1] == ' ')
            before--;
        if (before == line || before[-1] == separator)
            return true;
    }
    return false;
}

static pzl_result parse_line(struct reading *reading, struct csv_parser *parser, const char *line, size_t length)
{
    bool strict = reading->row_line < reading->line || has_quoted_cell(line, (char)csv_get_delim(parser));
    csv_set_opts(parser, CSV_STRICT_FINI | (strict ? CSV_STRICT : 0));
    reading->row_bytes += length + 1;
    if (reading->row_bytes - 1 > MAX_ROW_BYTES)
        return pzl_report(reading->job, PZL_FINDING(.code = "limit", .line = reading->row_line),
                          "a row may have 256 MiB at most; is a closing quote missing?");
    csv_set_blk_size(parser, PARSER_BLOCK + reading->row_bytes);
    size_t parsed = csv_parse(parser, line, length, take_cell, end_row, reading);
    if (parsed == length && csv_parse(parser, "\n", 1, take_cell, end_row, reading) == 1)
        return reading->result;
    if (csv_error(parser) != CSV_EPARSE)
        return PZL_NO_MEMORY;
    return pzl_report(reading->job, PZL_FINDING(.code = "malformed", .line = reading->line, .column = parsed + 1),
                      "a quote is out of place: put the whole cell in quotes, and double those inside it");
}

static bool has_heading(const char *text, char separator, const char *heading)
{
    enum { HEADER_BYTES = 2048 };
    const char edges[] = {separator, '\n', '"', '\0'};
    size_t length = strlen(heading);
    for (size_t at = 0; text[at] && at < HEADER_BYTES; at++)
        if ((at == 0 || strchr(edges, text[at - 1])) && strncasecmp(text + at, heading, length) == 0 &&
            strchr(edges, text[at + length]))
            return true;
    return false;
}

static bool is_hint(const char *line)
{
    return strncasecmp(line, separator_hint, strlen(separator_hint)) == 0;
}

static bool is_own_header(const char *line)
{
    struct separation found = find_separation(line);
    return found.width > 1 && has_heading(line, found.separator, "type");
}

static pzl_result take_line(struct reading *reading, struct csv_parser *parser, const char *line, size_t length)
{
    bool hint = ++reading->line == 1 && length == sizeof separator_hint && is_hint(line);
    if (hint)
        csv_set_delim(parser, (unsigned char)line[length - 1]);
    if (!hint && (reading->row_line < reading->line || line[strspn(line, " ")]))
        return parse_line(reading, parser, line, length);
    reading->row_line++;
    return PZL_DONE;
}

/* Reads lines until they show the separator. pzl's own header shows it at once, so a pipe gets its answers row by row.
 */
static char *read_sample(pzl_job *job, pzl_input *input)
{
    pzl_buffer *sample = pzl_buffer_new(job);
    size_t length;
    const char *line;
    for (size_t lines = 0; pzl_buffer_length(sample) < SAMPLE_BYTES && (line = pzl_read_line(input, &length));) {
        pzl_append(sample, line, length);
        pzl_append_text(sample, "\n");
        const char *text = pzl_buffer_text(sample);
        if (++lines == 1 && (is_hint(text) || is_own_header(text)))
            break;
        if (lines % SAMPLE_LINES == 0 && find_separation(text).lines == SAMPLE_LINES)
            break;
    }
    return pzl_recast(job, pzl_buffer_text(sample), pzl_buffer_length(sample), 0);
}

static pzl_result parse_lines(struct reading *reading, struct csv_parser *parser, pzl_input *input)
{
    char *sample = read_sample(reading->job, input);
    if (pzl_out_of_memory(reading->job))
        return PZL_NO_MEMORY;
    csv_set_delim(parser, (unsigned char)find_separation(sample).separator);
    pzl_result result = PZL_DONE;
    const char *line;
    while (result == PZL_DONE && *sample) {
        line = strsep(&sample, "\n");
        result = take_line(reading, parser, line, strlen(line));
    }
    for (size_t length; result == PZL_DONE && (line = pzl_read_line(input, &length));)
        result = take_line(reading, parser, line, length);
    if (result != PZL_DONE || pzl_input_result(input) != PZL_DONE)
        return result;
    if (csv_fini(parser, take_cell, end_row, reading) != 0)
        return pzl_report(reading->job, PZL_FINDING(.code = "malformed", .line = reading->row_line),
                          "a quote in this row is never closed");
    return reading->result;
}

static pzl_result read_csv(pzl_job *job, pzl_input *input, pzl_row_reader *reader, void *context)
{
    struct reading reading = {
        .job = job, .reader = reader, .context = context, .row_line = 1, .cells = pzl_buffer_new(job)};
    struct csv_parser parser;
    if (!reading.cells || csv_init(&parser, 0) != 0)
        return PZL_NO_MEMORY;
    csv_set_space_func(&parser, is_space);
    pzl_result result = parse_lines(&reading, &parser, input);
    csv_free(&parser);
    return result;
}

static void write_cell(pzl_buffer *out, const char *text, bool literal)
{
    bool marked = literal || *text == '\'' || (would_run(text) && pzl_bare_kind(text) != PZL_NUMBER);
    bool quoted = strpbrk(text, ",;\t\"\n\r") || *text == ' ' || (*text && text[strlen(text) - 1] == ' ');
    pzl_append_text(out, quoted ? "\"" : "");
    pzl_append_text(out, marked ? "'" : "");
    for (const char *quote; (quote = strchr(text, '"')); text = quote + 1) {
        pzl_append(out, text, (size_t)(quote - text));
        pzl_append_text(out, "\"\"");
    }
    pzl_append_text(out, text);
    pzl_append_text(out, quoted ? "\"" : "");
}

static pzl_result write_row(pzl_job *job, const pzl_row *row, const char *separator, pzl_buffer *out)
{
    (void)job;
    if (row->line == 1)
        pzl_append_text(out, "\xEF\xBB\xBF"); /* without it, Excel does not take the file as UTF-8 */
    for (size_t i = 0; i < row->count; i++) {
        pzl_append_text(out, i > 0 ? separator : "");
        write_cell(out, row->cells[i], row->literal && row->literal[i]);
    }
    pzl_append_text(out, "\r\n");
    return PZL_DONE;
}

static pzl_result write_csv(pzl_job *job, const pzl_row *row, pzl_buffer *out)
{
    return write_row(job, row, ",", out);
}

static pzl_result write_tsv(pzl_job *job, const pzl_row *row, pzl_buffer *out)
{
    return write_row(job, row, "\t", out);
}

/* Much text has commas, so only a table with one of pzl's headings is more than a possibility. */
static int probe(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    if (strncmp(text, "pzl,type,", strlen("pzl,type,")) == 0)
        return PZL_PROBE_CERTAIN;
    if (strchr("{[<", text[strspn(text, " \t\n")]))
        return PZL_PROBE_NO;
    struct separation found = find_separation(text);
    if (found.agreeing < 2 || 2 * found.agreeing <= found.lines)
        return PZL_PROBE_NO;
    bool headed = has_heading(text, found.separator, "type") || has_heading(text, found.separator, "direction");
    return headed ? PZL_PROBE_LIKELY + 20 : PZL_PROBE_PERHAPS - 5;
}

static const pzl_sheet sheet = {
    .size = sizeof sheet, .suffixes = "csv", .probe = probe, .read = read_csv, .write = write_csv};

/* Reading finds the separator by itself, so this differs only in what it writes. */
static const pzl_sheet tabbed = {.size = sizeof tabbed, .suffixes = "tsv", .read = read_csv, .write = write_tsv};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_SHEET, .name = "csv", .summary = "any puzzle, for spreadsheets", .table = &sheet),
        PZL_EXPORT(.interface = PZL_SHEET, .name = "tsv", .summary = "the same with tabs", .table = &tabbed),
        {0},
    };
    return exports;
}

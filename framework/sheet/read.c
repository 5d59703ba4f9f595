/* Rows to puzzles. The first rows are kept until it is clear how the sheet is laid out, and the rest stream. */
#include <string.h>
#include <strings.h>

#include "modules/registry.h"
#include "parse/parse.h"
#include "sheet/sheet.h"

enum { SAMPLE_ROWS = 32, MAX_KEPT_CELLS = 32 << 20 };

struct reading {
    pzl_node *rows;
    size_t kept_cells;
    const struct registration *layout; /* a type's own, once one has matched */
    pzl_node *header;                  /* else a list of the columns, each a list of the keys on its path */
};

static bool is_literal(const pzl_row *row, size_t column)
{
    return row->literal && row->literal[column];
}

static size_t used_width(const pzl_row *row)
{
    size_t width = row->count;
    while (width > 0 && !*row->cells[width - 1] && !is_literal(row, width - 1))
        width--;
    return width;
}

static size_t filled_cells(const pzl_node *row)
{
    size_t filled = 0;
    for (size_t i = 0; i < pzl_count(row); i++)
        filled += pzl_text(pzl_item(row, i)) != NULL;
    return filled;
}

static void place_all(pzl_node *node, size_t line, size_t column)
{
    pzl_set_place(node, line, column);
    for (size_t i = 0; i < pzl_count(node); i++)
        place_all(pzl_item(node, i), line, column);
}

/* Adds what `extra` has and the columns lack: an edit to a column wins. */
static void merge(pzl_node *map, const pzl_node *extra)
{
    for (size_t i = 0; i < pzl_count(extra); i++) {
        pzl_node *present = pzl_get(map, pzl_key(extra, i));
        if (!present)
            pzl_put_copy(map, pzl_key(extra, i), pzl_item(extra, i));
        else if (pzl_kind_of(present) == PZL_MAP && pzl_kind_of(pzl_item(extra, i)) == PZL_MAP)
            merge(present, pzl_item(extra, i));
    }
}

static pzl_result put_cell(pzl_job *job, pzl_node *puzzle, const pzl_node *path, const pzl_row *row, size_t column)
{
    const char *text = row->cells[column];
    const pzl_finding *fault = PZL_FINDING(.code = "malformed", .line = row->line, .column = column + 1);
    if (pzl_count(path) == 0)
        return pzl_report(job, fault, "column %zu has \"%.40s\" but no heading; is a quote missing?", column + 1, text);
    pzl_node *map = puzzle;
    for (size_t i = 0; i + 1 < pzl_count(path); i++) {
        const char *step = pzl_text(pzl_item(path, i));
        map = pzl_get(map, step) ? pzl_get(map, step) : pzl_set_place(pzl_put_map(map, step), row->line, column + 1);
    }
    const char *key = pzl_text(pzl_item(path, pzl_count(path) - 1));
    if (map && (pzl_kind_of(map) != PZL_MAP || pzl_get(map, key)))
        return pzl_report(job, fault, "column %zu gives `%s`, which another column has already given", column + 1, key);
    pzl_node *value = NULL;
    if (is_literal(row, column))
        value = pzl_put_text(map, key, text);
    else if (*text == '[' || *text == '{')
        value = put_json_quietly(map, key, text, strlen(text));
    place_all(value ? value : pzl_put_bare(map, key, text), row->line, column + 1);
    return PZL_DONE;
}

static pzl_result emit_row(pzl_job *job, const struct reading *reading, const pzl_row *row)
{
    size_t width = used_width(row);
    if (width == 0)
        return PZL_DONE;
    pzl_node *puzzle = pzl_set_place(pzl_document(job), row->line, 1);
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < width && result == PZL_DONE; i++)
        if (*row->cells[i] || is_literal(row, i))
            result = put_cell(job, puzzle, pzl_item(reading->header, i), row, i);
    const pzl_node *extra = pzl_get(puzzle, EXTRA_COLUMN);
    if (pzl_kind_of(extra) == PZL_MAP) {
        pzl_remove(puzzle, EXTRA_COLUMN);
        merge(puzzle, extra);
    } else if (pzl_text(extra) && *pzl_text(extra) == '{') {
        result = pzl_error(job, extra, "malformed", "the column `" EXTRA_COLUMN "` is not valid JSON");
    }
    if (result != PZL_DONE) {
        pzl_discard(puzzle);
        puzzle = NULL;
    }
    return pzl_emit(job, puzzle);
}

static pzl_result emit_kept_row(pzl_job *job, const struct reading *reading, const pzl_node *kept)
{
    size_t count = pzl_count(kept);
    const char **cells = pzl_alloc(job, count, sizeof *cells);
    bool *literal = pzl_alloc(job, count, sizeof *literal);
    if (!cells || !literal)
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < count; i++) {
        const pzl_node *cell = pzl_item(kept, i);
        cells[i] = pzl_text(cell) ? pzl_text(cell) : "";
        literal[i] = pzl_column_of(cell) == 0;
    }
    return emit_row(job, reading, &(pzl_row){sizeof(pzl_row), pzl_line_of(kept), count, cells, literal});
}

static pzl_result read_header(pzl_job *job, struct reading *reading, const pzl_node *row)
{
    pzl_node *document = pzl_document(job);
    pzl_node *seen = pzl_put_map(document, "seen");
    reading->header = pzl_put_list(document, "header");
    for (size_t i = 0; i < pzl_count(row); i++) {
        const char *cell = pzl_text(pzl_item(row, i));
        const char *name = cell ? pzl_recast(job, cell, strlen(cell), PZL_LOWER) : NULL;
        if (name && pzl_get(seen, name))
            return pzl_error(job, row, "malformed", "the heading `%.40s` stands twice", name);
        pzl_put_null(seen, name);
        pzl_node *path = pzl_put_list(reading->header, NULL);
        for (size_t length; name && *name; name += length + (name[length] == '.')) {
            length = pzl_count(path) + 2 < PZL_MAX_DEPTH ? strcspn(name, ".") : strlen(name);
            pzl_put_span(path, NULL, name, length);
        }
    }
    return pzl_checked(job, PZL_DONE);
}

static size_t type_column(const pzl_node *row)
{
    size_t column = 0;
    for (const char *text; column < pzl_count(row); column++)
        if ((text = pzl_text(pzl_item(row, column))) && strcasecmp(text, "type") == 0)
            break;
    return column;
}

/* The first row with a heading `type`, or else the first of the fullest: a title above it has fewer cells. */
static size_t find_header(const pzl_node *rows)
{
    size_t fullest = 0;
    for (size_t i = 0; i < pzl_count(rows); i++) {
        const pzl_node *row = pzl_item(rows, i);
        if (type_column(row) < pzl_count(row))
            return i;
        if (filled_cells(pzl_item(rows, fullest)) < 2 && filled_cells(row) > filled_cells(pzl_item(rows, fullest)))
            fullest = i;
    }
    return fullest;
}

/* Whether the row under a header names a type, which settles that each row is a puzzle. */
static bool names_type(pzl_job *job, const pzl_node *rows, size_t header)
{
    size_t column = type_column(pzl_item(rows, header));
    const char *type = pzl_text(pzl_item(pzl_item(rows, header + 1), column));
    return type && pzl_interface(job, type, PZL_TYPE);
}

static const struct registration *find_layout(pzl_job *job, const pzl_node *rows, size_t header)
{
    if (names_type(job, rows, header))
        return NULL;
    struct registration *registered = registry_load(job, ROLE_TYPES);
    const char *wanted = pzl_option_text(job, "type", NULL);
    while ((registered = registration_search(registered, wanted, PZL_ROWS)) &&
           !((const pzl_rows *)registered->export->table)->matches(job, rows))
        registered = registered->next;
    return registered;
}

static pzl_result choose_layout(pzl_job *job, struct reading *reading)
{
    size_t header = find_header(reading->rows);
    reading->layout = find_layout(job, reading->rows, header);
    if (reading->layout)
        return PZL_DONE;
    pzl_result result = read_header(job, reading, pzl_item(reading->rows, header));
    for (size_t i = header + 1; i < pzl_count(reading->rows) && result == PZL_DONE; i++)
        result = emit_kept_row(job, reading, pzl_item(reading->rows, i));
    return result;
}

/* A literal cell is kept without a column, which is how emit_kept_row knows it again. */
static pzl_result keep_row(pzl_job *job, struct reading *reading, const pzl_row *row)
{
    size_t width = used_width(row);
    if (width == 0 && pzl_count(reading->rows) == 0)
        return PZL_DONE;
    pzl_node *kept = pzl_set_place(pzl_put_list(reading->rows, NULL), row->line, 1);
    for (size_t i = 0; i < width; i++) {
        if (is_literal(row, i) || (*row->cells[i] && pzl_bare_kind(row->cells[i]) == PZL_NULL))
            pzl_set_place(pzl_put_text(kept, NULL, row->cells[i]), row->line, is_literal(row, i) ? 0 : i + 1);
        else
            pzl_set_place(pzl_put_bare(kept, NULL, row->cells[i]), row->line, i + 1);
    }
    reading->kept_cells += width + 1;
    if (reading->kept_cells > MAX_KEPT_CELLS)
        return pzl_error(job, kept, "limit", "one puzzle has more than %d cells", MAX_KEPT_CELLS);
    return pzl_checked(job, PZL_DONE);
}

static pzl_result take_row(pzl_job *job, const pzl_row *row, void *context)
{
    struct reading *reading = context;
    if (reading->header)
        return emit_row(job, reading, row);
    pzl_result result = keep_row(job, reading, row);
    if (result == PZL_DONE && !reading->layout &&
        (pzl_count(reading->rows) == SAMPLE_ROWS || names_type(job, reading->rows, find_header(reading->rows))))
        result = choose_layout(job, reading);
    return result;
}

pzl_result sheet_read_puzzles(pzl_job *job, const pzl_sheet *sheet, pzl_input *input)
{
    struct reading reading = {.rows = pzl_put_list(pzl_document(job), "rows")};
    pzl_result result = sheet_read_rows(job, sheet, input, take_row, &reading);
    if (result == PZL_DONE && !reading.header && !reading.layout && pzl_count(reading.rows) > 0)
        result = choose_layout(job, &reading);
    if (result != PZL_DONE || !reading.layout)
        return result;
    pzl_node *puzzle = pzl_document(job);
    pzl_put_text(puzzle, "type", reading.layout->export->name);
    result = pzl_checked(job, PZL_DONE);
    if (result == PZL_DONE)
        result = ((const pzl_rows *)reading.layout->export->table)->read(job, reading.rows, puzzle);
    return result == PZL_DONE ? pzl_emit(job, puzzle) : result;
}

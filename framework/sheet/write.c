/* Puzzles to rows. Whatever a cell would not give back exactly goes into the column `extra`. */
#include <string.h>

#include "job/job.h"
#include "modules/types.h"
#include "sheet/sheet.h"
#include "tree/node.h"

struct cells {
    const char **texts;
    bool *literal;
    size_t count;
};

static bool make_cells(pzl_job *job, struct cells *cells, size_t width)
{
    *cells = (struct cells){pzl_alloc(job, width, sizeof *cells->texts), pzl_alloc(job, width, sizeof(bool)), 0};
    return cells->texts && cells->literal;
}

static pzl_result write_cells(pzl_job *job, struct sheet_writer *writer, const struct cells *cells, pzl_buffer *out)
{
    if (pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    pzl_row row = {sizeof row, ++writer->lines, cells->count, cells->texts, cells->literal};
    return writer->sheet->write(job, &row, out);
}

/* Headings are read in any case and split at dots, so only such a key comes back as it was. */
static bool can_be_heading(const char *key)
{
    return *key && !key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789-_")] && strcmp(key, EXTRA_COLUMN) != 0;
}

static bool can_be_cell(const pzl_node *value)
{
    if (pzl_kind_of(value) <= PZL_NULL)
        return false;
    for (const char *text = pzl_text(value); text && *text; text++)
        if ((unsigned char)*text < ' ' && *text != '\n' && *text != '\t')
            return false;
    return true;
}

/* Fills `columns` from a map, and lists their headings. */
static void plan_columns(pzl_job *job, const pzl_node *map, pzl_node *columns, const char *prefix, pzl_node *headings)
{
    for (size_t i = 0; i < pzl_count(map); i++) {
        const char *key = pzl_key(map, i);
        const pzl_node *value = pzl_item(map, i);
        if (!can_be_heading(key) || !can_be_cell(value))
            continue;
        if (pzl_kind_of(value) == PZL_MAP)
            plan_columns(job, value, pzl_put_map(columns, key), pzl_format(job, "%s%s.", prefix, key), headings);
        else if (pzl_put_null(columns, key))
            pzl_put_format(headings, NULL, "%s%s", prefix, key);
    }
}

static pzl_result write_list(pzl_job *job, struct sheet_writer *writer, const pzl_node *row, pzl_buffer *out)
{
    struct cells cells;
    if (!make_cells(job, &cells, pzl_count(row)))
        return PZL_NO_MEMORY;
    for (; cells.count < pzl_count(row); cells.count++) {
        const pzl_node *cell = pzl_item(row, cells.count);
        const char *text = node_is_container(cell) ? json_text(job, cell) : pzl_text(cell);
        cells.texts[cells.count] = text ? text : "";
    }
    return write_cells(job, writer, &cells, out);
}

static pzl_result write_header(pzl_job *job, struct sheet_writer *writer, const pzl_node *puzzle, pzl_buffer *out)
{
    pzl_node *headings = pzl_put_list(pzl_document(job), "headings");
    writer->columns = pzl_document(writer->owner);
    plan_columns(job, puzzle, writer->columns, "", headings);
    pzl_put_text(headings, NULL, EXTRA_COLUMN);
    writer->width = pzl_count(headings);
    return pzl_out_of_memory(writer->owner) ? PZL_NO_MEMORY : write_list(job, writer, headings, out);
}

static void fill_cells(pzl_job *job, const pzl_node *columns, const pzl_node *map, struct cells *cells)
{
    for (size_t i = 0; i < pzl_count(columns); i++) {
        const pzl_node *value = pzl_get(map, pzl_key(columns, i));
        if (pzl_kind_of(pzl_item(columns, i)) == PZL_MAP) {
            fill_cells(job, pzl_item(columns, i), value, cells);
            continue;
        }
        const char *text = !can_be_cell(value)        ? ""
                           : node_is_container(value) ? json_text(job, value)
                                                      : pzl_text(value);
        cells->literal[cells->count] = pzl_kind_of(value) == PZL_TEXT && can_be_cell(value) &&
                                       (pzl_bare_kind(text) != PZL_TEXT || *text == '[' || *text == '{');
        cells->texts[cells->count++] = text;
    }
}

static void collect_extra(const pzl_node *columns, const pzl_node *map, pzl_node *extra)
{
    for (size_t i = 0; i < pzl_count(map); i++) {
        const char *key = pzl_key(map, i);
        const pzl_node *value = pzl_item(map, i);
        const pzl_node *column = pzl_get(columns, key);
        if (pzl_kind_of(column) == PZL_MAP && pzl_kind_of(value) == PZL_MAP && pzl_count(value) > 0) {
            collect_extra(column, value, pzl_put_map(extra, key));
            if (pzl_count(pzl_get(extra, key)) == 0)
                pzl_remove(extra, key);
        } else if (pzl_kind_of(column) != PZL_NULL || !can_be_cell(value)) {
            pzl_put_copy(extra, key, value);
        }
    }
}

static pzl_result write_own_layout(pzl_job *job, struct sheet_writer *writer, const pzl_node *puzzle, pzl_buffer *out)
{
    const pzl_rows *layout = pzl_interface(job, puzzle_type_name(puzzle), PZL_ROWS);
    pzl_node *rows = pzl_put_list(pzl_document(job), "rows");
    pzl_result result = layout->write(job, puzzle, rows);
    for (size_t i = 0; i < pzl_count(rows) && result == PZL_DONE; i++)
        result = write_list(job, writer, pzl_item(rows, i), out);
    return result;
}

bool sheet_holds_one(pzl_job *job, const pzl_node *puzzle)
{
    return pzl_interface(job, puzzle_type_name(puzzle), PZL_ROWS);
}

pzl_result sheet_write_puzzle(pzl_job *job, struct sheet_writer *writer, const pzl_node *puzzle, pzl_buffer *out)
{
    if (!writer->columns && sheet_holds_one(job, puzzle))
        return write_own_layout(job, writer, puzzle, out);
    pzl_result result = writer->columns ? PZL_DONE : write_header(job, writer, puzzle, out);
    if (result != PZL_DONE)
        return result;
    struct cells cells;
    if (pzl_out_of_memory(writer->owner) || !make_cells(job, &cells, writer->width))
        return PZL_NO_MEMORY;
    fill_cells(job, writer->columns, puzzle, &cells);
    pzl_node *extra = pzl_document(job);
    collect_extra(writer->columns, puzzle, extra);
    cells.texts[cells.count++] = pzl_count(extra) ? json_text(job, extra) : "";
    return write_cells(job, writer, &cells, out);
}

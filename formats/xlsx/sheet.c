#include "sheet.h"

#include <string.h>

enum { MAX_ROWS = 1 << 20, MAX_COLUMNS = 1 << 14, ALPHABET = 26 }; /* Excel's own limits */

struct sheet {
    pzl_job *job;
    struct workbook *workbook;
    pzl_row_reader *reader;
    void *context;
    size_t row, column; /* of the cell being read, from 1 */
    size_t bytes;       /* passed on so far: one shared text or one far column can stand for a great many */
    bool warned_of_formula;
    size_t count;
    const char *cells[MAX_COLUMNS];
    bool literal[MAX_COLUMNS];

    /* A cell that the file leaves out has the fill of its row, or else of its column. */
    size_t width; /* of the part that is in use, if the file says */
    bool styled_row, black_row;
    bool black_columns[MAX_COLUMNS];
};

static pzl_result report(const struct sheet *sheet, pzl_severity severity, const char *code, const char *what)
{
    return pzl_report(sheet->job,
                      PZL_FINDING(.severity = severity, .code = code, .file = sheet->workbook->name, .line = sheet->row,
                                  .column = sheet->column),
                      "%s", what);
}

/* The column of a reference such as "AB12", from 1; 0 if it has none. It stops counting past the limit. */
static size_t column_of(const char *reference)
{
    size_t column = 0;
    for (; *reference >= 'A' && *reference <= 'Z' && column <= MAX_COLUMNS; reference++)
        column = column * ALPHABET + (*reference - 'A' + 1);
    return column;
}

static pzl_result read_shared(const struct sheet *sheet, const char *stored, const char **text)
{
    const struct shared_strings *strings = &sheet->workbook->strings;
    int64_t index;
    if (!xml_integer(stored, &index) || index < 0 || (uint64_t)index >= strings->count)
        return report(sheet, PZL_ERROR, "malformed", "this cell refers to a text that the workbook lacks");
    *text = strings->items[index];
    return PZL_DONE;
}

static pzl_result read_value(struct sheet *sheet, const struct xml_node *cell, const char **text, bool *literal)
{
    struct workbook *workbook = sheet->workbook;
    const struct xml_node *value = xml_child(cell, "v");
    const char *stored = xml_text(sheet->job, value);
    const char *type = xml_attribute(cell, "t");
    bool is_number = !type || strcmp(type, "n") == 0;
    *text = "";
    *literal = !is_number && strcmp(type, "b") != 0;
    if (xml_child(cell, "is")) {
        *text = shared_strings_text(sheet->job, &workbook->strings, xml_child(cell, "is"));
    } else if (!*stored) {
        /* Programs other than spreadsheets write formulas without working them out. */
        if (xml_child(cell, "f") && (is_number || !value) && !sheet->warned_of_formula) {
            sheet->warned_of_formula = true;
            report(sheet, PZL_WARNING, "skipped",
                   "formulas with no saved value, like this one, read as empty; open the workbook and save it again");
        }
    } else if (is_number) {
        *text = styles_show_number(sheet->job, &workbook->styles, styles_of(&workbook->styles, cell, "s"), stored);
    } else if (strcmp(type, "s") == 0) {
        return read_shared(sheet, stored, text);
    } else if (strcmp(type, "b") == 0) {
        *text = xml_true(stored) ? "TRUE" : "FALSE";
    } else {
        *text = shared_strings_text(sheet->job, &workbook->strings, value);
    }
    return *text ? PZL_DONE : PZL_NO_MEMORY;
}

static pzl_result put_cell(struct sheet *sheet, size_t column, const char *text, bool literal)
{
    for (; sheet->count < column; sheet->count++, sheet->bytes++) {
        sheet->cells[sheet->count] = "";
        sheet->literal[sheet->count] = false;
    }
    sheet->cells[column - 1] = text;
    sheet->literal[column - 1] = literal;
    sheet->bytes += strlen(text);
    if (sheet->bytes > WORKBOOK_MAX_BYTES)
        return report(sheet, PZL_ERROR, "limit",
                      pzl_format(sheet->job, "the sheet holds more than %d MiB", WORKBOOK_MAX_BYTES >> 20));
    return PZL_DONE;
}

/* For the columns after the last cell that was read, and before `end`. */
static pzl_result put_left_out(struct sheet *sheet, size_t end)
{
    enum { WIDEST_DRAWING = 1024 };
    pzl_result result = PZL_DONE;
    for (size_t column = sheet->column + 1; result == PZL_DONE && column < end && column <= WIDEST_DRAWING; column++)
        if (sheet->styled_row ? sheet->black_row : sheet->black_columns[column - 1])
            result = put_cell(sheet, column, "#", false);
    return result;
}

static pzl_result read_cell(struct sheet *sheet, const struct xml_node *cell)
{
    const char *reference = xml_attribute(cell, "r");
    size_t column = reference ? column_of(reference) : sheet->column + 1;
    if (column == 0 || column > MAX_COLUMNS)
        return report(sheet, PZL_ERROR, column ? "limit" : "malformed",
                      "a cell of this row is outside the sheet, which has 16,384 columns");
    pzl_result result = put_left_out(sheet, column);
    sheet->column = column;
    const char *text;
    bool literal;
    if (result == PZL_DONE)
        result = read_value(sheet, cell, &text, &literal);
    if (result != PZL_DONE)
        return result;
    if (!text[strspn(text, " ")] && styles_of(&sheet->workbook->styles, cell, "s").black)
        text = "#";
    return *text ? put_cell(sheet, column, text, literal) : PZL_DONE;
}

static pzl_result read_row(pzl_job *job, const struct xml_node *row, void *context)
{
    struct sheet *sheet = context;
    int64_t number = (int64_t)sheet->row + 1;
    const char *stated = xml_attribute(row, "r");
    sheet->column = sheet->count = 0;
    if ((stated && !xml_integer(stated, &number)) || number < 1 || number > MAX_ROWS)
        return report(sheet, PZL_ERROR, number > MAX_ROWS ? "limit" : "malformed",
                      "a row after this one is outside the sheet, which has 1,048,576 rows");
    sheet->row = number;
    sheet->styled_row = xml_true(xml_attribute(row, "customFormat"));
    sheet->black_row = styles_of(&sheet->workbook->styles, row, "s").black;
    pzl_result result = pzl_tick(job);
    for (const struct xml_node *cell = xml_child(row, "c"); cell && result == PZL_DONE; cell = xml_next(cell, "c"))
        result = read_cell(sheet, cell);
    if (result == PZL_DONE)
        result = put_left_out(sheet, sheet->width + 1);
    if (result != PZL_DONE || sheet->count == 0)
        return result;
    pzl_row cells = {.size = sizeof cells,
                     .line = sheet->row,
                     .count = sheet->count,
                     .cells = sheet->cells,
                     .literal = sheet->literal};
    return sheet->reader(job, &cells, sheet->context);
}

static pzl_result read_element(pzl_job *job, const struct xml_node *element, void *context)
{
    struct sheet *sheet = context;
    if (xml_is(element, "row"))
        return read_row(job, element, sheet);
    int64_t first;
    int64_t last;
    if (xml_is(element, "dimension") && xml_attribute(element, "ref")) {
        const char *colon = strchr(xml_attribute(element, "ref"), ':');
        sheet->width = colon && column_of(colon + 1) <= MAX_COLUMNS ? column_of(colon + 1) : 0;
    } else if (styles_of(&sheet->workbook->styles, element, "style").black &&
               xml_integer(xml_attribute(element, "min"), &first) &&
               xml_integer(xml_attribute(element, "max"), &last) && first >= 1 && first <= last &&
               last <= MAX_COLUMNS) {
        memset(sheet->black_columns + first - 1, true, (size_t)(last - first + 1));
    }
    return PZL_DONE;
}

pzl_result sheet_read(pzl_job *job, struct workbook *workbook, const struct tab *tab, pzl_row_reader *reader,
                      void *context)
{
    struct sheet *sheet = pzl_alloc(job, 1, sizeof *sheet);
    pzl_input *part = NULL;
    pzl_result result = sheet ? workbook_open_tab(job, workbook, tab, &part) : PZL_NO_MEMORY;
    if (result != PZL_DONE)
        return result;
    sheet->job = job;
    sheet->workbook = workbook;
    sheet->reader = reader;
    sheet->context = context;
    return xml_read_each(job, part, (const char *[]){"row", "col", "dimension", NULL}, read_element, sheet);
}

static pzl_result stop_at_value(pzl_job *job, const struct xml_node *value, void *found)
{
    (void)job;
    (void)value;
    *(bool *)found = true;
    return PZL_STOP;
}

pzl_result sheet_has_values(pzl_job *job, const struct workbook *workbook, const struct tab *tab, bool *found)
{
    pzl_input *part = NULL;
    pzl_result result = workbook_open_tab(job, workbook, tab, &part);
    *found = false;
    if (result == PZL_DONE)
        result = xml_read_each(job, part, (const char *[]){"v", "is", NULL}, stop_at_value, found);
    return *found ? PZL_DONE : result;
}

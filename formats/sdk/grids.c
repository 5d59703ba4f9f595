/* A Sudoku as nine rows: bare under a header in .sdk, and with its boxes drawn in .ss. */
#include "sdk.h"

#include <string.h>
#include <strings.h>

#define FRAME "|!-+* \t"
#define CELL_MARKS ".Xx" DECIMAL_DIGITS
#define PUZZLE_SECTION "[Puzzle]"
#define OWN_KEY "sdk"
#define HELD "grid title author notes sdk.date sdk.source sdk.level sdk.url"

enum { PROBED_BYTES = 16384 };

static const struct field {
    char letter;
    bool own; /* it goes into the format's own map */
    const char *key;
} fields[] = {{'A', false, "author"}, {'D', false, "title"}, {'C', false, "notes"}, {'B', true, "date"},
              {'S', true, "source"},  {'L', true, "level"},  {'U', true, "url"}};

enum { FIELD_COUNT = sizeof fields / sizeof *fields };

/* What one pass over the text finds. */
struct scan {
    char givens[CELLS];
    int rows;
    size_t first_line, line; /* that of the first row, and the last that was read */
    const char *line_start;
    const char *stray; /* a character that is no cell */
    size_t odd_cells;  /* the length of a row that has not nine */
    const char *rest;  /* after the last row */
};

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

/* The heading of the givens, in a file that has sections; else NULL. */
static const char *puzzle_section(const char *text, size_t most)
{
    for (const char *line = text; *line && (size_t)(line - text) < most; line = next_line(line)) {
        if (strncasecmp(line, PUZZLE_SECTION, strlen(PUZZLE_SECTION)) == 0)
            return line;
    }
    return NULL;
}

static void scan_row(struct scan *scan, const char *at)
{
    size_t count = 0;
    for (at += strspn(at, FRAME); *at && *at != '\n'; at += 1 + strspn(at + 1, FRAME)) {
        if (!strchr(CELL_MARKS, *at)) {
            scan->stray = at;
            return;
        }
        if (count < SIDE)
            scan->givens[(size_t)scan->rows * SIDE + count] = *at;
        count++;
    }
    if (count != SIDE)
        scan->odd_cells = count;
    else if (scan->rows++ == 0)
        scan->first_line = scan->line;
}

static struct scan scan_text(const char *text, const char *section)
{
    struct scan scan = {.rest = text};
    while (*scan.rest && scan.rows < SIDE && !scan.stray && !scan.odd_cells) {
        scan.line++;
        scan.line_start = scan.rest;
        scan.rest = next_line(scan.rest);
        if (*scan.line_start != '#' && (!section || scan.line_start > section))
            scan_row(&scan, scan.line_start);
    }
    return scan;
}

int sdk_probe(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    const char *section = *logic_first_line(input) == '[' ? puzzle_section(text, PROBED_BYTES) : NULL;
    struct scan scan = scan_text(text, section);
    if (scan.rows < SIDE || sdk_is_crossword_grid(input))
        return PZL_PROBE_NO;
    bool has_given = false;
    for (int cell = 0; cell < CELLS; cell++)
        has_given |= scan.givens[cell] >= '1' && scan.givens[cell] <= '9';
    /* A crossword's grid may be nine wide too, but then it has no digit, or more rows. */
    bool goes_on = *scan.rest && strchr(CELL_MARKS "#", *scan.rest) && strcspn(scan.rest, "\n") == SIDE;
    const char *suffix = strrchr(pzl_input_name(input), '.');
    bool named = suffix && (strcasecmp(suffix, ".sdk") == 0 || strcasecmp(suffix, ".ss") == 0);
    return named || (has_given && !goes_on) ? LOGIC_PROBE_SURE : PZL_PROBE_NO;
}

/* A field that stands several times has several lines. */
static void read_field(pzl_job *job, const char *text, const struct field *field, pzl_node *puzzle)
{
    pzl_buffer *value = pzl_buffer_new(job);
    for (const char *line = text; *line; line = next_line(line)) {
        if (line[0] != '#' || line[1] != field->letter)
            continue;
        const char *start = line + 2 + strspn(line + 2, " \t");
        pzl_append_text(value, pzl_buffer_length(value) ? "\n" : "");
        size_t length = strcspn(start, "\n");
        while (length > 0 && strchr(" \t", start[length - 1]))
            length--;
        pzl_append(value, start, length);
    }
    if (pzl_buffer_length(value) == 0)
        return;
    if (field->own && !pzl_get(puzzle, OWN_KEY))
        pzl_put_map(puzzle, OWN_KEY);
    pzl_put_text(field->own ? pzl_get(puzzle, OWN_KEY) : puzzle, field->key, pzl_buffer_text(value));
}

static pzl_result check_scan(pzl_job *job, const struct scan *scan)
{
    size_t column = scan->stray ? (size_t)(scan->stray - scan->line_start) + 1 : 1;
    const pzl_finding *here = PZL_FINDING(.code = "malformed", .line = scan->line, .column = column);
    if (scan->stray)
        return pzl_report(job, here, "\"%.*s\" stands in row %d; use a digit, or a dot for an empty cell",
                          (int)pzl_letter_size(scan->stray), scan->stray, scan->rows + 1);
    if (scan->odd_cells)
        return pzl_report(job, here, "row %d has %zu cells, not %d", scan->rows + 1, scan->odd_cells, SIDE);
    if (scan->rows < SIDE)
        return pzl_report(job, here, "the grid has %d rows, not %d", scan->rows, SIDE);
    size_t line = scan->line + 1;
    for (const char *rest = scan->rest; *rest; rest = next_line(rest), line++) {
        if (!strchr("#\n", rest[strspn(rest, FRAME)]))
            return pzl_report(job, PZL_FINDING(.severity = PZL_WARNING, .code = "lossy", .line = line, .column = 1),
                              "what follows the ninth row, such as a saved game, is left out");
    }
    return PZL_DONE;
}

pzl_result sdk_read(pzl_job *job, pzl_input *input)
{
    const char *text = pzl_read_text(input, NULL);
    if (!text)
        return pzl_input_result(input);
    struct scan scan = scan_text(text, puzzle_section(text, SIZE_MAX));
    pzl_result result = check_scan(job, &scan);
    if (result != PZL_DONE)
        return result;
    pzl_node *puzzle = pzl_set_place(pzl_document(job), 1, 1);
    sdk_put_givens(puzzle, scan.givens, scan.first_line);
    for (size_t i = 0; i < FIELD_COUNT; i++)
        read_field(job, text, &fields[i], puzzle);
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_emit(job, puzzle);
}

pzl_result sdk_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    char givens[CELLS];
    pzl_result result = sdk_givens(job, puzzle, "sdk", HELD, givens);
    if (result != PZL_DONE)
        return result;
    for (const struct field *field = fields; field < fields + FIELD_COUNT; field++) {
        const char *value = pzl_text(pzl_get(field->own ? pzl_get(puzzle, OWN_KEY) : puzzle, field->key));
        while (value && *value) {
            size_t length = strcspn(value, "\r\n");
            pzl_print(out, "#%c%.*s\n", field->letter, (int)length, value);
            value += length + (value[length] != '\0');
        }
    }
    for (size_t row = 0; row < SIDE; row++)
        pzl_print(out, "%.*s\n", SIDE, givens + row * SIDE);
    return PZL_DONE;
}

pzl_result ss_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    char givens[CELLS];
    pzl_result result = sdk_givens(job, puzzle, "ss", "grid", givens);
    for (size_t row = 0; result == PZL_DONE && row < SIDE; row++) {
        if (row > 0 && row % BOX_SIDE == 0)
            pzl_append_text(out, "-----------\n");
        for (size_t column = 0; column < SIDE; column += BOX_SIDE)
            pzl_print(out, "%.*s%c", BOX_SIDE, givens + row * SIDE + column, column + BOX_SIDE < SIDE ? '|' : '\n');
    }
    return result;
}

/* Collections of Sudoku: 81 characters a line, and after them perhaps the solution. Any other field is skipped. */
#include "sdk.h"

#include <string.h>

#define CELL_MARKS "." DECIMAL_DIGITS

static bool ends_cells(char next)
{
    return strchr(" \t\n,;:|#", next) != NULL;
}

int sdm_probe(pzl_input *input)
{
    const char *line = logic_first_line(input);
    bool fits = strspn(line, CELL_MARKS) == CELLS && ends_cells(line[CELLS]);
    /* Dots alone are a row of a crossword. */
    return fits && strspn(line, ".") < CELLS && !sdk_is_crossword_grid(input) ? LOGIC_PROBE_SURE : PZL_PROBE_NO;
}

static pzl_result read_line(struct logic_line *line)
{
    const char *cells = line->at;
    size_t count = strspn(cells, CELL_MARKS);
    line->at += count;
    if (!ends_cells(*line->at))
        return logic_line_expected(line, "a digit or a dot");
    if (count != CELLS)
        return logic_line_error(line, "this line has %zu cells, and a Sudoku has %d", count, CELLS);
    sdk_put_givens(line->puzzle, cells, pzl_line_of(line->puzzle));
    const char *field = line->at + strspn(line->at, " \t,;:|");
    if (strspn(field, "123456789") == CELLS && ends_cells(field[CELLS]))
        sdk_put_givens(pzl_put_map(line->puzzle, "solution"), field, pzl_line_of(line->puzzle));
    return PZL_DONE;
}

pzl_result sdm_read(pzl_job *job, pzl_input *input)
{
    return logic_read_lines(job, input, read_line);
}

pzl_result sdm_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    char givens[CELLS];
    /* Most programs want the 81 characters alone, so the solution must be asked for. */
    const char *digits = pzl_option_given(job, "solution") ? pzl_text(pzl_find(puzzle, "solution.grid")) : NULL;
    pzl_result result = sdk_givens(job, puzzle, "sdm", digits ? "grid solution" : "grid", givens);
    if (result != PZL_DONE)
        return result;
    pzl_print(out, "%.*s%s", CELLS, givens, digits ? "," : "");
    for (; digits && *digits; digits++)
        pzl_append(out, digits, *digits != '\n');
    pzl_append_text(out, "\n");
    return PZL_DONE;
}

/* The part of a game ID after the colon. */
#include "tatham.h"

#include <ctype.h>
#include <string.h>

enum { MOST_BLANKS = 26 };

pzl_result read_cells(struct logic_line *line, enum cell_code code)
{
    struct clue_grid *grid = &line->grid;
    int cell = 0;
    while (cell < grid->area && !logic_line_ended(line)) {
        char mark = *line->at;
        if (code == NUMBERS && isdigit((unsigned char)mark)) {
            grid->cells[cell++].number = logic_take_number(&line->at);
            continue;
        }
        if (isdigit((unsigned char)mark))
            grid->cells[cell++].number = mark - '0';
        else if (islower((unsigned char)mark))
            cell += mark - 'a' + 1;
        else if (code == DIGITS_AND_WALLS && mark == 'B')
            grid->cells[cell++].number = CLUE_WALL;
        else if (code != NUMBERS || mark != '_')
            return logic_line_expected(line, "a cell");
        line->at++;
    }
    if (cell != grid->area || !logic_line_ended(line))
        return logic_line_error(line, "the description has %s than the %d cells of its size; is --type right?",
                                cell < grid->area ? "fewer" : "more", grid->area);
    clue_grid_put(line->puzzle, "grid", grid);
    return PZL_DONE;
}

void append_cells(pzl_buffer *out, const struct clue_grid *grid, enum cell_code code)
{
    for (int cell = 0; cell < grid->area;) {
        int blanks = clue_grid_blanks(grid, cell, MOST_BLANKS);
        bool parted = code == NUMBERS && cell > 0 && grid->cells[cell - 1].number != CLUE_BLANK;
        if (blanks)
            pzl_print(out, "%c", 'a' + blanks - 1);
        else if (grid->cells[cell].number == CLUE_WALL)
            pzl_append_text(out, "B");
        else
            pzl_print(out, "%s%d", parted ? "_" : "", grid->cells[cell].number);
        cell += blanks ? blanks : 1;
    }
}

/* Pattern: the columns and then the rows, with `/` between lines and `.` between runs. */
pzl_result read_runs(struct logic_line *line)
{
    size_t place = pzl_line_of(line->puzzle);
    pzl_node *rows = pzl_set_place(pzl_put_list(line->puzzle, "rows"), place, 1);
    pzl_node *columns = pzl_set_place(pzl_put_list(line->puzzle, "columns"), place, 1);
    int count = line->grid.columns + line->grid.rows;
    for (int i = 0; i < count; i++) {
        if (i > 0 && *line->at != '/')
            return logic_line_expected(line, "the clue of another line");
        line->at += i > 0;
        pzl_node *runs = pzl_set_place(pzl_put_list(i < line->grid.columns ? columns : rows, NULL), place, 1);
        for (int run; (run = logic_take_number(&line->at)) >= 0; line->at += *line->at == '.') {
            if (run > 0)
                pzl_put_int(runs, NULL, run);
        }
    }
    if (*line->at == ',')
        return logic_line_error(line, "this nonogram has given cells, a variant that pzl does not know");
    return logic_line_ended(line) ? PZL_DONE
                                  : logic_line_error(line, "the description goes on after its %d clues", count);
}

void append_runs(pzl_buffer *out, const pzl_node *puzzle)
{
    const pzl_node *rows = pzl_get(puzzle, "rows"), *columns = pzl_get(puzzle, "columns");
    for (size_t i = 0; i < pzl_count(columns) + pzl_count(rows); i++) {
        pzl_append_text(out, i ? "/" : "");
        logic_append_runs(out, i < pzl_count(columns) ? pzl_item(columns, i) : pzl_item(rows, i - pzl_count(columns)),
                          ".", "");
    }
}

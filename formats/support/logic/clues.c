/* Clues as numbers, between a format's code and the tokens of a puzzle's picture. */
#include "logic_files.h"

#include <ctype.h>
#include <string.h>

enum { DECIMAL = 10 };

int logic_take_number(const char **text)
{
    int number = isdigit((unsigned char)**text) ? 0 : -1;
    for (; isdigit((unsigned char)**text); ++*text) {
        number = number * DECIMAL + (**text - '0');
        number = number < LOGIC_MAX_NUMBER ? number : LOGIC_MAX_NUMBER;
    }
    return number;
}

pzl_result logic_check_size(pzl_job *job, const pzl_node *where, int64_t rows, int64_t columns)
{
    if (rows < 1 || columns < 1)
        return pzl_error(job, where, "malformed", "the puzzle needs at least one row and one column");
    if (rows > LOGIC_MAX_SIDE || columns > LOGIC_MAX_SIDE)
        return pzl_error(job, where, "limit", "the puzzle has more than %d rows or columns", LOGIC_MAX_SIDE);
    return PZL_DONE;
}

pzl_result clue_grid_reset(pzl_job *job, struct clue_grid *grid, int rows, int columns)
{
    int area = rows * columns;
    if (area > grid->capacity) {
        struct clue *cells = pzl_alloc(job, 2 * (size_t)area, sizeof *cells);
        if (!cells)
            return PZL_NO_MEMORY;
        grid->cells = cells;
        grid->capacity = 2 * area;
    }
    grid->rows = rows;
    grid->columns = columns;
    grid->area = area;
    for (int cell = 0; cell < area; cell++)
        grid->cells[cell] = (struct clue){.number = CLUE_BLANK};
    return PZL_DONE;
}

static struct clue clue_of(const char *token)
{
    if (*token == '#' || *token == '?')
        return (struct clue){.number = *token == '#' ? CLUE_WALL : CLUE_UNKNOWN};
    int number = logic_take_number(&token);
    if (*token != '\\')
        return (struct clue){.number = number < 0 ? CLUE_BLANK : number};
    token++;
    int across = logic_take_number(&token);
    return (struct clue){CLUE_WALL, number > 0 ? number : 0, across > 0 ? across : 0};
}

pzl_result clue_grid_read(pzl_job *job, const pzl_node *picture, struct clue_grid *grid)
{
    const pzl_picture *tokens =
        pzl_picture_read(job, picture, PZL_PICTURE_FORM(.what = "the grid", .flags = PZL_PICTURE_TOKENS));
    if (!tokens)
        return pzl_failure(job);
    pzl_result result = clue_grid_reset(job, grid, tokens->extent[PZL_ROW], tokens->extent[PZL_COLUMN]);
    for (int cell = 0; result == PZL_DONE && cell < grid->area; cell++)
        grid->cells[cell] = clue_of(tokens->texts[cell]);
    return result;
}

static pzl_node *put_clue(pzl_node *row, struct clue clue)
{
    /* With a precision of 0, the number 0 prints as nothing. */
    if (clue.down || clue.across)
        return pzl_put_format(row, NULL, "%.0d\\%.0d", clue.down, clue.across);
    if (clue.number >= 0)
        return pzl_put_int(row, NULL, clue.number);
    return pzl_put_text(row, NULL, clue.number == CLUE_WALL ? "#" : clue.number == CLUE_UNKNOWN ? "?" : ".");
}

void clue_grid_put(pzl_node *map, const char *key, const struct clue_grid *grid)
{
    size_t line = pzl_line_of(map);
    pzl_node *rows = pzl_set_place(pzl_put_list(map, key), line, 1);
    for (int row = 0; row < grid->rows; row++) {
        pzl_node *cells = pzl_set_place(pzl_put_list(rows, NULL), line, 1);
        for (int column = 0; column < grid->columns; column++)
            pzl_set_place(put_clue(cells, grid->cells[row * grid->columns + column]), line, 1);
    }
}

int clue_grid_blanks(const struct clue_grid *grid, int cell, int most)
{
    int count = 0;
    while (count < most && cell + count < grid->area && grid->cells[cell + count].number == CLUE_BLANK)
        count++;
    return count;
}

void logic_append_runs(pzl_buffer *out, const pzl_node *runs, const char *separator, const char *none)
{
    for (size_t i = 0; i < pzl_count(runs); i++)
        pzl_print(out, "%s%s", i ? separator : "", pzl_text(pzl_item(runs, i)));
    if (pzl_count(runs) == 0)
        pzl_append_text(out, none);
}

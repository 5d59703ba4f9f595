/* Kakuro. The size leaves out the top and left border. `k` to `z` are 1 to 16 white cells, a dot is a plain wall, and
 * any other wall is two sums, down and across. The border follows: a sum for each column, and then for each row, that
 * starts with a white cell. */
#include "puzzlink.h"

#include <string.h>

enum { SMALL_SUMS = 20, ALL_DIGITS = 36, MOST_WHITE = ALL_DIGITS - SMALL_SUMS, LARGEST_SUM = 45 };

static pzl_result read_sum(struct logic_line *line, int *sum)
{
    if (*line->at == '-' || (*line->at >= 'A' && *line->at <= 'Z')) {
        *sum = *line->at == '-' ? 0 : SMALL_SUMS + *line->at - 'A';
        line->at++;
        return PZL_DONE;
    }
    *sum = take_digit(line, SMALL_SUMS);
    return *sum < 0 ? logic_line_expected(line, "a sum") : PZL_DONE;
}

static void append_sum(pzl_buffer *out, int sum)
{
    if (sum == 0 || sum >= SMALL_SUMS)
        pzl_print(out, "%c", sum ? 'A' + sum - SMALL_SUMS : '-');
    else
        append_digit(out, sum);
}

static int inner_area(const struct clue_grid *grid)
{
    return (grid->rows - 1) * (grid->columns - 1);
}

static struct clue *inner_cell(const struct clue_grid *grid, int index)
{
    return &grid->cells[(index / (grid->columns - 1) + 1) * grid->columns + index % (grid->columns - 1) + 1];
}

static int border_length(const struct clue_grid *grid)
{
    return grid->columns - 1 + grid->rows - 1;
}

/* The sum at a place along the border. */
static int *border_sum(const struct clue_grid *grid, int index)
{
    int row = index - (grid->columns - 1) + 1;
    return row < 1 ? &grid->cells[index + 1].down : &grid->cells[(size_t)row * grid->columns].across;
}

/* Only then does the address have that sum. */
static bool starts_white(const struct clue_grid *grid, int index)
{
    int width = grid->columns - 1;
    return inner_cell(grid, index < width ? index : (index - width) * width)->number == CLUE_BLANK;
}

pzl_result read_kakuro(struct logic_line *line)
{
    struct clue_grid *grid = &line->grid;
    pzl_result result = clue_grid_reset(line->job, grid, grid->rows + 1, grid->columns + 1);
    for (int cell = 0; result == PZL_DONE && cell < grid->area; cell++) {
        if (cell < grid->columns || cell % grid->columns == 0)
            grid->cells[cell].number = CLUE_WALL;
    }
    for (int index = 0; result == PZL_DONE && index < inner_area(grid) && !body_ended(line);) {
        if (*line->at >= 'k' && *line->at <= 'z') {
            index += take_digit(line, ALL_DIGITS) - SMALL_SUMS + 1;
            continue;
        }
        struct clue *wall = inner_cell(grid, index++);
        wall->number = CLUE_WALL;
        if (*line->at == '.')
            line->at++;
        else if ((result = read_sum(line, &wall->down)) == PZL_DONE)
            result = read_sum(line, &wall->across);
    }
    for (int index = 0; result == PZL_DONE && index < border_length(grid) && !body_ended(line); index++) {
        if (starts_white(grid, index))
            result = read_sum(line, border_sum(grid, index));
    }
    if (result == PZL_DONE)
        clue_grid_put(line->puzzle, "grid", grid);
    return result;
}

pzl_result write_kakuro(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    struct clue_grid grid = {0};
    pzl_result result = begin_body(job, puzzle, 1, &grid, out);
    if (result != PZL_DONE)
        return result;
    for (int cell = 0; cell < grid.area; cell++) {
        struct clue clue = grid.cells[cell];
        bool in_border = cell < grid.columns || cell % grid.columns == 0;
        if (clue.down > LARGEST_SUM || clue.across > LARGEST_SUM || clue.number >= 0 || inner_area(&grid) == 0 ||
            (in_border && clue.number != CLUE_WALL))
            return refuse_cell(job, puzzle, &grid, cell);
    }
    for (int index = 0; index < inner_area(&grid);) {
        int white = 0;
        for (; white < MOST_WHITE && index < inner_area(&grid) && inner_cell(&grid, index)->number == CLUE_BLANK;
             index++)
            white++;
        if (white > 0) {
            append_digit(out, SMALL_SUMS + white - 1);
            continue;
        }
        const struct clue *wall = inner_cell(&grid, index++);
        if (wall->down || wall->across) {
            append_sum(out, wall->down);
            append_sum(out, wall->across);
        } else {
            pzl_append_text(out, ".");
        }
    }
    for (int index = 0; index < border_length(&grid); index++) {
        if (starts_white(&grid, index))
            append_sum(out, *border_sum(&grid, index));
    }
    return PZL_DONE;
}

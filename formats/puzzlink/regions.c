/* Star Battle: `stars/walls`. A bit says whether a wall parts two neighbours, first for those side by side and then for
 * those above each other. Each of the two lists is padded to whole digits of five bits, high bit first. */
#include "puzzlink.h"

enum { BITS = 5, BASE = 1 << BITS };

/* The neighbours in each list. */
static const pzl_side wall_sides[] = {PZL_RIGHT, PZL_DOWN};

enum { LISTS = sizeof wall_sides / sizeof *wall_sides };

/* The neighbour to the right or below, or -1. */
static int neighbour(const struct clue_grid *grid, int cell, pzl_side side)
{
    size_t found = pzl_grid_neighbour((int32_t[PZL_AXES]){grid->rows, grid->columns, 1}, (size_t)cell, side);
    return found == PZL_NO_CELL ? -1 : (int)found;
}

/* While regions are being joined, a cell's number is an earlier cell of its region, or blank for the first. */
static int first_of_region(struct clue *cells, int cell)
{
    int first = cell;
    while (cells[first].number != CLUE_BLANK)
        first = cells[first].number;
    if (first != cell)
        cells[cell].number = first;
    return first;
}

static void join(struct clue *cells, int cell, int other)
{
    cell = first_of_region(cells, cell);
    other = first_of_region(cells, other);
    if (cell != other)
        cells[cell > other ? cell : other].number = cell > other ? other : cell;
}

/* Numbers the joined regions from 1 in reading order. */
static void number_regions(const struct clue_grid *grid)
{
    int regions = 0;
    for (struct clue *cell = grid->cells; cell < grid->cells + grid->area; cell++)
        cell->number = cell->number == CLUE_BLANK ? ++regions : grid->cells[cell->number].number;
}

pzl_result read_star_battle(struct logic_line *line)
{
    const struct clue_grid *grid = &line->grid;
    int stars = logic_take_number(&line->at);
    if (stars < 0 || !body_ended(line))
        return logic_line_expected(line, "the number of stars");
    line->at += *line->at == '/';
    for (int list = 0; list < LISTS; list++) {
        int digit = 0, bits_left = 0;
        for (int cell = 0; cell < grid->area; cell++) {
            int other = neighbour(grid, cell, wall_sides[list]);
            if (other < 0)
                continue;
            if (bits_left == 0) {
                digit = body_ended(line) ? 0 : take_digit(line, BASE);
                bits_left = BITS;
            }
            if (digit < 0)
                return logic_line_expected(line, "a digit of the walls");
            if (!(digit >> --bits_left & 1))
                join(grid->cells, cell, other);
        }
    }
    number_regions(grid);
    pzl_set_place(pzl_put_int(line->puzzle, "stars", stars), pzl_line_of(line->puzzle), 1);
    clue_grid_put(line->puzzle, "grid", grid);
    return PZL_DONE;
}

/* Walls cannot say that two parts are one region. Returns a cell that is cut off from its region, or the area. */
static int cut_off_cell(const struct clue_grid *grid, const struct clue_grid *parts)
{
    for (int cell = 0; cell < grid->area; cell++) {
        for (int earlier = 0; parts->cells[cell].number == CLUE_BLANK && earlier < cell; earlier++) {
            if (grid->cells[earlier].number == grid->cells[cell].number)
                return cell;
        }
    }
    return grid->area;
}

pzl_result write_star_battle(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    struct clue_grid grid = {0}, parts = {0};
    pzl_result result = begin_body(job, puzzle, 0, &grid, out);
    if (result == PZL_DONE)
        result = clue_grid_reset(job, &parts, grid.rows, grid.columns);
    if (result != PZL_DONE)
        return result;
    pzl_print(out, "%lld/", (long long)pzl_int(pzl_get(puzzle, "stars"), 1));
    for (int list = 0; list < LISTS; list++) {
        int digit = 0, bits_left = BITS;
        for (int cell = 0; cell < grid.area; cell++) {
            int other = neighbour(&grid, cell, wall_sides[list]);
            if (other < 0)
                continue;
            bool wall = grid.cells[cell].number != grid.cells[other].number;
            if (!wall)
                join(parts.cells, cell, other);
            digit |= wall << --bits_left;
            if (bits_left == 0) {
                append_digit(out, digit);
                digit = 0;
                bits_left = BITS;
            }
        }
        if (bits_left < BITS)
            append_digit(out, digit);
    }
    int cell = cut_off_cell(&grid, &parts);
    return cell < grid.area ? refuse_cell(job, puzzle, &grid, cell) : PZL_DONE;
}

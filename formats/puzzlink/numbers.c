/* Bodies that list numbers in reading order. In both codes `g` to `z` are 1 to 20 blanks, and a dot is a clue without a
 * number.
 *
 * Small numbers, 0 to 4, share a digit with up to two blanks after them: the digit is number + 5 * blanks. Any other
 * number is one hexadecimal digit, or `-` and two, or `+` and three. */
#include "puzzlink.h"

#include <string.h>

enum {
    HEX = 16,
    ALL_DIGITS = 36,
    MOST_BLANKS = ALL_DIGITS - HEX,
    SMALL_NUMBERS = 5,
    SHARED_BLANKS = 2,
    SMALL_DIGITS = SMALL_NUMBERS * (SHARED_BLANKS + 1)
};

/* Reads one clue, and adds any blanks that it stands for to `cell`. */
static pzl_result read_clue(struct logic_line *line, bool small, int *cell)
{
    struct clue *clue = &line->grid.cells[(*cell)++];
    if (*line->at == '.') {
        line->at++;
        clue->number = CLUE_WALL;
        return PZL_DONE;
    }
    int digits = small ? 1 : *line->at == '+' ? 3 : *line->at == '-' ? 2 : 1;
    line->at += digits > 1;
    for (clue->number = 0; digits > 0; digits--) {
        int digit = take_digit(line, small ? SMALL_DIGITS : HEX);
        if (digit < 0)
            return logic_line_expected(line, "a clue");
        clue->number = clue->number * HEX + digit;
    }
    if (small) {
        *cell += clue->number / SMALL_NUMBERS;
        clue->number %= SMALL_NUMBERS;
    }
    return PZL_DONE;
}

/* A clue without a number comes out as a wall. Blanks may run on past the last cell. */
static pzl_result read_cells(struct logic_line *line, bool small)
{
    pzl_result result = PZL_DONE;
    for (int cell = 0; result == PZL_DONE && !body_ended(line);) {
        if (*line->at >= 'g' && *line->at <= 'z') {
            int blanks = take_digit(line, ALL_DIGITS) - HEX + 1;
            cell += cell < line->grid.area ? blanks : 0;
        } else if (cell < line->grid.area) {
            result = read_clue(line, small, &cell);
        } else {
            break;
        }
    }
    return result;
}

/* What a clue without a number means in a genre. */
enum unnumbered { IS_A_WALL, IS_UNKNOWN, SAYS_NOTHING, CHANGES_THE_RULES };

static pzl_result read_clues(struct logic_line *line, bool small, enum unnumbered meaning)
{
    pzl_result result = read_cells(line, small);
    bool dropped = false;
    for (int cell = 0; result == PZL_DONE && meaning != IS_A_WALL && cell < line->grid.area; cell++) {
        if (line->grid.cells[cell].number != CLUE_WALL)
            continue;
        if (meaning == CHANGES_THE_RULES)
            return pzl_error(line->job, line->puzzle, "malformed",
                             "this puzzle has a question mark for a number, a variant that pzl does not know");
        line->grid.cells[cell].number = meaning == IS_UNKNOWN ? CLUE_UNKNOWN : CLUE_BLANK;
        dropped = meaning == SAYS_NOTHING;
    }
    if (dropped)
        pzl_warn(line->job, line->puzzle, "lossy", "question marks are read as blank cells, which say as much");
    return result;
}

static pzl_result read_grid(struct logic_line *line, bool small, enum unnumbered meaning)
{
    pzl_result result = read_clues(line, small, meaning);
    if (result == PZL_DONE)
        clue_grid_put(line->puzzle, "grid", &line->grid);
    return result;
}

pzl_result read_slitherlink(struct logic_line *line)
{
    return read_grid(line, true, IS_UNKNOWN);
}

pzl_result read_akari(struct logic_line *line)
{
    return read_grid(line, true, IS_A_WALL);
}

/* For any other side the site draws boxes that do not divide the grid. */
static bool has_usual_boxes(int side)
{
    return side == 4 || side == 6 || side == 9 || side == 16 || side == 25;
}

pzl_result read_sudoku(struct logic_line *line)
{
    if (!has_usual_boxes(line->grid.rows))
        return pzl_error(line->job, line->puzzle, "malformed",
                         "a Sudoku of side %d has uneven boxes on puzz.link, a variant that pzl does not know",
                         line->grid.rows);
    return read_grid(line, false, SAYS_NOTHING);
}

pzl_result read_nurikabe(struct logic_line *line)
{
    return read_grid(line, false, IS_UNKNOWN);
}

/* Returns the first cell that the code cannot hold, or the area. */
static int append_cells(pzl_buffer *out, const struct clue_grid *grid, bool small)
{
    for (int cell = 0; cell < grid->area; cell++) {
        int number = grid->cells[cell].number;
        if (number == CLUE_BLANK) {
            int blanks = clue_grid_blanks(grid, cell, MOST_BLANKS);
            append_digit(out, HEX + blanks - 1);
            cell += blanks - 1;
        } else if (number < 0) {
            pzl_append_text(out, ".");
        } else if (number >= (small ? SMALL_NUMBERS : HEX * HEX * HEX)) {
            return cell;
        } else if (small) {
            /* As the site does, the end of the grid counts as blanks. */
            int blanks = clue_grid_blanks(grid, cell + 1, SHARED_BLANKS);
            blanks = cell + 1 + blanks == grid->area ? SHARED_BLANKS : blanks;
            append_digit(out, number + SMALL_NUMBERS * blanks);
            cell += blanks;
        } else {
            pzl_print(out, "%s%x", number < HEX ? "" : number < HEX * HEX ? "-" : "+", (unsigned)number);
        }
    }
    return grid->area;
}

static pzl_result write_grid(pzl_job *job, const pzl_node *puzzle, bool small, pzl_buffer *out)
{
    struct clue_grid grid = {0};
    pzl_result result = begin_body(job, puzzle, 0, &grid, out);
    if (result != PZL_DONE)
        return result;
    int written = append_cells(out, &grid, small);
    return written < grid.area ? refuse_cell(job, puzzle, &grid, written) : PZL_DONE;
}

pzl_result write_small_numbers(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    return write_grid(job, puzzle, true, out);
}

pzl_result write_sudoku(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    struct clue_grid grid = {0};
    pzl_result result = clue_grid_read(job, pzl_get(puzzle, "grid"), &grid);
    if (result == PZL_DONE && !has_usual_boxes(grid.rows))
        return pzl_error(job, pzl_get(puzzle, "grid"), "unwritable",
                         "puzz.link would give a Sudoku of side %d other boxes; write ipuz or tatham", grid.rows);
    return result == PZL_DONE ? write_grid(job, puzzle, false, out) : result;
}

pzl_result write_numbers(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    return write_grid(job, puzzle, false, out);
}

/* ---- Nonograms: the columns and then the rows, each with a slot for as many runs as could fit, last run first ---- */

static int slots_for(int length)
{
    return (length + 1) / 2;
}

static pzl_result make_slots(pzl_job *job, struct clue_grid *slots, int rows, int columns)
{
    return clue_grid_reset(job, slots, 1, columns * slots_for(rows) + rows * slots_for(columns));
}

static void put_lines(pzl_node *puzzle, const char *key, const struct clue *slots, int count, int length)
{
    pzl_node *lines = pzl_set_place(pzl_put_list(puzzle, key), pzl_line_of(puzzle), 1);
    for (int i = 0; i < count; i++, slots += slots_for(length)) {
        pzl_node *runs = pzl_set_place(pzl_put_list(lines, NULL), pzl_line_of(puzzle), 1);
        for (int slot = slots_for(length); slot-- > 0;) {
            if (slots[slot].number > 0)
                pzl_put_int(runs, NULL, slots[slot].number);
        }
    }
}

pzl_result read_nonogram(struct logic_line *line)
{
    int rows = line->grid.rows, columns = line->grid.columns;
    pzl_result result = make_slots(line->job, &line->grid, rows, columns);
    if (result == PZL_DONE)
        result = read_clues(line, false, CHANGES_THE_RULES);
    if (result != PZL_DONE)
        return result;
    put_lines(line->puzzle, "rows", &line->grid.cells[(size_t)columns * slots_for(rows)], rows, columns);
    put_lines(line->puzzle, "columns", line->grid.cells, columns, rows);
    return PZL_DONE;
}

/* False if a line has more runs than slots. */
static bool fill_slots(const pzl_node *lines, struct clue *slots, int length)
{
    for (size_t i = 0; i < pzl_count(lines); i++, slots += slots_for(length)) {
        const pzl_node *runs = pzl_item(lines, i);
        if (pzl_count(runs) > (size_t)slots_for(length))
            return false;
        for (size_t slot = 0; slot < pzl_count(runs); slot++)
            slots[slot].number = (int)pzl_int(pzl_item(runs, pzl_count(runs) - 1 - slot), 0);
    }
    return true;
}

pzl_result write_nonogram(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    int rows = (int)pzl_count(pzl_get(puzzle, "rows")), columns = (int)pzl_count(pzl_get(puzzle, "columns"));
    struct clue_grid slots = {0};
    pzl_result result = make_slots(job, &slots, rows, columns);
    if (result != PZL_DONE)
        return result;
    pzl_print(out, "%d/%d/", columns, rows);
    if (!fill_slots(pzl_get(puzzle, "columns"), slots.cells, rows) ||
        !fill_slots(pzl_get(puzzle, "rows"), &slots.cells[(size_t)columns * slots_for(rows)], columns) ||
        append_cells(out, &slots, false) < slots.area)
        return pzl_error(job, puzzle, "unwritable", "an address cannot hold a clue that is too long for its line");
    return PZL_DONE;
}

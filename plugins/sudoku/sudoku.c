/* Sudoku, of any side that divides into boxes. */
#include <pzl/kits/rules.h>
#include <string.h>

#include "search.h"

enum { LARGEST_SIDE = 25 };

/* Boxes are as near to square as they can be, and wider than high. */
static int box_height(int side)
{
    int height = 1;
    for (int divisor = 2; divisor * divisor <= side; divisor++)
        height = side % divisor ? height : divisor;
    return height;
}

static const char *check_size(pzl_board *board)
{
    bool boxed = box_height(board->rows) > 1 && board->rows <= LARGEST_SIDE;
    return boxed ? NULL : "the side of a Sudoku must divide into boxes, as 4, 6, 9, 12 and 16 do, and be 25 at most";
}

static void declare(pzl_rules *rules, const pzl_board *board)
{
    int side = board->rows;
    int height = box_height(side);
    int width = side / height;
    for (int i = 0; i < side; i++) {
        pzl_rule_row(rules, i, "a row must have each digit once");
        pzl_require_different(rules);
        pzl_rule_column(rules, i, "a column must have each digit once");
        pzl_require_different(rules);
        int corner = i / height * height * side + i % height * width;
        pzl_rule(rules, corner, "a box must have each digit once");
        pzl_take_box(rules, corner, height, width);
        pzl_require_different(rules);
    }
}

static pzl_result plant(pzl_board *board)
{
    pzl_result result = pzl_board_fill(board);
    for (int cell = 0; cell < board->cells; cell++)
        board->clues[cell] = board->answer[cell];
    return result;
}

static void outline_boxes(const pzl_board *board, pzl_node *grid)
{
    int side = board->rows;
    int height = box_height(side);
    for (int cell = 0; cell < board->cells; cell++)
        pzl_put_int(pzl_scene_cell(grid, cell), "region",
                    1 + cell / side / height * height + cell % side * height / side);
}

static pzl_result hand_over(void *search, const uint8_t *digits)
{
    return pzl_search_found(search, digits) ? PZL_DONE : PZL_STOP;
}

static pzl_result find_answers(const pzl_board *board, pzl_search *search)
{
    if (board->cells != CELLS)
        return pzl_search_rules(board, NULL, search);
    uint8_t givens[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        givens[cell] = board->clues[cell] > 0 ? board->clues[cell] : 0;
    pzl_result result = sudoku_search(board->job, FASTEST_SWEEP, givens, hand_over, search);
    return result == PZL_STOP && search->found >= search->enough ? PZL_DONE : result;
}

/* Collections have comments, and put a rating or a name after the 81 cells. */
static pzl_result read_line(pzl_job *job, const char *line, pzl_node *puzzle)
{
    line += strspn(line, " \t");
    if (*line == '#')
        return PZL_DONE;
    bool has_fields = strspn(line, ".0123456789") == CELLS && strchr(" \t,;:|#", line[CELLS]);
    return pzl_put_span(puzzle, "grid", line, has_fields ? CELLS : strlen(line)) ? PZL_DONE : pzl_failure(job);
}

/* Where numbers are parted by spaces, so are the rows. */
static pzl_result write_line(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    (void)job;
    bool spaced = false;
    for (const char *next = pzl_text(pzl_get(puzzle, "grid")); *next; next++) {
        spaced |= *next == ' ';
        pzl_append(out, *next == '\n' ? " " : next, *next != '\n' || (spaced && next[1]));
    }
    return PZL_DONE;
}

/* Adds up the cells and givens of a picture, or of its rows or cells. False if it has anything else but a frame. */
static bool count_cells(const pzl_node *node, int *cells, int *givens)
{
    for (const char *next = pzl_text(node); next && *next; next++) {
        if (!strchr(".0123456789 \t\n/|+-,", *next))
            return false;
        *cells += *next == '.' || (*next >= '0' && *next <= '9');
        *givens += *next >= '1' && *next <= '9';
    }
    for (size_t i = 0; i < pzl_count(node); i++)
        if (!count_cells(pzl_item(node, i), cells, givens))
            return false;
    return true;
}

/* A crossword of digits has blocks, bars or clues. */
static bool matches(const pzl_node *document)
{
    int cells = 0, givens = 0;
    return count_cells(pzl_get(document, "grid"), &cells, &givens) && cells == CELLS && givens > 0 &&
           !pzl_has(document, "clues") && !pzl_has(document, "cells") && !pzl_has(document, "stars");
}

static const pzl_logic sudoku = {
    .size = sizeof sudoku,
    .instructions = "Fill the grid so that every row, column and box has each digit once.",
    .clues = PZL_CLUES_GIVENS,
    .flags = PZL_LOGIC_THINNED,
    .digits = PZL_UP_TO_SIDE,
    .usual_side = 9,
    .lookahead = {0, 2, 12},
    .declare = declare,
    .check_size = check_size,
    .plant = plant,
    .decorate = outline_boxes,
    .search = find_answers,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_line line = {
        .size = sizeof line,
        .example = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        .read = read_line,
        .write = write_line};
    static const pzl_recognise recognise = {.size = sizeof recognise, .matches = matches};
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("sudoku", "each digit once in each row, column and box", &sudoku, pzl_logic_options),
        PZL_EXPORT(.interface = PZL_LINE, .name = "sudoku", .table = &line),
        PZL_EXPORT(.interface = PZL_RECOGNISE, .name = "sudoku", .table = &recognise),
        {0},
    };
    return exports;
}

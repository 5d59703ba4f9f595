/* Binairo, written with the digits 1 and 2. */
#include <pzl/kits/rules.h>

/* The cell at a position along a line. The rows are the first lines, and the columns follow. */
static int cell_in(const pzl_board *board, int line, int position)
{
    int side = board->rows;
    return line < side ? line * side + position : position * side + line - side;
}

static void declare_no_triples(pzl_rules *rules, const pzl_board *board, int line)
{
    for (int start = 0; start + 3 <= board->rows; start++) {
        pzl_rule(rules, cell_in(board, line, start + 1), "three cells in a line must not be the same");
        for (int position = start; position < start + 3; position++)
            pzl_take(rules, cell_in(board, line, position));
        pzl_require_count(rules, 1, 2);
    }
}

/* Both lines have as many 1s, so if they differ at all, the first has a 1 where the second has a 2. */
static void declare_unlike(pzl_rules *rules, const pzl_board *board, int line, int other)
{
    pzl_rule(rules, cell_in(board, line, 0),
             line < board->rows ? "no two rows may be the same" : "no two columns may be the same");
    for (int position = 0; position < board->rows; position++) {
        pzl_fact one_here = pzl_is(rules, cell_in(board, line, position), 1);
        pzl_fact two_there = pzl_is(rules, cell_in(board, other, position), 2);
        pzl_take_fact(rules, pzl_both(rules, one_here, two_there));
    }
    pzl_require_any(rules);
}

static void declare(pzl_rules *rules, const pzl_board *board)
{
    int side = board->rows;
    for (int line = 0; line < 2 * side; line++) {
        if (line < side)
            pzl_rule_row(rules, line, "half of a row must be 1s");
        else
            pzl_rule_column(rules, line - side, "half of a column must be 1s");
        pzl_require_count(rules, side / 2, side / 2);
        declare_no_triples(rules, board, line);
        for (int other = line - line % side; other < line; other++)
            declare_unlike(rules, board, line, other);
    }
}

static const char *check_size(pzl_board *board)
{
    return board->rows % 2 ? "its side must be even" : NULL;
}

/* Any full grid, with every cell given. The kit then removes all the givens that it can. */
static pzl_result plant(pzl_board *board)
{
    pzl_result result = pzl_board_fill(board);
    for (int cell = 0; cell < board->cells; cell++)
        board->clues[cell] = board->answer[cell];
    return result;
}

static const pzl_logic binairo = {
    .size = sizeof binairo,
    .instructions = "Fill each row and column with as many 1s as 2s, and never three alike side by side. No two rows "
                    "are the same, and no two columns.",
    .clues = PZL_CLUES_GIVENS,
    .flags = PZL_LOGIC_THINNED,
    .digits = 2,
    .usual_side = 8,
    .lookahead = {0, 5, 20},
    .declare = declare,
    .check_size = check_size,
    .plant = plant,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("binairo", "two digits in balance, never three alike", &binairo, pzl_logic_options),
        {0},
    };
    return exports;
}

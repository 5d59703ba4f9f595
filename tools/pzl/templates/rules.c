/* A logic puzzle on the rules kit: find the mines from the numbers beside them. The kit's manual, kits/rules.md among
 * pzl's documents, explains each part. */
#include <pzl/kits/rules.h>

enum { PERCENT_MINES = 30 };

/* The rules. Solving, counting, verifying, rating and hints all come from this function. */
static void declare(pzl_rules *rules, const pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++) {
        if (board->clues[cell] < 0)
            continue;
        pzl_rule(rules, cell, "a number must have that many mines beside it");
        pzl_take_around(rules, cell);
        pzl_require_count(rules, board->clues[cell], board->clues[cell]);
    }
}

static void number_cells(pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++)
        board->clues[cell] = board->answer[cell] ? PZL_CLUE_NONE : pzl_board_sum_around(board, cell);
}

/* A random answer, with every clue that is true of it. */
static pzl_result plant(pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++)
        board->answer[cell] = pzl_board_random(board, 100) < PERCENT_MINES;
    number_cells(board);
    return PZL_DONE;
}

/* A small change, which the kit asks for where the clues leave a cell in doubt. */
static bool vary(pzl_board *board, int cell)
{
    board->answer[cell] = !board->answer[cell];
    number_cells(board);
    return true;
}

static const pzl_logic logic = {
    .size = sizeof logic,
    .instructions = "Find the mines. A number has none, and tells how many are above, below and beside it.",
    .clues = PZL_CLUES_CLEAR,
    .flags = PZL_LOGIC_THINNED,
    .mark = "disc",
    .highest_clue = 4,
    .usual_side = 7,
    .declare = declare,
    .plant = plant,
    .vary = vary,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("starter", "mines, from the numbers beside them", &logic, pzl_logic_options),
        {0},
    };
    return exports;
}

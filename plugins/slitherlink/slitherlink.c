/* Slitherlink. */
#include <pzl/kits/rules.h>

static void declare(pzl_rules *rules, const pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++) {
        if (board->clues[cell] < 0)
            continue;
        pzl_rule(rules, cell, "a number must have that many lines around it");
        pzl_take_around(rules, cell);
        pzl_require_count(rules, board->clues[cell], board->clues[cell]);
    }
    pzl_rule(rules, PZL_NOWHERE, "the lines must form a single loop");
    pzl_require_loop(rules);
}

static void count_lines(pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++)
        board->clues[cell] = pzl_board_sum_around(board, cell);
}

static pzl_result plant(pzl_board *board)
{
    pzl_result result = pzl_board_plant_loop(board);
    count_lines(board);
    return result;
}

static bool vary(pzl_board *board, int edge)
{
    bool bent = pzl_board_bend_loop(board, edge);
    count_lines(board);
    return bent;
}

static const pzl_logic slitherlink = {
    .size = sizeof slitherlink,
    .instructions = "Join neighbouring dots to make one loop that never touches itself. A number tells how many of its "
                    "cell's sides the loop takes.",
    .places = PZL_ON_EDGES,
    .clues = PZL_CLUES_NUMBERS,
    .flags = PZL_LOGIC_THINNED | PZL_LOGIC_INSIDE,
    .highest_clue = 4,
    .lookahead = {2, 4, 8},
    .declare = declare,
    .plant = plant,
    .vary = vary,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("slitherlink", "one loop that passes each number that often", &slitherlink,
                          pzl_logic_options),
        {0},
    };
    return exports;
}

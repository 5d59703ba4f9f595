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

/* The eight edges that lead away from a cell's corners, two for each, and then its own. In half cells from its centre.
 */
static const int around[][2] = {{-2, -1}, {-1, -2}, {-2, 1}, {-1, 2}, {2, -1}, {1, -2},
                                {2, 1},   {1, 2},   {-1, 0}, {1, 0},  {0, -1}, {0, 1}};
enum { SPOKES = 8, EDGES_AROUND = 12 };

static int edge_around(const pzl_board *board, int cell, int which)
{
    return pzl_board_place(board, cell / board->columns * 2 + 1 + around[which][0],
                           cell % board->columns * 2 + 1 + around[which][1]);
}

static void flip(pzl_board *board, int cell)
{
    for (int which = SPOKES; which < EDGES_AROUND; which++)
        board->answer[edge_around(board, cell, which)] ^= 1;
}

/* The loop can go round the other side of a cell if it runs along it, and comes to it and leaves it just once. */
static bool can_flip(const pzl_board *board, int cell)
{
    int spokes = 0;
    for (int which = 0; which < SPOKES; which++)
        spokes += edge_around(board, cell, which) != PZL_NOWHERE && board->answer[edge_around(board, cell, which)];
    return spokes == 2 && pzl_board_sum_around(board, cell) > 0;
}

static void count_lines(pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++)
        board->clues[cell] = pzl_board_sum_around(board, cell);
}

/* A loop round one cell is pushed about at random, and more readily where that makes it longer. */
static pzl_result plant(pzl_board *board)
{
    enum { PUSHES_PER_CELL = 60 };
    static const int percent_taken[] = {0, 100, 50, 20, 0}; /* by the lines that the cell has */
    flip(board, pzl_board_random(board, board->cells));
    for (int push = 0; push < PUSHES_PER_CELL * board->cells; push++) {
        int cell = pzl_board_random(board, board->cells);
        if (can_flip(board, cell) && pzl_board_random(board, 100) < percent_taken[pzl_board_sum_around(board, cell)])
            flip(board, cell);
    }
    count_lines(board);
    return PZL_DONE;
}

static bool vary(pzl_board *board, int edge)
{
    int cell = pzl_board_random(board, board->cells);
    for (int other = 0; other < board->cells; other++)
        for (int which = SPOKES; which < EDGES_AROUND; which++)
            cell = edge_around(board, other, which) == edge && can_flip(board, other) ? other : cell;
    if (!can_flip(board, cell))
        return false;
    flip(board, cell);
    count_lines(board);
    return true;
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

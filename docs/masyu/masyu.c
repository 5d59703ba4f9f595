/* Masyu: one loop through the centres of cells, which passes through every pearl. */
#include <pzl/kits/rules.h>

enum { WHITE, BLACK };
static const pzl_symbol pearls[] = {[WHITE] = {"W", "ring"}, [BLACK] = {"B", "disc"}, {0}};

/* The link that carries on in a straight line from the one on a side of a cell. */
static int link_beyond(const pzl_board *board, int cell, pzl_side side)
{
    return pzl_board_side(board, pzl_board_neighbour(board, cell, side), side);
}

static void declare_pearl(pzl_rules *rules, const pzl_board *board, int cell, pzl_side side)
{
    pzl_fact leaves = pzl_is(rules, pzl_board_side(board, cell, side), 1);
    pzl_fact straight = pzl_is(rules, pzl_board_side(board, cell, side ^ 1), 1);
    pzl_fact goes_on = pzl_is(rules, link_beyond(board, cell, side), 1);
    pzl_fact came_on = pzl_is(rules, link_beyond(board, cell, side ^ 1), 1);
    if (board->clues[cell] == WHITE) {
        pzl_rule(rules, cell, "the loop must go straight through a white pearl, and turn in a cell beside it");
        pzl_require_if(rules, leaves, straight);
        pzl_require_if(rules, pzl_both(rules, leaves, goes_on), -came_on);
    } else {
        pzl_rule(rules, cell, "the loop must turn on a black pearl, and go straight through the cells beside it");
        pzl_require_if(rules, leaves, -straight);
        pzl_require_if(rules, leaves, goes_on);
    }
}

static void declare(pzl_rules *rules, const pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++) {
        if (board->clues[cell] < 0)
            continue;
        pzl_rule(rules, cell, "the loop must pass through every pearl");
        pzl_take_around(rules, cell);
        pzl_require_count(rules, 2, 2);
        for (pzl_side side = PZL_UP; side <= PZL_RIGHT; side++)
            declare_pearl(rules, board, cell, side);
    }
    pzl_rule(rules, PZL_NOWHERE, "the lines must form a single loop");
    pzl_require_loop(rules);
}

/* How many links the loop goes straight for from a cell, up to two. */
static int reach(const pzl_board *board, int cell, pzl_side side)
{
    int near = pzl_board_side(board, cell, side);
    int far = link_beyond(board, cell, side);
    return near == PZL_NOWHERE || !board->answer[near] ? 0 : 1 + (far != PZL_NOWHERE && board->answer[far]);
}

static void place_pearls(pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++) {
        int up = reach(board, cell, PZL_UP), down = reach(board, cell, PZL_DOWN);
        int left = reach(board, cell, PZL_LEFT), right = reach(board, cell, PZL_RIGHT);
        bool white = (up && down && up + down < 4) || (left && right && left + right < 4);
        bool black = up + down == 2 && left + right == 2;
        board->clues[cell] = white ? WHITE : black ? BLACK : PZL_CLUE_NONE;
    }
}

static pzl_result plant(pzl_board *board)
{
    pzl_result result = pzl_board_plant_loop(board);
    place_pearls(board);
    return result;
}

static bool vary(pzl_board *board, int link)
{
    bool bent = pzl_board_bend_loop(board, link);
    place_pearls(board);
    return bent;
}

static const pzl_logic masyu = {
    .size = sizeof masyu,
    .instructions = "Draw one loop through all pearls. It goes straight through a white one and turns next to it. It "
                    "turns on a black one and goes straight on both sides of it.",
    .places = PZL_ON_LINKS,
    .symbols = pearls,
    .flags = PZL_LOGIC_THINNED,
    .usual_side = 8,
    .lookahead = {2, 4, 12},
    .declare = declare,
    .plant = plant,
    .vary = vary,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("masyu", "one loop through white and black pearls", &masyu, pzl_logic_options),
        {0},
    };
    return exports;
}

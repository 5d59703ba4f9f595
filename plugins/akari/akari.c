/* Akari, also called Light Up. */
#include <pzl/kits/rules.h>

enum { PERCENT_WALLS = 18 };

static void declare_white_cell(pzl_rules *rules, const pzl_board *board, int cell)
{
    pzl_rule(rules, cell, "every white cell must be lit");
    pzl_take(rules, cell);
    for (pzl_side side = PZL_UP; side <= PZL_RIGHT; side++)
        pzl_take_ray(rules, cell, side);
    pzl_require_any(rules);

    /* One rule for each stretch of white cells, from its first cell. */
    static const pzl_side starts[] = {PZL_UP, PZL_LEFT};
    for (int i = 0; i < 2; i++) {
        int before = pzl_board_neighbour(board, cell, starts[i]);
        if (before != PZL_NOWHERE && !pzl_board_is_wall(board, before))
            continue;
        pzl_rule(rules, PZL_NOWHERE, "no lamp may shine on another");
        pzl_take(rules, cell);
        pzl_take_ray(rules, cell, starts[i] ^ 1);
        pzl_require_count(rules, 0, 1);
    }
}

static void declare(pzl_rules *rules, const pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++) {
        int clue = board->clues[cell];
        if (clue == PZL_CLUE_NONE) {
            declare_white_cell(rules, board, cell);
        } else if (clue >= 0) {
            pzl_rule(rules, cell, "a number must have that many lamps beside it");
            pzl_take_around(rules, cell);
            pzl_require_count(rules, clue, clue);
        }
    }
}

/* The walls look the same after a half turn. */
static void build_wall(pzl_board *board, int cell)
{
    int partner = board->cells - 1 - cell;
    board->clues[cell] = board->clues[partner] = PZL_CLUE_WALL;
    board->answer[cell] = board->answer[partner] = 0;
}

static void number_walls(pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++)
        if (pzl_board_is_wall(board, cell))
            board->clues[cell] = pzl_board_sum_around(board, cell);
}

static pzl_result plant(pzl_board *board)
{
    for (int cell = 0; 2 * cell < board->cells; cell++)
        if (pzl_board_random(board, 100) < PERCENT_WALLS)
            build_wall(board, cell);
    pzl_result result = pzl_board_fill(board);
    number_walls(board);
    return result;
}

static bool is_lit(const pzl_board *board, int cell)
{
    for (pzl_side side = PZL_UP; side <= PZL_RIGHT; side++)
        for (int seen = cell; seen != PZL_NOWHERE && !pzl_board_is_wall(board, seen);
             seen = pzl_board_neighbour(board, seen, side))
            if (board->answer[seen])
                return true;
    return false;
}

/* A wall where the lamps are in doubt, and new lamps in its shadow. */
static bool vary(pzl_board *board, int place)
{
    build_wall(board, place);
    for (int cell = 0; cell < board->cells; cell++)
        if (!pzl_board_is_wall(board, cell) && !is_lit(board, cell))
            board->answer[cell] = 1;
    number_walls(board);
    return true;
}

static const pzl_logic akari = {
    .size = sizeof akari,
    .instructions = "Place lamps to light every white cell. A lamp shines along its row and column up to a wall, and "
                    "never on another lamp. A number tells how many lamps are beside it.",
    .clues = PZL_CLUES_WALLS,
    .flags = PZL_LOGIC_THINNED,
    .mark = "ring",
    .highest_clue = 4,
    .lookahead = {0, 1, 12},
    .declare = declare,
    .plant = plant,
    .vary = vary,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("akari", "lamps that light every cell but not each other", &akari, pzl_logic_options),
        {0},
    };
    return exports;
}

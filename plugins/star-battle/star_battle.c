/* Star Battle. The parameter is the number of stars in each row, column and region. */
#include <pzl/kits/rules.h>

static void declare(pzl_rules *rules, const pzl_board *board)
{
    int stars = board->parameter;
    for (int line = 0; line < board->rows; line++) {
        pzl_rule_row(rules, line, "a row must have the given number of stars");
        pzl_require_count(rules, stars, stars);
        pzl_rule_column(rules, line, "a column must have the given number of stars");
        pzl_require_count(rules, stars, stars);
    }
    int regions = 0;
    for (int cell = 0; cell < board->cells; cell++) {
        pzl_rule(rules, PZL_NOWHERE, "stars must not touch, even at a corner");
        pzl_take_box(rules, cell, 2, 2);
        pzl_require_count(rules, 0, 1);
        if (board->clues[cell] >= regions)
            regions = board->clues[cell] + 1;
    }
    /* A search would take very long to find this out from the other rules. */
    if (regions != board->rows) {
        pzl_rule(rules, PZL_NOWHERE, "there must be as many regions as rows");
        pzl_require_any(rules);
        return;
    }
    for (int region = 0; region < regions; region++) {
        int first = 0;
        while (first + 1 < board->cells && board->clues[first] != region)
            first++;
        pzl_rule(rules, first, "a region must have the given number of stars");
        pzl_take_region(rules, region);
        pzl_require_count(rules, stars, stars);
    }
}

static const char *check_size(pzl_board *board)
{
    enum { SIDE_PER_STAR = 5 };
    if (board->parameter == 0)
        board->parameter = board->rows < 2 * SIDE_PER_STAR ? 1 : board->rows / SIDE_PER_STAR;
    return board->rows >= 4 * board->parameter ? NULL : "the side must be at least four times the number of stars";
}

/* The region of a random neighbour, if it has one. */
static int region_beside(const pzl_board *board, int cell)
{
    int next = pzl_board_neighbour(board, cell, pzl_board_random(board, 4));
    return next == PZL_NOWHERE ? PZL_CLUE_NONE : board->clues[next];
}

/* Regions grow at random from one cell each, and then get any stars that fit. */
static pzl_result plant(pzl_board *board)
{
    for (int taken = 0; taken < board->cells;) {
        int cell = pzl_board_random(board, board->cells);
        if (board->clues[cell] != PZL_CLUE_NONE)
            continue;
        board->clues[cell] = taken < board->rows ? taken : region_beside(board, cell);
        taken += board->clues[cell] != PZL_CLUE_NONE;
    }
    return pzl_board_fill(board);
}

/* Hands a cell without a star to a neighbouring region, as long as its own stays in one piece. */
static bool vary(pzl_board *board, int cell)
{
    int from = board->clues[cell];
    int to = region_beside(board, cell);
    if (board->answer[cell] || to == PZL_CLUE_NONE || to == from)
        return false;
    int size = pzl_board_region_size(board, board->clues, cell);
    board->clues[cell] = to;
    int other = 0;
    while (board->clues[other] != from)
        other++;
    return pzl_board_region_size(board, board->clues, other) == size - 1;
}

static const pzl_logic star_battle = {
    .size = sizeof star_battle,
    .instructions = "Put the same number of stars into every row, column and region. No two touch, even at a corner.",
    .clues = PZL_CLUES_REGIONS,
    .flags = PZL_LOGIC_SQUARE,
    .mark = "star",
    .parameter = "stars",
    .lookahead = {2, 4, 12},
    .declare = declare,
    .check_size = check_size,
    .plant = plant,
    .vary = vary,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_option options[] = {
        PZL_LOGIC_OPTIONS,
        PZL_OPTION(.name = "stars", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N", .min = 1,
                   .max = 50, .help = "in each row, column and region (a fifth of the side)"),
        {0},
    };
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("star-battle", "stars that do not touch, in rows, columns and regions", &star_battle,
                          options),
        {0},
    };
    return exports;
}

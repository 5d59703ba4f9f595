/* Star Battle. The parameter is the number of stars in each row, column and region. */
#include <pzl/kits/rules.h>

enum { SIDE_PER_STAR = 4 };
#define CROWDED "the side must be at least four times the number of stars"

static bool is_crowded(const pzl_board *board)
{
    return board->rows > 1 && board->rows < SIDE_PER_STAR * board->parameter;
}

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
    /* A search would take very long to find these out from the other rules. */
    if ((regions > 0 && regions != board->rows) || is_crowded(board)) {
        pzl_rule(rules, PZL_NOWHERE, is_crowded(board) ? CROWDED : "there must be as many regions as rows");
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

static const char *choose_stars(pzl_board *board)
{
    if (board->parameter == 0)
        board->parameter = board->rows > SIDE_PER_STAR ? (board->rows - 1) / SIDE_PER_STAR : 1;
    return NULL;
}

/* The region of a random neighbour, if it has one. */
static int region_beside(const pzl_board *board, int cell)
{
    int next = pzl_board_neighbour(board, cell, pzl_board_random(board, 4));
    return next == PZL_NOWHERE ? PZL_CLUE_NONE : board->clues[next];
}

/* Grows at random from the first star that is free, until it has its share. False if it is shut in before that. */
static bool start_region(pzl_board *board, int region)
{
    enum { ROUNDS = 60 };
    int stars = 0;
    for (int tries = 0; tries < ROUNDS * board->cells && stars < board->parameter; tries++) {
        int cell = tries % board->cells;
        if (board->clues[cell] != PZL_CLUE_NONE)
            continue;
        if (stars ? region_beside(board, cell) == region : board->answer[cell]) {
            board->clues[cell] = region;
            stars += board->answer[cell];
        }
    }
    return stars == board->parameter;
}

/* First the stars, then a region for each share of them, and then the cells that are left. */
static pzl_result plant(pzl_board *board)
{
    pzl_result result = is_crowded(board) ? pzl_usage(board->job, CROWDED) : pzl_board_fill(board);
    for (int region = 0, failures = 0; result == PZL_DONE && region < board->rows;) {
        region = start_region(board, region) ? region + 1 : 0;
        for (int cell = 0; region == 0 && cell < board->cells; cell++)
            board->clues[cell] = PZL_CLUE_NONE;
        result = region == 0 && ++failures > board->cells ? PZL_NO_SOLUTION : pzl_tick(board->job);
    }
    for (bool unfinished = result == PZL_DONE; unfinished;) {
        unfinished = false;
        for (int cell = 0; cell < board->cells; cell++) {
            if (board->clues[cell] == PZL_CLUE_NONE)
                board->clues[cell] = region_beside(board, cell);
            unfinished |= board->clues[cell] == PZL_CLUE_NONE;
        }
    }
    return result;
}

/* Another region takes a straight line without a star up to a cell, if the cell's own stays in one piece. */
static bool vary(pzl_board *board, int cell)
{
    int from = board->clues[cell];
    int size = pzl_board_region_size(board, board->clues, cell);
    pzl_side side = pzl_board_random(board, 4);
    int end = cell;
    while (end != PZL_NOWHERE && board->clues[end] == from && !board->answer[end])
        end = pzl_board_neighbour(board, end, side);
    if (end == PZL_NOWHERE || board->clues[end] == from)
        return false;
    for (int taken = cell; taken != end; taken = pzl_board_neighbour(board, taken, side), size--)
        board->clues[taken] = board->clues[end];
    /* With several stars, reasoning can start only in small regions, so cells mostly go to larger ones. */
    if (board->parameter > 1 && pzl_board_region_size(board, board->clues, cell) <= size && pzl_board_random(board, 8))
        return false;
    int other = 0;
    while (board->clues[other] != from)
        other++;
    return pzl_board_region_size(board, board->clues, other) == size;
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
    .check_size = choose_stars,
    .plant = plant,
    .vary = vary,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_option options[] = {
        PZL_LOGIC_OPTIONS,
        PZL_OPTION(.name = "stars", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N", .min = 1,
                   .max = 50, .help = "in each row, column and region (under a quarter of the side)"),
        {0},
    };
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("star-battle", "stars that do not touch, in rows, columns and regions", &star_battle,
                          options),
        {0},
    };
    return exports;
}

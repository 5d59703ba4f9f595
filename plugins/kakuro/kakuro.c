/* Kakuro. The grid includes the row and the column of clues at its top and left. */
#include <pzl/kits/rules.h>
#include <stdlib.h>

enum { DIGITS = 9, LONGEST_RUN = 6, PERCENT_WALLS = 26, SMALLEST_SIDE = 3 };

static bool is_white(const pzl_board *board, int cell)
{
    return cell != PZL_NOWHERE && !pzl_board_is_wall(board, cell);
}

static void declare_run(pzl_rules *rules, const pzl_board *board, int cell, pzl_side side)
{
    int wall = pzl_board_neighbour(board, cell, side ^ 1);
    int sum = wall == PZL_NOWHERE ? 0 : (side == PZL_DOWN ? board->down : board->across)[wall];
    if (is_white(board, wall) || (!is_white(board, cell) && !sum))
        return;
    pzl_rule(rules, wall,
             side == PZL_DOWN ? "the digits below a sum must differ and add up to it"
                              : "the digits to the right of a sum must differ and add up to it");
    if (is_white(board, cell)) {
        pzl_take(rules, cell);
        pzl_take_ray(rules, cell, side);
    }
    pzl_require_different(rules);
    if (sum)
        pzl_require_sum(rules, sum);
}

static void declare(pzl_rules *rules, const pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++) {
        declare_run(rules, board, cell, PZL_DOWN);
        declare_run(rules, board, cell, PZL_RIGHT);
        if ((board->down[cell] && pzl_board_neighbour(board, cell, PZL_DOWN) == PZL_NOWHERE) ||
            (board->across[cell] && pzl_board_neighbour(board, cell, PZL_RIGHT) == PZL_NOWHERE)) {
            pzl_rule(rules, cell, "a sum must have cells to fill");
            pzl_require_any(rules);
        }
    }
}

/* The white cells beyond a cell on one side. */
struct stretch {
    int length, sum;
    unsigned digits;
};

static struct stretch look(const pzl_board *board, int cell, pzl_side side)
{
    struct stretch stretch = {0};
    while (is_white(board, cell = pzl_board_neighbour(board, cell, side))) {
        stretch.length++;
        stretch.sum += board->answer[cell];
        stretch.digits |= 1U << board->answer[cell];
    }
    return stretch;
}

static int run_length(const pzl_board *board, int cell, pzl_side side)
{
    return look(board, cell, side).length + 1 + look(board, cell, side ^ 1).length;
}

/* Whether no run has a single cell, and the white cells hang together. */
static bool is_sound(const pzl_board *board)
{
    int whites = 0;
    int last = 0;
    for (int cell = 0; cell < board->cells; cell++) {
        if (!is_white(board, cell))
            continue;
        if (run_length(board, cell, PZL_DOWN) == 1 || run_length(board, cell, PZL_RIGHT) == 1)
            return false;
        whites++;
        last = cell;
    }
    return whites > 0 && pzl_board_region_size(board, board->clues, last) == whites;
}

/* Sets a cell, and its partner under a half turn of all but the top row and the left column. */
static void set_pair(pzl_board *board, int cell, int clue)
{
    board->clues[cell] = board->clues[board->cells + board->columns - cell] = clue;
}

/* Adds walls while there are too few, and after that only to break up long runs. */
static void build_walls(pzl_board *board)
{
    enum { TRIES_PER_CELL = 10 };
    for (int cell = 0; cell < board->cells; cell++)
        board->clues[cell] = cell < board->columns || cell % board->columns == 0 ? PZL_CLUE_WALL : PZL_CLUE_NONE;
    int wanted = (board->rows - 1) * (board->columns - 1) * PERCENT_WALLS / 100;
    for (int tries = 0; tries < TRIES_PER_CELL * board->cells; tries++) {
        int cell = pzl_board_random(board, board->cells);
        if (!is_white(board, cell) || (wanted <= 0 && run_length(board, cell, PZL_DOWN) <= LONGEST_RUN &&
                                       run_length(board, cell, PZL_RIGHT) <= LONGEST_RUN))
            continue;
        set_pair(board, cell, PZL_CLUE_WALL);
        if (is_sound(board))
            wanted -= 2;
        else
            set_pair(board, cell, PZL_CLUE_NONE);
    }
}

/* Gives a cell another digit that its runs do not have. False if there is none. */
static bool change_digit(pzl_board *board, int cell)
{
    unsigned taken = 1U << board->answer[cell];
    for (pzl_side side = PZL_UP; side <= PZL_RIGHT; side++)
        taken |= look(board, cell, side).digits;
    int choices = 0;
    for (int digit = 1; digit <= DIGITS; digit++)
        if (!(taken >> digit & 1) && pzl_board_random(board, ++choices) == 0)
            board->answer[cell] = digit;
    return choices > 0;
}

/* How far the sums through a cell are from the middle of their ranges. Few sets of digits have a very high or low sum.
 */
static int extremeness(const pzl_board *board, int cell)
{
    int total = 0;
    for (pzl_side side = PZL_UP; side <= PZL_LEFT; side += 2) {
        struct stretch before = look(board, cell, side);
        struct stretch after = look(board, cell, side ^ 1);
        int length = before.length + 1 + after.length;
        total += abs(2 * (before.sum + board->answer[cell] + after.sum) - length * (DIGITS + 1));
    }
    return total;
}

static void make_sums_extreme(pzl_board *board)
{
    enum { CHANGES_PER_CELL = 3 };
    for (int change = 0; change < CHANGES_PER_CELL * board->cells; change++) {
        int cell = pzl_board_random(board, board->cells);
        int digit = board->answer[cell];
        int before = extremeness(board, cell);
        if (is_white(board, cell) && change_digit(board, cell) && extremeness(board, cell) < before)
            board->answer[cell] = digit;
    }
}

static void add_up(pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++) {
        board->down[cell] = is_white(board, cell) ? 0 : look(board, cell, PZL_DOWN).sum;
        board->across[cell] = is_white(board, cell) ? 0 : look(board, cell, PZL_RIGHT).sum;
    }
}

static pzl_result plant(pzl_board *board)
{
    if (board->rows < SMALLEST_SIDE || board->columns < SMALLEST_SIDE)
        return pzl_usage(board->job, "a Kakuro needs %d rows and columns, counting those of its clues", SMALLEST_SIDE);
    build_walls(board);
    pzl_result result = pzl_board_fill(board);
    make_sums_extreme(board);
    add_up(board);
    return result;
}

static bool vary(pzl_board *board, int cell)
{
    if (!is_white(board, cell) || !change_digit(board, cell))
        return false;
    add_up(board);
    return true;
}

static const pzl_logic kakuro = {
    .size = sizeof kakuro,
    .instructions = "Fill the white cells with 1 to 9. Each run adds up to the number above it or to its left, and has "
                    "no digit twice.",
    .clues = PZL_CLUES_SUMS,
    .digits = DIGITS,
    .lookahead = {0, 3, 8},
    .declare = declare,
    .plant = plant,
    .vary = vary,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("kakuro", "runs of different digits with given sums", &kakuro, pzl_logic_options),
        {0},
    };
    return exports;
}

/* Nurikabe. The sea has the value 1, and the islands 0. */
#include <pzl/kits/rules.h>

enum { LAND, SEA };
enum { LARGEST_ISLAND = 9 };

static bool starts_square(const pzl_board *board, int cell)
{
    return cell != PZL_NOWHERE && pzl_board_neighbour(board, cell, PZL_DOWN_RIGHT) != PZL_NOWHERE;
}

static void declare(pzl_rules *rules, const pzl_board *board)
{
    pzl_rule(rules, PZL_NOWHERE, "an island must have one number, which is its size");
    pzl_require_islands(rules, LAND, board->clues);
    pzl_rule(rules, PZL_NOWHERE, "the sea must be in one piece");
    pzl_require_connected(rules, SEA);
    for (int cell = 0; cell < board->cells; cell++) {
        if (!starts_square(board, cell))
            continue;
        pzl_rule(rules, cell, "the sea must have no square of 2 by 2");
        pzl_take_box(rules, cell, 2, 2);
        pzl_require_count(rules, 0, 3);
    }
}

static bool is_sea(const pzl_board *board, int cell)
{
    return cell != PZL_NOWHERE && board->answer[cell] == SEA;
}

static bool would_make_pool(const pzl_board *board, int cell)
{
    for (pzl_side upright = PZL_UP; upright <= PZL_DOWN; upright++)
        for (pzl_side level = PZL_LEFT; level <= PZL_RIGHT; level++) {
            int beside = pzl_board_neighbour(board, cell, level);
            if (is_sea(board, beside) && is_sea(board, pzl_board_neighbour(board, cell, upright)) &&
                is_sea(board, pzl_board_neighbour(board, beside, upright)))
                return true;
        }
    return false;
}

/* The cells of one island. */
struct island {
    int cells[LARGEST_ISLAND + 1];
    int size; /* one more than the largest for any that is too large */
};

static struct island island_at(const pzl_board *board, int cell)
{
    struct island island = {{cell}, 1};
    for (int i = 0; i < island.size; i++)
        for (pzl_side side = PZL_UP; side <= PZL_RIGHT && island.size <= LARGEST_ISLAND; side++) {
            int next = pzl_board_neighbour(board, island.cells[i], side);
            bool is_new = next != PZL_NOWHERE && !is_sea(board, next);
            for (int k = 0; k < island.size; k++)
                is_new &= island.cells[k] != next;
            if (is_new)
                island.cells[island.size++] = next;
        }
    return island;
}

/* Gives the island of a cell one number: where it has one already, unless that is to move. */
static bool number_island(pzl_board *board, int cell, bool moving)
{
    if (cell == PZL_NOWHERE || is_sea(board, cell))
        return true;
    struct island island = island_at(board, cell);
    int home = island.cells[pzl_board_random(board, island.size)];
    for (int i = 0; i < island.size; i++) {
        home = !moving && board->clues[island.cells[i]] != PZL_CLUE_NONE ? island.cells[i] : home;
        board->clues[island.cells[i]] = PZL_CLUE_NONE;
    }
    board->clues[home] = island.size;
    return island.size <= LARGEST_ISLAND;
}

/* Islands of one cell are dull, and chance makes too many. This objects to most of those at or beside a cell. */
static bool has_unwanted_islet(const pzl_board *board, int cell)
{
    enum { PERCENT_KEPT = 3 };
    bool found = !is_sea(board, cell) && island_at(board, cell).size == 1;
    for (pzl_side side = PZL_UP; side <= PZL_RIGHT; side++) {
        int next = pzl_board_neighbour(board, cell, side);
        found |= next != PZL_NOWHERE && !is_sea(board, next) && island_at(board, next).size == 1;
    }
    return found && pzl_board_random(board, 100) >= PERCENT_KEPT;
}

/* The sea spreads from one cell, into any island that is not small yet. */
static pzl_result plant(pzl_board *board)
{
    enum { TRIES_PER_CELL = 40, SMALL_ISLAND = 6 };
    board->answer[pzl_board_random(board, board->cells)] = SEA;
    int largest = board->cells / 4 < SMALL_ISLAND ? board->cells / 4 : SMALL_ISLAND;
    for (int tries = 0; tries < TRIES_PER_CELL * board->cells; tries++) {
        int cell = pzl_board_random(board, board->cells);
        if (!is_sea(board, cell) && pzl_board_sum_around(board, cell) > 0 && !would_make_pool(board, cell) &&
            island_at(board, cell).size > largest) {
            board->answer[cell] = SEA;
            board->answer[cell] = has_unwanted_islet(board, cell) ? LAND : SEA;
        }
    }
    for (int cell = 0; cell < board->cells; cell++)
        if (!number_island(board, cell, false))
            return PZL_NO_SOLUTION;
    return PZL_DONE;
}

/* Moves an island's number, or turns a cell from land to sea or back. */
static bool vary(pzl_board *board, int cell)
{
    if (!is_sea(board, cell) && pzl_board_random(board, 2))
        return number_island(board, cell, true);
    board->answer[cell] = !board->answer[cell];
    board->clues[cell] = PZL_CLUE_NONE;
    bool sound = !has_unwanted_islet(board, cell) && number_island(board, cell, false);
    for (pzl_side side = PZL_UP; side <= PZL_RIGHT; side++)
        sound &= number_island(board, pzl_board_neighbour(board, cell, side), false);
    return sound;
}

static const pzl_logic nurikabe = {
    .size = sizeof nurikabe,
    .instructions =
        "Shade one connected sea with no 2 by 2 square. Each island that is left has one number, which is its size.",
    .clues = PZL_CLUES_CLEAR,
    .lookahead = {0, 2, 8},
    .declare = declare,
    .plant = plant,
    .vary = vary,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("nurikabe", "islands of given sizes in one narrow sea", &nurikabe, pzl_logic_options),
        {0},
    };
    return exports;
}

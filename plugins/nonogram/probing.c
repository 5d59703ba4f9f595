/* Probing tries both colours of a cell by line logic. It keeps the other colour if one fails, and else whatever both
 * lead to. When that gives no more, the search guesses at the cell whose two probes decided most.
 *
 * Some puzzles, such as the dominoes, need a search that learns. If a budget of steps ends before a second solution is
 * found, the kit's solver starts over from what is certain. So the first solution is held back until then. */
#include "probing.h"

#include "lines.h"

enum { STEP_BUDGET = 1000000, BROKEN = -2, COMPLETE = -1 };

struct guess {
    int cell, decided; /* and the length of the trail before it */
};

struct prober {
    struct grid grid;
    const pzl_board *board;
    pzl_search *search;
    uint8_t *if_black; /* what the first probe of a cell decided; else 0 */
    int *black_trail;
    struct guess *guesses; /* those whose white half is still to come */
    uint8_t *answer;
    uint64_t solutions;
    pzl_result result;
};

/* A cell amid open ones seldom leads anywhere. */
static bool is_worth_probing(const struct grid *grid, int cell)
{
    if (grid->cells[cell] != OPEN)
        return false;
    int row = cell / grid->columns, column = cell % grid->columns;
    if (row == 0 || column == 0 || row == grid->rows - 1 || column == grid->columns - 1)
        return true;
    const uint8_t *at = &grid->cells[cell];
    return (at[-1] & at[1] & at[-grid->columns] & at[grid->columns]) != OPEN;
}

/* Decides what the two probes show, to be propagated. If they show nothing, returns the cell's worth as a guess. */
static int64_t probe_cell(struct prober *prober, int cell)
{
    struct grid *grid = &prober->grid;
    int start = grid->decided;
    grid_decide(grid, cell, BLACK);
    int black_count = grid_propagate(grid) ? grid->decided - start : 0;
    for (int i = 0; i < black_count; i++) {
        int other = prober->black_trail[i] = grid->trail[start + i];
        prober->if_black[other] = grid->cells[other];
    }
    grid_undo(grid, start);
    grid_decide(grid, cell, WHITE);
    if (black_count == 0)
        return 0;
    int white_count = grid_propagate(grid) ? grid->decided - start : 0;
    for (int i = 0; white_count > 0 && i < black_count; i++) {
        int other = prober->black_trail[i];
        prober->if_black[other] &= grid->cells[other] == OPEN ? 0 : grid->cells[other];
    }
    grid_undo(grid, start);
    for (int i = 0; i < black_count; i++) {
        int other = prober->black_trail[i];
        if (prober->if_black[other])
            grid_decide(grid, other, prober->if_black[other]);
        prober->if_black[other] = 0;
    }
    return grid->decided > start ? 0 : (int64_t)black_count * white_count;
}

/* Goes round the grid until a whole round decides nothing. Returns the cell to guess at, BROKEN or COMPLETE. */
static int probe(struct prober *prober)
{
    struct grid *grid = &prober->grid;
    int cells = prober->board->cells, best = COMPLETE;
    int64_t best_worth = 0;
    if (!grid_propagate(grid))
        return BROKEN;
    for (int cell = 0, idle = 0; idle < cells; cell = cell + 1 < cells ? cell + 1 : 0, idle++) {
        if (!is_worth_probing(grid, cell))
            continue;
        int64_t worth = probe_cell(prober, cell);
        prober->result = pzl_tick(prober->board->job);
        if (!grid_propagate(grid) || prober->result != PZL_DONE)
            return BROKEN;
        if (worth == 0 || worth > best_worth) {
            best = worth ? cell : COMPLETE;
            best_worth = worth;
        }
        idle = worth ? idle : -1;
    }
    return best;
}

static void copy_cells(const struct prober *prober)
{
    for (int cell = 0; cell < prober->board->cells; cell++)
        prober->answer[cell] = prober->grid.cells[cell] == OPEN ? PZL_UNDECIDED : prober->grid.cells[cell] == BLACK;
}

/* False if no more are wanted. */
static bool take_solution(struct prober *prober)
{
    if (++prober->solutions == 2 && !pzl_search_found(prober->search, prober->answer))
        return false;
    copy_cells(prober);
    bool held_back = prober->solutions == 1 && prober->search->enough > 1;
    return held_back || pzl_search_found(prober->search, prober->answer);
}

pzl_result nonogram_search(const pzl_board *board, pzl_search *search)
{
    struct prober prober = {.board = board,
                            .search = search,
                            .if_black = pzl_alloc(board->job, board->cells, sizeof *prober.if_black),
                            .black_trail = pzl_alloc(board->job, board->cells, sizeof *prober.black_trail),
                            .guesses = pzl_alloc(board->job, board->cells, sizeof *prober.guesses),
                            .answer = pzl_alloc(board->job, board->cells, sizeof *prober.answer)};
    struct grid *grid = &prober.grid;
    if (!grid_begin(board, grid))
        return PZL_NO_MEMORY;
    int cell = probe(&prober), certain = grid->decided;
    for (int depth = 0; prober.result == PZL_DONE; cell = probe(&prober)) {
        if (cell == COMPLETE && !take_solution(&prober))
            return PZL_DONE;
        if (cell < 0 && depth == 0)
            break;
        if (grid->steps > STEP_BUDGET && prober.solutions < 2) {
            grid_undo(grid, certain);
            copy_cells(&prober);
            return pzl_search_rules(board, prober.answer, search);
        }
        if (cell >= 0) {
            prober.guesses[depth++] = (struct guess){cell, grid->decided};
            grid_decide(grid, cell, BLACK);
        } else {
            grid_undo(grid, prober.guesses[--depth].decided);
            grid_decide(grid, prober.guesses[depth].cell, WHITE);
        }
    }
    if (prober.result == PZL_DONE && prober.solutions == 1)
        pzl_search_found(search, prober.answer);
    return prober.result;
}

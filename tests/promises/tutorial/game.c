/* Sudoku's picture and its game. A player's digits are kept under `player`. */
#include <string.h>

#include "grid.h"

/* The puzzle's solution, found now so that a puzzle without one can be played and printed with its key too. */
static pzl_result find_answers(pzl_job *job, const pzl_node *puzzle, struct grid *answers)
{
    struct search search = {.job = job, .enough = 1};
    struct grid givens = grid_at(puzzle, "grid");
    pzl_result result = grid_first_clash(&givens) < CELLS ? PZL_DONE : grid_search(&search, &givens);
    *answers = search.first;
    return result;
}

static pzl_result draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene)
{
    struct grid givens = grid_at(puzzle, "grid");
    struct grid written = grid_at(puzzle, "player");
    /* With --no-solution, not even a page's own script may know the answers. */
    solution = solution && !pzl_option_given(job, "no-solution");
    pzl_result result = solution ? find_answers(job, puzzle, &written) : PZL_DONE;
    pzl_node *grid = pzl_put_map(pzl_put_list(pzl_put_map(pzl_put_list(scene, "blocks"), NULL), "grids"), NULL);
    pzl_put_int(grid, "columns", SIDE);
    pzl_put_bool(grid, "ruled", true);
    pzl_node *cells = pzl_put_list(grid, "cells");
    for (int at = 0; at < CELLS; at++) {
        pzl_node *cell = pzl_put_map(cells, NULL);
        int digit = givens.digits[at] ? givens.digits[at] : written.digits[at];
        pzl_put_int(cell, "region", 1 + box_of(at));
        if (digit)
            pzl_put_format(cell, "text", "%d", digit);
        if (!givens.digits[at] && !(solution && digit))
            pzl_put_bool(cell, "input", true);
    }
    pzl_node *attempt = pzl_put_map(scene, "attempt");
    pzl_put_text(attempt, "type", "sudoku");
    grid_put(attempt, "grid", &givens);
    return result;
}

static pzl_result enter(pzl_job *job, pzl_node *state, size_t cell, const char *text, bool revealed, pzl_turn *turn)
{
    (void)revealed;
    struct grid grid = grid_at(state, "grid");
    struct grid written = grid_at(state, "player");
    if (cell >= CELLS || grid.digits[cell])
        return pzl_error(job, NULL, "malformed", "That digit is given.");
    if (strlen(text) > 1 || !strchr("0123456789", *text))
        return pzl_error(job, NULL, "malformed", "Only a digit goes there.");
    written.digits[cell] = *text ? *text - '0' : 0;
    grid_put(state, "player", &written);

    int filled = 0;
    for (int at = 0; at < CELLS; at++) {
        grid.digits[at] = grid.digits[at] ? grid.digits[at] : written.digits[at];
        filled += grid.digits[at] != 0;
    }
    turn->won = filled == CELLS && grid_first_clash(&grid) == CELLS;
    return PZL_DONE;
}

static pzl_result move(pzl_job *job, pzl_node *state, const char *line, pzl_turn *turn)
{
    if (strlen(line) != strlen("1 2 3") || !strchr("123456789", line[0]) || !strchr("123456789", line[2]))
        return PZL_MALFORMED;
    return enter(job, state, (size_t)(line[0] - '1') * SIDE + (size_t)(line[2] - '1'), line + 4, false, turn);
}

static pzl_result hint(pzl_job *job, pzl_node *state, pzl_turn *turn)
{
    struct grid givens = grid_at(state, "grid");
    struct grid written = grid_at(state, "player");
    struct grid answers;
    pzl_result result = find_answers(job, state, &answers);
    int at = 0;
    while (at < CELLS && (givens.digits[at] || written.digits[at] == answers.digits[at]))
        at++;
    if (at < CELLS)
        pzl_print(turn->reply, "%d %d %d", at / SIDE + 1, at % SIDE + 1, answers.digits[at]);
    return result;
}

const pzl_draw sudoku_draw = {sizeof sudoku_draw, draw};

const pzl_play sudoku_play = {
    .size = sizeof sudoku_play,
    .help = "Type a row, a column and a digit, such as 4 7 2. The digit 0 empties a cell.",
    .move = move,
    .hint = hint,
    .enter = enter,
};

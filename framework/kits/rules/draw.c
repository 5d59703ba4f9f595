/* The picture of every type: its clues by their kind, and then the value of each place. */
#include "symbols.h"

static pzl_node *map_in(pzl_node *map, const char *key)
{
    return pzl_get(map, key) ? pzl_get(map, key) : pzl_put_map(map, key);
}

static void draw_clue(const pzl_board *board, int at, pzl_node *cell)
{
    int clue = board->clues[at];
    if (pzl_board_is_wall(board, at))
        pzl_put_bool(cell, "block", true);
    const pzl_symbol *symbol = rules_symbol_of(board, at);
    if (symbol && symbol->mark)
        pzl_put_text(map_in(cell, "marks"), "centre", symbol->mark);
    else if (symbol)
        pzl_put_text(cell, "text", symbol->text);
    else if (board->logic->clues == PZL_CLUES_REGIONS)
        pzl_put_int(cell, "region", clue + 1);
    else if (clue >= 0)
        pzl_put_format(cell, "text", "%d", clue);
    else if (clue == PZL_CLUE_UNKNOWN)
        pzl_put_text(cell, "text", "?");
    if (board->down && board->down[at])
        pzl_put_int(map_in(cell, "split"), "lower", board->down[at]);
    if (board->across && board->across[at])
        pzl_put_int(map_in(cell, "split"), "upper", board->across[at]);
}

static void draw_runs(const pzl_board *board, pzl_node *grid)
{
    pzl_node *margins = pzl_put_map(grid, "margins");
    pzl_node *const sides[] = {pzl_put_list(margins, "left"), pzl_put_list(margins, "top")};
    for (int line = 0; line < board->rows + board->columns; line++) {
        pzl_node *clue = pzl_put_list(sides[line >= board->rows], NULL);
        for (int i = 0; i == 0 || (board->runs[line][i - 1] && board->runs[line][i]); i++)
            pzl_put_int(clue, NULL, board->runs[line][i]);
    }
}

/* A player's value may be undecided, and a 0 of theirs is crossed out. */
static void draw_value(const pzl_board *board, int place, int value, bool is_player, const pzl_node *grid)
{
    static const char *const spots[3][3] = {
        {"top-left", "top", "top-right"}, {"left", "centre", "right"}, {"bottom-left", "bottom", "bottom-right"}};
    const pzl_logic *logic = board->logic;
    int at = rules_cell_of(board, place);
    struct spot spot = rules_spot_of(board, place);
    const char *where = spots[spot.y - at / board->columns * 2][spot.x - at % board->columns * 2];
    pzl_node *cell = pzl_scene_cell(grid, at);
    bool has_value = value != PZL_UNDECIDED && value > 0;
    if (logic->digits && logic->places == PZL_ON_CELLS) {
        if (board->clues[at] >= 0 && pzl_has(cell, "text")) {
            pzl_put_copy(cell, "label", pzl_get(cell, "text"));
            pzl_remove(cell, "text");
        }
        if (has_value)
            pzl_put_format(cell, "text", "%d", value);
        pzl_put_bool(cell, is_player ? "input" : "pencilled", true);
    } else if (logic->digits && has_value) {
        pzl_put_format(map_in(cell, "marks"), where, "%d", value);
    } else if (value == 0 && is_player) {
        pzl_put_text(map_in(cell, "marks"), where, "cross");
    } else if (has_value && (logic->mark || logic->places == PZL_ON_VERTICES)) {
        pzl_put_text(map_in(cell, "marks"), where, logic->mark ? logic->mark : "disc");
    } else if (has_value && logic->places == PZL_ON_LINKS) {
        pzl_put_text(map_in(cell, "marks"), where, "link");
    } else if (has_value && logic->places == PZL_ON_EDGES) {
        pzl_put_text(pzl_get(cell, "bars") ? pzl_get(cell, "bars") : pzl_put_list(cell, "bars"), NULL, where);
    } else if (has_value) {
        pzl_put_bool(cell, "block", true);
    }
}

/* What a page saves its player's digits in. */
static void put_attempt(const pzl_board *board, const pzl_node *puzzle, pzl_node *scene)
{
    pzl_node *attempt = pzl_put_map(scene, "attempt");
    pzl_put_copy(attempt, "type", pzl_get(puzzle, "type"));
    if (board->logic->parameter)
        pzl_put_int(attempt, board->logic->parameter, board->parameter);
    rules_put_clues(board, attempt);
}

static pzl_result draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene)
{
    const pzl_board *board = rules_read_board(job, puzzle);
    const pzl_node *shown = solution ? rules_solution_node(puzzle) : NULL;
    const uint8_t *values = board ? rules_read_answer(board, shown ? shown : pzl_get(puzzle, "player"), !shown) : NULL;
    if (!values)
        return pzl_failure(job);
    const pzl_logic *logic = board->logic;
    pzl_node *blocks = pzl_put_list(scene, "blocks");
    pzl_node *grid =
        pzl_scene_grid(pzl_put_list(pzl_put_map(blocks, NULL), "grids"), board->rows, board->columns, NULL);
    pzl_put_bool(grid, logic->places == PZL_ON_EDGES ? "dotted" : "ruled", true);
    if (board->runs)
        draw_runs(board, grid);
    for (int cell = 0; cell < board->cells; cell++)
        draw_clue(board, cell, pzl_scene_cell(grid, cell));
    for (int place = 0; place < board->places; place++)
        if (rules_given(board, place) == PZL_UNDECIDED)
            draw_value(board, place, values[place], !shown, grid);
    if (logic->decorate)
        logic->decorate(board, grid);

    pzl_buffer *words = pzl_buffer_new(job);
    pzl_append_text(words, logic->instructions ? logic->instructions : "");
    if (logic->parameter)
        pzl_print(words, " (%s: %d)", logic->parameter, board->parameter);
    pzl_put_text(pzl_put_map(blocks, NULL), "text", pzl_buffer_text(words));
    if (pzl_has(puzzle, "difficulty"))
        pzl_put_format(scene, "byline", "%s%s%s", pzl_has(puzzle, "author") ? pzl_text(pzl_get(puzzle, "author")) : "",
                       pzl_has(puzzle, "author") ? " · " : "", pzl_text(pzl_get(puzzle, "difficulty")));
    if (logic->digits && logic->places == PZL_ON_CELLS)
        put_attempt(board, puzzle, scene);
    return shown ? PZL_DONE
                 : rules_put_controls(board, pzl_buffer_text(words), pzl_has(puzzle, "player") ? values : NULL, scene);
}

const pzl_draw pzl_logic_draw = {sizeof pzl_logic_draw, draw};

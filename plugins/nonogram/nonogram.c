/* Nonograms, in black and white. */
#include <pzl/kits/rules.h>

#include "probing.h"

enum { GUIDE_SPACING = 5 };

static void declare(pzl_rules *rules, const pzl_board *board)
{
    int excess = 0;
    for (int line = 0; line < board->rows + board->columns; line++) {
        if (line < board->rows)
            pzl_rule_row(rules, line, "a row must have the runs of its clue");
        else
            pzl_rule_column(rules, line - board->rows, "a column must have the runs of its clue");
        pzl_require_runs(rules, board->runs[line]);
        for (const int *length = board->runs[line]; *length; length++)
            excess += line < board->rows ? *length : -*length;
    }
    /* This follows from the other rules, but a search would take very long to find it out. */
    pzl_rule(rules, PZL_NOWHERE, "the rows and the columns must have the same total");
    pzl_take_fact(rules, pzl_is(rules, PZL_NOWHERE, 1));
    pzl_require_count(rules, excess != 0, 0);
}

/* Noise in which a cell tends to follow those above and before it, so that it has patches as a picture does. */
static pzl_result plant(pzl_board *board)
{
    static const int percent_filled[] = {30, 55, 75};
    for (int cell = 0; cell < board->cells; cell++)
        board->answer[cell] = pzl_board_random(board, 100) < percent_filled[pzl_board_sum_around(board, cell)];
    pzl_board_measure_runs(board);
    return PZL_DONE;
}

static bool vary(pzl_board *board, int cell)
{
    board->answer[cell] = !board->answer[cell];
    pzl_board_measure_runs(board);
    return true;
}

static void draw_guides(const pzl_board *board, pzl_node *grid)
{
    for (int cell = 0; cell < board->cells; cell++)
        pzl_put_int(pzl_scene_cell(grid, cell), "region",
                    1 + cell / board->columns / GUIDE_SPACING * board->columns + cell % board->columns / GUIDE_SPACING);
}

static bool is_list_of_runs(const pzl_node *lines)
{
    for (size_t i = 0; i < pzl_count(lines); i++) {
        const pzl_node *runs = pzl_item(lines, i);
        if (pzl_kind_of(runs) != PZL_LIST || (pzl_count(runs) > 0 && pzl_int(pzl_item(runs, 0), -1) < 0))
            return false;
    }
    return pzl_count(lines) > 0;
}

static bool matches(const pzl_node *document)
{
    return is_list_of_runs(pzl_get(document, "rows")) && is_list_of_runs(pzl_get(document, "columns"));
}

static const pzl_logic nonogram = {
    .size = sizeof nonogram,
    .instructions =
        "Shade cells so that each row and column has runs of the given lengths, in that order, with gaps between.",
    .clues = PZL_CLUES_RUNS,
    .declare = declare,
    .plant = plant,
    .vary = vary,
    .decorate = draw_guides,
    .search = nonogram_search,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_recognise recognise = {.size = sizeof recognise, .matches = matches};
    static const pzl_export exports[] = {
        PZL_LOGIC_EXPORTS("nonogram", "a picture from the runs in its rows and columns", &nonogram, pzl_logic_options),
        PZL_EXPORT(.interface = PZL_RECOGNISE, .name = "nonogram", .table = &recognise),
        {0},
    };
    return exports;
}

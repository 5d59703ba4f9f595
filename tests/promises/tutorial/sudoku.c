/* Sudoku as a pzl type. `grid` has the givens, and `solution.grid` all the digits. */
#include "grid.h"

static bool need_grid(pzl_job *job, pzl_node *map, const char *key)
{
    struct grid grid;
    const char *picture = pzl_need_picture(map, key);
    if (!picture)
        return false;
    if (!grid_parse(picture, &grid)) {
        pzl_error(job, pzl_get(map, key), "malformed", "`%s` must have 81 cells, each a digit or a dot", key);
        return false;
    }
    grid_put(map, key, &grid);
    return true;
}

static pzl_result normalise(pzl_job *job, pzl_node *puzzle)
{
    pzl_known_keys(puzzle, "grid player timer solution");
    bool sound = need_grid(job, puzzle, "grid") && (!pzl_has(puzzle, "player") || need_grid(job, puzzle, "player")) &&
                 (!pzl_has(puzzle, "solution") || need_grid(job, pzl_need_map(puzzle, "solution"), "grid"));
    return sound ? PZL_DONE : pzl_failure(job);
}

static pzl_result report_cell(pzl_job *job, const pzl_node *where, const char *code, int cell, const char *fault)
{
    return pzl_report(job, PZL_FINDING(.code = code, .node = where, .axes = 2, .at = {cell / SIDE, cell % SIDE}),
                      "row %d, column %d %s", cell / SIDE + 1, cell % SIDE + 1, fault);
}

static pzl_result search_puzzle(const pzl_node *puzzle, struct search *search)
{
    const pzl_node *where = pzl_get(puzzle, "grid");
    struct grid grid = grid_at(puzzle, "grid");
    if (grid_first_clash(&grid) < CELLS)
        return report_cell(search->job, where, "no-solution", grid_first_clash(&grid), "repeats a digit");
    pzl_result result = grid_search(search, &grid);
    if (result == PZL_DONE && search->found == 0)
        return pzl_error(search->job, where, "no-solution", "these givens cannot be completed");
    return result;
}

static pzl_result solve(pzl_job *job, pzl_node *puzzle)
{
    struct search search = {.job = job, .enough = 1};
    pzl_result result = search_puzzle(puzzle, &search);
    if (result == PZL_DONE)
        grid_put(pzl_put_map(puzzle, "solution"), "grid", &search.first);
    return result;
}

static pzl_result verify(pzl_job *job, const pzl_node *puzzle)
{
    struct search search = {.job = job, .enough = 2};
    pzl_result result = search_puzzle(puzzle, &search);
    if (result != PZL_DONE)
        return result;
    if (search.found > 1)
        return pzl_error(job, pzl_get(puzzle, "grid"), "not-unique", "there is more than one solution");
    const pzl_node *claim = pzl_find(puzzle, "solution.grid");
    struct grid claimed = grid_at(puzzle, "solution.grid");
    for (int cell = 0; claim && cell < CELLS; cell++)
        if (claimed.digits[cell] != search.first.digits[cell])
            report_cell(job, claim, "wrong-solution", cell, "is wrong");
    return PZL_DONE;
}

/* Fills a grid at random, and then empties its cells in a random order, each only if one solution remains. */
static pzl_result generate(pzl_job *job, pzl_node *puzzle)
{
    struct search filling = {.job = job, .enough = 1, .shuffled = true};
    pzl_result result = grid_search(&filling, &(struct grid){{0}});
    struct grid grid = filling.first;
    int order[CELLS] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        int place = (int)pzl_random(job, (uint64_t)cell + 1);
        order[cell] = order[place];
        order[place] = cell;
    }
    int64_t spare = CELLS - pzl_option_int(job, "givens", 30);
    for (int i = 0; i < CELLS && spare > 0 && result == PZL_DONE; i++) {
        struct search check = {.job = job, .enough = 2};
        grid.digits[order[i]] = 0;
        result = grid_search(&check, &grid);
        if (check.found == 1)
            spare--;
        else
            grid.digits[order[i]] = filling.first.digits[order[i]];
    }
    grid_put(puzzle, "grid", &grid);
    grid_put(pzl_put_map(puzzle, "solution"), "grid", &filling.first);
    return result;
}

static pzl_result read_line(pzl_job *job, const char *line, pzl_node *puzzle)
{
    return pzl_put_text(puzzle, "grid", line) ? PZL_DONE : pzl_failure(job);
}

static pzl_result write_line(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    (void)job;
    for (const char *cell = pzl_text(pzl_get(puzzle, "grid")); *cell; cell++)
        pzl_append(out, cell, *cell != '\n');
    return PZL_DONE;
}

static const pzl_type type = {sizeof type, normalise, generate, solve, verify};
static const pzl_line one_line = {.size = sizeof one_line, .read = read_line, .write = write_line};

static const pzl_option options[] = {
    PZL_OPTION(.name = "givens", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N", .min = 17,
               .max = CELLS - 1, .help = "how many digits to leave, or more if one solution needs them (30)"),
    {0},
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = "sudoku", .summary = "each digit once in each row, column and box",
                   .options = options, .table = &type),
        PZL_EXPORT(.interface = PZL_LINE, .name = "sudoku", .table = &one_line),
        PZL_EXPORT(.interface = PZL_DRAW, .name = "sudoku", .table = &sudoku_draw),
        PZL_EXPORT(.interface = PZL_PLAY, .name = "sudoku", .table = &sudoku_play),
        {0},
    };
    return exports;
}

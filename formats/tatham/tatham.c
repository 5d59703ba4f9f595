/* Game IDs, one a line. An ID does not name its game, so --type does. */
#include "tatham.h"

#include <ctype.h>
#include <string.h>

#define SETTINGS DECIMAL_DIGITS "abcdefghijklmnopqrstuvwxyz"
#define TYPES "sudoku, nonogram, slitherlink or akari"

enum game { SOLO, PATTERN, LOOPY, LIGHT_UP, GAMES };

static const char *const types[GAMES] = {"sudoku", "nonogram", "slitherlink", "akari"};
static const enum cell_code codes[GAMES] = {[SOLO] = NUMBERS, [LOOPY] = DIGITS, [LIGHT_UP] = DIGITS_AND_WALLS};

/* GAMES if there is none. */
static enum game game_of(const char *type)
{
    enum game game = SOLO;
    while (game < GAMES && !(type && strcmp(type, types[game]) == 0))
        game++;
    return game;
}

static int probe(pzl_input *input)
{
    const char *line = logic_first_line(input);
    size_t digits = strspn(line, DECIMAL_DIGITS);
    bool sized =
        digits > 0 && ((line[digits] == 'x' && isdigit((unsigned char)line[digits + 1])) || line[digits] == 'j');
    const char *end = line + strspn(line, SETTINGS);
    return sized && (*end == ':' || *end == '#') && !strchr(" \t\n", end[1]) ? LOGIC_PROBE_SURE : PZL_PROBE_NO;
}

/* A Sudoku's boxes are as near to square as may be, and no higher than wide. */
static int box_height(int side)
{
    int height = 1;
    for (int tried = 1; tried * tried <= side; tried++)
        height = side % tried == 0 ? tried : height;
    return height;
}

/* The settings after the size mostly steer the generator, but some change the rules. */
static pzl_result refuse_variants(struct logic_line *line, enum game game)
{
    for (const char *end = line->at + strspn(line->at, SETTINGS); line->at < end; line->at++) {
        const char *tiling = line->at + 1;
        const char *variant = *line->at == 'x' ? "an X" : *line->at == 'j' ? "a jigsaw" : "a killer";
        if (game == SOLO && strchr("xjk", *line->at))
            return logic_line_error(line, "this is %s Sudoku, a variant that pzl does not know", variant);
        if (game == LOOPY && *line->at == 't' && logic_take_number(&tiling) > 0)
            return logic_line_error(line, "this Loopy has a tiling other than squares, which pzl does not know");
    }
    return PZL_DONE;
}

/* Solo gives the height and width of a box, and the others the width and height of the grid. */
static pzl_result read_parameters(struct logic_line *line, enum game game)
{
    int first = logic_take_number(&line->at), second = first;
    if (first < 0)
        return logic_line_expected(line, "a game ID's size, such as 7x7,");
    if (*line->at == 'x' && isdigit((unsigned char)line->at[1])) {
        line->at++;
        second = logic_take_number(&line->at);
    }
    pzl_result result = refuse_variants(line, game);
    if (result != PZL_DONE)
        return result;
    if (*line->at == '#')
        return logic_line_error(line, "this is a random seed, which only the game can use; copy its game ID instead");
    if (*line->at != ':')
        return logic_line_expected(line, "a colon");
    int64_t rows = game == SOLO ? (int64_t)first * second : second, columns = game == SOLO ? rows : first;
    result = logic_check_size(line->job, line->puzzle, rows, columns);
    if (result == PZL_DONE && game == SOLO && first != box_height((int)rows))
        return logic_line_error(line, "this Sudoku has boxes %d high and %d wide, a variant that pzl does not know",
                                first, second);
    line->at++;
    return result == PZL_DONE ? clue_grid_reset(line->job, &line->grid, (int)rows, (int)columns) : result;
}

static pzl_result read_id(struct logic_line *line)
{
    enum game game = game_of(pzl_option_text(line->job, "type", NULL));
    pzl_result result = read_parameters(line, game);
    if (result != PZL_DONE || game == GAMES)
        return result;
    pzl_put_text(line->puzzle, "type", types[game]);
    return game == PATTERN ? read_runs(line) : read_cells(line, codes[game]);
}

static pzl_result read_ids(pzl_job *job, pzl_input *input)
{
    if (game_of(pzl_option_text(job, "type", NULL)) == GAMES)
        return pzl_error(job, NULL, "malformed", "a game ID does not name its game; give --type " TYPES);
    return logic_read_lines(job, input, read_id);
}

static pzl_result write_id(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    const char *type = pzl_text(pzl_get(puzzle, "type"));
    enum game game = game_of(type);
    if (game == GAMES)
        return pzl_error(job, puzzle, "malformed", "this %s cannot be written as a game ID, only a " TYPES, type);
    if (game == PATTERN) {
        pzl_print(out, "%zux%zu:", pzl_count(pzl_get(puzzle, "columns")), pzl_count(pzl_get(puzzle, "rows")));
        append_runs(out, puzzle);
    } else {
        struct clue_grid grid = {0};
        pzl_result result = clue_grid_read(job, pzl_get(puzzle, "grid"), &grid);
        if (result != PZL_DONE)
            return result;
        /* Loopy has no question mark, and a blank cell says as much. */
        bool dropped = false;
        for (struct clue *cell = grid.cells; cell < grid.cells + grid.area; cell++) {
            dropped |= cell->number == CLUE_UNKNOWN;
            cell->number = cell->number == CLUE_UNKNOWN ? CLUE_BLANK : cell->number;
        }
        if (dropped)
            pzl_warn(job, pzl_get(puzzle, "grid"), "lossy", "question marks are written as blank cells");
        if (game == SOLO)
            pzl_print(out, "%dx%d:", box_height(grid.rows), grid.rows / box_height(grid.rows));
        else
            pzl_print(out, "%dx%d%s:", grid.columns, grid.rows, game == LOOPY ? "t0" : "");
        append_cells(out, &grid, codes[game]);
    }
    pzl_append_text(out, "\n");
    logic_warn_of_losses(job, puzzle, "tatham", game == PATTERN ? "rows columns" : "grid");
    return PZL_DONE;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = "tatham",
                                    .flags = PZL_CODEC_MANY,
                                    .probe = probe,
                                    .read = read_ids,
                                    .write = write_id};
    static const pzl_export exports[] = {
        LOGIC_FORMAT_EXPORTS("tatham", "game IDs of Simon Tatham's puzzles, one a line", &codec),
        {0},
    };
    return exports;
}

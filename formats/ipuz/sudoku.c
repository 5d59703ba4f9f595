#include "sudoku.h"

#include <string.h>

#include "logic_files.h"

#define KIND "ipuz.org/sudoku"
#define SYMBOLS "123456789ABCDEFGHIJKLMNOP"
#define READ_KEYS "version kind origin dimensions charset displaycharset boxes empty block zones cages puzzle solution"
#define FIELDS "title author copyright notes"

static bool names_sudoku(const pzl_node *kind)
{
    return pzl_text(kind) && strcasestr(pzl_text(kind), KIND);
}

bool ipuz_is_sudoku(const struct ipuz_file *file)
{
    const pzl_node *kinds = pzl_get(file->root, "kind");
    bool found = names_sudoku(kinds);
    for (size_t i = 0; i < pzl_count(kinds); i++)
        found |= names_sudoku(pzl_item(kinds, i));
    return found;
}

/* A variant's kind goes on from the plain one, as in sudoku/diagonalsudoku. A Wordoku differs only in its symbols. */
static pzl_result refuse_kind(const struct ipuz_file *file, const pzl_node *kind)
{
    const char *rest = names_sudoku(kind) ? strcasestr(pzl_text(kind), KIND) + strlen(KIND) : "";
    int length = *rest == '/' ? (int)strcspn(++rest, "#") : 0;
    if (length == 0 || strncasecmp(rest, "wordoku", (size_t)length) == 0)
        return PZL_DONE;
    return pzl_error(file->job, kind, "malformed", "this is a \"%.*s\", a variant that pzl does not know", length,
                     rest);
}

/* Colours and shapes may be mere ornament, but these are rules. */
static pzl_result check_style(const struct ipuz_file *file, const pzl_node *cell)
{
    static const char *const rules[] = {"lessthan", "greaterthan", "equal", "barred"};
    const pzl_node *style = pzl_get(cell, "style");
    if (pzl_text(style))
        style = pzl_get(pzl_get(file->root, "styles"), pzl_text(style));
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
        if (pzl_has(style, rules[i]))
            return pzl_error(file->job, cell, "malformed",
                             "this Sudoku has cells with `%s`, a variant that pzl does not know", rules[i]);
    if (pzl_has(cell, "style"))
        pzl_warn(file->job, cell, "lossy", "the style of this cell is left out");
    return PZL_DONE;
}

static pzl_result refuse_variants(const struct ipuz_file *file)
{
    const char *key = pzl_count(pzl_get(file->root, "cages")) ? "cages" : "zones";
    if (pzl_count(pzl_get(file->root, key)))
        return pzl_error(file->job, pzl_get(file->root, key), "malformed",
                         "this Sudoku has %s, a variant that pzl does not know", key);
    const pzl_node *kinds = pzl_get(file->root, "kind");
    pzl_result result = refuse_kind(file, kinds);
    for (size_t i = 0; i < pzl_count(kinds) && result == PZL_DONE; i++)
        result = refuse_kind(file, pzl_item(kinds, i));
    if (result == PZL_DONE && !pzl_bool(pzl_get(file->root, "boxes"), false))
        return pzl_error(file->job, file->root, "malformed",
                         "this Sudoku has no boxes, a variant that pzl does not know; a plain one has \"boxes\": true");
    return result;
}

/* The digit that a cell has, 0 for none, or -1 if it has something else. */
static int digit_of(const struct ipuz_file *file, const pzl_node *cell, int side)
{
    if (pzl_kind_of(cell) == PZL_MAP)
        cell = pzl_get(cell, pzl_has(cell, "value") ? "value" : "cell");
    const char *text = ipuz_scalar(cell), *empty = ipuz_scalar(pzl_get(file->root, "empty"));
    const char *charset = ipuz_scalar(pzl_get(file->root, "charset"));
    if (!text || !*text || (empty ? strcmp(text, empty) == 0 : pzl_kind_of(cell) == PZL_NUMBER && !pzl_int(cell, 1)))
        return pzl_count(cell) ? -1 : 0;
    const char *symbol = charset ? charset : SYMBOLS;
    for (int digit = 1; *symbol && digit <= side; digit++, symbol += pzl_letter_size(symbol)) {
        if (strlen(text) == pzl_letter_size(symbol) && strncmp(text, symbol, strlen(text)) == 0)
            return digit;
    }
    int64_t number = pzl_int(cell, -1);
    return number >= 0 && number <= side ? (int)number : -1;
}

/* Counts the cells that have a digit in `filled`. */
static pzl_result read_cells(const struct ipuz_file *file, const char *key, struct clue_grid *grid, int *filled)
{
    const pzl_node *rows = pzl_get(file->root, key);
    int side = (int)pzl_count(rows);
    pzl_result result = logic_check_size(file->job, rows ? rows : file->root, side, side);
    if (result == PZL_DONE)
        result = clue_grid_reset(file->job, grid, side, side);
    *filled = 0;
    for (int cell = 0; result == PZL_DONE && cell < grid->area; cell++) {
        const pzl_node *row = pzl_item(rows, cell / side), *value = pzl_item(row, cell % side);
        if (pzl_count(row) != (size_t)side)
            return pzl_error(file->job, row, "malformed", "row %d of `%s` must have %d cells", cell / side + 1, key,
                             side);
        int digit = digit_of(file, value, side);
        if (digit < 0)
            return pzl_error(file->job, value, "malformed", "row %d, column %d of `%s` is none of the %d symbols",
                             cell / side + 1, cell % side + 1, key, side);
        result = check_style(file, value);
        grid->cells[cell].number = digit ? digit : CLUE_BLANK;
        *filled += digit > 0;
    }
    return result;
}

pzl_result ipuz_read_sudoku(const struct ipuz_file *file)
{
    struct clue_grid grid = {0};
    int filled = 0;
    pzl_node *puzzle = pzl_set_place(pzl_document(file->job), pzl_line_of(pzl_get(file->root, "puzzle")), 1);
    pzl_put_text(puzzle, "type", "sudoku");
    pzl_result result = refuse_variants(file);
    if (result == PZL_DONE && (result = read_cells(file, "puzzle", &grid, &filled)) == PZL_DONE)
        clue_grid_put(puzzle, "grid", &grid);
    const pzl_node *solution = pzl_get(file->root, "solution");
    if (result == PZL_DONE && pzl_count(solution) &&
        (result = read_cells(file, "solution", &grid, &filled)) == PZL_DONE && filled > 0)
        clue_grid_put(pzl_set_place(pzl_put_map(puzzle, "solution"), pzl_line_of(solution), 1), "grid", &grid);
    for (size_t i = 0; result == PZL_DONE && i < pzl_count(file->root); i++) {
        const char *key = pzl_key(file->root, i), *text = pzl_text(pzl_item(file->root, i));
        if (crossword_is_key(FIELDS, key))
            pzl_put_text(puzzle, key, ipuz_read_html(file, pzl_item(file->root, i)).plain);
        else if (!crossword_is_key(READ_KEYS, key))
            pzl_warn(file->job, pzl_item(file->root, i), "lossy", "a Sudoku has no place for `%s`", key);
        else if (text && strcmp(key, "charset") == 0 && strncmp(text, SYMBOLS, strlen(text)) != 0)
            pzl_warn(file->job, pzl_item(file->root, i), "lossy", "the symbols are read as the numbers from 1 up");
    }
    result = pzl_checked(file->job, result);
    return result == PZL_DONE ? pzl_emit(file->job, puzzle) : result;
}

static void put_cells(pzl_node *root, const char *key, const struct clue_grid *grid)
{
    pzl_node *rows = pzl_put_list(root, key), *row = NULL;
    for (int cell = 0; cell < grid->area; cell++) {
        int digit = grid->cells[cell].number;
        row = cell % grid->columns ? row : pzl_put_list(rows, NULL);
        ipuz_put_label(row, NULL, (char[]){("0" SYMBOLS)[digit > 0 ? digit : 0], '\0'});
    }
}

pzl_result ipuz_write_sudoku(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    struct ipuz_file file = {.job = job, .root = pzl_document(job), .scratch = pzl_buffer_new(job)};
    struct clue_grid grid = {0};
    pzl_result result = clue_grid_read(job, pzl_get(puzzle, "grid"), &grid);
    if (result != PZL_DONE)
        return result;
    logic_warn_of_losses(job, puzzle, IPUZ, "grid solution " FIELDS);
    pzl_put_text(file.root, "version", "http://ipuz.org/v2");
    pzl_put_text(pzl_put_list(file.root, "kind"), NULL, "http://" KIND "#1");
    for (size_t i = 0; i < pzl_count(puzzle); i++) {
        if (crossword_is_key(FIELDS, pzl_key(puzzle, i)) && pzl_text(pzl_item(puzzle, i)))
            ipuz_put_html(&file, file.root, pzl_key(puzzle, i),
                          (struct crossword_text){.plain = pzl_text(pzl_item(puzzle, i))});
    }
    pzl_put_span(file.root, "charset", SYMBOLS, (size_t)grid.rows);
    pzl_put_bool(file.root, "boxes", true);
    put_cells(file.root, "puzzle", &grid);
    if (pzl_has(puzzle, "solution")) {
        const pzl_picture *digits = pzl_picture_read(job, pzl_find(puzzle, "solution.grid"),
                                                     PZL_PICTURE_FORM(.what = "the solution", .marks = "." SYMBOLS));
        if (!digits)
            return pzl_failure(job);
        for (int cell = 0; cell < grid.area; cell++)
            grid.cells[cell].number = digits->values[cell];
        put_cells(file.root, "solution", &grid);
    }
    ipuz_append(job, out, file.root);
    return PZL_DONE;
}

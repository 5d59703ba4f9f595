/* Reading the grids: `puzzle` has the blocks, numbers and styles, `solution` the answers, and `saved` the player's. */
#include "file.h"

#include <string.h>

/* This runs for every cell, and the first two bytes nearly always decide. */
static inline bool is_marker(const char *text, const char *marker)
{
    return text && *text == *marker && (!*text || (text[1] == marker[1] && (!text[1] || strcmp(text, marker) == 0)));
}

static inline bool is_blank(const struct ipuz_file *file, const char *text)
{
    return !text || ((unsigned char)*text <= ' ' && crossword_is_blank(text)) || is_marker(text, file->empty) ||
           is_marker(text, file->block);
}

static void add_alternatives(struct ipuz_file *file, const pzl_node *value, struct crossword_cell *cell)
{
    for (size_t i = 0; i < pzl_count(value); i++) {
        if (pzl_kind_of(value) == PZL_LIST || crossword_is_key("value " IPUZ_DIRECTION_KEYS, pzl_key(value, i)))
            add_alternatives(file, pzl_item(value, i), cell);
    }
    const char *text = ipuz_scalar(value);
    const char *letters =
        !text || crossword_same_text(text, cell->answer) || is_blank(file, text) ? NULL : ipuz_letters(file, text);
    if (letters && !crossword_same_text(letters, cell->answer))
        crossword_add_alternative(file->puzzle, cell, letters);
}

static pzl_result check_shape(const struct ipuz_file *file, const char *name)
{
    const pzl_node *grid = pzl_get(file->root, name);
    const struct crossword *puzzle = file->puzzle;
    if (pzl_kind_of(grid) != PZL_LIST || pzl_count(grid) != puzzle->rows)
        return pzl_error(file->job, grid ? grid : file->root, "malformed",
                         "'%s' must be a list of %zu rows, as 'dimensions' says", name, puzzle->rows);
    for (size_t i = 0; i < puzzle->rows; i++) {
        const pzl_node *row = pzl_item(grid, i);
        if (pzl_kind_of(row) != PZL_LIST || pzl_count(row) != puzzle->columns)
            return pzl_error(file->job, row, "malformed",
                             "row %zu of '%s' must be a list of %zu cells, as 'dimensions' says", i + 1, name,
                             puzzle->columns);
    }
    return PZL_DONE;
}

static const pzl_node *node_at(const struct ipuz_file *file, const pzl_node *grid, size_t index)
{
    return pzl_item(pzl_item(grid, index / file->puzzle->columns), index % file->puzzle->columns);
}

static void keep_other_keys(struct ipuz_file *file, const char *grid, const pzl_node *object, const char *known,
                            struct crossword_cell *cell)
{
    if (crossword_has_unknown(object, known))
        crossword_copy_unknown(
            crossword_kept_map(crossword_kept_store(file->puzzle, &cell->node, IPUZ, CROSSWORD_KEPT_CONTENT), grid),
            object, known);
}

static pzl_result read_layout(struct ipuz_file *file, const pzl_node *node, const pzl_node *answer,
                              struct crossword_cell *cell)
{
    bool is_object = pzl_kind_of(node) == PZL_MAP;
    const pzl_node *label = is_object ? pzl_get(node, "cell") : node;
    const char *text = ipuz_scalar(label);
    if (label && !text && pzl_kind_of(label) != PZL_NULL)
        return pzl_error(file->job, label, "malformed", "a cell of 'puzzle' must be a number, text, null or an object");
    if (label && !text) {
        cell->kind = CROSSWORD_VOID;
    } else if (is_marker(text, file->block)) {
        cell->kind = CROSSWORD_BLOCK;
    } else if (is_marker(ipuz_value(answer), file->block)) {
        /* This is how a diagramless puzzle keeps its blocks from programs that would show them. */
        cell->kind = CROSSWORD_BLOCK;
        pzl_put_bool(crossword_kept_store(file->puzzle, &file->puzzle->node, IPUZ, CROSSWORD_KEPT_SPELLING),
                     "hide-blocks", true);
    } else if (!is_blank(file, text) && !is_marker(text, "0")) {
        cell->number = text;
        file->puzzle->own_numbers = true;
    }
    if (!is_object)
        return PZL_DONE;
    const char *given = ipuz_value(pzl_get(node, "value"));
    bool is_given = !is_blank(file, given) && cell->kind == CROSSWORD_OPEN;
    if (is_given)
        cell->given = ipuz_letters(file, given);
    ipuz_read_style(file, pzl_get(node, "style"), cell);
    keep_other_keys(file, "puzzle", node, is_given || is_blank(file, given) ? "cell style value" : "cell style", cell);
    return PZL_DONE;
}

/* Writers mix 0 and "0" for an empty cell, yet a zero can be an answer. Among real answers, quoted, it is one. */
static bool zero_is_answer(const struct ipuz_file *file, const pzl_node *solution)
{
    if (!crossword_same_text(file->empty, "0") || pzl_kind_of(pzl_get(file->root, "empty")) == PZL_TEXT)
        return false;
    for (size_t i = 0; solution && i < file->puzzle->area; i++) {
        if (!is_blank(file, ipuz_value(node_at(file, solution, i))))
            return true;
    }
    return false;
}

static const char *down_value(const pzl_node *answer)
{
    return ipuz_value(pzl_get(pzl_has(answer, "Down") ? answer : pzl_get(answer, "value"), "Down"));
}

static void read_letters(struct ipuz_file *file, const pzl_node *answer, const pzl_node *saved, bool zero_counts,
                         struct crossword_cell *cell)
{
    /* Crossword Compiler repeats the cell's number in the solution. */
    bool has_parts = pzl_count(answer) > 0;
    if (has_parts) {
        keep_other_keys(file, "solution", answer, "value cell", cell);
        file->has_directed_cells |= down_value(answer) != NULL;
    }
    if (saved)
        keep_other_keys(file, "saved", saved, "value cell", cell);
    if (cell->kind != CROSSWORD_OPEN)
        return;
    const char *text = ipuz_value(answer);
    if (!is_blank(file, text) || (zero_counts && pzl_kind_of(answer) != PZL_NUMBER && is_marker(text, "0")))
        cell->answer = ipuz_letters(file, text);
    if (cell->answer && has_parts)
        add_alternatives(file, answer, cell);
    if (!saved)
        return;
    text = ipuz_value(saved);
    if (!is_blank(file, text) ||
        (pzl_kind_of(saved) == PZL_TEXT && is_marker(text, "0") && crossword_same_text(cell->answer, "0")))
        cell->player = ipuz_letters(file, text);
    const pzl_node *guesses = pzl_kind_of(saved) == PZL_MAP ? pzl_get(saved, "value") : saved;
    if (pzl_count(guesses) > 1)
        pzl_put_copy(
            crossword_kept_map(crossword_kept_store(file->puzzle, &cell->node, IPUZ, CROSSWORD_KEPT_CONTENT), "saved"),
            "value", guesses);
}

/* The usual cells need none of the above: a number and a capital, or the usual block in both grids. */
static bool read_plain_cell(struct ipuz_file *file, const char *label, const char *letter, struct crossword_cell *cell)
{
    if (!label || !letter)
        return false;
    if (!crossword_is_capital(letter) || *label < '0' || *label > '9') {
        bool is_block = is_marker(label, "#") && is_marker(letter, "#");
        cell->kind = is_block ? CROSSWORD_BLOCK : cell->kind;
        return is_block;
    }
    if (*label != '0' || label[1]) {
        cell->number = label;
        file->puzzle->own_numbers = true;
    }
    cell->answer = letter;
    return true;
}

static pzl_result make_puzzle(struct ipuz_file *file)
{
    const pzl_node *dimensions = pzl_get(file->root, "dimensions");
    const pzl_node *grid = pzl_get(file->root, "puzzle");
    if (!grid)
        return pzl_error(file->job, file->root, "malformed", "the ipuz file has no grid under the key 'puzzle'");
    int64_t rows = dimensions ? pzl_int(pzl_get(dimensions, "height"), 0) : (int64_t)pzl_count(grid);
    int64_t columns = dimensions ? pzl_int(pzl_get(dimensions, "width"), 0) : (int64_t)pzl_count(pzl_item(grid, 0));
    if (rows < 1 || columns < 1)
        return pzl_error(file->job, dimensions ? dimensions : grid, "malformed",
                         "'dimensions' must have a width and a height that are whole numbers above 0");
    file->puzzle = crossword_new(file->job, rows, columns);
    if (!file->puzzle)
        return pzl_failure(file->job);
    const char *block = ipuz_scalar(pzl_get(file->root, "block"));
    const char *empty = ipuz_scalar(pzl_get(file->root, "empty"));
    file->block = block ? block : "#";
    file->empty = empty ? empty : "0";
    file->styles = pzl_get(file->root, "styles");
    return check_shape(file, "puzzle");
}

/* An optional grid. Some writers give an empty list for none. */
static pzl_result find_grid(const struct ipuz_file *file, const char *name, const pzl_node **grid)
{
    *grid = pzl_get(file->root, name);
    if (pzl_has(file->root, name) && (pzl_kind_of(*grid) != PZL_LIST || pzl_count(*grid) > 0))
        return check_shape(file, name);
    *grid = NULL;
    return PZL_DONE;
}

pzl_result ipuz_read_grids(struct ipuz_file *file)
{
    const pzl_node *solution = NULL, *saved = NULL;
    pzl_result result = make_puzzle(file);
    if (result == PZL_DONE)
        result = find_grid(file, "solution", &solution);
    if (result == PZL_DONE)
        result = find_grid(file, "saved", &saved);
    if (result != PZL_DONE)
        return result;
    const pzl_node *layout = pzl_get(file->root, "puzzle");
    bool zero_counts = zero_is_answer(file, solution);
    bool is_usual = !saved && is_marker(file->block, "#") && is_marker(file->empty, "0");
    struct crossword_cell *cell = file->puzzle->cells;
    for (size_t row = 0; row < file->puzzle->rows; row++) {
        const pzl_node *labels = pzl_item(layout, row);
        const pzl_node *answers = pzl_item(solution, row);
        const pzl_node *entered = pzl_item(saved, row);
        const char *numbers[CROSSWORD_MAX_SIDE], *letters[CROSSWORD_MAX_SIDE];
        pzl_texts(labels, numbers, file->puzzle->columns);
        pzl_texts(answers, letters, file->puzzle->columns);
        for (size_t column = 0; column < file->puzzle->columns && result == PZL_DONE; column++, cell++) {
            if (is_usual && read_plain_cell(file, numbers[column], letters[column], cell))
                continue;
            const pzl_node *answer = pzl_item(answers, column);
            const pzl_node *label = pzl_item(labels, column);
            result = read_layout(file, label, answer, cell);
            read_letters(file, answer, pzl_item(entered, column), zero_counts, cell);
        }
    }
    return result;
}

bool ipuz_spell_down_answers(const struct ipuz_file *file)
{
    struct crossword *puzzle = file->puzzle;
    if (!crossword_number(puzzle) || !crossword_link(puzzle))
        return false;
    const pzl_node *solution = pzl_get(file->root, "solution");
    const struct crossword_list *list = &puzzle->lists[CROSSWORD_DOWN];
    for (struct crossword_clue *clue = list->clues; list->count && clue < list->clues + list->count; clue++) {
        pzl_truncate(file->scratch, 0);
        bool differs = false, whole = true;
        for (size_t i = 0; i < clue->path_length; i++) {
            const char *down = down_value(node_at(file, solution, clue->path[i]));
            const char *across = puzzle->cells[clue->path[i]].answer;
            const char *letters = is_blank(file, down) ? across : ipuz_letters(file, down);
            differs |= !crossword_same_text(letters, across);
            whole &= letters != NULL;
            pzl_append_text(file->scratch, letters ? letters : "");
        }
        if (differs && whole && !clue->answer)
            clue->answer = pzl_format(file->job, "%s", pzl_buffer_text(file->scratch));
    }
    return true;
}

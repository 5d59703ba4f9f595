/* Writing the grids. A cell is a bare value unless it needs an object. */
#include "file.h"

static bool is_in_grid(const struct crossword *puzzle, const char *text)
{
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++) {
        if (crossword_same_text(cell->answer, text) || crossword_same_text(cell->player, text) ||
            crossword_same_text(cell->given, text) || crossword_same_text(cell->number, text))
            return true;
        for (size_t i = 0; cell->alternatives && i < cell->alternatives->count; i++) {
            if (crossword_same_text(cell->alternatives->items[i], text))
                return true;
        }
    }
    return false;
}

/* The file's own marker or the usual one, unless a cell says the same. Answers are in upper case, so the key's name in
 * brackets will then nearly always do. */
static const char *choose_marker(struct ipuz_file *file, const char *key, const char *usual)
{
    const char *kept =
        ipuz_short_scalar(pzl_get(crossword_kept_find(file->puzzle->node, IPUZ, CROSSWORD_KEPT_SPELLING), key));
    const char *marker = kept ? kept : usual;
    while (is_in_grid(file->puzzle, marker) || crossword_same_text(file->block, marker)) {
        marker = pzl_format(file->job, "(%s)", crossword_same_text(marker, kept ? kept : usual) ? key : marker);
        if (!*marker)
            break;
    }
    if (!crossword_same_text(marker, usual))
        pzl_put_text(file->root, key, marker);
    return marker;
}

static const pzl_node *kept_keys(const struct crossword_cell *cell, const char *grid)
{
    return pzl_get(crossword_kept_find(cell->node, IPUZ, CROSSWORD_KEPT_CONTENT), grid);
}

static void put_marker(const struct ipuz_file *file, pzl_node *parent, const char *key, enum crossword_cell_kind kind)
{
    if (kind == CROSSWORD_VOID)
        pzl_put_null(parent, key);
    else if (kind == CROSSWORD_OPEN && crossword_same_text(file->empty, "0"))
        pzl_put_int(parent, key, 0);
    else
        pzl_put_text(parent, key, kind == CROSSWORD_BLOCK ? file->block : file->empty);
}

static void write_layout(struct ipuz_file *file, bool has_solution)
{
    const struct crossword *puzzle = file->puzzle;
    const pzl_node *spelling = crossword_kept_find(puzzle->node, IPUZ, CROSSWORD_KEPT_SPELLING);
    bool hide_blocks = puzzle->diagramless && has_solution && pzl_bool(pzl_get(spelling, "hide-blocks"), false);
    bool hide_numbers = !puzzle->own_numbers && pzl_bool(pzl_get(spelling, "hide-numbers"), false);
    pzl_node *grid = pzl_put_list(file->root, "puzzle");
    pzl_node *row = NULL;
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        if (i % puzzle->columns == 0)
            row = pzl_put_list(grid, NULL);
        bool styled = ipuz_needs_style(file, i);
        bool is_object = styled || cell->given || kept_keys(cell, "puzzle");
        pzl_node *parent = is_object ? pzl_put_map(row, NULL) : row;
        const char *key = is_object ? "cell" : NULL;
        if (cell->kind == CROSSWORD_OPEN && cell->number && *cell->number && !hide_numbers)
            ipuz_put_label(parent, key, cell->number);
        else
            put_marker(file, parent, key, hide_blocks && cell->kind == CROSSWORD_BLOCK ? CROSSWORD_OPEN : cell->kind);
        if (styled)
            ipuz_write_style(file, i, parent);
        if (is_object) {
            pzl_put_text(parent, "value", cell->given);
            ipuz_put_kept(parent, kept_keys(cell, "puzzle"), "style");
        }
    }
}

static void write_value(const struct ipuz_file *file, pzl_node *row, const struct crossword_cell *cell,
                        const char *letters, const struct crossword_texts *others, const pzl_node *kept)
{
    /* What was kept may spell the letters itself, and then holds only as long as they have not been edited. */
    const char *spelt = ipuz_value(kept);
    if (spelt && letters && crossword_same_text(ipuz_letters(file, spelt), letters)) {
        pzl_put_copy(row, NULL, kept);
        return;
    }
    pzl_node *parent = kept ? pzl_put_map(row, NULL) : row;
    const char *key = kept ? "value" : NULL;
    if (!letters || cell->kind != CROSSWORD_OPEN) {
        put_marker(file, parent, key, cell->kind);
    } else if (others && others->count > 0) {
        pzl_node *list = pzl_put_list(parent, key);
        pzl_put_text(list, NULL, letters);
        for (size_t i = 0; i < others->count; i++)
            pzl_put_text(list, NULL, others->items[i]);
    } else {
        pzl_put_text(parent, key, letters);
    }
    if (kept)
        ipuz_put_kept(parent, kept, IPUZ_DIRECTION_KEYS);
}

static void write_values(struct ipuz_file *file, const char *name)
{
    bool is_solution = crossword_same_text(name, "solution");
    pzl_node *grid = pzl_put_list(file->root, name);
    pzl_node *row = NULL;
    for (size_t i = 0; i < file->puzzle->area; i++) {
        const struct crossword_cell *cell = &file->puzzle->cells[i];
        if (i % file->puzzle->columns == 0)
            row = pzl_put_list(grid, NULL);
        write_value(file, row, cell, is_solution ? cell->answer : cell->player, is_solution ? cell->alternatives : NULL,
                    kept_keys(cell, name));
    }
}

void ipuz_write_grids(struct ipuz_file *file)
{
    const struct crossword *puzzle = file->puzzle;
    bool has_solution = false, has_saved = false;
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++) {
        has_solution |= cell->answer || kept_keys(cell, "solution");
        has_saved |= cell->player || kept_keys(cell, "saved");
    }
    file->block = choose_marker(file, "block", "#");
    file->empty = choose_marker(file, "empty", "0");
    pzl_node *dimensions = pzl_put_map(file->root, "dimensions");
    pzl_put_int(dimensions, "width", (int64_t)puzzle->columns);
    pzl_put_int(dimensions, "height", (int64_t)puzzle->rows);
    write_layout(file, has_solution);
    if (has_solution)
        write_values(file, "solution");
    if (has_saved)
        write_values(file, "saved");
}

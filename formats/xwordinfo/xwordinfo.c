/* XWord Info's JSON, in which the archives of the New York Times are kept. */
#include "feed.h"

#include <string.h>

static int probe(pzl_input *input)
{
    const pzl_node *root = feed_peek(input);
    bool is_ours = pzl_find(root, "size.rows") && pzl_find(root, "size.cols") && pzl_get(root, "clues");
    return is_ours ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

static bool read_cells(struct crossword *puzzle, const pzl_node *root)
{
    const pzl_node *grid = pzl_get(root, "grid");
    const pzl_node *numbers = pzl_get(root, "gridnums");
    const pzl_node *circles = pzl_get(root, "circles");
    bool shading = pzl_bool(pzl_get(root, "shadecircles"), false);
    if (!feed_expect_list(puzzle, grid, "`grid`", puzzle->area))
        return false;
    const char **letters = pzl_alloc(puzzle->job, 3 * puzzle->area, sizeof *letters);
    if (!letters)
        return false;
    const char **labels = letters + puzzle->area;
    const char **marks = labels + puzzle->area;
    pzl_texts(grid, letters, puzzle->area);
    pzl_texts(numbers, labels, puzzle->area);
    pzl_texts(circles, marks, puzzle->area);
    for (size_t i = 0; i < puzzle->area; i++) {
        struct crossword_cell *cell = &puzzle->cells[i];
        if (letters[i] && strcmp(letters[i], ".") == 0) {
            cell->kind = CROSSWORD_BLOCK;
            continue;
        }
        feed_answer(puzzle, cell, letters[i]);
        cell->number = labels[i] && *labels[i] != '0' ? feed_number(puzzle->job, pzl_item(numbers, i)) : NULL;
        bool marked = marks[i] && *marks[i] != '0' && pzl_int(pzl_item(circles, i), 0) != 0;
        cell->circle = marked && !shading;
        cell->shade = marked && shading ? CROSSWORD_PLAIN_SHADE : NULL;
    }
    return true;
}

/* A flat list of rows and columns in turn. */
static bool read_bars(struct crossword *puzzle, const pzl_node *list, unsigned side)
{
    for (size_t i = 0; i < pzl_count(list); i += 2) {
        struct crossword_cell *cell =
            feed_cell(puzzle, pzl_int(pzl_item(list, i), -1), pzl_int(pzl_item(list, i + 1), -1));
        if (!cell)
            return crossword_reject(puzzle->job, pzl_item(list, i), "this bar is not at a cell of the grid");
        cell->bars |= side;
    }
    return true;
}

static bool read_clues(struct crossword *puzzle, const pzl_node *lists, enum crossword_direction direction)
{
    const pzl_node *lines = pzl_get(lists, crossword_direction_name(direction));
    struct crossword_list *list = &puzzle->lists[direction];
    if (!crossword_reserve_clues(puzzle, list, pzl_count(lines)))
        return false;
    for (size_t i = 0; i < pzl_count(lines); i++) {
        const pzl_node *line = pzl_item(lines, i);
        const char *text = pzl_text(line);
        const char *dot = text ? strchr(text, '.') : NULL;
        if (!dot)
            return crossword_reject(puzzle->job, line, "a clue should start with its number and a dot");
        const char *number = pzl_recast(puzzle->job, text, (size_t)(dot - text), 0);
        if (!feed_clue(puzzle, list, number, dot + 1, pzl_line_of(line), pzl_column_of(line)))
            return false;
    }
    return true;
}

static pzl_result read_xwordinfo(pzl_job *job, pzl_input *input)
{
    const pzl_node *root = pzl_read_json(input);
    struct crossword *puzzle = root ? feed_new(job, root, "size.rows", "size.cols") : NULL;
    const pzl_node *clues = pzl_get(root, "clues");
    if (!puzzle || !read_cells(puzzle, root) || !read_bars(puzzle, pzl_get(root, "bbars"), CROSSWORD_BOTTOM) ||
        !read_bars(puzzle, pzl_get(root, "rbars"), CROSSWORD_RIGHT) || !read_clues(puzzle, clues, CROSSWORD_ACROSS) ||
        !read_clues(puzzle, clues, CROSSWORD_DOWN))
        return pzl_failure(job);
    feed_field(puzzle, CROSSWORD_TITLE, pzl_get(root, "title"));
    feed_field(puzzle, CROSSWORD_AUTHOR, pzl_get(root, "author"));
    feed_field(puzzle, CROSSWORD_EDITOR, pzl_get(root, "editor"));
    feed_field(puzzle, CROSSWORD_COPYRIGHT, pzl_get(root, "copyright"));
    feed_field(puzzle, CROSSWORD_PUBLISHER, pzl_get(root, "publisher"));
    feed_field(puzzle, CROSSWORD_NOTES, pzl_get(root, "notepad"));
    feed_field(puzzle, CROSSWORD_EXPLANATION, pzl_get(root, "jnotes"));
    puzzle->fields[CROSSWORD_DATE].plain = feed_date(job, pzl_text(pzl_get(root, "date")));
    puzzle->diagramless = crossword_same_text(pzl_text(pzl_get(root, "type")), "diagramless");
    return feed_emit(puzzle);
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec, .type = "crossword", .probe = probe, .read = read_xwordinfo};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "xwordinfo", .summary = "XWord Info's JSON", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "xwordinfo", .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}

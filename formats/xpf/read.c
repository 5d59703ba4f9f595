#include "xpf.h"

#include <string.h>

#define KNOWN_ELEMENTS "Type Size Grid Circles RebusEntries Shades Clues"

static bool reject(const struct crossword *puzzle, const struct xml_node *where, const char *reason)
{
    xml_error(puzzle->job, where, "malformed", "%s", reason);
    return false;
}

/* A short row ends in cells whose answers are not known. */
static bool read_row(struct crossword *puzzle, const struct xml_node *element, size_t row)
{
    const char *text = xml_text(puzzle->job, element);
    for (size_t size, column = 0; (size = pzl_letter_size(text)); text += size, column++) {
        if (column == puzzle->columns)
            return crossword_is_blank(text) || reject(puzzle, element, "this row has more cells than <Cols> says");
        struct crossword_cell *cell = crossword_cell_at(puzzle, row, column);
        if (*text == *XPF_BLOCK || *text == *XPF_VOID)
            cell->kind = *text == *XPF_BLOCK ? CROSSWORD_BLOCK : CROSSWORD_VOID;
        else if (!strchr(XPF_EMPTY "\t\n", *text))
            cell->answer = crossword_letters(puzzle->job, text, size);
    }
    return true;
}

static struct crossword *read_grid(pzl_job *job, const struct xml_node *root)
{
    const struct xml_node *size = xml_child(root, "Size");
    int64_t rows, columns;
    if (!xml_integer(xml_text(job, xml_child(size, "Rows")), &rows) || rows < 1 ||
        !xml_integer(xml_text(job, xml_child(size, "Cols")), &columns) || columns < 1) {
        xml_error(job, size ? size : root, "malformed", "a puzzle needs a <Size> with <Rows> and <Cols> from 1");
        return NULL;
    }
    struct crossword *puzzle = crossword_new(job, (size_t)rows, (size_t)columns);
    const struct xml_node *grid = xml_child(root, "Grid");
    size_t count = 0;
    for (const struct xml_node *row = xml_child(grid, "Row"); puzzle && row; row = xml_next(row, "Row"), count++)
        if (count < puzzle->rows && !read_row(puzzle, row, count))
            return NULL;
    if (!puzzle || count == puzzle->rows)
        return puzzle;
    xml_error(job, grid ? grid : root, "malformed", "the grid has %zu rows, but <Rows> says %zu", count, puzzle->rows);
    return NULL;
}

static struct crossword_cell *find_cell(const struct crossword *puzzle, const struct xml_node *element)
{
    int64_t row, column;
    bool given =
        xml_integer(xml_attribute(element, "Row"), &row) && xml_integer(xml_attribute(element, "Col"), &column);
    return given && row > 0 && column > 0 ? feed_cell(puzzle, row - 1, column - 1) : NULL;
}

/* The circles, rebuses or shades. */
static bool read_marks(struct crossword *puzzle, const struct xml_node *list, const char *name)
{
    for (const struct xml_node *mark = xml_child(list, name); mark; mark = xml_next(mark, name)) {
        struct crossword_cell *cell = find_cell(puzzle, mark);
        const char *text = xml_text(puzzle->job, mark);
        uint32_t colour;
        if (!cell)
            return reject(puzzle, mark, "`Row` and `Col` should name a cell of the grid, from 1");
        if (xml_is(mark, "Circle"))
            cell->circle = true;
        else if (xml_is(mark, "Shade") && strcmp(text, XPF_PLAIN_SHADE) != 0 && crossword_colour_parse(text, &colour))
            cell->shade = pzl_format(puzzle->job, "#%06x", colour);
        else if (xml_is(mark, "Shade"))
            cell->shade = CROSSWORD_PLAIN_SHADE;
        else if (!crossword_is_blank(text))
            feed_answer(puzzle, cell, text);
    }
    return true;
}

/* A clue that does not say where it goes belongs to the entry whose turn it is, as in a .puz file. */
static bool read_clue(struct crossword *puzzle, const struct xml_node *element, size_t turn)
{
    const char *list = xml_attribute(element, "Dir");
    const char *number = xml_attribute(element, "Num");
    struct crossword_cell *cell = find_cell(puzzle, element);
    const struct crossword_entry *entry = turn < puzzle->entry_count ? &puzzle->entries[turn] : NULL;
    if (crossword_is_blank(list) || (crossword_is_blank(number) && !cell)) {
        if (!entry)
            return reject(puzzle, element, "this clue has no `Dir` and `Num`, and no entry is left for it");
        list = crossword_direction_name(entry->direction);
        number = entry->number;
    } else if (crossword_is_blank(number)) {
        number = cell->number;
    } else if (cell) {
        cell->number = number;
    }
    return feed_clue(puzzle, crossword_list_named(puzzle, list), number, xml_text(puzzle->job, element), element->line,
                     element->column) != NULL;
}

static void read_field(struct crossword *puzzle, const struct xml_node *element)
{
    const char *text = xml_text(puzzle->job, element);
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++) {
        if (crossword_same_text(element->name, xpf_field_element(field))) {
            puzzle->fields[field] =
                crossword_take_html(puzzle->job, field == CROSSWORD_DATE ? feed_date(puzzle->job, text) : text,
                                    element->line, element->column);
            return;
        }
    }
    if (xml_is(element, "Type"))
        puzzle->diagramless = strcasecmp(text, "diagramless") == 0;
    if (!crossword_is_key(KNOWN_ELEMENTS, element->name) && (xml_child(element, NULL) || !crossword_is_blank(text)))
        pzl_report(
            puzzle->job,
            PZL_FINDING(.severity = PZL_WARNING, .code = "lossy", .line = element->line, .column = element->column),
            "<%.40s> is left out", element->name);
}

static bool read_puzzle(struct crossword *puzzle, const struct xml_node *root)
{
    if (!read_marks(puzzle, xml_child(root, "Circles"), "Circle") ||
        !read_marks(puzzle, xml_child(root, "RebusEntries"), "Rebus") ||
        !read_marks(puzzle, xml_child(root, "Shades"), "Shade") || !crossword_number(puzzle))
        return false;
    size_t turn = 0;
    for (const struct xml_node *clue = xml_child(xml_child(root, "Clues"), "Clue"); clue; clue = xml_next(clue, "Clue"))
        if (!read_clue(puzzle, clue, turn++))
            return false;
    for (const struct xml_node *child = xml_child(root, NULL); child; child = xml_next(child, NULL))
        read_field(puzzle, child);
    return true;
}

static pzl_result emit_puzzle(pzl_job *job, const struct xml_node *root, void *context)
{
    (void)context;
    struct crossword *puzzle = read_grid(job, root);
    if (puzzle && read_puzzle(puzzle, root))
        return feed_emit(puzzle);
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_emit(job, NULL);
}

pzl_result xpf_read(pzl_job *job, pzl_input *input)
{
    return xml_read_each(job, input, (const char *const[]){"Puzzle", NULL}, emit_puzzle, NULL);
}

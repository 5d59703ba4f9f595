/* Reading the <grid> element. x is the column and y the row, both from 1. */
#include "file.h"

#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>

const char *const jpz_cell_attributes[JPZ_CELL_ATTRIBUTES + 1] = {"x",
                                                                  "y",
                                                                  "type",
                                                                  "solution",
                                                                  "number",
                                                                  "solve-state",
                                                                  "solve-status",
                                                                  "hint",
                                                                  "background-shape",
                                                                  "background-color",
                                                                  "top-bar",
                                                                  "right-bar",
                                                                  "bottom-bar",
                                                                  "left-bar",
                                                                  NULL};

static bool is(const char *value, const char *word)
{
    return value && strcasecmp(value, word) == 0;
}

static bool read_span(const char *text, size_t limit, struct jpz_span *span)
{
    if (!text)
        return false;
    char *end;
    span->first = span->last = strtoul(text, &end, 10) - 1;
    end += strspn(end, " ");
    if (*end == '-')
        span->last = strtoul(end + 1, &end, 10) - 1;
    return span->first < limit && span->last < limit && !end[strspn(end, " ")];
}

pzl_result jpz_read_spans(const struct jpz_reader *reader, const struct xml_node *element, struct jpz_span *columns,
                          struct jpz_span *rows)
{
    const struct crossword *puzzle = reader->puzzle;
    if (read_span(xml_attribute(element, "x"), puzzle->columns, columns) &&
        read_span(xml_attribute(element, "y"), puzzle->rows, rows))
        return PZL_DONE;
    return xml_error(reader->job, element, "malformed", "<%s> must have an x from 1 to %zu and a y from 1 to %zu",
                     element->name, puzzle->columns, puzzle->rows);
}

/* Keeps an attribute that the model knows, but with a value that it cannot hold. */
static void keep(const struct jpz_reader *reader, struct crossword_cell *cell, enum crossword_kept_kind kind,
                 const char *const *values, enum jpz_cell_attribute which)
{
    if (values[which])
        jpz_keep_value(reader, &cell->node, kind, pzl_format(reader->job, "cell/@%s", jpz_cell_attributes[which]),
                       values[which]);
}

static const char *letters_of(const struct jpz_reader *reader, const char *value)
{
    return crossword_is_blank(value) ? NULL : crossword_letters(reader->job, value, strlen(value));
}

static void read_letters(const struct jpz_reader *reader, const char *const *values, struct crossword_cell *cell)
{
    cell->answer = letters_of(reader, values[JPZ_SOLUTION]);
    const char *entered = letters_of(reader, values[JPZ_STATE]);
    /* A hint shows the solution, whatever was entered over it. */
    if (is(values[JPZ_TYPE], "clue") || xml_true(values[JPZ_HINT]))
        cell->given = entered && (!cell->answer || is(values[JPZ_TYPE], "clue")) ? entered : cell->answer;
    if (!crossword_same_text(entered, cell->given))
        cell->player = entered;
    if (is(values[JPZ_STATUS], "revealed"))
        cell->marks = CROSSWORD_REVEALED;
    else
        keep(reader, cell, CROSSWORD_KEPT_CONTENT, values, JPZ_STATUS);
    cell->number = values[JPZ_NUMBER];
    reader->puzzle->own_numbers |= cell->number != NULL;
}

static void read_look(const struct jpz_reader *reader, const char *const *values, struct crossword_cell *cell)
{
    for (unsigned side = 0; JPZ_TOP_BAR + side <= JPZ_LEFT_BAR; side++)
        cell->bars |= xml_true(values[JPZ_TOP_BAR + side]) << side;
    cell->circle = is(values[JPZ_SHAPE], "circle");
    if (!cell->circle)
        keep(reader, cell, CROSSWORD_KEPT_CONTENT, values, JPZ_SHAPE);
    uint32_t colour;
    if (!crossword_colour_parse(values[JPZ_COLOUR], &colour))
        keep(reader, cell, CROSSWORD_KEPT_CONTENT, values, JPZ_COLOUR);
    else if (colour == (cell->kind == CROSSWORD_BLOCK ? CROSSWORD_COLOUR_BLACK : CROSSWORD_COLOUR_WHITE))
        keep(reader, cell, CROSSWORD_KEPT_SPELLING, values, JPZ_COLOUR);
    else
        cell->shade = colour == JPZ_PLAIN_SHADE ? CROSSWORD_PLAIN_SHADE : pzl_format(reader->job, "#%06x", colour);
}

static void read_cell(const struct jpz_reader *reader, const struct xml_node *element, struct crossword_cell *cell)
{
    const char *values[JPZ_CELL_ATTRIBUTES] = {0};
    jpz_take_attributes(reader, &cell->node, "cell", element, jpz_cell_attributes, values);
    const char *type = values[JPZ_TYPE];
    bool is_fixed = is(type, "clue");
    cell->kind = is(type, "void") ? CROSSWORD_VOID : CROSSWORD_OPEN;
    if (is(type, "block") || (is_fixed && !values[JPZ_SOLUTION] && !values[JPZ_STATE]))
        cell->kind = CROSSWORD_BLOCK;
    if (is_fixed || (cell->kind == CROSSWORD_OPEN && !is(type, "letter")))
        keep(reader, cell, is_fixed ? CROSSWORD_KEPT_SPELLING : CROSSWORD_KEPT_CONTENT, values, JPZ_TYPE);
    if (cell->kind == CROSSWORD_OPEN)
        read_letters(reader, values, cell);
    else
        keep(reader, cell, CROSSWORD_KEPT_CONTENT, values, JPZ_NUMBER);
    read_look(reader, values, cell);
    jpz_keep_children(reader, &cell->node, "cell", element, NULL);
}

/* One element may stand for a rectangle of cells, as under a picture. */
static pzl_result place_cell(const struct jpz_reader *reader, const struct xml_node *element, bool *seen)
{
    struct jpz_span columns = {0}, rows = {0};
    pzl_result result = jpz_read_spans(reader, element, &columns, &rows);
    if (result != PZL_DONE)
        return result;
    if (xml_child(element, "clue"))
        return xml_error(reader->job, element, "malformed",
                         "this is an arrowword, with its clues inside the grid, not a crossword with lists of clues");
    struct crossword_cell *first = crossword_cell_at(reader->puzzle, rows.first, columns.first);
    for (size_t row = rows.first; row <= rows.last; row++) {
        for (size_t column = columns.first; column <= columns.last; column++) {
            struct crossword_cell *cell = crossword_cell_at(reader->puzzle, row, column);
            if (seen[cell - reader->puzzle->cells])
                return xml_error(reader->job, element, "malformed", "the cell at x %zu, y %zu is given twice",
                                 column + 1, row + 1);
            seen[cell - reader->puzzle->cells] = true;
            if (cell == first)
                read_cell(reader, element, cell);
            else
                *cell = (struct crossword_cell){.kind = first->kind, .shade = first->shade};
        }
    }
    if (rows.first > rows.last || columns.first > columns.last)
        return xml_error(reader->job, element, "malformed", "the range of a <cell> must not run backwards");
    if ((rows.first < rows.last || columns.first < columns.last) && xml_child(element, NULL))
        pzl_report(
            reader->job,
            PZL_FINDING(.severity = PZL_WARNING, .code = "lossy", .line = element->line, .column = element->column),
            "a picture over several cells is kept for the first of them only");
    return PZL_DONE;
}

static bool is_usual_look(const struct xml_node *look)
{
    for (size_t i = 0; i < look->attribute_count; i++) {
        const struct xml_attribute *attribute = &look->attributes[i];
        bool usual = crossword_is_key(JPZ_LOOK_COLOURS, attribute->name)
                         ? is(attribute->value, "#000000")
                         : is(attribute->name, "numbering-scheme") && is(attribute->value, "normal");
        if (!usual)
            return false;
    }
    return !look->children;
}

/* Bars that only part the words of an answer say what an enumeration does, and must not end any entry. */
static pzl_result move_word_breaks(struct jpz_reader *reader)
{
    reader->word_breaks = pzl_alloc(reader->job, reader->puzzle->area, sizeof *reader->word_breaks);
    for (size_t i = 0; reader->word_breaks && i < reader->puzzle->area; i++) {
        struct crossword_cell *cell = &reader->puzzle->cells[i];
        reader->word_breaks[i] = cell->bars & (CROSSWORD_LEFT | CROSSWORD_TOP);
        cell->bars &= CROSSWORD_RIGHT | CROSSWORD_BOTTOM;
    }
    return pzl_checked(reader->job, PZL_DONE);
}

static pzl_result read_cells(struct jpz_reader *reader, const struct xml_node *grid)
{
    struct crossword *puzzle = reader->puzzle;
    bool *seen = pzl_alloc(reader->job, puzzle->area, sizeof *seen);
    if (!seen)
        return PZL_NO_MEMORY;
    if (!xml_child(grid, "cell"))
        return xml_error(reader->job, grid, "malformed", "the grid has no cells");
    /* A cell that is left out is not part of the puzzle. */
    for (size_t i = 0; i < puzzle->area; i++)
        puzzle->cells[i].kind = CROSSWORD_VOID;
    pzl_result result = PZL_DONE;
    bool parts_words = xml_true(xml_attribute(xml_child(grid, "grid-look"), "bars-in-collocations"));
    for (const struct xml_node *child = xml_child(grid, NULL); child && !result; child = xml_next(child, NULL)) {
        if (xml_is(child, "cell"))
            result = place_cell(reader, child, seen);
        else if (!xml_is(child, "grid-look") || !(parts_words || is_usual_look(child)))
            jpz_keep_element(reader, &puzzle->node, "grid", child);
    }
    return result == PZL_DONE && parts_words ? move_word_breaks(reader) : result;
}

pzl_result jpz_read_grid(struct jpz_reader *reader)
{
    const struct xml_node *grid = xml_child(reader->crossword, "grid");
    if (!grid || xml_next(grid, "grid"))
        return xml_error(reader->job, reader->crossword, "malformed", "<crossword> must have one <grid>");
    int64_t width, height;
    if (!xml_integer(xml_attribute(grid, "width"), &width) || !xml_integer(xml_attribute(grid, "height"), &height) ||
        width < 1 || height < 1)
        return xml_error(reader->job, grid, "malformed",
                         "<grid> must have a width and a height that are whole numbers above 0");
    reader->puzzle = crossword_new(reader->job, height, width);
    if (!reader->puzzle)
        return pzl_failure(reader->job);
    static const char *const sides[] = {"width", "height", NULL};
    jpz_take_attributes(reader, &reader->puzzle->node, "grid", grid, sides, (const char *[2]){0});
    return read_cells(reader, grid);
}

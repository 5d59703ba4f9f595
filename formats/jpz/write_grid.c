/* Writing the <grid> element. */
#include "file.h"

#include <pzl/kits/crossword.h>
#include <string.h>

/* What the cells had that jpz has no place for, each with the first cell that had it. */
struct cell_loss {
    size_t count, first;
};

struct grid_losses {
    struct cell_loss marks, givens, colours, white, edges;
};

static void note(struct cell_loss *loss, size_t index)
{
    if (loss->count++ == 0)
        loss->first = index;
}

static void report(const struct crossword *puzzle, struct cell_loss loss, const char *what)
{
    const char *more = loss.count > 1 ? pzl_format(puzzle->job, "; and %zu more", loss.count - 1) : "";
    if (loss.count > 0)
        crossword_lose(puzzle, &jpz_format, "%s (%s%s)", what, crossword_cell_name(puzzle, loss.first), more);
}

static const char *kept_value(const struct jpz_writer *writer, const struct crossword_cell *cell,
                              enum jpz_cell_attribute which)
{
    if (!cell->node)
        return NULL;
    return pzl_text(jpz_kept(cell->node, pzl_format(writer->job, "cell/@%s", jpz_cell_attributes[which])));
}

static const char *type_of(const struct jpz_writer *writer, const struct crossword_cell *cell)
{
    const char *kept = kept_value(writer, cell, JPZ_TYPE);
    bool was_fixed = kept && strcasecmp(kept, "clue") == 0;
    if (cell->kind == CROSSWORD_VOID)
        return "void";
    if (cell->kind == CROSSWORD_BLOCK)
        return was_fixed ? kept : "block";
    return was_fixed && !cell->given ? NULL : kept;
}

static void describe_letters(const struct jpz_writer *writer, size_t index, const char **values,
                             struct grid_losses *losses)
{
    const struct crossword *puzzle = writer->puzzle;
    const struct crossword_cell *cell = &puzzle->cells[index];
    bool hide_numbers = !puzzle->own_numbers && pzl_bool(jpz_kept(puzzle->node, "hide-numbers"), false);
    values[JPZ_SOLUTION] = cell->answer;
    values[JPZ_NUMBER] = hide_numbers || !cell->number || !*cell->number ? NULL : cell->number;
    bool fixed = values[JPZ_TYPE] && strcasecmp(values[JPZ_TYPE], "clue") == 0;
    bool shown = cell->given && (fixed || !cell->answer || strcmp(cell->given, cell->answer) == 0);
    bool covers = shown && cell->player && (fixed || !cell->answer);
    values[JPZ_STATE] = shown && (!cell->player || covers) ? cell->given : cell->player;
    values[JPZ_HINT] = shown && !fixed ? "true" : NULL;
    if (cell->given && (!shown || (covers && strcmp(cell->given, cell->player) != 0)))
        note(&losses->givens, index);
    values[JPZ_STATUS] = cell->marks & CROSSWORD_REVEALED ? "revealed" : kept_value(writer, cell, JPZ_STATUS);
    if (cell->marks & ~CROSSWORD_REVEALED)
        note(&losses->marks, index);
}

static void describe_look(const struct jpz_writer *writer, size_t index, const char **values,
                          struct grid_losses *losses)
{
    const struct crossword_cell *cell = &writer->puzzle->cells[index];
    values[JPZ_TOP_BAR] = cell->bars & CROSSWORD_TOP ? "true" : NULL;
    values[JPZ_LEFT_BAR] = cell->bars & CROSSWORD_LEFT ? "true" : NULL;
    if ((cell->bars & CROSSWORD_RIGHT && (index + 1) % writer->puzzle->columns == 0) ||
        (cell->bars & CROSSWORD_BOTTOM && index + writer->puzzle->columns >= writer->puzzle->area))
        note(&losses->edges, index);
    values[JPZ_SHAPE] = cell->circle ? "circle" : kept_value(writer, cell, JPZ_SHAPE);
    if (!cell->shade) {
        values[JPZ_COLOUR] = kept_value(writer, cell, JPZ_COLOUR);
        return;
    }
    uint32_t colour = JPZ_PLAIN_SHADE;
    if (!crossword_colour_parse(cell->shade, &colour) && strcmp(cell->shade, CROSSWORD_PLAIN_SHADE) != 0)
        note(&losses->colours, index);
    if (colour == (cell->kind == CROSSWORD_BLOCK ? CROSSWORD_COLOUR_BLACK : CROSSWORD_COLOUR_WHITE))
        note(&losses->white, index);
    values[JPZ_COLOUR] = pzl_format(writer->job, "#%06X", colour);
}

static void write_cell(struct jpz_writer *writer, size_t index, struct grid_losses *losses)
{
    const struct crossword *puzzle = writer->puzzle;
    const struct crossword_cell *cell = &puzzle->cells[index];
    const char *values[JPZ_CELL_ATTRIBUTES] = {[JPZ_TYPE] = type_of(writer, cell)};
    if (cell->kind == CROSSWORD_OPEN)
        describe_letters(writer, index, values, losses);
    else
        values[JPZ_NUMBER] = kept_value(writer, cell, JPZ_NUMBER);
    describe_look(writer, index, values, losses);
    jpz_begin(writer, "cell");
    jpz_put_position(writer, index);
    for (size_t which = 0; which < JPZ_CELL_ATTRIBUTES; which++)
        jpz_put_attribute(writer, jpz_cell_attributes[which], values[which]);
    jpz_put_kept_attributes(writer, cell->node, "cell", jpz_cell_attributes);
    if (!jpz_has_kept_children(cell->node, "cell")) {
        jpz_end_empty(writer);
        return;
    }
    jpz_enter(writer);
    jpz_put_kept_children(writer, cell->node, "cell");
    jpz_leave(writer, "cell");
}

void jpz_put_position(struct jpz_writer *writer, size_t index)
{
    size_t columns = writer->puzzle->columns;
    pzl_print(writer->out, " x=\"%zu\" y=\"%zu\"", index % columns + 1, index / columns + 1);
}

void jpz_write_grid(struct jpz_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    static const char *const sides[] = {"width", "height", NULL};
    jpz_begin(writer, "grid");
    pzl_print(writer->out, " width=\"%zu\" height=\"%zu\"", puzzle->columns, puzzle->rows);
    jpz_put_kept_attributes(writer, puzzle->node, "grid", sides);
    jpz_enter(writer);
    if (!jpz_kept(puzzle->node, "grid/grid-look")) {
        jpz_begin(writer, "grid-look");
        jpz_put_attribute(writer, "numbering-scheme", "normal");
        for (const char *name = JPZ_LOOK_COLOURS; *name; name += *name == ' ') {
            pzl_print(writer->out, " %.*s=\"#000000\"", (int)strcspn(name, " "), name);
            name += strcspn(name, " ");
        }
        jpz_end_empty(writer);
    }
    jpz_put_kept_children(writer, puzzle->node, "grid");
    struct grid_losses losses = {0};
    for (size_t i = 0; i < puzzle->area; i++)
        write_cell(writer, i, &losses);
    jpz_leave(writer, "grid");
    report(puzzle, losses.marks, "marks for right and wrong letters");
    report(puzzle, losses.givens, "a given letter that is not the answer, or a player's letter over one");
    report(puzzle, losses.white, "white shading, or black on a block: it is the colour that the cell has anyway");
    report(puzzle, losses.edges, "bars at the right and the bottom edge");
    report(puzzle, losses.colours, "colours that are neither #rrggbb nor a name in CSS");
}

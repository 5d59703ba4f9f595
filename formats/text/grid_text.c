/* Between any two rows or columns there may be a line of characters. A ruled grid has them all, and its labels stand in
 * the line above their cell. Tiles have them only for outlines, and if those are far apart, as in a cube's net, only
 * where an outline runs. */
#include "grid_text.h"

#include <string.h>

#include "prose.h"

enum { RULE_COLOUR = 0x878787, PENCIL = 0x005FD7, PADDING = 2, WIDEST_TILE = 4, SPLIT_HALF = 2 };

/* By the sides that have an arm, a bit each. */
static const char *const heavy_junctions[1 << SIDES] = {"·", "╹", "╺", "┗", "╻", "┃", "┏", "┣",
                                                        "╸", "┛", "━", "┻", "┓", "┫", "┳", "╋"};

struct layout {
    struct panel *panel;
    const struct grid *grid;
    bool outlined;
    bool *line_above, *line_before; /* for each row and column, and one more */
    size_t cell_width;
    size_t gap;        /* between columns with no line */
    size_t first, end; /* the columns of the strip being written */
};

static bool shows(const struct layout *layout, enum edge edge)
{
    if (layout->grid->dotted)
        return edge >= EDGE_OUTLINE;
    return layout->grid->ruled ? edge != EDGE_NONE : edge == EDGE_BAR || (edge == EDGE_OUTLINE && layout->outlined);
}

static bool is_heavy(const struct layout *layout, enum edge edge)
{
    return edge == EDGE_BAR || (edge == EDGE_OUTLINE && layout->grid->ruled);
}

/* A single shape is plain to see without its outline. */
static bool has_several_regions(const struct grid *grid)
{
    int64_t first = 0;
    for (const struct cell *cell = grid->cells; cell < grid->cells + grid->rows * grid->columns; cell++) {
        if (cell->region && first && cell->region != first)
            return true;
        first = first ? first : cell->region;
    }
    return false;
}

static bool has_neighbours(const bool *lines, size_t last)
{
    for (size_t i = 0; i < last; i++)
        if (lines[i] && lines[i + 1])
            return true;
    return false;
}

static void choose_lines(const struct layout *layout)
{
    const struct grid *grid = layout->grid;
    for (size_t row = 0; row <= grid->rows; row++) {
        for (size_t column = 0; column <= grid->columns; column++) {
            enum edge above = edge_above(grid, row, column);
            enum edge before = edge_before(grid, row, column);
            layout->line_above[row] |= grid->dotted ? above != EDGE_NONE : shows(layout, above);
            layout->line_before[column] |= grid->dotted ? before != EDGE_NONE : shows(layout, before);
        }
    }
    if (has_neighbours(layout->line_above, grid->rows) || has_neighbours(layout->line_before, grid->columns)) {
        size_t top = grid->margins[SIDE_TOP];
        memset(layout->line_above + top + 1, true, grid->rows - top - grid->margins[SIDE_BOTTOM] - 1);
        memset(layout->line_before + 1, true, grid->columns - 1);
    }
}

static const char *cell_text(const struct cell *cell)
{
    if (cell->text)
        return cell->text;
    if (cell->marks && cell->marks[SPOT_CENTRE].text)
        return cell->marks[SPOT_CENTRE].text;
    return cell->symbol ? cell->symbol : "";
}

/* The longest start of a text that fits. */
static const char *clipped(pzl_job *job, const char *text, size_t width)
{
    if (pzl_text_width(text) <= width)
        return text;
    const char *fitting = "";
    for (size_t length = pzl_letter_size(text); text[length]; length += pzl_letter_size(text + length)) {
        const char *start = pzl_format(job, "%.*s", (int)length, text);
        if (pzl_text_width(start) > width)
            break;
        fitting = start;
    }
    return fitting;
}

/* One long entry does not widen all the squares of a ruled grid, though a number may have two digits. */
static size_t widest_text(pzl_job *job, const struct grid *grid)
{
    size_t widest = 1;
    for (const struct cell *cell = grid->cells; cell < grid->cells + grid->rows * grid->columns; cell++) {
        const char *text = cell_text(cell);
        bool is_number = strlen(text) <= 2 && !text[strspn(text, "0123456789")];
        if (grid->ruled && cell->present && text[pzl_letter_size(text)] && !is_number)
            text = pzl_format(job, "%.*s", (int)pzl_letter_size(text), text);
        widest = pzl_text_width(text) > widest ? pzl_text_width(text) : widest;
    }
    return widest < WIDEST_TILE ? widest : WIDEST_TILE;
}

static bool has_split_cells(const struct grid *grid)
{
    for (const struct cell *cell = grid->cells; cell < grid->cells + grid->rows * grid->columns; cell++)
        if (cell->split)
            return true;
    return false;
}

static void choose_cell_width(struct layout *layout, size_t width)
{
    const struct grid *grid = layout->grid;
    size_t lines = 0;
    for (size_t column = 0; column <= grid->columns; column++)
        lines += layout->line_before[column];
    size_t letter = widest_text(layout->panel->job, grid);
    bool bare = lines == 0 && !layout->panel->coloured;
    layout->gap = bare;
    layout->cell_width = bare ? letter : letter + PADDING;
    if (!bare && grid->columns * layout->cell_width + lines > width)
        layout->cell_width = letter < 2 ? 2 : letter;
    if (has_split_cells(grid))
        layout->cell_width = 2 * SPLIT_HALF + 1;
}

/* On a colour terminal a ruled grid is black on white, so that its blocks are dark on any background. */
static struct look cell_look(const struct layout *layout, const struct cell *cell)
{
    if (!cell->present || (cell->colour == NO_COLOUR && !layout->grid->ruled))
        return PLAIN_LOOK;
    int32_t fill = cell->colour == NO_COLOUR ? WHITE : cell->colour;
    if (cell->block)
        return (struct look){cell_fill(cell), fill, 0};
    return (struct look){cell->pencilled && ink_on(fill) == BLACK ? PENCIL : ink_on(fill), fill, 0};
}

/* A line that is drawn stands on the paper; one that is not has the colour of the area that it lies in. */
static struct look line_look(const struct layout *layout, const struct cell *one, const struct cell *other,
                             enum edge edge)
{
    if (!shows(layout, edge) && !(layout->grid->dotted && (one->present || other->present)))
        return one->colour == other->colour && !layout->grid->ruled ? cell_look(layout, one) : PLAIN_LOOK;
    if (!layout->grid->ruled)
        return PLAIN_LOOK;
    return (struct look){is_heavy(layout, edge) ? BLACK : RULE_COLOUR, WHITE, 0};
}

/* Writes a text in the middle of a space, and a filler on both sides of it. */
static void write_centred(struct panel *panel, struct look look, const char *text, struct look around,
                          const char *filler, size_t width)
{
    text = clipped(panel->job, text, width);
    size_t spare = width - pzl_text_width(text);
    panel_repeat(panel, around, filler, spare / 2);
    panel_write(panel, look, text);
    panel_repeat(panel, around, filler, spare - spare / 2);
}

static void write_block(const struct layout *layout, const struct cell *cell)
{
    struct panel *panel = layout->panel;
    struct look look = {ink_on(cell_fill(cell)), cell_fill(cell), 0};
    struct look around = cell->block ? cell_look(layout, cell) : look;
    const char *filler = cell->block ? "█" : " ";
    if (!cell->split) {
        write_centred(panel, look, cell->text ? cell->text : "", around, filler, layout->cell_width);
        return;
    }
    write_centred(panel, look, cell->split->lower ? cell->split->lower : "", around, filler, SPLIT_HALF);
    panel_write(panel, look, "\\");
    write_centred(panel, look, cell->split->upper ? cell->split->upper : "", around, filler, SPLIT_HALF);
}

/* Writes the line on the side of a cell, or at its corner, with any mark in the middle. `y` and `x` are in half cells.
 */
static void write_stroke(const struct layout *layout, size_t y, size_t x, struct look look, const char *stroke,
                         size_t width)
{
    const struct mark *mark = grid_mark(layout->grid, y, x);
    struct look marked = {look.fill == NO_COLOUR ? NO_COLOUR : BLACK, look.fill, 0};
    write_centred(layout->panel, marked, mark ? mark->text : "", look, stroke, width);
}

static void write_cell(const struct layout *layout, const struct cell *cell)
{
    struct panel *panel = layout->panel;
    struct look look = cell_look(layout, cell);
    if (cell->block || cell->split) {
        write_block(layout, cell);
        return;
    }
    const char *text = clipped(panel->job, cell_text(cell), layout->cell_width);
    size_t spare = layout->cell_width - pzl_text_width(text);
    if (cell->circle && spare >= PADDING)
        text = pzl_format(panel->job, "(%s%*s)", text, (int)(spare - PADDING), "");
    else if (cell->circle && spare > 0)
        text = pzl_format(panel->job, "%s°", text);
    bool hatched = cell->colour != NO_COLOUR && !panel->coloured && !cell->symbol && (layout->grid->ruled || !*text);
    write_centred(panel, look, text, look, hatched ? "░" : " ", layout->cell_width);
}

static unsigned linked_sides(const struct grid *grid, size_t row, size_t column)
{
    const struct mark *marks[SIDES] = {
        grid_mark(grid, 2 * row, 2 * column + 1), grid_mark(grid, 2 * row + 1, 2 * column + 2),
        grid_mark(grid, 2 * row + 2, 2 * column + 1), grid_mark(grid, 2 * row + 1, 2 * column)};
    unsigned sides = 0;
    for (int side = 0; side < SIDES; side++)
        sides |= (unsigned)(marks[side] && marks[side]->shape == SHAPE_LINK) << side;
    return sides;
}

/* The links meet in the middle, unless something else stands there. */
static void write_linked_cell(const struct layout *layout, const struct cell *cell, unsigned sides)
{
    struct panel *panel = layout->panel;
    struct look look = cell_look(layout, cell);
    const char *text =
        clipped(panel->job, *cell_text(cell) ? cell_text(cell) : heavy_junctions[sides], layout->cell_width);
    size_t spare = layout->cell_width - pzl_text_width(text);
    panel_repeat(panel, look, sides >> SIDE_LEFT & 1 ? "━" : " ", spare / 2);
    panel_write(panel, look, text);
    panel_repeat(panel, look, sides >> SIDE_RIGHT & 1 ? "━" : " ", spare - spare / 2);
}

static void write_row(const struct layout *layout, size_t row)
{
    const struct grid *grid = layout->grid;
    for (size_t column = layout->first; column <= layout->end; column++) {
        const struct cell *cell = grid_cell(grid, row, column);
        enum edge edge = edge_before(grid, row, column);
        const char *stroke = is_heavy(layout, edge) ? "┃" : "│";
        if (layout->line_before[column])
            write_stroke(layout, 2 * row + 1, 2 * column,
                         line_look(layout, grid_cell(grid, row, column - 1), cell, edge),
                         shows(layout, edge) ? stroke : " ", 1);
        else if (column > layout->first)
            panel_repeat(layout->panel, PLAIN_LOOK, " ", layout->gap);
        unsigned links = column < layout->end ? linked_sides(grid, row, column) : 0;
        if (links)
            write_linked_cell(layout, cell, links);
        else if (column < layout->end)
            write_cell(layout, cell);
    }
    panel_end_line(layout->panel);
}

/* The crossing at the top left corner of a cell. */
static void write_junction(const struct layout *layout, size_t row, size_t column)
{
    static const char *const junctions[1 << SIDES] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                                      "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    const struct grid *grid = layout->grid;
    const enum edge arms[SIDES] = {edge_before(grid, row - 1, column), edge_above(grid, row, column),
                                   edge_before(grid, row, column), edge_above(grid, row, column - 1)};
    unsigned shown = 0;
    for (int side = 0; side < SIDES; side++)
        shown |= (unsigned)shows(layout, arms[side]) << side;
    if (grid->dotted && (arms[SIDE_TOP] || arms[SIDE_BOTTOM])) {
        write_stroke(layout, 2 * row, 2 * column, (struct look){BLACK, WHITE, 0}, heavy_junctions[shown], 1);
        return;
    }
    struct look look = line_look(layout, grid_cell(grid, row - 1, column - 1), grid_cell(grid, row, column), EDGE_RULE);
    bool on_paper = shown && grid->ruled;
    bool inside_area = !shown && !grid->ruled;
    write_stroke(layout, 2 * row, 2 * column, on_paper || inside_area ? look : PLAIN_LOOK, junctions[shown], 1);
}

static void write_line(const struct layout *layout, size_t row)
{
    const struct grid *grid = layout->grid;
    struct panel *panel = layout->panel;
    for (size_t column = layout->first; column < layout->end; column++) {
        const struct cell *cell = grid_cell(grid, row, column);
        const char *label = grid->ruled && cell->label ? clipped(panel->job, cell->label, layout->cell_width + 1) : "";
        size_t width = pzl_text_width(label);
        if (layout->line_before[column] && width <= layout->cell_width)
            write_junction(layout, row, column);
        panel_write(panel, (struct look){BLACK, WHITE, 0}, label);
        enum edge edge = edge_above(grid, row, column);
        const char *stroke = is_heavy(layout, edge) ? "━" : "─";
        write_stroke(layout, 2 * row, 2 * column + 1, line_look(layout, grid_cell(grid, row - 1, column), cell, edge),
                     shows(layout, edge) ? stroke : " ", width < layout->cell_width ? layout->cell_width - width : 0);
    }
    if (layout->line_before[layout->end])
        write_junction(layout, row, layout->end);
    panel_end_line(panel);
}

static void write_strip(const struct layout *layout)
{
    for (size_t row = 0; row <= layout->grid->rows; row++) {
        if (layout->line_above[row])
            write_line(layout, row);
        if (row < layout->grid->rows)
            write_row(layout, row);
    }
}

static size_t strip_end(const struct layout *layout, size_t width)
{
    size_t end = layout->first;
    size_t used = layout->line_before[end];
    do
        used += layout->cell_width + layout->gap + layout->line_before[++end];
    while (end < layout->grid->columns && used + layout->cell_width + layout->line_before[end + 1] <= width);
    return end;
}

static void write_clipped_texts(const struct layout *layout, size_t width)
{
    const struct grid *grid = layout->grid;
    for (size_t i = 0; i < grid->rows * grid->columns; i++) {
        const char *text = cell_text(&grid->cells[i]);
        if (pzl_text_width(text) <= layout->cell_width)
            continue;
        const char *note = pzl_format(layout->panel->job, "row %zu, column %zu: %s", i / grid->columns + 1,
                                      i % grid->columns + 1, text);
        prose_write(layout->panel, note, 0, width);
    }
}

void grid_text_write(struct panel *panel, const struct grid *grid, size_t width)
{
    struct layout layout = {
        .panel = panel,
        .grid = grid,
        .outlined = has_several_regions(grid),
        .line_above = pzl_alloc(panel->job, grid->rows + 1, sizeof(bool)),
        .line_before = pzl_alloc(panel->job, grid->columns + 1, sizeof(bool)),
    };
    if (!layout.line_above || !layout.line_before)
        return;
    choose_lines(&layout);
    choose_cell_width(&layout, width);
    prose_write(panel, grid->caption, 0, width);
    for (; layout.first < grid->columns; layout.first = layout.end) {
        layout.end = strip_end(&layout, width);
        if (layout.first > 0)
            panel_end_line(panel);
        write_strip(&layout);
    }
    write_clipped_texts(&layout, width);
}

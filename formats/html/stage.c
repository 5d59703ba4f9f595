#include "stage.h"

#include <math.h>
#include <string.h>

#include "figure.h"
#include "svg_painter.h"
#include "wording.h"

/* A phone has room for about this many cells in a row, and a grid with its caption takes no fewer than NARROWEST. */
enum { SQUARE_CORNERS = 4, CELLS_ABREAST = 15, NARROWEST = 4 };

/* Leaves the element open for more attributes. */
static void begin_tile(pzl_buffer *out, const struct polygon *tile, const char *classes)
{
    pzl_print(out, "<polygon class=\"tile%s\" points=\"", classes);
    for (size_t i = 0; i < tile->count; i++) {
        svg_append_length(out, RIM + tile->points[i].x * LARGE_CELL);
        pzl_append_text(out, ",");
        svg_append_length(out, RIM + tile->points[i].y * LARGE_CELL);
        pzl_append_text(out, " ");
    }
    if (tile->colour == NO_COLOUR)
        pzl_append_text(out, "\" fill=\"transparent\"");
    else
        pzl_print(out, "\" fill=\"#%06x\"", (unsigned)tile->colour);
    pzl_print(out, " data-ink=\"#%06x\"", (unsigned)ink_on(tile->colour));
    append_between(out, " data-text=\"", tile->text, "\"");
    append_between(out, " data-symbol=\"", tile->symbol, "\"");
}

static void append_polygons(pzl_buffer *out, const struct grid *grid)
{
    static const char *const classes[] = {
        [OUTLINE_THIN] = " unlettered thin", [OUTLINE_THICK] = " unlettered thick", [OUTLINE_NONE] = " unlettered"};
    for (const struct polygon *polygon = grid->polygons; polygon < grid->polygons + grid->polygon_count; polygon++) {
        begin_tile(out, polygon, classes[polygon->outline]);
        pzl_append_text(out, "/>\n");
    }
}

/* What a screen reader should say with a cell: the clues in it, and those in the margins of its row and column. */
static void append_clues(pzl_buffer *out, const struct grid *grid, size_t row, size_t column)
{
    const struct cell *cell = grid_cell(grid, row, column);
    const size_t *margins = grid->margins;
    if (!cell->split && margins[SIDE_LEFT] + margins[SIDE_TOP] == 0)
        return;
    pzl_append_text(out, " data-clues=\"");
    append_between(out, "↓ ", cell->split ? cell->split->lower : NULL, " ");
    append_between(out, "→ ", cell->split ? cell->split->upper : NULL, " ");
    pzl_append_text(out, margins[SIDE_LEFT] ? "→ " : "");
    for (size_t i = 0; i < margins[SIDE_LEFT]; i++)
        append_between(out, "", grid_cell(grid, row, i)->text, " ");
    pzl_append_text(out, margins[SIDE_TOP] ? "↓ " : "");
    for (size_t i = 0; i < margins[SIDE_TOP]; i++)
        append_between(out, "", grid_cell(grid, i, column)->text, " ");
    pzl_append_text(out, "\"");
}

static void append_cell(pzl_buffer *out, const struct grid *grid, size_t row, size_t column)
{
    const struct cell *cell = grid_cell(grid, row, column);
    double x = (double)column;
    double y = (double)row;
    struct point corners[SQUARE_CORNERS] = {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
    struct polygon tile = {.points = corners, .count = SQUARE_CORNERS, .colour = cell->colour};
    tile.text = cell->input ? NULL : cell->text;
    tile.symbol = cell->symbol;
    begin_tile(out, &tile, !cell->present ? " void" : cell->block ? " block" : "");
    pzl_print(out, " data-row=\"%zu\" data-column=\"%zu\"", row - grid->margins[SIDE_TOP],
              column - grid->margins[SIDE_LEFT]);
    append_clues(out, grid, row, column);
    pzl_append_text(out, "/>\n");
}

/* Moves carry colours and texts about, so those are not printed over the tiles. */
static void append_cells(const struct page *page, const struct grid *grid, bool has_moves)
{
    const size_t *margins = grid->margins;
    for (size_t row = margins[SIDE_TOP]; row < grid->rows - margins[SIDE_BOTTOM]; row++)
        for (size_t column = margins[SIDE_LEFT]; column < grid->columns - margins[SIDE_RIGHT]; column++)
            append_cell(page->out, grid, row, column);

    size_t area = grid->rows * grid->columns;
    struct grid printed = *grid;
    if (!(printed.cells = pzl_alloc(page->job, area, sizeof *printed.cells)))
        return;
    memcpy(printed.cells, grid->cells, area * sizeof *printed.cells);
    for (struct cell *cell = printed.cells; cell < printed.cells + area; cell++) {
        if (has_moves && cell->present)
            cell->text = NULL;
        if (has_moves || cell->input || ink_on(cell->colour) == BLACK)
            cell->colour = NO_COLOUR;
    }
    pzl_append_text(page->out, "<g class=\"printed\">\n");
    struct svg_painter svg = svg_painter_new(page->job, page->out);
    figure_paint(&svg.painter, &printed, (struct point){RIM, RIM}, LARGE_CELL);
    pzl_append_text(page->out, "</g>\n");
}

/* With the rims, in cells. */
static double span_of(double length)
{
    return length + 2.0 * RIM / LARGE_CELL;
}

static void append_layers(const struct page *page, const struct grid *grid, bool has_moves)
{
    pzl_buffer *out = page->out;
    pzl_append_text(out, "<figure>");
    append_between(out, "<figcaption>", grid->caption, "</figcaption>");
    pzl_print(out, "<svg style=\"--across:%.3f\" viewBox=\"0 0 %.1f %.1f\" " SVG_DEFAULTS " aria-hidden=\"true\">\n",
              span_of(grid->width), span_of(grid->width) * LARGE_CELL, span_of(grid->height) * LARGE_CELL);
    if (grid->polygon_count > 0)
        append_polygons(out, grid);
    else
        append_cells(page, grid, has_moves);
    pzl_append_text(out, "<g class=\"over\"></g></svg></figure>\n");
}

void append_stage(const struct page *page, const struct game *game)
{
    const struct block *board = game->board;
    bool has_moves = game->control == CONTROL_MOVES;
    double width = 0;
    double height = 0;
    for (const struct grid *grid = board->grids; grid < board->grids + board->grid_count; grid++) {
        width = fmax(width, span_of(grid->width));
        height = fmax(height, span_of(grid->height));
    }
    /* The script adds a picture of the whole to a board of layers. */
    double count = (double)board->grid_count + (pzl_count(pzl_find(game->play, "holes.0.at")) > 2);
    double lines = ceil(count / fmax(1, floor(CELLS_ABREAST / fmax(width, NARROWEST))));
    pzl_print(page->out,
              "<div id=\"stage-frame\"><div id=\"stage\" class=\"board%s\" "
              "style=\"--columns:%.3f;--rows:%.3f;--abreast:%.0f;--lines:%.0f\" "
              "data-side=\"%d\" tabindex=\"0\" role=\"application\" aria-label=\"%s\" aria-describedby=\"help\">\n",
              has_moves ? " watched" : "", width, height, ceil(count / lines), lines, LARGE_CELL,
              phrase("grid", page->scene->korean));
    for (const struct grid *grid = board->grids; grid < board->grids + board->grid_count; grid++)
        append_layers(page, grid, has_moves);
    pzl_append_text(page->out, "</div></div>\n");
}

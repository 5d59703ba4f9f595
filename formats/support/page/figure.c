#include "figure.h"

#include <math.h>

#include "marks.h"

/* Lengths as parts of a cell's side. */
static const double LETTER_SIZE = 0.58;
static const double LETTER_ROOM = 0.86;
static const double LETTER_DROP = 0.08; /* below the middle, to make way for labels */
static const double LABEL_SIZE = 0.31;
static const double LABEL_INSET = 0.06;
static const double RULER_SIZE = 0.4;
static const double THICK_LABEL_INSET = 0.09; /* beside a thick line */
static const double RING_RADIUS = 0.48;
static const double SPLIT_SIZE = 0.36;
static const double SPLIT_INSET = 0.29; /* from two sides to the middle of a text */

static const double HALO = 0.1; /* the clear space around a label, as a part of the type size */
static const double LARGEST_LABEL = 9.5;
static const double SMALLEST_TYPE = 1;

/* Among tiles it is the shapes that count, not the cells. */
static const double TILE_RULE_FACTOR = 0.7;
static const double TILE_OUTLINE_FACTOR = 1.3;

enum { PENCIL = 0x1F4FA8, FAINT_INK = 0x909090 };

enum weight { WEIGHT_NONE, WEIGHT_RULE, WEIGHT_OUTLINE, WEIGHT_BAR, WEIGHTS };

struct figure {
    struct painter *painter;
    const struct grid *grid;
    struct point origin;
    double side;
    bool has_regions;
};

static struct point corner_of(const struct figure *figure, size_t row, size_t column)
{
    return (struct point){figure->origin.x + (double)column * figure->side,
                          figure->origin.y + (double)row * figure->side};
}

static struct pen pen_of(const struct figure *figure, enum weight weight)
{
    static const struct {
        double part, most;
    } widths[WEIGHTS] = {[WEIGHT_RULE] = {0.025, 0.6}, [WEIGHT_OUTLINE] = {0.07, 1.8}, [WEIGHT_BAR] = {0.125, 4}};
    double width = fmin(widths[weight].part * figure->side, widths[weight].most);
    if (figure->grid->ruled)
        return (struct pen){width, weight == WEIGHT_RULE && figure->has_regions ? FAINT_INK : BLACK};
    return weight == WEIGHT_RULE ? (struct pen){TILE_RULE_FACTOR * width, GREY_INK}
                                 : (struct pen){TILE_OUTLINE_FACTOR * width, BLACK};
}

static void paint_background(const struct figure *figure, const struct cell *cell, struct point corner)
{
    struct painter *painter = figure->painter;
    double side = figure->side;
    if (cell_fill(cell) != WHITE)
        painter->fill(painter, (struct box){corner.x, corner.y, side, side}, cell_fill(cell));
    if (cell->circle)
        painter->ring(painter, (struct point){corner.x + side / 2, corner.y + side / 2}, RING_RADIUS * side, NO_COLOUR,
                      (struct pen){pen_of(figure, WEIGHT_RULE).width, ink_on(cell_fill(cell))});
}

static void paint_label(const struct figure *figure, const struct cell *cell, struct point corner)
{
    struct painter *painter = figure->painter;
    bool beside_thick_line = (cell->bars & (1U << SIDE_TOP | 1U << SIDE_LEFT)) || !figure->grid->ruled;
    double inset = figure->side * (beside_thick_line ? THICK_LABEL_INSET : LABEL_INSET);
    double width = painter->measure(painter, cell->label, 0);
    double size = fmin(fmin(LABEL_SIZE * figure->side, LARGEST_LABEL), (figure->side - 2 * inset) / width);
    if (size < SMALLEST_TYPE)
        return;
    struct point at = {corner.x + inset, corner.y + inset + size * (CAPITAL_HEIGHT + HALO)};
    /* The ring would run through the label. */
    if (cell->circle)
        painter->fill(painter,
                      (struct box){corner.x, corner.y, inset + (width + HALO) * size, at.y - corner.y + HALO * size},
                      cell_fill(cell));
    paint_text(painter, (struct lettering){at, ANCHOR_LEFT, size, ink_on(cell_fill(cell)), NULL}, cell->label, 0);
}

static void paint_letters(const struct figure *figure, const struct cell *cell, struct point corner, double drop)
{
    struct painter *painter = figure->painter;
    double side = figure->side;
    double size = side * fmin(cell->present || cell->in_margin ? LETTER_SIZE : RULER_SIZE,
                              LETTER_ROOM / painter->measure(painter, cell->text, 0));
    int32_t ink = cell->pencilled && ink_on(cell_fill(cell)) == BLACK ? PENCIL : ink_on(cell_fill(cell));
    struct point at = {corner.x + side / 2, corner.y + side * (0.5 + drop) + size * CAPITAL_HEIGHT / 2};
    if (size >= SMALLEST_TYPE)
        paint_text(painter, (struct lettering){at, ANCHOR_MIDDLE, size, ink, NULL}, cell->text, 0);
}

static void paint_split(const struct figure *figure, const struct cell *cell, struct point corner)
{
    struct painter *painter = figure->painter;
    double side = figure->side;
    int32_t ink = ink_on(cell_fill(cell));
    struct segment diagonal = {corner, {corner.x + side, corner.y + side}};
    painter->stroke(painter, &diagonal, 1, (struct pen){pen_of(figure, WEIGHT_RULE).width, ink});
    const char *const texts[] = {cell->split->lower, cell->split->upper};
    const double across[] = {SPLIT_INSET, 1 - SPLIT_INSET};
    for (int i = 0; i < 2; i++) {
        if (!texts[i])
            continue;
        double size = side * fmin(SPLIT_SIZE, LETTER_ROOM / 2 / painter->measure(painter, texts[i], 0));
        struct point at = {corner.x + side * across[i], corner.y + side * across[1 - i] + size * CAPITAL_HEIGHT / 2};
        paint_text(painter, (struct lettering){at, ANCHOR_MIDDLE, size, ink, NULL}, texts[i], 0);
    }
}

static void paint_cells(const struct figure *figure)
{
    const struct grid *grid = figure->grid;
    size_t area = grid->rows * grid->columns;
    bool labelled = false;
    for (size_t i = 0; i < area; i++)
        labelled = labelled || grid->cells[i].label;
    for (size_t i = 0; i < area; i++) {
        const struct cell *cell = &grid->cells[i];
        struct point corner = corner_of(figure, i / grid->columns, i % grid->columns);
        paint_background(figure, cell, corner);
        if (cell->split)
            paint_split(figure, cell, corner);
        if (cell->label)
            paint_label(figure, cell, corner);
        if (cell->text && (!cell->input || pzl_option_given(figure->painter->job, "progress")))
            paint_letters(figure, cell, corner, labelled ? LETTER_DROP : 0);
    }
}

/* Of the line along the top of a cell, or down its left. The rim of a grid is as thick as an outline. */
static enum weight weight_of(const struct grid *grid, size_t row, size_t column, bool along_top)
{
    enum edge edge = along_top ? edge_above(grid, row, column) : edge_before(grid, row, column);
    const struct cell *beyond = along_top ? grid_cell(grid, row - 1, column) : grid_cell(grid, row, column - 1);
    if (edge == EDGE_BAR)
        return WEIGHT_BAR;
    if (grid->dotted)
        return edge == EDGE_OUTLINE ? WEIGHT_OUTLINE : WEIGHT_NONE;
    if (edge == EDGE_OUTLINE || beyond->present != grid_cell(grid, row, column)->present)
        return WEIGHT_OUTLINE;
    return edge == EDGE_RULE ? WEIGHT_RULE : WEIGHT_NONE;
}

/* Strokes the lines of one weight in one direction, each straight stretch as one segment. */
static void paint_lines(const struct figure *figure, enum weight weight, bool along_top)
{
    enum { BATCH = 128 };
    const struct grid *grid = figure->grid;
    size_t lines = along_top ? grid->rows : grid->columns;
    size_t steps = along_top ? grid->columns : grid->rows;
    struct segment segments[BATCH];
    size_t count = 0;
    for (size_t line = 0; line <= lines; line++) {
        bool running = false;
        for (size_t step = 0; step <= steps; step++) {
            size_t row = along_top ? line : step;
            size_t column = along_top ? step : line;
            if (running == (weight_of(grid, row, column, along_top) == weight))
                continue;
            running = !running;
            if (running)
                segments[count].from = corner_of(figure, row, column);
            else
                segments[count++].to = corner_of(figure, row, column);
            if (count == BATCH) {
                figure->painter->stroke(figure->painter, segments, count, pen_of(figure, weight));
                count = 0;
            }
        }
    }
    if (count > 0)
        figure->painter->stroke(figure->painter, segments, count, pen_of(figure, weight));
}

void figure_paint(struct painter *painter, const struct grid *grid, struct point top_left, double side)
{
    if (grid->polygon_count > 0) {
        polygons_paint(painter, grid, top_left, side);
        return;
    }
    struct figure figure = {painter, grid, top_left, side, false};
    for (size_t i = 0; i < grid->rows * grid->columns; i++)
        figure.has_regions |= grid->cells[i].region > 0;
    paint_cells(&figure);
    for (enum weight weight = WEIGHT_RULE; weight < WEIGHTS; weight++) {
        paint_lines(&figure, weight, true);
        paint_lines(&figure, weight, false);
    }
    marks_paint(painter, grid, top_left, side);
}

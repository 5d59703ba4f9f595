#include "marks.h"

#include <math.h>

/* Lengths as parts of a cell's side. */
static const double CENTRE_RADIUS = 0.34;
static const double BORDER_RADIUS = 0.16;
static const double VERTEX_RADIUS = 0.06;
static const double THIN_LINE = 0.025;
static const double THICK_LINE = 0.07;
static const double LINK_LINE = 0.1;
static const double POLYGON_TYPE = 0.45;

/* As parts of a mark's radius. */
static const double DOT_RADIUS = 0.3;
static const double CROSS_REACH = 0.55;
static const double MARK_LINE = 0.14;
static const double STAR_REACH = 1.15;
static const double STAR_WAIST = 0.46;
static const double MARK_TYPE = 2;

/* Keeps the paper from showing through between two polygons that have no outlines. */
static const double SEAM = 0.3;

static void paint_disc(struct painter *painter, struct point centre, double radius, int32_t colour)
{
    painter->ring(painter, centre, radius, colour, (struct pen){SEAM, colour});
}

static void paint_star(struct painter *painter, struct point centre, double radius, int32_t colour)
{
    enum { CORNERS = 10 };
    struct point points[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        double reach = radius * (i % 2 ? STAR_WAIST : STAR_REACH);
        double angle = 2 * M_PI * i / CORNERS;
        points[i] = (struct point){centre.x + reach * sin(angle), centre.y - reach * cos(angle)};
    }
    painter->polygon(painter, points, CORNERS, colour, (struct pen){SEAM, colour});
}

static void paint_centred(struct painter *painter, const char *text, struct point centre, double size, int32_t ink)
{
    struct point at = {centre.x, centre.y + size * CAPITAL_HEIGHT / 2};
    paint_text(painter, (struct lettering){at, ANCHOR_MIDDLE, size, ink, NULL}, text, 0);
}

static void paint_mark(struct painter *painter, const struct mark *mark, struct point at, double radius, int32_t fill)
{
    struct pen pen = {MARK_LINE * radius, ink_on(fill)};
    double reach = CROSS_REACH * radius;
    const struct segment cross[] = {{{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}},
                                    {{at.x - reach, at.y + reach}, {at.x + reach, at.y - reach}}};
    switch (mark->shape) {
    case SHAPE_DOT:
        paint_disc(painter, at, DOT_RADIUS * radius, pen.colour);
        break;
    case SHAPE_CROSS:
        painter->stroke(painter, cross, 2, pen);
        break;
    case SHAPE_STAR:
        paint_star(painter, at, radius, pen.colour);
        break;
    case SHAPE_DISC:
        paint_disc(painter, at, radius, BLACK);
        break;
    case SHAPE_RING:
        painter->ring(painter, at, radius, WHITE, (struct pen){pen.width, BLACK});
        break;
    case SHAPE_LINK: /* it has been painted, under the other marks */
        break;
    case SHAPE_TEXT:
        paint_disc(painter, at, radius, fill);
        paint_centred(painter, mark->text, at, MARK_TYPE * radius / fmax(1, painter->measure(painter, mark->text, 0)),
                      pen.colour);
        break;
    }
}

static bool touches_cell(const struct grid *grid, size_t row, size_t column)
{
    return grid_cell(grid, row, column)->present || grid_cell(grid, row - 1, column)->present ||
           grid_cell(grid, row, column - 1)->present || grid_cell(grid, row - 1, column - 1)->present;
}

static void paint_links(struct painter *painter, const struct grid *grid, struct point top_left, double side)
{
    for (size_t y = 0; y <= 2 * grid->rows; y++) {
        for (size_t x = !(y % 2); x <= 2 * grid->columns; x += 2) {
            const struct mark *mark = grid_mark(grid, y, x);
            if (!mark || mark->shape != SHAPE_LINK)
                continue;
            struct point at = {top_left.x + (double)x * side / 2, top_left.y + (double)y * side / 2};
            struct point reach = y % 2 ? (struct point){side / 2, 0} : (struct point){0, side / 2};
            const struct segment link = {{at.x - reach.x, at.y - reach.y}, {at.x + reach.x, at.y + reach.y}};
            painter->stroke(painter, &link, 1, (struct pen){LINK_LINE * side, BLACK});
        }
    }
}

void marks_paint(struct painter *painter, const struct grid *grid, struct point top_left, double side)
{
    paint_links(painter, grid, top_left, side);
    for (size_t y = 0; y <= 2 * grid->rows; y++) {
        for (size_t x = 0; x <= 2 * grid->columns; x++) {
            struct point at = {top_left.x + (double)x * side / 2, top_left.y + (double)y * side / 2};
            const struct mark *mark = grid_mark(grid, y, x);
            if (mark && x % 2 && y % 2)
                paint_mark(painter, mark, at, CENTRE_RADIUS * side, cell_fill(grid_cell(grid, y / 2, x / 2)));
            else if (mark)
                paint_mark(painter, mark, at, BORDER_RADIUS * side, WHITE);
            else if (grid->dotted && x % 2 == 0 && y % 2 == 0 && touches_cell(grid, y / 2, x / 2))
                paint_disc(painter, at, VERTEX_RADIUS * side, BLACK);
        }
    }
}

static struct point placed(struct point point, struct point top_left, double side)
{
    return (struct point){top_left.x + point.x * side, top_left.y + point.y * side};
}

static void paint_polygon_text(struct painter *painter, const struct polygon *polygon, struct point top_left,
                               double side)
{
    struct point least;
    struct point most;
    polygon_bounds(polygon, &least, &most);
    double room = fmax(most.x - least.x, most.y - least.y) / fmax(1, painter->measure(painter, polygon->text, 0));
    paint_centred(painter, polygon->text, placed(polygon_centre(polygon), top_left, side),
                  POLYGON_TYPE * side * fmin(1, room), ink_on(polygon->colour));
}

void polygons_paint(struct painter *painter, const struct grid *grid, struct point top_left, double side)
{
    for (const struct polygon *polygon = grid->polygons; polygon < grid->polygons + grid->polygon_count; polygon++) {
        struct point *points = pzl_alloc(painter->job, polygon->count, sizeof *points);
        if (!points)
            return;
        for (size_t i = 0; i < polygon->count; i++)
            points[i] = placed(polygon->points[i], top_left, side);
        struct pen pen = {side * (polygon->outline == OUTLINE_THICK ? THICK_LINE : THIN_LINE), BLACK};
        if (polygon->outline == OUTLINE_NONE)
            pen = (struct pen){SEAM, polygon->colour};
        if (pen.colour != NO_COLOUR)
            painter->polygon(painter, points, polygon->count, polygon->colour, pen);
        if (polygon->text)
            paint_polygon_text(painter, polygon, top_left, side);
    }
}

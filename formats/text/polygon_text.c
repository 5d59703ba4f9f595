/* Each character is a pixel, twice as high as it is wide, which shows the last polygon that covers its middle. */
#include "polygon_text.h"

#include <math.h>

#include "prose.h"

enum { CHARACTERS_PER_CELL = 6, LONGEST_SIDE = 160 };

struct pixel {
    const char *letter; /* NULL where there is nothing */
    int32_t fill;
};

struct raster {
    struct panel *panel;
    struct pixel *pixels;
    size_t rows, columns;
    double scale; /* characters across the side of a cell */
};

static size_t clamped(double position, size_t count)
{
    return (size_t)fmax(0, fmin(position, (double)count - 1));
}

static size_t row_of(const struct raster *raster, struct point point)
{
    return clamped(point.y * raster->scale / 2, raster->rows);
}

static size_t column_of(const struct raster *raster, struct point point)
{
    return clamped(point.x * raster->scale, raster->columns);
}

/* By the number of sides that a ray to the right crosses. */
static bool covers(const struct polygon *polygon, struct point point)
{
    bool inside = false;
    struct point from = polygon->points[polygon->count - 1];
    for (size_t i = 0; i < polygon->count; from = polygon->points[i++]) {
        struct point to = polygon->points[i];
        if ((from.y > point.y) != (to.y > point.y))
            inside ^= point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
    }
    return inside;
}

static const char *fill_letter(const struct raster *raster, const struct polygon *polygon)
{
    static const char *const shades[] = {"█", "▓", "▒", "░"};
    if (raster->panel->coloured)
        return " ";
    if (polygon->symbol && pzl_text_width(polygon->symbol) == 1)
        return polygon->symbol;
    return shades[lightness(polygon->colour) * (int)(sizeof shades / sizeof *shades) / LIGHTNESSES];
}

static void fill(const struct raster *raster, const struct polygon *polygon)
{
    struct point least;
    struct point most;
    polygon_bounds(polygon, &least, &most);
    struct pixel pixel = {fill_letter(raster, polygon), polygon->colour};
    for (size_t row = row_of(raster, least); row <= row_of(raster, most); row++)
        for (size_t column = column_of(raster, least); column <= column_of(raster, most); column++) {
            struct point middle = {((double)column + 0.5) / raster->scale, (double)(2 * row + 1) / raster->scale};
            if (covers(polygon, middle))
                raster->pixels[row * raster->columns + column] = pixel;
        }
}

/* Only what has no fill is traced, since a line of characters would hide most of a small polygon. */
static void trace(const struct raster *raster, const struct polygon *polygon)
{
    struct point from = polygon->points[polygon->count - 1];
    for (size_t i = 0; i < polygon->count; from = polygon->points[i++]) {
        struct point span = {polygon->points[i].x - from.x, polygon->points[i].y - from.y};
        size_t steps = 1 + (size_t)(raster->scale * fmax(fabs(span.x), fabs(span.y) / 2));
        for (size_t step = 0; step <= steps; step++) {
            double part = (double)step / (double)steps;
            struct point at = {from.x + part * span.x, from.y + part * span.y};
            struct pixel *pixel = &raster->pixels[row_of(raster, at) * raster->columns + column_of(raster, at)];
            if (!pixel->letter)
                *pixel = (struct pixel){"·", NO_COLOUR};
        }
    }
}

static void letter(const struct raster *raster, const struct polygon *polygon, const char *text)
{
    struct point centre = polygon_centre(polygon);
    struct pixel *row = &raster->pixels[row_of(raster, centre) * raster->columns];
    size_t half = pzl_text_width(text) / 2;
    size_t column = column_of(raster, centre) > half ? column_of(raster, centre) - half : 0;
    for (; *text; text += pzl_letter_size(text)) {
        const char *one = pzl_format(raster->panel->job, "%.*s", (int)pzl_letter_size(text), text);
        for (size_t i = 0; i < pzl_text_width(one) && column < raster->columns; i++)
            row[column++] = (struct pixel){i ? "" : one, polygon->colour};
    }
}

void polygon_text_write(struct panel *panel, const struct grid *grid, size_t width)
{
    double scale = fmin(CHARACTERS_PER_CELL, LONGEST_SIDE / fmax(grid->width, grid->height));
    struct raster raster = {.panel = panel, .scale = fmin(scale, (double)width / grid->width)};
    raster.columns = (size_t)fmax(1, round(grid->width * raster.scale));
    raster.rows = (size_t)fmax(1, round(grid->height * raster.scale / 2));
    raster.pixels = pzl_alloc(panel->job, raster.rows * raster.columns, sizeof *raster.pixels);
    if (!raster.pixels)
        return;
    for (const struct polygon *polygon = grid->polygons; polygon < grid->polygons + grid->polygon_count; polygon++) {
        if (polygon->colour != NO_COLOUR)
            fill(&raster, polygon);
        else if (polygon->outline != OUTLINE_NONE)
            trace(&raster, polygon);
        if (polygon->text || polygon->symbol)
            letter(&raster, polygon, polygon->text ? polygon->text : polygon->symbol);
    }
    prose_write(panel, grid->caption, 0, width);
    for (size_t i = 0; i < raster.rows * raster.columns; i++) {
        struct pixel pixel = raster.pixels[i];
        bool filled = pixel.letter && pixel.fill != NO_COLOUR;
        panel_write(panel, filled ? (struct look){ink_on(pixel.fill), pixel.fill, 0} : PLAIN_LOOK,
                    pixel.letter ? pixel.letter : " ");
        if ((i + 1) % raster.columns == 0)
            panel_end_line(panel);
    }
}

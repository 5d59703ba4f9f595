#include "polygons.h"

#include <math.h>

#include "scene.h"
#include "values.h"

/* Points are scaled down rather than let a picture be wider or higher than this many cells. */
enum { LONGEST_SIDE = 1000 };

static struct polygon read_polygon(pzl_job *job, const pzl_node *map)
{
    static const char *const outlines[] = {"thin", "thick", "none"};
    const pzl_node *numbers = pzl_get(map, "points");
    int outline = value_choice(pzl_get(map, "outline"), outlines, OUTLINE_NONE + 1);
    struct polygon polygon = {
        .points = pzl_alloc(job, pzl_count(numbers) / 2 + 1, sizeof *polygon.points),
        .colour = value_colour(pzl_get(map, "colour")),
        .outline = outline > OUTLINE_NONE ? OUTLINE_THIN : outline,
        .text = value_words(job, pzl_get(map, "text")),
        .symbol = value_words(job, pzl_get(map, "symbol")),
    };
    for (size_t i = 0; polygon.points && i + 1 < pzl_count(numbers); i += 2)
        polygon.points[polygon.count++] =
            (struct point){(double)pzl_int(pzl_item(numbers, i), 0), (double)pzl_int(pzl_item(numbers, i + 1), 0)};
    return polygon;
}

static void widen(struct point point, struct point *least, struct point *most)
{
    *least = (struct point){fmin(least->x, point.x), fmin(least->y, point.y)};
    *most = (struct point){fmax(most->x, point.x), fmax(most->y, point.y)};
}

void polygon_bounds(const struct polygon *polygon, struct point *least, struct point *most)
{
    *least = *most = polygon->points[0];
    for (size_t i = 1; i < polygon->count; i++)
        widen(polygon->points[i], least, most);
}

static void move_to_origin(struct grid *grid, double unit)
{
    struct polygon *end = grid->polygons + grid->polygon_count;
    struct point least = grid->polygons->points[0];
    struct point most = least;
    for (const struct polygon *polygon = grid->polygons; polygon < end; polygon++)
        for (size_t i = 0; i < polygon->count; i++)
            widen(polygon->points[i], &least, &most);
    unit = fmax(unit, fmax(most.x - least.x, most.y - least.y) / LONGEST_SIDE);
    for (struct polygon *polygon = grid->polygons; polygon < end; polygon++)
        for (struct point *point = polygon->points; point < polygon->points + polygon->count; point++)
            *point = (struct point){(point->x - least.x) / unit, (point->y - least.y) / unit};
    grid->width = fmax(1, (most.x - least.x) / unit);
    grid->height = fmax(1, (most.y - least.y) / unit);
}

bool polygons_read(pzl_job *job, const pzl_node *map, struct grid *grid, size_t *cells_left)
{
    const pzl_node *list = pzl_get(map, "polygons");
    if (pzl_count(list) == 0)
        return true;
    if (!spend_cells(job, pzl_count(list), cells_left))
        return false;
    grid->polygons = pzl_alloc(job, pzl_count(list), sizeof *grid->polygons);
    for (size_t i = 0; grid->polygons && i < pzl_count(list); i++) {
        struct polygon polygon = read_polygon(job, pzl_item(list, i));
        if (polygon.count >= 2)
            grid->polygons[grid->polygon_count++] = polygon;
    }
    if (grid->polygons && grid->polygon_count > 0)
        move_to_origin(grid, fmax(1, (double)pzl_int(pzl_get(map, "unit"), 1)));
    return !pzl_out_of_memory(job);
}

struct point polygon_centre(const struct polygon *polygon)
{
    struct point sum = {0, 0};
    for (size_t i = 0; i < polygon->count; i++)
        sum = (struct point){sum.x + polygon->points[i].x, sum.y + polygon->points[i].y};
    return (struct point){sum.x / (double)polygon->count, sum.y / (double)polygon->count};
}

/* A picture made of polygons. Lengths are in sides of a cell, from the top left corner of the box around them all. */
#ifndef SCENE_POLYGONS_H
#define SCENE_POLYGONS_H

#include <pzl/plugin.h>

struct point {
    double x, y;
};

enum outline { OUTLINE_THIN, OUTLINE_THICK, OUTLINE_NONE };

struct polygon {
    struct point *points;
    size_t count; /* 2 for a line, or more */
    int32_t colour;
    enum outline outline;
    const char *text, *symbol;
};

struct grid;

/* Reads a grid's `polygons`, and sets its width and height if there are any. False after reporting `limit`, or marking
 * the job. */
bool polygons_read(pzl_job *job, const pzl_node *map, struct grid *grid, size_t *cells_left);

/* Where its text stands. */
struct point polygon_centre(const struct polygon *polygon);

/* The corners of the box around it. */
void polygon_bounds(const struct polygon *polygon, struct point *least, struct point *most);

#endif

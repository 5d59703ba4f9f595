/* Painting what is not made of squares: marks, the dots at a grid's vertices, and polygons. */
#ifndef PAGE_MARKS_H
#define PAGE_MARKS_H

#include "painter.h"

/* `side` is that of a cell. */
void marks_paint(struct painter *painter, const struct grid *grid, struct point top_left, double side);
void polygons_paint(struct painter *painter, const struct grid *grid, struct point top_left, double side);

#endif

/* Painting one grid. */
#ifndef PAGE_FIGURE_H
#define PAGE_FIGURE_H

#include "painter.h"

/* `side` is that of a cell. What a player has entered is left out unless --progress asks for it. */
void figure_paint(struct painter *painter, const struct grid *grid, struct point top_left, double side);

#endif

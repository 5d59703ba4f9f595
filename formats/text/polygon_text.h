/* Polygons in a terminal, for a grid that has no cells to show in their place. */
#ifndef TEXT_POLYGON_TEXT_H
#define TEXT_POLYGON_TEXT_H

#include "panel.h"

void polygon_text_write(struct panel *panel, const struct grid *grid, size_t width);

#endif

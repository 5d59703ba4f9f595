/* A grid in box-drawing characters. */
#ifndef TEXT_GRID_TEXT_H
#define TEXT_GRID_TEXT_H

#include "panel.h"

/* Writes a grid with its caption. One that is wider than `width` gets narrower cells, and is then cut into strips. */
void grid_text_write(struct panel *panel, const struct grid *grid, size_t width);

#endif

/* A grid with its lists, laid out as a newspaper does a crossword. */
#ifndef PAGE_MAIN_GRID_H
#define PAGE_MAIN_GRID_H

#include "flow.h"
#include "sheet.h"

/* The side of a cell that is comfortable to write in. */
enum { LARGEST_SQUARE = 56 };

/* Six millimetres: the least that a pencil can use. */
enum { SMALLEST_SQUARE = 17 };

/* Fits both on the rest of the page, but for `reserved` points at its foot, if they can be read there. Otherwise the
 * grid gets the page, and the lists follow. */
void main_grid_print(struct sheet *sheet, const struct grid *grid, struct flow *lists, double reserved);

#endif

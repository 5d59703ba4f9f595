/* A block's grids side by side, in as many rows as they need. */
#ifndef PAGE_GRID_ROWS_H
#define PAGE_GRID_ROWS_H

#include "sheet.h"

enum { BLOCK_GAP = 14, BODY_SIZE = 11 };

/* Prints a block of grids under its heading, with cells whose side is `largest` at most. Returns the side chosen. */
double grid_rows_print(struct sheet *sheet, const struct block *block, double largest);

#endif

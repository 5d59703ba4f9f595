/* The fast search for 9x9 Sudoku. */
#ifndef SUDOKU_SEARCH_H
#define SUDOKU_SEARCH_H

#include <pzl/plugin.h>

#include "sweep.h"

/* Gets the digits of a solution, row by row. Any result but PZL_DONE ends the search, and is its result. */
typedef pzl_result sudoku_visitor(void *context, const uint8_t *digits);

/* Visits every solution once, in an order that does not depend on the sweep. An empty cell of `givens` is 0. */
pzl_result sudoku_search(pzl_job *job, band_sweep *sweep, const uint8_t givens[CELLS], sudoku_visitor *visit,
                         void *context);

#endif

/* The plain-text files of 9x9 Sudoku. */
#ifndef SDK_H
#define SDK_H

#include "logic_files.h"

enum { BOX_SIDE = 3, SIDE = 9, CELLS = 81 };

/* ---- sdk.c ---- */

/* The givens as digits and dots, after warning of the keys that are not `held`. Other sizes are refused. */
pzl_result sdk_givens(pzl_job *job, const pzl_node *puzzle, const char *format, const char *held, char givens[CELLS]);

/* Puts them as the puzzle's grid. */
void sdk_put_givens(pzl_node *puzzle, const char givens[CELLS], size_t line);

/* 1.0 wrote crosswords of digits too, and their suffix says so. */
bool sdk_is_crossword_grid(pzl_input *input);

/* ---- grids.c: .sdk and .ss, with a row a line. One reader takes both. ---- */

int sdk_probe(pzl_input *input);
pzl_result sdk_read(pzl_job *job, pzl_input *input);
pzl_result sdk_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);
pzl_result ss_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);

/* ---- lines.c: .sdm, with a puzzle a line ---- */

int sdm_probe(pzl_input *input);
pzl_result sdm_read(pzl_job *job, pzl_input *input);
pzl_result sdm_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);

#endif

/* The Sudoku kind of ipuz. */
#ifndef IPUZ_SUDOKU_H
#define IPUZ_SUDOKU_H

#include "file.h"

bool ipuz_is_sudoku(const struct ipuz_file *file);

/* Emits the puzzle. */
pzl_result ipuz_read_sudoku(const struct ipuz_file *file);
pzl_result ipuz_write_sudoku(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);

#endif

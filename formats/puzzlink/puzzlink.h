/* The addresses of puzz.link and pzv.jp, which hold a whole puzzle as `?type/width/height/body`. They are only text:
 * nothing is ever fetched.
 *
 * A reader gets a line that is at the body, with a blank grid of the address's size, and puts the puzzle's keys. A body
 * may end early, which leaves the rest blank. A writer appends the address from its width on. */
#ifndef PUZZLINK_H
#define PUZZLINK_H

#include "logic_files.h"

typedef pzl_result body_reader(struct logic_line *line);
typedef pzl_result body_writer(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);

/* ---- puzzlink.c ---- */

bool body_ended(const struct logic_line *line);

/* Numbers are written with 0-9, a-z. The value of the next character if it is below `base`, which is then stepped over;
 * else -1. */
int take_digit(struct logic_line *line, int base);
void append_digit(pzl_buffer *out, int value);

/* Reads the puzzle's `grid` and appends "width/height/", without the rows and columns of its `border`. */
pzl_result begin_body(pzl_job *job, const pzl_node *puzzle, int border, struct clue_grid *grid, pzl_buffer *out);

/* Reports `unwritable` for what a cell has. */
pzl_result refuse_cell(pzl_job *job, const pzl_node *puzzle, const struct clue_grid *grid, int cell);

/* ---- numbers.c ---- */

body_reader read_slitherlink, read_akari, read_sudoku, read_nurikabe, read_nonogram;
body_writer write_small_numbers, write_numbers, write_sudoku, write_nonogram;

/* ---- kakuro.c and regions.c ---- */

body_reader read_kakuro, read_star_battle;
body_writer write_kakuro, write_star_battle;

#endif

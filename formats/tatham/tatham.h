/* The game IDs of Simon Tatham's puzzle collection: `parameters:description`. */
#ifndef TATHAM_H
#define TATHAM_H

#include "logic_files.h"

/* How a game lists its cells. In all of them `a` to `z` are 1 to 26 blanks. */
enum cell_code {
    DIGITS,           /* Loopy: a digit is a clue */
    DIGITS_AND_WALLS, /* Light Up: and `B` is a plain wall */
    NUMBERS           /* Solo: numbers of any length, with `_` between neighbours */
};

/* These read the description of a puzzle of the size of the line's grid, and put its keys. */
pzl_result read_cells(struct logic_line *line, enum cell_code code);
pzl_result read_runs(struct logic_line *line);

void append_cells(pzl_buffer *out, const struct clue_grid *grid, enum cell_code code);
void append_runs(pzl_buffer *out, const pzl_node *puzzle);

#endif

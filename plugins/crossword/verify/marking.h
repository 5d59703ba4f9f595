/* Marking what a solver has entered. */
#ifndef CROSSWORD_VERIFY_MARKING_H
#define CROSSWORD_VERIFY_MARKING_H

#include <pzl/kits/crossword.h>

/* Whether the text is the cell's answer, one of its alternatives, or the first letter of a rebus. NULL is not. */
bool cell_accepts(const struct crossword_cell *cell, const char *entered);

/* Whether there is an attempt to mark: --key or --grade is given, or a picture stands under `solution`. */
bool is_attempt(const struct crossword *puzzle);

/* Marks it against its key, or without --key against its own grid. */
pzl_result mark_attempt(const struct crossword *attempt);

/* Reports each wrong letter that has the mark `correct`. */
void verify_ticks(const struct crossword *puzzle);

#endif

/* How an edit or a command names entries and cells: "17a", "3,4", and "1,1 5,5" for the rectangle between two cells.
 *
 * Each function reads from the front of `*text`, and moves it past what it read and the spaces after that. One that
 * fails has reported why as `malformed`: return pzl_failure(job). */
#ifndef CROSSWORD_EDIT_PLACES_H
#define CROSSWORD_EDIT_PLACES_H

#include <pzl/kits/crossword.h>

/* Also "17A", "17-across" and "17 down". */
struct crossword_entry *take_entry(const struct crossword *puzzle, const char **text);

bool take_cell(const struct crossword *puzzle, const char **text, size_t *index);

/* An entry, a cell or a rectangle, as a flag for each cell of the grid. */
bool *take_selection(const struct crossword *puzzle, const char **text);

/* Whether nothing is left. */
bool take_end(const struct crossword *puzzle, const char *text);

/* Such as "17a". */
const char *short_entry_name(const struct crossword *puzzle, const struct crossword_entry *entry);

#endif

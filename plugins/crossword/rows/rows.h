/* A crossword in a spreadsheet: a table with a row for each entry, or a drawing with a cell for each square.
 *
 * The table's columns are number, direction, row, column, answer, clue and extra. `extra` is JSON for all that the
 * others do not say: `clue` has the clue's other keys, `list` the name of its list if `direction` would be misread,
 * and `puzzle`, in the first row, the puzzle's keys. Among those is `grid` only if the entries do not give it all. */
#ifndef CROSSWORD_ROWS_ROWS_H
#define CROSSWORD_ROWS_ROWS_H

#include <pzl/kits/crossword.h>

/* What people type between the words of an answer. It is left out unless the table has a `grid`. */
#define TABLE_PUNCTUATION "-',"

extern const pzl_rows crossword_rows;

bool table_matches(const pzl_node *rows);
pzl_result table_read(pzl_job *job, const pzl_node *rows, pzl_node *document);
pzl_result table_write(pzl_job *job, const pzl_node *document, pzl_node *rows);

bool drawing_matches(const pzl_node *rows);
pzl_result drawing_read(pzl_job *job, const pzl_node *rows, pzl_node *document);

#endif

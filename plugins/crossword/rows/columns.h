/* The columns of a table of entries, under the names that people give them. */
#ifndef CROSSWORD_ROWS_COLUMNS_H
#define CROSSWORD_ROWS_COLUMNS_H

#include <pzl/kits/crossword.h>

enum column {
    COLUMN_NUMBER,
    COLUMN_DIRECTION,
    COLUMN_ROW,
    COLUMN_COLUMN,
    COLUMN_ANSWER,
    COLUMN_CLUE,
    COLUMN_EXTRA,
    COLUMNS
};

#define NO_COLUMN SIZE_MAX

struct table_header {
    size_t row;                /* its position among the rows */
    size_t positions[COLUMNS]; /* or NO_COLUMN */
};

const char *column_name(enum column column);

/* Finds the header among the first rows. */
bool find_header(const pzl_node *rows, struct table_header *header);

/* Understands "across", "A", "horizontal", "가로" and their opposites. */
bool direction_named(const char *text, enum crossword_direction *direction);

#endif

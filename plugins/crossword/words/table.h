/* Turns rows of cells, from lines or from a spreadsheet, into words, and reports the rows that hold none. */
#ifndef CROSSWORD_WORD_TABLE_H
#define CROSSWORD_WORD_TABLE_H

#include "columns.h"
#include "reader.h"

enum { MOST_LIST_WARNINGS = 20 };

struct word_table {
    pzl_job *job;
    const char *file;
    const struct word_reading *reading;
    bool spreadsheet;
    bool chosen_columns;   /* by the options */
    bool by_hand;          /* small enough to have been typed, so every row gets a closer look */
    const char *separator; /* puts a clue together again that was split at it */

    /* The first rows of each part wait here until its columns are known. A header or a new sheet starts a part. */
    struct table_row sample[SAMPLE_ROWS];
    size_t sample_count;
    bool has_columns;
    struct columns columns;
    bool doubtful_markers;
    bool told_of_unread_cell;

    pzl_buffer *clue;
    pzl_node *clues; /* by hand: the first clue of each word so far */
    size_t last_line, comments, first_comment;
    size_t warnings;
};

/* The cells are trimmed in place, and need last only for the call. */
pzl_result word_table_add(struct word_table *table, size_t line, struct span *cells, size_t count, bool underlined);
pzl_result word_table_end(struct word_table *table);

/* For the table's own files. */

/* Warns, up to a limit, with a message that follows a quotation. `skipped` is for what is not read. */
pzl_result word_table_warn(struct word_table *table, const char *code, size_t line, struct span quoted,
                           const char *message);
pzl_result word_table_skip(struct word_table *table, size_t line, struct span culprit, const char *fault);

/* Passes on the word in a cell. */
pzl_result word_table_take(struct word_table *table, size_t line, struct span cell, struct span clue, int score);

#endif

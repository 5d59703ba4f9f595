/* Works out from the first rows of a table which columns hold the words, the clues and the scores. */
#ifndef CROSSWORD_WORD_COLUMNS_H
#define CROSSWORD_WORD_COLUMNS_H

#include "span.h"

#include <stdint.h>

enum { MAX_COLUMNS = 64, MAX_BLOCKS = 16, SAMPLE_ROWS = 64, MOST_TITLE_ROWS = 16 };
#define NO_COLUMN SIZE_MAX

/* Its cells have no white space at their ends, and the last is not empty. */
struct table_row {
    size_t line;
    size_t count;
    const struct span *cells;
    bool underlined; /* as Markdown marks a header */
};

struct table_rows {
    const struct table_row *rows;
    size_t count;
};

/* A table may have several of these side by side. */
struct block {
    size_t word, clue, score;
};

struct columns {
    struct block blocks[MAX_BLOCKS];
    size_t block_count;
    size_t first_row;     /* those before it are the header and what stands above that */
    bool has_header;      /* in the row before the first */
    bool doubtful_header; /* it could also be a word and its clue */
    bool doubtful_clue;   /* only its contents chose the clue's column, and others had text too or it has a heading */
    bool clue_is_last;    /* so further cells are parts of a clue that had the separator in it */
};

/* A lone "word" in the first row is a header in a spreadsheet, and a doubtful one in a plain list. */
struct columns find_columns(struct table_rows sample, bool spreadsheet);

/* Whether a row names both a column of words and one of clues or scores, so that it is a header wherever it stands. */
bool is_plain_header(const struct table_row *row);

size_t filled_cells(const struct table_row *row);

static inline struct span row_cell(const struct table_row *row, size_t column)
{
    return column < row->count ? row->cells[column] : NO_TEXT;
}

#endif

/* Where on a sheet a crossword is drawn, among its title, the labels of its rows and columns, and its clues. */
#ifndef CROSSWORD_ROWS_DRAWING_FRAME_H
#define CROSSWORD_ROWS_DRAWING_FRAME_H

#include <pzl/plugin.h>

/* Positions in the list of rows, and in a row. All four are inside it. */
struct frame {
    size_t top, bottom, left, right;
};

struct drawing_frame {
    struct frame grid;
    struct frame labelled; /* the grid with its labels */
    bool may_have_labels;  /* the grid has letters, and numbers along an edge that do not count it off */
};

enum sheet_cell_kind { SHEET_EMPTY, SHEET_LETTER, SHEET_NUMBER, SHEET_WORD };

/* A cell's text without the spaces round it. Any one character but a digit is a letter. */
struct sheet_cell {
    const pzl_node *node;
    const char *text;
    size_t length;
    enum sheet_cell_kind kind;
};

struct sheet_cell sheet_cell_at(const pzl_node *rows, size_t row, size_t column);

static inline bool frame_has(struct frame frame, size_t row, size_t column)
{
    return row >= frame.top && row <= frame.bottom && column >= frame.left && column <= frame.right;
}

/* False if nothing is drawn, or if the single letters are only some columns of a table. */
bool find_drawing(const pzl_node *rows, struct drawing_frame *frame);

#endif

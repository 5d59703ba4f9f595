/* Grids as pictures, with one letter to a cell. */
#ifndef PZL_KITS_CROSSWORD_PICTURE_H
#define PZL_KITS_CROSSWORD_PICTURE_H

#include <pzl/kits/crossword/puzzle.h>

/* The texts of the cells, row by row, as crossword_letters gives them. */
struct crossword_picture {
    size_t rows, columns;
    const char **cells;
};

/* Reads multi-line text, a list of rows or a list of lists of cells. Spaces between cells do not count. */
bool crossword_read_picture(pzl_job *job, const pzl_node *node, const char *key, struct crossword_picture *picture);

/* Gives a cell the kind and the answer that a picture's cell stands for. */
void crossword_set_cell(struct crossword_cell *cell, const char *letters);

/* Whether a picture can show a cell's text whole, and the letter that it shows for it. */
bool crossword_shows_whole(const char *letters);
const char *crossword_shown_letter(const char *letters, size_t *size);

void crossword_append_player(pzl_buffer *out, const struct crossword *puzzle);

/* Whether a cell holds one letter from A to Z, as nearly all do. */
static inline bool crossword_is_capital(const char *letters)
{
    return letters[0] >= 'A' && letters[0] <= 'Z' && !letters[1];
}

#endif

/* Grids as pictures, with one letter to a cell. */
#ifndef CROSSWORD_KIT_PICTURE_H
#define CROSSWORD_KIT_PICTURE_H

#include <pzl/kits/crossword.h>

/* The texts of the cells, row by row, as crossword_letters gives them. */
struct crossword_picture {
    size_t rows, columns;
    const char **cells;
};

/* Reads multi-line text, a list of rows or a list of lists of cells. Spaces between cells do not count. */
bool crossword_read_picture(pzl_job *job, const pzl_node *node, const char *key, struct crossword_picture *picture);

/* Whether a picture can show a cell's text whole. */
bool crossword_shows_whole(const char *letters);

void crossword_append_player(pzl_buffer *out, const struct crossword *puzzle);

#endif

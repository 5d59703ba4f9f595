/* Boards, tables, shapes and their colours as text: a line for each row, and a blank line between layers. */
#ifndef PIECES_PICTURE_H
#define PIECES_PICTURE_H

#include "fitting.h"

/* What the characters of a picture mean. */
struct legend {
    const char *marks;  /* the character for the value 0, for 1, and so on */
    const char *blanks; /* others that are read as 0 */
    const char *help;
};

extern const struct legend BOARD_LEGEND, HOLES_LEGEND, SHAPE_LEGEND, COLOUR_LEGEND;

/*
 * Reads the picture in a text node into `grid->cells`. `what` names it in messages. Rows and layers must be alike in
 * size unless `ragged`, which fills short ones up with 0.
 */
pzl_result picture_read(pzl_job *job, const pzl_node *node, const char *what, const struct legend *legend, bool ragged,
                        struct board *grid);

#endif

/* Boards, tables, shapes and their colours as text: a line for each row, and a blank line between layers. */
#ifndef PZL_KITS_FITTING_PICTURE_H
#define PZL_KITS_FITTING_PICTURE_H

#include <pzl/kits/fitting/puzzle.h>

/* What the characters of a picture mean. */
struct fitting_legend {
    const char *marks;  /* the character for the value 0, for 1, and so on */
    const char *blanks; /* others that are read as 0 */
    const char *help;
};

extern const struct fitting_legend FITTING_BOARD_LEGEND, FITTING_HOLES_LEGEND, FITTING_SHAPE_LEGEND,
    FITTING_COLOUR_LEGEND;

/*
 * Reads the picture in a text node into `grid->cells`. `what` names it in messages. Rows and layers must be alike in
 * size unless `ragged`, which fills short ones up with 0.
 */
pzl_result fitting_picture_read(pzl_job *job, const pzl_node *node, const char *what,
                                const struct fitting_legend *legend, bool ragged, struct fitting_board *grid);

#endif

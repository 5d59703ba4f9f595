/* A grid that words are typed in, under its clue bar. All that the script needs is in attributes. */
#ifndef HTML_BOARD_H
#define HTML_BOARD_H

#include "blocks.h"

/* `answers` is the same grid with the solution, or NULL. */
void append_board(const struct page *page, const struct grid *answers);

#endif

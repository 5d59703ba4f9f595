/* What stands under a board: the verdict, the buttons, and the help. The scripts find each by its id. */
#ifndef HTML_CONTROLS_H
#define HTML_CONTROLS_H

#include "game.h"

void append_controls(const struct page *page, const struct game *game);

#endif

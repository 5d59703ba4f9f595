/* The board of a scene that has `play`. Each of its grids is a picture in three layers: a tile for each position, which
 * the script may colour; the lines and clues, as they are printed; and what the script draws over those. */
#ifndef HTML_STAGE_H
#define HTML_STAGE_H

#include "game.h"

void append_stage(const struct page *page, const struct game *game);

#endif

/* The rules of the three styles of grid. */
#ifndef CROSSWORD_VERIFY_STYLE_H
#define CROSSWORD_VERIFY_STYLE_H

#include <pzl/kits/crossword.h>

enum grid_style { STYLE_AMERICAN, STYLE_BRITISH, STYLE_LATTICE };

/* The most entries, and the most blocks, that a grid of this many cells may have without a warning. */
size_t style_max_entries(enum grid_style style, size_t area);
size_t style_max_blocks(enum grid_style style, size_t area);

/* Reports each rule that the grid breaks. Returns false if memory runs out. */
bool verify_style(const struct crossword *puzzle, enum grid_style style);

#endif

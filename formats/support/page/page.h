/* Scenes on paper: the one layout of the svg and pdf formats.
 *
 * `number` is a puzzle's position in a booklet, from 1, or 0 if it stands alone. Running out of memory marks the
 * painter's job. */
#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include "sheet.h"

/* A puzzle with clues gets a page to itself. In a booklet, grids to fill in get equal parts of one, and
 * other puzzles follow each other. If the sheet has `per_page`, all get equal parts. */
void page_print_puzzle(struct sheet *sheet, const struct scene *scene, size_t number);

/* Starts the pages of answer keys, which follow all the puzzles. */
void page_begin_keys(struct sheet *sheet, const struct scene *first, bool in_booklet);
void page_print_key(struct sheet *sheet, const struct scene *key, size_t number);

#endif

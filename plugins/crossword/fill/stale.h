/* Clues that were written for another answer than the one that their entry now has. */
#ifndef CROSSWORD_FILL_STALE_H
#define CROSSWORD_FILL_STALE_H

#include "../words/word_list.h"

#include <pzl/kits/crossword.h>

/* After a fill: warns with `stale-clue` of each entry that had its clue in `before`, while it still lacked letters. A
 * clue that the list has for another word is taken away, and any other is kept. The two puzzles have the same entries.
 */
pzl_result review_early_clues(struct crossword *filled, const struct crossword *before, const struct word_list *words);

/* For `verify`, of a puzzle that pzl made or filled, or with --dict: warns of each clue that the list has for another
 * of the puzzle's answers, or for another word that the entry could once have held. */
pzl_result verify_fresh_clues(const struct crossword *puzzle);

#endif

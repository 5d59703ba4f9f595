/* The clues of a crossword that is being filled: what they say before, and what the word list adds afterwards. */
#ifndef CROSSWORD_FILL_CLUES_H
#define CROSSWORD_FILL_CLUES_H

#include "../words/word_list.h"

#include <pzl/kits/crossword.h>

/* Puts the answers that clues state into the cells that have none yet. False marks the job. */
bool enter_stated_answers(struct crossword *puzzle);

/* Gives each entry of a full grid that lacks a clue the list's, and a phrase its enumeration. `unclued` gets the number
 * of entries that are still without one. False marks the job. */
bool take_clues(struct crossword *puzzle, const struct word_list *words, size_t *unclued);

#endif

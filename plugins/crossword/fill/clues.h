/* The clues of a crossword that is being filled: what they say before, and what the word list adds afterwards. */
#ifndef CROSSWORD_FILL_CLUES_H
#define CROSSWORD_FILL_CLUES_H

#include "../words/word_list.h"

#include <pzl/kits/crossword.h>

bool entry_is_full(const struct crossword *puzzle, const struct crossword_entry *entry);

/* Whether a clue, which may be NULL, has any text. */
bool clue_has_text(const struct crossword_clue *clue);

/* Puts the answers that clues state into the cells that have none yet. It is an error if a stated answer or an
 * enumeration disagrees with the grid or with another. */
pzl_result enter_stated_answers(struct crossword *puzzle);

/* The same for a draft, whose clues may be at fault: the grid wins, and nothing is reported. */
pzl_result assume_stated_answers(struct crossword *puzzle);

/* Gives each full entry that lacks a clue the list's. A phrase gets its enumeration, unless the grid is of the American
 * kind and has none. `unclued` gets the number of full entries that are still without a clue. False marks the job. */
bool take_clues(struct crossword *puzzle, const struct word_list *words, size_t *unclued);

/* Gives every clue an enumeration: `always`, or if most have one, since a solver then expects the rest to. */
void complete_enumerations(struct crossword *puzzle, bool always);

/* Links the clues, and puts those across and down in the order of their entries. False marks the job. */
bool sort_clues(struct crossword *puzzle);

#endif

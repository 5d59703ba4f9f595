/* Finding each English word its best clue. */
#ifndef CROSSWORD_DICT_CLUING_H
#define CROSSWORD_DICT_CLUING_H

#include "dict/wordnet.h"

/* A clue that would cost more than this is not kept: the word is better left out of puzzles. */
#define WORST_CLUE_COST 3.5

/* Tries clues for a headword and for all its forms, from its own clue and from WordNet. Each keeps the one that costs
 * least. False marks the job. */
bool clue_word_and_forms(const struct lexicon *lexicon, const struct wordnet *wordnet, struct term *headword);

#endif

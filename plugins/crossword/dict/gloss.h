/* Cutting WordNet's definitions down to clues, and judging what comes of it. */
#ifndef CROSSWORD_DICT_GLOSS_H
#define CROSSWORD_DICT_GLOSS_H

#include "dict/wording.h"

/* Makes a clue of `size` bytes of a gloss, which are one of its parts between semicolons. False if they are a remark
 * rather than a definition. */
bool gloss_trim(const struct lexicon *lexicon, const char *text, size_t size, enum part_of_speech part, bool is_first,
                struct wording *clue);

/* Whether a definition has a word that is offensive or delicate. */
bool gloss_is_delicate(const struct lexicon *lexicon, const char *gloss);

/* Marks the words that make it so, and those that are unwelcome as answers. False marks the job. */
bool gloss_mark_delicate_words(struct lexicon *lexicon);

/* 0 for a short clue of common words, and about 1 more for each rare word or for each three words too many.
 * One in the idiom of a dictionary, such as "the act of", is too hard to keep. */
double clue_difficulty(const struct lexicon *lexicon, const struct wording *clue);

/* Whether a word of the clue is a word of the answer, or is built on the same stem. */
bool clue_shares_a_stem(const char *clue, const char *answer);

#endif

/* Enumerations: the lengths of an answer's words, such as "4,3" or "4-2". */
#ifndef PZL_KITS_CROSSWORD_ENUMERATION_H
#define PZL_KITS_CROSSWORD_ENUMERATION_H

#include <pzl/plugin.h>

/* The letters that an enumeration adds up to. "9, 2 words" is 9. It is 0 if it does not say, as with "two words". */
size_t crossword_enumeration_total(const char *enumeration);

/* The enumeration of a phrase: "jack-in-the-box toy" gives "4-2-3-3,3". "" marks the job. */
const char *crossword_enumerate(pzl_job *job, const char *phrase);

/* The enumeration in brackets at the end of a clue, without them, or NULL. It has only numbers and separators, perhaps
 * followed by a count of words. `text_length`, which may be NULL, gets the length of the clue before it. */
const char *crossword_trailing_enumeration(pzl_job *job, const char *clue, size_t *text_length);

#endif

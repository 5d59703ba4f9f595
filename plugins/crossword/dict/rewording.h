/* Putting a clue into the form of its answer: "Move fast" for RUN becomes "Moved fast" for RAN.
 *
 * There is no parser here. Each rule looks at a few words, and declines when it is not sure. */
#ifndef CROSSWORD_DICT_REWORDING_H
#define CROSSWORD_DICT_REWORDING_H

#include "dict/inflection.h"
#include "dict/wording.h"

/* False if that cannot be done safely; the wording is then of no use. */
bool reword(const struct lexicon *lexicon, struct wording *wording, enum form form);

/* From "small birds that sing" to "small bird that sings". False likewise. */
bool reword_as_singular(const struct lexicon *lexicon, struct wording *wording);

#endif

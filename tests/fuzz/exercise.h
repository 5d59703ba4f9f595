/* What the fuzzer does with an input, and what the tests do again with the inputs that are kept. */
#ifndef FUZZ_EXERCISE_H
#define FUZZ_EXERCISE_H

#include <stddef.h>

/* `target` is a format's name, line-TYPE for a one-line form, tatham-TYPE for game IDs, wordlist, scowl, wordnet or
 * hunspell for the sources of a dictionary, play for what is typed at a game, or detect for a file of unknown format.
 * Returns NULL, or what went wrong short of a crash. */
const char *exercise(const char *target, const void *bytes, size_t length);

#endif

/* The stems of an English word. Two words are forms of one if they have a stem in common. */
#ifndef CROSSWORD_VERIFY_STEMS_H
#define CROSSWORD_VERIFY_STEMS_H

#include <stddef.h>

enum { MOST_STEMS = 3, STEM_SIZE = 64 };

/* Spelling alone cannot tell TAST-ED from TEST-ED, so there may be several. The word itself is the first. */
struct stems {
    char texts[MOST_STEMS][STEM_SIZE];
    size_t count;
};

/* Of `size` bytes in upper case. A word that is too long has none. */
struct stems stems_of(const char *word, size_t size);

#endif

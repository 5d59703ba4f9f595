/* Numbers the letters of a word list, and splits text into them. */
#ifndef CROSSWORD_ALPHABET_H
#define CROSSWORD_ALPHABET_H

#include "builder.h"

enum {
    LATIN_LETTERS = 26,
    LETTER_TEXT_SIZE = 16 /* so WORD_MAX_LENGTH letters and a NUL fit in WORD_TEXT_SIZE */
};

/* One upper-case grapheme, padded with NULs. */
struct letter_text {
    char bytes[LETTER_TEXT_SIZE];
};

struct alphabet {
    struct letter_text *letters;
    size_t count;
    uint32_t *slots; /* a hash table over `letters` */
    size_t slot_count;
};

bool alphabet_init(struct alphabet *alphabet);
void alphabet_release(struct alphabet *alphabet);

/* LETTER_FOREIGN if it is not there. */
word_letter alphabet_find(const struct alphabet *alphabet, const struct letter_text *text);
/* Finds the letter, or gives it the next number. */
enum word_verdict alphabet_add(struct alphabet *alphabet, const struct letter_text *text, word_letter *letter);

/* What stands between a letter and the one before it. */
enum letter_gap { GAP_NONE, GAP_HYPHEN, GAP_SPACE };

struct spelt_word {
    size_t length;
    struct letter_text letters[WORD_MAX_LENGTH];
    enum letter_gap gaps[WORD_MAX_LENGTH];
};

/* Splits NFC text into the letters that it has in a grid. */
enum word_verdict spell_word(const char *text, size_t size, bool fold_accents, struct spelt_word *word);

#endif

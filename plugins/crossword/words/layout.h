/* How a word list lies in memory. Only words/ and the filler's index look inside.
 *
 * A letter is stored as one to three symbols, the digits of its number in base 64, so a set of symbols always fits one
 * machine word however large the alphabet is. English takes one symbol a letter and Korean two. A word is a row of
 * symbols, and the rows of one length lie end to end in ascending order. */
#ifndef CROSSWORD_WORD_LAYOUT_H
#define CROSSWORD_WORD_LAYOUT_H

#include <pzl/text.h>

#include "alphabet.h"

enum {
    SYMBOL_BITS = 6,
    SYMBOL_COUNT = 1 << SYMBOL_BITS,
    MAX_SYMBOLS_PER_LETTER = 3,
    MAX_ROW_WIDTH = WORD_MAX_LENGTH * MAX_SYMBOLS_PER_LETTER,
    ROW_PADDING = 32 /* bytes after a group's last row that vector code may touch */
};

/* The text of most words follows from their letters, and these offsets into the list's texts stand for it. */
enum { SPELT_IN_LOWER_CASE, SPELT_IN_CAPITALS, FIRST_TEXT };
enum { NO_CLUE = 0 };

struct word_details {
    uint32_t spelling;
    uint32_t clue;
    int32_t score; /* or WORD_NO_SCORE */
};

struct word_group {
    uint8_t *rows;
    struct word_details *details; /* NULL while every word is bare lower-case a to z, which saves most of the memory */
    uint32_t count;
    uint32_t capacity;
    uint32_t kept_out; /* words that were added, but excluded */
};

struct word_list {
    struct word_group groups[WORD_MAX_LENGTH + 1];
    struct alphabet alphabet;
    size_t symbols_per_letter;
    bool fold_accents;
    pzl_buffer *texts; /* each with a NUL after it */
    struct ranked_word {
        size_t length;
        word_letter letters[WORD_MAX_LENGTH];
    } ranked[RANKED_WORDS]; /* the first that were added */
    size_t ranked_count;
    /* Until the list is finished: the words to drop, each ended by a NUL. */
    pzl_buffer *excluded; /* likewise */
};

static inline void letter_to_symbols(word_letter letter, size_t symbols_per_letter, uint8_t *symbols)
{
    for (size_t i = symbols_per_letter; i-- > 0; letter >>= SYMBOL_BITS)
        symbols[i] = letter % SYMBOL_COUNT;
}

static inline word_letter letter_from_symbols(const uint8_t *symbols, size_t symbols_per_letter)
{
    unsigned letter = 0;
    for (size_t i = 0; i < symbols_per_letter; i++)
        letter = letter << SYMBOL_BITS | symbols[i];
    return (word_letter)letter;
}

static inline int details_score(const struct word_details *details)
{
    return details->score == WORD_NO_SCORE ? WORD_DEFAULT_SCORE : details->score;
}

/* Sorts a group's rows of `width` symbols and merges equal ones. False if there is no memory. */
bool word_group_sort(struct word_group *group, size_t width);

#endif

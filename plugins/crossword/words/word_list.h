/* A word list: distinct words grouped by length, each with a score, a spelling and perhaps a clue.
 *
 * A word is a row of letters, and a letter is one upper-case grapheme, numbered by the list's own alphabet. A finished
 * list never changes, so threads may share it. words/loading.h makes one from files and words/builder.h from memory. */
#ifndef CROSSWORD_WORD_LIST_H
#define CROSSWORD_WORD_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WORD_MAX_LENGTH = 64,    /* letters */
    WORD_TEXT_SIZE = 1024,   /* bytes that hold any word's text, spelling or enumeration, with the final NUL */
    RANKED_WORDS = 32,       /* whose order is remembered */
    WORD_DEFAULT_SCORE = 50, /* of a word that was given none */
    WORD_MAX_SCORE = 1000000 /* and no score is below its negative */
};

/* A to Z are 0 to 25 in every list. Other letters are numbered as they are met. */
typedef uint16_t word_letter;
enum {
    LETTER_FOREIGN = 0xFFFE, /* a letter that no word of the list has */
    LETTER_OPEN = 0xFFFF     /* not known yet */
};

struct word_list;

/* Names a word of one list. The words of a length have the indexes 0 to word_list_count() - 1, ordered by letters. */
struct word {
    uint32_t length;
    uint32_t index;
};

void word_list_free(struct word_list *list);

size_t word_list_size(const struct word_list *list);
/* How many words have this many letters. Any length may be asked for. */
uint32_t word_list_count(const struct word_list *list, size_t length);
/* How many more it would have had, but for exclusion. */
uint32_t word_list_kept_out(const struct word_list *list, size_t length);
/* Every letter of the list is below this number. */
size_t word_list_alphabet_size(const struct word_list *list);
/* The letter as it stands in a grid. The list owns the text. */
const char *word_list_letter_text(const struct word_list *list, word_letter letter);

/* Turns NFC text into letters as the list did with its own words: upper case, without spaces and punctuation, and
 * without accents if the list folds them. Returns their number, or 0 if there are none or too many. */
size_t word_list_encode(const struct word_list *list, const char *text, word_letter letters[WORD_MAX_LENGTH]);
/* Look a word up by its text, in any case and with any punctuation, or by its letters. `found` may be NULL. */
bool word_list_find(const struct word_list *list, const char *text, struct word *found);
bool word_list_find_letters(const struct word_list *list, const word_letter *letters, size_t length,
                            struct word *found);

/* Writes word.length letters. */
void word_letters(const struct word_list *list, struct word word, word_letter *letters);
int word_score(const struct word_list *list, struct word word);
/* Its position among the words as they were added, for a theme; RANKED_WORDS for all the later ones. */
size_t word_rank(const struct word_list *list, struct word word);
/* The list owns the clue. NULL if the word has none. */
const char *word_clue(const struct word_list *list, struct word word);

/* Each of these writes into `buffer` and returns it: "ICECREAM", "ice cream" and "3,5". One plain word gives "8". */
const char *word_text(const struct word_list *list, struct word word, char buffer[WORD_TEXT_SIZE]);
const char *word_spelling(const struct word_list *list, struct word word, char buffer[WORD_TEXT_SIZE]);
const char *word_enumeration(const struct word_list *list, struct word word, char buffer[WORD_TEXT_SIZE]);

#endif

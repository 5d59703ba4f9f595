/* What the headings of a word list mean, in English and Korean and for the commonest ones in a few other languages. */
#ifndef CROSSWORD_WORD_HEADINGS_H
#define CROSSWORD_WORD_HEADINGS_H

#include "span.h"

/* Of two words in one heading the later kind decides, so "Word meaning" is a clue and "Word number" is neither. */
enum heading_kind {
    HEADING_UNKNOWN,
    HEADING_VAGUE, /* surely a heading, but for either side, such as "English" */
    HEADING_WORD,
    HEADING_SCORE,
    HEADING_CLUE,
    HEADING_OTHER
};

struct heading {
    enum heading_kind kind;
    size_t rank; /* lower for a better name of its kind */
};

/* For cells such as "Vocabulary Word", "Clue:", "Score (0-100)" and "낱말 뜻". */
struct heading heading_of(struct span cell);

/* The same by its last word alone, as for "Biology term". That is too little to tell a header from an entry. */
struct heading heading_by_ending(struct span cell);

/* Whether it is a heading for words that is seldom meant as a word itself: "Words", but not "answer". */
bool heading_names_words(struct span cell);

/* Whether it is the title of a part of a list, such as "Week 3", "2단원" or "Animals:". */
bool is_section_title(struct span cell);

#endif

/* From a grid of answers to a document with clues. */
#ifndef CROSSWORD_CONSTRUCT_PUBLISH_H
#define CROSSWORD_CONSTRUCT_PUBLISH_H

#include "words/word_list.h"

#include <pzl/kits/crossword.h>

struct clue_sources {
    const struct word_list *own;        /* the list of --words, which is asked first; may be NULL */
    const struct word_list *dictionary; /* may be NULL */
    bool enumerate;                     /* every clue gets an enumeration; otherwise only phrases do */
    bool lone_squares;                  /* some words are of one syllable */
};

/* Numbers the puzzle, clues each entry that is whole, and writes it into the document. */
pzl_result publish(struct crossword *puzzle, const struct clue_sources *sources, pzl_node *document);

/* The warning `word-left-out`. */
void report_left_out(pzl_job *job, const struct word_list *words, struct word word, const char *reason);

#endif

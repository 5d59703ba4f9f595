/* The words that a look-up has found, and how they are printed. */
#ifndef CROSSWORD_DICT_HITS_H
#define CROSSWORD_DICT_HITS_H

#include "words/word_list.h"

#include <pzl/plugin.h>

struct hit {
    struct word word;
    int score;
};

/* The highest score first, then by length and by letters. */
void sort_hits(struct hit *hits, size_t count);

/* One line, as text or with --json. */
void print_hit(pzl_job *job, const struct word_list *words, struct hit hit, pzl_buffer *out);

#endif

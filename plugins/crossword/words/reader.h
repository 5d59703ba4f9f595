/* Reads a word list in any of the layouts that people save: one word a line, WORD;SCORE, or a table. */
#ifndef CROSSWORD_WORD_READER_H
#define CROSSWORD_WORD_READER_H

#include "builder.h"

#include <pzl/plugin.h>

/* The entry's texts last only for the call. Any verdict but WORD_ACCEPTED is reported with the line's number. */
typedef enum word_verdict word_visitor(void *context, const struct word_entry *entry, size_t line);

struct word_reading {
    word_visitor *visit;
    void *context;
    struct word_list *list;            /* in place of those two: an unfinished list to add the words to */
    bool installed;                    /* pzl wrote the file, so each word is as it stands */
    bool chosen_columns;               /* --answer-column and --clue-column are about this file */
    const struct word_list *offensive; /* NULL, or the words that will be left out, for a warning about each */
};

/* Whether a list is short enough to have been typed. Only such a one gets a closer look at every word. */
bool words_are_few(pzl_input *input);

pzl_result words_read_as(pzl_job *job, pzl_input *input, struct word_reading *reading);

/* The next two are for a file that the user names, and follow the options for its columns. */

/* Visits the words in the order of the file, repeats included. A bad line is a `skipped` warning. */
pzl_result words_visit(pzl_job *job, pzl_input *input, word_visitor *visit, void *context);

/* Adds the words to a list that is not finished yet. */
pzl_result words_read(pzl_job *job, pzl_input *input, struct word_list *list);

#endif

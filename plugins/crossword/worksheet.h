/* What makes a crossword's picture a sheet for a class: the keys `worksheet`, `word_bank`, `pupil` and `id`. */
#ifndef CROSSWORD_WORKSHEET_H
#define CROSSWORD_WORKSHEET_H

#include <pzl/kits/crossword.h>

#define WORKSHEET_OPTION(option, text)                                                                                 \
    PZL_OPTION(.name = (option), .kind = PZL_OPTION_FLAG, .commands = PZL_FOR_WRITING, .help = (text))

#define CROSSWORD_WORKSHEET_OPTIONS                                                                                    \
    WORKSHEET_OPTION("worksheet", "pictures: white unused squares and a line for name and date (for a criss-cross)"),  \
        WORKSHEET_OPTION("word-bank", "pictures: list the answers under the clues, in alphabetical order"),            \
        WORKSHEET_OPTION("key-only", "pictures: the answer key alone")

bool is_worksheet(const struct crossword *puzzle);

/* Also true for a criss-cross that is not marked as a worksheet, as after a format that has no place for that. */
bool has_white_background(const struct crossword *puzzle);

/* The words of the bank as a list that the job owns, or NULL if none is asked for or the answers are gone. */
const pzl_node *word_bank(const struct crossword *puzzle);

/* Marks a new puzzle as a worksheet, and records --word-bank. */
void record_worksheet(pzl_job *job, pzl_node *document, bool always);

/* A clue's square as an entry of one cell, if it is that and in no entry: how a word of one syllable is set. */
bool lone_entry(const struct crossword *puzzle, const struct crossword_clue *clue, struct crossword_entry *entry);

#endif

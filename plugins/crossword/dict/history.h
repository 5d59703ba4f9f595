/* What has run before: every answer and clue of the puzzles that were imported under a name.
 *
 * It is kept beside the word list as dicts/NAME.history, a line for each use, with tabs between its fields. */
#ifndef CROSSWORD_DICT_HISTORY_H
#define CROSSWORD_DICT_HISTORY_H

#include "words/builder.h"

#include <pzl/plugin.h>

struct archive {
    pzl_buffer *uses;
    size_t puzzles, skipped;
};

/* Adds the uses of each crossword in a folder and in those within it, or in one file. */
pzl_result archive_read(pzl_job *job, const char *path, struct archive *archive);

/* Whether a path is a folder, or a file with the suffix of a crossword format. */
bool holds_puzzles(pzl_job *job, const char *path);

/* Adds each answer with its latest clue. It scores 50, and one more for each further use. */
pzl_result archive_add_words(pzl_job *job, const struct archive *archive, struct word_list *words);

#endif

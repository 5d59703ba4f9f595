/* The word lists that the user names: shipped, imported, or files of their own. */
#ifndef CROSSWORD_WORD_LOADING_H
#define CROSSWORD_WORD_LOADING_H

#include "word_list.h"

#include <pzl/plugin.h>

/* How to read the user's own table: that of --words if there is one, else those of --dict. */
#define WORD_COLUMN_OPTIONS(uses)                                                                                      \
    PZL_OPTION(.name = "answer-column", .kind = PZL_OPTION_TEXT, .commands = (uses), .value = "COLUMN",                \
               .help = "the column of your list that has the words: a heading, or a number from 1"),                   \
        PZL_OPTION(.name = "clue-column", .kind = PZL_OPTION_TEXT, .commands = (uses), .value = "COLUMN",              \
                   .help = "likewise for the clues, or none; repeat both for blocks that stand side by side"),         \
        PZL_OPTION(.name = "sheet", .kind = PZL_OPTION_TEXT, .commands = (uses), .value = "NAME",                      \
                   .help = "a workbook's sheet, by name or number from 1, or all; may be repeated (the first)")

/* The options that words_load reads, for an export's table. `uses` is a set of PZL_FOR_ flags. */
#define WORD_LIST_OPTIONS(uses)                                                                                        \
    PZL_OPTION(.name = "dict", .kind = PZL_OPTION_TEXT, .commands = (uses), .value = "NAME",                           \
               .help = "a word list, by name or path; repeat to merge (english-large if imported, else english)"),     \
        PZL_OPTION(.name = "exclude", .kind = PZL_OPTION_TEXT, .commands = (uses), .value = "WORDS",                   \
                   .help = "words to keep out: a file, or words with commas between them; may be repeated"),           \
        PZL_OPTION(.name = "fold-accents", .kind = PZL_OPTION_FLAG, .commands = (uses),                                \
                   .help = "drop the accents from the words of the lists"),                                            \
        PZL_OPTION(.name = "allow-offensive", .kind = PZL_OPTION_FLAG, .commands = (uses),                             \
                   .help = "keep the slurs and obscenities that the lists have"),                                      \
        WORD_COLUMN_OPTIONS(uses)

enum word_use {
    WORDS_TO_PLACE,  /* slurs and obscenities are left out, unless --allow-offensive is given */
    WORDS_TO_LOOK_UP /* they stay */
};

/* All the lists of --dict merged, or the default list, less those of --exclude. It is loaded once and lasts for the
 * run. A failure has been reported. */
pzl_result words_load(pzl_job *job, enum word_use use, const struct word_list **list);

/* The same with one name or path in place of --dict. */
pzl_result words_load_named(pzl_job *job, const char *name, enum word_use use, const struct word_list **list);

/* What words_load loads, for messages: "english", or "mine.txt + english". The job owns the text. */
const char *words_name(pzl_job *job);

/* Whether a list of this name is shipped or has been imported. */
bool words_installed(pzl_job *job, const char *name);

extern const pzl_inventory words_inventory;

#endif

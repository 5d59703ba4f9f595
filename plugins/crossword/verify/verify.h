/* `pzl verify` for crosswords. */
#ifndef CROSSWORD_VERIFY_VERIFY_H
#define CROSSWORD_VERIFY_VERIFY_H

#include "edit/symmetry.h"
#include "words/loading.h"

#define VERIFY_OPTION(...) PZL_OPTION(.commands = PZL_FOR_VERIFY, __VA_ARGS__)

#define CROSSWORD_VERIFY_OPTIONS                                                                                       \
    VERIFY_OPTION(.name = "style", .kind = PZL_OPTION_TEXT, .value = "american|british|lattice",                       \
                  .help = "also check the grid against the rules of a style"),                                         \
        VERIFY_OPTION(.name = "min-length", .kind = PZL_OPTION_INT, .value = "N", .min = 2, .max = 500,                \
                      .help = "with --style: the shortest entry (3; lattice 2)"),                                      \
        VERIFY_OPTION(.name = "min-checked", .kind = PZL_OPTION_INT, .value = "PERCENT", .min = 0, .max = 100,         \
                      .help = "with --style: how much of each entry must be crossed (american 100; british half, "     \
                              "rounded down)"),                                                                        \
        VERIFY_OPTION(.name = "max-unchecked", .kind = PZL_OPTION_INT, .value = "N", .min = 0, .max = 500,             \
                      .help =                                                                                          \
                          "with --style: the most uncrossed cells in a row (british 2, and 1 at an entry's ends)"),    \
        VERIFY_OPTION(.name = "max-words", .kind = PZL_OPTION_INT, .value = "N", .min = 1, .max = 1e6,                 \
                      .help = "with --style: the most entries (american: 78 at 15x15, 146 at 21x21)"),                 \
        VERIFY_OPTION(.name = "symmetry", .kind = PZL_OPTION_TEXT, .value = SYMMETRY_NAMES,                            \
                      .help = "with --style: the symmetry to check (the puzzle's own, else half-turn)"),               \
        VERIFY_OPTION(.name = "dupes", .kind = PZL_OPTION_FLAG,                                                        \
                      .help = "warn of an answer that is in another answer, or in another entry's clue"),              \
        VERIFY_OPTION(.name = "dict", .kind = PZL_OPTION_TEXT, .value = "NAME",                                        \
                      .help = "report the answers that this word list lacks; repeat to merge lists"),                  \
        VERIFY_OPTION(.name = "fold-accents", .kind = PZL_OPTION_FLAG,                                                 \
                      .help = "drop the accents from the words of the lists"),                                         \
        WORD_COLUMN_OPTIONS(PZL_FOR_VERIFY),                                                                           \
        VERIFY_OPTION(.name = "key", .kind = PZL_OPTION_TEXT, .value = "FILE",                                         \
                      .help =                                                                                          \
                          "mark each input as an attempt at this puzzle, or at one of those in a file or a folder")

pzl_result crossword_verify(pzl_job *job, const pzl_node *document);

#endif

/* The crossword type's `generate`. */
#ifndef CROSSWORD_CONSTRUCT_GENERATE_H
#define CROSSWORD_CONSTRUCT_GENERATE_H

#include "words/loading.h"

#define GENERATE_OPTION(option, type, ...)                                                                             \
    PZL_OPTION(.name = (option), .kind = PZL_OPTION_##type, .commands = PZL_FOR_GENERATE, __VA_ARGS__)

#define CROSSWORD_GENERATE_OPTIONS                                                                                     \
    GENERATE_OPTION("style", TEXT, .value = "lattice|american|british|criss-cross",                                    \
                    .help = "the kind of grid (lattice, or criss-cross with --words)"),                                \
        GENERATE_OPTION("size", TEXT, .value = "N",                                                                    \
                        .help = "rows and columns (11 for a lattice, else 15), or "                                    \
                                "15x16 for american; for a criss-cross the most there may be"),                        \
        GENERATE_OPTION("words", TEXT, .value = "FILE",                                                                \
                        .help = "your own words and clues: a criss-cross of them, or the theme of another style"),     \
        GENERATE_OPTION("title", TEXT, .value = "TEXT", .help = "the puzzle's title"),                                 \
        GENERATE_OPTION("author", TEXT, .value = "TEXT", .help = "the puzzle's author"),                               \
        GENERATE_OPTION("blank", FLAG, .help = "the pattern alone, with the theme if there is one"),                   \
        WORD_LIST_OPTIONS(PZL_FOR_GENERATE),                                                                           \
        GENERATE_OPTION("min-score", INT, .value = "N", .min = -WORD_MAX_SCORE, .max = WORD_MAX_SCORE,                 \
                        .help = "never use a word below this score (the best words that fill the grid)"),              \
        GENERATE_OPTION("unclued", FLAG, .help = "also use words that have no clue"),                                  \
        GENERATE_OPTION("density", REAL, .value = "PERCENT", .min = 20, .max = 100,                                    \
                        .help = "lattice: the share of open cells (62 at size 11, about 54 above)"),                   \
        GENERATE_OPTION("offset", INT, .value = "N", .min = 0, .max = 1,                                               \
                        .help = "lattice, british: 0 has entries along the edges, 1 a row further in (either)"),       \
        GENERATE_OPTION("max-words", INT, .value = "N", .min = 2, .max = 40000,                                        \
                        .help = "the most entries in a blocked grid (american at size 15: 78, themeless 72)"),         \
        GENERATE_OPTION("max-blocks", INT, .value = "N", .min = 0, .max = 40000,                                       \
                        .help = "the most blocks (american at size 15: 40, themeless 36)"),                            \
        GENERATE_OPTION("symmetry", TEXT, .value = "half-turn|mirror",                                                 \
                        .help = "american: mirror makes left and right alike (half-turn)"),                            \
        GENERATE_OPTION("loose-theme", FLAG, .help = "american: leave out the theme entries that do not fit"),         \
        GENERATE_OPTION("entries", INT, .value = "N", .min = 2, .max = 2000,                                           \
                        .help = "criss-cross: how many words to draw from the dictionary (20)"),                       \
        GENERATE_OPTION("bridge", FLAG, .help = "criss-cross: join stray words with words from the dictionary"),       \
        GENERATE_OPTION("islands", FLAG, .help = "criss-cross: allow separate pieces (the default with --words)"),     \
        GENERATE_OPTION("connected", FLAG, .help = "criss-cross: one piece, without the words that cannot join it"),   \
        GENERATE_OPTION("roster", TEXT, .value = "FILE", .help = "a name a row: make a different version for each"),   \
        GENERATE_OPTION("effort", REAL, .value = "X", .min = 0.01, .max = 1000,                                        \
                        .help = "search this many times as long (1: about a second for a criss-cross)")

#define LOOSE_THEME_ADVICE "--loose-theme leaves out what does not fit"

pzl_result crossword_generate(pzl_job *job, pzl_node *document);

/* Reads --size, and leaves both as they are without it. False if it is not N or ROWSxCOLUMNS within the limits. */
bool read_size(const pzl_job *job, size_t *rows, size_t *columns);

#endif

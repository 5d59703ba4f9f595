/* Symbols that stand for longer texts, in a grid with one character to a cell. */
#ifndef PZL_KITS_CROSSWORD_LEGEND_H
#define PZL_KITS_CROSSWORD_LEGEND_H

#include <pzl/kits/crossword/puzzle.h>

#define CROSSWORD_LEGEND_LOWER_CASE "zyxwvutsrqponmlkjihgfedcba"

/* A symbol may stand in every cell, so without a limit on its text a small file could fill the memory. */
enum { CROSSWORD_LEGEND_ASCII = 128, CROSSWORD_LEGEND_LONGEST_TEXT = 1000 };

struct crossword_legend {
    pzl_job *job;
    const char *pool;                   /* the ASCII symbols still to give out, the best first */
    bool unlimited;                     /* symbols beyond ASCII follow them */
    bool taken[CROSSWORD_LEGEND_ASCII]; /* those that the grid needs for themselves */
    uint32_t beyond;                    /* how many beyond ASCII have been given out */
    pzl_node *symbols;                  /* a map from each text to its symbol, in the order of first use */
};

/* The symbol for a text, the same each time. NULL if the text is too long, or there is no symbol or memory left. */
const char *crossword_legend_symbol(struct crossword_legend *legend, const char *text);

/* For a reader: whether a symbol may stand for so many bytes. If not, it reports `limit` at that line. */
bool crossword_legend_check_length(pzl_job *job, size_t length, size_t line);

/* Whether a cell's text is one letter or digit, which stays one beside any other and is no legend's symbol beyond
 * ASCII. NULL is not. */
bool crossword_legend_stands_alone(pzl_job *job, const char *letters);

#endif

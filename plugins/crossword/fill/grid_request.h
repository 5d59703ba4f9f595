/* Between a crossword and the filler: its entries as slots on the way in, and letters or a reason on the way out. */
#ifndef CROSSWORD_FILL_GRID_REQUEST_H
#define CROSSWORD_FILL_GRID_REQUEST_H

#include "filler.h"

#include <pzl/kits/crossword.h>

/* Slot i is entry i. */
struct grid_request {
    struct fill_request request;
    const struct word_list *words;
    struct filler *filler;
    struct fill_slot *slots; /* the request's */
    word_letter *given;      /* likewise */
    /* For each cell of the grid, and for one past the last: its first cell in the request. A rebus has several. */
    uint32_t *first_letters;
    const char *file; /* for findings, if the puzzle is not the job's own; else NULL */
};

/* The options that grid_request_load reads besides those of the word lists. `uses` is a set of PZL_FOR_ flags. */
#define FILL_RULE_OPTIONS(uses)                                                                                        \
    PZL_OPTION(.name = "min-score", .kind = PZL_OPTION_INT, .commands = (uses), .value = "N", .min = -WORD_MAX_SCORE,  \
               .max = WORD_MAX_SCORE, .help = "use no word with a lower score (no floor by default)"),                 \
        PZL_OPTION(.name = "clued", .kind = PZL_OPTION_FLAG, .commands = (uses),                                       \
                   .help = "use only words that have a clue"),                                                         \
        PZL_OPTION(.name = "distinct-stems", .kind = PZL_OPTION_FLAG, .commands = (uses),                              \
                   .help = "never use both a word and its form in -S, -ED, -EN or -ING"),                              \
        PZL_OPTION(.name = "max-shared", .kind = PZL_OPTION_INT, .commands = (uses), .value = "N", .min = 1,           \
                   .max = WORD_MAX_LENGTH,                                                                             \
                   .help = "no two entries share a run of more letters than this (any by default)")

/* The request to fill a puzzle as the options say, without the words that it has banned. A failure has been reported.
 */
pzl_result grid_request_load(struct grid_request *grid, const struct crossword *puzzle);

/* The lists and the options that decide which fills there are, as they would be typed. */
const char *fill_rules_text(pzl_job *job);

/* Writes a fill into the cells that have no answer. A letter may be LETTER_OPEN. */
void grid_request_apply(const struct grid_request *grid, const word_letter *letters, struct crossword *puzzle);

/* Reports why the outcome is FILL_IMPOSSIBLE, and returns the result. */
pzl_result grid_request_explain(const struct grid_request *grid, const struct crossword *puzzle,
                                const struct fill_outcome *outcome);

/* Reports the first unfinished entry that is longer than any word may be, which is a limit and proves nothing. */
pzl_result check_for_long_entries(const struct grid_request *grid, const struct crossword *puzzle);

/* Reports the first empty cell that is in no entry, which no word can fill. */
pzl_result check_for_lone_cells(const struct crossword *puzzle);

#endif

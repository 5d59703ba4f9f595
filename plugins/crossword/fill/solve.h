/* `pzl solve` for crosswords: fills the open cells from a word list, and takes the clues from it too. */
#ifndef CROSSWORD_FILL_SOLVE_H
#define CROSSWORD_FILL_SOLVE_H

#include "../words/loading.h"
#include "grid_request.h"

enum { MOST_FILLS = 1000, MOST_POLISH = 100000 };

#define SOLVE_OPTION(...) PZL_OPTION(.commands = PZL_FOR_SOLVE, __VA_ARGS__)

#define CROSSWORD_SOLVE_OPTIONS                                                                                        \
    WORD_LIST_OPTIONS(PZL_FOR_SOLVE), FILL_RULE_OPTIONS(PZL_FOR_SOLVE),                                                \
        SOLVE_OPTION(.name = "fills", .kind = PZL_OPTION_INT, .value = "N", .min = 1, .max = MOST_FILLS,               \
                     .help = "write this many different fills (1)"),                                                   \
        SOLVE_OPTION(.name = "all", .kind = PZL_OPTION_FLAG, .help = "write every fill"),                              \
        SOLVE_OPTION(.name = "count", .kind = PZL_OPTION_FLAG, .help = "count the fills, and leave the grid open"),    \
        SOLVE_OPTION(.name = "shard", .kind = PZL_OPTION_TEXT, .value = "K/N",                                         \
                     .help = "with --count or --all, do only the Kth of N parts"),                                     \
        SOLVE_OPTION(.name = "polish", .kind = PZL_OPTION_INT, .value = "N", .min = 0, .max = MOST_POLISH,             \
                     .help = "effort spent on raising the scores, in about 10 ms each; 0 takes the first fill (10)")

pzl_result crossword_solve(pzl_job *job, pzl_node *puzzle);

/* The steps that --polish asks for. */
uint64_t polish_steps_wanted(const pzl_job *job);

/* Clues a puzzle that has just been filled, in part or whole. `before` is the same puzzle as it was. */
pzl_result clue_new_fill(struct crossword *filled, const struct crossword *before, const struct word_list *words);

#endif

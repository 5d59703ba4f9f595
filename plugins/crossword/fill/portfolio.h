/* A portfolio: several searches of one board, run in rounds, with the same result on any number of threads.
 *
 * No one way to search wins everywhere. Finders branch on words and restart, which finds fills. Provers branch on cells
 * and share out one exhaustive search, which finds that there is none. In a round each member takes a fixed number of
 * steps, and the lowest-numbered member to settle the question wins. Most grids are settled by the first finder alone,
 * before there is a second member. */
#ifndef CROSSWORD_FILL_PORTFOLIO_H
#define CROSSWORD_FILL_PORTFOLIO_H

#include "search.h"

enum { MEMBER_COUNT = 16 };

struct member {
    _Alignas(64) struct search search; /* threads do not share a cache line */
    enum search_result result;
    uint64_t steps_counted;
    uint32_t splits; /* of a prover: how many choices its share takes for granted */
};

struct portfolio {
    struct member members[MEMBER_COUNT];
    size_t member_count;
    const struct board *board;
    size_t most_settled;       /* slots, by the first finder while it is alone */
    bool is_tight;             /* the board is one wide-open area, where provers also find fills sooner than finders */
    uint64_t steps_per_member; /* in this round */
};

/* Sets the status, the steps and the slot at fault. On FILL_DONE the fill is in the search of member 0. */
void portfolio_run(pzl_job *job, struct portfolio *portfolio, const struct board *board, struct fill_outcome *outcome);
void portfolio_release(struct portfolio *portfolio);

/* Makes the outcome FILL_IMPOSSIBLE, for the reason that an exhausted search gives. */
void explain_failure(const struct search *search, struct fill_outcome *outcome);

#endif

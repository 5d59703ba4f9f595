/* One thread's engines, and the search that hands each position to the right one. */
#ifndef COVER_SEARCHER_H
#define COVER_SEARCHER_H

#include "endgame.h"
#include "sweep.h"

/* How to search. Every method finds the same solutions. */
struct method {
    const struct row_kernel *kernel;  /* NULL to do without the endgame */
    const struct sweep_tables *sweep; /* NULL for fewest fits */
};

struct searcher {
    struct method method;
    struct walker walker;
    struct endgame endgame;
    struct sweep sweep;

    /* A stack of placements to try. Those of one depth share an item, so no placement is on it twice. */
    uint32_t *options;
    struct level {
        uint32_t next, end;
    } * levels;
};

/* NULL if memory runs out. */
struct searcher *cover_searcher_create(pzl_job *job, const pzl_cover *cover, struct method method);

/* Searches everything below the walker's position, and comes back to it. */
void cover_searcher_run(struct searcher *searcher, struct control *control);

/* Guesses the positions below the walker's from a few random descents, after Knuth. The guess is always the same. */
uint64_t cover_searcher_estimate(struct searcher *searcher, struct control *control);

#endif

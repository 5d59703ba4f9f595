/* Finding a board's answers. */
#ifndef RULES_SEARCH_H
#define RULES_SEARCH_H

#include "board.h"

struct whole_search {
    pzl_search search;
    const pzl_board *board;
    uint8_t *first;
    uint8_t *varying;       /* NULL, or for each place whether an answer has differed from the first there */
    const pzl_node *listed; /* NULL, or the puzzle to emit with each answer */
    pzl_result result;      /* of that */
    bool shuffled;          /* it finds a random answer */
    bool only_new_places;   /* each answer must differ from the first where none has yet, and is sought near it */
    int conflicts;          /* the most that the SAT solver may meet for one answer; 0 for any */
    bool unfinished;        /* it met more */
};

/* A search for this many answers that keeps the first. NULL marks the job. */
struct whole_search *rules_search_new(const pzl_board *board, uint64_t enough);

/* Runs it, with the type's own solver if there is one. */
pzl_result rules_search(struct whole_search *whole);

#endif

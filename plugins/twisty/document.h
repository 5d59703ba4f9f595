/* A twisty puzzle's document. */
#ifndef TWISTY_DOCUMENT_H
#define TWISTY_DOCUMENT_H

#include "definition.h"

struct twisty {
    const struct definition *definition;
    pzl_perm_piece *start;
    size_t scramble_length;
    bool is_plain_scramble; /* the start was made by the very moves that a solution may have */
    pzl_perm_word using;    /* what a solution may be made of */
    pzl_perm_puzzle puzzle; /* with those as its moves */
};

/* `using` takes the place of the puzzle's own, unless it is NULL. */
pzl_result twisty_read(pzl_job *job, const pzl_node *puzzle, const char *using, struct twisty *twisty);

/* Puts the name or the definition that --puzzle gives into a puzzle. */
pzl_result twisty_choose(pzl_job *job, const char *choice, pzl_node *puzzle);

/* The steps of a search as the moves of the definition. */
pzl_perm_word twisty_word(pzl_job *job, const struct twisty *twisty, pzl_perm_word found);

pzl_result twisty_normalise(pzl_job *job, pzl_node *puzzle);

#endif

/*
 * Fewest fits, once the open cells and the kinds that are left number 64 at most. That is where nearly all the
 * positions of a search are.
 *
 * The live placements become a list of rows (see rows.h). Laying a piece copies the rows that do not clash with it to
 * the next list on a stack, so every list is dense and nothing has to be undone. Invariant: a list holds exactly the
 * placements that fit its position.
 */
#ifndef COVER_ENDGAME_H
#define COVER_ENDGAME_H

#include "control.h"
#include "rows.h"
#include "walker.h"

struct endgame {
    const struct row_kernel *kernel;
    struct control *control;
    struct walker *walker;

    uint64_t *stack; /* begins with the first list */
    uint32_t capacity;
    uint32_t *placement_of;       /* for each row of the first list */
    uint32_t first_row[ROW_BITS]; /* for each cell's bit, the first row in which it is the lowest */
    uint8_t *bit_of_item;

    uint64_t cell_bits;
    uint32_t left[ROW_BITS];  /* for each kind's bit, the copies that may still be laid */
    uint32_t spare[ROW_BITS]; /* and how many of those may stay unused */
    uint64_t laid[ROW_BITS];
};

/* False if memory runs out. */
bool cover_endgame_create(pzl_job *job, struct walker *walker, const struct row_kernel *kernel,
                          struct endgame *endgame);

/* Searches everything below the walker's position. False, having done nothing, if that is too large. */
bool cover_endgame_search(struct endgame *endgame, struct control *control);

#endif

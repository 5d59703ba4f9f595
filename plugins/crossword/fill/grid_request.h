/* Between a crossword and the filler: its entries as slots on the way in, and letters or a reason on the way out. */
#ifndef CROSSWORD_FILL_GRID_REQUEST_H
#define CROSSWORD_FILL_GRID_REQUEST_H

#include "filler.h"

#include <pzl/kits/crossword.h>

/* Slot i is entry i. */
struct grid_request {
    struct fill_request request;
    const struct word_list *words;
    /* For each cell of the grid, and for one past the last: its first cell in the request. A rebus has several. */
    uint32_t *first_letters;
};

/* Sets the slots and the given letters, and leaves the rest of the request as it is. False marks the job. */
bool grid_request_build(struct grid_request *grid, const struct crossword *puzzle, const struct word_list *words);

/* Writes a fill into the cells that had no answer. */
void grid_request_apply(const struct grid_request *grid, const word_letter *letters, struct crossword *puzzle);

/* Reports why the outcome is FILL_IMPOSSIBLE, and returns the result. */
pzl_result grid_request_explain(const struct grid_request *grid, const struct crossword *puzzle,
                                const struct fill_outcome *outcome);

/* Reports the first empty cell that is in no entry, which no word can fill. */
pzl_result check_for_lone_cells(const struct crossword *puzzle);

#endif

/* The words that the crossings leave possible in each slot, without any search. */
#ifndef CROSSWORD_FILL_SURVEY_H
#define CROSSWORD_FILL_SURVEY_H

#include "filler.h"

struct fill_survey {
    uint32_t *counts;  /* for each slot; 1 for one that is given whole */
    uint32_t *indexes; /* in the list, of the words of the one slot that was asked for, unless that is given whole */
    /* A slot that nothing fits counts 0 and is then left out, so that one dead corner does not hide the others. This is
     * FILL_IMPOSSIBLE for the first such slot, or FILL_DONE. */
    struct fill_outcome first_obstacle;
};

/* `slot` may be SIZE_MAX, for the counts alone. The job owns the arrays. */
pzl_result filler_survey(pzl_job *job, struct filler *filler, const struct fill_request *request, size_t slot,
                         struct fill_survey *survey);

#endif

/* How likely each part of an American pattern is to fill, from the letters that its runs could hold.
 *
 * The expected number of fills is the product of each run's number of words and of each cell's chance that its two runs
 * agree. A cell's share of the logarithm of that is its freedom: about 1 in a 4 by 4 square of common English words,
 * and below 0 in a 7 by 7 one, which has no fill. Beside a theme's letters it may be anything, so it is worked out from
 * the words that match them. */
#ifndef CROSSWORD_CONSTRUCT_PROSPECTS_H
#define CROSSWORD_CONSTRUCT_PROSPECTS_H

#include "construct/appraisal.h"

enum { LONGEST_LINE = 25 };

/* Bit c of row r is the open cell at r, c. */
struct open_rows {
    uint32_t rows[LONGEST_LINE];
};

struct prospects;

/* For a pattern whose given letters stay as they are. NULL marks the job. */
struct prospects *prospects_create(pzl_job *job, const struct pattern *pattern, const struct census *census);

/* Every run must have at least three cells. A run that no word fits is a fault. */
struct appraisal appraise_prospects(struct prospects *prospects, const struct open_rows *open);

#endif

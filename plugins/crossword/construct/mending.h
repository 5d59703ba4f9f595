/* The filler sees no clues, so this is where a fill is rid of its dupes, its rude clues, and clues that stand twice. */
#ifndef CROSSWORD_CONSTRUCT_MENDING_H
#define CROSSWORD_CONSTRUCT_MENDING_H

#include "construct/attempt.h"

/* In a larger grid nobody notices that two entries are alike, and no list could avoid it. */
enum { MOST_ENTRIES_TO_TELL_APART = 200 };

/* Replaces the words at fault one by one, in the attempt's letters. If some cannot be, the attempt has not succeeded,
 * unless they are dupes and the plan bears those. */
pzl_result mend_fill(pzl_job *job, const struct attempt_plan *plan, const struct fill_request *request,
                     struct attempt *attempt);

#endif

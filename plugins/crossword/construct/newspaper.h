/* The search for an American pattern with few blocks to spare. */
#ifndef CROSSWORD_CONSTRUCT_NEWSPAPER_H
#define CROSSWORD_CONSTRUCT_NEWSPAPER_H

#include "construct/prospects.h"

/* Like anneal(), for a pattern of LONGEST_LINE cells a side at most, whose only closed cells are fixed. */
pzl_result anneal_newspaper(pzl_job *job, struct pattern *pattern, const struct pattern_goal *goal, bool *sound);

/* The blocks that the fixed cells of such a pattern force, or SIZE_MAX if they force one onto a fixed open cell. */
size_t forced_blocks(const struct pattern *pattern);

#endif

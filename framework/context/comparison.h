/* Comparing normalised puzzles. */
#ifndef CONTEXT_COMPARISON_H
#define CONTEXT_COMPARISON_H

#include <pzl/plugin.h>

struct fingerprint {
    uint64_t halves[2];
};

/* A hash of the puzzle's type and identity (see pzl/compare.h). */
pzl_result puzzle_fingerprint(pzl_job *job, const pzl_node *puzzle, struct fingerprint *fingerprint);

/* Appends a map of `path`, `old`, `new` and perhaps `entry` to a list, for each difference. What is absent is null. */
pzl_result puzzle_differences(pzl_job *job, const pzl_node *old, const pzl_node *new, pzl_node *differences);

#endif

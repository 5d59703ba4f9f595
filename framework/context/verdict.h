/* Verifying a puzzle, and marking someone's answer to it. */
#ifndef CONTEXT_VERDICT_H
#define CONTEXT_VERDICT_H

#include <pzl/plugin.h>

/* Each normalises the puzzle first, and stores whether that worked. */
pzl_result puzzle_verify(pzl_job *job, pzl_node *puzzle, bool *sound);
pzl_result puzzle_grade(pzl_job *job, pzl_node *puzzle, bool *sound);

#endif

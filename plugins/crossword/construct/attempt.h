/* One try at a blocked grid: a pattern around the theme, and a fill for it. */
#ifndef CROSSWORD_CONSTRUCT_ATTEMPT_H
#define CROSSWORD_CONSTRUCT_ATTEMPT_H

#include "construct/theme.h"

struct attempt_plan {
    struct pattern_goal goal;
    bool either_offset; /* the attempt draws the lattice's offset */
    const struct theme *theme;
    size_t pinned;         /* how many of its entries the pattern is built around */
    struct filler *filler; /* NULL for the pattern alone */
    uint64_t fill_steps, polish_steps;
    bool allow_offensive;
    bool choosy; /* no two entries may have the same clue, or share a long run of letters */
};

/* The memory is the caller's, so that it outlasts the attempt's job. */
struct attempt {
    struct pattern pattern;
    word_letter *letters; /* for each cell of the pattern; LETTER_OPEN where it is blank */
    struct theme_place *places;
    bool has_pattern, succeeded;
};

/* False marks the job. */
bool attempt_create(pzl_job *job, struct attempt *attempt, size_t size, const struct theme *theme);

/* Not to succeed is no failure: anything but PZL_DONE is the host's word. */
pzl_result attempt_run(pzl_job *job, const struct attempt_plan *plan, struct attempt *attempt);

#endif

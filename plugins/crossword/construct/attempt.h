/* One try at a blocked grid: a pattern around the theme, and a fill for it. */
#ifndef CROSSWORD_CONSTRUCT_ATTEMPT_H
#define CROSSWORD_CONSTRUCT_ATTEMPT_H

#include "construct/theme.h"

struct attempt_plan {
    struct pattern_goal goal;
    bool either_offset; /* the attempt draws the lattice's offset */
    const struct theme *theme;
    size_t pinned;    /* how many of its entries the pattern is built around */
    bool may_reorder; /* so that they mirror each other */
    bool needs_whole_theme;
    bool may_use_edges;    /* for the theme, in some attempts */
    size_t stack_depth;    /* of a themeless grid's long entries, or 0 */
    struct filler *filler; /* NULL for the pattern alone */
    uint64_t fill_steps, polish_steps;
    bool allow_offensive;
    bool choosy;      /* no two entries may have the same clue, or share a long run of letters */
    bool bears_dupes; /* that could not be mended */
};

/* The memory is the caller's, so that it outlasts the attempt's job. */
struct attempt {
    struct pattern pattern;
    word_letter *letters; /* for each cell of the pattern; LETTER_OPEN where it is blank */
    struct theme_place *places;
    uint64_t theme_seed; /* that placed the theme */
    bool keeps_seed;     /* the caller has set it, to try a promising place again */
    size_t dupes;        /* that are left */
    bool has_pattern, succeeded;
};

/* False marks the job. */
bool attempt_create(pzl_job *job, struct attempt *attempt, struct pattern_shape shape, const struct theme *theme);

/* Not to succeed is no failure: anything but PZL_DONE is the host's word. */
pzl_result attempt_run(pzl_job *job, const struct attempt_plan *plan, struct attempt *attempt);

#endif

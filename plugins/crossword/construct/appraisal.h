/* How good a pattern is: whether it keeps its style's rules, looks right, and is likely to fill from a word list. */
#ifndef CROSSWORD_CONSTRUCT_APPRAISAL_H
#define CROSSWORD_CONSTRUCT_APPRAISAL_H

#include "construct/census.h"
#include "construct/pattern.h"

enum pattern_style {
    PATTERN_LATTICE,
    PATTERN_LOOSE_LATTICE, /* for short words: entries may lie in any row, as long as no 2 by 2 square is open */
    PATTERN_BRITISH,
    PATTERN_AMERICAN
};

enum { LONG_ENTRY = 9 };

/* What a pattern should be like. */
struct pattern_goal {
    enum pattern_style style;
    struct pattern_shape shape;
    size_t offset;                                      /* of a lattice: 0 or 1 */
    size_t open_cells, entries;                         /* aimed at */
    size_t min_open_cells, max_open_cells, max_entries; /* never passed */
    size_t max_blocks;                                  /* which min_open_cells heeds */
    bool is_newspaper;   /* an American grid with few blocks to spare, which construct/newspaper.h searches for */
    bool theme_at_edges; /* it may take the first two rows, and so the last two */
    size_t long_entries; /* the fewest of LONG_ENTRY letters or more */
    const struct census *census;
    double caution; /* from 1 up: how much being easy to fill counts against looks */
};

/* A sum over runs of open cells. */
struct appraisal {
    double cost;
    int faults; /* broken rules; more for one that takes more changes to mend */
    int entries, long_entries;
    int open_cells;
};

/* The whole pattern, run by run. */
struct appraisal appraise_pattern(const struct pattern *pattern, const struct pattern_goal *goal);

/* Opens a closed cell or closes an open one, and updates the appraisal from the runs beside it alone. */
void flip_and_appraise(struct pattern *pattern, const struct pattern_goal *goal, size_t cell,
                       struct appraisal *appraisal);

/* The one number to make small. */
double appraisal_total(const struct appraisal *appraisal, const struct pattern_goal *goal);

bool appraisal_keeps_rules(const struct appraisal *appraisal, const struct pattern_goal *goal);

#endif

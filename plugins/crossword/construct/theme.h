/* The user's own entries in a blocked grid, and the long entries of a grid that has none. */
#ifndef CROSSWORD_CONSTRUCT_THEME_H
#define CROSSWORD_CONSTRUCT_THEME_H

#include "construct/appraisal.h"

struct theme_entry {
    struct word word;                     /* in the theme's own list */
    word_letter letters[WORD_MAX_LENGTH]; /* in the alphabet of the dictionary that fills around it */
};

/* The entries that a grid of this size could hold, the longest first. */
struct theme {
    const struct word_list *words;
    struct theme_entry *entries;
    size_t count;
};

/* Where an entry went. `step` is 0 for one that is not in the grid. */
struct theme_place {
    size_t first, step;
};

#define NO_THEME_ENTRY SIZE_MAX

/* Which entries share a pair of symmetric rows, from the outside in. Under a mirror each row is its own partner. */
struct theme_layout {
    struct theme_pair {
        size_t upper, lower; /* either may be NO_THEME_ENTRY, and the dictionary then fills its slot */
    } pairs[WORD_MAX_LENGTH];
    size_t pair_count;
    size_t middle; /* the entry of the middle row, or NO_THEME_ENTRY */
};

/* `words` may be NULL, for no theme. False marks the job. */
bool theme_create(pzl_job *job, struct theme *theme, const struct word_list *words, const struct word_list *dictionary,
                  size_t shortest, size_t size);

/* How many entries the rows of such a grid could hold. */
size_t theme_capacity(const struct theme *theme, const struct pattern_goal *goal);

/* Lays out the `wanted` longest entries in the order of their list, from the top down. Where the first and the last
 * differ in length, one of them is mirrored by an empty slot; but with `may_reorder`, entries of one length mirror each
 * other wherever they stand. Those that find no row are left out, and the result is then false. */
bool theme_lay_out(const struct theme *theme, size_t wanted, const struct pattern_goal *goal, bool may_reorder,
                   struct theme_layout *layout);

/* Starts a pattern afresh, and fixes the entries of a layout in its rows with a block at each end. `places` has an item
 * for each entry of the theme. The same seed gives the same places. False if they would cut the pattern apart. */
bool theme_pin(uint64_t seed, const struct theme *theme, const struct theme_layout *layout,
               const struct pattern_goal *goal, struct pattern *pattern, struct theme_place *places);

/* Fixes a stack of `depth` long, empty entries in a corner of a fresh pattern, and so in its partner. */
void pin_stack(pzl_job *job, size_t depth, struct pattern *pattern);

#endif

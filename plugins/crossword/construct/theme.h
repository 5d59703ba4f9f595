/* The user's own entries in a blocked grid. */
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

/* `words` may be NULL, for no theme. False marks the job. */
bool theme_create(pzl_job *job, struct theme *theme, const struct word_list *words, const struct word_list *dictionary,
                  size_t shortest, size_t size);

/* How many entries theme_pin could put into the rows of such a grid. */
size_t theme_capacity(const struct theme *theme, const struct pattern_goal *goal);

/* Starts a pattern afresh, and fixes up to `wanted` entries in its rows with a block at each end. Two of the same
 * length mirror each other, one of odd length may take the middle row, and any other is mirrored by an empty slot.
 * `places` has an item for each entry. False if they would cut the pattern apart. */
bool theme_pin(pzl_job *job, const struct theme *theme, size_t wanted, const struct pattern_goal *goal,
               struct pattern *pattern, struct theme_place *places);

#endif

/* What each round of attempts at a blocked grid asks for. The first asks for the best words, the whole theme and the
 * most handsome pattern, and each later one settles for a little less. */
#ifndef CROSSWORD_CONSTRUCT_PLANNING_H
#define CROSSWORD_CONSTRUCT_PLANNING_H

#include "construct/attempt.h"
#include "construct/settings.h"

enum { ROUNDS = 12, SMALL_LIST = 2000 /* words */ };

struct style_defaults {
    const char *name;
    enum pattern_style style;
    size_t default_size;
    size_t shortest_entry;
    size_t first_words;    /* how many of the list's best words the first round takes */
    double steps_a_cell;   /* for one fill */
    double open_share;     /* of the cells, in a large grid */
    double cells_an_entry; /* open ones */
};

struct planner {
    const struct settings *settings;
    const struct style_defaults *defaults;
    struct theme theme;
    size_t first_words; /* the style's default, or more for a grid that would use too many of them */
    size_t attempts;    /* in a round */
    bool may_drop_caps; /* later rounds allow a plain American grid more blocks, since the list is small */
    struct attempt_plan first;
};

/* Reads the options, and refuses those that no grid could meet. The planner must stay where it is. */
pzl_result planner_begin(pzl_job *job, const struct settings *settings, struct planner *planner);

pzl_result plan_round(pzl_job *job, const struct planner *planner, size_t round, struct attempt_plan *plan);

/* Such as "15" or "15x16". */
const char *shape_name(pzl_job *job, struct pattern_shape shape);

#endif

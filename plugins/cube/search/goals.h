/* A pattern of stickers as goals for the permutation kit. Pieces that the pattern cannot tell apart become alike, and
 * there is a goal for each way to lay them out that it allows. A cross is one goal, with the other pieces all alike. */
#ifndef CUBE_GOALS_H
#define CUBE_GOALS_H

#include "model/layout.h"
#include "model/pattern.h"

enum { MOST_GOALS = 10000 };

struct goals {
    pzl_perm_piece *states;
    size_t count;
    pzl_perm_piece *seen; /* for each piece, the one that it is taken for, and the turn that is added to its own */
};

/* With `any_way` each goal is there in every way up, and with `auf` also before each turn of U. */
pzl_result goals_of(pzl_job *job, const struct layout *layout, const struct pattern *pattern, bool any_way, bool auf,
                    struct goals *goals);

/* A legal cube as a state to go with the goals, or NULL. */
pzl_perm_piece *goals_see(pzl_job *job, const struct goals *goals, const struct layout *layout,
                          const struct stickers *cube);

#endif

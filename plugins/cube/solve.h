/* Solving: the choice of a search, and the check of every answer. */
#ifndef CUBE_SOLVE_H
#define CUBE_SOLVE_H

#include "model/task.h"

/* Up to this size, a cube that is a few moves from solved is worth a search. */
enum { LARGEST_SEARCHED = 7 };

/* How many states a general search may take unasked: about two seconds, and a tenth of one. */
#define SOLVING_EFFORT 1e8
#define QUICK_EFFORT 5e6

/* Finds moves from one legal cube to another: the fewest at size 2, at most 20 at size 3, and by reduction at larger
 * sizes. The job owns them, and the same cubes always get the same. They are the fewest if they are `at_least`.
 *
 * Both cubes must be in the same colours, and may be held in any way. The moves are for `start` as it is held. */
pzl_result cube_find_moves(pzl_job *job, const struct stickers *start, const struct stickers *target,
                           pzl_perm_answer *answer);

/* Whether the tuned searches can answer. */
bool task_is_plain(const struct task *task);

/* The shortest solution for any of a task's patterns, and which that is. */
pzl_result cube_search(pzl_job *job, const struct task *task, pzl_perm_request request, pzl_perm_answer *best,
                       const struct pattern **made);

pzl_result cube_solve(pzl_job *job, pzl_node *puzzle);

#endif

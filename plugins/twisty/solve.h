/* Solving, counting, and checking what a puzzle claims. */
#ifndef TWISTY_SOLVE_H
#define TWISTY_SOLVE_H

#include "document.h"

/* How many states a search may take unasked: about two seconds, and a tenth of one. */
#define SOLVING_EFFORT 1e8
#define QUICK_EFFORT 5e6

/* A request for a shortest solution, with no bounds. */
pzl_perm_request twisty_request(pzl_job *job, const struct twisty *twisty);

/* Finds a shortest solution if the effort allows, and else any; `at_least` is its length only in the first case. */
pzl_result twisty_find(pzl_job *job, const struct twisty *twisty, pzl_perm_request request, pzl_perm_answer *answer);

/* Lowers the effort for a random state, if the puzzle has so many that a search would be in vain. */
pzl_result twisty_spare_effort(pzl_job *job, const struct twisty *twisty, double *effort);

pzl_result twisty_solve(pzl_job *job, pzl_node *puzzle);
pzl_result twisty_verify(pzl_job *job, const pzl_node *puzzle);

#endif

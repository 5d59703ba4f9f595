/* Any pattern, moves and metric, on the permutation kit. */
#ifndef CUBE_GENERAL_H
#define CUBE_GENERAL_H

#include "model/task.h"

/* As pzl_perm_solve for one of the task's patterns. The request's start and goals are filled in here, and the words
 * that come back are the cube's turns, with the free turn of U if one is needed. */
pzl_result general_solve(pzl_job *job, const struct task *task, const struct pattern *pattern, pzl_perm_request request,
                         pzl_perm_answer *answer);

/* The same as pzl_perm_solve_somehow. */
pzl_result general_solve_somehow(pzl_job *job, const struct task *task, const struct pattern *pattern,
                                 pzl_perm_word *turns);

#endif

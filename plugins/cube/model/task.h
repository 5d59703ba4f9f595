/* All that a solution is judged by: the cube, what it has to become, and the moves and how they are counted. */
#ifndef CUBE_TASK_H
#define CUBE_TASK_H

#include "model/pattern.h"
#include "model/puzzle.h"

struct task {
    struct cube_puzzle cube;
    struct pattern target;        /* unless there is a step */
    struct pattern_list patterns; /* which may point to `target`, so a task is not copied */
    pzl_perm_word using;          /* empty for the usual moves */
    enum metric metric;
    bool auf; /* a last turn of U is free */
};

/* The keys `step`, `using`, `metric` and `auf` of a map, for a task whose cube has been read. */
pzl_result task_read_rules(pzl_job *job, const pzl_node *rules, struct task *task);

/* From one legal cube to another, with the usual moves. */
void task_between(const struct stickers *start, const struct stickers *target, struct task *task);

/* Whether any sequence of the usual moves that makes one certain cube will do. */
static inline bool task_is_whole(const struct task *task)
{
    return task->patterns.items[0].is_whole && task->using.count == 0;
}

size_t task_length(const struct task *task, pzl_perm_word turns);
bool task_is_solved_by(const struct task *task, pzl_perm_word turns);

#endif

#include "model/task.h"

#include "model/notation.h"

#include <string.h>

static pzl_result read_using(pzl_job *job, const pzl_node *node, int size, pzl_perm_word *using)
{
    const char *text = pzl_text(node);
    size_t length = strlen(text);
    if (length >= 2 && text[0] == '<' && text[length - 1] == '>')
        text = pzl_format(job, "%.*s", (int)length - 2, text + 1);
    pzl_result result = notation_read(job, text, size, node, "`using`", using);
    if (result != PZL_DONE)
        return result;
    bool sound = using->count > 0;
    for (size_t i = 0; i < using->count; i++)
        sound &= turns_length(size, (pzl_perm_word){&using->steps[i], 1}, METRIC_FACE) > 0;
    if (using->count > PZL_PERM_MAX_MOVES)
        return pzl_error(job, node, "limit", "`using` has more than %d moves", PZL_PERM_MAX_MOVES);
    return sound ? PZL_DONE : pzl_error(job, node, "malformed", "`using` needs some moves, and takes no rotations");
}

static void aim_at_target(struct task *task)
{
    pattern_of_target(&task->cube.target.stickers, &task->target);
    task->patterns = (struct pattern_list){&task->target, 1};
    task->using = (pzl_perm_word){0};
    task->metric = METRIC_FACE;
    task->auf = false;
}

pzl_result task_read_rules(pzl_job *job, const pzl_node *rules, struct task *task)
{
    const struct stickers *start = &task->cube.start.stickers;
    const pzl_node *step = pzl_get(rules, "step");
    const char *metric = pzl_text(pzl_get(rules, "metric"));
    aim_at_target(task);
    if (metric && strcmp(metric, "face") != 0)
        task->metric = strcmp(metric, "slice") == 0 ? METRIC_SLICE : METRIC_QUARTER;
    task->auf = pzl_bool(pzl_get(rules, "auf"), false);
    pzl_result result = pzl_text(step) ? patterns_of_step(job, pzl_text(step), step, start, &task->patterns) : PZL_DONE;
    if (result == PZL_DONE && pzl_text(pzl_get(rules, "using")))
        result = read_using(job, pzl_get(rules, "using"), start->size, &task->using);
    return result;
}

void task_between(const struct stickers *start, const struct stickers *target, struct task *task)
{
    facelets_of(start, &task->cube.start);
    facelets_of(target, &task->cube.target);
    facelets_hold_like(&task->cube.target, &task->cube.start);
    facelets_name_colours(&task->cube.start);
    facelets_name_colours(&task->cube.target);
    aim_at_target(task);
}

size_t task_length(const struct task *task, pzl_perm_word turns)
{
    if (task->auf && turns.count > 0 && turns.steps[turns.count - 1].move == turn_of(FACE_U, 0, 0, 1).move)
        turns.count--;
    return turns_length(task->cube.start.stickers.size, turns, task->metric);
}

bool task_is_solved_by(const struct task *task, pzl_perm_word turns)
{
    struct stickers turned = task->cube.start.stickers;
    stickers_apply(&turned, turns);
    return patterns_hold(task->patterns, &turned);
}

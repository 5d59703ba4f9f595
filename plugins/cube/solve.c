#include "solve.h"

#include "budget.h"
#include "large/reduction.h"
#include "model/legality.h"
#include "search/general.h"
#include "size_3.h"

#define GLANCING_EFFORT 1e5

struct listing {
    const struct task *task;
    const struct pattern *pattern;
    const pzl_node *puzzle, *rules;
    size_t shortest;
};

bool task_is_plain(const struct task *task)
{
    return task->cube.start.stickers.size == 3 && task_is_whole(task) && task->metric == METRIC_FACE && !task->auf;
}

pzl_result cube_search(pzl_job *job, const struct task *task, pzl_perm_request request, pzl_perm_answer *best,
                       const struct pattern **made)
{
    *best = (pzl_perm_answer){.size = sizeof *best, .outcome = PZL_PERM_IMPOSSIBLE, .at_least = SIZE_MAX};
    *made = task->patterns.items;
    request.memory = pzl_option_text(job, "memory", NULL);
    for (size_t i = 0; i < task->patterns.count && best->at_least > 0; i++) {
        pzl_perm_answer answer;
        pzl_result result = general_solve(job, task, &task->patterns.items[i], request, &answer);
        size_t at_least = best->at_least;
        if (answer.outcome != PZL_PERM_IMPOSSIBLE && answer.at_least < at_least)
            at_least = answer.at_least;
        bool is_better = best->outcome == PZL_PERM_IMPOSSIBLE ||
                         (best->outcome == PZL_PERM_TOO_LONG && answer.outcome == PZL_PERM_OUT_OF_REACH);
        if (answer.outcome == PZL_PERM_FOUND || is_better) {
            *best = answer;
            *made = &task->patterns.items[i];
        }
        best->at_least = at_least;
        if (result != PZL_DONE)
            return result;
        if (answer.outcome == PZL_PERM_FOUND && answer.at_least > 0)
            request.max_length = answer.at_least - 1;
    }
    return PZL_DONE;
}

/* A solution of any length, for a pattern whose shortest one is out of reach. */
static pzl_result find_any(pzl_job *job, const struct task *task, const struct pattern *pattern, pzl_perm_word *turns)
{
    const struct stickers *start = &task->cube.start.stickers;
    struct stickers target = task->cube.target.stickers;
    if (!task_is_whole(task)) {
        pzl_result result = general_solve_somehow(job, task, pattern, turns);
        if (result != PZL_DONE || task->using.count > 0)
            return result;
        /* That long solution has served to complete the pattern to a legal cube. */
        target = *start;
        stickers_apply(&target, *turns);
    }
    if (start->size > 3)
        return reduction_solve(job, start, &target, turns);
    pzl_perm_answer answer;
    pzl_result result = cube_find_moves(job, start, &target, &answer);
    *turns = answer.word;
    return result;
}

static pzl_result find_generally(pzl_job *job, const struct task *task, struct wish wish, pzl_perm_answer *answer,
                                 const struct pattern **made)
{
    int size = task->cube.start.stickers.size;
    pzl_perm_request request = {.max_length = wish.max_length};
    if (!wish.optimal && size > 2)
        request.effort = !task_is_whole(task) ? SOLVING_EFFORT : size == 3 ? QUICK_EFFORT : GLANCING_EFFORT;
    pzl_result result = PZL_DONE;
    if (wish.optimal || size <= LARGEST_SEARCHED || !task_is_whole(task))
        result = cube_search(job, task, request, answer, made);
    if (result != PZL_DONE || answer->outcome != PZL_PERM_OUT_OF_REACH)
        return result;
    result = find_any(job, task, *made, &answer->word);
    if (result != PZL_DONE && result != PZL_NO_SOLUTION)
        return result;
    answer->outcome = result == PZL_DONE ? PZL_PERM_FOUND : PZL_PERM_IMPOSSIBLE;
    request.effort = 0;
    return task_length(task, answer->word) <= wish.max_length ? PZL_DONE
                                                              : cube_search(job, task, request, answer, made);
}

static pzl_result find(pzl_job *job, const struct task *task, struct wish wish, pzl_perm_answer *answer,
                       const struct pattern **made)
{
    *answer = (pzl_perm_answer){.size = sizeof *answer};
    *made = task->patterns.items;
    bool is_plain = task_is_plain(task);
    pzl_result result = is_plain
                            ? size_3_solve(job, &task->cube.start.stickers, &task->cube.target.stickers, wish, answer)
                            : find_generally(job, task, wish, answer, made);
    if (result == PZL_DONE || !is_plain)
        result = pzl_perm_report(job, result, answer);
    if (result == PZL_DONE && !task_is_solved_by(task, answer->word))
        return pzl_error(job, NULL, "wrong-solution", "the moves found are wrong; run `pzl cache clear` and try again");
    return result;
}

pzl_result cube_find_moves(pzl_job *job, const struct stickers *start, const struct stickers *target,
                           pzl_perm_answer *answer)
{
    struct task task;
    const struct pattern *made;
    task_between(start, target, &task);
    return find(job, &task, (struct wish){.max_length = start->size == 3 ? GODS_NUMBER : SIZE_MAX}, answer, &made);
}

/* The rules are written down with the solution, so that it can be checked later. */
static void put_solution(pzl_job *job, const struct listing *listing, pzl_perm_word turns, pzl_node *puzzle)
{
    const struct task *task = listing->task;
    int size = task->cube.start.stickers.size;
    if (pzl_option_given(job, "target")) {
        pzl_put_text(puzzle, "target", facelets_text(job, &task->cube.target));
        pzl_remove(puzzle, "step");
    }
    if (listing->pattern->step) {
        pzl_put_text(puzzle, "step", listing->pattern->step);
        pzl_remove(puzzle, "target");
    }
    if (task->using.count > 0)
        pzl_put_text(puzzle, "using", turns_text(job, size, task->using));
    pzl_put_text(puzzle, "metric", pzl_text(pzl_get(listing->rules, "metric")));
    if (task->auf)
        pzl_put_bool(puzzle, "auf", true);
    size_t length = task_length(task, turns);
    pzl_perm_put_solution(puzzle, turns_text(job, size, turns), length, length == listing->shortest);
}

static pzl_result emit_solution(pzl_job *job, pzl_perm_word turns, size_t length, void *context)
{
    const struct listing *listing = context;
    (void)length;
    pzl_node *copy = pzl_clone(job, listing->puzzle);
    put_solution(job, listing, turns, copy);
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_emit(job, copy);
}

static pzl_result list_solutions(pzl_job *job, struct listing *listing, size_t max_length)
{
    const struct task *task = listing->task;
    pzl_perm_request request = {.max_length = max_length, .memory = pzl_option_text(job, "memory", NULL)};
    pzl_perm_answer answer;
    pzl_result result = cube_search(job, task, request, &answer, &listing->pattern);
    result = pzl_perm_report(job, result, &answer);
    listing->shortest = answer.at_least;
    request.flags = PZL_PERM_ALL_LENGTHS;
    request.max_length = max_length == SIZE_MAX ? answer.at_least : max_length;
    request.each = emit_solution;
    request.context = listing;
    for (size_t i = 0; i < task->patterns.count && result == PZL_DONE; i++) {
        listing->pattern = &task->patterns.items[i];
        result = general_solve(job, task, listing->pattern, request, &answer);
    }
    return result;
}

static pzl_result read_target_option(pzl_job *job, const char *text, struct cube_puzzle *cube)
{
    struct facelets named;
    facelets_of(&cube->start.stickers, &named);
    pzl_result result = cube_read_target(job, text, NULL, &named, &cube->target);
    if (result == PZL_DONE && !cube->target.is_partial)
        result = legality_check(job, &cube->target, NULL, "in the target, ");
    cube->has_own_target = false;
    return result == PZL_DONE || result == PZL_NO_MEMORY ? result : pzl_usage(job, "--target must be a legal cube");
}

/* The options take the place of the puzzle's own keys. */
static pzl_result read_task(pzl_job *job, const pzl_node *puzzle, pzl_node *rules, struct task *task)
{
    const char *target = pzl_option_text(job, "target", NULL);
    if (target && pzl_option_given(job, "step"))
        return pzl_usage(job, "give --step or --target, not both");
    static const char *const keys[] = {"step", "using", "metric"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        pzl_put_text(rules, keys[i], pzl_option_text(job, keys[i], pzl_text(pzl_get(puzzle, keys[i]))));
    pzl_put_bool(rules, "auf", pzl_option_given(job, "auf") || pzl_bool(pzl_get(puzzle, "auf"), false));
    struct budget budget;
    pzl_result result = pzl_checked(job, budget_read(job, &budget));
    if (result == PZL_DONE)
        result = cube_read_legal(job, puzzle, &task->cube);
    if (result == PZL_DONE && target) {
        pzl_remove(rules, "step");
        result = read_target_option(job, target, &task->cube);
    }
    return result == PZL_DONE ? task_read_rules(job, rules, task) : result;
}

pzl_result cube_solve(pzl_job *job, pzl_node *puzzle)
{
    struct task task = {0};
    pzl_node *rules = pzl_document(job);
    pzl_result result = read_task(job, puzzle, rules, &task);
    if (result != PZL_DONE || task.patterns.count == 0)
        return result;
    struct listing listing = {.task = &task, .puzzle = puzzle, .rules = rules};
    bool all = pzl_option_given(job, "all");
    struct wish wish = {.max_length = task_is_plain(&task) && !all ? GODS_NUMBER : SIZE_MAX,
                        .optimal = pzl_option_given(job, "optimal"),
                        .improve = pzl_option_real(job, "improve", 0)};
    if (pzl_option_given(job, "max-length"))
        wish.max_length = (size_t)pzl_option_int(job, "max-length", 0);
    if (all)
        return list_solutions(job, &listing, wish.max_length);
    pzl_perm_answer answer;
    result = find(job, &task, wish, &answer, &listing.pattern);
    listing.shortest = answer.at_least;
    if (result == PZL_DONE)
        put_solution(job, &listing, answer.word, puzzle);
    return result;
}

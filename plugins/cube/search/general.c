#include "search/general.h"

#include "search/goals.h"

#include <pzl/hash.h>

/* A file may have a different target in each puzzle, so those of later ones are not kept. */
enum { KEPT_TARGETS = 256 };

struct question {
    const struct task *task;
    const struct pattern *pattern;
};

struct problem {
    const struct layout *layout;
    pzl_perm_word moves;
    pzl_perm_puzzle puzzle;
    struct goals goals;
};

struct listing {
    struct question question;
    const struct problem *problem;
    const pzl_perm_request *request;
    struct turn_list turns;
};

static pzl_result define_moves(pzl_job *job, const struct task *task, struct problem *problem)
{
    const struct layout *layout = problem->layout;
    struct turn_list moves = {.job = job};
    for (size_t i = 0; i < task->using.count; i++) {
        pzl_perm_step turn = task->using.steps[i];
        turn_list_add(&moves, (pzl_perm_step){turn.move, turn.power % 2 ? 1 : 2});
    }
    if (task->using.count == 0)
        turn_list_add_usual(&moves, layout->size, task->metric != METRIC_SLICE);
    pzl_perm_piece *effects = pzl_alloc(job, moves.word.count * layout->count + 1, sizeof *effects);
    uint8_t *costs = pzl_alloc(job, moves.word.count + 1, 1);
    if (!effects || !costs || pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < moves.word.count; i++) {
        pzl_perm_word move = {&moves.word.steps[i], 1};
        layout_effect(layout, move, effects + i * layout->count);
        costs[i] = (uint8_t)turns_length(layout->size, move, task->metric);
    }
    problem->moves = moves.word;
    problem->puzzle = (pzl_perm_puzzle){.size = sizeof problem->puzzle,
                                        .places = layout->count,
                                        .turns = layout->turns,
                                        .move_count = moves.word.count,
                                        .moves = effects,
                                        .costs = costs,
                                        .quarters = task->metric == METRIC_QUARTER};
    return PZL_DONE;
}

static bool keeps_centres(const struct problem *problem)
{
    const struct layout *layout = problem->layout;
    for (size_t move = 0; move < problem->puzzle.move_count; move++)
        for (size_t place = layout->first[KIND_FIXED_CENTRE]; place < layout->first[KIND_WING]; place++)
            if (problem->puzzle.moves[move * layout->count + place].number != place)
                return false;
    return layout->size % 2 == 1;
}

static pzl_result build_problem(pzl_job *job, const void *context, const void **built)
{
    const struct question *question = context;
    const struct task *task = question->task;
    struct problem *problem = pzl_alloc(job, 1, sizeof *problem);
    pzl_result result = problem ? layout_of(job, task->cube.start.stickers.size, &problem->layout) : PZL_NO_MEMORY;
    if (result == PZL_DONE && problem->layout->count > PZL_PERM_MAX_PLACES)
        return pzl_error(job, NULL, "limit", "a search takes %d pieces at most, and this cube has %zu",
                         PZL_PERM_MAX_PLACES, problem->layout->count);
    if (result == PZL_DONE)
        result = define_moves(job, task, problem);
    if (result != PZL_DONE)
        return result;
    /* With the usual moves, a cube of size 2 keeps its DBL corner as the others keep their centres. */
    bool stays = keeps_centres(problem) ||
                 (problem->layout->size == 2 && task->using.count == 0 && question->pattern->is_whole && !task->auf);
    bool any_way = pattern_is_held_any_way(question->pattern) && !stays;
    *built = problem;
    return goals_of(job, problem->layout, question->pattern, any_way, task->auf, &problem->goals);
}

static pzl_result pose(pzl_job *job, struct question question, const struct problem **problem,
                       pzl_perm_request *request)
{
    const struct task *task = question.task;
    const struct stickers *allowed = &question.pattern->allowed;
    uint64_t hash = pzl_hash_bytes(allowed->colours, (size_t)stickers_count(allowed->size)) ^
                    pzl_mix(pzl_hash_bytes(task->using.steps, task->using.count * sizeof *task->using.steps));
    const char *key = pzl_format(job, "cube problem %d %d %llx", task->metric, task->auf, (unsigned long long)hash);
    bool is_kept = *key && (question.pattern->step || pzl_index(job) < KEPT_TARGETS || !task->cube.has_own_target);
    pzl_result result = is_kept ? pzl_shared(job, key, build_problem, &question, (const void **)problem)
                                : build_problem(job, &question, (const void **)problem);
    if (result != PZL_DONE)
        return result;
    if (!*problem)
        return PZL_NO_MEMORY;
    request->size = sizeof *request;
    request->goals = (*problem)->goals.states;
    request->goal_count = (*problem)->goals.count;
    request->start = goals_see(job, &(*problem)->goals, (*problem)->layout, &task->cube.start.stickers);
    request->flags |= task_is_whole(task) ? PZL_PERM_SOLVABLE : 0;
    return request->start ? PZL_DONE : PZL_NO_MEMORY;
}

static void spell(struct question question, const struct problem *problem, pzl_perm_word found, struct turn_list *turns)
{
    turns->word.count = 0;
    for (size_t i = 0; i < found.count; i++) {
        pzl_perm_step move = problem->moves.steps[found.steps[i].move];
        turn_list_add(turns, (pzl_perm_step){move.move, (int16_t)(move.power * found.steps[i].power)});
    }
    if (!question.task->auf)
        return;
    struct stickers cube = question.task->cube.start.stickers;
    stickers_apply(&cube, turns->word);
    int quarters = 0;
    for (; quarters < TURNS && !patterns_hold((struct pattern_list){question.pattern, 1}, &cube); quarters++)
        stickers_turn(&cube, turn_of(FACE_U, 0, 0, 1));
    if (quarters > 0)
        turn_list_add(turns, turn_of(FACE_U, 0, 0, quarters));
}

static pzl_result pass_on(pzl_job *job, pzl_perm_word found, size_t length, void *context)
{
    struct listing *listing = context;
    spell(listing->question, listing->problem, found, &listing->turns);
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY
                                  : listing->request->each(job, listing->turns.word, length, listing->request->context);
}

pzl_result general_solve(pzl_job *job, const struct task *task, const struct pattern *pattern, pzl_perm_request request,
                         pzl_perm_answer *answer)
{
    *answer = (pzl_perm_answer){.size = sizeof *answer};
    struct listing listing = {.question = {task, pattern}, .request = &request, .turns.job = job};
    pzl_result result = pose(job, listing.question, &listing.problem, &request);
    if (result != PZL_DONE)
        return result;
    pzl_perm_request own = request;
    own.each = request.each ? pass_on : NULL;
    own.context = &listing;
    result = pzl_perm_solve(job, &listing.problem->puzzle, &own, answer);
    if (answer->outcome == PZL_PERM_FOUND) {
        spell(listing.question, listing.problem, answer->word, &listing.turns);
        answer->word = listing.turns.word;
    }
    return pzl_checked(job, result);
}

pzl_result general_solve_somehow(pzl_job *job, const struct task *task, const struct pattern *pattern,
                                 pzl_perm_word *turns)
{
    struct question question = {task, pattern};
    const struct problem *problem = NULL;
    pzl_perm_request request = {0};
    pzl_result result = pose(job, question, &problem, &request);
    if (result == PZL_DONE)
        result = pzl_perm_solve_somehow(job, &problem->puzzle, &request, turns);
    if (result != PZL_DONE)
        return result;
    struct turn_list list = {.job = job};
    spell(question, problem, *turns, &list);
    *turns = list.word;
    return pzl_checked(job, PZL_DONE);
}

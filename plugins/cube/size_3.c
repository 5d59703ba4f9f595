#include "size_3.h"

#include "budget.h"
#include "search/near.h"
#include "search/two_phase.h"

#include <math.h>

enum {
    MOSTLY_SHORTEST = 10,
    /* Once phase 2 would have fewer turns than this, the exhaustive search is the faster. */
    SHORTEST_USEFUL_PHASE2 = 4,
    TRIES_DOUBLING = 3 /* times for each move that is allowed */
};

/* Improving ends when this share of --timeout is used, so that the answer is in time. */
#define IMPROVING_SHARE 0.9

struct request {
    struct budget budget;
    size_t max_length;
    bool optimal;
    double improve; /* seconds */
};

struct answer {
    struct solution solution;
    bool found;
    size_t at_least; /* proved */
};

static size_t smaller(size_t one, size_t other)
{
    return one < other ? one : other;
}

/* Tries each length that is not ruled out yet, up to `longest`. */
static pzl_result search_exhaustively(pzl_job *job, const struct request *request, const struct cubies *cube,
                                      size_t longest, struct answer *answer)
{
    for (; answer->at_least <= longest; answer->at_least++) {
        int length = (int)answer->at_least;
        struct optimal_tables tables;
        struct solution solution = {0};
        pzl_result result = budget_optimal_tables(job, &request->budget, length, &tables);
        if (result != PZL_DONE)
            return result;
        pzl_progress(job, -1, "no solution has %d moves or fewer; trying %d", length - 1, length);
        if (tables.patterns.words && length >= OPTIMAL_SHORTEST)
            result = optimal_search(job, &tables, cube, length, &solution);
        else
            result = near_search(job, &tables.phases, cube, length, &solution);
        if (result == PZL_DONE) {
            answer->solution = solution;
            answer->found = true;
        }
        if (result != PZL_NO_SOLUTION)
            return result;
    }
    return PZL_DONE;
}

/* For a random cube this takes a few microseconds. It also builds the tables that the user asked for. */
static pzl_result search_nearby(pzl_job *job, const struct request *request, const struct cubies *cube,
                                struct answer *answer)
{
    struct optimal_tables tables;
    pzl_result result = request->optimal ? budget_optimal_tables(job, &request->budget, 0, &tables)
                                         : budget_phase_tables(job, &request->budget, 0, &tables.phases);
    size_t longest = result == PZL_DONE && near_is_quick(&tables.phases, cube) ? MOSTLY_SHORTEST : CUBE_ALWAYS_SHORTEST;
    for (; result == PZL_DONE && answer->at_least <= longest; answer->at_least++) {
        result = near_search(job, &tables.phases, cube, (int)answer->at_least, &answer->solution);
        answer->found = result == PZL_DONE;
        if (result != PZL_NO_SOLUTION)
            return result;
        result = PZL_DONE;
    }
    return result;
}

static pzl_result search_in_two_phases(pzl_job *job, const struct request *request, const struct cubies *cube,
                                       struct answer *answer)
{
    double now = pzl_time_used(job);
    /* About as long as the exhaustive search would take. A cube that is nearly through phase 1 has far more ends of it
     * at each depth than others, so the depth alone is no limit. */
    uint64_t tries = UINT64_C(1) << TRIES_DOUBLING * (smaller(request->max_length, GODS_NUMBER) - CUBE_ALWAYS_SHORTEST);
    struct two_phase_goal goal = {.max_length = request->max_length, .tries_left = tries};
    if (!request->optimal)
        goal.improve_until = now + fmin(request->improve, IMPROVING_SHARE * pzl_time_left(job));
    struct phase_tables tables;
    pzl_result result = PZL_DONE;
    for (int depth = 0; depth <= TWO_PHASE_DEEPEST && !goal.finished && result == PZL_DONE; depth++) {
        if (depth + (goal.found ? 0 : SHORTEST_USEFUL_PHASE2) > (int)goal.max_length)
            break;
        if (depth == 0 || depth > CUBE_ALWAYS_SHORTEST)
            result = budget_phase_tables(job, &request->budget, depth, &tables);
        if (result == PZL_DONE)
            result = two_phase_search(job, &tables, cube, depth, &goal);
    }
    answer->found = goal.found;
    answer->solution = goal.best;
    return result;
}

static pzl_result search_size_3(pzl_job *job, const struct request *request, const struct cubies *cube,
                                struct answer *answer)
{
    pzl_result result = search_nearby(job, request, cube, answer);
    if (result != PZL_DONE || answer->found || request->max_length < answer->at_least)
        return result;
    /* Also before a proof, which then has one length less to rule out if this finds a shortest solution. */
    struct request quick = *request;
    if (request->optimal)
        quick.max_length = GODS_NUMBER;
    result = search_in_two_phases(job, &quick, cube, answer);
    if (result != PZL_DONE || (answer->found && !request->optimal))
        return result;
    size_t longest = answer->found ? answer->solution.length - 1 : GODS_NUMBER;
    return search_exhaustively(job, request, cube, smaller(longest, request->max_length), answer);
}

/* The cube that is solved by the same moves that lead from the start to the target. */
static struct cubies difference(const struct stickers *from, const struct stickers *to)
{
    struct cubies start = cubies_from_stickers(from);
    if (stickers_are_solved(to))
        return start;
    struct cubies target = cubies_from_stickers(to);
    struct cubies undo_target = cubies_inverse(&target);
    return cubies_multiply(&undo_target, &start);
}

pzl_result size_3_solve(pzl_job *job, const struct stickers *start, const struct stickers *target, struct wish wish,
                        pzl_perm_answer *given)
{
    struct request request = {
        .max_length = smaller(wish.max_length, LONGEST_SOLUTION), .optimal = wish.optimal, .improve = wish.improve};
    struct cubies cubies = difference(start, target);
    struct answer answer = {.found = cubies_are_solved(&cubies)};
    answer.at_least = !answer.found;
    *given = (pzl_perm_answer){.size = sizeof *given};
    pzl_result result = budget_read(job, &request.budget);
    if (result == PZL_DONE && !answer.found)
        result = search_size_3(job, &request, &cubies, &answer);
    if (result == PZL_GAVE_UP)
        return pzl_error(job, NULL, "timeout", "out of time; the shortest solution has between %zu and %zu moves",
                         answer.at_least, answer.found ? answer.solution.length : GODS_NUMBER);
    if (result != PZL_DONE)
        return result;
    if (!answer.found || answer.solution.length > request.max_length) {
        given->outcome = PZL_PERM_TOO_LONG;
        given->at_least = request.max_length + 1;
        return PZL_DONE;
    }
    struct turn_list turns = {.job = job};
    for (size_t i = 0; i < answer.solution.length; i++)
        turn_list_add(&turns, turn_of_move(answer.solution.moves[i]));
    *given = (pzl_perm_answer){sizeof *given, PZL_PERM_FOUND, answer.at_least, turns.word};
    return pzl_checked(job, PZL_DONE);
}

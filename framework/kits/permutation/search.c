/* Iterative deepening: which goals and lengths are tried, and which of the sequences found are solutions. */
#include "group.h"
#include "tables.h"

/* The goals that the start may be able to reach. */
struct aim {
    const pzl_perm_puzzle *puzzle;
    const piece *goals;
    size_t goal_count;
    uint64_t hash;
};

struct search {
    pzl_job *job;
    const pzl_perm_request *request;
    pzl_perm_answer *answer;
    const struct solver *solver;
    uint8_t *start;
    uint8_t *scratch; /* two states */
    size_t length;
};

static pzl_result build_solver(pzl_job *job, const void *context, const void **built)
{
    const struct aim *aim = context;
    struct solver *solver = pzl_alloc(job, 1, sizeof *solver);
    if (!solver)
        return PZL_NO_MEMORY;
    pzl_result result = perm_check_limits(job, aim->puzzle);
    if (result == PZL_DONE)
        result = perm_sequences_build(job, aim->puzzle, &solver->sequences);
    if (result == PZL_DONE)
        result = perm_packing_build(job, aim->puzzle, &solver->sequences, aim->goals, &solver->packing);
    if (result != PZL_DONE)
        return result;
    solver->hash = aim->hash;
    solver->goal_count = aim->goal_count;
    solver->goals = pzl_alloc(job, aim->goal_count, solver->packing.width);
    for (size_t goal = 0; solver->goals && goal < aim->goal_count; goal++)
        perm_pack(&solver->packing, aim->goals + goal * aim->puzzle->places,
                  solver->goals + goal * solver->packing.width);
    *built = solver;
    return solver->goals ? PZL_DONE : PZL_NO_MEMORY;
}

static pzl_result keep_reachable(pzl_job *job, const pzl_perm_request *request, struct aim *aim)
{
    size_t places = aim->puzzle->places;
    struct matcher matcher;
    piece *kept = pzl_alloc(job, request->goal_count * places + 1, sizeof *kept);
    pzl_result result = kept ? perm_matcher(job, aim->puzzle, request->goals, &matcher) : PZL_NO_MEMORY;
    aim->goals = kept;
    aim->goal_count = 0;
    for (size_t i = 0; i < request->goal_count && result == PZL_DONE; i++) {
        const piece *goal = request->goals + i * places;
        if (perm_match(&matcher, request->start, goal) != MATCH_NONE)
            memcpy(kept + aim->goal_count++ * places, goal, places * sizeof *goal);
        result = pzl_tick(job);
    }
    return result;
}

static bool is_goal(const struct solver *solver, const uint8_t *state)
{
    for (size_t goal = 0; goal < solver->goal_count; goal++)
        if (memcmp(solver->goals + goal * solver->packing.width, state, solver->packing.width) == 0)
            return true;
    return false;
}

/* Whether a goal is reached on the way, with one power left out. */
static bool meets_goal(const struct search *search, const uint16_t *powers, size_t count, size_t left_out)
{
    const struct packing *packing = &search->solver->packing;
    const uint8_t *state = search->start;
    for (size_t i = 0; i < count && !is_goal(search->solver, state); i++) {
        if (i == left_out)
            continue;
        uint8_t *next = state == search->scratch ? search->scratch + packing->width : search->scratch;
        packing->expand(packing, state, &(struct transition){.power = powers[i]}, 1, next);
        state = next;
    }
    return is_goal(search->solver, state);
}

/* Any move that commutes with all after it could be the last. */
static bool ends_early(const struct search *search, const uint16_t *powers, size_t count)
{
    const struct sequences *sequences = &search->solver->sequences;
    uint64_t could_be_last = UINT64_MAX;
    for (size_t i = count; i-- > 0 && could_be_last;) {
        size_t move = sequences->powers[powers[i]].step.move;
        if (could_be_last >> move & 1 && meets_goal(search, powers, count, i))
            return true;
        could_be_last &= sequences->commuting[move];
    }
    return false;
}

static pzl_result receive(void *context, const uint8_t *state, const uint16_t *powers, size_t count)
{
    const struct search *search = context;
    pzl_perm_answer *answer = search->answer;
    bool is_first = answer->outcome != PZL_PERM_FOUND;
    if (!is_goal(search->solver, state) || (!is_first && ends_early(search, powers, count)))
        return PZL_DONE;
    pzl_perm_step steps[PZL_PERM_MAX_LENGTH];
    for (size_t i = 0; i < count; i++)
        steps[i] = search->solver->sequences.powers[powers[i]].step;
    if (is_first) {
        answer->word = (pzl_perm_word){perm_copy(search->job, steps, count, sizeof *steps), count};
        if (!answer->word.steps)
            return PZL_NO_MEMORY;
        answer->outcome = PZL_PERM_FOUND;
    }
    const pzl_perm_request *request = search->request;
    if (!request->each)
        return PZL_STOP;
    return request->each(search->job, (pzl_perm_word){steps, count}, search->length, request->context);
}

static pzl_result deepen(struct search *search, struct solver *solver, atomic_size_t *shared_bytes)
{
    enum { FIRST_SLOW_LENGTH = 8 };
    const pzl_perm_request *request = search->request;
    pzl_perm_answer *answer = search->answer;
    struct walk walk = {.job = search->job,
                        .sequences = &solver->sequences,
                        .packing = &solver->packing,
                        .receive = receive,
                        .context = search};
    for (int length = 0; (size_t)length <= request->max_length; length++) {
        bool found = answer->outcome == PZL_PERM_FOUND;
        if (found && !(request->flags & PZL_PERM_ALL_LENGTHS))
            return PZL_DONE;
        answer->at_least = found ? answer->at_least : (size_t)length;
        if (request->effort > 0 && (length > PZL_PERM_MAX_LENGTH || perm_effort_for(solver, length) > request->effort))
            return PZL_DONE;
        if (length > PZL_PERM_MAX_LENGTH)
            return pzl_error(search->job, NULL, "limit", "a search ends at the length %d", PZL_PERM_MAX_LENGTH);
        if (length >= FIRST_SLOW_LENGTH)
            pzl_progress(search->job, -1, "trying the length %d", length);
        search->length = (size_t)length;
        pzl_result result = perm_tables_for(solver, shared_bytes, request->memory, length, &walk);
        if (result == PZL_DONE)
            result = perm_walk(&walk, search->start, length);
        solver->visited += walk.visited;
        walk.visited = 0;
        if (result != PZL_DONE)
            return result == PZL_STOP && !request->each && answer->outcome == PZL_PERM_FOUND ? PZL_DONE : result;
    }
    if (answer->outcome != PZL_PERM_FOUND) {
        answer->outcome = PZL_PERM_TOO_LONG;
        answer->at_least = request->max_length + 1;
    }
    return PZL_DONE;
}

pzl_result pzl_perm_solve(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_request *request,
                          pzl_perm_answer *answer)
{
    *answer = (pzl_perm_answer){.size = sizeof *answer};
    struct aim aim = {.puzzle = puzzle, .goals = request->goals, .goal_count = request->goal_count};
    bool settled = request->flags & PZL_PERM_SOLVABLE || aim.goal_count == 0;
    pzl_result result = settled ? PZL_DONE : keep_reachable(job, request, &aim);
    if (result != PZL_DONE)
        return result;
    if (aim.goal_count == 0) {
        answer->outcome = PZL_PERM_IMPOSSIBLE;
        return PZL_DONE;
    }
    aim.hash = perm_hash(~perm_hash_puzzle(puzzle), aim.goals, aim.goal_count * puzzle->places * sizeof(piece));
    const void *shared = NULL;
    atomic_size_t *shared_bytes = NULL;
    result = perm_share(job, aim.hash, build_solver, &aim, &shared, &shared_bytes);
    if (result != PZL_DONE)
        return result;
    struct solver *solver = (struct solver *)shared; /* what changes in it is atomic */
    uint8_t *states = pzl_alloc(job, 3, solver->packing.width);
    if (!states)
        return PZL_NO_MEMORY;
    perm_pack(&solver->packing, request->start, states);
    struct search search = {job, request, answer, solver, states, states + solver->packing.width, 0};
    return deepen(&search, solver, shared_bytes);
}

#include "portfolio.h"

#include <string.h>

enum {
    FIRST_FINDER = 0,
    FIRST_PROVER = 1,
    STEPS_PER_TICK = 50000,
    SOLO_STEPS = 3000000,
    TIGHT_SOLO_STEPS = 500000,
    STEPS_PER_ROUND = 1000000,
    /* Each member has domains of its own, so a huge grid gets fewer members. */
    MOST_SLOTS_IN_ALL_MEMBERS = 8000,
    CLEAR_LEAD = 10, /* slots: about one corner of a grid */
    /* Members that start together repeat each other's mistakes, so they join a pair at a time. */
    ROUNDS_PER_NEW_PAIR = 2
};

/* Every other member, or on a tight board all but the first. */
static bool is_prover(const struct portfolio *portfolio, size_t member)
{
    return portfolio->is_tight ? member != FIRST_FINDER : member % 2 == FIRST_PROVER;
}

/* Whether at least half as many slots cross as in an open square, where each across crosses each down. */
static bool is_tight(const struct board *board)
{
    uint64_t slots = 0;
    for (size_t slot = 0; slot < board->slot_count; slot++)
        slots += board->slots[slot].crossing_count > 0;
    uint64_t in_open_square = (slots / 2) * (slots / 2) * board->symbols_per_letter;
    return 2 * (uint64_t)board->crossing_count >= in_open_square;
}

static void start_member(struct portfolio *portfolio, size_t number)
{
    struct member *member = &portfolio->members[number];
    const struct fill_request *request = portfolio->board->request;
    uint64_t seed = request->seed;
    member->result = search_init(&member->search, portfolio->board, pzl_next_random(&seed) + number);
    if (member->result != SEARCH_PAUSED)
        return;
    if (number != FIRST_FINDER) {
        const struct search *first = &portfolio->members[FIRST_FINDER].search;
        state_copy_weights(&member->search.state, &first->state);
        member->search.score_weight = first->score_weight;
    }
    if (is_prover(portfolio, number))
        member->search.branching = BRANCH_ON_CELLS;
    else
        search_enable_restarts(&member->search, request->hurry || number != FIRST_FINDER);
}

static bool has_the_answer(const struct member *member)
{
    if (member->result == SEARCH_EXHAUSTED)
        return state_blamed_level(&member->search.state) <= ROOT_LEVEL;
    return member->result != SEARCH_PAUSED;
}

static pzl_result run_member(pzl_job *job, size_t number, void *context)
{
    struct portfolio *portfolio = context;
    struct member *member = &portfolio->members[number];
    const uint64_t *steps = &member->search.state.steps;
    for (uint64_t end = *steps + portfolio->steps_per_member; member->result == SEARCH_PAUSED && *steps < end;) {
        pzl_result result = pzl_tick(job);
        if (result != PZL_DONE)
            return result;
        member->result = search_run(&member->search, end - *steps < STEPS_PER_TICK ? end - *steps : STEPS_PER_TICK);
    }
    return has_the_answer(member) ? PZL_STOP : PZL_DONE;
}

/* ---- Between rounds ---- */

/* The prover whose next alternative is nearest to the root, and so likely the largest; NULL if none has one. */
static struct member *busiest_prover(struct portfolio *portfolio)
{
    struct member *busiest = NULL;
    for (size_t number = FIRST_PROVER; number < portfolio->member_count; number++) {
        struct member *member = &portfolio->members[number];
        if (is_prover(portfolio, number) && member->result == SEARCH_PAUSED &&
            member->search.state.level > member->search.base_level && (!busiest || member->splits < busiest->splits))
            busiest = member;
    }
    return busiest;
}

static void share_out_work(struct portfolio *portfolio)
{
    for (size_t number = FIRST_PROVER; number < portfolio->member_count; number++) {
        struct member *idle = &portfolio->members[number];
        while (is_prover(portfolio, number) && idle->result == SEARCH_EXHAUSTED && !has_the_answer(idle)) {
            struct member *busy = busiest_prover(portfolio);
            if (!busy)
                return;
            /* The alternative holds all the other letters of the cell, so it is still nearly as large as before. */
            idle->splits = busy->splits++;
            idle->result = search_split(&busy->search, &idle->search);
        }
    }
}

static size_t settled_slots(const struct member *member)
{
    const struct fill_state *state = &member->search.state;
    size_t settled = 0;
    for (size_t slot = 0; member->result == SEARCH_PAUSED && slot < state->board->slot_count; slot++)
        settled += state->domains[slot]->count == 1;
    return settled;
}

/* An area that one member has filled need not be filled by every finder. */
static void copy_best_progress(struct portfolio *portfolio)
{
    size_t settled[MEMBER_COUNT] = {0};
    size_t leader = 0;
    for (size_t number = 0; number < portfolio->member_count; number++) {
        settled[number] = settled_slots(&portfolio->members[number]);
        leader = settled[number] > settled[leader] ? number : leader;
    }
    for (size_t number = 0; number < portfolio->member_count; number++) {
        struct member *member = &portfolio->members[number];
        if (!is_prover(portfolio, number) && member->result == SEARCH_PAUSED &&
            settled[number] + CLEAR_LEAD <= settled[leader])
            search_restart(&member->search, &portfolio->members[leader].search);
    }
}

static void add_pair(struct portfolio *portfolio)
{
    do {
        size_t number = portfolio->member_count++;
        struct member *member = &portfolio->members[number];
        start_member(portfolio, number);
        if (is_prover(portfolio, number) && number != FIRST_PROVER && member->result == SEARCH_PAUSED) {
            /* It begins as one that has finished an empty share. */
            state_open_level(&member->search.state);
            state_reject(&member->search.state);
            member->result = SEARCH_EXHAUSTED;
        }
    } while (portfolio->member_count % 2 != 0);
}

static bool has_room_for_pair(const struct portfolio *portfolio)
{
    size_t members = portfolio->member_count + 2;
    return portfolio->member_count == 1 ||
           (members <= MEMBER_COUNT && members * portfolio->board->slot_count <= MOST_SLOTS_IN_ALL_MEMBERS);
}

/* A large grid is not hard just because it takes long. */
static bool first_finder_advances(struct portfolio *portfolio)
{
    size_t settled = settled_slots(&portfolio->members[FIRST_FINDER]);
    if (portfolio->member_count > 1 || settled < portfolio->most_settled + CLEAR_LEAD)
        return false;
    portfolio->most_settled = settled;
    return true;
}

static bool every_share_is_exhausted(const struct portfolio *portfolio)
{
    for (size_t number = FIRST_PROVER; number < portfolio->member_count; number++) {
        if (is_prover(portfolio, number) && portfolio->members[number].result != SEARCH_EXHAUSTED)
            return false;
    }
    return portfolio->member_count > FIRST_PROVER;
}

/* ---- The outcome ---- */

/* The slot whose crossings have failed most, on average. */
static size_t hardest_slot(const struct fill_state *state)
{
    size_t hardest = state->dead_end.slot;
    float most = 0;
    for (size_t number = 0; number < state->board->slot_count; number++) {
        const struct board_slot *slot = &state->board->slots[number];
        float weight = 0;
        for (uint32_t i = 0; i < slot->crossing_count; i++)
            weight += state->weights[slot->crossings[i].number] / (float)slot->crossing_count;
        if (weight > most) {
            most = weight;
            hardest = number;
        }
    }
    return hardest;
}

void explain_failure(const struct search *search, struct fill_outcome *outcome)
{
    const struct dead_end *dead_end = &search->state.dead_end;
    outcome->status = FILL_IMPOSSIBLE;
    if (search->failures > 0) {
        outcome->obstacle = FILL_EXHAUSTED;
        outcome->slot = hardest_slot(&search->state);
    } else {
        outcome->obstacle = dead_end->clashing_slot == NO_SLOT ? FILL_NO_CROSSING : FILL_REPEAT;
        outcome->slot = dead_end->slot;
        outcome->other_slot = dead_end->clashing_slot;
    }
}

static void take_answer(struct portfolio *portfolio, const struct member *winner, struct fill_outcome *outcome)
{
    struct search *first = &portfolio->members[FIRST_FINDER].search;
    if (winner->result == SEARCH_FILLED) {
        outcome->status = FILL_DONE;
        memmove(first->fill, winner->search.fill, portfolio->board->slot_count * sizeof *first->fill);
    } else if (winner->result == SEARCH_EXHAUSTED) {
        explain_failure(first, outcome);
    } else {
        outcome->status = FILL_NO_MEMORY;
    }
}

/* Returns whether the question is settled. */
static bool run_round(pzl_job *job, struct portfolio *portfolio, struct fill_outcome *outcome)
{
    size_t last = FIRST_FINDER;
    pzl_result result = portfolio->member_count == 1
                            ? run_member(job, FIRST_FINDER, portfolio)
                            : pzl_parallel(job, portfolio->member_count, run_member, portfolio, &last);
    /* How far the members after the winner got depends on the threads, so it does not count. */
    for (size_t number = 0; number < portfolio->member_count && (result == PZL_DONE || number <= last); number++) {
        struct member *member = &portfolio->members[number];
        outcome->steps += member->search.state.steps - member->steps_counted;
        member->steps_counted = member->search.state.steps;
    }
    if (result == PZL_STOP && last < portfolio->member_count && has_the_answer(&portfolio->members[last])) {
        take_answer(portfolio, &portfolio->members[last], outcome);
    } else if (result != PZL_DONE) {
        outcome->status = result == PZL_NO_MEMORY ? FILL_NO_MEMORY : FILL_STOPPED;
        outcome->result = result;
    } else if (every_share_is_exhausted(portfolio)) {
        explain_failure(&portfolio->members[FIRST_FINDER].search, outcome);
    } else {
        return false;
    }
    return true;
}

void portfolio_run(pzl_job *job, struct portfolio *portfolio, const struct board *board, struct fill_outcome *outcome)
{
    *portfolio = (struct portfolio){.board = board, .member_count = 1, .is_tight = is_tight(board)};
    start_member(portfolio, FIRST_FINDER);
    uint64_t max_steps = board->request->max_steps ? board->request->max_steps : UINT64_MAX;
    outcome->steps = board->steps;
    for (size_t round = 0; round == 0 || outcome->steps < max_steps; round++) {
        if (round % ROUNDS_PER_NEW_PAIR == 1 && has_room_for_pair(portfolio) && !first_finder_advances(portfolio))
            add_pair(portfolio);
        if (round > 0 && !board->request->max_steps)
            pzl_progress(job, -1, "filling the grid");
        share_out_work(portfolio);
        copy_best_progress(portfolio);
        uint64_t left = outcome->steps < max_steps ? max_steps - outcome->steps : 0;
        uint64_t solo_steps = portfolio->is_tight ? TIGHT_SOLO_STEPS : SOLO_STEPS;
        uint64_t usual = round == 0 ? solo_steps : STEPS_PER_ROUND;
        portfolio->steps_per_member =
            left / portfolio->member_count < usual ? left / portfolio->member_count + 1 : usual;
        if (run_round(job, portfolio, outcome))
            return;
    }
    outcome->status = FILL_OUT_OF_STEPS;
    outcome->slot = hardest_slot(&portfolio->members[FIRST_FINDER].search.state);
}

void portfolio_release(struct portfolio *portfolio)
{
    for (size_t number = 0; number < portfolio->member_count; number++)
        search_release(&portfolio->members[number].search);
}

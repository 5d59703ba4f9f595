/*
 * A random dissection nearly always fits together in many ways, and falls apart at once or never. But one cell more or
 * less changes that only a little, so both goals can be climbed to: keep a trade unless it makes things worse.
 */
#include "improve.h"

#include "disassembly/disassembler.h"
#include "survey.h"

/* Solutions are counted up to MANY. A count that needs more steps than it gets is taken to be that too. */
enum { MANY = 2000, STEPS_PER_COUNT = 1 << 24, STEPS_PER_DESCENT = 1 << 28, STEPS_PER_PLACEMENT = 8 };

enum { MORE_SOLUTIONS_ODDS = 2 };

enum { TRADES_PER_DESCENT = 1 << 14, TRADES_PER_CLIMB = 1 << 17, STEPS_PER_DISASSEMBLY = 1 << 16 };

/* One move more is worth any number of states. A climb steps down by a move with odds of 1 in STEP_DOWN_ODDS. */
enum { POINTS_PER_MOVE = 64, STEP_DOWN_ODDS = 400, FEWER_STATES_ODDS = 4 };

struct count {
    struct dissection *dissection;
    uint32_t enough;
    bool disassemble;
    uint64_t found, steps;
};

/* A task, so that each count frees its memory. */
static pzl_result count_task(pzl_job *job, size_t index, void *context)
{
    (void)index;
    struct count *count = context;
    struct fitting fitting;
    struct fitting_solution solution;
    struct problem problem;
    if (!dissection_puzzle(job, count->dissection, &fitting, &solution))
        return PZL_NO_MEMORY;
    struct survey survey = {PZL_COVER_WHOLE, STEPS_PER_COUNT, count->disassemble, count->enough, .alone = true};
    pzl_result result = problem_build(job, &fitting, &problem);
    if (result == PZL_DONE)
        result = survey_run(job, &problem, &survey);
    count->found = survey.over_budget ? MANY : survey.accepted;
    count->steps += survey.steps +
                    (result == PZL_DONE ? (uint64_t)STEPS_PER_PLACEMENT * pzl_cover_placement_count(problem.cover) : 0);
    return result;
}

/* How many pairs of neighbours lie in different pieces. Sprawling pieces, which have more, fit in fewer ways. */
static size_t length_of_cuts(const struct dissection *dissection)
{
    size_t length = 0;
    for (size_t cell = 0; cell < dissection->box->volume; cell++) {
        for (pzl_side side = PZL_DOWN; side <= PZL_LAYER_AFTER; side += 2) {
            size_t next = pzl_grid_neighbour(dissection->box->extent, cell, side);
            length += next != PZL_NO_CELL && dissection->owner[next] != dissection->owner[cell];
        }
    }
    return length;
}

static void sprawl(pzl_job *job, struct dissection *dissection, size_t trades)
{
    size_t length = length_of_cuts(dissection);
    for (size_t i = 0; i < trades; i++) {
        struct trade trade;
        size_t traded = dissection_trade(job, dissection, &trade) ? length_of_cuts(dissection) : 0;
        if (traded > 0 && traded < length)
            dissection_undo(dissection, trade);
        length = traded > length ? traded : length;
    }
}

/* The most solutions that a trade may lead to. Now and then it is more than before, or a descent would end in the first
 * dissection that no single trade improves. */
static uint64_t tolerated(pzl_job *job, uint64_t solutions)
{
    while (solutions < MANY && pzl_random(job, MORE_SOLUTIONS_ODDS) == 0)
        solutions += solutions / 2 + 1;
    return solutions < MANY ? solutions : MANY;
}

pzl_result improve_to_unique(pzl_job *job, struct dissection *dissection, bool *reached)
{
    enum { SPRAWLING_TRADES = 1 << 10 };
    struct count count = {.dissection = dissection, .enough = 2};
    pzl_result result = pzl_parallel(job, 1, count_task, &count, NULL);
    uint64_t best = count.found == 1 ? 1 : MANY;
    for (size_t i = 0; i < TRADES_PER_DESCENT && best > 1 && count.steps < STEPS_PER_DESCENT && result == PZL_DONE;
         i++) {
        struct trade trade;
        if (best == MANY)
            sprawl(job, dissection, SPRAWLING_TRADES);
        if (!dissection_trade(job, dissection, &trade))
            continue;
        uint64_t most = tolerated(job, best);
        count.enough = most < MANY ? (uint32_t)most + 1 : MANY;
        result = pzl_parallel(job, 1, count_task, &count, NULL);
        if (count.found <= most)
            best = count.found;
        else
            dissection_undo(dissection, trade);
    }
    *reached = best == 1;
    return result;
}

/* 0 if the dissection does not come apart. Room to rattle breaks ties, since longer ways out come from it. */
static pzl_result score_dissection(pzl_job *job, struct disassembler *disassembler, struct dissection *dissection,
                                   uint32_t level, size_t *points)
{
    struct heap_search *search = &disassembler->search;
    struct separation first = {.verdict = NOT_DECIDED};
    search->budget = search->steps + STEPS_PER_DISASSEMBLY;
    pzl_result result = disassembler_load(job, disassembler, NULL, dissection_placements(dissection));
    if (result == PZL_DONE)
        result = disassembler_level(job, disassembler, &first);
    size_t states = search->state_count < POINTS_PER_MOVE ? search->state_count : POINTS_PER_MOVE - 1;
    if (result == PZL_DONE && first.verdict == COMES_APART)
        result = disassembler_test(job, disassembler, &first.verdict, &(uint64_t){0});
    *points = first.moves < level ? first.moves * POINTS_PER_MOVE + states : (size_t)level * POINTS_PER_MOVE;
    *points = first.verdict == COMES_APART ? *points : 0;
    return result;
}

static bool will_do(pzl_job *job, size_t points, size_t best)
{
    if (points >= best)
        return true;
    size_t lost = best / POINTS_PER_MOVE - points / POINTS_PER_MOVE;
    return points > 0 && lost <= 1 && pzl_random(job, lost ? STEP_DOWN_ODDS : FEWER_STATES_ODDS) == 0;
}

pzl_result improve_to_level(pzl_job *job, struct dissection *dissection, uint32_t level, bool *reached)
{
    struct disassembler *disassembler = disassembler_create(job, FITTING_CUBES, CACHE_FOR_ONE_ASSEMBLY, 0);
    struct count count = {.dissection = dissection, .enough = 2, .disassemble = true};
    pzl_result result = disassembler ? PZL_DONE : PZL_NO_MEMORY;
    size_t best = 0;
    for (size_t i = 0;
         i < TRADES_PER_CLIMB && count.found != 1 && count.steps < STEPS_PER_DESCENT && result == PZL_DONE; i++) {
        struct trade trade;
        size_t points = 0;
        if (!dissection_trade(job, dissection, &trade))
            continue;
        result = score_dissection(job, disassembler, dissection, level, &points);
        if (!will_do(job, points, best)) {
            dissection_undo(dissection, trade);
            continue;
        }
        best = points;
        if (result == PZL_DONE && points / POINTS_PER_MOVE == level)
            result = pzl_parallel(job, 1, count_task, &count, NULL);
    }
    *reached = count.found == 1;
    return result;
}

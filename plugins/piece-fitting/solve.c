/* `pzl solve`: one solution, all of them, or their number. */
#include "claims.h"
#include "commands.h"
#include "disassembly/disassembler.h"
#include "holes.h"
#include "survey.h"
#include <pzl/kits/fitting.h>

/* How long to try with `flip`, only to give a hint. */
enum { FLIP_HINT_STEPS = PZL_COVER_STEPS_PER_SECOND / 4 };

struct solver {
    pzl_job *job;
    pzl_node *puzzle;
    struct fitting fitting;
    pzl_cover_shard shard;
    bool disassemble;
    struct fitting_solution stored;
    bool stored_holds;
};

static pzl_result report_no_solution(const struct solver *solver, const char *reason)
{
    struct packing flipped = {.finding = PZL_COVER_UNDECIDED};
    if (!solver->fitting.flip) {
        struct fitting freer = solver->fitting;
        freer.flip = true;
        pzl_result result = packing_complete(solver->job, &freer, NULL, FLIP_HINT_STEPS, &flipped);
        if (result == PZL_NO_MEMORY || result == PZL_STOP)
            return result;
    }
    return pzl_error(solver->job, solver->puzzle, "no-solution", "there is no solution: %s%s",
                     reason ? reason : "every way to place the pieces was tried",
                     flipped.finding == PZL_COVER_FOUND ? "; there is one with `flip: true`" : "");
}

/* Of a puzzle that has been solved, or is about to be. */
static pzl_result drop_stale_count(const struct solver *solver, pzl_node *puzzle)
{
    struct ruling ruling = {0};
    if (!pzl_has(puzzle, "count"))
        return PZL_DONE;
    pzl_result result = count_judge(solver->job, puzzle, &solver->fitting, false, QUICK_STEPS, &ruling);
    if (result == PZL_DONE && (ruling.fault || ruling.open)) {
        pzl_note(solver->job, "`count` is left out: %s", ruling.fault ? ruling.fault : "it would take long to check");
        pzl_remove(puzzle, "count");
    }
    return result;
}

/* Leaves of a stored solution what is known to hold. */
static pzl_result drop_stale_solution(const struct solver *solver)
{
    pzl_node *node = pzl_get(solver->puzzle, "solution");
    struct ruling moves = {0};
    struct ruling level = {0};
    if (!solver->stored_holds) {
        if (pzl_has(solver->puzzle, "solution"))
            pzl_note(solver->job, "the stored solution is wrong, and is left out");
        pzl_remove(solver->puzzle, "solution");
        return PZL_DONE;
    }
    pzl_remove(node, "filled");
    pzl_result result = moves_judge(solver->job, node, &solver->fitting, &solver->stored, &moves);
    if (result == PZL_DONE && !moves.fault)
        result = level_judge(solver->job, node, &solver->fitting, &solver->stored, QUICK_STEPS, &level);
    if (result != PZL_DONE || !(moves.fault || level.fault || level.open))
        return result;
    pzl_remove(node, "level");
    if (moves.fault)
        pzl_remove(node, "moves");
    pzl_note(solver->job, "`%s` is left out: %s", moves.fault ? "moves" : "level",
             moves.fault   ? moves.fault
             : level.fault ? level.fault
                           : "it would take long to check, as --disassemble does");
    return PZL_DONE;
}

/* The assembly that is at hand may do, which spares a search through all. */
static pzl_result find_separable(const struct solver *solver, struct fitting_solution *solution)
{
    struct problem problem;
    struct survey survey = {.shard = PZL_COVER_WHOLE, .budget = PZL_COVER_NO_BUDGET, .disassemble = true, .enough = 1};
    const char *obstacle = NULL;
    pzl_result result = solution_take_apart(solver->job, &solver->fitting, solution, &(uint64_t){0});
    if (result != PZL_DONE || solution->moves)
        return result;
    result = packing_prepare(solver->job, &solver->fitting, true, &problem, &obstacle);
    if (result == PZL_DONE)
        result = survey_run(solver->job, &problem, &survey);
    *solution = survey.first;
    return result != PZL_DONE || survey.accepted ? result
                                                 : report_inseparable(solver->job, solver->puzzle, survey.distinct);
}

static pzl_result solve_once(const struct solver *solver)
{
    struct packing packing = {.finding = PZL_COVER_FOUND, .solution = solver->stored};
    pzl_result result = PZL_DONE;
    if (solver->stored_holds && !solver->disassemble)
        return drop_stale_solution(solver);
    if (solver->fitting.rule == FITTING_RULE_HOLES)
        result = holes_solve(solver->job, &solver->fitting, &packing.solution);
    else if (!solver->stored_holds)
        result = packing_complete(solver->job, &solver->fitting, NULL, PZL_COVER_NO_BUDGET, &packing);
    if (result == PZL_DONE && packing.finding != PZL_COVER_FOUND)
        return report_no_solution(solver, packing.reason);
    if (result == PZL_DONE && solver->disassemble)
        result = find_separable(solver, &packing.solution);
    if (result == PZL_DONE)
        fitting_solution_write(&solver->fitting, &packing.solution, solver->puzzle);
    return result;
}

static pzl_result count_solutions(const struct solver *solver)
{
    pzl_node *count = pzl_document(solver->job);
    const pzl_cover_shard *shard = pzl_option_given(solver->job, "shard") ? &solver->shard : NULL;
    pzl_result result =
        count_put(solver->job, &solver->fitting, shard, solver->disassemble, PZL_COVER_NO_BUDGET, count);
    if (result == PZL_DONE)
        result = drop_stale_solution(solver);
    if (result == PZL_DONE)
        pzl_put_copy(solver->puzzle, "count", count);
    return result;
}

/* The context is a solver whose puzzle has no solution. */
static pzl_result emit_solution(pzl_job *job, const struct fitting_solution *solution, void *context)
{
    const struct solver *solver = context;
    pzl_node *document = pzl_clone(job, solver->puzzle);
    if (!document)
        return PZL_NO_MEMORY;
    fitting_solution_write(&solver->fitting, solution, document);
    return pzl_emit(job, document);
}

static pzl_result list_solutions(const struct solver *solver)
{
    pzl_job *job = solver->job;
    struct solver unsolved = *solver;
    struct survey survey = {solver->shard, PZL_COVER_NO_BUDGET, solver->disassemble, .take = emit_solution,
                            .context = &unsolved};
    struct problem problem;
    const char *obstacle = NULL;
    unsolved.puzzle = pzl_clone(job, solver->puzzle);
    pzl_remove(unsolved.puzzle, "solution");
    pzl_result result =
        unsolved.puzzle ? packing_prepare(job, &solver->fitting, true, &problem, &obstacle) : PZL_NO_MEMORY;
    if (result == PZL_DONE && obstacle)
        return report_no_solution(solver, obstacle);
    if (result == PZL_DONE)
        result = drop_stale_count(solver, unsolved.puzzle);
    if (result == PZL_DONE)
        result = survey_run(job, &problem, &survey);
    if (result != PZL_DONE || survey.accepted > 0)
        return result;
    if (solver->shard.total > 1) /* a shard that holds no solution says nothing about the puzzle */
        return pzl_emit(job, NULL);
    return survey.distinct > 0 ? report_inseparable(job, solver->puzzle, survey.distinct)
                               : report_no_solution(solver, NULL);
}

pzl_result fitting_solve(pzl_job *job, pzl_node *puzzle)
{
    struct solver solver = {.job = job, .puzzle = puzzle};
    bool counting = pzl_option_given(job, "count");
    bool listing = pzl_option_given(job, "all");
    if (counting && listing)
        return pzl_usage(job, "give --count or --all, not both");
    if (pzl_option_given(job, "shard") && !counting && !listing)
        return pzl_usage(job, "--shard needs --count or --all");
    if (!shard_parse(pzl_option_text(job, "shard", "1/1"), &solver.shard))
        return pzl_usage(job, "--shard takes K/N, with K from 1 to N and N at most %d", PZL_COVER_MOST_SHARDS);

    pzl_result result = fitting_read(job, puzzle, &solver.fitting);
    if (result == PZL_DONE && solver.fitting.rule == FITTING_RULE_PACK && pzl_has(puzzle, "solution")) {
        result = fitting_solution_read(job, puzzle, &solver.fitting, &solver.stored);
        solver.stored_holds = result == PZL_DONE && fitting_solution_holds(job, &solver.fitting, &solver.stored);
    }
    if (result != PZL_DONE || pzl_out_of_memory(job))
        return pzl_checked(job, result);
    if (solver.fitting.rule == FITTING_RULE_HOLES && (counting || listing))
        return pzl_error(job, pzl_get(puzzle, "rule"), "malformed", "--count and --all are for the rule `pack` only");
    solver.disassemble = disassembly_wanted(job, puzzle, &solver.fitting);
    result = counting ? count_solutions(&solver) : listing ? list_solutions(&solver) : solve_once(&solver);
    if (result == PZL_DONE && !counting && !listing)
        result = drop_stale_count(&solver, puzzle);
    if (result == PZL_DONE && (counting || listing || !pzl_find(puzzle, "solution.moves")))
        note_assembly_only(job, &solver.fitting);
    return result;
}

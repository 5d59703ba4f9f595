/* `pzl verify`: what is wrong with a solution, whether there can be one, and whether it is the only one. */
#include "claims.h"
#include "commands.h"
#include "disassembly/disassembler.h"
#include "holes.h"
#include "survey.h"
#include <pzl/kits/fitting.h>

struct verifier {
    pzl_job *job;
    const pzl_node *puzzle;
    struct fitting fitting;
    struct fitting_solution solution;
    struct fitting_layout layout;
    size_t laid; /* the placements without a fault */
    bool disassemble;
    uint64_t budget;  /* for each claim */
    uint8_t *claimed; /* for each board_index, whether some placement lists it, rightly or not */
    uint32_t *listed; /* for each piece, how many placements name it */
};

/* `at` may be NULL. */
static void report_fault(const struct verifier *verifier, const pzl_node *node, const char *piece, const int32_t *at,
                         const char *message)
{
    pzl_finding *finding = PZL_FINDING(.severity = PZL_ERROR, .code = "wrong-solution", .node = node, .entry = piece);
    if (at) {
        finding->axes = verifier->fitting.board.extent[PZL_LAYER] > 1 ? PZL_AXES : PZL_AXES - 1;
        for (int axis = 0; axis < PZL_AXES; axis++)
            finding->at[axis] = at[axis];
    }
    pzl_report(verifier->job, finding, "%s", message);
}

static const char *misfit_message(const struct verifier *verifier, size_t index, enum fitting_misfit misfit,
                                  const int32_t *at)
{
    const struct fitting *fitting = &verifier->fitting;
    const char *name = fitting->pieces[verifier->solution.placements[index].piece].name;
    const char *place = fitting_place_name(verifier->job, fitting, at);
    if (misfit != FITTING_MISFIT_OVERLAP)
        return pzl_format(verifier->job, "piece %s %s, at %s", name, fitting_misfit_text(misfit), place);
    uint32_t other = verifier->layout.owner[fitting_board_index(&fitting->board, at)];
    if (other == 0)
        return pzl_format(verifier->job, "piece %s overlaps itself: it lists %s twice", name, place);
    return pzl_format(verifier->job, "piece %s overlaps piece %s at %s", name,
                      fitting->pieces[verifier->solution.placements[other - 1].piece].name, place);
}

static void check_placement(struct verifier *verifier, size_t index)
{
    const struct fitting_board *board = &verifier->fitting.board;
    const struct fitting_placement *placement = &verifier->solution.placements[index];
    const pzl_node *node = pzl_item(pzl_find(verifier->puzzle, "solution.placements"), index);
    const char *name = pzl_text(pzl_get(node, "piece"));
    for (size_t i = 0; i < placement->size; i++) {
        if (fitting_board_cell(board, placement->cells[i].at) != FITTING_CELL_BLOCKED)
            verifier->claimed[fitting_board_index(board, placement->cells[i].at)] = true;
    }
    if (placement->piece == FITTING_NO_PIECE) {
        report_fault(verifier, node, name, NULL, pzl_format(verifier->job, "the puzzle has no piece %s", name));
        return;
    }
    verifier->listed[placement->piece]++;
    if (placement->size == 0) {
        report_fault(verifier, node, name, NULL,
                     pzl_format(verifier->job, "piece %s has the wrong shape: no cells", name));
        return;
    }
    size_t culprit;
    enum fitting_misfit misfit = fitting_layout_place(&verifier->layout, placement, (uint32_t)index + 1, &culprit);
    const int32_t *at = placement->cells[culprit].at;
    verifier->laid += misfit == FITTING_MISFIT_NONE;
    if (misfit != FITTING_MISFIT_NONE)
        report_fault(verifier, node, name, at, misfit_message(verifier, index, misfit, at));
}

static void check_counts(const struct verifier *verifier)
{
    for (size_t i = 0; i < verifier->fitting.piece_count; i++) {
        const struct fitting_piece *piece = &verifier->fitting.pieces[i];
        uint32_t used = verifier->listed[i];
        if (used >= piece->min && used <= piece->max)
            continue;
        const char *bound = used < piece->min ? "at least " : "at most ";
        report_fault(verifier, pzl_get(verifier->puzzle, "solution"), piece->name, NULL,
                     pzl_format(verifier->job, "piece %s is used %u time%s, but its count is %s%u", piece->name, used,
                                used == 1 ? "" : "s", piece->min == piece->max ? "" : bound,
                                used < piece->min ? piece->min : piece->max));
    }
}

static void check_gaps(const struct verifier *verifier)
{
    const struct fitting *fitting = &verifier->fitting;
    const pzl_node *node = pzl_get(verifier->puzzle, "solution");
    size_t uncovered[FITTING_CELL_OPTIONAL + 1] = {0};
    size_t first = 0;
    for (size_t i = fitting->board.volume; i-- > 0;) {
        uncovered[fitting->board.cells[i]] += !verifier->claimed[i];
        first = fitting->board.cells[i] == FITTING_CELL_REQUIRED && !verifier->claimed[i] ? i : first;
    }
    if (uncovered[FITTING_CELL_REQUIRED] > 0) {
        struct fitting_voxel gap = fitting_board_voxel(&fitting->board, first);
        report_fault(verifier, node, NULL, gap.at,
                     pzl_format(verifier->job, "there is a gap at %s; %zu cell%s not covered",
                                fitting_place_name(verifier->job, fitting, gap.at), uncovered[FITTING_CELL_REQUIRED],
                                uncovered[FITTING_CELL_REQUIRED] == 1 ? " is" : "s are"));
    }
    if (uncovered[FITTING_CELL_OPTIONAL] > fitting->max_empty)
        report_fault(verifier, node, NULL, NULL,
                     pzl_format(verifier->job, "%zu optional cells are empty, but `max_empty` is %u",
                                uncovered[FITTING_CELL_OPTIONAL], fitting->max_empty));
}

static pzl_result check_filled(const struct verifier *verifier)
{
    struct fitting_solution best;
    pzl_result result = holes_solve(verifier->job, &verifier->fitting, &best);
    if (result != PZL_DONE)
        return result;
    const pzl_node *node = pzl_get(verifier->puzzle, "solution");
    long long most = (long long)fitting_solution_volume(&best);
    long long placed = (long long)fitting_solution_volume(&verifier->solution);
    long long claimed = pzl_int(pzl_get(node, "filled"), placed);
    if (pzl_has(node, "placements") && claimed != placed)
        report_fault(
            verifier, pzl_get(node, "filled"), NULL, NULL,
            pzl_format(verifier->job, "`filled` is %lld, but the placements have %lld cells", claimed, placed));
    else if (claimed != most)
        report_fault(verifier, node, NULL, NULL,
                     pzl_format(verifier->job, "the solution fills %lld cells, but the most that can be filled is %lld",
                                claimed, most));
    return PZL_DONE;
}

static pzl_result check_solution(struct verifier *verifier)
{
    pzl_job *job = verifier->job;
    pzl_result result = fitting_solution_read(job, verifier->puzzle, &verifier->fitting, &verifier->solution);
    if (result != PZL_DONE)
        return result;
    verifier->claimed = pzl_alloc(job, verifier->fitting.board.volume, 1);
    verifier->listed = pzl_alloc(job, verifier->fitting.piece_count + 1, sizeof *verifier->listed);
    if (!verifier->claimed || !verifier->listed || !fitting_layout_create(job, &verifier->fitting, &verifier->layout))
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < verifier->solution.count; i++)
        check_placement(verifier, i);
    check_counts(verifier);
    if (verifier->fitting.rule == FITTING_RULE_HOLES)
        return check_filled(verifier);
    check_gaps(verifier);
    const pzl_node *filled = pzl_find(verifier->puzzle, "solution.filled");
    size_t volume = fitting_solution_volume(&verifier->solution);
    if (pzl_text(filled) && pzl_int(filled, -1) != (int64_t)volume)
        pzl_error(job, filled, "false-claim", "`filled` is %s, but the placements have %zu cells", pzl_text(filled),
                  volume);
    return PZL_DONE;
}

static void report_ruling(pzl_job *job, const struct ruling *ruling, const char *code, const char *key)
{
    if (ruling->fault)
        pzl_error(job, ruling->node, code, "%s", ruling->fault);
    else if (ruling->open)
        pzl_note(job, "`%s` was not checked, since that takes long; give --prove", key);
}

static pzl_result check_separable(const struct verifier *verifier)
{
    pzl_job *job = verifier->job;
    const struct fitting *fitting = &verifier->fitting;
    enum separability verdict = COMES_APART;
    uint64_t stuck = 0;
    struct disassembler *disassembler =
        disassembler_create(job, fitting->lattice, CACHE_FOR_ONE_ASSEMBLY, PZL_COVER_NO_BUDGET);
    pzl_result result =
        disassembler ? disassembler_set(job, disassembler, fitting, &verifier->solution) : PZL_NO_MEMORY;
    if (result == PZL_DONE)
        result = disassembler_test(job, disassembler, &verdict, &stuck);
    if (result == PZL_DONE && verdict == STAYS_TOGETHER)
        pzl_error(job, pzl_get(verifier->puzzle, "solution"), "inseparable",
                  "the assembly does not come apart: no sliding parts pieces %s",
                  pieces_named(job, fitting, &verifier->solution, stuck));
    return result;
}

/* For placements that hold. */
static pzl_result check_disassembly(const struct verifier *verifier)
{
    pzl_job *job = verifier->job;
    const pzl_node *node = pzl_get(verifier->puzzle, "solution");
    struct ruling ruling;
    pzl_result result = moves_judge(job, node, &verifier->fitting, &verifier->solution, &ruling);
    bool shown = verifier->solution.moves && !ruling.fault;
    if (result == PZL_DONE && !ruling.fault) {
        result = level_judge(job, node, &verifier->fitting, &verifier->solution, verifier->budget, &ruling);
        if (result == PZL_DONE)
            report_ruling(job, &ruling, "false-claim", "level");
        if (!ruling.fault && !ruling.open)
            pzl_put_text(pzl_stats(job), "level", pzl_text(pzl_get(node, "level")));
    } else if (result == PZL_DONE) {
        report_ruling(job, &ruling, "wrong-solution", "moves");
    }
    if (result == PZL_DONE && !verifier->solution.moves && !pzl_has(node, "level"))
        note_assembly_only(job, &verifier->fitting);
    return result == PZL_DONE && verifier->disassemble && !shown ? check_separable(verifier) : result;
}

static pzl_result check_solvable(const struct verifier *verifier, bool unique)
{
    pzl_job *job = verifier->job;
    struct problem problem;
    struct survey survey = {PZL_COVER_WHOLE, PZL_COVER_NO_BUDGET, verifier->disassemble, .enough = unique ? 2 : 1,
                            .accepted = 1};
    const char *obstacle = NULL;
    pzl_result result = packing_prepare(job, &verifier->fitting, unique || verifier->disassemble, &problem, &obstacle);
    if (result == PZL_DONE && (unique || verifier->disassemble) && !obstacle)
        result = survey_run(job, &problem, &survey);
    if (result != PZL_DONE)
        return result;
    if (unique)
        pzl_put_bool(pzl_stats(job), "unique", !obstacle && survey.accepted == 1);
    if (survey.accepted == 0 && survey.distinct > 0)
        return report_inseparable(job, verifier->puzzle, survey.distinct);
    if (obstacle || survey.accepted == 0)
        return pzl_error(job, verifier->puzzle, "no-solution", "there is no solution: %s",
                         obstacle ? obstacle : "every way to place the pieces was tried");
    if (!unique || survey.accepted == 1)
        return PZL_DONE;
    bool may_differ =
        !verifier->disassemble && !fitting_is_flat(&verifier->fitting) && verifier->fitting.lattice->slide_count > 0;
    return pzl_error(job, verifier->puzzle, "not-unique", "there is more than one distinct %s",
                     may_differ ? "assembly; with --disassemble only those count that come apart" : "solution");
}

static pzl_result check_count(const struct verifier *verifier, bool holds)
{
    struct ruling ruling;
    pzl_result result =
        count_judge(verifier->job, verifier->puzzle, &verifier->fitting, holds, verifier->budget, &ruling);
    if (result == PZL_DONE)
        report_ruling(verifier->job, &ruling, "false-claim", "count");
    return result;
}

pzl_result fitting_verify(pzl_job *job, const pzl_node *puzzle)
{
    struct verifier verifier = {.job = job, .puzzle = puzzle};
    const struct fitting_board *board = &verifier.fitting.board;
    pzl_result result = fitting_read(job, puzzle, &verifier.fitting);
    if (result != PZL_DONE)
        return result;
    pzl_put_int(pzl_stats(job), "cells", (int64_t)(board->volume - fitting_board_count(board, FITTING_CELL_BLOCKED)));
    pzl_put_int(pzl_stats(job), "pieces", (int64_t)verifier.fitting.piece_count);
    verifier.disassemble = disassembly_wanted(job, puzzle, &verifier.fitting);
    verifier.budget = pzl_option_given(job, "prove") ? PZL_COVER_NO_BUDGET : QUICK_STEPS;

    bool unique = pzl_option_given(job, "unique");
    bool packs = verifier.fitting.rule == FITTING_RULE_PACK;
    bool solved = pzl_has(puzzle, "solution");
    if (solved)
        result = check_solution(&verifier);
    bool holds = solved && packs && result == PZL_DONE && verifier.laid == verifier.solution.count &&
                 fitting_layout_is_solved(&verifier.layout);
    if (holds)
        result = check_disassembly(&verifier);
    if (result == PZL_DONE && pzl_has(puzzle, "count"))
        result = check_count(&verifier, holds);
    if (result == PZL_DONE && !packs && unique)
        pzl_warn(job, pzl_get(puzzle, "rule"), "skipped", "--unique is for the rule `pack` only");
    if (result == PZL_DONE && packs && (unique || !solved))
        result = check_solvable(&verifier, unique);
    return result;
}

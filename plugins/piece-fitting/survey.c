#include "survey.h"

#include "disassembly/disassembler.h"

#include <stdatomic.h>

struct surveyor {
    struct decoder decoder;
    struct disassembler *disassembler;
    struct part *parts; /* for each placement, made when it is first met */
};

struct survey_run {
    const struct problem *problem;
    const struct survey *survey;
    struct surveyor *surveyors; /* one for each worker */
    _Atomic uint64_t accepted;
    _Atomic bool over_budget;
};

static pzl_result set_assembly(pzl_job *job, const struct problem *problem, struct surveyor *surveyor,
                               const uint32_t *path, size_t length)
{
    struct disassembler *disassembler = surveyor->disassembler;
    pzl_result result = PZL_DONE;
    disassembler->count = 0;
    for (size_t i = 0; i < length && result == PZL_DONE; i++) {
        struct part *part = &surveyor->parts[path[i]];
        if (!part->body) {
            struct fitting_placement placement = decoder_placement(problem, path[i], surveyor->decoder.voxels);
            part->group = problem->kinds.items[placement.piece].group;
            result = gap_table_part(job, &disassembler->search.table, placement.cells, placement.size, part);
        }
        if (result == PZL_DONE)
            result = disassembler_add(job, disassembler, part);
    }
    return result;
}

static pzl_result find_moves(pzl_job *job, const struct problem *problem, struct disassembler *disassembler,
                             struct fitting_solution *solution)
{
    pzl_result result = disassembler ? disassembler_set(job, disassembler, problem->fitting, solution) : PZL_DONE;
    return disassembler && result == PZL_DONE ? disassembler_plan(job, disassembler, solution) : result;
}

static pzl_result examine(pzl_job *job, const uint32_t *path, size_t length, void *context)
{
    struct survey_run *run = context;
    const struct survey *survey = run->survey;
    struct surveyor *surveyor = &run->surveyors[survey->alone ? 0 : pzl_worker(job)];
    enum separability verdict = COMES_APART;
    pzl_result result = survey->disassemble ? set_assembly(job, run->problem, surveyor, path, length) : PZL_DONE;
    if (survey->disassemble && result == PZL_DONE)
        result = disassembler_test(job, surveyor->disassembler, &verdict, &(uint64_t){0});
    if (result != PZL_DONE || verdict == STAYS_TOGETHER)
        return result;
    if (verdict == NOT_DECIDED) {
        run->over_budget = true;
        return PZL_STOP;
    }
    uint64_t accepted = ++run->accepted;
    if (survey->take || survey->enough == 1)
        decoder_run(&surveyor->decoder, path, length);
    if (survey->take) {
        struct fitting_solution solution = surveyor->decoder.solution;
        result = find_moves(job, run->problem, surveyor->disassembler, &solution);
        if (result == PZL_DONE)
            result = survey->take(job, &solution, survey->context);
    }
    return result == PZL_DONE && survey->enough && accepted >= survey->enough ? PZL_STOP : result;
}

static bool equip(pzl_job *job, const struct problem *problem, const struct survey *survey, struct surveyor *surveyor)
{
    if (!decoder_create(job, problem, &surveyor->decoder))
        return false;
    if (!survey->disassemble)
        return true;
    surveyor->parts = pzl_alloc(job, pzl_cover_placement_count(problem->cover) + 1, sizeof *surveyor->parts);
    surveyor->disassembler =
        disassembler_create(job, problem->fitting->lattice,
                            survey->alone ? CACHE_FOR_ONE_ASSEMBLY : CACHE_FOR_MANY_ASSEMBLIES, survey->budget);
    return surveyor->parts && surveyor->disassembler;
}

pzl_result survey_run(pzl_job *job, const struct problem *problem, struct survey *survey)
{
    struct survey_run run = {problem, survey, pzl_alloc(job, pzl_threads(job), sizeof *run.surveyors), 0, false};
    for (size_t i = 0; i < (survey->alone ? 1 : pzl_threads(job)); i++) {
        if (!run.surveyors || !equip(job, problem, survey, &run.surveyors[i]))
            return PZL_NO_MEMORY;
    }
    pzl_cover_listing listing = {.take = examine, .context = &run, .budget = survey->budget};
    pzl_result result = survey->alone ? pzl_cover_list_alone(job, problem->cover, &listing)
                                      : pzl_cover_list(job, problem->cover, survey->shard, &listing);
    survey->steps = listing.steps;
    survey->all = listing.all;
    survey->distinct = listing.distinct;
    survey->accepted = run.accepted;
    survey->over_budget = listing.over_budget || run.over_budget;
    bool had_enough = survey->enough && survey->accepted >= survey->enough;
    if (result != PZL_STOP || !(had_enough || survey->over_budget))
        return result;
    result = pzl_tick(job);
    if (result != PZL_DONE || survey->enough != 1 || survey->over_budget)
        return result;
    const struct surveyor *winner = &run.surveyors[listing.stopped_by];
    survey->first = winner->decoder.solution;
    return find_moves(job, problem, winner->disassembler, &survey->first);
}

bool disassembly_wanted(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting)
{
    if (!pzl_option_given(job, "disassemble"))
        return false;
    if (fitting->rule == FITTING_RULE_HOLES)
        pzl_warn(job, pzl_get(puzzle, "rule"), "skipped", "--disassemble is for the rule `pack` only");
    else if (fitting->lattice->slide_count == 0)
        pzl_warn(job, pzl_get(puzzle, "lattice"), "skipped",
                 "whether it comes apart is not checked: --disassemble is for cubes and prisms only");
    return fitting->rule == FITTING_RULE_PACK && fitting->lattice->slide_count > 0;
}

void note_assembly_only(pzl_job *job, const struct fitting *fitting)
{
    if (fitting->rule == FITTING_RULE_PACK && !fitting_is_flat(fitting) && !pzl_option_given(job, "disassemble"))
        pzl_note(job, "assembly only: whether the pieces can be slid into place is not checked%s",
                 fitting->lattice->slide_count > 0 ? " without --disassemble" : " on this lattice");
}

pzl_result report_inseparable(pzl_job *job, const pzl_node *puzzle, uint64_t assemblies)
{
    if (assemblies == 1)
        pzl_error(job, puzzle, "inseparable", "the only assembly does not come apart");
    else
        pzl_error(job, puzzle, "inseparable", "none of the %llu assemblies comes apart",
                  (unsigned long long)assemblies);
    return pzl_error(job, puzzle, "no-solution", "there is no solution that can be built by sliding the pieces");
}

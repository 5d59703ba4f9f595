/* `pzl solve`: one solution, all of them, or their number. */
#include "claims.h"
#include "commands.h"
#include "holes.h"
#include "model/layout.h"

/* How long to try with `flip`, only to give a hint. */
enum { FLIP_HINT_STEPS = STEPS_PER_SECOND / 4 };

static pzl_result report_no_solution(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting,
                                     const char *reason)
{
    struct packing flipped = {.finding = PACKING_UNDECIDED};
    if (!fitting->flip) {
        struct fitting freer = *fitting;
        freer.flip = true;
        pzl_result result = packing_complete(job, &freer, NULL, FLIP_HINT_STEPS, &flipped);
        if (result == PZL_NO_MEMORY || result == PZL_STOP)
            return result;
    }
    return pzl_error(job, puzzle, "no-solution", "there is no solution: %s%s",
                     reason ? reason : "every way to place the pieces was tried",
                     flipped.finding == PACKING_FOUND ? "; there is one with `flip: true`" : "");
}

static pzl_result solve_once(pzl_job *job, pzl_node *puzzle, const struct fitting *fitting)
{
    struct packing packing = {.finding = PACKING_FOUND};
    pzl_result result = fitting->rule == RULE_HOLES ? holes_solve(job, fitting, &packing.solution)
                                                    : packing_complete(job, fitting, NULL, NO_BUDGET, &packing);
    if (result != PZL_DONE)
        return result;
    if (packing.finding != PACKING_FOUND)
        return report_no_solution(job, puzzle, fitting, packing.reason);
    solution_write(fitting, &packing.solution, puzzle);
    return PZL_DONE;
}

static pzl_result count_solutions(pzl_job *job, pzl_node *puzzle, const struct fitting *fitting, struct shard shard)
{
    pzl_node *count = pzl_document(job);
    struct solution stored;
    pzl_result result = count_put(job, fitting, pzl_option_given(job, "shard") ? &shard : NULL, NO_BUDGET, count);
    if (result == PZL_DONE)
        result = solution_read(job, puzzle, fitting, &stored);
    if (result != PZL_DONE)
        return result;
    if (pzl_has(puzzle, "solution") && !solution_holds(job, fitting, &stored)) {
        pzl_note(job, "the stored solution is wrong, and is left out");
        pzl_remove(puzzle, "solution");
    }
    pzl_put_copy(puzzle, "count", count);
    return PZL_DONE;
}

/* Of a puzzle that has been solved, or is about to be. */
static pzl_result drop_stale_count(pzl_job *job, pzl_node *puzzle, const struct fitting *fitting)
{
    struct ruling ruling = {0};
    pzl_result result =
        pzl_has(puzzle, "count") ? count_judge(job, puzzle, fitting, false, QUICK_STEPS, &ruling) : PZL_DONE;
    if (result == PZL_DONE && (ruling.fault || ruling.open)) {
        pzl_note(job, "`count` is left out: %s", ruling.fault ? ruling.fault : "it would take long to check");
        pzl_remove(puzzle, "count");
    }
    return result;
}

struct listing {
    const pzl_node *puzzle;
    struct decoder *decoders; /* one for each worker */
};

static pzl_result emit_solution(pzl_job *job, const uint32_t *path, size_t length, void *context)
{
    const struct listing *listing = context;
    struct decoder *decoder = &listing->decoders[pzl_worker(job)];
    pzl_node *document = pzl_clone(job, listing->puzzle);
    if (!document)
        return PZL_NO_MEMORY;
    solution_write(decoder->cover->fitting, decoder_run(decoder, path, length), document);
    return pzl_emit(job, document);
}

static pzl_result list_solutions(pzl_job *job, const pzl_node *puzzle, const struct cover *cover, struct shard shard)
{
    pzl_node *unsolved = pzl_clone(job, puzzle);
    struct listing listing = {unsolved, pzl_alloc(job, pzl_threads(job), sizeof *listing.decoders)};
    if (!unsolved || !listing.decoders)
        return PZL_NO_MEMORY;
    pzl_remove(unsolved, "solution");
    for (size_t i = 0; i < pzl_threads(job); i++) {
        if (!decoder_create(job, cover, &listing.decoders[i]))
            return PZL_NO_MEMORY;
    }
    struct collector collector = {.take = emit_solution, .context = &listing, .budget = NO_BUDGET};
    pzl_result result = drop_stale_count(job, unsolved, cover->fitting);
    if (result == PZL_DONE)
        result = list_packings(job, cover, shard, &collector);
    if (result != PZL_DONE || collector.distinct > 0)
        return result;
    /* A shard that holds no solution says nothing about the puzzle. */
    return shard.total > 1 ? pzl_emit(job, NULL) : report_no_solution(job, puzzle, cover->fitting, NULL);
}

pzl_result fitting_solve(pzl_job *job, pzl_node *puzzle)
{
    bool counting = pzl_option_given(job, "count");
    bool listing = pzl_option_given(job, "all");
    struct shard shard;
    if (counting && listing)
        return pzl_usage(job, "give --count or --all, not both");
    if (pzl_option_given(job, "shard") && !counting && !listing)
        return pzl_usage(job, "--shard needs --count or --all");
    if (!shard_parse(pzl_option_text(job, "shard", "1/1"), &shard))
        return pzl_usage(job, "--shard takes K/N, with K from 1 to N and N at most %d", MOST_SHARDS);

    struct fitting fitting;
    pzl_result result = fitting_read(job, puzzle, &fitting);
    if (result != PZL_DONE)
        return result;
    if (!counting && !listing) {
        result = solve_once(job, puzzle, &fitting);
        return result == PZL_DONE ? drop_stale_count(job, puzzle, &fitting) : result;
    }
    if (fitting.rule == RULE_HOLES)
        return pzl_error(job, pzl_get(puzzle, "rule"), "malformed", "--count and --all are for the rule `pack` only");
    if (counting)
        return count_solutions(job, puzzle, &fitting, shard);

    struct cover cover;
    const char *obstacle = NULL;
    result = packing_prepare(job, &fitting, &cover, &obstacle);
    if (result != PZL_DONE)
        return result;
    return obstacle ? report_no_solution(job, puzzle, &fitting, obstacle) : list_solutions(job, puzzle, &cover, shard);
}

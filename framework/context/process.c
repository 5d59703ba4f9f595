#include "context/process.h"

#include <inttypes.h>

#include "context/editing.h"
#include "context/verdict.h"
#include "modules/codec_keys.h"
#include "modules/types.h"
#include "tree/node.h"

struct listing {
    const struct recipient *recipient;
    const struct target *target;
    const struct item *item;
    bool begun;
};

static pzl_result conceal(pzl_job *job, pzl_node *puzzle)
{
    const pzl_conceal *concealer = pzl_interface(job, puzzle_type_name(puzzle), PZL_CONCEAL);
    pzl_remove(puzzle, "solution");
    codec_keys_conceal(job, puzzle);
    return concealer ? concealer->conceal(job, puzzle) : PZL_DONE;
}

/* Does as much of the writing as can be done out of turn. */
static void prepare_for_writing(const struct target *target, struct item *item)
{
    pzl_job *job = &item->job;
    item->writable = true;
    item_conclude_writing(item, pzl_option_given(job, "no-solution") ? conceal(job, item->puzzle) : PZL_DONE);
    if (item->writable && target_is_stateless(target)) {
        item_conclude_writing(item, target_render(target, item));
        item->rendered = true;
    }
}

static pzl_result list_solution(pzl_job *job, pzl_node *document, void *context)
{
    struct listing *listing = context;
    listing->begun = true;
    if (!document)
        return PZL_DONE;
    struct item *item = item_new(job->request, job->file, job->index);
    if (!item)
        return PZL_STOP;
    item->kind = ITEM_SOLUTION;
    item->source = listing->item->source;
    item->puzzle = document;
    item->job.findings.withholds = job->findings.withholds;
    document_move(document, &item->job);
    prepare_for_writing(listing->target, item);
    listing->recipient->take(item, listing->recipient->context);
    return request_is_stopping(job->request) ? PZL_STOP : PZL_DONE;
}

static pzl_result list_generated(pzl_job *job, pzl_node *document, void *context)
{
    pzl_result result = document ? pzl_normalise(job, document) : PZL_DONE;
    return result == PZL_DONE ? list_solution(job, document, context) : result;
}

static pzl_result generate(pzl_job *job, struct item *item, struct listing *listing)
{
    const pzl_type *type = pzl_interface(job, job->file, PZL_TYPE);
    pzl_node *puzzle = item->puzzle = pzl_document(job);
    pzl_put_text(puzzle, "type", job->file);
    pzl_node *generated = pzl_put_map(puzzle, "generated");
    pzl_put_bare(generated, "seed", pzl_format(job, "%" PRIu64, job->request->seed));
    pzl_put_text(generated, "version", pzl_version());
    job->emit = list_generated;
    job->emit_context = listing;
    pzl_result result = pzl_out_of_memory(job) ? PZL_NO_MEMORY : type->generate(job, puzzle);
    job->emit = NULL;
    if (result == PZL_DONE && job->index == 0 && pzl_option_given(job, "no-solution") && !pzl_option_given(job, "seed"))
        pzl_note(job, "for the solution, run this again with --seed %" PRIu64 " and without --no-solution",
                 job->request->seed);
    return result;
}

static pzl_result solve(pzl_job *job, const pzl_type *type, pzl_node *puzzle, struct listing *listing)
{
    if (!type->solve)
        return pzl_error(job, puzzle, "malformed", "the type %s has no solver", puzzle_type_name(puzzle));
    job->emit = list_solution;
    job->emit_context = listing;
    pzl_result result = type->solve(job, puzzle);
    job->emit = NULL;
    return result;
}

/* Stores whether there is a normalised puzzle. */
static pzl_result follow_command(struct item *item, struct listing *listing, bool *sound)
{
    pzl_job *job = &item->job;
    enum verb verb = job->request->verb;
    if (verb == VERB_VERIFY)
        return (host_setting(job, "grade") ? puzzle_grade : puzzle_verify)(job, item->puzzle, sound);
    pzl_result result = pzl_checked(job, verb == VERB_GENERATE ? generate(job, item, listing) : PZL_DONE);
    *sound = listing->begun;
    if (listing->begun)
        return result;
    const pzl_type *type = NULL;
    if (result == PZL_DONE)
        result = puzzle_normalise(job, item->puzzle, &type);
    *sound = type && result == PZL_DONE && job->findings.status < PZL_STATUS_FAILED;
    if (*sound && verb == VERB_SOLVE)
        return solve(job, type, item->puzzle, listing);
    return *sound && verb == VERB_EDIT ? puzzle_edit(job, item->puzzle) : result;
}

void process_puzzle(struct item *item, const struct target *target, const struct recipient *recipient)
{
    pzl_job *job = &item->job;
    enum verb verb = job->request->verb;
    struct listing listing = {recipient, target, item, false};
    job_start_puzzle(job, job->index);
    bool sound = false;
    pzl_result result = request_is_stopping(job->request) ? PZL_STOP : follow_command(item, &listing, &sound);
    if (sound && verb == VERB_VERIFY && host_setting(job, "duplicates"))
        item->has_fingerprint = puzzle_fingerprint(job, item->puzzle, &item->fingerprint) == PZL_DONE;
    result = pzl_checked(job, result);
    findings_conclude(job, result);
    job_free_scratch(job);

    /* A puzzle that merely stays unsolved is written as it is, but one that is half edited is not. */
    if (!sound && verb != VERB_GENERATE && job->findings.status == PZL_STATUS_FAILED)
        item->kind = ITEM_UNREADABLE;
    if (!sound || result == PZL_NO_MEMORY || result == PZL_MALFORMED || (verb == VERB_EDIT && result != PZL_DONE))
        item->withheld = true;
    else if (verb != VERB_VERIFY && !listing.begun)
        prepare_for_writing(target, item);
    recipient->take(item, recipient->context);
}

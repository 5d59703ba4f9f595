#include "context/verdict.h"

#include "modules/types.h"
#include "tree/node.h"

pzl_result puzzle_verify(pzl_job *job, pzl_node *puzzle, bool *sound)
{
    const pzl_type *type = NULL;
    pzl_result result = puzzle_normalise(job, puzzle, &type);
    *sound = type && result == PZL_DONE && job->findings.status < PZL_STATUS_FAILED;
    if (!*sound || !type->verify)
        return result;
    if (pzl_bool(pzl_get(puzzle, "revealed"), false))
        pzl_note(job, "the player was shown the solution");
    result = type->verify(job, puzzle);
    bool verdict = result == PZL_WRONG || result == PZL_NO_SOLUTION;
    return verdict && job->findings.explained ? PZL_DONE : result;
}

/* An empty text or list may be the answer "no moves", but null is none, however it is wrapped. */
static bool is_blank(const pzl_node *answer)
{
    if (pzl_kind_of(answer) != PZL_MAP)
        return !pzl_text(answer) && pzl_kind_of(answer) != PZL_LIST;
    for (size_t i = 0; i < pzl_count(answer); i++)
        if (!is_blank(pzl_item(answer, i)))
            return false;
    return true;
}

static pzl_result report_bad_answer(pzl_job *job, const pzl_node *answer, const struct findings *found)
{
    const struct finding *cause = findings_first_error(found);
    return pzl_report(job,
                      PZL_FINDING(.code = "bad-answer", .node = answer, .line = cause ? cause->line : 0,
                                  .column = cause ? cause->column : 0),
                      "the answer cannot be read%s%s", cause ? ": " : "", cause ? cause->message : "");
}

/* The answer is at fault if the puzzle can be read without it, but not with it. */
pzl_result puzzle_grade(pzl_job *job, pzl_node *puzzle, bool *sound)
{
    const pzl_node *answer = pzl_get(puzzle, "solution");
    bool revealed = pzl_bool(pzl_get(puzzle, "revealed"), false);
    if (is_blank(answer) || revealed) {
        pzl_remove(puzzle, "solution");
        pzl_result result = puzzle_verify(job, puzzle, sound);
        /* A type that keeps its answer under other keys has judged that for itself. */
        if (*sound && result == PZL_DONE && !pzl_interface(job, puzzle_type_name(puzzle), PZL_CONCEAL))
            pzl_error(job, answer ? answer : puzzle, "no-answer", "%s",
                      revealed ? "a solution that was shown is no answer" : "no answer was given");
        return result;
    }
    pzl_job trial;
    job_begin_within(&trial, job);
    pzl_node *answered = pzl_clone(&trial, puzzle);
    pzl_result result = pzl_checked(&trial, puzzle_verify(&trial, answered, sound));
    pzl_remove(puzzle, "solution");
    if (result == PZL_MALFORMED || (result <= PZL_GAVE_UP && trial.findings.status == PZL_STATUS_FAILED)) {
        result = puzzle_verify(job, puzzle, sound);
        if (result == PZL_DONE && job->findings.status != PZL_STATUS_FAILED)
            report_bad_answer(job, answer, &trial.findings);
    } else {
        for (size_t i = 0; i < pzl_count(answered); i++)
            pzl_put_copy(puzzle, pzl_key(answered, i), pzl_item(answered, i));
        job->stats = trial.stats;
        document_move(trial.stats, job);
        job_report_to(&trial, job);
    }
    job_end(&trial);
    return result;
}

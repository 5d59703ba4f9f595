/* The key `solution`, as people write it, and its claims. */
#include <pzl/kits/permutation.h>

#include <string.h>

static bool join_moves(pzl_job *job, pzl_node *solution, const pzl_node *list)
{
    pzl_buffer *moves = pzl_buffer_new(job);
    for (size_t i = 0; i < pzl_count(list); i++) {
        const char *move = pzl_text(pzl_item(list, i));
        /* YAML takes the commutator [R U, D] for a list too. */
        if (!move || (pzl_count(list) == 2 && strchr(move, ' '))) {
            pzl_error(job, list, "malformed", "list the moves one by one, or write them as one text in quotes");
            return false;
        }
        pzl_print(moves, "%s%s", i > 0 ? " " : "", move);
    }
    return pzl_put_text(solution, "moves", pzl_buffer_text(moves));
}

pzl_node *pzl_perm_need_solution(pzl_job *job, pzl_node *puzzle)
{
    const pzl_node *given = pzl_get(puzzle, "solution");
    if (pzl_kind_of(given) == PZL_TEXT || pzl_kind_of(given) == PZL_LIST)
        pzl_put_copy(pzl_put_map(puzzle, "solution"), "moves", given);
    pzl_node *solution = pzl_need_map(puzzle, "solution");
    if (!solution)
        return NULL;
    const pzl_node *moves = pzl_get(solution, "moves");
    if (pzl_kind_of(moves) == PZL_LIST && !join_moves(job, solution, moves))
        return NULL;
    /* An empty cell in a spreadsheet leaves no key behind. */
    if (moves ? !pzl_has(solution, "moves") : pzl_int(pzl_get(solution, "length"), -1) == 0)
        pzl_put_text(solution, "moves", "");
    bool sound = pzl_need_text(solution, "moves") &&
                 (!pzl_has(solution, "length") || pzl_need_int(solution, "length", 0, INT32_MAX)) &&
                 (!pzl_has(solution, "optimal") || pzl_need_bool(solution, "optimal"));
    return sound ? solution : NULL;
}

pzl_result pzl_perm_check_length(pzl_job *job, const pzl_node *puzzle, size_t length)
{
    const pzl_node *claim = pzl_find(puzzle, "solution.length");
    if (pzl_int(claim, (int64_t)length) == (int64_t)length)
        return PZL_DONE;
    pzl_error(job, claim, "false-claim", "the solution's length is %zu, not %s", length, pzl_text(claim));
    /* Scripts written for 1.0 know this fault only by this code. */
    return pzl_error(job, claim, "wrong-solution", "the moves work, but do not go with their `length`");
}

void pzl_perm_put_solution(pzl_node *puzzle, const char *moves, size_t length, bool optimal)
{
    pzl_node *solution = pzl_put_map(puzzle, "solution");
    pzl_put_text(solution, "moves", moves);
    pzl_put_int(solution, "length", (int64_t)length);
    pzl_put_bool(solution, "optimal", optimal);
}

pzl_result pzl_perm_check_optimal(pzl_job *job, const pzl_node *puzzle, const pzl_perm_answer *shorter)
{
    if (shorter->outcome == PZL_PERM_FOUND)
        return pzl_error(job, pzl_find(puzzle, "solution.optimal"), "false-claim",
                         "the solution is not the shortest: there is one of length %zu", shorter->at_least);
    if (shorter->outcome == PZL_PERM_OUT_OF_REACH)
        pzl_note(job, "`optimal` is not checked: no solution is shorter than %zu, and the rest needs --prove",
                 shorter->at_least);
    return PZL_DONE;
}

pzl_result pzl_perm_report(pzl_job *job, pzl_result result, const pzl_perm_answer *answer)
{
    if (result == PZL_GAVE_UP)
        return pzl_error(job, NULL, "timeout", "out of time; no solution is shorter than %zu", answer->at_least);
    if (result == PZL_DONE && answer->outcome == PZL_PERM_IMPOSSIBLE)
        return pzl_error(job, NULL, "no-solution", "no sequence of these moves leads there, however long");
    if (result == PZL_DONE && answer->outcome == PZL_PERM_TOO_LONG)
        return pzl_error(job, NULL, "no-solution", "no solution has %zu moves or fewer", answer->at_least - 1);
    return result;
}

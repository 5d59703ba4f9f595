/* The type's table, with normalising and solving. */
#include <inttypes.h>

#include "reason.h"
#include "search.h"

/* Passed over as unknown keys, these would have a variant solved as the plain puzzle. */
static bool is_plain(pzl_job *job, const pzl_node *puzzle)
{
    static const char *const keys[] = {"cages", "zones", "regions", "colours", "colors"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        if (pzl_count(pzl_get(puzzle, keys[i])) == 0)
            continue;
        pzl_error(job, pzl_get(puzzle, keys[i]), "malformed", "this %s has %s, a variant that pzl does not know",
                  pzl_text(pzl_get(puzzle, "type")), keys[i]);
        return false;
    }
    return true;
}

static bool check_keys(pzl_job *job, const pzl_logic *logic, pzl_node *puzzle)
{
#define OTHER_KEYS " difficulty player timer solution count"
    const char *keys = logic->clues == PZL_CLUES_RUNS ? "rows columns picture" OTHER_KEYS : "grid" OTHER_KEYS;
    pzl_known_keys(puzzle, logic->parameter ? pzl_format(job, "%s %s", logic->parameter, keys) : keys);
    if (!is_plain(job, puzzle) || (logic->parameter && !pzl_need_int(puzzle, logic->parameter, 1, HIGHEST_CLUE)))
        return false;
    if (pzl_has(puzzle, "difficulty") && !pzl_need_choice(puzzle, "difficulty", "easy|medium|hard"))
        return false;
    if (!pzl_has(puzzle, "count"))
        return true;
    pzl_node *count = pzl_need_map(puzzle, "count");
    return count && pzl_need_int(count, "all", 0, INT64_MAX);
}

static pzl_result normalise(pzl_job *job, pzl_node *puzzle)
{
    const pzl_logic *logic = rules_logic_of(job, puzzle);
    const pzl_board *board = logic && check_keys(job, logic, puzzle) ? rules_read_board(job, puzzle) : NULL;
    if (!board)
        return pzl_failure(job);
    const char *picture = logic->clues == PZL_CLUES_RUNS ? rules_picture_key(puzzle) : NULL;
    const pzl_node *solution = rules_solution_node(puzzle);
    const uint8_t *answer = solution ? rules_read_answer(board, solution, false) : picture ? board->answer : NULL;
    bool played = pzl_has(puzzle, "player");
    const uint8_t *marks = played ? rules_read_answer(board, pzl_get(puzzle, "player"), true) : NULL;
    if ((solution && !answer) || (played && !marks))
        return pzl_failure(job);
    if (picture)
        pzl_remove(puzzle, picture);
    rules_put_clues(board, puzzle);
    if (marks)
        rules_put_answer(board, marks, true, puzzle, "player");
    if (answer)
        rules_put_solution(board, answer, puzzle);
    return picture && !check_keys(job, logic, puzzle) ? pzl_failure(job) : PZL_DONE;
}

/* Only a puzzle with one solution has a difficulty. */
static pzl_result renew_difficulty(const struct whole_search *whole, pzl_node *puzzle)
{
    int difficulty = PZL_HARD;
    pzl_result result = whole->search.found == 1 ? rules_rate(whole->board, whole->first, &difficulty) : PZL_DONE;
    if (result == PZL_DONE && whole->search.found == 1)
        pzl_put_text(puzzle, "difficulty", DIFFICULTY_NAMES[difficulty]);
    else if (result == PZL_DONE)
        pzl_remove(puzzle, "difficulty");
    return result;
}

static pzl_result list_solutions(struct whole_search *whole, const pzl_node *puzzle)
{
    pzl_node *bare = pzl_clone(whole->board->job, puzzle);
    pzl_remove(bare, "count");
    pzl_remove(bare, "difficulty");
    whole->listed = bare;
    whole->search.wanted = UINT64_MAX;
    pzl_result result = bare ? rules_search(whole) : PZL_NO_MEMORY;
    return result == PZL_DONE && whole->search.found == 0 ? rules_report_no_solution(whole->board, puzzle) : result;
}

static pzl_result solve(pzl_job *job, pzl_node *puzzle)
{
    bool counting = pzl_option_given(job, "count");
    bool listing = pzl_option_given(job, "all");
    bool rating = pzl_option_given(job, "rate") || pzl_has(puzzle, "difficulty");
    if (counting && listing)
        return pzl_usage(job, "give --count or --all, not both");
    const pzl_board *board = rules_read_board(job, puzzle);
    struct whole_search *whole = board ? rules_search_new(board, counting || listing ? UINT64_MAX : 1U + rating) : NULL;
    if (!whole)
        return pzl_failure(job);
    if (listing)
        return list_solutions(whole, puzzle);
    pzl_result result = rules_search(whole);
    if (result == PZL_DONE && whole->search.found == 0 && !counting)
        return rules_report_no_solution(board, puzzle);
    if (result == PZL_DONE && rating)
        result = renew_difficulty(whole, puzzle);
    if (result != PZL_DONE)
        return result;
    if (counting)
        pzl_put_bare(pzl_put_map(puzzle, "count"), "all", pzl_format(job, "%" PRIu64, whole->search.found));
    else
        pzl_remove(puzzle, "count");
    if (whole->search.found == 0)
        pzl_remove(puzzle, "solution");
    else if (!counting || pzl_has(puzzle, "solution"))
        rules_put_solution(board, whole->first, puzzle);
    return PZL_DONE;
}

/* A puzzle is its clues, however it is rated and however far it has been played. */
static pzl_result identify(pzl_job *job, const pzl_node *puzzle, pzl_node *identity)
{
    const pzl_board *board = rules_read_board(job, puzzle);
    if (!board)
        return pzl_failure(job);
    pzl_put_int(identity, "parameter", board->parameter);
    rules_put_clues(board, identity);
    return PZL_DONE;
}

const pzl_compare pzl_logic_compare = {.size = sizeof pzl_logic_compare, .identify = identify};
const pzl_type pzl_logic_type = {sizeof pzl_logic_type, normalise, rules_generate, solve, rules_verify};
const pzl_option pzl_logic_options[] = {PZL_LOGIC_OPTIONS, {0}};

#include "solve.h"

#include "notation.h"
#include "states.h"

#include <string.h>

/* A scramble of more moves is taken to lead anywhere. With more digits in their number, few states are within reach. */
enum { LONG_SCRAMBLE = 30, DIGITS_IN_REACH = 18 };

#define GLANCING_EFFORT 1e6

struct listing {
    const struct twisty *twisty;
    const pzl_node *puzzle;
    const pzl_perm_answer *answer;
};

pzl_perm_request twisty_request(pzl_job *job, const struct twisty *twisty)
{
    bool is_solvable = twisty->is_plain_scramble && twisty->definition->goal_count == 1;
    return (pzl_perm_request){.size = sizeof(pzl_perm_request),
                              .start = twisty->start,
                              .goals = twisty->definition->goals,
                              .goal_count = twisty->definition->goal_count,
                              .flags = is_solvable ? PZL_PERM_SOLVABLE : 0,
                              .max_length = SIZE_MAX,
                              .memory = pzl_option_text(job, "memory", NULL)};
}

static bool has_alike_pieces(const struct definition *definition)
{
    bool seen[PZL_PERM_MAX_PLACES] = {0};
    for (const pzl_perm_piece *piece = definition->goals; piece < definition->goals + definition->all.places; piece++) {
        if (piece->number >= PZL_PERM_MAX_PLACES || seen[piece->number] || piece->turn == PZL_PERM_ANY_TURN)
            return true;
        seen[piece->number] = true;
    }
    return false;
}

static pzl_result count_states(pzl_job *job, const struct twisty *twisty, const char **count)
{
    return pzl_perm_count(job, &twisty->puzzle, twisty->definition->goals, count);
}

pzl_result twisty_spare_effort(pzl_job *job, const struct twisty *twisty, double *effort)
{
    /* With alike pieces the count itself may be out of reach. */
    const char *count = "";
    pzl_result result = has_alike_pieces(twisty->definition) ? PZL_DONE : count_states(job, twisty, &count);
    if (result == PZL_DONE && strlen(count) > DIGITS_IN_REACH)
        *effort = GLANCING_EFFORT;
    return result;
}

/* Whether a puzzle is surely within the limits of a search. Others are still solved from the group. */
static bool is_searchable(const struct twisty *twisty)
{
    const struct definition *definition = twisty->definition;
    for (const struct set *set = definition->sets; set < definition->sets + definition->set_count; set++)
        if (set->turns > 1 && set->count * (size_t)set->turns > PZL_PERM_MAX_ALIKE / 2)
            return false;
    const pzl_perm_puzzle *puzzle = &twisty->puzzle;
    int powers = 0;
    for (size_t move = 0; move < puzzle->move_count; move++)
        powers += pzl_perm_order(puzzle, puzzle->moves + move * puzzle->places) - 1;
    return puzzle->move_count <= PZL_PERM_MAX_MOVES && powers <= PZL_PERM_MAX_POWERS;
}

pzl_result twisty_find(pzl_job *job, const struct twisty *twisty, pzl_perm_request request, pzl_perm_answer *answer)
{
    *answer = (pzl_perm_answer){.size = sizeof *answer};
    bool can_search = request.effort == 0 || is_searchable(twisty);
    pzl_result result = can_search ? pzl_perm_solve(job, &twisty->puzzle, &request, answer) : PZL_DONE;
    if (result != PZL_DONE || answer->outcome != PZL_PERM_OUT_OF_REACH)
        return result;
    result = pzl_perm_solve_somehow(job, &twisty->puzzle, &request, &answer->word);
    if (result != PZL_DONE && result != PZL_NO_SOLUTION)
        return result;
    answer->outcome = result == PZL_DONE ? PZL_PERM_FOUND : PZL_PERM_IMPOSSIBLE;
    request.effort = 0;
    return answer->word.count <= request.max_length ? PZL_DONE : pzl_perm_solve(job, &twisty->puzzle, &request, answer);
}

/* What the options of this run say is written down, so that the solution can be checked later. */
static void put_solution(pzl_job *job, const struct twisty *twisty, pzl_node *puzzle, pzl_perm_word word, bool optimal)
{
    if (pzl_option_given(job, "using"))
        pzl_put_text(puzzle, "using", twisty_moves_text(job, twisty->definition, twisty->using));
    pzl_perm_put_solution(puzzle, twisty_moves_text(job, twisty->definition, twisty_word(job, twisty, word)),
                          word.count, optimal);
}

static pzl_result emit_solution(pzl_job *job, pzl_perm_word word, size_t length, void *context)
{
    const struct listing *listing = context;
    pzl_node *copy = pzl_clone(job, listing->puzzle);
    put_solution(job, listing->twisty, copy, word, length == listing->answer->at_least);
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_emit(job, copy);
}

static pzl_result add_solution(pzl_job *job, const struct twisty *twisty, pzl_node *puzzle)
{
    pzl_perm_answer answer;
    pzl_perm_request request = twisty_request(job, twisty);
    struct listing listing = {twisty, puzzle, &answer};
    bool all = pzl_option_given(job, "all");
    request.effort = all || pzl_option_given(job, "optimal") ? 0 : SOLVING_EFFORT;
    request.each = all ? emit_solution : NULL;
    request.context = &listing;
    if (pzl_option_given(job, "max-length")) {
        request.max_length = (size_t)pzl_option_int(job, "max-length", 0);
        request.flags |= all ? PZL_PERM_ALL_LENGTHS : 0;
    }
    bool is_anywhere = request.effort > 0 && twisty->scramble_length > LONG_SCRAMBLE;
    pzl_result result = is_anywhere ? twisty_spare_effort(job, twisty, &request.effort) : PZL_DONE;
    if (result != PZL_DONE)
        return result;
    result = twisty_find(job, twisty, request, &answer);
    result = pzl_perm_report(job, result, &answer);
    if (result == PZL_DONE && !all)
        put_solution(job, twisty, puzzle, answer.word, answer.word.count == answer.at_least);
    return result;
}

pzl_result twisty_solve(pzl_job *job, pzl_node *puzzle)
{
    if (pzl_perm_memory(pzl_option_text(job, "memory", "0")) < 0)
        return pzl_usage(job, "--memory takes a size such as 512M or 2G");
    /* It is changed only once it is solved. */
    pzl_node *solved = pzl_clone(job, puzzle);
    if (pzl_option_given(job, "scramble")) {
        pzl_remove(solved, "position");
        pzl_put_text(solved, "scramble", pzl_option_text(job, "scramble", ""));
    }
    struct twisty twisty;
    pzl_result result =
        pzl_out_of_memory(job) ? PZL_NO_MEMORY : twisty_read(job, solved, pzl_option_text(job, "using", NULL), &twisty);
    const char *count = NULL;
    if (result == PZL_DONE && (pzl_option_given(job, "count") || pzl_has(puzzle, "count")))
        result = count_states(job, &twisty, &count);
    if (result == PZL_DONE && count)
        pzl_put_bare(pzl_put_map(solved, "count"), "states", count);
    if (result == PZL_DONE)
        result = add_solution(job, &twisty, solved);
    if (result != PZL_DONE)
        return result;
    if (!pzl_has(solved, "position"))
        pzl_remove(puzzle, "position");
    static const char *const keys[] = {"scramble", "using", "count", "solution"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (pzl_has(solved, keys[i]))
            pzl_put_copy(puzzle, keys[i], pzl_get(solved, keys[i]));
    return PZL_DONE;
}

static const char *what_is_left(pzl_job *job, const struct twisty *twisty, const pzl_perm_piece *state)
{
    const struct definition *definition = twisty->definition;
    size_t places = definition->all.places;
    pzl_perm_piece next[PZL_PERM_MAX_PLACES];
    for (size_t move = 0; move < definition->rotations; move++) {
        memcpy(next, state, places * sizeof *state);
        for (pzl_perm_step step = {(uint16_t)move, 1}; step.power < definition->orders[move]; step.power++) {
            pzl_perm_apply(&definition->all, next, definition->all.moves + move * places, 1);
            if (state_is_solved(definition, next))
                return pzl_format(job, "it is solved but for %s",
                                  twisty_moves_text(job, definition, (pzl_perm_word){&step, 1}));
        }
    }
    const pzl_perm_piece *nearest = definition->goals;
    size_t most = 0;
    for (size_t goal = 0; goal < definition->goal_count; goal++) {
        size_t home = 0;
        for (size_t place = 0; place < places; place++)
            home += state[place].number == definition->goals[goal * places + place].number;
        nearest = home > most ? definition->goals + goal * places : nearest;
        most = home > most ? home : most;
    }
    const char *names[PZL_PERM_MAX_PLACES];
    for (const struct set *set = definition->sets; set < definition->sets + definition->set_count; set++) {
        for (size_t i = 0; i < set->count; i++) {
            const char *name = pzl_text(pzl_item(set->names, i));
            names[set->first + i] = name ? name : pzl_format(job, "%s %zu", set->name, i + 1);
        }
    }
    return pzl_perm_difference(job, &definition->all, state, nearest, names);
}

static bool is_allowed(const struct twisty *twisty, pzl_perm_step step)
{
    int order = twisty->definition->orders[step.move];
    for (size_t i = 0; i < twisty->using.count; i++)
        for (int times = 0; twisty->using.steps[i].move == step.move && times < order; times++)
            if ((times * twisty->using.steps[i].power - step.power) % order == 0)
                return true;
    return false;
}

static pzl_result verify_solution(pzl_job *job, const struct twisty *twisty, const pzl_node *puzzle)
{
    const struct definition *definition = twisty->definition;
    const pzl_node *where = pzl_find(puzzle, "solution.moves");
    pzl_perm_word word;
    pzl_result result = twisty_read_moves(job, definition, pzl_text(where), where, "the solution", &word);
    if (result != PZL_DONE)
        return result;
    for (size_t i = 0; i < word.count && pzl_has(puzzle, "using"); i++)
        if (!is_allowed(twisty, word.steps[i]))
            return pzl_error(job, where, "wrong-solution", "move %zu is not among those of `using`", i + 1);
    pzl_perm_piece state[PZL_PERM_MAX_PLACES];
    twisty_replay(definition, memcpy(state, twisty->start, definition->all.places * sizeof *state), word);
    if (!state_is_solved(definition, state))
        return pzl_error(job, where, "wrong-solution", "the moves do not solve the puzzle: %s",
                         what_is_left(job, twisty, state));
    size_t length = twisty_length(definition, word);
    pzl_put_int(pzl_stats(job), "length", (int64_t)length);
    result = pzl_perm_check_length(job, puzzle, length);
    if (result != PZL_DONE || length == 0 || !pzl_bool(pzl_find(puzzle, "solution.optimal"), false))
        return result;
    pzl_perm_request request = twisty_request(job, twisty);
    pzl_perm_answer shorter = {.size = sizeof shorter};
    request.max_length = length - 1;
    request.effort = pzl_option_given(job, "prove") ? 0 : QUICK_EFFORT;
    if (request.effort == 0 || is_searchable(twisty))
        result = pzl_perm_solve(job, &twisty->puzzle, &request, &shorter);
    return result == PZL_DONE ? pzl_perm_check_optimal(job, puzzle, &shorter) : result;
}

pzl_result twisty_verify(pzl_job *job, const pzl_node *puzzle)
{
    struct twisty twisty;
    pzl_result result = twisty_read(job, puzzle, NULL, &twisty);
    if (result != PZL_DONE)
        return result;
    pzl_put_int(pzl_stats(job), "pieces", (int64_t)twisty.puzzle.places);
    const pzl_node *claim = pzl_find(puzzle, "count.states");
    const char *count = NULL;
    result = claim ? count_states(job, &twisty, &count) : PZL_DONE;
    if (result != PZL_DONE)
        return result;
    if (count && strcmp(count, pzl_text(claim)) != 0)
        pzl_error(job, claim, "false-claim", "there are %s states, not %.80s", count, pzl_text(claim));
    if (pzl_has(puzzle, "solution"))
        return verify_solution(job, &twisty, puzzle);
    /* A search of no length asks only the group. */
    pzl_perm_request request = twisty_request(job, &twisty);
    pzl_perm_answer answer = {.size = sizeof answer};
    request.max_length = 0;
    if (is_searchable(&twisty) && !state_is_solved(twisty.definition, twisty.start))
        result = pzl_perm_solve(job, &twisty.puzzle, &request, &answer);
    return answer.outcome == PZL_PERM_IMPOSSIBLE ? pzl_perm_report(job, result, &answer) : result;
}

#include "edit.h"

#include "notation.h"
#include "states.h"

#include <string.h>

static bool commute(const struct definition *definition, uint16_t one, uint16_t other)
{
    pzl_perm_step steps[] = {{one, 1}, {other, 1}, {one, -1}, {other, -1}};
    pzl_perm_piece effect[PZL_PERM_MAX_PLACES];
    for (size_t place = 0; place < definition->all.places; place++)
        effect[place] = (pzl_perm_piece){(uint16_t)place, 0};
    twisty_replay(definition, effect, (pzl_perm_word){steps, sizeof steps / sizeof *steps});
    return pzl_perm_order(&definition->all, effect) == 1;
}

/* Joins powers of one move, also across moves that commute with it. */
static void cancel(const struct definition *definition, pzl_perm_word *word)
{
    size_t kept = 0;
    for (size_t i = 0; i < word->count; i++) {
        pzl_perm_step step = word->steps[i];
        size_t at = kept;
        while (at > 0 && word->steps[at - 1].move != step.move &&
               commute(definition, word->steps[at - 1].move, step.move))
            at--;
        if (at == 0 || word->steps[at - 1].move != step.move) {
            word->steps[kept++] = step;
            continue;
        }
        pzl_perm_step *joined = &word->steps[at - 1];
        joined->power = (int16_t)pzl_perm_least_power(joined->power + step.power, definition->orders[step.move]);
        if (joined->power == 0)
            memmove(joined, joined + 1, (kept-- - at) * sizeof *joined);
    }
    word->count = kept;
}

/* The moves are also applied to `state`. */
static pzl_result change(pzl_job *job, const struct definition *definition, pzl_node *map, const char *key,
                         bool inverts, pzl_perm_piece *state)
{
    const pzl_node *node = pzl_get(map, key);
    pzl_perm_word word;
    if (!pzl_text(node))
        return PZL_DONE;
    pzl_result result = twisty_read_moves(job, definition, pzl_text(node), node, key, &word);
    if (result != PZL_DONE)
        return result;
    if (inverts)
        pzl_perm_invert(word);
    else
        cancel(definition, &word);
    twisty_replay(definition, state, word);
    pzl_put_text(map, key, twisty_moves_text(job, definition, word));
    return PZL_DONE;
}

static pzl_result apply(pzl_job *job, pzl_node *puzzle, const char *verb, const char *argument)
{
    bool inverts = strcmp(verb, "invert") == 0;
    if (*argument)
        return pzl_error(job, NULL, "malformed", "%s takes nothing after it", verb);
    if (inverts && !pzl_has(puzzle, "scramble"))
        return pzl_error(job, NULL, "malformed", "invert needs a scramble, and this puzzle has none");
    const struct definition *definition;
    pzl_result result = definition_of(job, puzzle, &definition);
    if (result != PZL_DONE)
        return result;
    pzl_node *solution = pzl_get(puzzle, "solution");
    pzl_perm_piece *state = state_solved(job, definition);
    result = state ? change(job, definition, puzzle, "scramble", inverts, state) : PZL_NO_MEMORY;
    if (result == PZL_DONE)
        result = change(job, definition, solution, "moves", inverts, state);
    pzl_remove(solution, "length");
    if (result != PZL_DONE || !inverts || !pzl_has(puzzle, "solution"))
        return result;
    /* With alike pieces or rotations, the inverse of a solution need not solve the inverse, nor be its shortest. */
    pzl_remove(solution, "optimal");
    if (!state_is_solved(definition, state)) {
        pzl_remove(puzzle, "solution");
        pzl_note(job, "the solution does not go with the new scramble, and is dropped");
    }
    return PZL_DONE;
}

const pzl_edit twisty_edit = {
    .size = sizeof twisty_edit,
    .verbs = "invert cancel",
    .help = "invert          the scramble and the solution, backwards\n"
            "cancel          join powers of the same move, as R R becomes R2",
    .apply = apply,
};

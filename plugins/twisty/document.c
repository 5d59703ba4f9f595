#include "document.h"

#include "notation.h"
#include "states.h"

#include <string.h>

static size_t count_like(const pzl_perm_piece *state, const struct set *set, pzl_perm_piece wanted)
{
    size_t count = 0;
    for (size_t place = set->first; place < set->first + set->count; place++)
        count += state[place].number == wanted.number &&
                 (state[place].turn == PZL_PERM_ANY_TURN) == (wanted.turn == PZL_PERM_ANY_TURN);
    return count;
}

static pzl_result read_position(pzl_job *job, const struct definition *definition, const pzl_node *node,
                                pzl_perm_piece *state)
{
    pzl_result result = state_read(job, definition, node, "the position", state);
    for (size_t i = 0; i < definition->set_count && result == PZL_DONE; i++) {
        const struct set *set = &definition->sets[i];
        for (size_t place = set->first; place < set->first + set->count; place++)
            if (count_like(state, set, state[place]) != count_like(definition->goals, set, state[place]))
                return pzl_error(job, pzl_get(node, set->name), "malformed",
                                 "in the position, the set %s has other pieces than when it is solved", set->name);
    }
    return result;
}

static pzl_result read_start(pzl_job *job, const pzl_node *puzzle, struct twisty *twisty)
{
    const struct definition *definition = twisty->definition;
    twisty->start = state_solved(job, definition);
    if (!twisty->start)
        return PZL_NO_MEMORY;
    if (pzl_has(puzzle, "position"))
        return read_position(job, definition, pzl_get(puzzle, "position"), twisty->start);
    const pzl_node *scramble = pzl_get(puzzle, "scramble");
    pzl_perm_word word = {0};
    pzl_result result = pzl_text(scramble)
                            ? twisty_read_moves(job, definition, pzl_text(scramble), scramble, "the scramble", &word)
                            : PZL_DONE;
    twisty_replay(definition, twisty->start, word);
    twisty->scramble_length = word.count;
    twisty->is_plain_scramble = true;
    for (size_t i = 0; i < word.count; i++)
        twisty->is_plain_scramble &= word.steps[i].move < definition->other_moves;
    return result;
}

static pzl_result read_using(pzl_job *job, const char *text, const pzl_node *where, struct twisty *twisty)
{
    const struct definition *definition = twisty->definition;
    pzl_perm_word *using = &twisty->using;
    if (!text) {
        *using =
            (pzl_perm_word){pzl_alloc(job, definition->other_moves, sizeof *using->steps), definition->other_moves};
        for (size_t move = 0; using->steps && move < using->count; move++)
            using->steps[move] = (pzl_perm_step){(uint16_t)move, 1};
        return using->steps ? PZL_DONE : PZL_NO_MEMORY;
    }
    twisty->is_plain_scramble = false;
    size_t length = strlen(text);
    if (length >= 2 && text[0] == '<' && text[length - 1] == '>')
        text = pzl_format(job, "%.*s", (int)length - 2, text + 1);
    pzl_result result = twisty_read_moves(job, definition, text, where, "`using`", using);
    if (result == PZL_DONE && (using->count == 0 || twisty_length(definition, *using) < using->count))
        return pzl_error(job, where, "malformed", "`using` needs some moves, and takes no rotations");
    if (result == PZL_DONE && using->count > PZL_PERM_MAX_MOVES)
        return pzl_error(job, where, "limit", "`using` has more than %d moves", PZL_PERM_MAX_MOVES);
    return result;
}

pzl_result twisty_read(pzl_job *job, const pzl_node *puzzle, const char *using, struct twisty *twisty)
{
    *twisty = (struct twisty){0};
    const pzl_node *own = using ? NULL : pzl_get(puzzle, "using");
    pzl_result result = definition_of(job, puzzle, &twisty->definition);
    if (result == PZL_DONE)
        result = read_start(job, puzzle, twisty);
    if (result == PZL_DONE)
        result = read_using(job, using ? using : pzl_text(own), own, twisty);
    if (result != PZL_DONE)
        return result;
    size_t places = twisty->definition->all.places;
    pzl_perm_piece *effects = pzl_alloc(job, twisty->using.count * places, sizeof *effects);
    for (size_t move = 0; effects && move < twisty->using.count; move++) {
        for (size_t place = 0; place < places; place++)
            effects[move * places + place].number = (uint16_t)place;
        twisty_replay(twisty->definition, effects + move * places, (pzl_perm_word){&twisty->using.steps[move], 1});
    }
    twisty->puzzle = twisty->definition->all;
    twisty->puzzle.moves = effects;
    twisty->puzzle.move_count = twisty->using.count;
    return effects ? PZL_DONE : PZL_NO_MEMORY;
}

pzl_perm_word twisty_word(pzl_job *job, const struct twisty *twisty, pzl_perm_word found)
{
    pzl_perm_word word = {.steps = pzl_alloc(job, found.count + 1, sizeof *word.steps)};
    for (; word.steps && word.count < found.count; word.count++) {
        pzl_perm_step step = twisty->using.steps[found.steps[word.count].move];
        int order = twisty->definition->orders[step.move];
        step.power = (int16_t)pzl_perm_least_power(step.power * found.steps[word.count].power, order);
        word.steps[word.count] = step;
    }
    return word;
}

pzl_result twisty_choose(pzl_job *job, const char *choice, pzl_node *puzzle)
{
    if (!strpbrk(choice, "/.")) {
        pzl_put_text(puzzle, "puzzle", choice);
        return PZL_DONE;
    }
    pzl_input *input = pzl_open(job, PZL_PATH, choice);
    const pzl_node *file = input ? pzl_read_puzzle(job, input) : NULL;
    if (!pzl_has(file, "definition"))
        return pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_usage(job, "--puzzle needs a name, or a definition's file");
    pzl_put_copy(puzzle, "definition", pzl_get(file, "definition"));
    return PZL_DONE;
}

/* Puts moves back as they are written. */
static pzl_result respell(pzl_job *job, const struct definition *definition, pzl_node *map, const char *key,
                          const char *what, pzl_perm_word *word)
{
    pzl_result result = twisty_read_moves(job, definition, pzl_text(pzl_get(map, key)), pzl_get(map, key), what, word);
    if (result == PZL_DONE)
        pzl_put_text(map, key, twisty_moves_text(job, definition, *word));
    return result;
}

static pzl_result normalise_solution(pzl_job *job, const struct definition *definition, pzl_node *puzzle)
{
    pzl_node *solution = pzl_perm_need_solution(job, puzzle);
    pzl_perm_word word = {0};
    pzl_result result =
        solution ? respell(job, definition, solution, "moves", "the solution", &word) : pzl_failure(job);
    if (result != PZL_DONE)
        return result;
    if (!pzl_has(solution, "length"))
        pzl_put_int(solution, "length", (int64_t)twisty_length(definition, word));
    if (!pzl_has(solution, "optimal"))
        pzl_put_bool(solution, "optimal", false);
    pzl_known_keys(solution, "moves length optimal");
    return PZL_DONE;
}

static bool has_sound_kinds(pzl_node *puzzle)
{
    static const char *const texts[] = {"puzzle", "scramble", "using"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        if (pzl_has(puzzle, texts[i]) && !pzl_need_text(puzzle, texts[i]))
            return false;
    if (pzl_has(puzzle, "definition") && !pzl_need_map(puzzle, "definition"))
        return false;
    if (!pzl_has(puzzle, "count"))
        return true;
    pzl_node *count = pzl_need_map(puzzle, "count");
    const char *states = count ? pzl_need_text(count, "states") : NULL;
    return states && pzl_put_bare(count, "states", states);
}

pzl_result twisty_normalise(pzl_job *job, pzl_node *puzzle)
{
    if (!pzl_has(puzzle, "scramble") && !pzl_has(puzzle, "position"))
        pzl_put_text(puzzle, "scramble", pzl_option_text(job, "scramble", NULL));
    const char *scramble = pzl_text(pzl_get(puzzle, "scramble"));
    const char *shown = scramble && pzl_perm_is_address(scramble) ? pzl_perm_expand_address(job, puzzle) : NULL;
    if (shown && !pzl_has(puzzle, "definition"))
        pzl_put_text(puzzle, "puzzle", shown);
    pzl_known_keys(puzzle, "puzzle definition scramble position using count solution");
    if (!has_sound_kinds(puzzle))
        return pzl_failure(job);
    if (pzl_has(puzzle, "puzzle") && pzl_has(puzzle, "definition"))
        return pzl_error(job, pzl_get(puzzle, "puzzle"), "malformed", "give `puzzle` or `definition`, not both");
    if (pzl_has(puzzle, "scramble") && pzl_has(puzzle, "position"))
        return pzl_error(job, pzl_get(puzzle, "position"), "malformed", "give `scramble` or `position`, not both");
    if (pzl_has(puzzle, "definition"))
        pzl_known_keys(pzl_get(puzzle, "definition"), "name sets solved moves other_moves rotations scrambles picture");
    struct twisty twisty;
    pzl_perm_word word = {0};
    pzl_result result = twisty_read(job, puzzle, NULL, &twisty);
    if (result == PZL_DONE && pzl_has(puzzle, "scramble"))
        result = respell(job, twisty.definition, puzzle, "scramble", "the scramble", &word);
    if (result == PZL_DONE && pzl_has(puzzle, "solution"))
        result = normalise_solution(job, twisty.definition, puzzle);
    return result;
}

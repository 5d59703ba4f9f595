#include "generate.h"

#include "notation.h"
#include "solve.h"

#include <string.h>

/* A puzzle may have no state as far away as its definition asks for. */
enum { MOST_DRAWS = 1000 };

#define SCRAMBLING_EFFORT 3e7

static void put_scramble(pzl_job *job, const struct twisty *twisty, pzl_perm_word scramble, bool optimal,
                         pzl_node *puzzle)
{
    const struct definition *definition = twisty->definition;
    pzl_put_text(puzzle, "scramble", twisty_moves_text(job, definition, scramble));
    pzl_perm_invert(scramble);
    pzl_perm_put_solution(puzzle, twisty_moves_text(job, definition, scramble), twisty_length(definition, scramble),
                          optimal);
}

static pzl_result put_random_state(pzl_job *job, struct twisty *twisty, pzl_node *puzzle)
{
    const struct definition *definition = twisty->definition;
    int64_t nearest = pzl_int(pzl_find(definition->node, "scrambles.nearest"), 0);
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        memcpy(twisty->start, definition->goals, definition->all.places * sizeof *twisty->start);
        pzl_perm_request request = twisty_request(job, twisty);
        pzl_perm_answer answer = {.size = sizeof answer};
        request.effort = SCRAMBLING_EFFORT;
        pzl_result result = twisty_spare_effort(job, twisty, &request.effort);
        if (result == PZL_DONE)
            result = pzl_perm_shuffle(job, &twisty->puzzle, twisty->start);
        if (result == PZL_DONE)
            result = twisty_find(job, twisty, request, &answer);
        if (result != PZL_DONE)
            return result;
        if ((int64_t)answer.word.count >= nearest) {
            pzl_perm_word word = twisty_word(job, twisty, answer.word);
            pzl_perm_invert(word);
            put_scramble(job, twisty, word, word.count == answer.at_least, puzzle);
            return PZL_DONE;
        }
    }
    return pzl_usage(job, "hardly any state of this puzzle is as far from solved as `scrambles.nearest` asks");
}

static pzl_result put_random_moves(pzl_job *job, const struct twisty *twisty, size_t count, pzl_node *puzzle)
{
    pzl_perm_word word = {pzl_alloc(job, count + 1, sizeof *word.steps), count};
    if (!word.steps)
        return PZL_NO_MEMORY;
    size_t moves = twisty->puzzle.move_count;
    size_t move = pzl_random(job, moves);
    for (size_t i = 0; i < count; i++) {
        move = (move + 1 + (moves > 1 ? pzl_random(job, moves - 1) : 0)) % moves;
        int order = pzl_perm_order(&twisty->puzzle, twisty->puzzle.moves + move * twisty->puzzle.places);
        word.steps[i] =
            (pzl_perm_step){(uint16_t)move, (int16_t)(order > 1 ? 1 + pzl_random(job, (uint64_t)order - 1) : 1)};
    }
    put_scramble(job, twisty, twisty_word(job, twisty, word), false, puzzle);
    return PZL_DONE;
}

/* One choice from each list of `pattern`, and all that `repeat` times. */
static pzl_result put_pattern(pzl_job *job, const struct twisty *twisty, const pzl_node *rule, pzl_node *puzzle)
{
    const pzl_node *pattern = pzl_get(rule, "pattern");
    int64_t repeat = pzl_int(pzl_get(rule, "repeat"), 1);
    if (repeat < 0 || pzl_count(pattern) == 0 || (size_t)repeat > PZL_PERM_MAX_STEPS / pzl_count(pattern))
        return pzl_usage(job, "the definition's `scrambles` must make from 1 to %d moves", PZL_PERM_MAX_STEPS);
    pzl_buffer *text = pzl_buffer_new(job);
    for (size_t i = 0; i < (size_t)repeat * pzl_count(pattern); i++) {
        const pzl_node *choices = pzl_item(pattern, i % pzl_count(pattern));
        const char *choice = pzl_text(pzl_item(choices, pzl_random(job, pzl_count(choices))));
        if (!choice)
            return pzl_usage(job, "the definition's `scrambles.pattern` must be a list of lists of moves");
        pzl_print(text, "%s ", choice);
    }
    pzl_perm_word word;
    pzl_result result = twisty_read_moves(job, twisty->definition, pzl_buffer_text(text), NULL, "the pattern", &word);
    if (result == PZL_DONE)
        put_scramble(job, twisty, word, false, puzzle);
    return result;
}

pzl_result twisty_generate(pzl_job *job, pzl_node *puzzle)
{
    struct twisty twisty;
    pzl_put_text(puzzle, "using", pzl_option_text(job, "using", NULL));
    pzl_result result = twisty_choose(job, pzl_option_text(job, "puzzle", "pyraminx"), puzzle);
    if (result == PZL_DONE)
        result = twisty_read(job, puzzle, NULL, &twisty);
    if (result != PZL_DONE)
        return result == PZL_MALFORMED ? pzl_usage(job, "there is no puzzle to scramble") : result;
    if (pzl_option_given(job, "random-moves"))
        return put_random_moves(job, &twisty, (size_t)pzl_option_int(job, "random-moves", 0), puzzle);
    const pzl_node *rule = pzl_get(twisty.definition->node, "scrambles");
    if (pzl_has(rule, "pattern") && !pzl_option_given(job, "uniform") && !pzl_has(puzzle, "using"))
        return put_pattern(job, &twisty, rule, puzzle);
    return put_random_state(job, &twisty, puzzle);
}

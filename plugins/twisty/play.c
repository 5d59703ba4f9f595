/* The state is the puzzle, with `position` in place of its scramble. A whole line is one move of the game. */
#include "play.h"

#include "draw.h"
#include "notation.h"
#include "solve.h"
#include "states.h"

static pzl_result move(pzl_job *job, pzl_node *state, const char *line, pzl_turn *turn)
{
    struct twisty twisty;
    pzl_perm_word word;
    pzl_result result = twisty_read(job, state, NULL, &twisty);
    if (result == PZL_DONE)
        result = twisty_read_moves(job, twisty.definition, line, NULL, "the line", &word);
    if (result != PZL_DONE)
        return result;
    twisty_replay(twisty.definition, twisty.start, word);
    pzl_remove(state, "scramble");
    state_put(twisty.definition, twisty.start, state, "position");
    turn->count = (int64_t)twisty_length(twisty.definition, word);
    turn->won = turn->count > 0 && state_is_solved(twisty.definition, twisty.start);
    return PZL_DONE;
}

static pzl_result hint(pzl_job *job, pzl_node *state, pzl_turn *turn)
{
    struct twisty twisty;
    pzl_result result = twisty_read(job, state, NULL, &twisty);
    if (result != PZL_DONE)
        return result;
    pzl_perm_request request = twisty_request(job, &twisty);
    pzl_perm_answer answer;
    request.effort = SOLVING_EFFORT;
    result = pzl_perm_solve(job, &twisty.puzzle, &request, &answer);
    result = pzl_perm_report(job, result, &answer);
    if (answer.word.count > 0)
        pzl_append_text(turn->reply,
                        twisty_moves_text(job, twisty.definition,
                                          twisty_word(job, &twisty, (pzl_perm_word){answer.word.steps, 1})));
    else if (answer.outcome == PZL_PERM_FOUND)
        pzl_append_text(turn->reply, "it is solved");
    else
        pzl_print(turn->reply, "it takes %zu moves or more", answer.at_least);
    return result;
}

static pzl_result view(pzl_job *job, const pzl_node *state, pzl_node *scene)
{
    struct twisty twisty;
    pzl_result result = twisty_read(job, state, NULL, &twisty);
    return result == PZL_DONE ? twisty_draw_state(job, twisty.definition, twisty.start, pzl_put_list(scene, "blocks"))
                              : result;
}

const pzl_play twisty_play = {
    .size = sizeof twisty_play,
    .help = "Type moves of the puzzle, such as R U' L2.",
    .move = move,
    .hint = hint,
    .view = view,
};

/* A hint is a move, with its reason in brackets. */
#include "reason.h"
#include "search.h"

/* To fill a place helps more than to cross one out, so the hint looks this many steps ahead for one to fill. */
enum { STEPS_TO_A_FILLING = 3 };

/* The position in the trail of the first fact that gives an unmarked place a value, or with `filling` one above 0. */
static int find_news(const struct reasoner *reasoner, const uint8_t *marks, bool filling)
{
    const pzl_rules *rules = reasoner->rules;
    for (int i = 0; i < reasoner->decided; i++) {
        pzl_fact fact = reasoner->trail[i];
        int place = place_of(rules, fact);
        if (place != PZL_NOWHERE && marks[place] == PZL_UNDECIDED && (fact > 0 || (rules->stride == 1 && !filling)) &&
            (rules->stride == 1 || fact != pzl_is(rules, place, 0)))
            return i;
    }
    return PZL_NOWHERE;
}

static void give_reason(const struct reasoner *reasoner, int position, pzl_buffer *reply)
{
    const pzl_rules *rules = reasoner->rules;
    int place = place_of(rules, reasoner->trail[position]);
    int cause = reasoner->causes[abs(reasoner->trail[position])];
    pzl_append_text(reply, rules_spell_move(rules->board, place, rules_reason_value(reasoner, place)));
    if (position >= reasoner->supposed_at)
        pzl_append_text(reply, cause == NO_CAUSE ? " (anything else soon breaks a rule)"
                                                 : " (anything else soon breaks a rule: ");
    else
        pzl_append_text(reply, cause == NO_CAUSE ? " (nothing else is left there)" : " (");
    if (cause != NO_CAUSE)
        pzl_print(reply, "%s)", rules->constraints[cause].words);
}

/* Leaves the reply empty if reasoning gives nothing. */
static pzl_result deduce(const pzl_board *board, const uint8_t *marks, pzl_buffer *reply)
{
    pzl_rules *rules = rules_declare(board);
    struct reasoner *reasoner = rules ? rules_reason_begin(rules, marks) : NULL;
    if (!reasoner)
        return pzl_failure(board->job);
    rules_reason_follow(reasoner, STEPS_TO_A_FILLING);
    int news = find_news(reasoner, marks, true);
    const int lookaheads[] = {0, 1, rules_lookahead(board->logic, PZL_MEDIUM), ANY_STEPS};
    for (size_t i = 0; news == PZL_NOWHERE && i < sizeof lookaheads / sizeof *lookaheads; i++) {
        pzl_result result = rules_reason_deduce(reasoner, lookaheads[i], NULL, true);
        if (result != PZL_DONE)
            return result;
        news = find_news(reasoner, marks, false);
    }
    if (news != PZL_NOWHERE)
        give_reason(reasoner, news, reply);
    return PZL_DONE;
}

/* Names the first place where the marks and an answer part. */
static void point_out(const pzl_board *board, const uint8_t *marks, const uint8_t *answer, bool mistaken,
                      pzl_buffer *reply)
{
    for (int place = 0; place < board->places; place++) {
        bool marked = marks[place] != PZL_UNDECIDED;
        if (marked != mistaken || answer[place] == (marked ? marks[place] : 0))
            continue;
        pzl_print(reply, "%s (%s)", rules_spell_move(board, place, answer[place]),
                  mistaken ? "what you have there is a mistake" : "no short reasoning shows it");
        return;
    }
    pzl_append_text(reply, "it is solved already");
}

pzl_result rules_hint(pzl_job *job, pzl_node *state, pzl_turn *turn)
{
    const pzl_board *board = rules_read_board(job, state);
    const uint8_t *marks = board ? rules_read_answer(board, pzl_get(state, "player"), true) : NULL;
    struct whole_search *whole = marks ? rules_search_new(board, 1) : NULL;
    if (!whole)
        return pzl_failure(job);
    pzl_result result = pzl_search_rules(board, marks, &whole->search);
    bool mistaken = whole->search.found == 0;
    if (result == PZL_DONE)
        result = mistaken ? rules_search(whole) : deduce(board, marks, turn->reply);
    if (result == PZL_DONE && whole->search.found == 0)
        pzl_append_text(turn->reply, "this puzzle has no solution");
    else if (result == PZL_DONE && pzl_buffer_length(turn->reply) == 0)
        point_out(board, marks, whole->first, mistaken, turn->reply);
    return result;
}

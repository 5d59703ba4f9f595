#include "search.h"

#include <string.h>

#include "encode.h"

struct whole_search *rules_search_new(const pzl_board *board, uint64_t enough)
{
    struct whole_search *whole = pzl_alloc(board->job, 1, sizeof *whole + board->places);
    if (whole)
        *whole = (struct whole_search){.search = {.size = sizeof(pzl_search), .enough = enough, .wanted = 1},
                                       .board = board,
                                       .first = (uint8_t *)(whole + 1)};
    return whole;
}

bool pzl_search_found(pzl_search *search, const uint8_t *answer)
{
    struct whole_search *whole = (struct whole_search *)search;
    const pzl_board *board = whole->board;
    if (search->found >= search->enough)
        return false;
    if (search->found++ == 0)
        memcpy(whole->first, answer, board->places);
    for (int place = 0; whole->varying && place < board->places; place++)
        whole->varying[place] |= answer[place] != whole->first[place];
    if (whole->listed) {
        pzl_node *document = pzl_clone(board->job, whole->listed);
        rules_put_solution(board, answer, document);
        whole->result = pzl_emit(board->job, document);
        if (whole->result != PZL_DONE)
            search->enough = search->found;
    }
    return search->found < search->enough;
}

static bool should_stop(void *context)
{
    struct encoder *encoder = context;
    if (encoder->result == PZL_DONE)
        encoder->result = pzl_tick(encoder->rules->job);
    return encoder->result != PZL_DONE;
}

/* The solver decides its variables in the order of their numbers, so random numbers give a random answer. */
static void name_variables(struct encoder *encoder, bool shuffled)
{
    const pzl_board *board = encoder->rules->board;
    for (int variable = FIRST_VARIABLE; variable <= encoder->rules->place_variables; variable++) {
        int other = shuffled ? FIRST_VARIABLE + pzl_board_random(board, variable - ALWAYS) : variable;
        encoder->names[variable] = encoder->names[other];
        encoder->names[other] = variable;
        if (shuffled)
            rules_sat_prefer(encoder->sat, pzl_board_random(board, 2) ? variable : -variable);
    }
}

static void prefer(const struct encoder *encoder, const uint8_t *answer)
{
    for (int place = 0; place < encoder->rules->board->places; place++) {
        pzl_fact fact = pzl_is(encoder->rules, place, answer[place]);
        rules_sat_prefer(encoder->sat, fact > 0 ? encoder->names[fact] : -encoder->names[-fact]);
    }
}

static void read_model(const struct encoder *encoder, uint8_t *model)
{
    const pzl_rules *rules = encoder->rules;
    for (int place = 0; place < rules->board->places; place++) {
        int value = rules->board->top;
        for (; value > 0; value--) {
            pzl_fact fact = pzl_is(rules, place, value);
            int truth = encoder_truth(encoder, fact);
            if (truth ? truth > 0 : rules_sat_is_true(encoder->sat, encoder->names[fact]))
                break;
        }
        model[place] = value;
    }
}

/* Asks for an answer that differs from this one, at a place that is not `excepted`. */
static void forbid(struct encoder *encoder, const uint8_t *answer, const uint8_t *excepted)
{
    for (int place = 0; place < encoder->rules->board->places; place++)
        if (!excepted || !excepted[place])
            rules_clause_add(encoder, -pzl_is(encoder->rules, place, answer[place]));
    rules_clause_end(encoder);
}

/* Where answers are rare, the random values that the solver is held to keep it from finding any. */
static enum sat_verdict solve_freely(struct encoder *encoder)
{
    enum { FREE_CONFLICTS = 100000 };
    for (int variable = FIRST_VARIABLE; variable <= encoder->rules->place_variables; variable++)
        rules_sat_release(encoder->sat, variable);
    return rules_sat_solve(encoder->sat, FREE_CONFLICTS);
}

static pzl_result run_solver(struct encoder *encoder, struct whole_search *whole, uint8_t *model, uint8_t *scratch)
{
    pzl_search *search = &whole->search;
    while (search->found < search->enough && !should_stop(encoder)) {
        if (whole->only_new_places)
            forbid(encoder, whole->first, whole->varying);
        enum sat_verdict verdict = rules_sat_solve(encoder->sat, whole->conflicts ? whole->conflicts : SAT_NO_LIMIT);
        if (verdict == SAT_STOPPED && whole->shuffled && encoder->result == PZL_DONE)
            verdict = solve_freely(encoder);
        whole->unfinished = verdict == SAT_STOPPED;
        if (verdict != SAT_SATISFIED)
            return verdict == SAT_NO_MEMORY ? PZL_NO_MEMORY : encoder->result;
        read_model(encoder, model);
        if (rules_cut(encoder, model, scratch, search) && pzl_search_found(search, model))
            forbid(encoder, model, NULL);
    }
    return encoder->result;
}

pzl_result pzl_search_rules(const pzl_board *board, const uint8_t *known, pzl_search *search)
{
    pzl_job *job = board->job;
    struct whole_search *whole = (struct whole_search *)search;
    pzl_rules *rules = rules_declare(board);
    struct reasoner *reasoner = rules ? rules_reason_begin(rules, known) : NULL;
    uint8_t *model = reasoner ? pzl_alloc(job, 2, board->places) : NULL;
    if (!model)
        return pzl_failure(job);
    pzl_result result = rules_reason_deduce(reasoner, 0, NULL, false);
    if (result != PZL_DONE || reasoner->broken)
        return result;
    if (rules_reason_open(reasoner) == 0) {
        for (int place = 0; place < board->places; place++)
            model[place] = rules_reason_value(reasoner, place);
        if (!whole->only_new_places)
            pzl_search_found(search, model);
        return PZL_DONE;
    }
    struct encoder encoder = {.rules = rules, .reasoner = reasoner, .variables = variable_count(rules)};
    encoder.names = pzl_alloc(job, rules->place_variables + 1, sizeof *encoder.names);
    if (!encoder.names)
        return PZL_NO_MEMORY;
    encoder.sat = rules_sat_new(rules->place_variables, should_stop, &encoder);
    if (!encoder.sat)
        return PZL_NO_MEMORY;
    name_variables(&encoder, whole->shuffled);
    if (whole->only_new_places)
        prefer(&encoder, whole->first);
    rules_encode(&encoder);
    result = run_solver(&encoder, whole, model, model + board->places);
    rules_sat_free(encoder.sat);
    return pzl_checked(job, result);
}

pzl_result rules_search(struct whole_search *whole)
{
    if (!whole)
        return PZL_NO_MEMORY;
    const pzl_board *board = whole->board;
    pzl_result result = board->logic->search ? board->logic->search(board, &whole->search)
                                             : pzl_search_rules(board, NULL, &whole->search);
    return pzl_checked(board->job, result == PZL_DONE ? whole->result : result);
}

pzl_result pzl_board_fill(pzl_board *board)
{
    enum { CONFLICTS = 2000 };
    struct whole_search whole = {.search = {.size = sizeof(pzl_search), .enough = 1, .wanted = 1},
                                 .board = board,
                                 .first = board->answer,
                                 .shuffled = true,
                                 .conflicts = CONFLICTS};
    pzl_result result = pzl_search_rules(board, NULL, &whole.search);
    return result == PZL_DONE && whole.search.found == 0 ? PZL_NO_SOLUTION : result;
}

/* Turning constraints into the reasoner's bounds. */
#include <string.h>

#include "reason.h"

static void add_fact(struct reasoner *reasoner, pzl_fact fact)
{
    numbers_add(reasoner->rules->job, &reasoner->facts, fact);
}

/* Makes a bound of the facts that were added since the last one. */
static void add_bound(struct reasoner *reasoner, int least, int most, bool delegated)
{
    struct bound *all = reasoner->bounds;
    size_t number = reasoner->bound_count;
    if (number == reasoner->bound_capacity &&
        !(all = pzl_grow(reasoner->rules->job, all, number, &reasoner->bound_capacity, sizeof *all)))
        return;
    int first = number ? all[number - 1].first + all[number - 1].count : 0;
    int count = (int)reasoner->facts.count - first;
    all[number] = (struct bound){.first = first,
                                 .count = count,
                                 .spare_true = most < count ? most : count + 1,
                                 .spare_false = least > 0 ? count - least : count + 1,
                                 .cause = reasoner->cause,
                                 .delegated = delegated};
    reasoner->bounds = all;
    reasoner->bound_count++;
}

static void add_clause(struct reasoner *reasoner, pzl_fact one, pzl_fact two, pzl_fact three)
{
    add_fact(reasoner, one);
    add_fact(reasoner, two);
    if (three != NEVER)
        add_fact(reasoner, three);
    add_bound(reasoner, 1, INT_MAX, false);
}

static void add_definitions(struct reasoner *reasoner)
{
    const pzl_rules *rules = reasoner->rules;
    reasoner->cause = NO_CAUSE;
    for (int place = 0; rules->stride > 1 && place < rules->board->places; place++) {
        for (int value = 0; value <= rules->board->top; value++)
            add_fact(reasoner, pzl_is(rules, place, value));
        add_bound(reasoner, 1, 1, false);
    }
    const int *inputs = rules->gates.items;
    for (int gate = rules->place_variables + 1; gate <= variable_count(rules); gate++, inputs += 2) {
        add_clause(reasoner, -gate, inputs[0], NEVER);
        add_clause(reasoner, -gate, inputs[1], NEVER);
        add_clause(reasoner, gate, -inputs[0], -inputs[1]);
    }
}

/* As many places as there are digits must have every digit. */
static void add_different(struct reasoner *reasoner, const struct constraint *constraint)
{
    const pzl_rules *rules = reasoner->rules;
    const pzl_board *board = rules->board;
    const int *terms = terms_of(rules, constraint);
    int filled = 0;
    for (int i = 0; rules->stride > 1 && !(board->logic->flags & PZL_LOGIC_BLANKS) && i < constraint->count; i++)
        filled += rules_given(board, place_of(rules, terms[i])) != 0;
    for (int value = 1; value <= board->top; value++) {
        for (int i = 0; i < constraint->count; i++)
            add_fact(reasoner, terms[i] + value - 1);
        add_bound(reasoner, filled > board->top ? 2 : filled == board->top, 1, false);
    }
}

/* There is an edge, and each has exactly one other at either end. */
static void add_degrees(struct reasoner *reasoner, const struct constraint *constraint)
{
    const pzl_rules *rules = reasoner->rules;
    const int *terms = terms_of(rules, constraint);
    for (int end = 0; end < 2 * constraint->count; end++) {
        int edge = end / 2;
        const int *others = rules->neighbours[edge] + end % 2 * EDGES_AT_END;
        bool is_first = true;
        for (int k = 0; k < EDGES_AT_END; k++)
            is_first &= others[k] == PZL_NOWHERE || others[k] > edge;
        for (int pass = 0; pass <= is_first; pass++) {
            add_fact(reasoner, pass ? terms[edge] : -terms[edge]);
            for (int k = 0; k < EDGES_AT_END; k++)
                if (others[k] != PZL_NOWHERE)
                    add_fact(reasoner, terms[others[k]]);
            add_bound(reasoner, pass ? 0 : 1, pass ? 2 : INT_MAX, false);
        }
    }
    for (int edge = 0; edge < constraint->count; edge++)
        add_fact(reasoner, terms[edge]);
    add_bound(reasoner, 1, INT_MAX, false);
}

static void add_constraint(struct reasoner *reasoner, const struct constraint *constraint)
{
    const pzl_rules *rules = reasoner->rules;
    const int *terms = terms_of(rules, constraint);
    if (constraint->demand == DEMAND_DIFFERENT) {
        add_different(reasoner, constraint);
        return;
    }
    if (constraint->demand == DEMAND_LOOP)
        add_degrees(reasoner, constraint);
    bool of_digits = constraint->demand == DEMAND_SUM || constraint->demand == DEMAND_DIGIT_SET;
    for (int i = 0; i < constraint->count; i++)
        for (int value = !of_digits; value <= (of_digits ? rules->board->top : 1); value++)
            add_fact(reasoner, terms[i] + value - 1);
    if (constraint->demand == DEMAND_COUNT)
        add_bound(reasoner, constraint->least, constraint->most, false);
    else
        add_bound(reasoner, 0, INT_MAX, true);
}

static void index_uses(struct reasoner *reasoner, int variables)
{
    int *starts = reasoner->starts;
    const int *facts = reasoner->facts.items;
    memset(starts, 0, (variables + 2) * sizeof *starts);
    for (size_t i = 0; i < reasoner->facts.count; i++)
        starts[abs(facts[i])]++;
    for (int variable = 1; variable <= variables + 1; variable++)
        starts[variable] += starts[variable - 1];
    for (int number = (int)reasoner->bound_count - 1; number >= 0; number--) {
        const struct bound *bound = &reasoner->bounds[number];
        for (int i = bound->first; i < bound->first + bound->count; i++)
            reasoner->uses[--starts[abs(facts[i])]] = 2 * number + (facts[i] < 0);
    }
}

bool rules_make_bounds(struct reasoner *reasoner)
{
    const pzl_rules *rules = reasoner->rules;
    pzl_job *job = rules->job;
    reasoner->bound_count = reasoner->facts.count = 0;
    add_definitions(reasoner);
    for (reasoner->cause = 0; (size_t)reasoner->cause < rules->count; reasoner->cause++)
        add_constraint(reasoner, &rules->constraints[reasoner->cause]);
    int variables = variable_count(rules);
    reasoner->starts = rules_reserve(job, reasoner->starts, &reasoner->start_room, variables + 2, sizeof(int));
    reasoner->uses = rules_reserve(job, reasoner->uses, &reasoner->use_room, reasoner->facts.count, sizeof(int));
    if (pzl_out_of_memory(job))
        return false;
    index_uses(reasoner, variables);
    return true;
}

#include "encode.h"

enum { MOST_LITERALS = 50 * 1000 * 1000, TICK_INTERVAL = 4096 };

/* Up to these numbers of facts, a count is written out as all the subsets that it forbids. */
enum { FEW_FACTS = 6, FEW_FOR_PAIRS = 16 };

void rules_clause_add(struct encoder *encoder, pzl_fact fact)
{
    int truth = encoder_truth(encoder, fact);
    int name = abs(fact) <= encoder->rules->place_variables ? encoder->names[abs(fact)] : abs(fact);
    encoder->satisfied |= truth > 0;
    if (truth == 0)
        numbers_add(encoder->rules->job, &encoder->clause, fact > 0 ? name : -name);
}

void rules_clause_end(struct encoder *encoder)
{
    if (encoder->result == PZL_DONE && !encoder->satisfied) {
        if (!rules_sat_add(encoder->sat, encoder->clause.items, (int)encoder->clause.count))
            encoder->result = PZL_NO_MEMORY;
        encoder->literals += encoder->clause.count;
    }
    if (encoder->result == PZL_DONE && ++encoder->clauses % TICK_INTERVAL == 0)
        encoder->result = pzl_tick(encoder->rules->job);
    encoder->clause.count = 0;
    encoder->satisfied = false;
}

void rules_clause(struct encoder *encoder, pzl_fact one, pzl_fact two, pzl_fact three)
{
    rules_clause_add(encoder, one);
    rules_clause_add(encoder, two);
    rules_clause_add(encoder, three);
    rules_clause_end(encoder);
}

/* Says that among every `size` of the facts, one has this sign. */
static void encode_subsets(struct encoder *encoder, const int *facts, int count, int size, int sign)
{
    for (int i = 0; size == 2 && i < count; i++)
        for (int k = 0; k < i; k++)
            rules_clause(encoder, sign * facts[i], sign * facts[k], NEVER);
    for (int i = 0; size == count && size != 2 && i < count; i++)
        rules_clause_add(encoder, sign * facts[i]);
    if (size == count && size != 2)
        rules_clause_end(encoder);
    for (unsigned subset = 0; size != 2 && size < count && subset < 1U << count; subset++) {
        if (__builtin_popcount(subset) != size)
            continue;
        for (int i = 0; i < count; i++)
            if (subset >> i & 1)
                rules_clause_add(encoder, sign * facts[i]);
        rules_clause_end(encoder);
    }
}

static bool has_few_subsets(int count, int size)
{
    return size >= count || count <= FEW_FACTS || (size == 2 && count <= FEW_FOR_PAIRS);
}

/* A sequential counter: after each fact, reached[k] says that at least k have been true so far. */
static void encode_counter(struct encoder *encoder, const int *facts, int count, int least, int most)
{
    int top = most < count ? most + 1 : least;
    if ((size_t)count * top > MOST_LITERALS / FEW_FOR_PAIRS) {
        encoder->literals = MOST_LITERALS;
        return;
    }
    encoder->counter.count = 0;
    for (int k = 0; k <= top; k++)
        numbers_add(encoder->rules->job, &encoder->counter, k ? NEVER : ALWAYS);
    if (pzl_out_of_memory(encoder->rules->job))
        return;
    int *reached = encoder->counter.items;
    for (int i = 0; i < count; i++)
        for (int k = i + 1 < top ? i + 1 : top; k > 0; k--) {
            pzl_fact now = k > most ? NEVER : least - k >= count - 1 - i ? ALWAYS : encoder_variables(encoder, 1);
            rules_clause(encoder, -reached[k], now, NEVER);
            rules_clause(encoder, -reached[k - 1], -facts[i], now);
            if (least > 0) {
                rules_clause(encoder, -now, reached[k], facts[i]);
                rules_clause(encoder, -now, reached[k - 1], NEVER);
            }
            reached[k] = now;
        }
}

void rules_encode_count(struct encoder *encoder, const int *facts, int count, int least, int most)
{
    encoder->open.count = 0;
    for (int i = 0; i < count; i++) {
        int truth = encoder_truth(encoder, facts[i]);
        least -= truth > 0;
        most -= truth > 0;
        if (truth == 0)
            numbers_add(encoder->rules->job, &encoder->open, facts[i]);
    }
    int *open = encoder->open.items;
    count = (int)encoder->open.count;
    least = least > 0 ? least : 0;
    most = most < count ? most : count;
    if (least > most) {
        rules_clause_end(encoder);
        return;
    }
    if (has_few_subsets(count, count - least + 1)) {
        encode_subsets(encoder, open, count, count - least + 1, 1);
        least = 0;
    }
    if (has_few_subsets(count, most + 1)) {
        encode_subsets(encoder, open, count, most + 1, -1);
        most = count;
    }
    if (least > 0 || most < count)
        encode_counter(encoder, open, count, least, most);
}

/* The variables of a run say that it has shifted this far at most from its first possible place. */
static pzl_fact shifted_at_most(int first_variable, int slack, int shift)
{
    if (shift < 0 || shift >= slack)
        return shift < 0 ? NEVER : ALWAYS;
    return first_variable + shift;
}

static void encode_runs(struct encoder *encoder, const struct constraint *constraint)
{
    const int *cells = terms_of(encoder->rules, constraint);
    const int *lengths = constraint->numbers;
    int runs;
    int slack = rules_slack(constraint, &runs);
    int first = encoder_variables(encoder, runs * slack);
    for (int run = 0, base = 0; run <= runs; base += lengths[run++] + 1, first += slack) {
        for (int shift = 0; run < runs && shift < slack; shift++) {
            rules_clause(encoder, -(first + shift), shifted_at_most(first, slack, shift + 1), NEVER);
            if (run > 0)
                rules_clause(encoder, -(first + shift), first - slack + shift, NEVER);
        }
        for (int cell = base > 0 ? base - 1 : 0; cell < constraint->count && cell < base + slack + lengths[run];
             cell++) {
            pzl_fact begun = run < runs ? shifted_at_most(first, slack, cell - base) : NEVER;
            pzl_fact last_ended = run > 0 ? shifted_at_most(first - slack, slack, cell - base + 1) : ALWAYS;
            rules_clause(encoder, -last_ended, begun, -cells[cell]);
            rules_clause(encoder, -begun, shifted_at_most(first, slack, cell - base - lengths[run]), cells[cell]);
        }
    }
}

/* Counts the facts that a place has at least 1, at least 2, and so on. */
static void encode_sum(struct encoder *encoder, const struct constraint *constraint)
{
    const int *terms = terms_of(encoder->rules, constraint);
    encoder->counted.count = 0;
    for (int i = 0; i < constraint->count; i++) {
        pzl_fact above = NEVER;
        for (int value = encoder->rules->board->top; value > 0; value--) {
            pzl_fact at_least = encoder_variables(encoder, 1);
            rules_clause(encoder, -above, at_least, NEVER);
            rules_clause(encoder, -(terms[i] + value - 1), at_least, NEVER);
            rules_clause(encoder, -at_least, above, terms[i] + value - 1);
            numbers_add(encoder->rules->job, &encoder->counted, at_least);
            above = at_least;
        }
    }
    rules_encode_count(encoder, encoder->counted.items, (int)encoder->counted.count, constraint->least,
                       constraint->most);
}

/* One variable chooses each set of digits, and one says that a digit is used. */
static void encode_digit_set(struct encoder *encoder, const struct constraint *constraint)
{
    const int *terms = terms_of(encoder->rules, constraint);
    const pzl_rules *rules = encoder->rules;
    encoder->counted.count = 0;
    for (int set = first_digit_set(rules, constraint->count, constraint->least); set; set = next_digit_set(rules, set))
        numbers_add(rules->job, &encoder->counted, set);
    const int *sets = encoder->counted.items;
    int count = (int)encoder->counted.count;
    int first = encoder_variables(encoder, count);
    for (int set = 0; set < count; set++)
        rules_clause_add(encoder, first + set);
    rules_clause_end(encoder);
    for (int digit = 1; digit <= rules->board->top; digit++) {
        pzl_fact used = encoder_variables(encoder, 1);
        for (int i = 0; i < constraint->count; i++)
            rules_clause(encoder, -(terms[i] + digit - 1), used, NEVER);
        for (int i = 0; i < constraint->count; i++)
            rules_clause_add(encoder, terms[i] + digit - 1);
        rules_clause(encoder, -used, NEVER, NEVER);
        for (int set = 0; set < count; set++)
            rules_clause(encoder, -(first + set), sets[set] >> digit & 1 ? used : -used, NEVER);
        for (int set = 0; set < count; set++)
            if (sets[set] >> digit & 1)
                rules_clause_add(encoder, first + set);
        rules_clause(encoder, -used, NEVER, NEVER);
    }
}

static void encode_delegated(struct encoder *encoder, const struct constraint *constraint)
{
    if (constraint->demand == DEMAND_RUNS)
        encode_runs(encoder, constraint);
    else if (constraint->demand == DEMAND_SUM)
        encode_sum(encoder, constraint);
    else if (constraint->demand == DEMAND_DIGIT_SET)
        encode_digit_set(encoder, constraint);
    else if (constraint->demand == DEMAND_ISLANDS)
        rules_encode_islands(encoder, constraint);
}

void rules_encode(struct encoder *encoder)
{
    const struct reasoner *reasoner = encoder->reasoner;
    pzl_job *job = encoder->rules->job;
    for (size_t number = 0; number < reasoner->bound_count && encoder->result == PZL_DONE; number++) {
        const struct bound *bound = &reasoner->bounds[number];
        const int *facts = reasoner->facts.items + bound->first;
        int true_facts = 0;
        int open = 0;
        for (int i = 0; i < bound->count; i++) {
            true_facts += truth_of(reasoner->truth, facts[i]) > 0;
            open += truth_of(reasoner->truth, facts[i]) == 0;
        }
        if (open > 0 && bound->delegated)
            encode_delegated(encoder, &encoder->rules->constraints[bound->cause]);
        else if (open > 0)
            rules_encode_count(encoder, facts, bound->count, true_facts + open - bound->spare_false,
                               true_facts + bound->spare_true);
        if (encoder->literals >= MOST_LITERALS)
            encoder->result =
                pzl_error(job, NULL, "limit", "this puzzle takes more than %d literals to search", MOST_LITERALS);
    }
    encoder->result = pzl_checked(job, encoder->result);
}

/* Clauses for the SAT solver. What the reasoner has decided is left out of them. */
#ifndef RULES_ENCODE_H
#define RULES_ENCODE_H

#include "reason.h"
#include "sat.h"

struct encoder {
    pzl_rules *rules;
    const struct reasoner *reasoner;
    struct sat *sat;
    int *names; /* the solver's number for each variable of the rules */
    int variables;
    struct numbers clause;
    bool satisfied; /* that clause is, already */
    size_t literals, clauses;
    pzl_result result; /* after any other than PZL_DONE, clauses are dropped */
    struct numbers counted, open, counter;
};

static inline int encoder_truth(const struct encoder *encoder, pzl_fact fact)
{
    return abs(fact) <= variable_count(encoder->rules) ? truth_of(encoder->reasoner->truth, fact) : 0;
}

/* Returns the first of some new variables. */
static inline int encoder_variables(struct encoder *encoder, int count)
{
    encoder->variables += count;
    return encoder->variables - count + 1;
}

void rules_clause_add(struct encoder *encoder, pzl_fact fact);
void rules_clause_end(struct encoder *encoder);

/* A whole clause. A shorter one is filled up with NEVER. */
void rules_clause(struct encoder *encoder, pzl_fact one, pzl_fact two, pzl_fact three);

void rules_encode_count(struct encoder *encoder, const int *facts, int count, int least, int most);
void rules_encode_islands(struct encoder *encoder, const struct constraint *constraint);

/* Encodes all the rules but for what rules_cut adds. */
void rules_encode(struct encoder *encoder);

/* cuts.c. Clauses cannot say in little space that something hangs together, so a model may break such a rule. This adds
 * clauses against the pieces of that model. It returns true if the model is an answer that is still to be handed to the
 * search; loops it hands over itself. */
bool rules_cut(struct encoder *encoder, const uint8_t *model, uint8_t *scratch, pzl_search *search);

#endif

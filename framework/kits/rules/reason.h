/* Deduction as a person does it, which measures difficulty, gives hints, and leaves less for the search.
 *
 * A step applies each single rule to what is known. When no step gives anything, the reasoner may suppose a fact, take
 * a limited number of steps, and conclude the opposite if a rule is then broken.
 *
 * Most constraints become bounds: how many of some facts may be true. A bound counts its true and false facts as they
 * are decided, so a broken one shows at once. The other constraints are marked when a term changes, and have functions
 * of their own. */
#ifndef RULES_REASON_H
#define RULES_REASON_H

#include <limits.h>

#include "model.h"

enum { NO_CAUSE = -1, ANY_STEPS = INT_MAX };

struct bound {
    int first, count; /* among the reasoner's facts */
    int spare_true;   /* how many more may become true */
    int spare_false;
    int cause;      /* its constraint, or NO_CAUSE */
    bool delegated; /* it only notices changes for a constraint that has its own function */
    bool changed;
};

struct reasoner {
    pzl_rules *rules;
    struct bound *bounds;
    size_t bound_count, bound_capacity;
    struct numbers facts;
    /* For each variable, from uses[starts[variable]] on: twice the number of each bound that has it, plus 1 if it has
     * its negative. */
    int *starts, *uses;
    int8_t *truth;
    int *causes; /* for each decided variable */
    int *trail;  /* the decided facts, in order */
    int decided;
    size_t start_room, use_room, truth_room, cause_room, trail_room;
    struct numbers tight;                         /* bounds that have no room left in one direction */
    struct numbers changed_lines, changed_shapes; /* delegated bounds */
    struct numbers conclusions;                   /* of the present step: each a fact and its cause */
    int cause;                                    /* the constraint being applied, or the one that was broken */
    int true_terms;                               /* of the delegated constraint being applied */
    int supposing_from;                           /* the position in the trail of the fact that is supposed, or 0 */
    bool broken;
    int supposed_at; /* the position in the trail of the first fact that took a supposition, or INT_MAX */
    int *scratch;
    size_t scratch_room;
};

/* Begins with the givens and with `known`, which may be NULL. It takes no step yet. NULL marks the job. */
struct reasoner *rules_reason_begin(pzl_rules *rules, const uint8_t *known);

/* bounds.c, for that. False marks the job. */
bool rules_make_bounds(struct reasoner *reasoner);

/* Takes up to this many steps. False if a rule is broken. */
bool rules_reason_follow(struct reasoner *reasoner, int steps);

/* Deduces all that it can, following suppositions for `lookahead` steps. If an answer is given, it saves time by not
 * supposing what that makes true. With `until_value` it ends as soon as a place gets its value. */
pzl_result rules_reason_deduce(struct reasoner *reasoner, int lookahead, const uint8_t *answer, bool until_value);

/* A place's value, or PZL_UNDECIDED. */
int rules_reason_value(const struct reasoner *reasoner, int place);

/* How many of the places' variables are undecided. */
int rules_reason_open(const struct reasoner *reasoner);

int rules_lookahead(const pzl_logic *logic, int difficulty);

/* The difficulty of a board that has this one answer. */
pzl_result rules_rate(const pzl_board *board, const uint8_t *answer, int *difficulty);

/* ---- For the delegated constraints. Each returns false if it cannot hold. ---- */

static inline void conclude(struct reasoner *reasoner, pzl_fact fact)
{
    if (truth_of(reasoner->truth, fact) > 0)
        return;
    numbers_add(reasoner->rules->job, &reasoner->conclusions, fact);
    numbers_add(reasoner->rules->job, &reasoner->conclusions, reasoner->cause);
}

/* On a large board even the steps take long. Whoever sees this just stops, and rules_reason_deduce then says why. */
static inline bool is_out_of_time(const struct reasoner *reasoner)
{
    enum { LARGE_BOARD = 2500 };
    return reasoner->rules->board->cells > LARGE_BOARD && pzl_tick(reasoner->rules->job) != PZL_DONE;
}

/* Zeroed. NULL marks the job. */
int *rules_reason_scratch(struct reasoner *reasoner, size_t count);

bool rules_reason_line(struct reasoner *reasoner, const struct constraint *constraint);
bool rules_reason_shape(struct reasoner *reasoner, const struct constraint *constraint);

/* How far the runs of a line can shift; negative if they do not fit. */
int rules_slack(const struct constraint *constraint, int *run_count);

#endif

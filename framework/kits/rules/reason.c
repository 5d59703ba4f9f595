#include "reason.h"

#include <string.h>

int *rules_reason_scratch(struct reasoner *reasoner, size_t count)
{
    reasoner->scratch =
        rules_reserve(reasoner->rules->job, reasoner->scratch, &reasoner->scratch_room, count, sizeof(int));
    return reasoner->scratch ? memset(reasoner->scratch, 0, count * sizeof(int)) : NULL;
}

static void mark_broken(struct reasoner *reasoner, int cause)
{
    if (!reasoner->broken || reasoner->cause == NO_CAUSE)
        reasoner->cause = cause;
    reasoner->broken = true;
}

static void mark_changed(struct reasoner *reasoner, int number)
{
    struct bound *bound = &reasoner->bounds[number];
    bool is_shape = reasoner->rules->constraints[bound->cause].demand >= DEMAND_CONNECTED;
    bound->changed = true;
    numbers_add(reasoner->rules->job, is_shape ? &reasoner->changed_shapes : &reasoner->changed_lines, number);
}

static void decide(struct reasoner *reasoner, pzl_fact fact, int cause)
{
    int variable = abs(fact);
    if (reasoner->truth[variable]) {
        if (truth_of(reasoner->truth, fact) < 0)
            mark_broken(reasoner, cause == NO_CAUSE ? reasoner->causes[variable] : cause);
        return;
    }
    reasoner->truth[variable] = fact > 0 ? 1 : -1;
    reasoner->causes[variable] = cause;
    reasoner->trail[reasoner->decided++] = fact;
    for (int i = reasoner->starts[variable]; i < reasoner->starts[variable + 1]; i++) {
        int number = reasoner->uses[i] / 2;
        struct bound *bound = &reasoner->bounds[number];
        int spare = reasoner->uses[i] % 2 == (fact < 0) ? --bound->spare_true : --bound->spare_false;
        if (spare < 0)
            mark_broken(reasoner, bound->cause == NO_CAUSE ? cause : bound->cause);
        else if (spare == 0)
            numbers_add(reasoner->rules->job, &reasoner->tight, number);
        else if (bound->delegated && !bound->changed)
            mark_changed(reasoner, number);
    }
}

static void forget_changes(struct reasoner *reasoner, struct numbers *changed)
{
    while (changed->count > 0)
        reasoner->bounds[changed->items[--changed->count]].changed = false;
}

/* Goes back to a point at which no step gave anything. */
static void go_back(struct reasoner *reasoner, int decided)
{
    while (reasoner->decided > decided) {
        pzl_fact fact = reasoner->trail[--reasoner->decided];
        int variable = abs(fact);
        reasoner->truth[variable] = 0;
        for (int i = reasoner->starts[variable]; i < reasoner->starts[variable + 1]; i++) {
            struct bound *bound = &reasoner->bounds[reasoner->uses[i] / 2];
            ++*(reasoner->uses[i] % 2 == (fact < 0) ? &bound->spare_true : &bound->spare_false);
        }
    }
    forget_changes(reasoner, &reasoner->changed_lines);
    forget_changes(reasoner, &reasoner->changed_shapes);
    reasoner->tight.count = reasoner->conclusions.count = 0;
    reasoner->supposing_from = 0;
    reasoner->broken = false;
}

static void apply_tight_bounds(struct reasoner *reasoner)
{
    for (size_t i = 0; i < reasoner->tight.count; i++) {
        const struct bound *bound = &reasoner->bounds[reasoner->tight.items[i]];
        const int *facts = reasoner->facts.items + bound->first;
        reasoner->cause = bound->cause;
        for (int k = 0; k < bound->count; k++)
            if (!reasoner->truth[abs(facts[k])])
                conclude(reasoner, bound->spare_true == 0 ? -facts[k] : facts[k]);
    }
    reasoner->tight.count = 0;
}

static void apply_changed(struct reasoner *reasoner, struct numbers *changed,
                          bool (*apply)(struct reasoner *, const struct constraint *))
{
    for (size_t i = 0; i < changed->count && !reasoner->broken; i++) {
        const struct bound *bound = &reasoner->bounds[changed->items[i]];
        reasoner->cause = bound->cause;
        reasoner->true_terms = bound->count + 1 - bound->spare_true;
        reasoner->broken = !apply(reasoner, &reasoner->rules->constraints[reasoner->cause]);
    }
    forget_changes(reasoner, changed);
}

/* All conclusions of a step are drawn from what was known before it, so the order of the rules does not matter. Rules
 * about the whole board are costly, and wait until the others have nothing to give. */
bool rules_reason_follow(struct reasoner *reasoner, int steps)
{
    for (int step = 1; step <= steps && !reasoner->broken && !is_out_of_time(reasoner); step++) {
        reasoner->conclusions.count = 0;
        apply_tight_bounds(reasoner);
        apply_changed(reasoner, &reasoner->changed_lines, rules_reason_line);
        if (reasoner->conclusions.count == 0 || step == steps)
            apply_changed(reasoner, &reasoner->changed_shapes, rules_reason_shape);
        if (reasoner->conclusions.count == 0)
            break;
        for (size_t i = 0; i + 1 < reasoner->conclusions.count && !reasoner->broken; i += 2)
            decide(reasoner, reasoner->conclusions.items[i], reasoner->conclusions.items[i + 1]);
    }
    return !reasoner->broken;
}

static void begin_bounds(struct reasoner *reasoner)
{
    for (int number = 0; (size_t)number < reasoner->bound_count; number++) {
        const struct bound *bound = &reasoner->bounds[number];
        if (bound->spare_true < 0 || bound->spare_false < 0 || bound->spare_true + bound->spare_false < bound->count)
            mark_broken(reasoner, bound->cause);
        else if (bound->delegated)
            mark_changed(reasoner, number);
        else if (bound->spare_true == 0 || bound->spare_false == 0)
            numbers_add(reasoner->rules->job, &reasoner->tight, number);
    }
}

/* A value that is known rules out the others without a step. */
static void begin_place(struct reasoner *reasoner, int place, int value)
{
    const pzl_rules *rules = reasoner->rules;
    decide(reasoner, pzl_is(rules, place, value), NO_CAUSE);
    for (int other = 0; other <= rules->board->top; other++)
        if (other != value)
            decide(reasoner, -pzl_is(rules, place, other), NO_CAUSE);
}

struct reasoner *rules_reason_begin(pzl_rules *rules, const uint8_t *known)
{
    pzl_job *job = rules->job;
    const pzl_board *board = rules->board;
    if (!rules->reasoner && !(rules->reasoner = pzl_alloc(job, 1, sizeof *rules->reasoner)))
        return NULL;
    struct reasoner *reasoner = rules->reasoner;
    size_t room = variable_count(rules) + 1;
    reasoner->rules = rules;
    reasoner->decided = 0;
    go_back(reasoner, 0);
    reasoner->truth = rules_reserve(job, reasoner->truth, &reasoner->truth_room, room, sizeof *reasoner->truth);
    reasoner->causes = rules_reserve(job, reasoner->causes, &reasoner->cause_room, room, sizeof *reasoner->causes);
    reasoner->trail = rules_reserve(job, reasoner->trail, &reasoner->trail_room, room, sizeof *reasoner->trail);
    if (!rules_make_bounds(reasoner))
        return NULL;
    memset(reasoner->truth, 0, room);
    reasoner->supposed_at = INT_MAX;
    begin_bounds(reasoner);
    decide(reasoner, ALWAYS, NO_CAUSE);
    for (int place = 0; place < board->places; place++) {
        if (rules_given(board, place) != PZL_UNDECIDED)
            begin_place(reasoner, place, rules_given(board, place));
        else if (rules->stride > 1 && !(board->logic->flags & PZL_LOGIC_BLANKS))
            decide(reasoner, -pzl_is(rules, place, 0), NO_CAUSE);
        if (known && known[place] != PZL_UNDECIDED)
            begin_place(reasoner, place, known[place]);
    }
    return pzl_out_of_memory(job) ? NULL : reasoner;
}

int rules_reason_value(const struct reasoner *reasoner, int place)
{
    for (int value = 0; value <= reasoner->rules->board->top; value++)
        if (truth_of(reasoner->truth, pzl_is(reasoner->rules, place, value)) > 0)
            return value;
    return PZL_UNDECIDED;
}

int rules_reason_open(const struct reasoner *reasoner)
{
    int open = 0;
    for (int variable = FIRST_VARIABLE; variable <= reasoner->rules->place_variables; variable++)
        open += !reasoner->truth[variable];
    return open;
}

/* Returns whether the fact was refuted, and its opposite decided. */
static bool suppose(struct reasoner *reasoner, pzl_fact fact, int lookahead)
{
    int before = reasoner->supposing_from = reasoner->decided;
    decide(reasoner, fact, NO_CAUSE);
    bool refuted = !rules_reason_follow(reasoner, lookahead);
    int cause = reasoner->cause;
    go_back(reasoner, before);
    if (!refuted)
        return false;
    if (reasoner->supposed_at > before)
        reasoner->supposed_at = before;
    decide(reasoner, -fact, cause);
    rules_reason_follow(reasoner, ANY_STEPS);
    return true;
}

static bool gave_a_value(const struct reasoner *reasoner, int since)
{
    for (int i = since; i < reasoner->decided; i++)
        if (place_of(reasoner->rules, reasoner->trail[i]) != PZL_NOWHERE &&
            (reasoner->trail[i] > 0 || reasoner->rules->stride == 1))
            return true;
    return false;
}

pzl_result rules_reason_deduce(struct reasoner *reasoner, int lookahead, const uint8_t *answer, bool until_value)
{
    enum { TICK_INTERVAL = 32 };
    pzl_rules *rules = reasoner->rules;
    int since = reasoner->decided;
    int variables = rules->place_variables - ALWAYS;
    rules_reason_follow(reasoner, ANY_STEPS);
    const int8_t *right = answer && lookahead > 0 ? rules_truth(rules, answer) : NULL;
    pzl_result result = pzl_tick(rules->job);
    /* It goes round and round the variables, until a whole round has given nothing. */
    for (int turn = 0, idle = 0, tried = 0; lookahead > 0 && idle < variables; turn = (turn + 1) % variables, idle++) {
        int variable = FIRST_VARIABLE + turn;
        if (reasoner->truth[variable])
            continue;
        if (++tried % TICK_INTERVAL == 0)
            result = pzl_tick(rules->job);
        if (result != PZL_DONE || reasoner->broken || (until_value && gave_a_value(reasoner, since)))
            break;
        if (((!right || right[variable] < 0) && suppose(reasoner, variable, lookahead)) ||
            ((!right || right[variable] > 0) && suppose(reasoner, -variable, lookahead)))
            idle = 0;
    }
    return pzl_tick(rules->job);
}

int rules_lookahead(const pzl_logic *logic, int difficulty)
{
    static const int usual[PZL_DIFFICULTIES] = {0, 3, 12};
    return (logic->lookahead[PZL_HARD] ? logic->lookahead : usual)[difficulty];
}

pzl_result rules_rate(const pzl_board *board, const uint8_t *answer, int *difficulty)
{
    pzl_rules *rules = rules_declare(board);
    struct reasoner *reasoner = rules ? rules_reason_begin(rules, NULL) : NULL;
    if (!reasoner)
        return pzl_failure(board->job);
    for (*difficulty = PZL_EASY; *difficulty < PZL_HARD; ++*difficulty) {
        pzl_result result = rules_reason_deduce(reasoner, rules_lookahead(board->logic, *difficulty), answer, false);
        if (result != PZL_DONE || rules_reason_open(reasoner) == 0)
            return result;
    }
    return PZL_DONE;
}

/* What follows from the runs of one line, or from one sum. */
#include "reason.h"

int rules_slack(const struct constraint *constraint, int *run_count)
{
    int slack = constraint->count + 1;
    for (*run_count = 0; constraint->numbers[*run_count] && slack >= 0; ++*run_count)
        slack -= constraint->numbers[*run_count] + 1;
    return slack;
}

/* The line gets one more empty cell at its end, so that every run is followed by one. A state is the number of runs
 * placed and the number of further empty cells so far. From it, one may place an empty cell or the next run. */
struct line {
    const int *lengths;
    int runs, slack;
    int *filled;       /* for each cell: whether it is known to be */
    int *empty_before; /* how many before it are known to be empty */
    int *reached;      /* for each state */
    int *may_be_empty;
    int *coverage; /* how many more possible runs cover it than the cell before */
};

enum { FROM_START = 1, TO_END = 2 };

static bool run_fits(const struct line *line, int run, int start)
{
    int end = start + line->lengths[run];
    return line->empty_before[end] == line->empty_before[start] && !line->filled[end];
}

/* Returns where the cells after the last run begin if there is no slack. */
static int walk_forwards(const struct line *line)
{
    int base = 0;
    line->reached[0] = FROM_START;
    for (int run = 0;; base += line->lengths[run++] + 1) {
        int *states = line->reached + run * (line->slack + 1);
        for (int shift = 0; shift <= line->slack; shift++) {
            if (states[shift] && shift < line->slack && !line->filled[base + shift])
                states[shift + 1] = FROM_START;
            if (states[shift] && run < line->runs && run_fits(line, run, base + shift))
                states[shift + line->slack + 1] = FROM_START;
        }
        if (run == line->runs)
            return base;
    }
}

static void walk_backwards(const struct line *line, int base)
{
    for (int run = line->runs; run >= 0; run--) {
        int *states = line->reached + run * (line->slack + 1);
        for (int shift = line->slack; shift >= 0; shift--) {
            int at = base + shift;
            if (states[shift] && shift < line->slack && states[shift + 1] == TO_END && !line->filled[at]) {
                states[shift] = TO_END;
                line->may_be_empty[at] = true;
            }
            if (states[shift] && run < line->runs && states[shift + line->slack + 1] == TO_END &&
                run_fits(line, run, at)) {
                states[shift] = TO_END;
                line->coverage[at]++;
                line->coverage[at + line->lengths[run]]--;
                line->may_be_empty[at + line->lengths[run]] = true;
            }
        }
        base -= run > 0 ? line->lengths[run - 1] + 1 : 0;
    }
}

static bool reason_runs(struct reasoner *reasoner, const struct constraint *constraint)
{
    enum { CELL_ARRAYS = 4 };
    const int *terms = terms_of(reasoner->rules, constraint);
    struct line line = {.lengths = constraint->numbers};
    line.slack = rules_slack(constraint, &line.runs);
    int room = constraint->count + 1;
    int states = (line.runs + 1) * (line.slack + 1);
    if (line.slack < 0 || !(line.filled = rules_reason_scratch(reasoner, CELL_ARRAYS * room + states)))
        return false;
    line.empty_before = line.filled + room;
    line.may_be_empty = line.empty_before + room;
    line.coverage = line.may_be_empty + room;
    line.reached = line.coverage + room;
    for (int i = 0; i < constraint->count; i++) {
        line.filled[i] = truth_of(reasoner->truth, terms[i]) > 0;
        line.empty_before[i + 1] = line.empty_before[i] + (truth_of(reasoner->truth, terms[i]) < 0);
    }
    int base = walk_forwards(&line);
    if (!line.reached[states - 1])
        return false;
    line.reached[states - 1] = TO_END;
    walk_backwards(&line, base);
    for (int i = 0, covering = 0; i < constraint->count; i++) {
        covering += line.coverage[i];
        if (!covering || !line.may_be_empty[i])
            conclude(reasoner, covering ? terms[i] : -terms[i]);
    }
    return true;
}

/* A bit for each value that is left. The term is the fact that the place has the value 1. */
static uint64_t candidates(const struct reasoner *reasoner, pzl_fact term)
{
    uint64_t digits = 0;
    for (int value = 0; value <= reasoner->rules->board->top; value++)
        digits |= (uint64_t)(reasoner->truth[term + value - 1] >= 0) << value;
    return digits;
}

static void rule_out(struct reasoner *reasoner, pzl_fact term, uint64_t digits)
{
    for (; digits; digits &= digits - 1)
        conclude(reasoner, -(term + __builtin_ctzll(digits) - 1));
}

static int highest_digit(uint64_t digits)
{
    return (int)sizeof digits * CHAR_BIT - 1 - __builtin_clzll(digits);
}

static bool reason_sum(struct reasoner *reasoner, const struct constraint *constraint)
{
    const int *terms = terms_of(reasoner->rules, constraint);
    int above_least = constraint->least;
    int below_most = -constraint->least;
    for (int i = 0; i < constraint->count; i++) {
        above_least -= __builtin_ctzll(candidates(reasoner, terms[i]));
        below_most += highest_digit(candidates(reasoner, terms[i]));
    }
    if (above_least < 0 || below_most < 0)
        return false;
    for (int i = 0; i < constraint->count; i++) {
        uint64_t digits = candidates(reasoner, terms[i]);
        for (int value = 0; value <= highest_digit(digits); value++)
            if (value > __builtin_ctzll(digits) + above_least || value < highest_digit(digits) - below_most)
                rule_out(reasoner, terms[i], UINT64_C(1) << value);
    }
    return true;
}

/* Keeps the sets that the open places could still make up. A digit that is in all of them may have only one place. */
static bool reason_digit_set(struct reasoner *reasoner, const struct constraint *constraint)
{
    const int *terms = terms_of(reasoner->rules, constraint);
    uint64_t left[PZL_BOARD_MAX_VALUE];
    int open_terms[PZL_BOARD_MAX_VALUE];
    int open = 0;
    int sum = constraint->least;
    uint64_t used = 1;
    uint64_t offered = 0;
    uint64_t offered_twice = 0;
    for (int i = 0; i < constraint->count && i < PZL_BOARD_MAX_VALUE; i++) {
        uint64_t digits = candidates(reasoner, terms[i]);
        if (digits & (digits - 1)) {
            offered_twice |= offered & digits;
            offered |= digits;
            open_terms[open] = terms[i];
            left[open++] = digits;
        } else {
            used |= digits;
            sum -= __builtin_ctzll(digits);
        }
    }
    uint64_t possible = 0;
    uint64_t needed = open == 0 && sum == 0 ? 0 : UINT64_MAX;
    for (int set = first_digit_set(reasoner->rules, open, sum); set; set = next_digit_set(reasoner->rules, set)) {
        bool serves = !(set & (used | ~offered));
        for (int i = 0; serves && i < open; i++)
            serves = left[i] & set;
        possible |= serves ? set : 0;
        needed &= serves ? (uint64_t)set : UINT64_MAX;
    }
    for (int i = 0; needed != UINT64_MAX && i < open; i++) {
        uint64_t only_here = left[i] & needed & ~offered_twice;
        rule_out(reasoner, open_terms[i], left[i] & ~(only_here ? only_here : possible));
    }
    return needed != UINT64_MAX;
}

bool rules_reason_line(struct reasoner *reasoner, const struct constraint *constraint)
{
    if (constraint->demand == DEMAND_RUNS)
        return reason_runs(reasoner, constraint);
    return (constraint->demand == DEMAND_SUM ? reason_sum : reason_digit_set)(reasoner, constraint);
}

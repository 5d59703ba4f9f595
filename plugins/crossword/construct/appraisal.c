/* The expected number of fills of a pattern is the product of each slot's number of words and of each crossing's chance
 * that two letters agree. Its logarithm is thus a sum, and a slot's share of it, with half of each crossing, is called
 * the slot's slack here. Slots with little slack are where fills fail, so they cost. All costs are in the same unit as
 * slack, and were tuned by the share of patterns that filled. */
#include "construct/appraisal.h"

#include <math.h>
#include <pzl/hash.h>

enum { SHORTEST_ENTRY = 3, PLEASANT_LENGTH = 9, FEWEST_ENTRIES = 2, FEW_WORDS = 200, USUAL_AREA = 21 * 21 };

static const double fault_cost = 8;
static const double stacking_cost = 0.12; /* a long entry along the theme has few letters to choose from in each cell */
static const double log_of_enough_words = 4; /* for a slot that crosses the theme */
static const double surplus_cost = 4;        /* of each entry or block over the cap */

/* What each style minds. The costs of missing an aim go with the square of the miss. */
static const struct weights {
    double wanted_slack, lacking_slack;
    double missed_cells, missed_entries;
    double two_letters, three_letters;
    double dangling; /* an entry with a single crossing, which gives the solver no help */
    double overlong; /* each letter beyond a pleasant length */
} weights_of[] = {
    [PATTERN_LATTICE] = {1.0, 1, 0.08, 0.08, 5, 0.8, 1.2, 0.3},
    [PATTERN_LOOSE_LATTICE] = {1.0, 1, 0.08, 0, 0.3, 0, 0, 0},
    [PATTERN_BRITISH] = {0, 1, 0.02, 0.3, 0, 2, 0, 0},
    [PATTERN_AMERICAN] = {2.5, 0.25, 0.2, 0, 0, 0.2, 0, 0},
};

struct run {
    size_t length;
    size_t crossed;
    size_t double_unchecked; /* places where two cells in a row are crossed by nothing */
    size_t given;
    size_t beside_given; /* cells that lie along the theme */
};

static double at_least_zero(double value)
{
    return value > 0 ? value : 0;
}

static struct run measure_run(const struct pattern *pattern, size_t first, size_t step)
{
    size_t aside = pattern->stride + 1 - step;
    struct run run = {0};
    bool last_crossed = true;
    for (size_t cell = first; pattern->open[cell]; cell += step) {
        bool crossed = pattern->open[cell - aside] | pattern->open[cell + aside];
        run.length++;
        run.crossed += crossed;
        run.double_unchecked += !crossed && !last_crossed;
        run.given += pattern->given[cell] != LETTER_OPEN;
        run.beside_given += pattern->given[cell - aside] != LETTER_OPEN || pattern->given[cell + aside] != LETTER_OPEN;
        last_crossed = crossed;
    }
    return run;
}

/* Of a British entry half must be crossed. For the theme, which cannot move, that may be rounded down. */
static int style_faults(struct run run, enum pattern_style style)
{
    int faults = 0;
    if (style == PATTERN_AMERICAN || style == PATTERN_BRITISH)
        faults += run.length < SHORTEST_ENTRY;
    if (style == PATTERN_BRITISH)
        faults += (int)run.double_unchecked + (2 * run.crossed + (run.given == run.length) < run.length);
    return faults;
}

static double dullness(struct run run, const struct weights *weights)
{
    double overlong = run.length > PLEASANT_LENGTH ? (double)(run.length - PLEASANT_LENGTH) : 0;
    return weights->two_letters * (run.length == 2) + weights->three_letters * (run.length == 3) +
           weights->dangling * (run.crossed < 2) + weights->overlong * overlong;
}

/* Minus infinity if no word fits the theme's letters. */
static double log_matching_words(const struct pattern *pattern, const struct census *census, size_t first, size_t step,
                                 struct run run)
{
    if (run.given == 0)
        return census->log_count[run.length];
    uint32_t key = (uint32_t)((2 * first + (step == 1)) * (WORD_MAX_LENGTH + 1) + run.length);
    struct run_memo *memo = &pattern->memos[key * PZL_GOLDEN_RATIO >> (64 - RUN_MEMO_BITS)];
    if (memo->run != key)
        *memo = (struct run_memo){key, logf((float)census_matching(census, pattern->given + first, step, run.length))};
    return memo->log_matching;
}

/* A letter of the theme leaves only the words that have it there, so that crossing is no matter of chance. */
static void appraise_chances(const struct pattern *pattern, const struct pattern_goal *goal, size_t first, size_t step,
                             struct run run, struct appraisal *sum)
{
    const struct weights *weights = &weights_of[goal->style];
    double matching = log_matching_words(pattern, goal->census, first, step, run);
    if (isinf(matching)) {
        sum->faults++;
        return;
    }
    double slack = matching - goal->census->crossing_cost / 2 * ((double)run.crossed - (double)run.given);
    sum->cost += goal->caution * weights->lacking_slack * at_least_zero(weights->wanted_slack - slack);
    if (run.beside_given > 1 && run.length > SHORTEST_ENTRY)
        sum->cost += stacking_cost * (double)(run.beside_given * (run.length - SHORTEST_ENTRY));
    /* No word may stand twice, so a huge grid can run out of a length. */
    sum->cost += (double)goal->entries / (goal->census->count[run.length] + (double)FEW_WORDS);
    if (run.given > 0)
        sum->cost += at_least_zero(log_of_enough_words - matching);
}

/* Adds the run that starts at `first`, and returns its length. */
static size_t appraise_run(const struct pattern *pattern, const struct pattern_goal *goal, size_t first, size_t step,
                           struct appraisal *sum)
{
    const struct census *census = goal->census;
    struct run run = measure_run(pattern, first, step);
    if (run.length == 1) {
        sum->faults += goal->style == PATTERN_AMERICAN;
        return 1;
    }
    sum->entries++;
    sum->long_entries += run.length >= LONG_ENTRY;
    sum->faults += style_faults(run, goal->style);
    if (run.given == run.length)
        return run.length;
    if (run.length > census->longest) {
        sum->faults += (int)(run.length - census->longest);
    } else if (census->count[run.length] == 0) {
        sum->faults += run.length >= SHORTEST_ENTRY || style_faults(run, goal->style) == 0;
    } else {
        sum->cost += dullness(run, &weights_of[goal->style]);
        appraise_chances(pattern, goal, first, step, run, sum);
    }
    return run.length;
}

/* Adds the runs of one line that have a cell from `from` to `to`. */
static void appraise_stretch(const struct pattern *pattern, const struct pattern_goal *goal, size_t from, size_t to,
                             size_t step, struct appraisal *sum)
{
    while (pattern->open[from] && pattern->open[from - step])
        from -= step;
    for (size_t cell = from; cell <= to; cell += step)
        if (pattern->open[cell])
            cell += step * appraise_run(pattern, goal, cell, step, sum);
}

struct appraisal appraise_pattern(const struct pattern *pattern, const struct pattern_goal *goal)
{
    struct appraisal sum = {.open_cells = (int)pattern_open_cells(pattern)};
    size_t bottom = pattern->shape.rows - 1;
    size_t right = pattern->shape.columns - 1;
    for (size_t row = 0; row <= bottom; row++)
        appraise_stretch(pattern, goal, pattern_cell(pattern, row, 0), pattern_cell(pattern, row, right), 1, &sum);
    for (size_t column = 0; column <= right; column++)
        appraise_stretch(pattern, goal, pattern_cell(pattern, 0, column), pattern_cell(pattern, bottom, column),
                         pattern->stride, &sum);
    return sum;
}

/* The runs that a cell can change: those that it joins or parts, and those beside it, which it may cross. */
static struct appraisal appraise_around(const struct pattern *pattern, const struct pattern_goal *goal, size_t cell)
{
    struct appraisal sum = {.open_cells = pattern->open[cell]};
    const size_t steps[] = {1, pattern->stride};
    for (size_t direction = 0; direction < 2; direction++) {
        size_t step = steps[direction];
        size_t aside = steps[1 - direction];
        appraise_stretch(pattern, goal, cell - step, cell + step, step, &sum);
        appraise_stretch(pattern, goal, cell - aside, cell - aside, step, &sum);
        appraise_stretch(pattern, goal, cell + aside, cell + aside, step, &sum);
    }
    return sum;
}

void flip_and_appraise(struct pattern *pattern, const struct pattern_goal *goal, size_t cell,
                       struct appraisal *appraisal)
{
    struct appraisal before = appraise_around(pattern, goal, cell);
    pattern->open[cell] = !pattern->open[cell];
    struct appraisal after = appraise_around(pattern, goal, cell);
    appraisal->cost += after.cost - before.cost;
    appraisal->faults += after.faults - before.faults;
    appraisal->entries += after.entries - before.entries;
    appraisal->long_entries += after.long_entries - before.long_entries;
    appraisal->open_cells += after.open_cells - before.open_cells;
}

double appraisal_total(const struct appraisal *appraisal, const struct pattern_goal *goal)
{
    const struct weights *weights = &weights_of[goal->style];
    double missed_cells = (double)goal->open_cells - appraisal->open_cells;
    double missed_entries = (double)goal->entries - appraisal->entries;
    double misses =
        weights->missed_cells * missed_cells * missed_cells + weights->missed_entries * missed_entries * missed_entries;
    double surplus = at_least_zero(appraisal->entries - (double)goal->max_entries) +
                     at_least_zero((double)goal->min_open_cells - appraisal->open_cells) +
                     at_least_zero((double)goal->long_entries - appraisal->long_entries);
    int faults = appraisal->faults + (appraisal->entries < FEWEST_ENTRIES);
    size_t area = goal->shape.rows * goal->shape.columns;
    if (area > USUAL_AREA)
        misses *= (double)USUAL_AREA / (double)area;
    return appraisal->cost + misses + goal->caution * (surplus_cost * surplus + fault_cost * faults);
}

bool appraisal_keeps_rules(const struct appraisal *appraisal, const struct pattern_goal *goal)
{
    size_t entries = (size_t)appraisal->entries;
    size_t open_cells = (size_t)appraisal->open_cells;
    return appraisal->faults == 0 && entries >= FEWEST_ENTRIES && entries <= goal->max_entries &&
           (size_t)appraisal->long_entries >= goal->long_entries && open_cells >= goal->min_open_cells &&
           open_cells <= goal->max_open_cells;
}

/* Simulated annealing. A move flips a cell and its mirror image. Symmetry and connectedness hold after every move,
 * while a style's other rules only cost, since the way from one sound pattern to another leads through unsound ones. */
#include "construct/annealing.h"

#include "construct/temperature.h"

static const double first_temperature = 3.0;
static const double last_temperature = 0.25;
static const size_t sweeps[] = {
    [PATTERN_LATTICE] = 100, [PATTERN_LOOSE_LATTICE] = 400, [PATTERN_BRITISH] = 150, [PATTERN_AMERICAN] = 200};

void anneal_begin(struct pattern *pattern, const struct pattern_goal *goal)
{
    if (goal->style == PATTERN_AMERICAN)
        pattern_open_all(pattern);
    else
        pattern_open_lattice(pattern, goal->offset);
}

static bool is_in_open_square(const struct pattern *pattern, size_t cell)
{
    const bool *open = pattern->open;
    const size_t above_and_below[] = {cell - pattern->stride, cell + pattern->stride};
    for (size_t i = 0; i < 2; i++) {
        size_t other = above_and_below[i];
        if (open[other] && ((open[cell - 1] && open[other - 1]) || (open[cell + 1] && open[other + 1])))
            return true;
    }
    return false;
}

/* What can be said against opening a cell without appraising anything. */
static bool may_open(const struct pattern *pattern, const struct pattern_goal *goal, size_t cell)
{
    const bool *open = pattern->open;
    if (!open[cell - 1] && !open[cell + 1] && !open[cell - pattern->stride] && !open[cell + pattern->stride])
        return false;
    return goal->style != PATTERN_LOOSE_LATTICE || !is_in_open_square(pattern, cell);
}

static bool may_flip(const struct pattern *pattern, const struct pattern_goal *goal, size_t row, size_t column)
{
    size_t cell = pattern_cell(pattern, row, column);
    bool strict = goal->style == PATTERN_LATTICE || goal->style == PATTERN_BRITISH;
    if (pattern->fixed[cell] || (strict && row % 2 != goal->offset && column % 2 != goal->offset))
        return false;
    return pattern->open[cell] || may_open(pattern, goal, cell);
}

/* Whether the pair that was just flipped leaves a pattern that is allowed at all. The cells are closed one after the
 * other, since each test is about one cell's neighbours. */
static bool holds_together(struct pattern *pattern, const struct pattern_goal *goal, size_t cell, size_t mirror)
{
    if (pattern->open[cell])
        return may_open(pattern, goal, cell);
    pattern->open[mirror] = mirror != cell;
    bool joined = pattern_joined_around(pattern, cell);
    pattern->open[mirror] = false;
    return joined && (mirror == cell || pattern_joined_around(pattern, mirror));
}

/* Flips a pair if that raises the total by no more than `allowance`. */
static void try_flip(struct pattern *pattern, const struct pattern_goal *goal, size_t cell, double allowance,
                     struct appraisal *current)
{
    size_t mirror = pattern_mirror(pattern, cell);
    bool was_open = pattern->open[cell];
    struct appraisal changed = *current;
    flip_and_appraise(pattern, goal, cell, &changed);
    if (mirror != cell)
        flip_and_appraise(pattern, goal, mirror, &changed);
    if (appraisal_total(&changed, goal) - appraisal_total(current, goal) <= allowance &&
        holds_together(pattern, goal, cell, mirror)) {
        *current = changed;
        return;
    }
    pattern->open[cell] = was_open;
    pattern->open[mirror] = was_open;
}

pzl_result anneal(pzl_job *job, struct pattern *pattern, const struct pattern_goal *goal, bool *sound)
{
    struct appraisal current = appraise_pattern(pattern, goal);
    size_t area = pattern->shape.rows * pattern->shape.columns;
    size_t half = (area + 1) / 2;
    size_t sweep_count = sweeps[goal->style];
    for (size_t sweep = 0; sweep < sweep_count; sweep++) {
        pzl_result result = pzl_tick(job);
        if (result != PZL_DONE)
            return result;
        double temperature = temperature_at(first_temperature, last_temperature, (double)sweep / (double)sweep_count);
        for (size_t move = 0; move < half; move++) {
            size_t drawn = pzl_random(job, pattern->shape.is_mirrored ? area : half);
            size_t row = drawn / pattern->shape.columns;
            size_t column = drawn % pattern->shape.columns;
            if (may_flip(pattern, goal, row, column))
                try_flip(pattern, goal, pattern_cell(pattern, row, column), random_allowance(job, temperature),
                         &current);
        }
    }
    bool may_be_sparse = goal->style == PATTERN_LATTICE || goal->style == PATTERN_LOOSE_LATTICE;
    *sound = appraisal_keeps_rules(&current, goal) && (may_be_sparse || !pattern_has_bottleneck(pattern));
    return PZL_DONE;
}

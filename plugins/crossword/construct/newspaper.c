/* Simulated annealing over a few chosen blocks. The pattern is those, their partners, and every cell that they leave in
 * a run of under three. So each move leads to a sound pattern, and moves a whole finger of blocks from the edge. */
#include "construct/newspaper.h"

#include "construct/temperature.h"

#include <pzl/hash.h>
#include <string.h>

enum { STAGES = 40, MOVES_A_CELL = 40, MOST_CHOSEN = LONGEST_LINE * LONGEST_LINE / 4, SPARE_BLOCKS = 2 };

static const double first_temperature = 8;
static const double last_temperature = 0.8;

struct choice {
    uint8_t rows[MOST_CHOSEN], columns[MOST_CHOSEN];
    size_t count;
};

struct frame {
    struct pattern_shape shape;
    struct open_rows allowed; /* all but the fixed blocks */
    struct open_rows needed;  /* the fixed open cells */
};

static struct frame frame_of(const struct pattern *pattern)
{
    struct frame frame = {.shape = pattern->shape};
    for (size_t row = 0; row < frame.shape.rows; row++) {
        for (size_t column = 0; column < frame.shape.columns; column++) {
            size_t cell = pattern_cell(pattern, row, column);
            frame.allowed.rows[row] |= (uint32_t)pattern->open[cell] << column;
            frame.needed.rows[row] |= (uint32_t)(pattern->open[cell] && pattern->fixed[cell]) << column;
        }
    }
    return frame;
}

/* Returns whether it closed any. */
static bool close_short_runs(size_t rows, struct open_rows *open)
{
    uint32_t in_long_column[LONGEST_LINE] = {0};
    for (size_t row = 0; row + 2 < rows; row++) {
        uint32_t starts = open->rows[row] & open->rows[row + 1] & open->rows[row + 2];
        for (size_t below = 0; below <= 2; below++)
            in_long_column[row + below] |= starts;
    }
    uint32_t closed = 0;
    for (size_t row = 0; row < rows; row++) {
        uint32_t before = open->rows[row];
        uint32_t starts = before & before >> 1 & before >> 2;
        open->rows[row] = (starts | starts << 1 | starts << 2) & in_long_column[row];
        closed |= before ^ open->rows[row];
    }
    return closed != 0;
}

/* Returns the number of blocks, or SIZE_MAX if one falls on a fixed open cell. */
static size_t make_pattern(const struct frame *frame, const struct choice *choice, struct open_rows *open)
{
    struct pattern_shape shape = frame->shape;
    *open = frame->allowed;
    for (size_t i = 0; i < choice->count; i++) {
        size_t row = choice->rows[i];
        open->rows[row] &= ~(UINT32_C(1) << choice->columns[i]);
        open->rows[shape.is_mirrored ? row : shape.rows - 1 - row] &=
            ~(UINT32_C(1) << (shape.columns - 1 - choice->columns[i]));
    }
    while (close_short_runs(shape.rows, open))
        continue;
    size_t blocks = shape.rows * shape.columns;
    for (size_t row = 0; row < shape.rows; row++) {
        if (frame->needed.rows[row] & ~open->rows[row])
            return SIZE_MAX;
        blocks -= (size_t)__builtin_popcount(open->rows[row]);
    }
    return blocks;
}

size_t forced_blocks(const struct pattern *pattern)
{
    struct frame frame = frame_of(pattern);
    struct open_rows open;
    return make_pattern(&frame, &(struct choice){.count = 0}, &open);
}

static bool is_connected(size_t rows, const struct open_rows *open)
{
    struct open_rows reached = {{0}};
    reached.rows[rows / 2] = open->rows[rows / 2] & -open->rows[rows / 2];
    for (uint32_t gained = 1; gained;) {
        gained = 0;
        for (size_t row = 0; row < rows; row++) {
            uint32_t before = reached.rows[row];
            uint32_t near = before | before << 1 | before >> 1 | (row > 0 ? reached.rows[row - 1] : 0) |
                            (row + 1 < rows ? reached.rows[row + 1] : 0);
            reached.rows[row] = near & open->rows[row];
            gained |= reached.rows[row] ^ before;
        }
    }
    return memcmp(reached.rows, open->rows, rows * sizeof *open->rows) == 0;
}

/* Adds a block, removes one, or moves one: to a neighbouring cell or to anywhere. */
static void change(uint64_t *random, struct pattern_shape shape, struct choice *choice)
{
    enum move { ADD, REMOVE, NUDGE, NUDGE_TOO, JUMP, MOVES };
    enum move move = choice->count == 0 ? ADD : (enum move)(pzl_next_random(random) % MOVES);
    size_t which =
        move == ADD && choice->count < MOST_CHOSEN ? choice->count++ : pzl_next_random(random) % choice->count;
    size_t row = pzl_next_random(random) % shape.rows;
    size_t column = pzl_next_random(random) % shape.columns;
    if (move == REMOVE) {
        row = choice->rows[--choice->count];
        column = choice->columns[choice->count];
    } else if (move == NUDGE || move == NUDGE_TOO) {
        row = (choice->rows[which] + shape.rows + row % 3 - 1) % shape.rows;
        column = (choice->columns[which] + shape.columns + column % 3 - 1) % shape.columns;
    }
    choice->rows[which] = (uint8_t)row;
    choice->columns[which] = (uint8_t)column;
}

struct annealer {
    struct frame frame;
    struct prospects *prospects;
    const struct pattern_goal *goal;
    struct choice choice;
    struct open_rows open, best;
    double total, best_total; /* the best is among the sound ones */
    uint64_t random;
};

static void try_move(struct annealer *annealer, double allowance)
{
    struct choice choice = annealer->choice;
    change(&annealer->random, annealer->frame.shape, &choice);
    struct open_rows open;
    size_t blocks = make_pattern(&annealer->frame, &choice, &open);
    if (blocks > annealer->goal->max_blocks + SPARE_BLOCKS)
        return;
    /* A block that changes nothing would only pile up. */
    if (memcmp(&open, &annealer->open, sizeof open) == 0) {
        annealer->choice = choice.count <= annealer->choice.count ? choice : annealer->choice;
        return;
    }
    struct appraisal appraisal = appraise_prospects(annealer->prospects, &open);
    double total = appraisal_total(&appraisal, annealer->goal);
    if (total - annealer->total > allowance || !is_connected(annealer->frame.shape.rows, &open))
        return;
    annealer->choice = choice;
    annealer->open = open;
    annealer->total = total;
    if (total < annealer->best_total && appraisal_keeps_rules(&appraisal, annealer->goal)) {
        annealer->best_total = total;
        annealer->best = open;
    }
}

pzl_result anneal_newspaper(pzl_job *job, struct pattern *pattern, const struct pattern_goal *goal, bool *sound)
{
    struct pattern_shape shape = pattern->shape;
    struct annealer annealer = {.frame = frame_of(pattern),
                                .prospects = prospects_create(job, pattern, goal->census),
                                .goal = goal,
                                .total = INFINITY,
                                .best_total = INFINITY,
                                .random = pzl_random(job, 0)};
    for (size_t stage = 0; stage < STAGES; stage++) {
        pzl_result result = pzl_checked(job, pzl_tick(job));
        if (result != PZL_DONE)
            return result;
        double temperature = temperature_at(first_temperature, last_temperature, (double)stage / STAGES);
        for (size_t move = 0; move < shape.rows * shape.columns * MOVES_A_CELL / STAGES; move++)
            try_move(&annealer, random_allowance(job, temperature));
    }
    pattern->cost = annealer.total;
    *sound = annealer.best_total < INFINITY;
    for (size_t row = 0; row < shape.rows && *sound; row++)
        for (size_t column = 0; column < shape.columns; column++)
            pattern->open[pattern_cell(pattern, row, column)] = annealer.best.rows[row] >> column & 1;
    *sound = *sound && !pattern_has_bottleneck(pattern);
    return pzl_checked(job, PZL_DONE);
}

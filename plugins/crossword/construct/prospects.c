#include "construct/prospects.h"

#include <math.h>
#include <string.h>

/* A larger alphabet is folded onto these, which only makes the estimate too hopeful. */
enum { LETTERS = 32, DIRECTIONS = 2, SHORTEST_RUN = 3, MOST_RUNS = LONGEST_LINE * LONGEST_LINE };

/* Tuned by the share of patterns that filled. */
static const float ample_freedom = 1.15F;
static const float cramped_cost = 1.5F; /* with the cube of the lack of freedom */
static const float log_of_enough_words = 3.5F;
static const float least_agreement = 1e-4F;
static const float dead_run_cost = 40; /* more than any run that has a word */
static const float three_letter_cost = 0.25F;

struct run {
    uint32_t words;
    uint32_t open_cells;
    float log_words_a_cell;
    float cost;
    float (*shares)[LETTERS]; /* for each position, of its words that have each letter there */
};

/* The runs through a cell change seldom, so its freedom is kept with them. */
struct cell {
    const struct run *runs[DIRECTIONS];
    const float *shares[DIRECTIONS];
    uint16_t numbers[DIRECTIONS]; /* of the runs in this appraisal */
    const float *judged[DIRECTIONS];
    float freedom;
};

struct prospects {
    pzl_job *job;
    const struct pattern *pattern;
    const struct census *census;
    const struct run *runs[DIRECTIONS][LONGEST_LINE][LONGEST_LINE][LONGEST_LINE + 1]; /* by line, start and length */
    const struct run *blank_runs[LONGEST_LINE + 1];
    struct cell cells[LONGEST_LINE][LONGEST_LINE];
    uint32_t given[LONGEST_LINE]; /* as in open_rows */
};

struct prospects *prospects_create(pzl_job *job, const struct pattern *pattern, const struct census *census)
{
    struct prospects *prospects = pzl_alloc(job, 1, sizeof *prospects);
    if (!prospects)
        return NULL;
    prospects->job = job;
    prospects->pattern = pattern;
    prospects->census = census;
    for (size_t row = 0; row < pattern->shape.rows; row++)
        for (size_t column = 0; column < pattern->shape.columns; column++)
            prospects->given[row] |= (uint32_t)(pattern->given[pattern_cell(pattern, row, column)] != LETTER_OPEN)
                                     << column;
    return prospects;
}

static void count_letters(const struct census *census, const word_letter *given, size_t length, struct run *run)
{
    size_t positions[LONGEST_LINE];
    size_t given_count = 0;
    for (size_t position = 0; position < length; position++)
        if (given[position] != LETTER_OPEN)
            positions[given_count++] = position;
    const word_letter *letters = census->letters[length];
    for (size_t word = 0; word < census->count[length]; word++, letters += length) {
        size_t agreed = 0;
        while (agreed < given_count && letters[positions[agreed]] == given[positions[agreed]])
            agreed++;
        for (size_t position = 0; position < length && agreed == given_count; position++)
            run->shares[position][letters[position] % LETTERS]++;
        run->words += agreed == given_count;
    }
}

static const struct run *study_run(struct prospects *prospects, size_t first, size_t step, size_t length)
{
    static const struct run without_memory = {.open_cells = 0};
    word_letter given[LONGEST_LINE];
    uint32_t open_cells = 0;
    for (size_t position = 0; position < length; position++)
        open_cells += (given[position] = prospects->pattern->given[first + position * step]) == LETTER_OPEN;
    if (open_cells == length && prospects->blank_runs[length])
        return prospects->blank_runs[length];
    struct run *run = pzl_alloc(prospects->job, 1, sizeof *run);
    if (!run || !(run->shares = pzl_alloc(prospects->job, length, sizeof *run->shares)))
        return &without_memory;
    run->open_cells = open_cells;
    run->words = open_cells == 0;
    if (open_cells > 0)
        count_letters(prospects->census, given, length, run);
    if (open_cells > 0 && run->words > 0) {
        for (size_t position = 0; position < length; position++)
            for (size_t letter = 0; letter < LETTERS; letter++)
                run->shares[position][letter] /= (float)run->words;
        run->log_words_a_cell = logf((float)run->words) / (float)open_cells;
        run->cost = fmaxf(log_of_enough_words - logf((float)run->words), 0) +
                    three_letter_cost * (float)(length == SHORTEST_RUN);
    }
    if (open_cells == length)
        prospects->blank_runs[length] = run;
    return run;
}

/* Tells each cell of a line which run it is in. */
static void appraise_line(struct prospects *prospects, size_t direction, size_t line, uint32_t open,
                          struct appraisal *sum)
{
    const struct pattern *pattern = prospects->pattern;
    while (open) {
        size_t start = (size_t)__builtin_ctz(open);
        size_t length = (size_t)__builtin_ctz(~(open >> start));
        open &= open + (UINT32_C(1) << start);
        const struct run **known = &prospects->runs[direction][line][start][length];
        if (!*known)
            *known = direction == 0 ? study_run(prospects, pattern_cell(pattern, line, start), 1, length)
                                    : study_run(prospects, pattern_cell(pattern, start, line), pattern->stride, length);
        const struct run *run = *known;
        for (size_t position = 0; position < length; position++) {
            struct cell *cell =
                direction == 0 ? &prospects->cells[line][start + position] : &prospects->cells[start + position][line];
            cell->runs[direction] = run;
            cell->shares[direction] = run->words ? run->shares[position] : NULL;
            cell->numbers[direction] = (uint16_t)sum->entries;
        }
        sum->entries++;
        sum->long_entries += length >= LONG_ENTRY;
        sum->faults += run->words == 0;
        sum->cost += run->words ? run->cost : dead_run_cost;
    }
}

static float freedom_of(struct cell *cell)
{
    if (!cell->shares[0] || !cell->shares[1])
        return 0;
    if (cell->judged[0] != cell->shares[0] || cell->judged[1] != cell->shares[1]) {
        float agreement = least_agreement;
        for (size_t letter = 0; letter < LETTERS; letter++)
            agreement += cell->shares[0][letter] * cell->shares[1][letter];
        cell->freedom = cell->runs[0]->log_words_a_cell + cell->runs[1]->log_words_a_cell + logf(agreement);
        memcpy(cell->judged, cell->shares, sizeof cell->judged);
    }
    return cell->freedom;
}

/* A cell can borrow freedom from its neighbours, so it is judged by the mean over its two runs. */
struct appraisal appraise_prospects(struct prospects *prospects, const struct open_rows *open)
{
    struct pattern_shape shape = prospects->pattern->shape;
    struct appraisal sum = {0};
    uint32_t columns[LONGEST_LINE] = {0};
    for (size_t row = 0; row < shape.rows; row++) {
        appraise_line(prospects, 0, row, open->rows[row], &sum);
        for (size_t column = 0; column < shape.columns; column++)
            columns[column] |= (open->rows[row] >> column & 1) << row;
        sum.open_cells += __builtin_popcount(open->rows[row]);
    }
    for (size_t column = 0; column < shape.columns; column++)
        appraise_line(prospects, 1, column, columns[column], &sum);
    float means[MOST_RUNS];
    memset(means, 0, (size_t)sum.entries * sizeof *means);
    for (size_t row = 0; row < shape.rows; row++) {
        for (uint32_t left = open->rows[row] & ~prospects->given[row]; left; left &= left - 1) {
            struct cell *cell = &prospects->cells[row][__builtin_ctz(left)];
            float freedom = freedom_of(cell);
            for (size_t direction = 0; direction < DIRECTIONS; direction++)
                means[cell->numbers[direction]] += freedom / (float)cell->runs[direction]->open_cells;
        }
    }
    float cramped = 0;
    for (size_t row = 0; row < shape.rows; row++) {
        for (uint32_t left = open->rows[row] & ~prospects->given[row]; left; left &= left - 1) {
            const struct cell *cell = &prospects->cells[row][__builtin_ctz(left)];
            float lack = ample_freedom - (means[cell->numbers[0]] + means[cell->numbers[1]]) / DIRECTIONS;
            cramped += lack > 0 ? lack * lack * lack : 0;
        }
    }
    sum.cost += cramped_cost * cramped;
    return sum;
}

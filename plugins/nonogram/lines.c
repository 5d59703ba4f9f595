/* The clue 2 1 is the automaton "gap, black, black, gap, black, gap". Each cell moves it on by one state, or leaves it
 * in a gap, so a set of states moves with one shift. A pass forwards finds the states that can be reached at each cell,
 * and a pass backwards those from which the end can be: a cell keeps the colours of the states that both find. */
#include "lines.h"

#include <string.h>

enum { WORD_BITS = 64, MOST_WORDS = (PZL_BOARD_MAX_SIDE + 2) / WORD_BITS + 1 };

static void add_state(uint64_t *states, int state)
{
    states[state / WORD_BITS] |= UINT64_C(1) << state % WORD_BITS;
}

/* A clue that is too long for its line gets no states, and so no solution. */
static bool build_automaton(pzl_job *job, struct line *line, const int *runs)
{
    int states = 1;
    for (const int *run = runs; *run && states <= line->length + 2; run++)
        states += *run + 1;
    bool fits = states <= line->length + 2;
    line->states = fits ? states : 1;
    line->words = (line->states + WORD_BITS - 1) / WORD_BITS;
    uint64_t *sets = pzl_alloc(job, (size_t)line->words * (OPEN + 1), sizeof *sets);
    for (int value = 0; sets && value <= OPEN; value++)
        line->allowed[value] = sets + (size_t)value * line->words;
    for (int state = 0, left = 0; sets && fits && state < states; state++) {
        add_state(line->allowed[left ? BLACK : WHITE], state);
        add_state(line->allowed[OPEN], state);
        left = left ? left - 1 : *runs++;
    }
    return sets;
}

static void enqueue(struct grid *grid, int index)
{
    if (grid->lines[index].queued)
        return;
    grid->lines[index].queued = true;
    int count = grid->rows + grid->columns;
    int end = grid->queue_start + grid->queued++;
    grid->queue[end < count ? end : end - count] = index;
}

bool grid_begin(const pzl_board *board, struct grid *grid)
{
    pzl_job *job = board->job;
    int count = board->rows + board->columns;
    *grid = (struct grid){.rows = board->rows,
                          .columns = board->columns,
                          .cells = pzl_alloc(job, board->cells, sizeof *grid->cells),
                          .lines = pzl_alloc(job, count, sizeof *grid->lines),
                          .trail = pzl_alloc(job, board->cells, sizeof *grid->trail),
                          .queue = pzl_alloc(job, count, sizeof *grid->queue),
                          .reached = pzl_alloc(job, (size_t)count * MOST_WORDS, sizeof *grid->reached)};
    if (pzl_out_of_memory(job))
        return false;
    memset(grid->cells, OPEN, board->cells);
    for (int i = 0; i < count; i++) {
        grid->lines[i] = i < board->rows
                             ? (struct line){.first = i * board->columns, .step = 1, .length = board->columns}
                             : (struct line){.first = i - board->rows, .step = board->columns, .length = board->rows};
        if (!build_automaton(job, &grid->lines[i], board->runs[i]))
            return false;
        enqueue(grid, i);
    }
    return true;
}

void grid_decide(struct grid *grid, int cell, uint8_t colour)
{
    grid->cells[cell] = colour;
    grid->trail[grid->decided++] = cell;
    enqueue(grid, cell / grid->columns);
    enqueue(grid, grid->rows + cell % grid->columns);
}

void grid_undo(struct grid *grid, int decided)
{
    while (grid->decided > decided)
        grid->cells[grid->trail[--grid->decided]] = OPEN;
}

/* Inlined, so that the loops over words vanish for the usual line, which has one. */
static inline __attribute__((always_inline)) bool solve_line(struct grid *grid, const struct line *line, int words)
{
    const uint64_t *gaps = line->allowed[WHITE];
    uint64_t states[MOST_WORDS] = {1};
    uint64_t *reached = grid->reached;
    int length = line->length, step = line->step, cell = line->first;
    for (int i = 0; i < length; i++, cell += step) {
        const uint64_t *allowed = line->allowed[grid->cells[cell]];
        for (int word = words - 1; word >= 0; word--) {
            uint64_t carry = word > 0 ? states[word - 1] >> (WORD_BITS - 1) : 0;
            states[word] = (states[word] << 1 | carry | (states[word] & gaps[word])) & allowed[word];
            reached[i * words + word] = states[word];
        }
    }
    /* The line ends in the last gap, or on the black cell before it. */
    uint64_t ends[MOST_WORDS] = {0};
    add_state(ends, line->states - 1);
    add_state(ends, line->states > 1 ? line->states - 2 : 0);
    for (int word = 0; word < words; word++)
        states[word] = ends[word];
    for (int i = length - 1; i >= 0; i--) {
        uint64_t white = 0, black = 0, carry = 0;
        for (int word = words - 1; word >= 0; word--) {
            uint64_t both = states[word] & reached[i * words + word];
            white |= both & gaps[word];
            black |= both & ~gaps[word];
            states[word] = both >> 1 | carry | (both & gaps[word]);
            carry = both << (WORD_BITS - 1);
        }
        cell -= step;
        uint8_t colours = (uint8_t)((white != 0) * WHITE + (black != 0) * BLACK);
        if (colours == grid->cells[cell])
            continue;
        if (!colours)
            return false;
        grid_decide(grid, cell, colours);
    }
    return true;
}

bool grid_propagate(struct grid *grid)
{
    bool sound = true;
    while (grid->queued > 0) {
        struct line *line = &grid->lines[grid->queue[grid->queue_start]];
        grid->steps += sound;
        if (sound)
            sound = line->words == 1 ? solve_line(grid, line, 1) : solve_line(grid, line, line->words);
        line->queued = false;
        grid->queued--;
        grid->queue_start = grid->queue_start + 1 < grid->rows + grid->columns ? grid->queue_start + 1 : 0;
    }
    return sound;
}

/* A depth-first search that works on sixteen nodes at a time.
 *
 * Sweeps go across and down by turns. After each, a node that broke frees its lane, and a node that did not change is
 * split on the arrangements of one digit in one band: one half stays in the lane, and the other waits on a stack for a
 * free one. The nodes in the lanes and on the stack always hold each solution not yet visited exactly once. */
#include "search.h"

#include <limits.h>
#include <string.h>

enum {
    FIRST_STACK_SIZE = 128, /* enough for nearly every puzzle, which then allocates nothing */
    SWEEPS_PER_TICK = 1024,
    ALL_LANES = (1 << LANES) - 1
};

struct waiting_node {
    uint16_t cells[CELLS];
};

struct search {
    struct nodes nodes;
    pzl_job *job;
    unsigned busy;           /* a bit for each lane that has a node */
    lane_values last_weight; /* before the last sweep, or 0 if that is not known */
    struct waiting_node *stack;
    size_t waiting, capacity;
};

struct choice {
    int band;       /* those across, and then those down */
    unsigned digit; /* its bit, or 0 if every digit has just one arrangement everywhere */
};

/* Takes the band with the fewest arrangements left, where a guess tells most, and in it a digit with few. Which that is
 * cannot be predicted, so it is found as a minimum and not by branches. A settled band wraps round to the highest. */
static struct choice choose(const struct nodes *nodes, int lane)
{
    enum { BAND_ROOM = 8 };
    unsigned least = UINT_MAX;
#pragma GCC unroll 6
    for (unsigned band = 0; band < DIRECTIONS * BOX_SIDE; band++) {
        unsigned rank = (nodes->bands[band].count[lane] - DIGITS - 1U) * BAND_ROOM + band;
        least = rank < least ? rank : least;
    }
    unsigned digits = nodes->bands[least % BAND_ROOM].guesses[lane];
    return (struct choice){(int)(least % BAND_ROOM), digits & -digits};
}

/* Takes the chosen digit out of the triads that none of these arrangements has. */
static inline __attribute__((always_inline)) void keep_arrangements(uint16_t *cells, size_t cell_step,
                                                                    struct choice choice, unsigned ways)
{
    /* For each line and box, the two arrangements that have that triad. */
    static const uint8_t ways_through[BOX_SIDE][BOX_SIDE] = {
        {0x03, 0x0c, 0x30}, {0x14, 0x21, 0x0a}, {0x28, 0x12, 0x05}};
    enum direction direction = choice.band / BOX_SIDE;
    size_t line_step = triad_cell(direction, 0, 1, 0, 0) * cell_step;
    size_t place_step = triad_cell(direction, 0, 0, 0, 1) * cell_step;
    cells += (size_t)choice.band % BOX_SIDE * BOX_SIDE * line_step;
#pragma GCC unroll 9
    for (size_t triad = 0; triad < (size_t)BOX_SIDE * BOX_SIDE; triad++) {
        size_t line = triad / BOX_SIDE, box = triad % BOX_SIDE;
        unsigned lost = choice.digit * !(ways & ways_through[line][box]);
#pragma GCC unroll 3
        for (size_t place = 0; place < BOX_SIDE; place++)
            cells[line * line_step + (box * BOX_SIDE + place) * place_step] &= ~lost;
    }
}

static struct waiting_node *push(struct search *search)
{
    if (search->waiting == search->capacity) {
        struct waiting_node *larger = pzl_alloc(search->job, 2 * search->capacity, sizeof *larger);
        if (!larger)
            return NULL;
        search->stack = memcpy(larger, search->stack, search->capacity * sizeof *larger);
        search->capacity *= 2;
    }
    return &search->stack[search->waiting++];
}

/* The halves differ in the box that the first line has, or if that is settled the second, so they share no solution. */
static pzl_result split(struct search *search, int lane, struct choice choice)
{
    struct waiting_node *other = push(search);
    if (!other)
        return PZL_NO_MEMORY;
    const struct band_summary *band = &search->nodes.bands[choice.band];
    unsigned ways = 0;
#pragma GCC unroll 6
    for (int way = 0; way < ARRANGEMENTS; way++)
        ways |= (unsigned)!!(band->arrangements[way][lane] & choice.digit) << way;
    unsigned same_first_box = ways & 3U << (__builtin_ctz(ways) & ~1);
    unsigned kept = same_first_box == ways ? ways & -ways : same_first_box;
#pragma GCC unroll 81
    for (int cell = 0; cell < CELLS; cell++)
        other->cells[cell] = search->nodes.cells[cell][lane];
    keep_arrangements(other->cells, 1, choice, ways & ~kept);
    keep_arrangements((uint16_t *)search->nodes.cells + lane, LANES, choice, kept);
    search->last_weight[lane] = 0;
    return PZL_DONE;
}

static void fill_free_lanes(struct search *search)
{
    while (search->waiting > 0 && search->busy != ALL_LANES) {
        int lane = __builtin_ctz(~search->busy);
        const struct waiting_node *node = &search->stack[--search->waiting];
#pragma GCC unroll 81
        for (int cell = 0; cell < CELLS; cell++)
            search->nodes.cells[cell][lane] = node->cells[cell];
        search->last_weight[lane] = 0;
        search->busy |= 1U << lane;
    }
}

/* Frees the lanes whose nodes the last sweep broke, and returns those that it did not change. */
static unsigned stalled_lanes(struct search *search)
{
    unsigned stalled = 0, broken = 0;
    for (unsigned left = search->busy; left; left &= left - 1) {
        int lane = __builtin_ctz(left);
        unsigned same = search->nodes.weight[lane] == search->last_weight[lane];
        search->last_weight[lane] = search->nodes.weight[lane];
        stalled |= same << lane;
        broken |= (unsigned)(search->nodes.broken[lane] != 0) << lane;
    }
    search->busy &= ~broken;
    return stalled & ~broken;
}

static pzl_result advance(struct search *search, int lane, sudoku_visitor *visit, void *context)
{
    struct choice choice = choose(&search->nodes, lane);
    if (choice.digit)
        return split(search, lane, choice);
    /* Each digit is down to one cell of each box, in lines of its own, and no cell is empty: that is a solution. */
    uint8_t digits[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        digits[cell] = (uint8_t)(1 + __builtin_ctz(search->nodes.cells[cell][lane]));
    search->busy &= ~(1U << lane);
    return visit(context, digits);
}

pzl_result sudoku_search(pzl_job *job, band_sweep *sweep, const uint8_t givens[CELLS], sudoku_visitor *visit,
                         void *context)
{
    struct waiting_node first_stack[FIRST_STACK_SIZE];
    struct search search = {.job = job, .busy = 1, .stack = first_stack, .capacity = FIRST_STACK_SIZE};
    for (int cell = 0; cell < CELLS; cell++)
        search.nodes.cells[cell][0] = givens[cell] ? 1U << (givens[cell] - 1) : ALL_DIGITS;
    pzl_result result = PZL_DONE;
    for (unsigned sweeps = 0; search.busy && result == PZL_DONE; sweeps++) {
        sweep(&search.nodes, sweeps % DIRECTIONS);
        if (sweeps % SWEEPS_PER_TICK == 0)
            result = pzl_tick(job);
        for (unsigned stalled = stalled_lanes(&search); stalled && result == PZL_DONE; stalled &= stalled - 1)
            result = advance(&search, __builtin_ctz(stalled), visit, context);
        fill_free_lanes(&search);
    }
    return result;
}

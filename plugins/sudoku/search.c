/* A depth-first search that works on sixteen nodes at a time.
 *
 * Sweeps go across and down by turns. After each, a node that broke frees its lane, and a node that did not change is
 * split on the arrangements of one digit in one band: one half stays in the lane, and the other waits on a stack for a
 * free one. The nodes in the lanes and on the stack always hold each solution not yet visited exactly once. */
#include "search.h"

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
    enum direction direction;
    int band;
    unsigned digit; /* its bit, or 0 if every digit has just one arrangement everywhere */
};

/* Takes the band with the fewest arrangements left, where a guess tells most, and in it a digit with few. */
static struct choice choose(const struct nodes *nodes, int lane)
{
    struct choice choice = {0};
    int fewest = DIGITS * ARRANGEMENTS + 1;
    for (int index = 0; index < DIRECTIONS * BOX_SIDE; index++) {
        const lane_values *arrangements = nodes->arrangements[index / BOX_SIDE][index % BOX_SIDE];
        uint64_t all = 0;
        unsigned once = 0, twice = 0, thrice = 0;
#pragma GCC unroll 6
        for (int way = 0; way < ARRANGEMENTS; way++) {
            unsigned digits = arrangements[way][lane];
            all = all << DIGITS | digits;
            thrice |= twice & digits;
            twice |= once & digits;
            once |= digits;
        }
        int count = twice ? __builtin_popcountll(all) : fewest;
        if (count < fewest) {
            unsigned digits = twice & ~thrice ? twice & ~thrice : twice;
            choice = (struct choice){index / BOX_SIDE, index % BOX_SIDE, digits & -digits};
            fewest = count;
        }
    }
    return choice;
}

/* Takes the chosen digit out of the triads that none of these arrangements has. */
static void keep_arrangements(uint16_t *cells, size_t cell_step, struct choice choice, unsigned ways)
{
    unsigned unused = (1U << BOX_SIDE * BOX_SIDE) - 1;
    for (; ways; ways &= ways - 1)
        for (int line = 0; line < BOX_SIDE; line++)
            unused &= ~(1U << (line * BOX_SIDE + arranged_box[__builtin_ctz(ways)][line]));
    for (; unused; unused &= unused - 1) {
        int triad = __builtin_ctz(unused);
        for (int place = 0; place < BOX_SIDE; place++) {
            int cell = triad_cell(choice.direction, choice.band, triad / BOX_SIDE, triad % BOX_SIDE, place);
            cells[cell * cell_step] &= ~choice.digit;
        }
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
    unsigned ways = 0;
    for (int way = 0; way < ARRANGEMENTS; way++)
        ways |= (unsigned)!!(search->nodes.arrangements[choice.direction][choice.band][way][lane] & choice.digit)
                << way;
    unsigned same_first_box = ways & 3U << (__builtin_ctz(ways) & ~1);
    unsigned kept = same_first_box == ways ? ways & -ways : same_first_box;
#pragma GCC unroll 9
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
#pragma GCC unroll 9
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

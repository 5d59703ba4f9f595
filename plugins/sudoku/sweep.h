/* Sixteen nodes of a 9x9 Sudoku's search, side by side, and the reasoning that is done on all of them at once.
 *
 * A set of digits has bit 0 for the digit 1. Each array below ends in the lane, which is the node, so one vector holds
 * the same cell of every node, and the reasoning needs neither shuffles nor branches. */
#ifndef SUDOKU_SWEEP_H
#define SUDOKU_SWEEP_H

#include <pzl/cpu.h>
#include <stdalign.h>
#include <stdint.h>

enum {
    BOX_SIDE = 3,
    DIGITS = 9,
    CELLS = 81,
    ALL_DIGITS = (1 << DIGITS) - 1,
    ARRANGEMENTS = 6, /* the ways to give each of a band's three lines a different box */
    LANES = 16
};

/* A band is three rows across, or three columns down. */
enum direction { ACROSS, DOWN, DIRECTIONS };

typedef uint16_t lane_values[LANES];

/* What the last sweep of its direction found in a band. */
struct band_summary {
    lane_values arrangements[ARRANGEMENTS]; /* the digits that may lie in the band in this way */
    lane_values count;                      /* of the arrangements of all digits; DIGITS once the band is settled */
    lane_values guesses;                    /* the digits that have two arrangements, or else those that have more */
};

struct nodes {
    alignas(sizeof(lane_values)) lane_values cells[CELLS];
    struct band_summary bands[DIRECTIONS * BOX_SIDE];
    lane_values weight; /* the sum of the cells, which falls whenever a candidate goes */
    lane_values broken; /* not 0 if the node has no solution */
};

/* The box that each line of a band has under an arrangement. Those that agree on the first line are neighbours. */
static const uint8_t arranged_box[ARRANGEMENTS][BOX_SIDE] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                                             {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* A triad is the three cells that a line of a band shares with a box. This is the one at `place` among them. */
static inline int triad_cell(enum direction direction, int band, int line, int box, int place)
{
    int major = band * BOX_SIDE + line;
    int minor = box * BOX_SIDE + place;
    return direction == ACROSS ? major * DIGITS + minor : minor * DIGITS + major;
}

/* Removes candidates from the three bands of one direction, and sets their summaries, `weight` and `broken`. */
typedef void band_sweep(struct nodes *nodes, enum direction direction);

void sweep_portably(struct nodes *nodes, enum direction direction);
#ifdef __x86_64__
/* Every processor that PZL_IF_AVX512 accepts also has these instructions for 32-byte vectors. */
#define NARROW_AVX512 __attribute__((target("avx512f,avx512bw,avx512vl")))
PZL_AVX2 void sweep_with_avx2(struct nodes *nodes, enum direction direction);
NARROW_AVX512 void sweep_with_avx512(struct nodes *nodes, enum direction direction);
#endif

#define FASTEST_SWEEP PZL_IF_AVX512(sweep_with_avx512, PZL_IF_AVX2(sweep_with_avx2, sweep_portably))

#endif

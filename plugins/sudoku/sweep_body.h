/* The sweep, written once for any width of vector. Define VECTOR_BYTES, include this, and call `sweep`.
 *
 * In a band, a digit lies in three triads, one of each line and of each box: one of six arrangements. A sweep finds the
 * arrangements that the cells still allow, and takes from the cells what no arrangement allows. With the fact that a
 * triad holds exactly three digits, that covers singles of both kinds, locked candidates and triples within a triad. */
#ifndef SUDOKU_SWEEP_BODY_H
#define SUDOKU_SWEEP_BODY_H

#include "sweep.h"

/* A set of digits for each of several lanes. Macros, since a function cannot pass a vector wider than the baseline. */
typedef uint16_t sets __attribute__((vector_size(VECTOR_BYTES), may_alias));
#define WITHOUT_LOWEST(set) ((set) & ((set)-1))
#define ALL_IF_EMPTY(set) ((sets)((set) == 0))

#define INLINE static inline __attribute__((always_inline))

enum { NEXT = 1, LAST = 2 };

/* Its arrays go by line, box and place. */
struct band {
    lane_values *cells; /* from its first */
    int line_step, cell_step, first_lane;
    sets settled[BOX_SIDE][BOX_SIDE][BOX_SIDE]; /* a cell's digit, if it has only one */
    sets possible[BOX_SIDE][BOX_SIDE];          /* the digits that may be in a triad */
    sets certain[BOX_SIDE][BOX_SIDE];           /* and those that must */
};

INLINE int other(int index, int which)
{
    return (index + which) % BOX_SIDE;
}

INLINE sets *cell_of(const struct band *band, int line, int box, int place)
{
    return (sets *)&band->cells[line * band->line_step + (box * BOX_SIDE + place) * band->cell_step][band->first_lane];
}

INLINE void survey_triad(struct band *band, int line, int box)
{
    sets possible = {0}, certain = {0};
#pragma GCC unroll 3
    for (int place = 0; place < BOX_SIDE; place++) {
        sets cell = *cell_of(band, line, box, place);
        band->settled[line][box][place] = cell & ALL_IF_EMPTY(WITHOUT_LOWEST(cell));
        possible |= cell;
        certain |= band->settled[line][box][place];
    }
    sets beyond_one = WITHOUT_LOWEST(possible);
    sets beyond_two = WITHOUT_LOWEST(beyond_one);
    band->possible[line][box] = possible;
    band->certain[line][box] = certain | (possible & ALL_IF_EMPTY(WITHOUT_LOWEST(beyond_two)));
}

/* In each group of four bits, how many of them are set. */
#define IN_PAIRS(set) ((set) - ((set) >> 1 & 0x5555))
#define IN_NIBBLES(set) ((IN_PAIRS(set) & 0x3333) + (IN_PAIRS(set) >> 2 & 0x3333))

/* Adds up each digit's arrangements in binary, with a set of digits for each bit of the sum. */
INLINE void summarise(struct band_summary *summary, int first_lane)
{
    sets ones = {0}, twos = {0}, fours = {0};
#pragma GCC unroll 3
    for (int way = 0; way < ARRANGEMENTS; way += 2) {
        sets first = *(sets *)&summary->arrangements[way][first_lane];
        sets second = *(sets *)&summary->arrangements[way + 1][first_lane];
        sets carry = (first & second) | (ones & (first ^ second));
        ones ^= first ^ second;
        fours |= twos & carry;
        twos ^= carry;
    }
    sets low = IN_NIBBLES(ones) + 2 * IN_NIBBLES(twos), high = IN_NIBBLES(fours);
    sets in_bytes = (low & 0x0f0f) + (low >> 4 & 0x0f0f) + 4 * ((high + (high >> 4)) & 0x0f0f);
    *(sets *)&summary->count[first_lane] = (in_bytes & 0xff) + (in_bytes >> 8);
    sets just_two = twos & ~ones & ~fours;
    *(sets *)&summary->guesses[first_lane] = just_two | ((twos | fours) & ALL_IF_EMPTY(just_two));
}

/* Leaves in `possible` only what some arrangement allows. */
INLINE void arrange(struct band *band, lane_values arrangements[ARRANGEMENTS], sets *broken)
{
    sets open[BOX_SIDE][BOX_SIDE];
#pragma GCC unroll 9
    for (int triad = 0; triad < BOX_SIDE * BOX_SIDE; triad++) {
        int line = triad / BOX_SIDE, box = triad % BOX_SIDE;
        sets elsewhere = band->certain[line][other(box, NEXT)] | band->certain[line][other(box, LAST)];
        open[line][box] = band->possible[line][box] & ~elsewhere;
        band->possible[line][box] = (sets){0};
    }
    sets arranged = {0};
#pragma GCC unroll 6
    for (int way = 0; way < ARRANGEMENTS; way++) {
        const uint8_t *boxes = arranged_box[way];
        sets digits = open[0][boxes[0]] & open[1][boxes[1]] & open[2][boxes[2]];
        *(sets *)&arrangements[way][band->first_lane] = digits;
        arranged |= digits;
#pragma GCC unroll 3
        for (int line = 0; line < BOX_SIDE; line++)
            band->possible[line][boxes[line]] |= digits;
    }
    *broken |= arranged ^ ALL_DIGITS;
}

INLINE void narrow_triad(const struct band *band, int line, int box, sets *weight, sets *broken)
{
    const sets *in_line = band->possible[line];
    const sets *settled = band->settled[line][box];
    sets certain = in_line[box] & ~(in_line[other(box, NEXT)] | in_line[other(box, LAST)]);
    sets beyond_one = WITHOUT_LOWEST(certain);
    sets possible = certain | (in_line[box] & ALL_IF_EMPTY(WITHOUT_LOWEST(beyond_one)));
    sets cells[BOX_SIDE];
#pragma GCC unroll 3
    for (int place = 0; place < BOX_SIDE; place++) {
        sets taken = settled[other(place, NEXT)] | settled[other(place, LAST)];
        cells[place] = *cell_of(band, line, box, place) & possible & ~taken;
    }
#pragma GCC unroll 3
    for (int place = 0; place < BOX_SIDE; place++) {
        sets only_here = certain & ~(cells[other(place, NEXT)] | cells[other(place, LAST)]);
        sets cell = cells[place] & (only_here | ALL_IF_EMPTY(only_here));
        *cell_of(band, line, box, place) = cell;
        *weight += cell;
        *broken |= ALL_IF_EMPTY(cell);
    }
}

INLINE void sweep_lanes(struct nodes *nodes, enum direction direction, int first_lane)
{
    sets weight = {0}, broken = {0};
    struct band band;
    band.first_lane = first_lane;
    band.line_step = triad_cell(direction, 0, 1, 0, 0);
    band.cell_step = triad_cell(direction, 0, 0, 0, 1);
    for (int index = 0; index < BOX_SIDE; index++) {
        band.cells = &nodes->cells[triad_cell(direction, index, 0, 0, 0)];
#pragma GCC unroll 9
        for (int triad = 0; triad < BOX_SIDE * BOX_SIDE; triad++)
            survey_triad(&band, triad / BOX_SIDE, triad % BOX_SIDE);
        struct band_summary *summary = &nodes->bands[direction * BOX_SIDE + index];
        arrange(&band, summary->arrangements, &broken);
        summarise(summary, first_lane);
#pragma GCC unroll 9
        for (int triad = 0; triad < BOX_SIDE * BOX_SIDE; triad++)
            narrow_triad(&band, triad / BOX_SIDE, triad % BOX_SIDE, &weight, &broken);
    }
    *(sets *)&nodes->weight[first_lane] = weight;
    *(sets *)&nodes->broken[first_lane] = broken;
}

INLINE void sweep(struct nodes *nodes, enum direction direction)
{
    for (int lane = 0; lane < LANES; lane += VECTOR_BYTES / sizeof(uint16_t)) {
        /* A constant direction gives every cell a constant address. */
        if (direction == ACROSS)
            sweep_lanes(nodes, ACROSS, lane);
        else
            sweep_lanes(nodes, DOWN, lane);
    }
}

#endif

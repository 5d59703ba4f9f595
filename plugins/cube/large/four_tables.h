/* The coordinates and tables of the three-phase search at size 4.
 *
 * In each phase the centres are a mask, with a bit for each cell and one more for a parity:
 *   1. the cells with the colour of R or L. The goal is to have them on R and L.
 *   2. on R and L the cells with R's colour, elsewhere those with U's or D's, and the parity of the wings. The goal is
 *      to have each colour on its axis, in a way that phase 3 can solve.
 *   3. the cells with the colour of U, R or F, and the parity of the edges against the corners.
 * The moves of phase 3 keep twelve "high" wing places apart from twelve low ones. A pairing has, for each high place,
 * the edge at whose low place the wing's partner is. */
#ifndef CUBE_FOUR_TABLES_H
#define CUBE_FOUR_TABLES_H

#include "large/cells.h"

enum { PHASES = 3, FOUR_MOVES = FACE_TURNS + AXES * TURNS, PARITY_BIT = 1 << ORBIT, HALF_MASKS = 1 << ORBIT / 2 };
enum { HALF_FULL_MASKS = 2704156, UNREACHED = 0xFF };

/* The pairings within PAIRING_DEPTH of solved have their distance modulo 3, plus 1; the others have 0. */
enum { PAIRINGS = 239500800, PAIRING_DEPTH = 9 };
#define PAIRED UINT64_C(0xBA9876543210)

/* Sets of moves, which are U U2 U' R ... B' Uw Uw2 Uw' Rw ... Fw', by threes in octal. */
static const uint32_t PHASE_MOVES[PHASES] = {0777777777, 0272777777, 0222727727};

struct four_tables {
    uint8_t centre_sources[FOUR_MOVES][ORBIT], wing_sources[FOUR_MOVES][ORBIT];
    uint32_t moved_bytes[FOUR_MOVES][3][256];
    uint32_t parity_flips[PHASES][FOUR_MOVES];
    uint32_t face_masks[FACES];
    uint32_t high_ranks[2][HALF_MASKS]; /* for masks of 8 cells, and of 12 */
    uint16_t low_ranks[HALF_MASKS];
    uint8_t highs[EDGES], lows[EDGES], edge_of[ORBIT];
    uint8_t high_sources[FOUR_MOVES][EDGES], low_targets[FOUR_MOVES][EDGES];
    uint8_t distances[PHASES][2 * HALF_FULL_MASKS];
    uint8_t pairings[PAIRINGS / 4];
};

pzl_result four_tables_load(pzl_job *job, const struct layout *layout, const struct four_tables **tables);

static inline pzl_perm_step four_turn(int move)
{
    return turn_of(move / TURNS % FACES, 0, move >= FACE_TURNS, move % TURNS + 1);
}

static inline uint32_t mask_moved(const struct four_tables *tables, int phase, uint32_t mask, int move)
{
    const uint32_t(*bytes)[256] = tables->moved_bytes[move];
    uint32_t parity = (mask & PARITY_BIT) ^ tables->parity_flips[phase][move];
    return bytes[0][mask & 0xFF] | bytes[1][mask >> 8 & 0xFF] | bytes[2][mask >> 16 & 0xFF] | parity;
}

static inline size_t mask_rank(const struct four_tables *tables, int phase, uint32_t mask)
{
    size_t rank = tables->high_ranks[phase > 0][mask / HALF_MASKS % HALF_MASKS] + tables->low_ranks[mask % HALF_MASKS];
    return 2 * rank + mask / PARITY_BIT;
}

static inline int mask_distance(const struct four_tables *tables, int phase, uint32_t mask)
{
    return tables->distances[phase][mask_rank(tables, phase, mask)];
}

/* A pairing has four bits for each high place. */
static inline uint64_t pairing_moved(const struct four_tables *tables, uint64_t pairing, int move)
{
    uint64_t moved = 0;
#pragma GCC unroll 12
    for (int i = 0; i < EDGES; i++)
        moved |= (uint64_t)tables->low_targets[move][pairing >> 4 * tables->high_sources[move][i] & 0xF] << 4 * i;
    return moved;
}

/* Of an even permutation, whose last two items follow from the others. */
static inline uint32_t pairing_rank(uint64_t pairing)
{
    uint64_t digits = PAIRED;
    uint32_t rank = 0;
#pragma GCC unroll 10
    for (int i = 0; i < EDGES - 2; i++, pairing >>= 4) {
        int shift = 4 * (pairing & 0xF);
        rank = rank * (EDGES - i) + (digits >> shift & 0xF);
        digits -= UINT64_C(0x111111111110) << shift;
    }
    return rank;
}

static inline int pairing_entry(const struct four_tables *tables, uint32_t rank)
{
    return tables->pairings[rank / 4] >> 2 * (rank % 4) & 3;
}

#endif

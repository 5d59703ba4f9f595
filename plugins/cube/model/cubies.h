/* A cube as pieces in places, with the centres fixed. Cubes in this form are a group, which is what searches need. */
#ifndef CUBE_CUBIES_H
#define CUBE_CUBIES_H

#include "model/stickers.h"

enum { PIECE_MASK = 0x0F, TURN_SHIFT = 4, NO_PIECE = 0xFF };

/* For each place, the piece in it, plus its flip or its clockwise twist shifted by TURN_SHIFT. Pieces are numbered
 * after their homes: UR UF UL UB DR DF DL DB FR FL BL BR, and URF UFL ULB UBR DFR DLF DBL DRB. */
struct cubies {
    uint8_t edges[EDGES];
    uint8_t corners[CORNERS];
};

static inline void cubies_multiply_edges(const struct cubies *restrict first, const struct cubies *restrict then,
                                         struct cubies *restrict product)
{
#pragma GCC unroll 12
    for (int i = 0; i < EDGES; i++)
        product->edges[i] = first->edges[then->edges[i] & PIECE_MASK] ^ (then->edges[i] & ~PIECE_MASK);
}

/* The cube that `first` becomes under the moves that make `then` from a solved one. */
static inline struct cubies cubies_multiply(const struct cubies *first, const struct cubies *then)
{
    struct cubies product;
    cubies_multiply_edges(first, then, &product);
#pragma GCC unroll 8
    for (int i = 0; i < CORNERS; i++) {
        uint8_t corner = first->corners[then->corners[i] & PIECE_MASK] + (then->corners[i] & ~PIECE_MASK);
        uint8_t wrapped = corner - (3 << TURN_SHIFT);
        product.corners[i] = wrapped < corner ? wrapped : corner;
    }
    return product;
}

struct cubies cubies_solved(void);
struct cubies cubies_inverse(const struct cubies *cube);
bool cubies_are_solved(const struct cubies *cube);

/* The sum of the twists modulo 3, the sum of the flips modulo 2, and whether a permutation of pieces is odd. */
int cubies_twist(const struct cubies *cube);
int cubies_flip(const struct cubies *cube);
bool cubies_are_odd(const uint8_t *pieces, int count);

/* A place whose stickers are no piece's gets NO_PIECE. At size 2 the edges are solved, and at a larger even size
 * they mean something only once the wings are paired. */
struct cubies cubies_from_stickers(const struct stickers *stickers);
struct stickers cubies_to_stickers(const struct cubies *cube, int size);

/* What one move does to the pieces of a solved cube. */
struct cubies cubies_of_turn(pzl_perm_step turn);

/* Any cube that turning can reach, each as likely as the others. At size 2 the DBL corner stays solved. */
struct cubies cubies_random(pzl_job *job, int size);

#endif

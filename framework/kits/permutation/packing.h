/* States as the search has them: a byte for each place that matters, so that a move is a shuffle and an addition.
 *
 * The pieces of an orbit are of a few kinds. A byte is its piece's kind plus its turn times the number of kinds, or
 * UNTURNED plus the kind if its turn does not matter. Places that never change, and orbits of one such kind, are left
 * out. A state is filled up with zeros to a whole number of vectors. */
#ifndef PERMUTATION_PACKING_H
#define PERMUTATION_PACKING_H

#include "sequences.h"

enum { LANE = 16, VECTOR = 32, UNTURNED = 128 };

struct packing;

/* Writes the state after each of some powers. */
typedef void expander(const struct packing *packing, const uint8_t *state, const struct transition *transitions,
                      size_t count, uint8_t *children);

struct packing {
    size_t count, width;  /* the places that are kept, and the bytes of a state */
    uint16_t *places;     /* of each byte */
    uint16_t *first_kind; /* for each byte, where its orbit's kinds start in `numbers` */
    uint16_t *kinds;      /* and how many they are */
    uint16_t *numbers;    /* of the pieces of each kind */
    uint8_t *moduli;      /* for each byte, its kinds times its turns; 0 if it has no turns */
    uint16_t *sources;    /* by power and byte */
    uint8_t *additions;   /* by power and byte */
    uint8_t *shuffles;    /* by power, vector of the result and lane of the source */
    expander *expand;
};

/* For the states that the moves make from the goal. */
pzl_result perm_packing_build(pzl_job *job, const pzl_perm_puzzle *puzzle, const struct sequences *sequences,
                              const piece *goal, struct packing *packing);

void perm_pack(const struct packing *packing, const piece *state, uint8_t *packed);

/* What `expand` does on any processor. */
expander perm_expand_portably;

#endif

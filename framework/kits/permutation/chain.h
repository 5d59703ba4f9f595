/* The group of a puzzle as a chain of stabilisers, by the Schreier-Sims method: in Knuth's form, or for a large
 * puzzle from random members.
 *
 * Each place has a level, whose group is the effects that leave the places of the levels above alone. A level has one
 * coset for each piece and turn that its group can bring to its place. Every effect is one product of a coset from each
 * level, top level first. */
#ifndef PERMUTATION_CHAIN_H
#define PERMUTATION_CHAIN_H

#include "effects.h"

struct coset {
    const piece *effect, *inverse;
    size_t applied; /* how many of the level's generators it has been multiplied by */
};

struct level {
    size_t place;
    struct coset *cosets; /* the first does nothing */
    size_t count, capacity;
    uint16_t *positions; /* of the cosets from 1, by what they bring; NULL while there is only the first */
    const piece **generators;
    size_t generator_count, generator_capacity;
    piece *scratch;
};

struct chain {
    pzl_perm_puzzle puzzle;
    struct level *levels;
    /* A point is a place with a turn. Its orbit is named by the lowest point that the moves can take it to. */
    uint32_t *first_point, *orbits;
};

/* `order` has the places of the levels. The chain is built in the job. */
pzl_result perm_chain_build(pzl_job *job, const pzl_perm_puzzle *puzzle, const uint16_t *order,
                            const struct chain **built);

/* The position of the coset that brings a piece to a level's place, or SIZE_MAX. */
static inline size_t chain_coset(const struct level *level, size_t turns, piece brought)
{
    if (!level->positions)
        return brought.number == level->place && brought.turn == 0 ? 0 : SIZE_MAX;
    return (size_t)level->positions[brought.number * turns + brought.turn] - 1;
}

#endif

/* Arithmetic on states and effects. The kit's own names start with perm_, since it is linked into others' modules. */
#ifndef PERMUTATION_EFFECTS_H
#define PERMUTATION_EFFECTS_H

#include <pzl/hash.h>
#include <pzl/kits/permutation.h>
#include <string.h>

typedef pzl_perm_piece piece;

static inline bool same_piece(piece one, piece other)
{
    return one.number == other.number && one.turn == other.turn;
}

static inline bool same_state(const pzl_perm_puzzle *puzzle, const piece *one, const piece *other)
{
    return memcmp(one, other, puzzle->places * sizeof *one) == 0;
}

/* The piece that an effect brings to a place. */
static inline piece piece_after(const pzl_perm_puzzle *puzzle, const piece *state, const piece *effect, size_t place)
{
    piece moved = state[effect[place].number];
    unsigned turn = moved.turn + effect[place].turn;
    if (moved.turn != PZL_PERM_ANY_TURN)
        moved.turn = (uint16_t)(turn >= puzzle->turns[place] ? turn - puzzle->turns[place] : turn);
    return moved;
}

static inline const piece *move_effect(const pzl_perm_puzzle *puzzle, size_t move)
{
    return puzzle->moves + move * puzzle->places;
}

/* The result must not be one of the arguments. */
void perm_multiply(const pzl_perm_puzzle *puzzle, const piece *state, const piece *effect, piece *result);
void perm_inverse(const pzl_perm_puzzle *puzzle, const piece *effect, piece *result);

/* A copy that the job owns, or NULL. */
void *perm_copy(pzl_job *job, const void *items, size_t count, size_t size);

/* A puzzle with arrays that the job owns. Check pzl_out_of_memory. */
pzl_perm_puzzle perm_copy_puzzle(pzl_job *job, const pzl_perm_puzzle *puzzle);

/* Hashes that tell apart what is shared. */
uint64_t perm_hash(uint64_t hash, const void *bytes, size_t length);
uint64_t perm_hash_puzzle(const pzl_perm_puzzle *puzzle);

/* Reports a puzzle that has too many places, or a move with too many powers. */
pzl_result perm_check_limits(pzl_job *job, const pzl_perm_puzzle *puzzle);

/* Joins two sets in a forest where each item points to a lower one or to itself; and the lowest item of a set. */
void perm_join(uint32_t *forest, uint32_t one, uint32_t other);
uint32_t perm_root(const uint32_t *forest, uint32_t item);

#endif

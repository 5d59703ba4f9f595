/*
 * The search for the first separation of a heap, breadth first over the places of its pieces, after Bill Cutler.
 *
 * In a state, a piece pushes those from which it has no gap. A set can move if it holds all that its pieces push, and
 * can leave if it holds all that they would ever meet. Moving a set backwards is moving the rest forwards, so only one
 * sense of each direction is tried, and the heap's first piece is taken to stand still.
 *
 * To count moves, every such set is tried, by every distance. To learn only whether the heap comes apart, single steps
 * of the sets that hold no smaller one suffice, since every other move is a series of those.
 *
 * Invariant: `keys` says for which bodies and offset the entries of a pair in `gaps` stand. They
 * outlast a state, a heap and an assembly, so only the pairs that have changed are looked up.
 */
#ifndef PIECES_HEAP_H
#define PIECES_HEAP_H

#include "closure.h"
#include "gaps.h"

/* A limit on the memory for the states of one search, and so of one thread. */
enum { MOST_STATE_BYTES = 1 << 30 };

enum separability { COMES_APART, STAYS_TOGETHER, NOT_DECIDED };

struct heap_search {
    struct gap_table table;
    size_t most_bytes;
    uint64_t steps, budget; /* as for packing */
    uint64_t next_tick;

    const struct part *parts;
    packed_place
        places[FITTING_MOST_MOVING_PIECES]; /* where a search starts, and where a successful one leaves the pieces */
    uint64_t heap;
    size_t size;
    uint8_t members[FITTING_MOST_MOVING_PIECES];

    uint64_t keys[FITTING_MOST_MOVING_PIECES][FITTING_MOST_MOVING_PIECES];
    gap_matrix gaps[FITTING_MOST_SLIDES];
    closure *close_sets;

    /* A state is the number of its parent, and then the places of all members but the first. */
    uint32_t *states, *slots;
    size_t state_count, state_room, slot_count, allocated;
    size_t current;
    pzl_job *job;
    pzl_result result;
};

struct separation {
    enum separability verdict;
    uint64_t leaving; /* a proper part of the heap */
    size_t slide;
    int sense;    /* 1 or -1 */
    size_t moves; /* with the separation itself; the fewest, if they were counted */
};

pzl_result heap_separate(pzl_job *job, struct heap_search *search, uint64_t heap, bool counting,
                         struct separation *separation);

/* After a search that counted and succeeded: stores its moves. The smaller side is the one that moves. */
void heap_trace(const struct heap_search *search, const struct separation *separation, struct fitting_move *moves);

#endif

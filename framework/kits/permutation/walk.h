/* The one loop of the search: through every sequence of a length, from some state.
 *
 * It meets in the middle. For each short length there is a table, a Bloom filter of the states that sequences of just
 * that length make from the goals. A state with that much to go, and not in the table, is dropped. The same walk, from
 * the goals, fills a table.
 *
 * The walk is depth first, but a batch of states at a time: each state's word of the table is prefetched when the state
 * is made, and read once the batch is full. Sequences are met in order, whatever the tables are. */
#ifndef PERMUTATION_WALK_H
#define PERMUTATION_WALK_H

#include "packing.h"

struct table {
    uint64_t *words;
    size_t count;
    uint64_t hash_bits; /* a crowded table sets fewer bits for each state */
};

struct node {
    uint64_t hash;
    uint16_t parent; /* in the batch before */
    uint16_t power;  /* that led here, or NO_POWER */
    uint16_t next;   /* the node of the automaton */
    int16_t left;    /* of the length */
};

enum { NO_POWER = UINT16_MAX };

struct batch {
    uint8_t *states;
    struct node *nodes;
};

struct walk {
    pzl_job *job;
    const struct sequences *sequences;
    const struct packing *packing;
    /* Either there is a table to fill, or there are tables for the lengths below `table_count` and a receiver. */
    const struct table *filling;
    const struct table *tables[PZL_PERM_MAX_LENGTH + 1];
    int table_count;
    /* Gets the sequences that the tables let through, as powers, with the state that they make. */
    pzl_result (*receive)(void *context, const uint8_t *state, const uint16_t *powers, size_t count);
    void *context;
    uint64_t visited;
    int length;
    struct batch batches[PZL_PERM_MAX_LENGTH + 1];
};

pzl_result perm_walk(struct walk *walk, const uint8_t *start, int length);

#endif

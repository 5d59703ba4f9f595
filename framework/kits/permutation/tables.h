/* What the searches for one set of goals share, and when its tables grow. */
#ifndef PERMUTATION_TABLES_H
#define PERMUTATION_TABLES_H

#include "sharing.h"
#include "walk.h"

struct solver {
    uint64_t hash;
    struct sequences sequences;
    struct packing packing;
    uint8_t *goals; /* packed */
    size_t goal_count;
    _Atomic(const struct table *) tables[PZL_PERM_MAX_LENGTH + 1];
    _Atomic uint64_t visited; /* by all searches since the last table was built */
    atomic_size_t own_bytes;
};

/* Gives a walk the tables for a search of this length. The next table is built once it costs no more than the searches
 * since the last one have, with what it saves now. `shared_bytes` is as perm_share gives it. */
pzl_result perm_tables_for(struct solver *solver, atomic_size_t *shared_bytes, const char *memory, int length,
                           struct walk *walk);

/* About how many small states it takes to try a length, the tables included. */
double perm_effort_for(const struct solver *solver, int length);

#endif

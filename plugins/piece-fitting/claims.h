/* What a document states that could be false, apart from its placements. */
#ifndef PIECES_CLAIMS_H
#define PIECES_CLAIMS_H

#include "packing.h"

/* The search that a claim gets without --prove. */
enum { QUICK_STEPS = PZL_COVER_STEPS_PER_SECOND / 8 };

struct ruling {
    const char *fault;    /* why the claim is false, or NULL */
    const pzl_node *node; /* where it is */
    bool open;            /* the budget did not suffice to tell */
};

/* Judges the key `count`, which must be there. `solved` says that the puzzle is known to have a solution. */
pzl_result count_judge(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting, bool solved,
                       uint64_t budget, struct ruling *ruling);

/* These judge `moves` and `level`, where the map of a solution has them. Its placements must hold, and for the level
 * its moves too. */
pzl_result moves_judge(pzl_job *job, const pzl_node *node, const struct fitting *fitting,
                       const struct fitting_solution *solution, struct ruling *ruling);
pzl_result level_judge(pzl_job *job, const pzl_node *node, const struct fitting *fitting,
                       const struct fitting_solution *solution, uint64_t budget, struct ruling *ruling);

/* Counts the solutions in a shard, as the map `count` that a document would have. It stays empty if the budget does not
 * suffice. `shard` is NULL for the whole search. */
pzl_result count_put(pzl_job *job, const struct fitting *fitting, const pzl_cover_shard *shard, bool disassemble,
                     uint64_t budget, pzl_node *count);

/* Reads K/N. */
bool shard_parse(const char *text, pzl_cover_shard *shard);

#endif

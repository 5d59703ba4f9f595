/* Words that disturb few pieces, found as people find them: by commutators, conjugates and powers of the best so far.
 * On a large puzzle nothing else places the last pieces in a bearable number of moves. */
#ifndef PERMUTATION_COMMUTATORS_H
#define PERMUTATION_COMMUTATORS_H

#include "spelling.h"

/* For each place, the word that disturbs the fewest others while it takes the piece away, and one that turns it. */
struct commutators {
    const struct speller *speller;
    struct entry *entries;
    size_t *disturbed;
    struct entry scratch;
};

bool perm_commutators_start(pzl_job *job, const struct speller *speller, struct commutators *known);

/* Makes a new word from the known ones, and remembers it if it is better than one of them and within the limit. */
void perm_commutators_draw(pzl_job *job, struct commutators *known, size_t limit, uint64_t *seed, struct spelt *spelt);

#endif

/* What the puzzles of a run build only once. A file may have thousands of different goals, so only the first few
 * things are kept, and later ones last for their job. */
#ifndef PERMUTATION_SHARING_H
#define PERMUTATION_SHARING_H

#include "effects.h"

#include <stdatomic.h>

/* Gives the thing with this hash. `bytes` is then the run's count of what its tables take, or NULL if the thing is the
 * job's own. */
pzl_result perm_share(pzl_job *job, uint64_t hash, pzl_builder *build, const void *context, const void **built,
                      atomic_size_t **bytes);

/* Builds a part of a thing that is shared. */
pzl_result perm_share_part(pzl_job *job, uint64_t hash, pzl_builder *build, const void *context, const void **built);

#endif

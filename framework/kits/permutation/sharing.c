#include "sharing.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_SHARED = 256 };

struct registry {
    _Atomic uint64_t hashes[MOST_SHARED];
    atomic_size_t bytes;
};

static pzl_result make_registry(pzl_job *job, const void *context, const void **built)
{
    (void)context;
    *built = pzl_alloc(job, 1, sizeof(struct registry));
    return *built ? PZL_DONE : PZL_NO_MEMORY;
}

static bool is_registered(struct registry *registry, uint64_t hash)
{
    for (size_t i = 0; i < MOST_SHARED; i++) {
        uint64_t known = atomic_load(&registry->hashes[i]);
        if ((known == 0 && atomic_compare_exchange_strong(&registry->hashes[i], &known, hash)) || known == hash)
            return true;
    }
    return false;
}

pzl_result perm_share_part(pzl_job *job, uint64_t hash, pzl_builder *build, const void *context, const void **built)
{
    /* The builder tells apart modules that were linked with different releases of the kit. */
    char key[sizeof "permutation-" + 2 * sizeof hash];
    snprintf(key, sizeof key, "permutation-%" PRIx64, pzl_mix(hash) ^ (uintptr_t)build);
    return pzl_shared(job, key, build, context, built);
}

pzl_result perm_share(pzl_job *job, uint64_t hash, pzl_builder *build, const void *context, const void **built,
                      atomic_size_t **bytes)
{
    const void *shared = NULL;
    pzl_result result = perm_share_part(job, 0, make_registry, NULL, &shared);
    if (result != PZL_DONE)
        return result;
    struct registry *registry = (struct registry *)shared;
    *bytes = is_registered(registry, hash | 1) ? &registry->bytes : NULL;
    return *bytes ? perm_share_part(job, hash, build, context, built) : build(job, context, built);
}

#include "stream/duplicates.h"

#include <string.h>

#include <pzl/hash.h>

struct first_seen {
    struct fingerprint fingerprint;
    const char *file; /* the name of a source, which lasts */
    size_t index;
};

static bool has_fingerprint(const void *puzzles, size_t position, const void *fingerprint)
{
    return memcmp(&((const struct first_seen *)puzzles)[position].fingerprint, fingerprint,
                  sizeof(struct fingerprint)) == 0;
}

static uint32_t *slot_for(const struct duplicates *duplicates, const struct fingerprint *fingerprint)
{
    return pzl_hash_slot(duplicates->slots, 2 * duplicates->capacity, fingerprint->halves[0], has_fingerprint,
                         duplicates->puzzles, fingerprint);
}

static bool make_room(struct duplicates *duplicates, pzl_job *owner)
{
    if (duplicates->count < duplicates->capacity)
        return true;
    struct duplicates grown = *duplicates;
    grown.puzzles = pzl_grow(owner, grown.puzzles, grown.count, &grown.capacity, sizeof *grown.puzzles);
    grown.slots = pzl_alloc(owner, 2 * grown.capacity, sizeof *grown.slots);
    if (!grown.puzzles || !grown.slots)
        return false;
    for (size_t i = 0; i < grown.count; i++)
        *slot_for(&grown, &grown.puzzles[i].fingerprint) = (uint32_t)i + 1;
    *duplicates = grown;
    return true;
}

void duplicates_check(struct duplicates *duplicates, pzl_job *owner, struct item *item)
{
    pzl_job *job = &item->job;
    if (!make_room(duplicates, owner)) {
        request_abort(job->request, "out of memory");
        return;
    }
    uint32_t *slot = slot_for(duplicates, &item->fingerprint);
    if (!*slot) {
        duplicates->puzzles[duplicates->count] = (struct first_seen){item->fingerprint, job->file, job->index};
        *slot = (uint32_t)++duplicates->count;
        return;
    }
    const struct first_seen *first = &duplicates->puzzles[*slot - 1];
    bool numbered = first->index > 0 || first->file == job->file;
    pzl_warn(job, item->puzzle, "duplicate-puzzle", "this repeats %s%s",
             numbered ? pzl_format(job, "puzzle %zu of ", first->index + 1) : "", first->file);
}

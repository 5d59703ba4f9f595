#include "stream/misses.h"

#include <stdlib.h>

enum { MOST_KEPT = 10000, MOST_NAMED = 40 };

struct miss {
    const char *name;
    size_t position;
    int64_t missed, asked;
};

void misses_add(struct misses *misses, pzl_job *owner, const pzl_node *stats)
{
    const pzl_node *missed = pzl_get(stats, "missed");
    if (pzl_kind_of(missed) != PZL_MAP)
        return;
    if (misses->reports++ == 0)
        misses->counts = pzl_document(owner);
    for (size_t i = 0; i < pzl_count(missed); i++) {
        pzl_node *count = pzl_get(misses->counts, pzl_key(missed, i));
        if (!count && pzl_count(misses->counts) < MOST_KEPT)
            count = pzl_put_map(misses->counts, pzl_key(missed, i));
        pzl_put_int(count, "asked", pzl_int(pzl_get(count, "asked"), 0) + 1);
        if (pzl_int(pzl_item(missed, i), 0) > 0)
            pzl_put_int(count, "missed", pzl_int(pzl_get(count, "missed"), 0) + 1);
    }
}

static int most_missed_first(const void *one, const void *other)
{
    const struct miss *mine = one;
    const struct miss *theirs = other;
    if (mine->missed != theirs->missed)
        return mine->missed > theirs->missed ? -1 : 1;
    return mine->position < theirs->position ? -1 : 1;
}

const char *misses_summary(const struct misses *misses, pzl_job *owner)
{
    struct miss *list = misses->reports > 1 ? pzl_alloc(owner, pzl_count(misses->counts) + 1, sizeof *list) : NULL;
    if (!list)
        return NULL;
    size_t count = 0;
    for (size_t i = 0; i < pzl_count(misses->counts); i++) {
        const pzl_node *counts = pzl_item(misses->counts, i);
        list[count] = (struct miss){pzl_key(misses->counts, i), i, pzl_int(pzl_get(counts, "missed"), 0),
                                    pzl_int(pzl_get(counts, "asked"), 0)};
        count += list[count].missed > 0;
    }
    qsort(list, count, sizeof *list, most_missed_first);
    pzl_buffer *line = pzl_buffer_new(owner);
    pzl_append_text(line, count ? "most missed:" : "nothing was missed");
    for (size_t i = 0; i < count && i < MOST_NAMED; i++)
        pzl_print(line, "%s %s (%lld of %lld)", i ? "," : "", list[i].name, (long long)list[i].missed,
                  (long long)list[i].asked);
    if (count > MOST_NAMED)
        pzl_print(line, ", and %zu more", count - MOST_NAMED);
    return pzl_buffer_text(line);
}

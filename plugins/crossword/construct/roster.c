#include "construct/roster.h"

#include "construct/pupils.h"

#include <pzl/hash.h>
#include <string.h>

enum { TRIES_A_VERSION = 4, ID_LETTERS = 4 };

/* Such as "KQZM-03". The letters tell sets apart, and have no vowel, so they make neither a word nor a date. */
static const char *version_id(pzl_job *job, const char *grid, size_t number)
{
    static const char consonants[] = "BCDFGHJKLMNPQRSTVWXZ";
    uint64_t hash = pzl_mix(pzl_hash_bytes(grid, strlen(grid)) + pzl_random(job, 0));
    char letters[ID_LETTERS + 1] = "";
    for (size_t i = 0; i < ID_LETTERS; i++, hash /= sizeof consonants - 1)
        letters[i] = consonants[hash % (sizeof consonants - 1)];
    return pzl_format(job, "%s-%02zu", letters, number);
}

static const char *grid_of(const pzl_node *version)
{
    return pzl_text(pzl_get(version, "grid"));
}

/* Makes versions[index]. `repeated` counts it if its grid is still an earlier one's after several tries. */
static pzl_result make_version(pzl_job *job, struct settings *settings, version_maker *make, const pzl_node *document,
                               pzl_node **versions, size_t *repeated)
{
    struct class_set *set = settings->class_set;
    bool is_new = false;
    for (set->retries = 0; set->retries < TRIES_A_VERSION && !is_new; set->retries++) {
        pzl_discard(versions[set->count]);
        pzl_node *version = versions[set->count] = pzl_clone(job, document);
        pzl_result result = version ? pzl_checked(job, make(job, settings, version)) : PZL_NO_MEMORY;
        if (result != PZL_DONE)
            return result;
        is_new = true;
        for (size_t i = 0; i < set->count && is_new; i++)
            is_new = strcmp(grid_of(versions[i]), grid_of(version)) != 0;
    }
    *repeated += !is_new;
    return PZL_DONE;
}

pzl_result generate_class_set(pzl_job *job, struct settings *settings, version_maker *make, const pzl_node *document)
{
    pzl_node *names = pzl_put_list(pzl_document(job), "names");
    pzl_result result = read_pupils(job, pzl_option_text(job, "roster", ""), names);
    if (result != PZL_DONE)
        return result;
    size_t count = pzl_count(names);
    pzl_node **versions = pzl_alloc(job, count, sizeof(pzl_node *));
    struct class_set set = {.patterns = pzl_alloc(job, count, sizeof *set.patterns)};
    if (!versions || !set.patterns)
        return PZL_NO_MEMORY;
    settings->class_set = &set;
    size_t repeated = 0;
    for (; set.count < count && result == PZL_DONE; set.count++) {
        pzl_progress(job, (double)set.count / (double)count, "version %zu of %zu", set.count + 1, count);
        result = make_version(job, settings, make, document, versions, &repeated);
    }
    settings->class_set = NULL;
    if (result == PZL_DONE && repeated > 0)
        pzl_warn(job, NULL, "duplicate-puzzle",
                 "%zu of the %zu versions repeat the grid of another; more words or a larger --size give more choice",
                 repeated, count);
    for (size_t i = 0; i < count && result == PZL_DONE; i++) {
        pzl_put_text(versions[i], "id", version_id(job, grid_of(versions[i]), i + 1));
        pzl_put_text(versions[i], "pupil", pzl_text(pzl_item(names, i)));
        result = pzl_emit(job, versions[i]);
    }
    return result;
}

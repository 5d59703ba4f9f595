#include "context/comparison.h"

#include <string.h>

#include <pzl/compare.h>
#include <pzl/hash.h>

#include "modules/types.h"
#include "text/words.h"
#include "tree/node.h"

static uint64_t hash_text(const char *text, uint64_t hash)
{
    size_t length = strlen(text);
    for (size_t at = 0; at < length; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, text + at, length - at < sizeof word ? length - at : sizeof word);
        hash = pzl_mix(hash ^ word);
    }
    return pzl_mix(hash + length);
}

/* A map's members are summed, so their order does not count. */
static uint64_t hash_tree(const pzl_node *node, uint64_t seed)
{
    if (pzl_text(node))
        return hash_text(pzl_text(node), seed);
    uint64_t hash = seed + pzl_kind_of(node);
    for (size_t i = 0; i < pzl_count(node); i++) {
        const char *key = pzl_key(node, i);
        hash = key ? hash + hash_tree(pzl_item(node, i), hash_text(key, seed)) : hash_tree(pzl_item(node, i), hash);
    }
    return pzl_mix(hash);
}

static void identify_by_keys(const pzl_node *puzzle, pzl_node *identity)
{
    bool declared = pzl_item(puzzle, 0)->known;
    for (size_t i = 0; i < pzl_count(puzzle); i++) {
        const char *key = pzl_key(puzzle, i);
        bool types_own = declared ? pzl_item(puzzle, i)->known : strncmp(key, "x-", strlen("x-")) != 0;
        if (types_own && !words_contain(COMMON_KEYS " id solution count", ' ', key))
            pzl_put_copy(identity, key, pzl_item(puzzle, i));
    }
}

pzl_result puzzle_fingerprint(pzl_job *job, const pzl_node *puzzle, struct fingerprint *fingerprint)
{
    const char *type = puzzle_type_name(puzzle);
    const pzl_compare *compare = pzl_interface(job, type, PZL_COMPARE);
    pzl_node *identity = pzl_document(job);
    pzl_result result = PZL_DONE;
    if (compare && compare->identify)
        result = compare->identify(job, puzzle, identity);
    else
        identify_by_keys(puzzle, identity);
    for (uint64_t half = 0; half < 2; half++)
        fingerprint->halves[half] = hash_tree(identity, hash_text(type, half));
    pzl_discard(identity);
    return pzl_checked(job, result);
}

/* Where two values that are being compared stand. */
struct position {
    pzl_job *job;
    pzl_node *differences;
    const char *path, *entry;
    const char *key; /* the last step, which may be a format's name */
};

static void add_difference(const struct position *at, const pzl_node *old, const pzl_node *new)
{
    pzl_node *difference = pzl_put_map(at->differences, NULL);
    pzl_put_text(difference, "path", at->path);
    if (!pzl_put_copy(difference, "old", old))
        pzl_put_null(difference, "old");
    if (!pzl_put_copy(difference, "new", new))
        pzl_put_null(difference, "new");
    pzl_put_text(difference, "entry", at->entry);
}

static void compare_values(struct position at, const pzl_node *old, const pzl_node *new);

static void compare_under(struct position at, const char *key, const pzl_node *old, const pzl_node *new)
{
    bool label = strcmp(key, "@entry") == 0 || strcmp(key, "@path") == 0;
    bool bookkeeping = !*at.path && words_contain("pzl generated", ' ', key);
    if (label || bookkeeping || pzl_equal(old, new) || (at.key && pzl_is_spare(at.job, at.key, key)))
        return;
    at.path = pzl_format(at.job, "%s%s%s", at.path, *at.path ? "." : "", key);
    at.key = key;
    compare_values(at, old, new);
}

static void compare_maps(struct position at, const pzl_node *old, const pzl_node *new)
{
    const pzl_node *named = new ? new : old;
    at.entry = pzl_has(named, "@entry") ? pzl_text(pzl_get(named, "@entry")) : at.entry;
    at.path = pzl_has(named, "@path") ? pzl_text(pzl_get(named, "@path")) : at.path;
    for (size_t i = 0; i < pzl_count(old); i++)
        compare_under(at, pzl_key(old, i), pzl_item(old, i), pzl_get(new, pzl_key(old, i)));
    for (size_t i = 0; i < pzl_count(new); i++)
        if (!pzl_get(old, pzl_key(new, i)))
            compare_under(at, pzl_key(new, i), NULL, pzl_item(new, i));
}

/* Scalars are compared by their spelling, since not every format keeps their kinds. A list of scalars, such as a
 * position, is one value. */
static void compare_values(struct position at, const pzl_node *old, const pzl_node *new)
{
    old = pzl_kind_of(old) == PZL_NULL && !pzl_text(old) ? NULL : old;
    new = pzl_kind_of(new) == PZL_NULL && !pzl_text(new) ? NULL : new;
    bool lists = pzl_kind_of(old) == PZL_LIST && pzl_kind_of(new) == PZL_LIST;
    if ((!old || old->kind == PZL_MAP) && (!new || new->kind == PZL_MAP)) {
        compare_maps(at, old, new);
    } else if (lists && (node_is_container(pzl_item(old, 0)) || node_is_container(pzl_item(new, 0)))) {
        for (size_t i = 0; i < pzl_count(old) || i < pzl_count(new); i++)
            compare_under(at, pzl_format(at.job, "%zu", i), pzl_item(old, i), pzl_item(new, i));
    } else if (!pzl_text(old) || !pzl_text(new) || strcmp(pzl_text(old), pzl_text(new)) != 0) {
        add_difference(&at, old, new);
    }
}

pzl_result puzzle_differences(pzl_job *job, const pzl_node *old, const pzl_node *new, pzl_node *differences)
{
    struct position root = {.job = job, .differences = differences, .path = ""};
    const char *type = puzzle_type_name(old);
    if (strcmp(type, puzzle_type_name(new)) != 0) {
        compare_under(root, "type", pzl_get(old, "type"), pzl_get(new, "type"));
        return pzl_checked(job, PZL_DONE);
    }
    const pzl_compare *compare = pzl_interface(job, type, PZL_COMPARE);
    const pzl_node *sides[] = {old, new};
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < 2 && compare && compare->outline && result == PZL_DONE; i++) {
        pzl_node *outline = pzl_clone(job, sides[i]);
        result = pzl_out_of_memory(job) ? PZL_NO_MEMORY : compare->outline(job, sides[i], outline);
        sides[i] = outline;
    }
    if (pzl_checked(job, result) == PZL_DONE)
        compare_maps(root, sides[0], sides[1]);
    return pzl_checked(job, result);
}

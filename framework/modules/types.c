#include "modules/types.h"

#include <string.h>

#include "run/run.h"
#include "text/words.h"
#include "tree/node.h"

static const char *const text_keys[] = {"title", "author", "copyright", "notes", "language"};

const char *type_hint(pzl_job *job, const char *name)
{
    struct suggestion suggestion = {.typed = name};
    pzl_buffer *names = pzl_buffer_new(job);
    struct offer *offer = loader_offers(job, ROLE_TYPES);
    for (; (offer = offer_search(offer, NULL, PZL_TYPE)); offer = offer->next) {
        suggestion_consider(&suggestion, offer->export->name);
        pzl_print(names, "%s%s", pzl_buffer_length(names) ? ", " : "; the types are ", offer->export->name);
    }
    loader_warn(job);
    return suggestion_text(job, &suggestion, "", pzl_buffer_text(names));
}

static pzl_result recognise(pzl_job *job, pzl_node *puzzle)
{
    const char *name = NULL;
    struct offer *offer = loader_offers(job, ROLE_TYPES);
    for (; (offer = offer_search(offer, NULL, PZL_RECOGNISE)); offer = offer->next) {
        const pzl_recognise *recogniser = offer->export->table;
        if (!recogniser->matches(puzzle))
            continue;
        if (name)
            return pzl_error(job, puzzle, "malformed", "this could be a %s or a %s; add `type`, or give --type", name,
                             offer->export->name);
        name = offer->export->name;
    }
    if (!name)
        return pzl_error(job, puzzle, "malformed", "this does not say what puzzle it is; add `type`, or give --type");
    pzl_put_text(puzzle, "type", name);
    return PZL_DONE;
}

static struct offer *find_type(pzl_job *job, pzl_node *puzzle)
{
    if (!pzl_has(puzzle, "type") && !pzl_put_text(puzzle, "type", pzl_option_text(job, "type", NULL)) &&
        recognise(job, puzzle) != PZL_DONE)
        return NULL;
    const char *name = pzl_need_text(puzzle, "type");
    struct offer *offer = name ? loader_find(job, name, PZL_TYPE, ROLE_TYPES) : NULL;
    const char *lower = name && !offer ? pzl_recast(job, name, strlen(name), PZL_LOWER) : NULL;
    if (lower && (offer = loader_find(job, lower, PZL_TYPE, ROLE_TYPES)))
        pzl_put_text(puzzle, "type", lower);
    else if (lower)
        pzl_error(job, pzl_get(puzzle, "type"), "malformed", "there is no puzzle type `%.40s`%s", name,
                  type_hint(job, name));
    return offer;
}

static pzl_result check_version(pzl_job *job, pzl_node *puzzle)
{
    if (!pzl_has(puzzle, "pzl"))
        pzl_put_int(puzzle, "pzl", SCHEMA_VERSION);
    if (!pzl_need_int(puzzle, "pzl", 1, INT64_MAX))
        return pzl_failure(job);
    const pzl_node *version = pzl_get(puzzle, "pzl");
    if (pzl_int(version, 0) > SCHEMA_VERSION)
        return pzl_error(job, version, "malformed",
                         "this is a version %s document, and this pzl reads up to version %d; get a newer pzl",
                         pzl_text(version), SCHEMA_VERSION);
    return PZL_DONE;
}

static bool check_texts(pzl_node *puzzle)
{
    for (size_t i = 0; i < sizeof text_keys / sizeof *text_keys; i++) {
        const pzl_node *value = pzl_get(puzzle, text_keys[i]);
        if (value && !pzl_has(puzzle, text_keys[i]))
            pzl_remove(puzzle, text_keys[i]);
        else if (value && !pzl_need_text(puzzle, text_keys[i]))
            return false;
    }
    return true;
}

pzl_result puzzle_normalise(pzl_job *job, pzl_node *puzzle, const pzl_type **type)
{
    if (pzl_kind_of(puzzle) != PZL_MAP)
        return pzl_failure(job);
    pzl_result result = check_version(job, puzzle);
    if (result != PZL_DONE)
        return result;
    struct offer *offer = find_type(job, puzzle);
    if (!offer || !check_texts(puzzle))
        return pzl_failure(job);
    *type = offer->export->table;
    result = pzl_checked(job, options_check_for(job, offer));
    if (result == PZL_DONE)
        result = (*type)->normalise(job, puzzle);
    map_order_keys(puzzle, COMMON_KEYS, 0);
    return pzl_checked(job, result);
}

pzl_result pzl_normalise(pzl_job *job, pzl_node *puzzle)
{
    const pzl_type *type;
    return puzzle_normalise(job, puzzle, &type);
}

#include "modules/types.h"

#include <string.h>

#include "modules/options.h"
#include "parse/parse.h"
#include "text/c_locale.h"
#include "text/words.h"

enum { TEXT_KEYS = 5 };
static const char *const text_keys[TEXT_KEYS] = {"title", "author", "copyright", "notes", "language"};

const char *type_hint(pzl_job *job, const char *name)
{
    struct suggestion suggestion = {.typed = name};
    pzl_buffer *names = pzl_buffer_new(job);
    struct registration *registered = registry_load(job, ROLE_TYPES);
    for (; (registered = registration_search(registered, NULL, PZL_TYPE)); registered = registered->next) {
        suggestion_consider(&suggestion, registered->export->name);
        pzl_print(names, "%s%s", pzl_buffer_length(names) ? ", " : "; the types are ", registered->export->name);
    }
    registry_warn(job);
    return suggestion_text(job, &suggestion, "", pzl_buffer_text(names));
}

struct registration *type_named_by(pzl_job *job, const char *word)
{
    return registration_search(registry_load_named(job, word, ROLE_TYPES), word, PZL_TYPE);
}

pzl_result type_unknown(pzl_job *job, const char *name)
{
    return pzl_usage(job, "there is no puzzle type \"%s\"%s", name, type_hint(job, name));
}

pzl_result type_check_generator(pzl_job *job, const char *name)
{
    struct registration *registered = type_named_by(job, name);
    if (!registered)
        return type_unknown(job, name);
    if (!((const pzl_type *)registered->export->table)->generate)
        return pzl_usage(job, "the type %s cannot generate puzzles", name);
    return options_check_for(job, registered);
}

/* Whether a type would claim any document with these keys, whatever stood under them. */
static bool claims_by_keys(pzl_job *job, const pzl_recognise *recogniser, const pzl_node *puzzle)
{
    pzl_node *blanked = pzl_document(job);
    for (size_t i = 0; i < pzl_count(puzzle); i++)
        pzl_put_text(blanked, pzl_key(puzzle, i), "?");
    bool claims = blanked && recogniser->matches(blanked);
    pzl_discard(blanked);
    return claims;
}

/* A type that knows the values wins over one that goes by the keys alone: not every `grid` is a crossword's. */
static pzl_result recognise(pzl_job *job, pzl_node *puzzle)
{
    const char *name = NULL, *rival = NULL;
    int best_rank = 0;
    struct registration *registered = registry_load(job, ROLE_TYPES);
    for (; (registered = registration_search(registered, NULL, PZL_RECOGNISE)); registered = registered->next) {
        const pzl_recognise *recogniser = registered->export->table;
        if (!recogniser->matches(puzzle))
            continue;
        int rank = claims_by_keys(job, recogniser, puzzle) ? 1 : 2;
        if (rank > best_rank) {
            name = registered->export->name;
            rival = NULL;
            best_rank = rank;
        } else if (rank == best_rank && !rival) {
            rival = registered->export->name;
        }
    }
    if (rival)
        return pzl_error(job, puzzle, "malformed", "this could be %s or %s; add `type`, or give --type", name, rival);
    if (!name)
        return pzl_error(job, puzzle, "malformed", "this does not say what puzzle it is; add `type`, or give --type");
    pzl_put_text(puzzle, "type", name);
    return PZL_DONE;
}

bool looks_like_puzzle(pzl_job *job, const pzl_node *document)
{
    const char *name = puzzle_type_name(document);
    if (pzl_get(document, "pzl") || (name && type_named_by(job, name)))
        return true;
    for (const struct registration *one = registry_load(job, ROLE_TYPES); one; one = one->next) {
        const pzl_export *export = one->export;
        if (name && strcmp(export->interface, PZL_TYPE) == 0 && looks_like_typo(name, export->name))
            return true;
        if (!name && strcmp(export->interface, PZL_RECOGNISE) == 0 &&
            ((const pzl_recognise *)export->table)->matches(document))
            return true;
    }
    return false;
}

bool mentions_type(pzl_job *job, const char *text)
{
    struct registration *registered = registry_load(job, ROLE_TYPES);
    while ((registered = registration_search(registered, NULL, PZL_TYPE)) && !strstr(text, registered->export->name))
        registered = registered->next;
    return registered;
}

static struct registration *find_type(pzl_job *job, pzl_node *puzzle)
{
    if (!pzl_has(puzzle, "type") && !pzl_put_text(puzzle, "type", pzl_option_text(job, "type", NULL)) &&
        recognise(job, puzzle) != PZL_DONE)
        return NULL;
    const char *name = pzl_need_text(puzzle, "type");
    struct registration *registered = name ? registry_find(job, name, PZL_TYPE, ROLE_TYPES) : NULL;
    const char *lower = name && !registered ? pzl_recast(job, name, strlen(name), PZL_LOWER) : NULL;
    if (lower && (registered = registry_find(job, lower, PZL_TYPE, ROLE_TYPES)))
        pzl_put_text(puzzle, "type", lower);
    else if (lower)
        pzl_error(job, pzl_get(puzzle, "type"), "malformed", "there is no puzzle type `%.40s`%s", name,
                  type_hint(job, name));
    return registered;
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
    for (size_t i = 0; i < TEXT_KEYS; i++) {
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
    struct registration *registered = find_type(job, puzzle);
    if (!registered || !check_texts(puzzle))
        return pzl_failure(job);
    *type = registered->export->table;
    result = pzl_checked(job, options_check_for(job, registered));
    if (result == PZL_DONE)
        result = (*type)->normalise(job, puzzle);
    map_order_keys(puzzle, COMMON_KEYS, 0);
    return pzl_checked(job, result);
}

pzl_result pzl_normalise(pzl_job *job, pzl_node *puzzle)
{
    USE_C_LOCALE;
    const pzl_type *type;
    return puzzle_normalise(job, puzzle, &type);
}

pzl_result pzl_scene(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene)
{
    USE_C_LOCALE;
    static const char *const scene_keys[TEXT_KEYS] = {"title", "byline", "footer", "notes", "language"};
    const pzl_draw *table = pzl_interface(job, puzzle_type_name(puzzle), PZL_DRAW);
    if (pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    if (!table)
        return pzl_error(job, puzzle, "unwritable", "puzzles of the type %s have no picture", puzzle_type_name(puzzle));
    pzl_result result = table->draw(job, puzzle, solution, scene);
    for (size_t i = 0; i < TEXT_KEYS; i++)
        if (!pzl_get(scene, scene_keys[i]))
            pzl_put_text(scene, scene_keys[i], pzl_text(pzl_get(puzzle, text_keys[i])));
    return pzl_checked(job, result);
}

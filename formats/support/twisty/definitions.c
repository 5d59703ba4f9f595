#include "definitions.h"

#include <string.h>

static void warn_of_losses(pzl_job *job, const pzl_node *map, const char *const *kept, const char *format)
{
    for (size_t i = 0; i < pzl_count(map); i++) {
        const char *const *key = kept;
        while (*key && strcmp(*key, pzl_key(map, i)) != 0)
            key++;
        if (!*key)
            pzl_warn(job, pzl_item(map, i), "lossy", "%s cannot hold `%.80s`", format, pzl_key(map, i));
    }
}

/* The type has checked the name. */
static const pzl_node *read_shipped(pzl_job *job, const char *name)
{
    pzl_input *input = pzl_open(job, PZL_SHIPPED, pzl_format(job, "twisty/%s.json", name));
    size_t length = 0;
    const char *text = input ? pzl_read_text(input, &length) : NULL;
    return text ? pzl_put_json(pzl_document(job), NULL, text, length, 0, 0) : NULL;
}

const pzl_node *definition_to_write(pzl_job *job, const pzl_node *puzzle, const char *format)
{
    static const char *const of_puzzle[] = {"pzl", "type", "generated", "puzzle", "definition", NULL};
    static const char *const of_definition[] = {"name", "sets", "solved", "moves", "other_moves", "rotations", NULL};
    static const char *const of_set[] = {"name", "count", "orientations", NULL};
    const char *name = pzl_text(pzl_get(puzzle, "puzzle"));
    const pzl_node *file = name ? read_shipped(job, name) : puzzle;
    if (!file)
        return NULL;
    warn_of_losses(job, puzzle, of_puzzle, format);
    warn_of_losses(job, pzl_get(file, "definition"), of_definition, format);
    const pzl_node *sets = pzl_find(file, "definition.sets");
    for (size_t i = 0; i < pzl_count(sets); i++)
        warn_of_losses(job, pzl_item(sets, i), of_set, format);
    return pzl_get(file, "definition");
}

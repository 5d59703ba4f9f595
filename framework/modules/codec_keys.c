#include "modules/codec_keys.h"

#include <string.h>

#include "text/words.h"
#include "tree/node.h"

bool pzl_is_spare(pzl_job *job, const char *format, const char *key)
{
    const pzl_keys *keys = pzl_interface(job, format, PZL_KEYS);
    if (!keys || !keys->spare || !key)
        return false;
    return words_contain(keys->spare, ' ', key) ||
           (words_contain(keys->spare, ' ', "*") && !words_contain(keys->spare, ' ', pzl_format(job, "!%s", key)));
}

static void remove_paths(pzl_job *job, pzl_node *own, const char *paths)
{
    while (paths && *(paths += strspn(paths, " "))) {
        size_t length = strcspn(paths, " ");
        char *path = pzl_recast(job, paths, length, 0);
        char *dot = path ? strrchr(path, '.') : NULL;
        if (dot)
            *dot = '\0';
        pzl_remove(dot ? pzl_find(own, path) : own, dot ? dot + 1 : path);
        paths += length;
    }
}

/* Only a codec that reads this type of puzzle can have put anything into it. */
static bool could_have_read(pzl_job *job, const char *format, const char *type)
{
    const pzl_codec *codec = pzl_interface(job, format, PZL_CODEC);
    return codec && codec->read && (!codec->type || strcmp(codec->type, type) == 0);
}

/* A key that the type knows is the type's, even if a format has the same name. Where the type has not said which keys
 * it knows (they would stand first), only a map is taken for a format's. */
static bool could_be_a_formats(const pzl_node *map, const pzl_node *value)
{
    return !value->known && (value->kind == PZL_MAP || pzl_item(map, 0)->known);
}

static void conceal_within(pzl_job *job, const char *type, pzl_node *node)
{
    for (size_t i = pzl_count(node); i-- > 0;) {
        const char *key = pzl_key(node, i);
        pzl_node *value = pzl_item(node, i);
        if (key && strncmp(key, "x-", strlen("x-")) == 0)
            continue;
        if (!key || !could_be_a_formats(node, value) || !could_have_read(job, key, type)) {
            conceal_within(job, type, value);
            continue;
        }
        const pzl_keys *keys = pzl_interface(job, key, PZL_KEYS);
        if (keys)
            remove_paths(job, value, keys->revealing);
        else
            pzl_remove(node, key);
    }
}

void codec_keys_conceal(pzl_job *job, pzl_node *puzzle)
{
    const char *type = pzl_text(pzl_get(puzzle, "type"));
    if (type)
        conceal_within(job, type, puzzle);
}

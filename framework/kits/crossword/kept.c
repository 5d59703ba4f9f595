#include "keys.h"

#include <pzl/kits/crossword.h>

const pzl_keys crossword_kept_keys = {
    .size = sizeof crossword_kept_keys,
    .spare = "* !" CROSSWORD_CONTENT_KEY,
    .revealing = CROSSWORD_SECRET_KEY " " CROSSWORD_CONTENT_KEY "." CROSSWORD_SECRET_KEY,
};

pzl_node *crossword_kept_map(pzl_node *parent, const char *key)
{
    pzl_node *map = pzl_get(parent, key);
    return map ? map : pzl_put_map(parent, key);
}

pzl_node *crossword_kept_store(struct crossword *puzzle, const pzl_node **node, const char *format,
                               enum crossword_kept_kind kind)
{
    if (!*node)
        *node = crossword_new_node(puzzle);
    pzl_node *map = crossword_kept_map((pzl_node *)*node, format);
    if (kind != CROSSWORD_KEPT_SPELLING)
        map = crossword_kept_map(map, CROSSWORD_CONTENT_KEY);
    return kind == CROSSWORD_KEPT_SECRET ? crossword_kept_map(map, CROSSWORD_SECRET_KEY) : map;
}

const pzl_node *crossword_kept_find(const pzl_node *node, const char *format, enum crossword_kept_kind kind)
{
    const pzl_node *map = pzl_get(node, format);
    if (kind != CROSSWORD_KEPT_SPELLING)
        map = pzl_get(map, CROSSWORD_CONTENT_KEY);
    if (kind == CROSSWORD_KEPT_SECRET)
        map = pzl_get(map, CROSSWORD_SECRET_KEY);
    return pzl_kind_of(map) == PZL_MAP ? map : NULL;
}

void crossword_kept_add(pzl_node *map, const char *key, const char *text)
{
    pzl_node *value = pzl_get(map, key);
    if (!value) {
        pzl_put_text(map, key, text);
        return;
    }
    if (pzl_kind_of(value) != PZL_LIST) {
        const char *first = pzl_text(value);
        value = pzl_put_list(map, key);
        pzl_put_text(value, NULL, first);
    }
    pzl_put_text(value, NULL, text);
}

const char *crossword_kept_nth(const pzl_node *value, size_t index)
{
    if (pzl_kind_of(value) == PZL_LIST)
        return pzl_text(pzl_item(value, index));
    return index == 0 ? pzl_text(value) : NULL;
}

const char *crossword_kept_text(const pzl_node *node, const char *format, enum crossword_kept_kind kind,
                                const char *key)
{
    return pzl_text(pzl_get(crossword_kept_find(node, format, kind), key));
}

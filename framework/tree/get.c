/* Reading trees. */
#include <stdlib.h>
#include <string.h>

#include "tree/node.h"

pzl_kind pzl_kind_of(const pzl_node *node)
{
    return node ? (pzl_kind)node->kind : PZL_ABSENT;
}

size_t pzl_count(const pzl_node *node)
{
    return node ? node->count : 0;
}

pzl_node *pzl_item(const pzl_node *node, size_t index)
{
    if (!node || index >= node->count)
        return NULL;
    return node->kind == PZL_MAP ? node->members[index].value : node->items[index];
}

const char *pzl_key(const pzl_node *map, size_t index)
{
    return map && map->kind == PZL_MAP && index < map->count ? map->members[index].key : NULL;
}

pzl_node *pzl_get(const pzl_node *map, const char *key)
{
    return map && map->kind == PZL_MAP && key ? map_find(map, key) : NULL;
}

pzl_node *pzl_find(const pzl_node *node, const char *path)
{
    if (!node || !path)
        return NULL;
    size_t length = strcspn(path, ".");
    pzl_node *child = NULL;
    if (node->kind == PZL_MAP)
        child = pzl_item(node, map_position(node, path, length));
    else if (length > 0 && strspn(path, "0123456789") == length)
        child = pzl_item(node, strtoul(path, NULL, 10));
    return path[length] ? pzl_find(child, path + length + 1) : child;
}

bool pzl_has(const pzl_node *map, const char *key)
{
    const pzl_node *value = pzl_get(map, key);
    return node_is_container(value) || pzl_text(value);
}

const char *pzl_text(const pzl_node *node)
{
    const char *text = node_spelling(node);
    bool means_nothing = text && node->kind == PZL_NULL && *text != 'N';
    return means_nothing ? NULL : text;
}

void pzl_texts(const pzl_node *list, const char **texts, size_t count)
{
    size_t listed = list && list->kind == PZL_LIST ? list->count : 0;
    listed = listed < count ? listed : count;
    for (size_t i = 0; i < listed; i++) {
        const pzl_node *item = list->items[i];
        texts[i] = item->kind == PZL_NUMBER || item->kind == PZL_TEXT ? item->text : pzl_text(item);
    }
    for (size_t i = listed; i < count; i++)
        texts[i] = NULL;
}

size_t pzl_line_of(const pzl_node *node)
{
    return node ? node->line : 0;
}

size_t pzl_column_of(const pzl_node *node)
{
    return node ? node->column : 0;
}

bool pzl_equal(const pzl_node *one, const pzl_node *other)
{
    if (pzl_kind_of(one) != pzl_kind_of(other) || pzl_count(one) != pzl_count(other))
        return false;
    if (!one || !other || one->kind == PZL_NULL)
        return true;
    if (one->kind == PZL_BOOL)
        return pzl_bool(one, false) == pzl_bool(other, false);
    if (!node_is_container(one))
        return strcmp(one->text, other->text) == 0;
    for (size_t i = 0; i < one->count; i++) {
        const pzl_node *partner = one->kind == PZL_MAP ? pzl_get(other, pzl_key(one, i)) : pzl_item(other, i);
        if (!pzl_equal(pzl_item(one, i), partner))
            return false;
    }
    return true;
}

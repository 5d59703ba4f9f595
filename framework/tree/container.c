/* The storage of lists and maps. Small maps are searched in order, and large ones through a hash table. */
#include <pzl/hash.h>
#include <stdalign.h>
#include <string.h>

#include "memory/memory.h"
#include "tree/node.h"

enum { SLOTS_PER_MEMBER = 2, MAX_ITEMS = 1 << 30 };

static bool is_hashed(const pzl_node *map)
{
    return map->capacity >= HASHED_CAPACITY;
}

/* Keys are short, and most differ at once, so this is quicker than a call to strncmp. */
static bool key_is(const char *key, const char *wanted, size_t length)
{
    size_t at = 0;
    while (at < length && key[at] && key[at] == wanted[at])
        at++;
    return at == length && !key[at];
}

static bool same_key(const char *one, const char *other)
{
    for (; *one == *other; one++, other++)
        if (!*one)
            return true;
    return false;
}

struct key {
    const char *text;
    size_t length;
};

static bool member_has_key(const void *members, size_t position, const void *key)
{
    const struct key *wanted = key;
    return key_is(((const struct member *)members)[position].key, wanted->text, wanted->length);
}

static uint32_t *slot_of(const pzl_node *map, const char *key, size_t length)
{
    return pzl_hash_slot((uint32_t *)(map->members + map->capacity), (size_t)map->capacity * SLOTS_PER_MEMBER,
                         pzl_hash_bytes(key, length), member_has_key, map->members, &(struct key){key, length});
}

static void rehash(pzl_node *map)
{
    if (!is_hashed(map))
        return;
    memset(map->members + map->capacity, 0, sizeof(uint32_t) * SLOTS_PER_MEMBER * map->capacity);
    for (uint32_t i = 0; i < map->count; i++)
        *slot_of(map, map->members[i].key, strlen(map->members[i].key)) = i + 1;
}

size_t map_position(const pzl_node *map, const char *key, size_t length)
{
    if (is_hashed(map)) {
        uint32_t slot = *slot_of(map, key, length);
        return slot ? slot - 1 : map->count;
    }
    size_t at = 0;
    while (at < map->count && !key_is(map->members[at].key, key, length))
        at++;
    return at;
}

static inline size_t position_of(const pzl_node *map, const char *key)
{
    if (is_hashed(map))
        return map_position(map, key, strlen(key));
    size_t at = 0;
    while (at < map->count && !same_key(map->members[at].key, key))
        at++;
    return at;
}

pzl_node *map_find(const pzl_node *map, const char *key)
{
    size_t at = position_of(map, key);
    return at < map->count ? map->members[at].value : NULL;
}

static bool make_room(pzl_node *parent)
{
    if (parent->capacity >= MAX_ITEMS)
        return false;
    bool map = parent->kind == PZL_MAP;
    /* A list that outgrows a few items is mostly a row of a grid. */
    size_t capacity = !map && parent->capacity >= FIRST_ROOM ? 4 * FIRST_ROOM : FIRST_ROOM;
    while (capacity < 2 * (size_t)parent->capacity)
        capacity *= 2;
    size_t each = map ? sizeof(struct member) : sizeof(pzl_node *);
    size_t table = map && capacity >= HASHED_CAPACITY ? sizeof(uint32_t) * SLOTS_PER_MEMBER * capacity : 0;
    void *storage = arena_take(&parent->document->arena, capacity * each + table, alignof(struct member));
    if (!storage)
        return false;
    if (parent->count)
        memcpy(storage, parent->items, parent->count * each);
    parent->items = storage;
    parent->capacity = (uint32_t)capacity;
    if (map)
        rehash(parent);
    return true;
}

bool container_insert(pzl_node *parent, const char *key, pzl_node *value)
{
    if (parent->kind == PZL_LIST) {
        if (parent->count == parent->capacity && !make_room(parent))
            return false;
        parent->items[parent->count++] = value;
        return true;
    }
    size_t at = position_of(parent, key);
    if (at < parent->count) {
        value->known = parent->members[at].value->known;
        value->line = parent->members[at].value->line;
        value->column = parent->members[at].value->column;
        parent->members[at].value = value;
        return true;
    }
    if (parent->count == parent->capacity && !make_room(parent))
        return false;
    parent->members[parent->count++] = (struct member){key, value};
    if (is_hashed(parent))
        *slot_of(parent, key, strlen(key)) = parent->count;
    return true;
}

void map_move_member(pzl_node *map, size_t from, size_t to)
{
    if (from <= to)
        return;
    struct member moved = map->members[from];
    memmove(&map->members[to + 1], &map->members[to], (from - to) * sizeof moved);
    map->members[to] = moved;
    rehash(map);
}

void pzl_remove(pzl_node *map, const char *key)
{
    if (pzl_kind_of(map) != PZL_MAP || !key)
        return;
    size_t at = position_of(map, key);
    if (at == map->count)
        return;
    node_changed(map);
    map->count--;
    memmove(&map->members[at], &map->members[at + 1], (map->count - at) * sizeof(struct member));
    rehash(map);
}

/* The inside of documents. */
#ifndef TREE_NODE_H
#define TREE_NODE_H

#include <pzl/tree.h>
#include <stdalign.h>
#include <stdatomic.h>

#include "memory/arena.h"

struct member {
    const char *key;
    pzl_node *value;
};

/* A scalar is allocated only as far as `text`. */
struct pzl_node {
    uint8_t kind;
    uint8_t depth;
    bool known; /* it stands under a key that pzl_known_keys was given */
    uint32_t line, column;
    uint32_t count;
    union {
        const char *text;
        pzl_node **items;
        struct member *members; /* in a large map, a hash table of positions follows them */
    };
    struct document *document;
    uint32_t capacity;
};

struct document {
    pzl_node root;
    struct arena arena;
    pzl_job *job;
    struct document *next, **link; /* among the job's documents */
    const char *layout;            /* of the model, or NULL once the document has changed */
    void *_Atomic model;
};

enum { SCALAR_SIZE = offsetof(pzl_node, document), NODE_ALIGNMENT = alignof(pzl_node) };
enum { FIRST_ROOM = 4, HASHED_CAPACITY = 64 };

static inline bool node_is_container(const pzl_node *node)
{
    return node && node->kind >= PZL_LIST;
}

/* Like pzl_text, but also the spelling of a bare null or ~. */
static inline const char *node_spelling(const pzl_node *node)
{
    return node && !node_is_container(node) ? node->text : NULL;
}

/* The job that owns a list or a map. */
static inline pzl_job *node_job(const pzl_node *container)
{
    return container->document->job;
}

static inline void node_changed(pzl_node *container)
{
    container->document->layout = NULL;
}

static inline pzl_node *node_set_place(pzl_node *node, size_t line, size_t column)
{
    if (node) {
        node->line = (uint32_t)line;
        node->column = (uint32_t)column;
    }
    return node;
}

/* Fills in the part that all nodes have. `text` must last as long as the document. */
static inline pzl_node *node_begin(void *piece, pzl_kind kind, unsigned depth, const char *text)
{
    pzl_node *node = piece;
    node->kind = (uint8_t)kind;
    node->depth = (uint8_t)depth;
    node->known = false;
    node->line = node->column = node->count = 0;
    node->text = text;
    return node;
}

/* An empty list or map with no parent yet, and room for fewer than HASHED_CAPACITY values right behind it. NULL if
 * memory has run out, or if it is too deep: parsers stop sooner, but this bounds every recursion. */
static inline pzl_node *container_new(struct document *document, pzl_kind kind, unsigned depth, unsigned room)
{
    size_t size = sizeof(pzl_node) + room * (kind == PZL_MAP ? sizeof(struct member) : sizeof(pzl_node *));
    pzl_node *node = depth <= 2 * PZL_MAX_DEPTH ? arena_take(&document->arena, size, NODE_ALIGNMENT) : NULL;
    if (!node)
        return NULL;
    node_begin(node, kind, depth, NULL)->items = (pzl_node **)(node + 1);
    node->document = document;
    node->capacity = room;
    return node;
}

/* Gives a node of the same document to a list, or to a map under a key, which is copied. NULL marks the job. */
pzl_node *node_adopt(pzl_node *parent, const char *key, pzl_node *node);

/* Gives a document to another job. */
void document_move(pzl_node *root, pzl_job *job);

/* Appends or replaces. `key` is already in NFC, and lasts as long as the document. */
bool container_insert(pzl_node *parent, const char *key, pzl_node *value);

static inline bool list_append(pzl_node *list, pzl_node *value)
{
    if (list->count == list->capacity)
        return container_insert(list, NULL, value);
    list->items[list->count++] = value;
    return true;
}

/* container_insert, for a key that the map is known to lack. */
static inline bool map_append(pzl_node *map, const char *key, pzl_node *value)
{
    if (map->count == map->capacity || map->capacity >= HASHED_CAPACITY)
        return container_insert(map, key, value);
    map->members[map->count++] = (struct member){key, value};
    return true;
}

/* The position of a key, or the map's count. */
size_t map_position(const pzl_node *map, const char *key, size_t length);

/* The value under a key, or NULL. */
pzl_node *map_find(const pzl_node *map, const char *key);

/* Moves a member towards the front of its map. */
void map_move_member(pzl_node *map, size_t from, size_t to);

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* The length of the JSON number that the text starts with; 0 if there is none. */
size_t number_length(const char *text, size_t length);

bool parse_int(const char *text, int64_t *value);

/* A tree as JSON that the job owns. If memory runs out the job is marked, and the text is not whole. */
const char *json_text(pzl_job *job, const pzl_node *node);

/* The keys that every puzzle may have, in the order in which they are written. */
#define COMMON_KEYS "pzl type title author copyright notes language generated"

#endif

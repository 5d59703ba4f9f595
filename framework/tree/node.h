/* The inside of documents. */
#ifndef TREE_NODE_H
#define TREE_NODE_H

#include <pzl/tree.h>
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

/* Puts a scalar whose spelling is known to be printable ASCII. The parent is a list, or a map and there is a key. */
pzl_node *put_ascii(pzl_node *parent, const char *key, pzl_kind kind, const char *text, size_t length);

/* Gives a document to another job. */
void document_move(pzl_node *root, pzl_job *job);

/* Appends or replaces. `key` is already in NFC, and lasts as long as the document. */
bool container_insert(pzl_node *parent, const char *key, pzl_node *value);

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

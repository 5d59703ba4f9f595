/* Making documents and nodes. */
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "memory/memory.h"
#include "text/c_locale.h"
#include "text/unicode.h"
#include "tree/node.h"

enum { SCALAR_SIZE = offsetof(pzl_node, document), SHORT_KEY = 8 };

static void attach(struct document *document, pzl_job *job)
{
    document->job = job;
    document->next = job_memory(job)->documents;
    document->link = &job_memory(job)->documents;
    if (document->next)
        document->next->link = &document->next;
    job_memory(job)->documents = document;
}

static void detach(struct document *document)
{
    *document->link = document->next;
    if (document->next)
        document->next->link = document->link;
}

pzl_node *pzl_document(pzl_job *job)
{
    struct document *document = job ? malloc(sizeof *document) : NULL;
    if (!document)
        return job_out_of_memory(job);
    *document = (struct document){.root = {.kind = PZL_MAP, .document = document}};
    attach(document, job);
    return &document->root;
}

void document_move(pzl_node *root, pzl_job *job)
{
    if (!root)
        return;
    detach(root->document);
    attach(root->document, job);
}

void pzl_discard(pzl_node *document)
{
    if (!node_is_container(document) || document != &document->document->root)
        return;
    struct document *whole = document->document;
    detach(whole);
    arena_free(&whole->arena);
    free(whole);
}

static bool can_take(const pzl_node *parent, const char *key)
{
    return node_is_container(parent) && (key || parent->kind == PZL_LIST);
}

/* Keys are nearly always a few ASCII characters, for which one loop is the quickest. */
static inline const char *copy_key(struct arena *arena, const char *key)
{
    char *copy = arena_take(arena, SHORT_KEY, 1);
    if (!copy)
        return NULL;
    for (size_t at = 0; at < SHORT_KEY && (signed char)key[at] >= 0; at++)
        if (!(copy[at] = key[at]))
            return copy;
    return compose_into(arena, key, strlen(key));
}

/* The host sets these in every puzzle, between the step that attaches a model and the one that takes it. */
static bool is_hosts_key(const pzl_node *parent, const char *key)
{
    return parent->depth == 0 && (strcmp(key, "pzl") == 0 || strcmp(key, "type") == 0);
}

static pzl_node *insert(pzl_node *parent, const char *key, pzl_node *node)
{
    if (parent->document->layout && !is_hosts_key(parent, key))
        node_changed(parent);
    if (parent->kind == PZL_MAP && !(key = copy_key(&parent->document->arena, key)))
        return job_out_of_memory(node_job(parent));
    return container_insert(parent, key, node) ? node : job_out_of_memory(node_job(parent));
}

/* Fills in the part that all nodes have, and gives the node to its parent. */
static inline pzl_node *adopt(pzl_node *parent, const char *key, pzl_node *node, pzl_kind kind, const char *text)
{
    node->kind = (uint8_t)kind;
    node->depth = (uint8_t)(parent->depth + 1);
    node->known = false;
    node->line = node->column = node->count = 0;
    node->text = text;
    if (parent->kind != PZL_LIST || parent->count == parent->capacity)
        return insert(parent, key, node);
    node_changed(parent);
    parent->items[parent->count++] = node;
    return node;
}

/* `text` must last as long as the document. */
static pzl_node *put(pzl_node *parent, const char *key, pzl_kind kind, const char *text)
{
    if (!can_take(parent, key))
        return NULL;
    bool container = kind >= PZL_LIST;
    if (container && parent->depth >= 2 * PZL_MAX_DEPTH) /* parsers stop sooner; this bounds every recursion */
        return job_out_of_memory(node_job(parent));
    pzl_node *node = arena_take(&parent->document->arena, container ? sizeof *node : SCALAR_SIZE, alignof(pzl_node));
    if (!node)
        return job_out_of_memory(node_job(parent));
    if (container) {
        node->document = parent->document;
        node->capacity = 0;
    }
    return adopt(parent, key, node, kind, text);
}

pzl_node *put_ascii(pzl_node *parent, const char *key, pzl_kind kind, const char *text, size_t length)
{
    void *piece = arena_take(&parent->document->arena, SCALAR_SIZE + length + 1, alignof(pzl_node));
    if (!piece)
        return job_out_of_memory(node_job(parent));
    char *copy = (char *)piece + SCALAR_SIZE;
    if (length == 1)
        *copy = *text; /* as in most cells of a grid */
    else
        memcpy(copy, text, length);
    copy[length] = '\0';
    return adopt(parent, key, piece, kind, copy);
}

/* Whether there is no NUL and no byte beyond ASCII. The last word may overlap the one before it. */
static inline bool is_ascii(const char *text, size_t length)
{
    const uint64_t ones = 0x0101010101010101U;
    uint64_t word;
    uint64_t seen = 0;
    if (length < sizeof word) {
        for (size_t at = 0; at < length; at++)
            seen |= (signed char)text[at] <= 0;
        return !seen;
    }
    for (size_t at = 0; at < length; at += sizeof word) {
        memcpy(&word, text + (at + sizeof word < length ? at : length - sizeof word), sizeof word);
        seen |= word | (word - ones);
    }
    return !(seen & ones << 7);
}

static pzl_node *put_spelt(pzl_node *parent, const char *key, pzl_kind kind, const char *text, size_t length)
{
    if (!can_take(parent, key) || !text)
        return NULL;
    if (is_ascii(text, length))
        return put_ascii(parent, key, kind, text, length);
    const char *copy = compose_into(&parent->document->arena, text, length);
    return copy ? put(parent, key, kind, copy) : job_out_of_memory(node_job(parent));
}

pzl_node *pzl_put_span(pzl_node *parent, const char *key, const char *text, size_t length)
{
    return put_spelt(parent, key, PZL_TEXT, text, length);
}

pzl_node *pzl_put_text(pzl_node *parent, const char *key, const char *text)
{
    return text ? pzl_put_span(parent, key, text, strlen(text)) : NULL;
}

pzl_node *pzl_put_format(pzl_node *parent, const char *key, const char *format, ...)
{
    USE_C_LOCALE;
    if (!can_take(parent, key))
        return NULL;
    char *text = NULL;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    if (length < 0)
        return job_out_of_memory(node_job(parent));
    pzl_node *node = pzl_put_span(parent, key, text, (size_t)length);
    free(text);
    return node;
}

pzl_node *pzl_put_int(pzl_node *parent, const char *key, int64_t value)
{
    char digits[sizeof "-9223372036854775808"];
    size_t start = sizeof digits;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (value < 0)
        digits[--start] = '-';
    return put_spelt(parent, key, PZL_NUMBER, digits + start, sizeof digits - start);
}

pzl_node *pzl_put_bool(pzl_node *parent, const char *key, bool value)
{
    return put(parent, key, PZL_BOOL, value ? "true" : "false");
}

pzl_node *pzl_put_null(pzl_node *parent, const char *key)
{
    return put(parent, key, PZL_NULL, NULL);
}

pzl_node *pzl_put_list(pzl_node *parent, const char *key)
{
    return put(parent, key, PZL_LIST, NULL);
}

pzl_node *pzl_put_map(pzl_node *parent, const char *key)
{
    return put(parent, key, PZL_MAP, NULL);
}

pzl_node *pzl_put_bare(pzl_node *parent, const char *key, const char *text)
{
    if (!text)
        return NULL;
    size_t digits = 0;
    while (is_digit(text[digits]))
        digits++;
    if (*text > '0' && !text[digits]) /* the usual case */
        return put_spelt(parent, key, PZL_NUMBER, text, digits);
    return *text ? put_spelt(parent, key, pzl_bare_kind(text), text, strlen(text)) : pzl_put_null(parent, key);
}

static pzl_node *copy_contents(pzl_node *copy, const pzl_node *node)
{
    if (!copy || !node)
        return copy;
    size_t count = node_is_container(node) ? node->count : 0;
    for (size_t i = 0; i < count; i++)
        pzl_put_copy(copy, pzl_key(node, i), pzl_item(node, i));
    copy->known = node->known;
    return node->line ? pzl_set_place(copy, node->line, node->column) : copy;
}

pzl_node *pzl_put_copy(pzl_node *parent, const char *key, const pzl_node *node)
{
    if (!node)
        return NULL;
    const char *text = node_spelling(node);
    pzl_kind kind = pzl_kind_of(node);
    return copy_contents(text ? put_spelt(parent, key, kind, text, strlen(text)) : put(parent, key, kind, NULL), node);
}

pzl_node *pzl_clone(pzl_job *job, const pzl_node *map)
{
    return copy_contents(pzl_document(job), map);
}

pzl_node *pzl_set_place(pzl_node *node, size_t line, size_t column)
{
    return node_set_place(node, line, column);
}

/* Making documents and nodes. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "memory/memory.h"
#include "text/c_locale.h"
#include "text/unicode.h"
#include "tree/node.h"

enum { SHORT_KEY = 8 };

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
#pragma GCC unroll 8
    for (size_t at = 0; at < SHORT_KEY; at++) {
        if ((signed char)(copy[at] = key[at]) > 0)
            continue;
        if (!copy[at])
            return copy;
        break;
    }
    return compose_into(arena, key, strlen(key));
}

/* The host sets these in every puzzle, between the step that attaches a model and the one that takes it. */
static bool is_hosts_key(const pzl_node *parent, const char *key)
{
    return parent->depth == 0 && (strcmp(key, "pzl") == 0 || strcmp(key, "type") == 0);
}

/* False if a map surely lacks a key. In a small one that is mostly clear from the first letters. */
static inline bool may_have(const pzl_node *map, const char *key)
{
    if (map->count > FIRST_ROOM)
        return true;
    for (size_t i = 0; i < map->count; i++)
        if (*map->members[i].key == *key)
            return true;
    return false;
}

pzl_node *node_adopt(pzl_node *parent, const char *key, pzl_node *node)
{
    struct document *document = parent->document;
    if (document->layout && !is_hosts_key(parent, key))
        node_changed(parent);
    bool done;
    if (parent->kind == PZL_LIST)
        done = list_append(parent, node);
    else if (!(key = copy_key(&document->arena, key)))
        done = false;
    else
        done = may_have(parent, key) ? container_insert(parent, key, node) : map_append(parent, key, node);
    return done ? node : job_out_of_memory(document->job);
}

/* `text` must last as long as the document. */
static pzl_node *put(pzl_node *parent, const char *key, pzl_kind kind, const char *text)
{
    if (!can_take(parent, key))
        return NULL;
    unsigned depth = parent->depth + 1U;
    pzl_node *node = kind >= PZL_LIST ? container_new(parent->document, kind, depth, FIRST_ROOM)
                                      : arena_take(&parent->document->arena, SCALAR_SIZE, NODE_ALIGNMENT);
    if (!node)
        return job_out_of_memory(node_job(parent));
    return node_adopt(parent, key, kind >= PZL_LIST ? node : node_begin(node, kind, depth, text));
}

static inline pzl_node *put_ascii(pzl_node *parent, const char *key, pzl_kind kind, const char *text, size_t length)
{
    char *piece = arena_take(&parent->document->arena, SCALAR_SIZE + length + 1, NODE_ALIGNMENT);
    if (!piece)
        return job_out_of_memory(node_job(parent));
    char *copy = memcpy(piece + SCALAR_SIZE, text, length);
    copy[length] = '\0';
    return node_adopt(parent, key, node_begin(piece, kind, parent->depth + 1U, copy));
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
    for (size_t at = 0; at + sizeof word < length; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        seen |= word | (word - ones);
    }
    memcpy(&word, text + length - sizeof word, sizeof word);
    seen |= word | (word - ones);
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
        return can_take(parent, key) ? put_ascii(parent, key, PZL_NUMBER, text, digits) : NULL;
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

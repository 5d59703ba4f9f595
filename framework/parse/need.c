/* Checking the keys of a document, and rewriting their values in the canonical kind. */
#include <inttypes.h>
#include <string.h>

#include "memory/memory.h"
#include "parse/parse.h"
#include "text/words.h"

enum { SHOWN_BYTES = 40 };

static const char *describe(pzl_job *job, const pzl_node *value)
{
    if (node_is_container(value))
        return value->kind == PZL_LIST ? "a list" : "a map";
    const char *text = pzl_text(value);
    if (!text)
        return "empty";
    return pzl_format(job, "\"%.*s%s\"", SHOWN_BYTES, text, strlen(text) > SHOWN_BYTES ? "..." : "");
}

/* Reports that the key is missing or is not what is `wanted`. */
static void *refuse(pzl_node *map, const char *key, const char *wanted)
{
    if (!node_is_container(map))
        return NULL;
    pzl_job *job = node_job(map);
    const pzl_node *value = pzl_get(map, key);
    if (value) {
        pzl_error(job, value, "malformed", "`%s` must be %s, but is %s", key, wanted, describe(job, value));
        return NULL;
    }
    for (size_t i = 0; pzl_key(map, i); i++)
        if (looks_like_typo(pzl_key(map, i), key)) {
            pzl_error(job, pzl_item(map, i), "malformed", "`%s` is missing; did you mean it by `%s`?", key,
                      pzl_key(map, i));
            return NULL;
        }
    pzl_error(job, map, "malformed", "`%s` is missing; it must be %s", key, wanted);
    return NULL;
}

const char *pzl_need_text(pzl_node *map, const char *key)
{
    pzl_node *value = pzl_get(map, key);
    if (!node_spelling(value))
        return refuse(map, key, "text");
    if (value->kind != PZL_TEXT)
        node_changed(map);
    value->kind = PZL_TEXT;
    return value->text;
}

bool pzl_need_int(pzl_node *map, const char *key, int64_t min, int64_t max)
{
    pzl_node *value = pzl_get(map, key);
    int64_t number;
    if (parse_int(pzl_text(value), &number) && number >= min && number <= max)
        return pzl_put_int(map, key, number);
    if (!node_is_container(map))
        return false;
    const char *wanted = "a whole number of at most 64 bits";
    if (max != INT64_MAX)
        wanted = pzl_format(node_job(map), "a whole number from %" PRId64 " to %" PRId64, min, max);
    else if (min != INT64_MIN)
        wanted = pzl_format(node_job(map), "a whole number, %" PRId64 " or more", min);
    if (pzl_text(value) && strstr(pzl_text(value), "E+") && !parse_int(pzl_text(value), &number))
        wanted = pzl_format(node_job(map), "%s, with all its digits (in a spreadsheet, format it as text)", wanted);
    return refuse(map, key, wanted);
}

bool pzl_need_bool(pzl_node *map, const char *key)
{
    const pzl_node *value = pzl_get(map, key);
    if (pzl_bool(value, true) != pzl_bool(value, false))
        return refuse(map, key, "true or false");
    return pzl_put_bool(map, key, pzl_bool(value, false));
}

pzl_node *pzl_need_list(pzl_node *map, const char *key)
{
    pzl_node *value = pzl_get(map, key);
    return pzl_kind_of(value) == PZL_LIST ? value : refuse(map, key, "a list");
}

pzl_node *pzl_need_map(pzl_node *map, const char *key)
{
    pzl_node *value = pzl_get(map, key);
    return pzl_kind_of(value) == PZL_MAP ? value : refuse(map, key, "a map of keys and values");
}

const char *pzl_need_choice(pzl_node *map, const char *key, const char *choices)
{
    const char *text = pzl_text(pzl_get(map, key));
    const char *choice = text ? words_find(choices, '|', text) : NULL;
    if (choice)
        return pzl_text(pzl_put_span(map, key, choice, strcspn(choice, "|")));
    return node_is_container(map) ? refuse(map, key, words_in_prose(node_job(map), choices, '|')) : NULL;
}

/* Appends the rows of a text, trimmed. Blank rows wait in `blanks` until one with something in it follows. */
static void append_rows(pzl_buffer *picture, const char *text, size_t *blanks)
{
    do {
        size_t length = strcspn(text, "\n");
        size_t start = strspn(text, " \t\r");
        size_t end = length;
        while (end > start && strchr(" \t\r", text[end - 1]))
            end--;
        if (end > start) {
            for (; *blanks > 0; --*blanks)
                pzl_append_text(picture, "\n");
            pzl_append(picture, text + start, end - start);
            pzl_append_text(picture, "\n");
        } else if (pzl_buffer_length(picture) > 0) {
            ++*blanks;
        }
        text += length + (text[length] != '\0');
    } while (*text);
}

const char *pzl_need_picture(pzl_node *map, const char *key)
{
    const pzl_node *value = pzl_get(map, key);
    bool listed = pzl_kind_of(value) == PZL_LIST;
    if (!listed && !pzl_text(value))
        return refuse(map, key, "a picture: rows in a block after `|`, or a list of quoted rows");
    pzl_job *job = node_job(map);
    pzl_buffer *picture = pzl_buffer_new(job);
    size_t blanks = 0;
    for (size_t i = 0; i < (listed ? pzl_count(value) : 1); i++) {
        const pzl_node *row = listed ? pzl_item(value, i) : value;
        if (!node_spelling(row)) {
            pzl_error(job, row, "malformed", "row %zu of `%s` must be text, but is %s%s", i + 1, key,
                      describe(job, row), node_is_container(row) ? "" : "; put quotes round a row that starts with #");
            return NULL;
        }
        append_rows(picture, node_spelling(row), &blanks);
    }
    return pzl_out_of_memory(job) ? NULL : pzl_text(pzl_put_text(map, key, pzl_buffer_text(picture)));
}

size_t map_order_keys(pzl_node *map, const char *keys, size_t first)
{
    for (size_t length; first < map->count && (length = strcspn(keys, " ")) > 0;) {
        size_t at = map_position(map, keys, length);
        if (at >= first && at < map->count)
            map_move_member(map, at, first++);
        keys += length + (keys[length] != '\0');
    }
    return first;
}

static void warn_of_typo(pzl_node *map, size_t position, const char *keys)
{
    const char *key = pzl_key(map, position);
    for (size_t length; (length = strcspn(keys, " ")) > 0; keys += length + (keys[length] != '\0')) {
        char known[LONGEST_NAME + 1] = "";
        if (length > LONGEST_NAME)
            continue;
        memcpy(known, keys, length);
        if (looks_like_typo(key, known) && !pzl_get(map, known)) {
            pzl_warn(node_job(map), pzl_item(map, position), "unknown-key",
                     "`%s` is kept, but means nothing here; did you mean `%s`?", key, known);
            return;
        }
    }
}

void pzl_known_keys(pzl_node *map, const char *keys)
{
    if (pzl_kind_of(map) != PZL_MAP)
        return;
    bool root = map->depth == 0;
    size_t known = map_order_keys(map, keys, root ? map_order_keys(map, COMMON_KEYS, 0) : 0);
    for (size_t i = 0; i < known; i++)
        map->members[i].value->known = true;
    if (root && known < map->count)
        keys = pzl_format(node_job(map), "%s title author copyright notes language", keys);
    for (size_t i = known; i < map->count; i++)
        if (strncmp(pzl_key(map, i), "x-", 2) != 0)
            warn_of_typo(map, i, keys);
}

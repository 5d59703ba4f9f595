/* JSON to a tree. It is parsed here because the tree needs what JSON libraries throw away: where each value stands,
 * and how each number was spelt.
 *
 * Nodes are made in the document's arena directly. A list or a map starts with room for as many values as the last one
 * at its depth had, since the rows of a grid and the records of a list are alike. After a fault the tree has all that
 * came before it, which is what probes look at. */
#include <stdlib.h>
#include <string.h>

#include "memory/memory.h"
#include "parse/parse.h"
#include "text/buffer.h"
#include "text/lanes.h"
#include "text/unicode.h"

enum { MAX_VALUES = 32 << 20, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_SPAN = 0x400 };
enum { REPLACEMENT = 0xFFFD };

enum { SHORT_TEXT = 8 }; /* with its NUL; such a text is copied as one word */

struct parser {
    const char *at, *end;
    const char *counted; /* `column` is the column of this byte, and from it to `at` each byte is a column */
    size_t line, column; /* `line` is 0 if no places are wanted */
    size_t values;
    struct document *document;
    unsigned outer_depth; /* in the document, of the value that is parsed */
    uint8_t last_counts[PZL_MAX_DEPTH];
    pzl_buffer text;
    const char *code, *problem;
    bool failed;
};

static inline size_t column_at(const struct parser *parser, const char *at)
{
    return parser->line ? parser->column + (size_t)(at - parser->counted) : 0;
}

static void *fail(struct parser *parser, const char *problem)
{
    if (!parser->failed)
        parser->problem = parser->at < parser->end ? problem : "it ends too soon";
    parser->failed = true;
    return NULL;
}

static void *fail_at_limit(struct parser *parser, const char *problem)
{
    parser->code = "limit";
    parser->problem = problem;
    parser->failed = true;
    return NULL;
}

static void *fail_for_memory(struct parser *parser)
{
    parser->failed = true;
    return job_out_of_memory(parser->document->job);
}

static char skip_space(struct parser *parser)
{
    const char *at = parser->at;
    while (at < parser->end && (*at == '\n' || *at == ' ' || *at == '\t' || *at == '\r')) {
        if (*at++ != '\n')
            continue;
        parser->line += parser->line > 0;
        parser->column = 1;
        parser->counted = at;
        if (parser->end - at >= LANES)
            at += lanes_first(lanes_load(at) != ' ');
    }
    parser->at = at;
    return at < parser->end ? *at : '\0';
}

/* The next character that is not white space, or NUL at the end. Seldom does more than one space come before it. */
static inline char peek(struct parser *parser)
{
    const char *at = parser->at;
    if (parser->end - at >= 2) {
        at += *at == ' ';
        if (*at > ' ') {
            parser->at = at;
            return *at;
        }
    }
    return skip_space(parser);
}

static inline bool take(struct parser *parser, const char *word)
{
    size_t length = strlen(word);
    if ((size_t)(parser->end - parser->at) < length || memcmp(parser->at, word, length) != 0)
        return false;
    parser->at += length;
    return true;
}

static inline bool take_sign(struct parser *parser, char sign)
{
    bool found = (parser->at < parser->end && *parser->at == sign) || peek(parser) == sign;
    parser->at += found;
    return found;
}

/* ---- Texts ---- */

/* The four digits of a \u escape; 0 if they are not there. A text cannot hold a NUL, so that becomes U+FFFD. */
static uint32_t read_unit(struct parser *parser)
{
    char digits[5] = "";
    if (parser->end - parser->at < 4)
        return 0;
    memcpy(digits, parser->at, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") != 4)
        return 0;
    parser->at += 4;
    uint32_t unit = (uint32_t)strtoul(digits, NULL, 16);
    return unit ? unit : REPLACEMENT;
}

static bool read_escape(struct parser *parser, pzl_buffer *text)
{
    static const char names[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *name = parser->at < parser->end ? memchr(names, *parser->at, sizeof names - 1) : NULL;
    if (name) {
        pzl_append(text, &meanings[name - names], 1);
        parser->at++;
        return true;
    }
    uint32_t code_point = take(parser, "u") ? read_unit(parser) : 0;
    if (code_point == 0)
        return fail(parser, "this escape is not valid in a text");
    const char *after = parser->at;
    if (code_point - HIGH_SURROGATE < SURROGATE_SPAN && take(parser, "\\u")) {
        uint32_t low = read_unit(parser) - LOW_SURROGATE;
        if (low < SURROGATE_SPAN)
            code_point = 0x10000 + (code_point - HIGH_SURROGATE) * SURROGATE_SPAN + low;
        else
            parser->at = after;
    }
    pzl_append_code_point(text, code_point);
    return true;
}

static inline bool stands_for_itself(char character)
{
    return (signed char)character >= ' ' && character != '"' && character != '\\';
}

/* The end of the printable ASCII from `at` on that stands for itself in a text. */
static inline const char *ascii_end(const char *at, const char *end)
{
    for (; end - at >= LANES; at += LANES) {
        lanes bytes = lanes_load(at);
        unsigned first = lanes_first((bytes < ' ') | (bytes == '"') | (bytes == '\\'));
        if (first < LANES)
            return at + first;
    }
    while (at < end && stands_for_itself(*at))
        at++;
    return at;
}

/* Passes all the characters that stand for themselves in a text. */
static void skip_plain(struct parser *parser)
{
    const char *at = parser->at;
    while ((at = ascii_end(at, parser->end)) < parser->end && ((signed char)*at < 0 || *at == '\t'))
        parser->counted += (*at++ & 0xC0) == 0x80;
    parser->at = at;
}

/* A text with escapes or beyond ASCII, from its opening quote on, as it will stand in the document. */
static const char *read_unusual_text(struct parser *parser)
{
    pzl_buffer *text = &parser->text;
    pzl_truncate(text, 0);
    parser->at++;
    for (;;) {
        const char *start = parser->at;
        skip_plain(parser);
        pzl_append(text, start, (size_t)(parser->at - start));
        if (take(parser, "\""))
            break;
        if (!take(parser, "\\"))
            return fail(parser, "a text lacks its closing quote");
        if (!read_escape(parser, text))
            return NULL;
    }
    const char *copy = compose_into(&parser->document->arena, pzl_buffer_text(text), text->length);
    return copy ? copy : fail_for_memory(parser);
}

/* Room for `before` bytes, followed by a copy of some of the source. */
static inline char *take_with_copy(struct parser *parser, size_t before, const char *text, size_t length)
{
    bool is_short = length < SHORT_TEXT && parser->end - text >= SHORT_TEXT;
    char *piece = arena_take(&parser->document->arena, before + (is_short ? SHORT_TEXT : length + 1), NODE_ALIGNMENT);
    if (!piece)
        return fail_for_memory(parser);
    if (is_short)
        memcpy(piece + before, text, SHORT_TEXT);
    else
        memcpy(piece + before, text, length);
    piece[before + length] = '\0';
    return piece;
}

/* ---- Values. Each function gives a node that has no parent yet, or NULL. ---- */

static inline pzl_node *spelt_scalar(struct parser *parser, pzl_kind kind, const char *text, size_t length, int depth)
{
    char *piece = take_with_copy(parser, SCALAR_SIZE, text, length);
    return piece ? node_begin(piece, kind, parser->outer_depth + (unsigned)depth, piece + SCALAR_SIZE) : NULL;
}

/* `text` must last as long as the document. */
static pzl_node *scalar(struct parser *parser, pzl_kind kind, const char *text, int depth)
{
    void *piece = arena_take(&parser->document->arena, SCALAR_SIZE, NODE_ALIGNMENT);
    return piece ? node_begin(piece, kind, parser->outer_depth + (unsigned)depth, text) : fail_for_memory(parser);
}

static inline pzl_node *read_text(struct parser *parser, int depth)
{
    const char *start = parser->at + 1;
    const char *end = ascii_end(start, parser->end);
    if (end < parser->end && *end == '"') {
        parser->at = end + 1;
        return spelt_scalar(parser, PZL_TEXT, start, (size_t)(end - start), depth);
    }
    const char *text = read_unusual_text(parser);
    return text ? scalar(parser, PZL_TEXT, text, depth) : NULL;
}

/* The length of a whole number that a comma follows, as nearly all are; else 0. */
static inline size_t usual_number_length(const char *start, const char *end)
{
    const char *at = start;
    while (at < end && is_digit(*at))
        at++;
    return at < end && *at == ',' && (*start != '0' || at == start + 1) ? (size_t)(at - start) : 0;
}

static pzl_node *read_bare(struct parser *parser, int depth)
{
    size_t length = usual_number_length(parser->at, parser->end);
    length = length ? length : number_length(parser->at, (size_t)(parser->end - parser->at));
    if (length > 0) {
        parser->at += length;
        return spelt_scalar(parser, PZL_NUMBER, parser->at - length, length, depth);
    }
    if (take(parser, "true"))
        return scalar(parser, PZL_BOOL, "true", depth);
    if (take(parser, "false"))
        return scalar(parser, PZL_BOOL, "false", depth);
    return take(parser, "null") ? scalar(parser, PZL_NULL, NULL, depth) : fail(parser, "a value should be here");
}

static pzl_node *read_container(struct parser *parser, pzl_kind kind, int depth);

/* Inlined in the loops of lists and maps, so that a scalar costs no call. */
__attribute__((always_inline)) static inline pzl_node *read_value(struct parser *parser, int depth)
{
    char first = peek(parser);
    size_t line = parser->line;
    size_t column = column_at(parser, parser->at);
    if (++parser->values > MAX_VALUES)
        return fail_at_limit(parser, "one document has more than 33,554,432 values");
    pzl_node *node = first == '"'                   ? read_text(parser, depth)
                     : first == '{' || first == '[' ? read_container(parser, first == '{' ? PZL_MAP : PZL_LIST, depth)
                                                    : read_bare(parser, depth);
    return node_set_place(node, line, column);
}

/* ---- Lists and maps ---- */

/* `seen` has a bit for each key that the map has, by a rough hash, so that few keys need looking for. */
static inline const char *read_key(struct parser *parser, const pzl_node *map, uint64_t *seen)
{
    if (peek(parser) != '"')
        return fail(parser, "a key in double quotes should be here");
    const char *quote = parser->at;
    const char *counted = parser->counted;
    size_t length = (size_t)(ascii_end(quote + 1, parser->end) - quote - 1);
    const char *key;
    if (quote + 1 + length < parser->end && quote[1 + length] == '"') {
        parser->at = quote + length + 2;
        key = take_with_copy(parser, 0, quote + 1, length);
    } else {
        key = read_unusual_text(parser);
        length = key ? strlen(key) : 0;
    }
    if (!key)
        return NULL;
    uint64_t bit = UINT64_C(1) << ((unsigned char)*key + 5 * (unsigned char)key[length / 2] + 11 * length) % 64;
    if (*seen & bit && map_find(map, key)) {
        parser->at = quote;
        parser->counted = counted;
        return fail(parser, pzl_format(node_job(map), "the key `%.40s` stands twice", key));
    }
    *seen |= bit;
    return take_sign(parser, ':') ? key : fail(parser, "a colon should follow the key");
}

static void read_members(struct parser *parser, pzl_node *map, int depth)
{
    uint64_t seen = map->count ? UINT64_MAX : 0;
    parser->at++;
    if (take_sign(parser, '}'))
        return;
    do {
        const char *key = read_key(parser, map, &seen);
        pzl_node *value = key ? read_value(parser, depth + 1) : NULL;
        if (value && !map_append(map, key, value))
            fail_for_memory(parser);
        if (parser->failed)
            return;
    } while (take_sign(parser, ','));
    if (!take_sign(parser, '}'))
        fail(parser, "a comma or } should be here");
}

/* Grids are lists of small numbers and one-letter texts, each with a comma after it. They are most of a crossword's
 * values, so they have a loop of their own, which fills the room that the list has and leaves all else to read_value.
 */
__attribute__((noinline)) static void read_cells(struct parser *parser, pzl_node *list)
{
    enum { CELL_SIZE = SCALAR_SIZE + SHORT_TEXT, MOST_DIGITS = 4 };
    struct arena *arena = &parser->document->arena;
    size_t most = list->capacity - list->count;
    if (most > arena->room / CELL_SIZE || most > MAX_VALUES - parser->values || !parser->line)
        return;
    char *piece = arena->next + (-(uintptr_t)arena->next & (NODE_ALIGNMENT - 1));
    pzl_node **item = list->items + list->count;
    pzl_node **const last = item + most - (most > 0);
    const char *at = parser->at;
    const size_t line = parser->line;
    const size_t first_column = column_at(parser, at);
    const unsigned depth = list->depth + 1U;
    for (const char *const first = at, *const end = parser->end; item < last && end - at > 2 * SHORT_TEXT;) {
        const char *start = at + (*at == ' ');
        char *text = piece + SCALAR_SIZE;
        pzl_kind kind = PZL_TEXT;
        size_t length = 1;
        if (*start == '"' && memcmp(start + 2, "\",", 2) == 0 && stands_for_itself(start[1])) {
            *text = start[1];
            at = start + strlen("\"A\",");
        } else if (is_digit(*start)) {
            while (start[length] != ',' && *start != '0' && length < MOST_DIGITS && is_digit(start[length]))
                length++;
            if (start[length] != ',')
                break;
            memcpy(text, start, SHORT_TEXT);
            kind = PZL_NUMBER;
            at = start + length + 1;
        } else {
            break;
        }
        text[length] = '\0';
        *item++ = node_set_place(node_begin(piece, kind, depth, text), line, first_column + (size_t)(start - first));
        piece += CELL_SIZE;
    }
    size_t count = (size_t)(item - list->items) - list->count;
    if (count == 0)
        return;
    arena_take(arena, (size_t)(piece - arena->next), 1);
    list->count += (uint32_t)count;
    parser->values += count;
    parser->at = at;
}

static void read_items(struct parser *parser, pzl_node *list, int depth)
{
    parser->at++;
    if (take_sign(parser, ']'))
        return;
    do {
        if (list->capacity - list->count > 2)
            read_cells(parser, list);
        pzl_node *value = read_value(parser, depth + 1);
        if (value && !list_append(list, value))
            fail_for_memory(parser);
        if (parser->failed)
            return;
    } while (take_sign(parser, ','));
    if (!take_sign(parser, ']'))
        fail(parser, "a comma or ] should be here");
}

static pzl_node *read_container(struct parser *parser, pzl_kind kind, int depth)
{
    if (depth >= PZL_MAX_DEPTH)
        return fail_at_limit(parser, "lists and maps nest more than 64 deep");
    pzl_node *container =
        container_new(parser->document, kind, parser->outer_depth + (unsigned)depth, parser->last_counts[depth]);
    if (!container)
        return fail_for_memory(parser);
    if (kind == PZL_MAP)
        read_members(parser, container, depth);
    else
        read_items(parser, container, depth);
    parser->last_counts[depth] = (uint8_t)(container->count < HASHED_CAPACITY ? container->count : HASHED_CAPACITY - 1);
    return container;
}

static pzl_node *read_into_map(struct parser *parser, pzl_node *map)
{
    if (peek(parser) != '{')
        return fail(parser, "an object should be here");
    node_changed(map);
    parser->outer_depth = map->depth;
    read_members(parser, node_set_place(map, parser->line, column_at(parser, parser->at)), 0);
    return map;
}

static pzl_node *read_into_member(struct parser *parser, pzl_node *parent, const char *key)
{
    parser->outer_depth = parent->depth + 1U;
    pzl_node *node = read_value(parser, 0);
    if (!node)
        return NULL;
    size_t line = node->line;
    size_t column = node->column;
    return node_set_place(node_adopt(parent, key, node), line, column);
}

static pzl_node *parse(struct parser *parser, pzl_node *parent, const char *key)
{
    parser->counted = parser->at;
    parser->document = parent->document;
    parser->text.job = node_job(parent);
    pzl_node *node =
        key || parent->kind == PZL_LIST ? read_into_member(parser, parent, key) : read_into_map(parser, parent);
    if (!parser->failed && (peek(parser) || parser->at < parser->end))
        fail(parser, "something follows the end of the value");
    buffer_release(&parser->text);
    return parser->failed ? NULL : node;
}

pzl_node *pzl_put_json(pzl_node *parent, const char *key, const char *json, size_t length, size_t line, size_t column)
{
    if (!node_is_container(parent) || !json)
        return NULL;
    struct parser parser = {.at = json, .end = json + length, .line = line, .column = column, .code = "malformed"};
    pzl_node *node = parse(&parser, parent, key);
    if (parser.problem && !pzl_out_of_memory(node_job(parent)))
        pzl_report(node_job(parent),
                   PZL_FINDING(.code = parser.code, .node = parent, .line = parser.line,
                               .column = column_at(&parser, parser.at)),
                   "bad JSON: %s", parser.problem);
    return node;
}

pzl_node *put_json_quietly(pzl_node *parent, const char *key, const char *json, size_t length)
{
    struct parser parser = {.at = json, .end = json + length, .line = 1, .column = 1};
    return node_is_container(parent) ? parse(&parser, parent, key) : NULL;
}

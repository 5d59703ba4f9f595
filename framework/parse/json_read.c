/* JSON to a tree. It is parsed here because the tree needs what JSON libraries throw away: where each value stands,
 * and how each number was spelt. */
#include <stdlib.h>
#include <string.h>

#include "memory/memory.h"
#include "parse/parse.h"
#include "text/buffer.h"

enum { MAX_VALUES = 32 << 20, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_SPAN = 0x400 };
enum { REPLACEMENT = 0xFFFD };

enum { LONGEST_CELL = 6 }; /* with a space before it and a comma after it */

struct parser {
    const char *at, *end;
    const char *counted; /* `column` is the column of this byte, and from it to `at` each byte is a column */
    size_t line, column;
    size_t values;
    pzl_buffer key, text;
    const char *code, *problem;
};

static size_t column_now(const struct parser *parser)
{
    return parser->line ? parser->column + (size_t)(parser->at - parser->counted) : 0;
}

static void *fail(struct parser *parser, const char *problem)
{
    if (!parser->problem)
        parser->problem = parser->at < parser->end ? problem : "it ends too soon";
    return NULL;
}

static void *fail_at_limit(struct parser *parser, const char *problem)
{
    parser->code = "limit";
    parser->problem = problem;
    return NULL;
}

static void skip_space(struct parser *parser)
{
    const char *at = parser->at;
    for (; at < parser->end && (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r'); at++) {
        if (*at == '\n') {
            parser->line += parser->line > 0;
            parser->column = 1;
            parser->counted = at + 1;
        }
    }
    parser->at = at;
}

/* The next character that is not white space, or NUL at the end. Seldom does more than one space come before it. */
static inline char peek(struct parser *parser)
{
    if (parser->end - parser->at >= 2) {
        parser->at += *parser->at == ' ';
        if (*parser->at > ' ')
            return *parser->at;
    }
    skip_space(parser);
    return parser->at < parser->end ? *parser->at : '\0';
}

static bool take(struct parser *parser, const char *word)
{
    size_t length = strlen(word);
    if ((size_t)(parser->end - parser->at) < length || memcmp(parser->at, word, length) != 0)
        return false;
    parser->at += length;
    return true;
}

static inline bool take_sign(struct parser *parser, char sign)
{
    bool found = peek(parser) == sign;
    parser->at += found;
    return found;
}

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

/* The end of the printable ASCII from `at` on that stands for itself in a text. */
static inline const char *ascii_end(const char *at, const char *end)
{
    const uint64_t ones = 0x0101010101010101U;
    for (uint64_t word; end - at >= (ptrdiff_t)sizeof word; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        if ((word | (word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones)) & ones << 7)
            break;
    }
    while (at < end && (signed char)*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    return at;
}

/* Passes all the characters that stand for themselves in a text. */
static void skip_plain(struct parser *parser)
{
    const char *at = parser->at;
    size_t column = column_now(parser);
    for (; at < parser->end && *at != '"' && *at != '\\' && ((unsigned char)*at >= ' ' || *at == '\t'); at++)
        column += (*at & 0xC0) != 0x80;
    parser->at = parser->counted = at;
    parser->column = column;
}

static bool read_string(struct parser *parser, pzl_buffer *text)
{
    pzl_truncate(text, 0);
    parser->at++;
    for (;;) {
        const char *start = parser->at;
        skip_plain(parser);
        pzl_append(text, start, (size_t)(parser->at - start));
        if (take(parser, "\""))
            return true;
        if (!take(parser, "\\"))
            return fail(parser, "a text lacks its closing quote");
        if (!read_escape(parser, text))
            return false;
    }
}

static pzl_node *read_value(struct parser *parser, pzl_node *parent, const char *key, int depth);

static bool read_key(struct parser *parser, const pzl_node *map)
{
    if (peek(parser) != '"')
        return fail(parser, "a key in double quotes should be here");
    const char *start = parser->at;
    size_t column = column_now(parser);
    const char *end = ascii_end(start + 1, parser->end);
    if (end < parser->end && *end == '"') {
        pzl_truncate(&parser->key, 0);
        pzl_append(&parser->key, start + 1, (size_t)(end - start - 1));
        parser->at = end + 1;
    } else if (!read_string(parser, &parser->key)) {
        return false;
    }
    if (map_find(map, pzl_buffer_text(&parser->key))) {
        parser->at = parser->counted = start;
        parser->column = column;
        return fail(parser, pzl_format(node_job(map), "the key `%.40s` stands twice", pzl_buffer_text(&parser->key)));
    }
    return take_sign(parser, ':') || fail(parser, "a colon should follow the key");
}

/* Grids are lists of small numbers and one-letter texts, each with a comma after it. They are most of a crossword's
 * values, so they have a loop of their own, which leaves all else to read_value. */
static bool read_cells(struct parser *parser, pzl_node *list)
{
    for (const char *at = parser->at; parser->end - at > LONGEST_CELL && parser->values < MAX_VALUES; parser->at = at) {
        const char *start = at + (*at == ' ');
        bool quoted = *start == '"';
        size_t length = 1;
        if (quoted ? ascii_end(start + 1, start + 2) != start + 2 || start[2] != '"' : !is_digit(*start))
            break;
        while (*start > '0' && length < LONGEST_CELL - 2 && is_digit(start[length]))
            length++;
        at = start + (quoted ? strlen("\"A\"") : length);
        if (*at++ != ',')
            break;
        parser->at = start;
        parser->values++;
        pzl_node *cell = put_ascii(list, NULL, quoted ? PZL_TEXT : PZL_NUMBER, start + quoted, length);
        if (!node_set_place(cell, parser->line, column_now(parser)))
            return false;
    }
    return true;
}

static pzl_node *read_container(struct parser *parser, pzl_node *container, int depth)
{
    if (!container)
        return NULL;
    if (depth >= PZL_MAX_DEPTH)
        return fail_at_limit(parser, "lists and maps nest more than 64 deep");
    bool map = container->kind == PZL_MAP;
    char closer = map ? '}' : ']';
    parser->at++;
    if (take_sign(parser, closer))
        return container;
    do {
        if (map ? !read_key(parser, container) : !read_cells(parser, container))
            return NULL;
        if (!read_value(parser, container, map ? pzl_buffer_text(&parser->key) : NULL, depth + 1))
            return NULL;
    } while (take_sign(parser, ','));
    if (!take_sign(parser, closer))
        return fail(parser, map ? "a comma or } should be here" : "a comma or ] should be here");
    return container;
}

/* ASCII with no escapes goes into the tree straight from the source. */
static pzl_node *read_text(struct parser *parser, pzl_node *parent, const char *key)
{
    const char *start = parser->at + 1;
    const char *end = ascii_end(start, parser->end);
    if (end < parser->end && *end == '"') {
        parser->at = end + 1;
        return put_ascii(parent, key, PZL_TEXT, start, (size_t)(end - start));
    }
    if (!read_string(parser, &parser->text))
        return NULL;
    return pzl_put_span(parent, key, pzl_buffer_text(&parser->text), parser->text.length);
}

static pzl_node *read_scalar(struct parser *parser, pzl_node *parent, const char *key)
{
    size_t length = number_length(parser->at, (size_t)(parser->end - parser->at));
    if (length > 0) {
        parser->at += length;
        return put_ascii(parent, key, PZL_NUMBER, parser->at - length, length);
    }
    if (take(parser, "true"))
        return pzl_put_bool(parent, key, true);
    if (take(parser, "false"))
        return pzl_put_bool(parent, key, false);
    return take(parser, "null") ? pzl_put_null(parent, key) : fail(parser, "a value should be here");
}

static pzl_node *read_value(struct parser *parser, pzl_node *parent, const char *key, int depth)
{
    char first = peek(parser);
    size_t line = parser->line;
    size_t column = column_now(parser);
    if (++parser->values > MAX_VALUES)
        return fail_at_limit(parser, "one document has more than 33,554,432 values");
    pzl_node *node = NULL;
    if (first == '{' || first == '[')
        node = read_container(parser, first == '{' ? pzl_put_map(parent, key) : pzl_put_list(parent, key), depth);
    else if (first != '"')
        node = read_scalar(parser, parent, key);
    else
        node = read_text(parser, parent, key);
    return node_set_place(node, line, column);
}

static pzl_node *read_members(struct parser *parser, pzl_node *map)
{
    if (peek(parser) != '{')
        return fail(parser, "an object should be here");
    return read_container(parser, pzl_set_place(map, parser->line, column_now(parser)), 0);
}

static pzl_node *parse(struct parser *parser, pzl_node *parent, const char *key)
{
    parser->counted = parser->at;
    parser->key.job = parser->text.job = node_job(parent);
    pzl_node *node =
        key || parent->kind == PZL_LIST ? read_value(parser, parent, key, 0) : read_members(parser, parent);
    if (node && (peek(parser) || parser->at < parser->end))
        node = fail(parser, "something follows the end of the value");
    buffer_release(&parser->key);
    buffer_release(&parser->text);
    return node;
}

pzl_node *pzl_put_json(pzl_node *parent, const char *key, const char *json, size_t length, size_t line, size_t column)
{
    if (!node_is_container(parent) || !json)
        return NULL;
    struct parser parser = {.at = json, .end = json + length, .line = line, .column = column, .code = "malformed"};
    pzl_node *node = parse(&parser, parent, key);
    if (parser.problem && !pzl_out_of_memory(node_job(parent)))
        pzl_report(node_job(parent),
                   PZL_FINDING(.code = parser.code, .node = parent, .line = parser.line, .column = column_now(&parser)),
                   "bad JSON: %s", parser.problem);
    return node;
}

pzl_node *put_json_quietly(pzl_node *parent, const char *key, const char *json, size_t length)
{
    struct parser parser = {.at = json, .end = json + length, .line = 1, .column = 1};
    return node_is_container(parent) ? parse(&parser, parent, key) : NULL;
}

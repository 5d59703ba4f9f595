/* YAML to trees, from libyaml's events, so that limits apply before the work is done. */
#include <string.h>
#include <yaml.h>

#include "feed.h"
#include "yaml_codec.h"

enum { MAX_VALUES = 32 << 20, MAX_ALIASED_BYTES = 16 << 20, BYTES_PER_NODE = 16 };

#define ROW_ADVICE "put the rows in a block after `|`, or quote them"

struct reader {
    pzl_job *job;
    struct feed feed;
    yaml_parser_t parser;
    yaml_event_t event;

    pzl_node *anchors; /* the document's anchored values, by name */
    size_t values, aliased_bytes;
    yaml_mark_t plain_end; /* of the latest unquoted value */
};

static const pzl_finding *placed(pzl_finding *finding, yaml_mark_t mark)
{
    finding->line = mark.line + 1;
    finding->column = mark.column + 1;
    return finding;
}

static pzl_result fault(const struct reader *reader, const char *code, const char *message)
{
    return pzl_report(reader->job, placed(PZL_FINDING(.code = code), reader->event.start_mark), "%s", message);
}

/* YAML takes such a line for plain text, and so stumbles there or on the next line. */
static bool is_near_no_break_space(const struct reader *reader, yaml_mark_t mark)
{
    return reader->feed.no_break_line &&
           (reader->feed.no_break_line == mark.line || reader->feed.no_break_line == mark.line + 1);
}

static pzl_result report_no_break_space(const struct reader *reader)
{
    return pzl_report(reader->job, PZL_FINDING(.code = "malformed", .line = reader->feed.no_break_line),
                      "bad YAML: a no-break space follows the colon; type an ordinary space there");
}

/* What to do about the character at which the scanner stopped, or NULL. */
static const char *advice_on_character(const yaml_parser_t *parser)
{
    if (parser->error != YAML_SCANNER_ERROR || parser->buffer.pointer >= parser->buffer.last)
        return NULL;
    if (*parser->buffer.pointer == '\t')
        return "a tab cannot stand here; indent with spaces";
    return *parser->buffer.pointer == '`' ? "nothing may start with `; remove Markdown's ``` lines, or quote the text"
                                          : NULL;
}

static pzl_result report_syntax(const struct reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    if (pzl_input_result(reader->feed.input) != PZL_DONE)
        return pzl_input_result(reader->feed.input);
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        return PZL_NO_MEMORY;
    if (parser->error == YAML_READER_ERROR)
        return pzl_report(reader->job, PZL_FINDING(.code = "malformed", .line = reader->feed.line_number),
                          "bad YAML: %s", parser->problem);
    if (is_near_no_break_space(reader, parser->problem_mark))
        return report_no_break_space(reader);
    const char *advice = advice_on_character(parser);
    if (advice)
        return pzl_report(reader->job, placed(PZL_FINDING(.code = "malformed"), parser->problem_mark), "bad YAML: %s",
                          advice);
    const char *context = "";
    if (parser->context && strstr(parser->context, "flow") &&
        lost_rows_end(&reader->feed.lost_rows, parser->context_mark.line + 1))
        context =
            pzl_format(reader->job, "; on line %zu a # starts a comment, so put quotes round the text that has it",
                       parser->context_mark.line + 1);
    else if (parser->context && strstr(parser->context, "alias"))
        context = "; a row that starts with * is an alias in YAML, so " ROW_ADVICE;
    else if (parser->context)
        context =
            pzl_format(reader->job, ", %s that starts on line %zu", parser->context, parser->context_mark.line + 1);
    else if (strstr(parser->problem, "mapping values"))
        context = "; put quotes round a text that has a colon in it";
    return pzl_report(reader->job, placed(PZL_FINDING(.code = "malformed"), parser->problem_mark), "bad YAML: %s%s",
                      parser->problem, context);
}

static pzl_result advance(struct reader *reader)
{
    yaml_event_delete(&reader->event);
    bool parsed = yaml_parser_parse(&reader->parser, &reader->event);
    size_t lines_before = reader->feed.lines_before;
    reader->event.start_mark.line += lines_before;
    reader->event.end_mark.line += lines_before;
    if (parsed)
        return PZL_DONE;
    reader->parser.problem_mark.line += lines_before;
    reader->parser.context_mark.line += lines_before;
    return report_syntax(reader);
}

static pzl_result check_for_lost_rows(const struct reader *reader, const char *text)
{
    const yaml_event_t *event = &reader->event;
    size_t letters = 0;
    for (; *text && *text != ' '; text += pzl_letter_size(text))
        letters++;
    size_t column = event->start_mark.column + 1;
    size_t neighbours[] = {event->start_mark.line, event->end_mark.line + 2};
    for (size_t i = 0; i < 2; i++)
        if (lost_rows_has(&reader->feed.lost_rows, neighbours[i], column, letters))
            return pzl_report(reader->job, PZL_FINDING(.code = "malformed", .line = neighbours[i], .column = column),
                              "a row that starts with # is a comment in YAML, so " ROW_ADVICE);
    return PZL_DONE;
}

static void check_for_lost_end(const struct reader *reader, const char *key, const char *text)
{
    yaml_mark_t end = reader->event.end_mark;
    if (end.column == 0 || lost_rows_end(&reader->feed.lost_rows, end.line + 1) != end.column ||
        (*text && pzl_bare_kind(text) != PZL_TEXT) || (key && strcmp(key, "type") == 0))
        return;
    pzl_report(reader->job, placed(PZL_FINDING(.severity = PZL_WARNING, .code = "ambiguous"), end),
               "# starts a comment in YAML, so this text is only \"%.60s\"; put quotes round all of it, or a space "
               "after a # that is meant as a comment",
               text);
}

static pzl_result read_scalar(struct reader *reader, pzl_node *parent, const char *key, pzl_node **node)
{
    const yaml_event_t *event = &reader->event;
    const char *text = (const char *)event->data.scalar.value;
    const char *tag = (const char *)event->data.scalar.tag;
    if (strlen(text) != event->data.scalar.length)
        return fault(reader, "malformed", "a text cannot hold the character \\0");
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    bool bare = tag ? strcmp(tag, YAML_STR_TAG) != 0 && strcmp(tag, "!") != 0 : plain;
    *node = bare ? pzl_put_bare(parent, key, text) : pzl_put_text(parent, key, text);
    bool block = event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    pzl_set_place(*node, event->start_mark.line + 1 + block, block ? 0 : event->start_mark.column + 1);
    if (plain) {
        check_for_lost_end(reader, key, text);
        reader->plain_end = event->end_mark;
    }
    return plain && key ? check_for_lost_rows(reader, text) : PZL_DONE;
}

/* What a copy would cost. It stops counting at the limit, and at a depth that could not be written out again. */
static size_t weigh(const pzl_node *node, int depth)
{
    if (pzl_kind_of(node) >= PZL_LIST && depth >= PZL_MAX_DEPTH)
        return MAX_ALIASED_BYTES + 1;
    size_t bytes = BYTES_PER_NODE + (pzl_text(node) ? strlen(pzl_text(node)) : 0);
    for (size_t i = 0; i < pzl_count(node) && bytes <= MAX_ALIASED_BYTES; i++)
        bytes += weigh(pzl_item(node, i), depth + 1) + (pzl_key(node, i) ? strlen(pzl_key(node, i)) : 0);
    return bytes;
}

static pzl_result charge_for_copy(struct reader *reader, const pzl_node *node, int depth)
{
    reader->aliased_bytes += weigh(node, depth);
    if (reader->aliased_bytes > MAX_ALIASED_BYTES)
        return fault(reader, "limit", "anchors and aliases expand to more than 16 MiB, or nest more than 64 deep");
    return PZL_DONE;
}

static pzl_result read_alias(struct reader *reader, pzl_node *parent, const char *key, int depth)
{
    const pzl_node *anchored = pzl_get(reader->anchors, (const char *)reader->event.data.alias.anchor);
    if (!anchored)
        return fault(reader, "malformed", "this alias has no anchor; if it is a row that starts with *, " ROW_ADVICE);
    pzl_result result = charge_for_copy(reader, anchored, depth);
    if (result == PZL_DONE)
        pzl_put_copy(parent, key, anchored);
    return result;
}

static pzl_result read_value(struct reader *reader, pzl_node *parent, const char *key, int depth);

/* The key << brings in the members of other maps, unless this one has its own. */
static void merge(pzl_node *map, const pzl_node *other)
{
    for (size_t i = 0; i < pzl_count(other); i++)
        if (!pzl_key(other, i))
            merge(map, pzl_item(other, i));
        else if (!pzl_get(map, pzl_key(other, i)))
            pzl_put_copy(map, pzl_key(other, i), pzl_item(other, i));
}

/* In {clue: Taxi, say} the comma ends the clue, and "say" is a key with no colon. The present event is its value. */
static bool lacks_colon(const struct reader *reader, const yaml_event_t *key)
{
    const yaml_event_t *value = &reader->event;
    return value->type == YAML_SCALAR_EVENT && value->data.scalar.length == 0 &&
           value->data.scalar.style == YAML_PLAIN_SCALAR_STYLE && value->start_mark.index <= key->end_mark.index + 1;
}

/* Puts such a key back on the end of the unquoted text before it, if there is one. */
static bool rejoin(struct reader *reader, pzl_node *map, const yaml_event_t *key)
{
    const char *rest = (const char *)key->data.scalar.value;
    const pzl_finding *finding = placed(PZL_FINDING(.severity = PZL_WARNING, .code = "ambiguous"), key->start_mark);
    const pzl_node *last = pzl_item(map, pzl_count(map) - 1);
    size_t gap = key->start_mark.index - reader->plain_end.index;
    enum { LONGEST_CUT_TEXT = 1024 };
    if (!pzl_text(last) || strlen(pzl_text(last)) > LONGEST_CUT_TEXT || gap > strlen(", ") ||
        (gap > 1 && pzl_kind_of(last) != PZL_TEXT)) {
        pzl_report(reader->job, finding, "`%.60s` has no colon and no value; if it is part of a text, quote the whole",
                   rest);
        return false;
    }
    const pzl_node *whole =
        pzl_put_format(map, pzl_key(map, pzl_count(map) - 1), "%s%.*s%s", pzl_text(last), (int)gap, ", ", rest);
    pzl_report(reader->job, finding,
               "between { and } a comma ends a text, but this is read as \"%.200s\"; put quotes round it",
               whole ? pzl_text(whole) : "");
    reader->plain_end = key->end_mark;
    return true;
}

/* Reads a key and its value. `merging` is set if the key is an unquoted <<. */
static pzl_result read_member(struct reader *reader, pzl_node *map, int depth, bool braced, bool *merging)
{
    if (reader->event.type != YAML_SCALAR_EVENT)
        return fault(reader, "malformed", "a key must be plain text");
    yaml_event_t key_event = reader->event;
    const char *key = (const char *)key_event.data.scalar.value;
    *merging |= key_event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && strcmp(key, "<<") == 0;
    reader->event = (yaml_event_t){0};
    pzl_result result = advance(reader);
    bool rejoined = result == PZL_DONE && braced && lacks_colon(reader, &key_event) && rejoin(reader, map, &key_event);
    if (result == PZL_DONE && !rejoined && pzl_get(map, key))
        result = pzl_report(reader->job, placed(PZL_FINDING(.code = "malformed"), key_event.start_mark),
                            "the key `%.40s` stands twice", key);
    if (result == PZL_DONE && !rejoined)
        result = read_value(reader, map, key, depth);
    yaml_event_delete(&key_event);
    return result;
}

static pzl_result read_contents(struct reader *reader, pzl_node *container, int depth)
{
    if (!container)
        return PZL_NO_MEMORY;
    if (depth >= PZL_MAX_DEPTH)
        return fault(reader, "limit", "lists and maps nest more than 64 deep");
    pzl_set_place(container, reader->event.start_mark.line + 1, reader->event.start_mark.column + 1);
    bool map = pzl_kind_of(container) == PZL_MAP;
    bool braced = map && reader->event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    bool merging = false;
    pzl_result result = advance(reader);
    while (result == PZL_DONE && reader->event.type != (map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
        result = map ? read_member(reader, container, depth + 1, braced, &merging)
                     : read_value(reader, container, NULL, depth + 1);
        if (result == PZL_DONE)
            result = advance(reader);
    }
    const pzl_node *merged = merging ? pzl_get(container, "<<") : NULL;
    if (pzl_kind_of(merged) >= PZL_LIST) {
        pzl_remove(container, "<<");
        merge(container, merged);
    }
    return result;
}

static const char *anchor_of(const struct reader *reader)
{
    const yaml_event_t *event = &reader->event;
    const yaml_char_t *anchor = event->type == YAML_SCALAR_EVENT           ? event->data.scalar.anchor
                                : event->type == YAML_SEQUENCE_START_EVENT ? event->data.sequence_start.anchor
                                                                           : event->data.mapping_start.anchor;
    return anchor ? pzl_format(reader->job, "%s", (const char *)anchor) : NULL;
}

static pzl_result keep_anchored(struct reader *reader, const char *anchor, const pzl_node *node)
{
    pzl_result result = anchor ? charge_for_copy(reader, node, 0) : PZL_DONE;
    if (anchor && result == PZL_DONE) {
        if (!reader->anchors)
            reader->anchors = pzl_document(reader->job);
        pzl_put_copy(reader->anchors, anchor, node);
    }
    return result;
}

/* Reads the value that starts with the present event, up to its last event. */
static pzl_result read_value(struct reader *reader, pzl_node *parent, const char *key, int depth)
{
    yaml_event_type_t type = reader->event.type;
    if (++reader->values > MAX_VALUES)
        return fault(reader, "limit", "one document has more than 33,554,432 values");
    if (type == YAML_ALIAS_EVENT)
        return read_alias(reader, parent, key, depth);
    const char *anchor = anchor_of(reader);
    pzl_node *node = NULL;
    pzl_result result;
    if (type == YAML_SCALAR_EVENT) {
        result = read_scalar(reader, parent, key, &node);
    } else {
        node = type == YAML_MAPPING_START_EVENT ? pzl_put_map(parent, key) : pzl_put_list(parent, key);
        result = read_contents(reader, node, depth);
    }
    return result != PZL_DONE ? result : node ? keep_anchored(reader, anchor, node) : PZL_NO_MEMORY;
}

static pzl_result read_puzzle(struct reader *reader)
{
    if (reader->event.type == YAML_SCALAR_EVENT && reader->feed.no_break_line)
        return report_no_break_space(reader);
    if (reader->event.type != YAML_MAPPING_START_EVENT)
        return fault(reader, "malformed", "a puzzle should start here, with lines such as `type: crossword`");
    const char *anchor = anchor_of(reader);
    pzl_node *puzzle = pzl_document(reader->job);
    reader->values = 0;
    pzl_result result = read_contents(reader, puzzle, 0);
    if (result == PZL_DONE)
        result = keep_anchored(reader, anchor, puzzle);
    if (result == PZL_DONE)
        return pzl_emit(reader->job, puzzle);
    pzl_discard(puzzle);
    return result;
}

/* A document is one puzzle, a list of them, or nothing. */
static pzl_result read_document(struct reader *reader)
{
    pzl_discard(reader->anchors);
    reader->anchors = NULL;
    reader->aliased_bytes = 0;
    pzl_result result = advance(reader);
    if (result != PZL_DONE || (reader->event.type == YAML_SCALAR_EVENT && reader->event.data.scalar.length == 0))
        return result;
    if (reader->event.type != YAML_SEQUENCE_START_EVENT)
        return read_puzzle(reader);
    while (result == PZL_DONE && (result = advance(reader)) == PZL_DONE &&
           reader->event.type != YAML_SEQUENCE_END_EVENT)
        result = read_puzzle(reader);
    return result;
}

static pzl_result parse_document(struct reader *reader)
{
    if (!yaml_parser_initialize(&reader->parser))
        return PZL_NO_MEMORY;
    yaml_parser_set_input(&reader->parser, feed_supply, &reader->feed);
    yaml_parser_set_encoding(&reader->parser, YAML_UTF8_ENCODING);
    pzl_result result = PZL_DONE;
    while (result == PZL_DONE && (result = advance(reader)) == PZL_DONE && reader->event.type != YAML_STREAM_END_EVENT)
        if (reader->event.type == YAML_DOCUMENT_START_EVENT)
            result = read_document(reader);
    yaml_event_delete(&reader->event);
    yaml_parser_delete(&reader->parser);
    return result;
}

pzl_result read_yaml(pzl_job *job, pzl_input *input)
{
    struct reader *reader = pzl_alloc(job, 1, sizeof *reader);
    if (!reader)
        return PZL_NO_MEMORY;
    reader->job = job;
    reader->feed.input = input;
    pzl_result result;
    do {
        result = parse_document(reader);
        if (result == PZL_MALFORMED && pzl_input_result(input) == PZL_DONE)
            result = pzl_emit(job, NULL);
    } while (result == PZL_DONE && feed_next_document(&reader->feed));
    return result;
}

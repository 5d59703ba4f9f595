/* Trees to YAML as a person would type it: pictures as blocks, each clue or placement on one line, and lists indented
 * under their keys. libyaml's emitter cannot lay a file out like that, so it is called only for texts that need
 * escapes. */
#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "yaml_codec.h"

enum { INDENT = 2, LINE_WIDTH = 100, LONGEST_SIMPLE_KEY = 120 };

struct writer {
    pzl_buffer *out;
    bool failed;
};

/* Whether some YAML reader, of version 1.1 or 1.2, would take the bare text for a boolean, number, date or null. */
static bool would_be_retyped(const char *text)
{
    static const char *const words[] = {"y", "n", "yes", "no", "on", "off", "true", "false", "null", ".inf", ".nan"};
    for (size_t i = 0; strlen(text) <= strlen("false") && i < sizeof words / sizeof *words; i++)
        if (strcasecmp(text + (*text == '+'), words[i]) == 0)
            return true;
    bool starts_as_number = isdigit((unsigned char)text[strspn(text, "+-.")]) || *text == '.';
    return starts_as_number && !text[strspn(text, "0123456789abcdefABCDEFxoXO_+-.,: TtZ")];
}

/* Whether the text can stand without quotes, in a flow collection too. */
static bool is_plain(const char *text)
{
    unsigned char first = (unsigned char)*text;
    if (!(isalnum(first) || first >= 0x80 || first == '_' || first == '(') || would_be_retyped(text))
        return false;
    return !strpbrk(text, ",[]{}#:?\t\n") && text[strlen(text) - 1] != ' ';
}

/* Whether every character may stand for itself. */
static bool is_printable(const char *text)
{
    uint32_t code_point;
    for (size_t size; (size = pzl_code_point(text, &code_point)) > 0; text += size) {
        bool control = (code_point < ' ' && code_point != '\n') || (code_point >= 0x7F && code_point < 0xA0);
        bool special = (code_point | 1) == 0x2029 || code_point == 0xFEFF || (code_point | 1) == 0xFFFF;
        if (control || special)
            return false;
    }
    return true;
}

static int collect(void *out, unsigned char *bytes, size_t length)
{
    pzl_append(out, bytes, length);
    return 1;
}

static void write_escaped(struct writer *writer, const char *text)
{
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!yaml_emitter_initialize(&emitter)) {
        writer->failed = true;
        return;
    }
    yaml_emitter_set_output(&emitter, collect, writer->out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    bool written =
        yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING) && yaml_emitter_emit(&emitter, &event) &&
        yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1) && yaml_emitter_emit(&emitter, &event) &&
        yaml_scalar_event_initialize(&event, NULL, NULL, (yaml_char_t *)text, -1, 1, 1,
                                     YAML_DOUBLE_QUOTED_SCALAR_STYLE) &&
        yaml_emitter_emit(&emitter, &event) && yaml_emitter_flush(&emitter);
    writer->failed |= !written;
    yaml_emitter_delete(&emitter);
}

static void write_text(struct writer *writer, const char *text, bool quoted)
{
    if (!is_printable(text) || strchr(text, '\n')) {
        write_escaped(writer, text);
    } else if (!quoted && is_plain(text)) {
        pzl_append_text(writer->out, text);
    } else if (!strpbrk(text, "\"\\")) {
        pzl_print(writer->out, "\"%s\"", text);
    } else {
        pzl_append_text(writer->out, "'");
        for (const char *quote; (quote = strchr(text, '\'')); text = quote + 1)
            pzl_print(writer->out, "%.*s''", (int)(quote - text), text);
        pzl_print(writer->out, "%s'", text);
    }
}

static bool fits_block(const pzl_node *node)
{
    const char *text = pzl_kind_of(node) == PZL_TEXT ? pzl_text(node) : "";
    if (!strchr(text, '\n') || *text == ' ' || *text == '\n' || !is_printable(text))
        return false;
    const char *last_break = strrchr(text, '\n');
    bool ends_blank = !last_break[1] && last_break[-1] == '\n';
    return !ends_blank && !strstr(text, " \n") && last_break[strlen(last_break) - 1] != ' ';
}

static void write_block_text(struct writer *writer, const char *text, int indent)
{
    pzl_append_text(writer->out, text[strlen(text) - 1] == '\n' ? "|\n" : "|-\n");
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        pzl_print(writer->out, "%*s%.*s\n", length ? indent : 0, "", (int)length, text);
    }
}

static bool is_long_key(const char *key)
{
    return strlen(key) > LONGEST_SIMPLE_KEY;
}

/* A map in a list is a record such as a clue, whose texts get edited. They are `quoted` even if they need not be, so
 * that a comma or a # may be typed into them. */
static void write_flow(struct writer *writer, const pzl_node *node, bool quoted)
{
    pzl_kind kind = pzl_kind_of(node);
    if (kind == PZL_TEXT) {
        write_text(writer, pzl_text(node), quoted);
    } else if (kind < PZL_LIST) {
        pzl_append_text(writer->out, pzl_text(node) ? pzl_text(node) : "null");
    } else {
        pzl_append_text(writer->out, kind == PZL_MAP ? "{" : "[");
        for (size_t i = 0; i < pzl_count(node); i++) {
            pzl_append_text(writer->out, i > 0 ? ", " : "");
            if (kind == PZL_MAP) {
                pzl_append_text(writer->out, is_long_key(pzl_key(node, i)) ? "? " : "");
                write_text(writer, pzl_key(node, i), false);
                pzl_append_text(writer->out, ": ");
            }
            const char *text = pzl_text(pzl_item(node, i));
            write_flow(writer, pzl_item(node, i), quoted && (kind == PZL_MAP || (text && strchr(text, ' '))));
        }
        pzl_append_text(writer->out, kind == PZL_MAP ? "}" : "]");
    }
}

/* About how wide it is on one line, counting only until `limit` is passed. A picture never fits. */
static size_t flow_width(const pzl_node *node, size_t limit)
{
    if (pzl_kind_of(node) < PZL_LIST)
        return fits_block(node) ? limit + 1 : pzl_text(node) ? strlen(pzl_text(node)) : strlen("null");
    size_t width = 2;
    for (size_t i = 0; i < pzl_count(node) && width <= limit; i++)
        width += flow_width(pzl_item(node, i), limit) + 2 + (pzl_key(node, i) ? strlen(pzl_key(node, i)) + 2 : 0);
    return width;
}

static bool has_item_of_kind(const pzl_node *node, pzl_kind kind)
{
    for (size_t i = 0; i < pzl_count(node); i++)
        if (pzl_kind_of(pzl_item(node, i)) == kind)
            return true;
    return false;
}

/* An item of a list is one line unless it has a picture. Under a key, only what is short and flat is. */
static bool goes_on_one_line(const pzl_node *node, bool in_list)
{
    if (pzl_count(node) == 0)
        return true;
    if (in_list)
        return flow_width(node, SIZE_MAX / 4) <= SIZE_MAX / 4;
    bool flat = !has_item_of_kind(node, PZL_MAP) && !has_item_of_kind(node, PZL_LIST);
    bool numbers = pzl_kind_of(node) == PZL_LIST && !has_item_of_kind(node, PZL_TEXT);
    return flat && (numbers || flow_width(node, LINE_WIDTH) <= LINE_WIDTH / 2 + LINE_WIDTH / 5);
}

/* Writes the items of a list or a map, a line each. The first goes on from where the line has got to. */
static void write_block(struct writer *writer, const pzl_node *node, int indent)
{
    for (size_t i = 0; i < pzl_count(node); i++) {
        const char *key = pzl_key(node, i);
        const pzl_node *value = pzl_item(node, i);
        if (i > 0 && indent > 0)
            pzl_print(writer->out, "%*s", indent, "");
        if (key && is_long_key(key)) {
            pzl_append_text(writer->out, "? ");
            write_text(writer, key, false);
            pzl_print(writer->out, "\n%*s", indent, "");
        } else if (key) {
            write_text(writer, key, false);
        }
        pzl_append_text(writer->out, key ? ":" : "-");
        if (fits_block(value)) {
            pzl_append_text(writer->out, " ");
            write_block_text(writer, pzl_text(value), indent + INDENT);
        } else if (goes_on_one_line(value, !key)) {
            pzl_append_text(writer->out, " ");
            write_flow(writer, value, !key && pzl_kind_of(value) == PZL_MAP);
            pzl_append_text(writer->out, "\n");
        } else {
            pzl_print(writer->out, "%s%*s", key ? "\n" : "", key ? indent + INDENT : 1, "");
            write_block(writer, value, indent + INDENT);
        }
    }
}

pzl_result write_yaml(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    (void)job;
    struct writer writer = {.out = out};
    write_block(&writer, puzzle, 0);
    return writer.failed ? PZL_NO_MEMORY : PZL_DONE;
}

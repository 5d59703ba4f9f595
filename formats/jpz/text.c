/* Styled text, which in jpz is real elements and not escaped HTML, and the layout of the tags that are written. */
#include "file.h"

#include <pzl/kits/crossword.h>
#include <string.h>

#define SPACE " \t\n\r"

enum { MAX_ELEMENT_NAME = 10, NOT_A_CHARACTER = 0xFFFE };

/* ---- Reading: the content becomes HTML, which the model reduces ---- */

struct html_builder {
    pzl_buffer *html;
    bool keep_lines;
    bool after_space;
    bool dropped;
};

/* The model takes a tag that HTML lacks for text, so only these are passed on. */
static bool is_html(const char *name)
{
    static const char known[][MAX_ELEMENT_NAME] = {
        "a", "b", "br",     "cite",  "del",  "div",    "em",     "font",  "i",   "img", "ins", "li", "ol",
        "p", "s", "script", "small", "span", "strike", "strong", "style", "sub", "sup", "u",   "ul"};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (strcasecmp(name, known[i]) == 0)
            return true;
    }
    return false;
}

static void add_text(struct html_builder *builder, const char *text)
{
    while (*text) {
        size_t spaces = strspn(text, SPACE);
        size_t plain = strcspn(text, SPACE "<&");
        if (spaces && (builder->keep_lines || !memchr(text, '\n', spaces)))
            pzl_append(builder->html, text, spaces);
        else if (spaces)
            pzl_append_text(builder->html, builder->after_space ? "" : " ");
        else if (plain)
            pzl_append(builder->html, text, plain);
        else
            pzl_append_text(builder->html, *text == '<' ? "&lt;" : "&amp;");
        builder->after_space = spaces > 0;
        text += spaces + plain ? spaces + plain : 1;
    }
}

static void add_content(struct html_builder *builder, const struct xml_node *element)
{
    for (const struct xml_node *child = element->children; child; child = child->next) {
        if (child->text) {
            add_text(builder, child->text);
        } else if (strcasecmp(child->name, "br") == 0) {
            pzl_append_text(builder->html, "<br>");
            builder->after_space = true;
        } else if (is_html(child->name)) {
            pzl_print(builder->html, "<%s", child->name);
            for (size_t i = 0; i < child->attribute_count; i++)
                xml_write_attribute(builder->html, child->attributes[i].name, child->attributes[i].value);
            pzl_append_text(builder->html, ">");
            add_content(builder, child);
            pzl_print(builder->html, "</%s>", child->name);
        } else {
            builder->dropped = true;
            add_content(builder, child);
        }
    }
}

struct crossword_text jpz_read_text(const struct jpz_reader *reader, const struct xml_node *element, bool keep_lines)
{
    if (!element)
        return (struct crossword_text){0};
    const struct xml_node *only = element->children;
    if (only && only->text && !only->next && !strpbrk(only->text, "<&\n"))
        return crossword_from_html(reader->job, only->text, NULL);
    struct html_builder builder = {.html = reader->scratch, .keep_lines = keep_lines};
    pzl_truncate(builder.html, 0);
    add_content(&builder, element);
    if (builder.dropped)
        crossword_warn_of_styles(reader->job, element->line, element->column);
    const char *html = pzl_recast(reader->job, pzl_buffer_text(builder.html), pzl_buffer_length(builder.html), 0);
    return crossword_take_html(reader->job, html, element->line, element->column);
}

/* ---- Writing ---- */

static bool is_forbidden(char character)
{
    return (unsigned char)character < ' ' && !strchr(SPACE, character);
}

/* Writes up to the end of the text or of its first line, and returns the rest. */
static const char *put_characters(struct jpz_writer *writer, const char *text, bool keep_lines)
{
    while (*text && (keep_lines || *text != '\n')) {
        uint32_t code_point;
        size_t size = pzl_code_point(text, &code_point);
        if (is_forbidden(*text) || code_point == NOT_A_CHARACTER || code_point == NOT_A_CHARACTER + 1) {
            pzl_append_text(writer->out, "\uFFFD");
            writer->lost_controls = true;
        } else if (*text == '\r') {
            pzl_append_text(writer->out, "&#13;");
        } else if (*text == '<' || *text == '>' || *text == '&') {
            pzl_append_escaped(writer->out, (char[]){*text, '\0'});
        } else {
            pzl_append(writer->out, text, size);
        }
        text += size;
    }
    return text;
}

static void put_tags(struct jpz_writer *writer, unsigned styles, bool closing)
{
    /* In the order of enum crossword_style. */
    static const char tags[][sizeof "sub"] = {"b", "i", "u", "s", "sub", "sup"};
    size_t count = sizeof tags / sizeof *tags;
    writer->lost_strikes |= (styles & CROSSWORD_STRIKE) != 0;
    styles &= ~(unsigned)CROSSWORD_STRIKE;
    if (!styles)
        pzl_append_text(writer->out, closing ? "</span>" : "<span>");
    for (size_t i = 0; i < count; i++) {
        size_t style = closing ? count - 1 - i : i;
        if (styles & 1U << style)
            pzl_print(writer->out, closing ? "</%s>" : "<%s>", tags[style]);
    }
}

/* Some readers fail on an element that has both text and children. So, as in Crossword Compiler's own files, each run
 * of a styled text stands in an element, a <span> if it has no style. */
void jpz_put_text(struct jpz_writer *writer, struct crossword_text text, bool keep_lines)
{
    if (!text.plain)
        return;
    if (!text.html && (keep_lines || !strchr(text.plain, '\n'))) {
        put_characters(writer, text.plain, true);
        return;
    }
    for (const struct crossword_run *run = crossword_runs(writer->job, text); run && run->text; run++) {
        for (const char *rest = run->text; *rest;) {
            put_tags(writer, run->styles, false);
            if (*rest == '\n' && !keep_lines) {
                pzl_append_text(writer->out, "<br/>");
                rest++;
            } else {
                rest = put_characters(writer, rest, keep_lines);
            }
            put_tags(writer, run->styles, true);
        }
    }
}

void jpz_put_attribute(struct jpz_writer *writer, const char *name, const char *value)
{
    for (const char *at = value; at && *at; at++)
        writer->lost_controls |= is_forbidden(*at);
    xml_write_attribute(writer->out, name, value);
}

void jpz_indent(struct jpz_writer *writer)
{
    for (int level = 0; level < writer->depth; level++)
        pzl_append_text(writer->out, "  ");
}

void jpz_begin(struct jpz_writer *writer, const char *name)
{
    jpz_indent(writer);
    pzl_append_text(writer->out, "<");
    pzl_append_text(writer->out, name);
}

void jpz_end_empty(struct jpz_writer *writer)
{
    pzl_append_text(writer->out, "/>\n");
}

void jpz_end_with_text(struct jpz_writer *writer, const char *name, struct crossword_text text, bool keep_lines)
{
    pzl_append_text(writer->out, ">");
    jpz_put_text(writer, text, keep_lines);
    pzl_print(writer->out, "</%s>\n", name);
}

void jpz_enter(struct jpz_writer *writer)
{
    pzl_append_text(writer->out, ">\n");
    writer->depth++;
}

void jpz_leave(struct jpz_writer *writer, const char *name)
{
    writer->depth--;
    jpz_indent(writer);
    pzl_print(writer->out, "</%s>\n", name);
}

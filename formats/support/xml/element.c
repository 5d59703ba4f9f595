/* Looking into elements, and writing them back. */
#include "xml.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGE_SIZE = 512 };

bool xml_is(const struct xml_node *node, const char *name)
{
    return node && node->name && (!name || strcmp(node->name, name) == 0);
}

static const struct xml_node *first_from(const struct xml_node *node, const char *name)
{
    while (node && !xml_is(node, name))
        node = node->next;
    return node;
}

const struct xml_node *xml_child(const struct xml_node *parent, const char *name)
{
    return parent ? first_from(parent->children, name) : NULL;
}

const struct xml_node *xml_next(const struct xml_node *node, const char *name)
{
    return node ? first_from(node->next, name) : NULL;
}

const char *xml_attribute(const struct xml_node *element, const char *name)
{
    if (!element)
        return NULL;
    for (size_t i = 0; i < element->attribute_count; i++) {
        const char *written = element->attributes[i].name;
        if (written[0] == name[0] && strcmp(written, name) == 0)
            return element->attributes[i].value;
    }
    for (size_t i = 0; i < element->attribute_count; i++) {
        const char *written = element->attributes[i].name;
        const char *colon = strchr(written, ':');
        if (colon && strcmp(colon + 1, name) == 0 && strncmp(written, "xmlns:", strlen("xmlns:")) != 0)
            return element->attributes[i].value;
    }
    return NULL;
}

bool xml_integer(const char *text, int64_t *value)
{
    if (!text)
        return false;
    char *end;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (errno || end == text || end[strspn(end, " \t\n\r")])
        return false;
    *value = number;
    return true;
}

bool xml_true(const char *text)
{
    return text && (strcasecmp(text, "true") == 0 || strcmp(text, "1") == 0);
}

static void append_text(pzl_buffer *out, const struct xml_node *node)
{
    if (node->text)
        pzl_append_text(out, node->text);
    for (const struct xml_node *child = node->children; child; child = child->next)
        append_text(out, child);
}

const char *xml_text(pzl_job *job, const struct xml_node *node)
{
    while (node && node->children && !node->children->next)
        node = node->children;
    if (!node || !node->children)
        return node && node->text ? node->text : "";
    pzl_buffer *text = pzl_buffer_new(job);
    append_text(text, node);
    return pzl_buffer_text(text);
}

pzl_result xml_error(pzl_job *job, const struct xml_node *where, const char *code, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    size_t line = where ? where->line : 0;
    size_t column = where ? where->column : 0;
    return pzl_report(job, PZL_FINDING(.severity = PZL_ERROR, .code = code, .line = line, .column = column), "%s",
                      message);
}

/* A reader turns a tab or a line end in an attribute into a space, unless it is written as a reference. */
static void append_with_line_ends(pzl_buffer *out, const char *value)
{
    while (*value) {
        uint32_t code_point;
        size_t size = pzl_code_point(value, &code_point);
        char character[sizeof code_point + 1] = {0};
        memcpy(character, value, size);
        if (strchr("\t\n\r", *value))
            pzl_print(out, "&#%d;", *value);
        else
            pzl_append_escaped(out, character);
        value += size;
    }
}

void xml_write_attribute(pzl_buffer *out, const char *name, const char *value)
{
    if (!value)
        return;
    pzl_append_text(out, " ");
    pzl_append_text(out, name);
    pzl_append_text(out, "=\"");
    if (strpbrk(value, "\t\n\r"))
        append_with_line_ends(out, value);
    else
        pzl_append_escaped(out, value);
    pzl_append_text(out, "\"");
}

void xml_write_element(pzl_buffer *out, const char *name, const char *text)
{
    if (!text)
        return;
    pzl_print(out, "<%s>", name);
    pzl_append_escaped(out, text);
    pzl_print(out, "</%s>\n", name);
}

void xml_warn_of_controls(pzl_job *job, const char *format, const char *written)
{
    if (strstr(written, "\uFFFD"))
        pzl_warn(job, NULL, "lossy", "%s cannot hold control characters in text: each becomes U+FFFD", format);
}

void xml_write(pzl_buffer *out, const struct xml_node *node)
{
    if (!node)
        return;
    if (node->text) {
        pzl_append_escaped(out, node->text);
        return;
    }
    pzl_print(out, "<%s", node->tag);
    for (size_t i = 0; i < node->attribute_count; i++)
        xml_write_attribute(out, node->attributes[i].name, node->attributes[i].value);
    if (!node->children) {
        pzl_append_text(out, "/>");
        return;
    }
    pzl_append_text(out, ">");
    for (const struct xml_node *child = node->children; child; child = child->next)
        xml_write(out, child);
    pzl_print(out, "</%s>", node->tag);
}

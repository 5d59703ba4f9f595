/* XML as a tree, for the formats that are built on it.
 *
 * Reading is as forgiving as real files need: HTML's named entities are understood, an ampersand that starts no
 * reference is text, and a file that is not UTF-8 is in the encoding that it declares, or else in Windows-1252. Entity
 * declarations are refused, and nothing outside the input is ever loaded. Comments and processing instructions are
 * skipped.
 *
 * Names are matched without their namespace prefix. Every function that takes a node also takes NULL. */
#ifndef XML_H
#define XML_H

#include <pzl/plugin.h>

enum {
    XML_MAX_DEPTH = 64,
    XML_MAX_NODES = 8000000 /* elements, attributes and texts that are held at one time */
};

struct xml_attribute {
    const char *name; /* as written, with any prefix */
    const char *value;
};

/* An element, or the text between two tags. */
struct xml_node {
    const char *name; /* without its prefix; NULL for text */
    const char *tag;  /* the name as written */
    const char *text; /* NULL for an element */
    const struct xml_attribute *attributes;
    const struct xml_node *children; /* the first; white space between elements is among them */
    const struct xml_node *next;
    uint32_t attribute_count;
    uint32_t line, column; /* of an element, from 1 */
};

/* Whether the start of a text, as a probe sees it, is XML with this root element. */
bool xml_has_root(const char *text, const char *name);

/* Reads a whole input. The job owns the tree. What is wrong has been reported, with its place. */
pzl_result xml_read(pzl_job *job, pzl_input *input, const struct xml_node **root);

/* The same for UTF-8 text that is no file of its own. A fault is reported at `where`. */
pzl_result xml_read_text(pzl_job *job, const char *text, const pzl_node *where, const struct xml_node **root);

typedef pzl_result xml_visitor(pzl_job *job, const struct xml_node *element, void *context);

/* Reads a long input in the memory of one element. Each outermost element with one of these names, which end
 * with NULL, is passed to `visit` and forgotten, and all else is skipped. Stops at the first result other than
 * PZL_DONE. */
pzl_result xml_read_each(pzl_job *job, pzl_input *input, const char *const *names, xml_visitor *visit, void *context);

/* Whether a node is an element with this name, or with any name if that is NULL. */
bool xml_is(const struct xml_node *node, const char *name);

/* The first such child, and the next such sibling:
 *     for (const struct xml_node *cell = xml_child(grid, "cell"); cell; cell = xml_next(cell, "cell")) */
const struct xml_node *xml_child(const struct xml_node *parent, const char *name);
const struct xml_node *xml_next(const struct xml_node *node, const char *name);

/* The value of an attribute, or NULL. */
const char *xml_attribute(const struct xml_node *element, const char *name);

/* Reads a whole number that may have white space around it. False for NULL and for anything else. */
bool xml_integer(const char *text, int64_t *value);

/* Whether a text is `true` or `1`. */
bool xml_true(const char *text);

/* All the text inside a node, without the tags. Never NULL; it lasts as long as the node. */
const char *xml_text(pzl_job *job, const struct xml_node *node);

/* Reports an error at an element, as pzl_error does. */
pzl_result xml_error(pzl_job *job, const struct xml_node *where, const char *code, const char *format, ...)
    PZL_PRINTF(4, 5);

/* Appends a node with all that is in it. */
void xml_write(pzl_buffer *out, const struct xml_node *node);

/* Appends `<name>text</name>` and a line feed, or nothing for a NULL text. */
void xml_write_element(pzl_buffer *out, const char *name, const char *text);

/* Warns with `lossy` if a text that was escaped for a format's file has lost a character, which it shows as U+FFFD. */
void xml_warn_of_controls(pzl_job *job, const char *format, const char *written);

/* Appends ` name="value"`, or nothing for a NULL value. */
void xml_write_attribute(pzl_buffer *out, const char *name, const char *value);

#endif

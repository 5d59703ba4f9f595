/* A scene's blocks as HTML that needs no script. */
#ifndef HTML_BLOCKS_H
#define HTML_BLOCKS_H

#include "scene.h"

/* In CSS pixels. A picture shrinks to fit a narrower screen. */
enum { LARGE_CELL = 36, SMALL_CELL = 20, RIM = 6 };

struct page {
    pzl_job *job;
    pzl_buffer *out;
    const struct scene *scene;
};

/* Appends markup, escaped text and more markup; nothing if the text is NULL. */
void append_between(pzl_buffer *out, const char *before, const char *text, const char *after);

/* Appends a tree as an attribute that holds JSON. */
void append_json_attribute(const struct page *page, const char *name, const pzl_node *value);

void append_block(const struct page *page, const struct block *block);

#endif

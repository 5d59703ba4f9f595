#ifndef XPF_H
#define XPF_H

#include "feed.h"
#include "xml.h"

#define XPF "xpf"

pzl_result xpf_read(pzl_job *job, pzl_input *input);
pzl_result xpf_write(pzl_job *job, const pzl_node *document, pzl_buffer *out);
pzl_result xpf_finish(pzl_job *job, pzl_buffer *out);

#define XPF_BLOCK "."
#define XPF_VOID "~"
#define XPF_EMPTY " "
#define XPF_PLAIN_SHADE "gray"

/* The element that holds a field, or NULL. */
const char *xpf_field_element(enum crossword_field field);

#endif

#ifndef CFP_H
#define CFP_H

#include "feed.h"
#include "xml.h"

#define CFP "cfp"

pzl_result cfp_read(pzl_job *job, pzl_input *input);
pzl_result cfp_write(pzl_job *job, const pzl_node *document, pzl_buffer *out);

#define CFP_BLOCK "."
#define CFP_EMPTY "-"

/* The element that holds a field, from the title to the notes. */
const char *cfp_field_element(enum crossword_field field);

#endif

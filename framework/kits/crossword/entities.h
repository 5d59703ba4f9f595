/* The model's own: character references, for markup.c. */
#ifndef CROSSWORD_MODEL_ENTITIES_H
#define CROSSWORD_MODEL_ENTITIES_H

#include <pzl/kits/crossword.h>

/* The length of the reference, such as "&eacute;" or "&#233;", that a text starts with; 0 if it starts with none. */
size_t crossword_read_entity(const char *text, uint32_t *code_point);

#endif

/* Keeping text valid and composed. */
#ifndef TEXT_UNICODE_H
#define TEXT_UNICODE_H

#include <pzl/text.h>

#include "memory/arena.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* The length of the start of a text that is ASCII with no NUL. */
size_t ascii_length(const char *text, size_t length);

/* The length of the start of a text that is valid UTF-8 with no NUL. */
size_t valid_length(const char *text, size_t length);

/* A quick test that passes most text that is valid and in NFC, and none that is not. */
bool is_plainly_composed(const char *text, size_t length);

/* A valid copy in NFC. NULL if memory runs out. */
char *compose_into(struct arena *arena, const char *text, size_t length);

#endif

/* Colours, for formats that hold them only as numbers. */
#ifndef PZL_KITS_CROSSWORD_COLOUR_H
#define PZL_KITS_CROSSWORD_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

enum { CROSSWORD_COLOUR_BLACK = 0x000000, CROSSWORD_COLOUR_WHITE = 0xFFFFFF };

/* Reads three or six hexadecimal digits, with or without a '#', or a name that CSS knows. False for NULL. */
bool crossword_colour_parse(const char *text, uint32_t *rgb);

#endif

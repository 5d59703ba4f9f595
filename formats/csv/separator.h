/* Telling commas, semicolons and tabs apart. */
#ifndef CSV_SEPARATOR_H
#define CSV_SEPARATOR_H

#include <stddef.h>

enum { SAMPLE_LINES = 64 };

struct separation {
    char separator;
    size_t lines;    /* how many were looked at, blank ones aside */
    size_t agreeing; /* how many of them have the commonest number of separators, which is at least one */
    size_t width;    /* the cells on such a line */
};

/* Judges from the first lines of a text. */
struct separation find_separation(const char *text);

#endif

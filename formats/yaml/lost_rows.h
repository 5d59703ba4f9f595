/* Noticing what YAML takes for a comment and drops in silence: an unquoted grid row that starts with #, and the end of
 * a text such as `Pet #1`. */
#ifndef YAML_LOST_ROWS_H
#define YAML_LOST_ROWS_H

#include <stdbool.h>
#include <stddef.h>

enum { REMEMBERED_ROWS = 256 };

/* The latest lines that would be such a row. A zeroed one is empty. */
struct lost_rows {
    struct suspect {
        size_t line, column, letters;
    } suspects[REMEMBERED_ROWS];
    struct lost_end {
        size_t line;
        size_t kept; /* the characters before the space and the # */
    } ends[REMEMBERED_ROWS];
};

void lost_rows_note(struct lost_rows *rows, const char *text, size_t line);

/* Whether the line, which is next to an unquoted scalar that starts in this column with a row this long, is one. */
bool lost_rows_has(const struct lost_rows *rows, size_t line, size_t column, size_t letters);

/* How many characters the line has before a # that does not look like the start of a comment; 0 if it has none. */
size_t lost_rows_end(const struct lost_rows *rows, size_t line);

#endif

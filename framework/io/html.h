/* What the library asks of the HTML parser, which is a module of its own (gumbo/parser.c). */
#ifndef IO_HTML_H
#define IO_HTML_H

#include <ctype.h>

#include <pzl/text.h>

struct html_calls {
    /* As pzl_read_html, but it leaves PZL_NO_MEMORY for the caller to mark. */
    pzl_result (*read)(pzl_job *job, const char *html, pzl_html_visitor *visit, void *context);
};

/* The length of what has the form of a character reference, such as "&eacute;" or "&#233;"; else 0. */
static inline size_t reference_length(const char *text)
{
    enum { LONGEST_NAME = 32, MOST_DIGITS = 7 };
    if (text[0] != '&')
        return 0;
    bool numeric = text[1] == '#';
    const char *name = text + 1 + numeric;
    size_t length = 0;
    while (isalnum((unsigned char)name[length]))
        length++;
    bool fits = length > 0 && length <= (numeric ? MOST_DIGITS : LONGEST_NAME) && name[length] == ';';
    return fits ? (size_t)(name - text) + length + 1 : 0;
}

#endif

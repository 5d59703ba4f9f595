/* Unicode text, and buffers to build it in. Include pzl/plugin.h or pzl/pzl.h, not this. */
#ifndef PZL_TEXT_H
#define PZL_TEXT_H

#include <pzl/base.h>

/* The length in bytes of the first letter (one grapheme) of a text; 0 at its end. */
PZL_API size_t pzl_letter_size(const char *text);
PZL_API size_t pzl_letter_count(const char *text);

/* The columns that a text takes in a terminal. A Hangul syllable takes two. */
PZL_API size_t pzl_text_width(const char *text);

/* Stores the first code point of a text and returns its length in bytes; 0 at the end. A stray byte is U+FFFD. */
PZL_API size_t pzl_code_point(const char *text, uint32_t *code_point);

/* Whether a code point is a letter, a combining mark or a digit, in any script. */
PZL_API bool pzl_is_alphanumeric(uint32_t code_point);

enum {
    PZL_UPPER = 1,      /* one code point for one, so the number of letters stays: a sharp s is left as it is */
    PZL_LOWER = 2,      /* likewise */
    PZL_UNACCENTED = 4, /* without the accents of Latin, Greek and Cyrillic letters */
    PZL_PRINTABLE = 8   /* safe for a terminal: tabs and line ends become spaces, other controls U+FFFD */
};

/* A copy of `length` bytes of text, in NFC and changed as the flags say. The job owns it. NULL if memory runs out. */
PZL_API char *pzl_recast(pzl_job *job, const char *text, size_t length, unsigned flags);

/* Formatted text that the job owns. If memory runs out it is "", and the job is marked. */
PZL_API const char *pzl_format(pzl_job *job, const char *format, ...) PZL_PRINTF(2, 3);

/* Bytes that grow, owned by a job. As with trees, NULL is accepted everywhere and a failure marks the job. */
typedef struct pzl_buffer pzl_buffer;

PZL_API pzl_buffer *pzl_buffer_new(pzl_job *job);
PZL_API void pzl_append(pzl_buffer *buffer, const void *bytes, size_t length);
PZL_API void pzl_append_text(pzl_buffer *buffer, const char *text);
PZL_API void pzl_append_code_point(pzl_buffer *buffer, uint32_t code_point);
PZL_API void pzl_print(pzl_buffer *buffer, const char *format, ...) PZL_PRINTF(2, 3);

/* A tree as JSON on one line. Whole numbers beyond 2^53 are written as text. */
PZL_API void pzl_append_json(pzl_buffer *buffer, const pzl_node *node);

/* Text for XML or HTML content and quoted attributes: markup is escaped, and what XML forbids becomes U+FFFD. */
PZL_API void pzl_append_escaped(pzl_buffer *buffer, const char *text);

/* The contents, with a NUL after them; never NULL. Valid until the buffer next changes. */
PZL_API const char *pzl_buffer_text(const pzl_buffer *buffer);
PZL_API size_t pzl_buffer_length(const pzl_buffer *buffer);

/* Drops all but the first `length` bytes. */
PZL_API void pzl_truncate(pzl_buffer *buffer, size_t length);

/* Makes room, so that appending `more` bytes cannot fail. False if memory runs out. */
PZL_API bool pzl_reserve(pzl_buffer *buffer, size_t more);

/* A buffer that outlasts jobs, which the caller frees. It has no job to mark, so reserve before you append. NULL if
 * memory runs out. */
PZL_API pzl_buffer *pzl_buffer_create(void);
PZL_API void pzl_buffer_free(pzl_buffer *buffer);

/* A piece of HTML: some text, or the start or end of an element. Valid during the call that it is passed to. */
typedef struct pzl_html_part {
    size_t size;
    const char *text;    /* with its entities decoded; NULL for an element */
    const char *element; /* its name in lower case; NULL for text */
    const char *style;   /* the element's attribute of that name, or "" */
    bool coloured;       /* the element asks for a colour */
    bool closing;
} pzl_html_part;

typedef void pzl_html_visitor(void *context, const pzl_html_part *part);

/* Passes on the parts of some HTML as a browser reads it, so each element that starts also ends, properly nested.
 * Comments are left out, and a '<' or '&' that starts nothing HTML knows is text. <svg> is passed as <iframe> and
 * <math> as <object>. A failure has been reported. The parser is loaded at the first call, so do not call it for text
 * that has neither character. */
PZL_API pzl_result pzl_read_html(pzl_job *job, const char *html, pzl_html_visitor *visit, void *context);

/* If a text starts with one of HTML's entities, such as "&eacute;" or "&#233;", appends what it stands for and returns
 * its length; else 0. */
PZL_API size_t pzl_append_entity(pzl_job *job, pzl_buffer *buffer, const char *text);

#endif

/* Styled text. Whatever HTML a file has is reduced to <b>, <i>, <u>, <s>, <sub>, <sup> and <br>: in lower case, with
 * no attributes, properly nested, and with no entities but &amp;, &lt; and &gt;. That is safe to put in a page. */
#ifndef PZL_KITS_CROSSWORD_MARKUP_H
#define PZL_KITS_CROSSWORD_MARKUP_H

#include <pzl/kits/crossword/puzzle.h>

enum crossword_style {
    CROSSWORD_BOLD = 1,
    CROSSWORD_ITALIC = 2,
    CROSSWORD_UNDERLINE = 4,
    CROSSWORD_STRIKE = 8,
    CROSSWORD_SUBSCRIPT = 16,
    CROSSWORD_SUPERSCRIPT = 32
};

/* Reads any HTML. <em>, <strong> and the like become their safe equals, other elements leave only their content, and
 * scripts, styles and comments leave nothing. A '<' or '&' that starts nothing HTML knows stays text. <br> and the end
 * of a paragraph are a line feed in `plain`. The ends are trimmed, and other white space is kept. `html` is NULL unless
 * some text is styled. NULL gives two NULLs, and so does running out of memory, which marks the job.
 *
 * `dropped`, which may be NULL, is set if a link, a picture or a colour was left out. */
struct crossword_text crossword_from_html(pzl_job *job, const char *html, bool *dropped);

/* Appends `html` if there is any, else `plain` escaped, with <br> for a line feed. */
void crossword_append_html(pzl_buffer *out, struct crossword_text text);

/* For formats that only some programs read as HTML: the plain text where crossword_from_html would give it back, so
 * that "Q&A" is not escaped, and else the HTML. "" for no text. */
const char *crossword_sparing_html(pzl_job *job, struct crossword_text text);

/* A text without its styles, for a reader who will not see them. Unlike `plain` it keeps what raised and lowered
 * figures mean: 10<sup>30</sup> is 10^30, and 101<sub>2</sub> is 101_2. */
const char *crossword_unstyled(pzl_job *job, struct crossword_text text);

/* A stretch of plain text in one style. */
struct crossword_run {
    const char *text;
    unsigned styles;
};

/* A text as runs that together spell `plain`, ended by one whose text is NULL. NULL marks the job. */
const struct crossword_run *crossword_runs(pzl_job *job, struct crossword_text text);

/* Text with its entities decoded and its tags left alone. NULL marks the job. */
const char *crossword_decode_entities(pzl_job *job, const char *text);

#endif

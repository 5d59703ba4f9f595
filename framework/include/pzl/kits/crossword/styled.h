/* Taking in a file's styled text. */
#ifndef PZL_KITS_CROSSWORD_STYLED_H
#define PZL_KITS_CROSSWORD_STYLED_H

#include <pzl/kits/crossword/puzzle.h>

/* Reduces HTML to the safe tags, with a `lossy` warning at its place if a link, a picture or a colour goes. */
struct crossword_text crossword_take_html(pzl_job *job, const char *html, size_t line, size_t column);

/* That warning alone. */
void crossword_warn_of_styles(pzl_job *job, size_t line, size_t column);

#endif

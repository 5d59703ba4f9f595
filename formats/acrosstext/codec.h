/* What the parts of the acrosstext format share. */
#ifndef ACROSSTEXT_CODEC_H
#define ACROSSTEXT_CODEC_H

#include <pzl/kits/crossword.h>

#define ACROSSTEXT "acrosstext"
#define SIGNATURE "<ACROSS PUZZLE"

/* In the order of a file. The first three are also the crossword's first fields. */
enum tag {
    TAG_TITLE,
    TAG_AUTHOR,
    TAG_COPYRIGHT,
    TAG_SIZE,
    TAG_GRID,
    TAG_REBUS,
    TAG_ACROSS,
    TAG_DOWN,
    TAG_NOTEPAD,
    TAGS
};

const char *tag_name(enum tag tag);

/* The tag that a line is, whatever its case and the blanks around it, or TAGS. */
enum tag tag_of(const char *line);

/* Whether a text could be the name of a tag, known or not. */
bool tag_is_name(const char *name, size_t length);

/* Some readers take any line in angle brackets for a tag, so an invisible word joiner follows one that is text. The
 * first appends a line in that way, without its line feed, and the second undoes it in place. */
void tag_append_shielded(pzl_buffer *out, const char *line, size_t length);
char *tag_unshield(char *line);

pzl_result acrosstext_read(pzl_job *job, pzl_input *input);
pzl_result acrosstext_write(pzl_job *job, const pzl_node *document, pzl_buffer *out);

#endif

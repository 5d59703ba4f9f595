/* The shapes of xd's lines, and its marks for styled text. A line ends at a line feed or a NUL. */
#ifndef XD_SYNTAX_H
#define XD_SYNTAX_H

#include <pzl/kits/crossword.h>

#define XD "xd"
#define XD_HEADING "## "
#define XD_COMMENT "<!--"
#define XD_COMMENT_END "-->"
#define XD_COMMENTS_KEY "<!-- comments -->"
#define XD_BEFORE_ANSWER " ~ "
#define XD_STAND_IN_HEADER "Generator: pzl" /* xd's own parser needs one header with a value */
#define XD_UNICLUES "Clues"                 /* the list of clues that have no group letter */

enum xd_section { XD_METADATA, XD_GRID, XD_CLUES, XD_NOTES, XD_DESIGN, XD_START, XD_UNKNOWN };

/* The section that a line starting with XD_HEADING opens. */
enum xd_section xd_section_of(const char *heading);

/* The length of the "A12" that starts a clue or a clue's metadata; 0 for any other line. */
size_t xd_clue_name_size(const char *line);

/* How many cells at the start of a row are capitals or blocks, as nearly all are. */
size_t xd_plain_cells(const char *row);

/* The length of the key in "Key: value"; 0 for any other line. */
size_t xd_key_size(const char *line);

/* Whether a line of notes, leaving aside backslashes before it, would be read as something else. It is written with
 * one backslash more. */
bool xd_needs_backslash(const char *line, bool first);

/* Whether a header's value only says that there is none. */
bool xd_is_filler(const char *value);

/* Whether a header is one of those that hold the notes. */
bool xd_is_notes_key(const char *key);

/* Reads marks such as {*bold*}, and backslashes as line breaks. `dropped` is set for a link, a picture or a colour. */
struct crossword_text xd_read_marks(pzl_job *job, const char *marked, bool *dropped);

/* A text on one line. The format has no escapes, so this may read back as another text. */
const char *xd_write_marks(pzl_job *job, struct crossword_text text);

#endif

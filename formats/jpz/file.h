/* A jpz file that is being read or written, and the parts that do so. */
#ifndef JPZ_FILE_H
#define JPZ_FILE_H

#include "xml.h"

#include <pzl/kits/crossword.h>

#define JPZ "jpz"

/* What the schema has no place for goes in a comment at the top: the language, and the direction of each list where a
 * title does not tell it, as in <!-- pzl language="ko" lists="across down none" -->. Version 1.0 had attributes. */
#define JPZ_COMMENT "<!-- pzl"
#define JPZ_DIRECTION "direction"
#define JPZ_NO_DIRECTION "none"

#define JPZ_LOOK_COLOURS "grid-line-color block-color font-color number-color" /* which the schema requires */

/* jpz shades only with colours. This grey is in no palette, so it can stand for a shade that has none. */
enum { JPZ_PLAIN_SHADE = 0xD9D9DA };

extern const struct crossword_format jpz_format;

struct jpz_reader {
    pzl_job *job;
    struct crossword *puzzle;
    const struct xml_node *root, *rectangle, *crossword;
    pzl_buffer *scratch;
    const char *language, *directions; /* from the comment, or NULL */
    unsigned char *word_breaks;        /* if bars only part words: each cell's, in place of its own `bars` */
};

struct jpz_writer {
    pzl_job *job;
    struct crossword *puzzle;
    pzl_buffer *out;
    int depth;
    pzl_result result;
    bool lost_controls, lost_strikes;
};

/* ---- text.c ---- */

/* The content of an element as safe text. Unless `keep_lines` is set, a line end is only the file's own layout. */
struct crossword_text jpz_read_text(const struct jpz_reader *reader, const struct xml_node *element, bool keep_lines);
void jpz_put_text(struct jpz_writer *writer, struct crossword_text text, bool keep_lines);

void jpz_indent(struct jpz_writer *writer);

/* Begins a tag on a line of its own. Attributes may follow, and then one of the next three. */
void jpz_begin(struct jpz_writer *writer, const char *name);
void jpz_end_empty(struct jpz_writer *writer);
void jpz_end_with_text(struct jpz_writer *writer, const char *name, struct crossword_text text, bool keep_lines);
void jpz_enter(struct jpz_writer *writer);

/* Ends the element that was entered last. */
void jpz_leave(struct jpz_writer *writer, const char *name);

/* Nothing for a NULL value. */
void jpz_put_attribute(struct jpz_writer *writer, const char *name, const char *value);

/* ---- leftovers.c: what the model does not know, under keys such as "cell/@top-right-number" and "grid/grid-look".
 * `part` is the start of the key, and `node` is that of the puzzle, the cell or the clue. ---- */

/* Fills `values` for the attributes in `names`, which ends with NULL, and keeps the others. */
void jpz_take_attributes(const struct jpz_reader *reader, const pzl_node **node, const char *part,
                         const struct xml_node *element, const char *const *names, const char **values);
void jpz_keep_attributes(const struct jpz_reader *reader, const pzl_node **node, const char *part,
                         const struct xml_node *element);
void jpz_keep_value(const struct jpz_reader *reader, const pzl_node **node, enum crossword_kept_kind kind,
                    const char *key, const char *value);
void jpz_keep_element(const struct jpz_reader *reader, const pzl_node **node, const char *part,
                      const struct xml_node *element);

/* Keeps all child elements but those in `known`, which ends with NULL. */
void jpz_keep_children(const struct jpz_reader *reader, const pzl_node **node, const char *part,
                       const struct xml_node *element, const char *const *known);

/* What is kept under a key, of whatever kind, or NULL. */
const pzl_node *jpz_kept(const pzl_node *node, const char *key);

/* Writes the kept attributes, except those in `written`, which is NULL or ends with NULL. */
void jpz_put_kept_attributes(struct jpz_writer *writer, const pzl_node *node, const char *part,
                             const char *const *written);
bool jpz_has_kept(const pzl_node *node, const char *part);
bool jpz_has_kept_children(const pzl_node *node, const char *part);
void jpz_put_kept_children(struct jpz_writer *writer, const pzl_node *node, const char *part);

/* ---- fields.c: all that is around the <crossword> element ---- */

/* Call it before the input is read. */
void jpz_read_comment(struct jpz_reader *reader, pzl_input *input);
void jpz_read_fields(struct jpz_reader *reader);

/* The first leaves the <rectangular-puzzle> element open, and the second ends the file. */
void jpz_write_head(struct jpz_writer *writer);
void jpz_write_tail(struct jpz_writer *writer);

/* ---- read_grid.c and write_grid.c ---- */

/* The attributes of a <cell> that the model holds. The bars are in the order of CROSSWORD_TOP and the other sides. */
enum jpz_cell_attribute {
    JPZ_X,
    JPZ_Y,
    JPZ_TYPE,
    JPZ_SOLUTION,
    JPZ_NUMBER,
    JPZ_STATE,
    JPZ_STATUS,
    JPZ_HINT,
    JPZ_SHAPE,
    JPZ_COLOUR,
    JPZ_TOP_BAR,
    JPZ_RIGHT_BAR,
    JPZ_BOTTOM_BAR,
    JPZ_LEFT_BAR,
    JPZ_CELL_ATTRIBUTES
};

/* Their names, and then NULL. */
extern const char *const jpz_cell_attributes[JPZ_CELL_ATTRIBUTES + 1];

/* Columns or rows from 0, `first` to `last` inclusive, in either order. */
struct jpz_span {
    size_t first, last;
};

/* Reads `x` and `y`, each a number or a range such as 3-7, and checks that they are in the grid. */
pzl_result jpz_read_spans(const struct jpz_reader *reader, const struct xml_node *element, struct jpz_span *columns,
                          struct jpz_span *rows);

/* Makes the puzzle. */
pzl_result jpz_read_grid(struct jpz_reader *reader);
void jpz_write_grid(struct jpz_writer *writer);

/* The x and y of the cell at an index. */
void jpz_put_position(struct jpz_writer *writer, size_t index);

/* ---- read_clues.c and write_clues.c ---- */

pzl_result jpz_read_clues(struct jpz_reader *file);
void jpz_write_clues(struct jpz_writer *file);

/* The directions for the comment, or NULL if the titles cannot be mistaken. */
const char *jpz_directions(const struct crossword *puzzle);

/* Whether a value of `is-link` makes a link, which 0 does not. */
bool jpz_is_link(const char *value);

/* The part that a list's leftovers are kept under. */
const char *jpz_list_part(pzl_job *job, const struct crossword_list *list);

#endif

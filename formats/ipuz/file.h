/* An ipuz file that is being read or written, and the parts that do so. */
#ifndef IPUZ_FILE_H
#define IPUZ_FILE_H

#include <pzl/kits/crossword.h>

#define IPUZ "ipuz"
#define IPUZ_DIRECTION_KEYS "Across Down"
#define IPUZ_OTHER_LIST "Clues:" /* before the name of a list that has none of the format's directions */

extern const struct crossword_format ipuz_format;

struct ipuz_file {
    pzl_job *job;
    struct crossword *puzzle;
    pzl_node *root;         /* the JSON */
    const pzl_node *styles; /* those with names */
    const char *block;      /* what stands for a block in the grids */
    const char *empty;      /* and for a cell with nothing in it */
    pzl_buffer *scratch;
    bool has_directed_cells; /* some cell has a value of its own for its down entry */
};

/* ---- file.c ---- */

/* The text of a string or a number; NULL for anything else. */
const char *ipuz_scalar(const pzl_node *node);

/* The same, and NULL for a long one too. For what a file says once and every cell uses, such as a marker. */
const char *ipuz_short_scalar(const pzl_node *node);

/* The first text of a cell's value, or NULL. A value is text, a list of values that are all right, or an object with a
 * value, or with one for each direction. */
const char *ipuz_value(const pzl_node *value);

/* Text as a cell of the model holds it. */
const char *ipuz_letters(const struct ipuz_file *file, const char *text);

/* Puts a number as a number, and any other label as text. */
void ipuz_put_label(pzl_node *parent, const char *key, const char *label);

/* An enumeration with this between its words. ipuz has a space there, which programs show as the model's comma. */
const char *ipuz_part_words(pzl_job *job, const char *enumeration, char separator);

struct crossword_text ipuz_read_html(const struct ipuz_file *file, const pzl_node *node);
void ipuz_put_html(const struct ipuz_file *file, pzl_node *parent, const char *key, struct crossword_text text);

/* Copies what was kept into an object that is being written, except for the keys that it has and those in `skipped`. */
void ipuz_put_kept(pzl_node *object, const pzl_node *kept, const char *skipped);

/* ---- fields.c: all at the top of the file but the grids and the clues ---- */

/* Refuses what is not a crossword. It needs no puzzle yet. */
pzl_result ipuz_check_kind(const struct ipuz_file *file);
void ipuz_read_fields(struct ipuz_file *file);
void ipuz_write_fields(struct ipuz_file *file);

/* ---- read_grid.c and write_grid.c ---- */

/* Makes the puzzle. */
pzl_result ipuz_read_grids(struct ipuz_file *file);
void ipuz_write_grids(struct ipuz_file *file);

/* Once the clues are read. The grid has a cell's across value, so a down clue that differs gets its own `answer`. */
bool ipuz_spell_down_answers(const struct ipuz_file *file);

/* ---- style.c ---- */

void ipuz_read_style(struct ipuz_file *file, const pzl_node *style, struct crossword_cell *cell);

/* Whether the cell at this index needs a style; and putting it into the cell's object. */
bool ipuz_needs_style(const struct ipuz_file *file, size_t index);
void ipuz_write_style(const struct ipuz_file *file, size_t index, pzl_node *object);

/* ---- read_clues.c and write_clues.c ---- */

pzl_result ipuz_read_clues(struct ipuz_file *file);
void ipuz_write_clues(struct ipuz_file *file);

/* ---- layout.c ---- */

/* Appends the JSON with a line for each key, each row and each clue. */
void ipuz_append(pzl_job *job, pzl_buffer *out, const pzl_node *root);

/* ---- probe.c ---- */

int ipuz_probe(pzl_input *input);

/* Where the JSON starts, after any `ipuz(`. */
const char *ipuz_skip_wrapper(const char *text);

#endif

/* What the formats of the logic puzzles share. They only move clues: whether those make a puzzle is the type's to say.
 */
#ifndef LOGIC_FILES_H
#define LOGIC_FILES_H

#include <pzl/kits/grid.h>

#define DECIMAL_DIGITS "0123456789"

enum {
    LOGIC_MAX_SIDE = 200,
    LOGIC_MAX_NUMBER = 99999,
    /* A probe's score for text that `grid` or a spreadsheet would also take, since they take nearly anything. */
    LOGIC_PROBE_SURE = 90
};

/* ---- clues.c ---- */

/* A cell is a number, or one of these. */
enum { CLUE_BLANK = -1, CLUE_WALL = -2, CLUE_UNKNOWN = -3 };

struct clue {
    int number;
    int down, across; /* the sums in a Kakuro's wall; 0 for none */
};

struct clue_grid {
    int rows, columns, area;
    struct clue *cells;
    int capacity;
};

/* Makes a grid blank and of this size. It starts zeroed, and keeps its memory for the next puzzle of a file. */
pzl_result clue_grid_reset(pzl_job *job, struct clue_grid *grid, int rows, int columns);

/* From a picture in a normalised puzzle, and to a picture that the type will normalise. */
pzl_result clue_grid_read(pzl_job *job, const pzl_node *picture, struct clue_grid *grid);
void clue_grid_put(pzl_node *map, const char *key, const struct clue_grid *grid);

/* How many cells from this one on are blank, up to `most`. */
int clue_grid_blanks(const struct clue_grid *grid, int cell, int most);

/* Reports a size with no cells as `malformed`, and one past LOGIC_MAX_SIDE as `limit`. */
pzl_result logic_check_size(pzl_job *job, const pzl_node *where, int64_t rows, int64_t columns);

/* Reads digits and steps over them. -1 if there are none; a huge number comes out as LOGIC_MAX_NUMBER. */
int logic_take_number(const char **text);

/* Appends the numbers of a nonogram's line with a separator between them, or `none` if there are none. */
void logic_append_runs(pzl_buffer *out, const pzl_node *runs, const char *separator, const char *none);

/* ---- lines.c: files with a puzzle a line. Blank lines and those that start with # are skipped. ---- */

struct logic_line {
    pzl_job *job;
    const char *text;
    const char *at;   /* how far it has been read */
    pzl_node *puzzle; /* empty at first, with the line's place */
    struct clue_grid grid;
};

/* Emits a puzzle for each line. A line that `read` refuses does not stop the others. */
pzl_result logic_read_lines(pzl_job *job, pzl_input *input, pzl_result (*read)(struct logic_line *line));

/* For probes: the first line that would be read, with the rest of the text after it. */
const char *logic_first_line(pzl_input *input);

/* Whether the puzzle's own text has ended: at the end of the line, or at a space before some remark. */
bool logic_line_ended(const struct logic_line *line);

/* Reports `malformed` at the place that has been reached. */
pzl_result logic_line_error(const struct logic_line *line, const char *format, ...) PZL_PRINTF(2, 3);

/* The same, saying what stands there instead of what was wanted. */
pzl_result logic_line_expected(const struct logic_line *line, const char *wanted);

/* ---- losses.c ---- */

/* None of a format's own keys is spare, and none gives the solution away. */
extern const pzl_keys logic_format_keys;

#define LOGIC_FORMAT_EXPORTS(format_name, format_summary, codec)                                                       \
    PZL_EXPORT(.interface = PZL_CODEC, .name = (format_name), .summary = (format_summary), .table = (codec)),          \
        PZL_EXPORT(.interface = PZL_KEYS, .name = (format_name), .table = &logic_format_keys)

/* Warns with `lossy` of each key that is not among `held`, a list with spaces between its words. The keys of the
 * format's own map are named as in "non.license". */
void logic_warn_of_losses(pzl_job *job, const pzl_node *puzzle, const char *format, const char *held);

#endif

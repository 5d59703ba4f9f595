/* The grid kit: boxes of cells, their pictures and their scenes. Link pzl::grid.
 *
 * A grid is an `extent` (rows, columns, layers) and an array of the caller's, with the cells in reading order: by
 * layer, row and column. A flat grid has one layer. The kit keeps no state, and what it allocates the job owns. */
#ifndef PZL_KITS_GRID_H
#define PZL_KITS_GRID_H

#include <pzl/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Cells ---- */

enum { PZL_ROW, PZL_COLUMN, PZL_LAYER, PZL_AXES };
enum { PZL_GRID_MAX_CELLS = 1 << 24 };
#define PZL_NO_CELL SIZE_MAX

static inline size_t pzl_grid_volume(const int32_t extent[PZL_AXES])
{
    return (size_t)extent[PZL_ROW] * extent[PZL_COLUMN] * extent[PZL_LAYER];
}

/* The number of the cell at a place inside the grid, and the place of a cell. */
static inline size_t pzl_grid_cell(const int32_t extent[PZL_AXES], const int32_t at[PZL_AXES])
{
    return ((size_t)at[PZL_LAYER] * extent[PZL_ROW] + at[PZL_ROW]) * extent[PZL_COLUMN] + at[PZL_COLUMN];
}

static inline void pzl_grid_place(const int32_t extent[PZL_AXES], size_t cell, int32_t at[PZL_AXES])
{
    size_t line = cell / extent[PZL_COLUMN];
    at[PZL_COLUMN] = (int32_t)(cell % extent[PZL_COLUMN]);
    at[PZL_ROW] = (int32_t)(line % extent[PZL_ROW]);
    at[PZL_LAYER] = (int32_t)(line / extent[PZL_ROW]);
}

/* The first four sides are those of a flat cell, the next two lead to other layers, and the last four are its corners.
 * `side ^ 1` is the opposite one. */
typedef enum pzl_side {
    PZL_UP,
    PZL_DOWN,
    PZL_LEFT,
    PZL_RIGHT,
    PZL_LAYER_BEFORE,
    PZL_LAYER_AFTER,
    PZL_UP_LEFT,
    PZL_DOWN_RIGHT,
    PZL_UP_RIGHT,
    PZL_DOWN_LEFT
} pzl_side;

/* PZL_NO_CELL at the edge of the grid. */
size_t pzl_grid_neighbour(const int32_t extent[PZL_AXES], size_t cell, pzl_side side);

/* Finds the regions: cells of one value that hang together by their sides. Each cell gets its region's number, from 1
 * in the reading order of their first cells, or 0 if its value is 0. Returns how many there are. */
size_t pzl_grid_regions(const int32_t extent[PZL_AXES], const uint8_t *values, uint32_t *labels);

/* Reads a size such as 6x10 or 3x4x5. False if the text is NULL or something else. A side may come out as 0, and one
 * that is too long as more than PZL_GRID_MAX_CELLS. */
bool pzl_grid_parse_size(const char *text, int32_t extent[PZL_AXES]);

/* Reports an extent with no cells as `malformed`, and one with too many as `limit`. `what` is like "the board". */
pzl_result pzl_grid_check_size(pzl_job *job, const pzl_node *where, const char *what, const int32_t extent[PZL_AXES]);

/* ---- Symmetries ---- */

/* A rotation or reflection of a box: a number below PZL_SYMMETRIES. Its bit `1 << axis` reverses that axis of the
 * result, and the bits above those choose the order of the axes. */
typedef uint8_t pzl_symmetry;

enum {
    PZL_IDENTITY = 0,
    PZL_MIRROR_ROWS = 1,    /* top and bottom change places */
    PZL_MIRROR_COLUMNS = 2, /* left and right do */
    PZL_HALF_TURN = 3,
    PZL_TRANSPOSE = 24,
    PZL_QUARTER_TURN = 26, /* clockwise */
    PZL_QUARTER_ROLL = 44, /* the top row becomes the last layer */
    PZL_SYMMETRIES = 48
};

/* Lists the symmetries within a layer, or those of space, in rising order. Returns 4, 8, 24 or 48. */
size_t pzl_symmetries(bool in_space, bool with_mirrors, pzl_symmetry list[PZL_SYMMETRIES]);

/* Whether a symmetry makes a left hand of a right one. */
bool pzl_symmetry_mirrors(pzl_symmetry symmetry);

/* The axis of the original that becomes this axis of the result. */
static inline int pzl_symmetry_source(pzl_symmetry symmetry, int axis)
{
    static const uint8_t orders[][PZL_AXES] = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {1, 0, 2}, {0, 2, 1}, {2, 1, 0}};
    return orders[symmetry >> PZL_AXES][axis];
}

/* Where a place is once its box has been turned and put back at the origin. `turned` must not be `at`. */
static inline void pzl_symmetry_place(pzl_symmetry symmetry, const int32_t extent[PZL_AXES], const int32_t at[PZL_AXES],
                                      int32_t turned[PZL_AXES])
{
    for (int axis = 0; axis < PZL_AXES; axis++) {
        int from = pzl_symmetry_source(symmetry, axis);
        turned[axis] = symmetry >> axis & 1 ? extent[from] - 1 - at[from] : at[from];
    }
}

/* Whether a box has the extent `wanted` once it has been turned. */
bool pzl_symmetry_fits(pzl_symmetry symmetry, const int32_t extent[PZL_AXES], const int32_t wanted[PZL_AXES]);

/* A cell's partner under a symmetry that fits the grid onto itself. */
size_t pzl_symmetry_cell(pzl_symmetry symmetry, const int32_t extent[PZL_AXES], size_t cell);

/* ---- Pictures ----
 *
 * A picture has a line for each row and a letter (one grapheme) for each cell. White space and blank lines do not
 * count, unless a flag says otherwise. */

enum {
    PZL_PICTURE_LAYERS = 1,  /* a blank line starts the next layer */
    PZL_PICTURE_RAGGED = 2,  /* short rows and layers are filled up, with the value 0 or the text NULL */
    PZL_PICTURE_TOKENS = 4,  /* in a row that has spaces between its cells, a cell may be longer than a letter */
    PZL_PICTURE_TIGHT = 8,   /* a space is a cell like any other, so `marks` can refuse it */
    PZL_PICTURE_JOINED = 16, /* a line may hold several whole rows; it needs `columns` */
    PZL_PICTURE_UPPER = 32   /* texts are made upper case */
};

/* What a picture should be like. Only `what` is needed. */
typedef struct pzl_picture_form {
    size_t size;
    const char *what; /* its name in messages, such as "the board" */
    unsigned flags;
    const char *marks;     /* the ASCII character for the value 0, for 1, and so on. A small letter that is not among
                              them is read as its capital. Without marks, cells are read as texts. */
    const char *blanks;    /* other characters that are read as 0 */
    const char *help;      /* ends the message about any other character, after "use " */
    const char *frame;     /* ASCII characters that count as spaces, such as "|+-". Box-drawing ones then do too. */
    int32_t rows, columns; /* the size that it must have; 0 for any */
    int32_t max_side;      /* more rows or columns than this are `limit`; 0 for no limit but PZL_GRID_MAX_CELLS */
} pzl_picture_form;

#define PZL_PICTURE_FORM(...) (&(pzl_picture_form){.size = sizeof(pzl_picture_form), __VA_ARGS__})

/* Only the kit makes one. The caller may change the cells. */
typedef struct pzl_picture {
    size_t size;
    int32_t extent[PZL_AXES];
    size_t volume;
    uint8_t *values;    /* if the form has marks */
    const char **texts; /* if it has none */
} pzl_picture;

/* Reads multi-line text, a list of rows, or a list of lists of cells in which an empty cell is ".". A picture has at
 * least one cell. After NULL return pzl_failure: any fault has been reported, with its line, row and column. */
pzl_picture *pzl_picture_read(pzl_job *job, const pzl_node *node, const pzl_picture_form *form);

/* The same for a text, such as an option's. Faults are reported at `where`, which may be NULL. */
pzl_picture *pzl_picture_parse(pzl_job *job, const char *text, const pzl_node *where, const pzl_picture_form *form);

/* Reports an error at a cell's line and place, like pzl_error. What the picture was read from must still be there. The
 * message is put after the name of the cell, as in "row 2, column 3 of the board". */
pzl_result pzl_picture_error(pzl_job *job, const pzl_picture *picture, size_t cell, const char *code,
                             const char *format, ...) PZL_PRINTF(5, 6);

/* Put a picture under a key, with a line feed after each row and a blank line between layers. `spaced` parts the cells
 * with spaces, as tokens need; a single column of tokens has none to part, and is put as a list of lists. */
void pzl_picture_put(pzl_job *job, pzl_node *map, const char *key, const int32_t extent[PZL_AXES],
                     const uint8_t *values, const char *marks);
void pzl_picture_put_texts(pzl_job *job, pzl_node *map, const char *key, const int32_t extent[PZL_AXES],
                           const char *const *texts, bool spaced);

/* Steps through the cells of a text, for pictures that are no box, such as a cube's net. It checks nothing. */
typedef struct pzl_picture_cursor {
    size_t size;
    const char *text; /* the current cell. Begin with the whole text here, and with zeros below. */
    size_t length;
    size_t line, column; /* from 0 */
} pzl_picture_cursor;

/* Moves to the next cell, following the form's flags and frame. False at the end of the text. */
bool pzl_picture_next(pzl_picture_cursor *cursor, const pzl_picture_form *form);

/* The length in bytes of the space or the piece of frame that a text starts with; or 0, as for a line feed. */
size_t pzl_picture_gap(const char *text, const pzl_picture_form *form);

/* The length in bytes of the white space, of any script, that a text starts with; or 0. */
size_t pzl_space_size(const char *text);

/* Whether a letter stays one cell whatever is written beside it, unlike a space, a control, a bare accent, a jamo or
 * half of a flag. */
bool pzl_letter_stands_alone(const char *letter, size_t length);

/* ---- Scenes (see pzl/scene.h) ---- */

/* Appends a grid of plain cells to a block's list of grids, and returns it. `texts` may be NULL, as may each of them.
 */
pzl_node *pzl_scene_grid(pzl_node *grids, int32_t rows, int32_t columns, const char *const *texts);

/* One of its cells, to put keys in. */
pzl_node *pzl_scene_cell(const pzl_node *grid, size_t cell);

#ifdef __cplusplus
}
#endif

#endif

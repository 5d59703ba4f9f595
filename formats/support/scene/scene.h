/* The tree of pzl/scene.h as C structs, for the picture formats.
 *
 * Any plugin may have made the tree, so reading it is where everything is checked: what is not as specified is left
 * out. Texts hold no control characters, and one that is absent or blank is NULL. All memory belongs to the job. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "polygons.h"
#include "spans.h"

enum side { SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT, SIDES };
extern const char *const SIDE_NAMES[SIDES];

/* A colour is 0xrrggbb. */
enum { NO_COLOUR = -1, BLACK = 0x000000, WHITE = 0xFFFFFF };

enum shape { SHAPE_DOT, SHAPE_CROSS, SHAPE_STAR, SHAPE_DISC, SHAPE_RING, SHAPE_LINK, SHAPE_TEXT };

struct mark {
    enum shape shape;
    const char *text; /* for a shape, the character that is most like it; NULL for no mark */
};

/* Where a cell can have marks: three rows of three, from its top left corner. */
enum { SPOTS_ACROSS = 3, SPOT_CENTRE = 4, SPOTS = 9 };

struct split {
    const char *lower, *upper;
};

struct cell {
    const char *text, *label, *symbol;
    const pzl_node *accepts;
    const struct mark *marks;  /* NULL, or one for each spot */
    const struct split *split; /* or NULL */
    int64_t region;            /* 0 for none */
    int32_t colour;
    uint8_t bars; /* a bit for each side */
    bool present; /* not a void */
    bool block, circle, input, blockable, pencilled;
    bool in_margin; /* a void that holds a clue */
};

struct grid {
    const char *caption;
    size_t rows, columns;  /* with the margins; 0 if there are only polygons */
    size_t margins[SIDES]; /* how many of those rows or columns each margin takes */
    struct cell *cells;
    struct polygon *polygons;
    size_t polygon_count;
    double width, height; /* on paper, in cells; 1 or more */
    bool ruled, dotted;   /* a dotted grid is also ruled */
};

struct item {
    const char *label;
    const struct span *spans;
    const char *text; /* as the scene has it, or NULL */
    const pzl_node *cells;
};

/* A paragraph is a block with one item that has no label. */
struct block {
    const char *heading;
    struct grid *grids;
    size_t grid_count;
    size_t stepped; /* how many grids make one step of a solution, or 0 */
    struct item *items;
    size_t item_count;
    bool is_list;
};

struct scene {
    const char *title, *byline, *footer, *language;
    struct block *blocks; /* the notes come first, as a paragraph */
    size_t block_count;
    const struct grid *board; /* the first grid, if it has a cell to write in and is made of plain squares */
    bool korean;
};

/* NULL after reporting `limit`, or marking the job. */
const struct scene *scene_read(pzl_job *job, const pzl_node *tree);

/* NULL if there is none. */
const struct grid *scene_first_grid(const struct scene *scene);

/* Outside of the grid there are voids. Row and column -1 may be given as SIZE_MAX. */
const struct cell *grid_cell(const struct grid *grid, size_t row, size_t column);

/* The mark at a place that is counted in half cells, so that a centre is odd both ways; or NULL. */
const struct mark *grid_mark(const struct grid *grid, size_t y, size_t x);

enum edge { EDGE_NONE, EDGE_RULE, EDGE_OUTLINE, EDGE_BAR };

/* What runs along the top of a cell, and down its left. The row or the column may be one past the last. */
enum edge edge_above(const struct grid *grid, size_t row, size_t column);
enum edge edge_before(const struct grid *grid, size_t row, size_t column);

/* The colour of a cell on paper. */
int32_t cell_fill(const struct cell *cell);

/* From 0 for black to LIGHTNESSES - 1 for white. */
enum { LIGHTNESSES = 256 };
int lightness(int32_t colour);

/* BLACK or WHITE, whichever can be read on this fill. */
int32_t ink_on(int32_t fill);

#endif

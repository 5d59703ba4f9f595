/* A piece-fitting puzzle under either rule, as plain data. All memory belongs to the job that it was read with. */
#ifndef PIECES_FITTING_H
#define PIECES_FITTING_H

#include "shape.h"

/* Limits: the cells of the box around a board, a table or a piece, and the entries of `pieces`. */
enum { MOST_CELLS = PZL_GRID_MAX_CELLS, MOST_PIECES = 4096 };

/* Colour 0 is no colour, and matches every other. */
enum { COLOURS = 64 };

/* As a count, no limit. */
#define ANY_NUMBER UINT32_MAX

enum rule { RULE_PACK, RULE_HOLES };

/* Under `holes`, the cells of a hole are CELL_REQUIRED. */
enum cell { CELL_BLOCKED, CELL_REQUIRED, CELL_OPTIONAL };

struct board {
    int32_t extent[AXES];
    size_t volume;
    uint8_t *cells;   /* an enum cell for each board_index */
    uint8_t *colours; /* likewise, or NULL */
};

struct piece {
    const char *name;
    struct shape shape; /* settled */
    uint32_t min, max;
    int32_t corner[AXES]; /* under `holes`, where the shape lies on the table */
};

struct fitting {
    enum rule rule;
    bool flip;
    bool interchangeable; /* pieces of one shape are copies of each other, even under different names */
    struct board board;
    struct piece *pieces; /* under `holes`, those of the table in reading order, named 1, 2, ... */
    size_t piece_count;
    uint32_t max_empty;         /* how many optional cells may stay empty */
    uint64_t lies_on[COLOURS];  /* for each colour of a piece, a bit for each colour of the board that takes it */
    int32_t table_extent[AXES]; /* under `holes` */
};

/* One piece on the board. */
struct placement {
    size_t piece; /* an index into the puzzle's pieces; NO_PIECE for a name that it does not have */
    struct voxel *cells;
    size_t size;
};

#define NO_PIECE SIZE_MAX

struct solution {
    struct placement *placements;
    size_t count;
};

/* Cells are numbered in reading order. */
static inline size_t board_index(const struct board *board, const int32_t at[AXES])
{
    return pzl_grid_cell(board->extent, at);
}

static inline int board_colour(const struct board *board, size_t index)
{
    return board->colours ? board->colours[index] : 0;
}

static inline bool colour_fits(const struct fitting *fitting, int piece_colour, size_t index)
{
    return fitting->lies_on[piece_colour] >> board_colour(&fitting->board, index) & 1;
}

/* The cell with this index, in the board's colour there. */
struct voxel board_voxel(const struct board *board, size_t index);

/* CELL_BLOCKED outside of the board. */
enum cell board_cell(const struct board *board, const int32_t at[AXES]);

/* How many cells are in this state. */
size_t board_count(const struct board *board, enum cell state);

/* Makes a board of blocked cells. False if memory runs out. */
bool board_create(pzl_job *job, struct board *board, const int32_t extent[AXES]);

/* Sets the cells under a shape whose box begins at `corner` to 1, and their colours if the grid has any. */
void shape_stamp(const struct shape *shape, const int32_t corner[AXES], struct board *grid);

/* The settled shape of a grid's one or more CELL_REQUIRED and where its box begins, and back. False without memory. */
bool shape_from_grid(pzl_job *job, const struct board *grid, struct shape *shape, int32_t corner[AXES]);
bool grid_from_shape(pzl_job *job, const struct shape *shape, struct board *grid);

/* A bit for each colour that occurs, never for 0. */
uint64_t fitting_board_colours(const struct fitting *fitting);
uint64_t fitting_piece_colours(const struct fitting *fitting);

/* Starts a puzzle with no board, no pieces, no cap on empty cells, and every colour matching itself. */
void fitting_begin(struct fitting *fitting, enum rule rule);

/* The turns that the puzzle allows a piece. */
size_t fitting_turns(const struct fitting *fitting, pzl_symmetry turns[PZL_SYMMETRIES]);

/* "row 2, column 3", with the layer if the board has several. */
const char *fitting_place_name(pzl_job *job, const struct fitting *fitting, const int32_t at[AXES]);

/* The cells of all placements together. */
size_t solution_volume(const struct solution *solution);

/* ---- Documents ---- */

/* The type's `normalise`. */
pzl_result fitting_normalise(pzl_job *job, pzl_node *puzzle);

/* Reads a normalised document. */
pzl_result fitting_read(pzl_job *job, const pzl_node *puzzle, struct fitting *fitting);

/* Reads the placements of a normalised document, without judging them. There are none if it has no solution. */
pzl_result solution_read(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting,
                         struct solution *solution);

/* Puts the keys of a puzzle under `pack` into a document. */
pzl_result fitting_write(pzl_job *job, const struct fitting *fitting, pzl_node *puzzle);

/* Appends a placement to a list, and returns it. */
pzl_node *placement_write(const struct fitting *fitting, const char *name, const struct voxel *cells, size_t size,
                          pzl_node *placements);

/* Adds or replaces a document's solution. */
void solution_write(const struct fitting *fitting, const struct solution *solution, pzl_node *puzzle);

#endif

/* A piece-fitting puzzle under either rule, as plain data. All memory belongs to the job that it was read with. */
#ifndef PZL_KITS_FITTING_PUZZLE_H
#define PZL_KITS_FITTING_PUZZLE_H

#include <pzl/kits/fitting/shape.h>

/* Limits: the cells of the box around a board, a table or a piece, and the entries of `pieces`. */
enum { FITTING_MOST_CELLS = PZL_GRID_MAX_CELLS, FITTING_MOST_PIECES = 4096 };

/* Colour 0 is no colour, and matches every other. */
enum { FITTING_COLOURS = 64 };

/* As a count, no limit. */
#define FITTING_ANY_NUMBER UINT32_MAX

enum fitting_rule { FITTING_RULE_PACK, FITTING_RULE_HOLES };

/* Under `holes`, the cells of a hole are FITTING_CELL_REQUIRED. */
enum fitting_cell { FITTING_CELL_BLOCKED, FITTING_CELL_REQUIRED, FITTING_CELL_OPTIONAL };

struct fitting_board {
    int32_t extent[PZL_AXES];
    size_t volume;
    uint8_t *cells;   /* an enum fitting_cell for each board_index */
    uint8_t *colours; /* likewise, or NULL */
};

struct fitting_piece {
    const char *name;
    struct fitting_shape shape; /* settled */
    uint32_t min, max;
    uint32_t group;           /* pieces that share one need not be parted; 0 for none */
    int32_t corner[PZL_AXES]; /* under `holes`, where the shape lies on the table */
};

struct fitting {
    enum fitting_rule rule;
    const struct fitting_lattice *lattice;
    bool flip;
    bool interchangeable; /* pieces of one shape are copies of each other, even under different names */
    struct fitting_board board;
    struct fitting_piece *pieces; /* under `holes`, those of the table in reading order, named 1, 2, ... */
    size_t piece_count;
    uint32_t max_empty; /* how many optional cells may stay empty */
    uint64_t
        lies_on[FITTING_COLOURS];   /* for each colour of a piece, a bit for each colour of the board that takes it */
    int32_t table_extent[PZL_AXES]; /* under `holes` */
};

/* One piece on the board. */
struct fitting_placement {
    size_t piece; /* an index into the puzzle's pieces; FITTING_NO_PIECE for a name that it does not have */
    struct fitting_voxel *cells;
    size_t size;
};

#define FITTING_NO_PIECE SIZE_MAX

/* A limit on an assembly that is taken apart, so that a set of its pieces is a word. */
enum { FITTING_MOST_MOVING_PIECES = 64 };

struct fitting_move {
    uint64_t pieces; /* a bit for each placement that slides */
    int32_t by[PZL_AXES];
    bool out; /* they go on for ever, and are a heap of their own */
};

struct fitting_solution {
    struct fitting_placement *placements;
    size_t count;
    struct fitting_move *moves; /* NULL if it is an assembly only */
    size_t move_count;
};

/* Cells are numbered in reading order. */
static inline size_t fitting_board_index(const struct fitting_board *board, const int32_t at[PZL_AXES])
{
    return pzl_grid_cell(board->extent, at);
}

static inline int fitting_board_colour(const struct fitting_board *board, size_t index)
{
    return board->colours ? board->colours[index] : 0;
}

static inline bool fitting_colour_fits(const struct fitting *fitting, int piece_colour, size_t index)
{
    return fitting->lies_on[piece_colour] >> fitting_board_colour(&fitting->board, index) & 1;
}

/* The cell with this index, in the board's colour there. */
struct fitting_voxel fitting_board_voxel(const struct fitting_board *board, size_t index);

/* FITTING_CELL_BLOCKED outside of the board. */
enum fitting_cell fitting_board_cell(const struct fitting_board *board, const int32_t at[PZL_AXES]);

/* How many cells are in this state. */
size_t fitting_board_count(const struct fitting_board *board, enum fitting_cell state);

/* Makes a board of blocked cells. False if memory runs out. */
bool fitting_board_create(pzl_job *job, struct fitting_board *board, const int32_t extent[PZL_AXES]);

/* Sets the cells under a shape whose box begins at `corner` to 1, and their colours if the grid has any. */
void fitting_shape_stamp(const struct fitting_shape *shape, const int32_t corner[PZL_AXES], struct fitting_board *grid);

/* The settled shape of a grid's one or more FITTING_CELL_REQUIRED and where its box begins, and back. False without
 * memory. */
bool fitting_shape_from_grid(pzl_job *job, const struct fitting_lattice *lattice, const struct fitting_board *grid,
                             struct fitting_shape *shape, int32_t corner[PZL_AXES]);
bool fitting_grid_from_shape(pzl_job *job, const struct fitting_shape *shape, struct fitting_board *grid);

/* A bit for each colour that occurs, never for 0. */
uint64_t fitting_board_colours(const struct fitting *fitting);
uint64_t fitting_piece_colours(const struct fitting *fitting);

/* Starts a puzzle of cubes with no board, no pieces, no cap on empty cells, and every colour matching itself. */
void fitting_begin(struct fitting *fitting, enum fitting_rule rule);

/* Whether the board is one layer of cells that lie side by side. */
bool fitting_is_flat(const struct fitting *fitting);

/* The turns that the puzzle allows a piece. */
void fitting_turns(const struct fitting *fitting, struct fitting_turns *turns);

/* "row 2, column 3", with the layer if the board has several. */
const char *fitting_place_name(pzl_job *job, const struct fitting *fitting, const int32_t at[PZL_AXES]);

/* The cells of all placements together. */
size_t fitting_solution_volume(const struct fitting_solution *solution);

/* ---- Documents ---- */

/* Reads a normalised document. */
pzl_result fitting_read(pzl_job *job, const pzl_node *puzzle, struct fitting *fitting);

/* Reads the placements of a normalised document, without judging them. There are none if it has no solution. */
pzl_result fitting_solution_read(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting,
                                 struct fitting_solution *solution);

/* Puts the keys of a puzzle under `pack` into a document. */
pzl_result fitting_write(pzl_job *job, const struct fitting *fitting, pzl_node *puzzle);

/* Appends a placement to a list, and returns it. */
pzl_node *fitting_placement_write(const struct fitting *fitting, const char *name, const struct fitting_voxel *cells,
                                  size_t size, pzl_node *placements);

/* Adds or replaces a document's solution. */
void fitting_solution_write(const struct fitting *fitting, const struct fitting_solution *solution, pzl_node *puzzle);

#endif

/* The rules of Sudoku, and a solver. */
#ifndef SUDOKU_GRID_H
#define SUDOKU_GRID_H

#include <pzl/plugin.h>

enum { BOX = 3, SIDE = BOX * BOX, CELLS = SIDE * SIDE };

/* Row by row; 0 is an empty cell. */
struct grid {
    int digits[CELLS];
};

/* Reads 81 digits and dots, with any white space between them. */
bool grid_parse(const char *text, struct grid *grid);

/* The grid at a path of a normalised puzzle; an empty one if there is none. */
struct grid grid_at(const pzl_node *puzzle, const char *path);

/* Puts the grid under a key, as a picture. */
void grid_put(pzl_node *map, const char *key, const struct grid *grid);

int box_of(int cell);

/* The first cell whose digit stands twice in a row, a column or a box; CELLS if there is none. */
int grid_first_clash(const struct grid *grid);

struct search {
    pzl_job *job;
    int enough;    /* how many solutions to stop at */
    bool shuffled; /* try digits in a random order */
    int found;
    struct grid first;
};

/* Counts the solutions of a grid that has no clash. */
pzl_result grid_search(struct search *search, struct grid *grid);

extern const pzl_draw sudoku_draw;
extern const pzl_play sudoku_play;

#endif

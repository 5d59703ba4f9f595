/* A nonogram's cells while it is being solved, and all that follows from one line at a time. */
#ifndef NONOGRAM_LINES_H
#define NONOGRAM_LINES_H

#include <pzl/kits/rules.h>

/* A cell has a bit for each colour that it may still take. */
enum { WHITE = 1, BLACK = 2, OPEN = WHITE | BLACK };

/* A line's clue as an automaton, with a state for each black cell and each gap. */
struct line {
    int first, step, length; /* its cells */
    int states, words;
    uint64_t *allowed[OPEN + 1]; /* the states that a cell of this value can be in, a bit each */
    bool queued;
};

struct grid {
    int rows, columns;
    uint8_t *cells;
    struct line *lines; /* the rows and then the columns */
    int *trail;         /* the cells that are decided, in order */
    int decided;
    int *queue; /* a ring of the lines that have changed */
    int queue_start, queued;
    uint64_t *reached; /* room for the states of one line at each of its cells */
    uint64_t steps;    /* how many lines have been solved */
};

/* An open grid with every line queued. False if memory runs out. */
bool grid_begin(const pzl_board *board, struct grid *grid);

void grid_decide(struct grid *grid, int cell, uint8_t colour);

/* Solves the queued lines until none is left. False if one of them cannot be. */
bool grid_propagate(struct grid *grid);

/* Opens all but the first `decided` cells of the trail again. */
void grid_undo(struct grid *grid, int decided);

#endif

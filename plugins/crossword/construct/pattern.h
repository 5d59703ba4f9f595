/* A symmetric grid of open and closed cells, and the letters that a theme puts in it.
 *
 * The cells lie row by row inside a frame of closed ones, so that every open cell has four neighbours to look at. */
#ifndef CROSSWORD_CONSTRUCT_PATTERN_H
#define CROSSWORD_CONSTRUCT_PATTERN_H

#include "fill/filler.h"

/* How many words fit the given letters of a run. Counting them is slow, and the same runs come up again and again. */
struct run_memo {
    uint32_t run; /* 0 if it is unused */
    float log_matching;
};
enum { RUN_MEMO_BITS = 12 };

struct pattern_shape {
    size_t rows, columns; /* without the frame */
    bool is_mirrored;     /* left and right are alike; otherwise it is the same after a half turn */
};

struct pattern {
    struct pattern_shape shape;
    size_t stride; /* from a cell to the one below it */
    size_t area;   /* with the frame */
    bool *open;
    bool *fixed;        /* the search for a pattern leaves these as they are */
    word_letter *given; /* LETTER_OPEN, or a letter of the theme */

    double cost; /* where the latest search for a newspaper's pattern ended, sound or not */

    struct run_memo *memos; /* good while `given` stays as it is */

    /* Scratch for walks over the open cells: a cell has been reached if its stamp is the current one. */
    uint32_t *queue;
    uint32_t *stamps;
    uint32_t stamp;
};

/* All cells are closed at first. False marks the job. */
bool pattern_create(pzl_job *job, struct pattern *pattern, struct pattern_shape shape);

static inline size_t pattern_cell(const struct pattern *pattern, size_t row, size_t column)
{
    return (row + 1) * pattern->stride + column + 1;
}

static inline size_t pattern_mirror(const struct pattern *pattern, size_t cell)
{
    if (pattern->shape.is_mirrored)
        return cell + pattern->stride - 1 - 2 * (cell % pattern->stride);
    return pattern->area - 1 - cell;
}

/* Each of these starts afresh. A lattice has every other row and column open, from row and column `offset`. */
void pattern_open_all(struct pattern *pattern);
void pattern_open_lattice(struct pattern *pattern, size_t offset);

/* The cells that pattern_open_lattice opens. */
size_t lattice_open_cells(size_t size, size_t offset);

size_t pattern_open_cells(const struct pattern *pattern);

/* Whether the open neighbours of a cell that was just closed still reach each other by a short way round. */
bool pattern_joined_around(struct pattern *pattern, size_t cell);

/* Whether closing one cell could cut the pattern into two parts, each of more cells than a row has. */
bool pattern_has_bottleneck(struct pattern *pattern);

/* Closes the cells that cannot be reached from `start`. False if that would close a fixed one or spoil the symmetry. */
bool pattern_keep_piece(struct pattern *pattern, size_t start);

/* Every run of two or more open cells, in the order of their first cells. NULL marks the job. */
struct fill_slot *pattern_slots(pzl_job *job, const struct pattern *pattern, size_t *count);

#endif

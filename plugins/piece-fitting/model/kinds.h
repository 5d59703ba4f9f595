/* The kinds of piece in a puzzle. Pieces that can be turned into each other are one kind, if `interchangeable`. */
#ifndef PIECES_KINDS_H
#define PIECES_KINDS_H

#include "fitting.h"

#define NONE UINT32_MAX

/* A limit on the cells of all pieces together, since each is held in up to 48 orientations. */
enum { MOST_PIECE_CELLS = 1 << 19 };

struct kind {
    uint32_t min, max; /* of all its pieces together */
    uint32_t size;
    uint32_t first_piece;       /* NONE for the gap */
    uint32_t mirror;            /* the kind that is its mirror image and has the same counts, or NONE */
    struct shape *orientations; /* all different, in the order of shape_compare */
    size_t orientation_count;
};

struct kinds {
    struct kind *items; /* with room for one more */
    uint32_t count;
    uint32_t *next_piece; /* for each piece, the next of its kind, or NONE */
};

/* Fills in the orientations of a kind that has this shape. False if memory runs out. */
bool kind_orient(pzl_job *job, const struct fitting *fitting, const struct shape *shape, struct kind *kind);

/* Leaves out pieces whose count is 0. */
pzl_result kinds_find(pzl_job *job, const struct fitting *fitting, struct kinds *kinds);

#endif

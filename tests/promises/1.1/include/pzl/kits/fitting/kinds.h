/* The kinds of piece in a puzzle. Pieces of one shape and group are one kind, if `interchangeable`. */
#ifndef PZL_KITS_FITTING_KINDS_H
#define PZL_KITS_FITTING_KINDS_H

#include <pzl/kits/fitting/puzzle.h>

#define FITTING_NONE UINT32_MAX

/* A limit on the cells of all pieces together, since each is held in up to 48 orientations. */
enum { FITTING_MOST_PIECE_CELLS = 1 << 19 };

struct fitting_kind {
    uint32_t min, max; /* of all its pieces together */
    uint32_t size;
    uint32_t first_piece;               /* FITTING_NONE for the gap */
    uint32_t mirror;                    /* the kind that is its mirror image and has the same counts, or FITTING_NONE */
    struct fitting_shape *orientations; /* all different, in the order of shape_compare */
    size_t orientation_count;
    uint32_t group;
};

struct fitting_kinds {
    struct fitting_kind *items; /* with room for one more */
    uint32_t count;
    uint32_t *next_piece; /* for each piece, the next of its kind, or FITTING_NONE */
};

/* Fills in the orientations of a kind that has this shape. False if memory runs out. */
bool fitting_kind_orient(pzl_job *job, const struct fitting *fitting, const struct fitting_shape *shape,
                         struct fitting_kind *kind);

/* Leaves out pieces whose count is 0. */
pzl_result fitting_kinds_find(pzl_job *job, const struct fitting *fitting, struct fitting_kinds *kinds);

#endif

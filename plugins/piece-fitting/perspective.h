/* Cells in their true shapes, as a scene's polygons. The first layer is on top, and the last row in front. */
#ifndef PIECES_PERSPECTIVE_H
#define PIECES_PERSPECTIVE_H

#include <pzl/kits/fitting.h>

struct painted_cell {
    int32_t at[PZL_AXES];
    uint32_t rgb;
    uint32_t owner;     /* from above, a thick line runs where this differs */
    const char *symbol; /* may be NULL */
    double nearness;    /* set while drawing */
};

enum viewpoint { FROM_ABOVE, FROM_A_CORNER };

/* Gives a grid its polygons. The cells are sorted. */
void perspective_draw(pzl_job *job, const struct fitting_lattice *lattice, enum viewpoint viewpoint,
                      struct painted_cell *cells, size_t count, pzl_node *grid);

/* The colour of a copy of a piece, as 0xrrggbb. */
uint32_t piece_rgb(size_t piece, size_t copy);

#endif

/* Laying pieces out on a printer's bed. */
#ifndef STL_BED_H
#define STL_BED_H

#include "mesh.h"

/* Pieces are put in rows from the origin on. */
struct bed {
    double width;
    double x, y, row_depth;
};

/* Turns a piece onto the side that has the most area to stand on, with its box at the origin. Returns that box. */
struct point bed_lay_flat(struct mesh *mesh);

/* Finds room for a box, and returns where. */
struct point bed_place(struct bed *bed, struct point box);

#endif

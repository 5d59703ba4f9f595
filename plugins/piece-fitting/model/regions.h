/* The edge-connected regions of a flat grid: the holes of a board and the pieces on a table. */
#ifndef PIECES_REGIONS_H
#define PIECES_REGIONS_H

#include "fitting.h"

/* Regions are numbered from 0 in the reading order of their first cells. */
struct regions {
    size_t count;
    uint32_t *label;      /* for each board_index, its region plus 1, or 0 */
    struct voxel *voxels; /* region by region, each in reading order */
    uint32_t *start;      /* where each region begins in `voxels`, and where the last one ends */
};

/* Finds the regions of the CELL_REQUIRED in a grid that has no CELL_OPTIONAL. False if memory runs out. */
bool regions_find(pzl_job *job, const struct board *grid, struct regions *regions);

#endif

/* The edge-connected regions of a flat grid: the holes of a board and the pieces on a table. */
#ifndef PZL_KITS_FITTING_REGIONS_H
#define PZL_KITS_FITTING_REGIONS_H

#include <pzl/kits/fitting/puzzle.h>

/* Regions are numbered from 0 in the reading order of their first cells. */
struct fitting_regions {
    size_t count;
    uint32_t *label;              /* for each board_index, its region plus 1, or 0 */
    struct fitting_voxel *voxels; /* region by region, each in reading order */
    uint32_t *start;              /* where each region begins in `voxels`, and where the last one ends */
};

/* Finds the regions of the FITTING_CELL_REQUIRED in a grid that has no FITTING_CELL_OPTIONAL. False if memory runs out.
 */
bool fitting_regions_find(pzl_job *job, const struct fitting_board *grid, struct fitting_regions *regions);

#endif

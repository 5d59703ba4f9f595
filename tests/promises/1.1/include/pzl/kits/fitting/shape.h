/* Polyominoes and polycubes, and the ways to turn them. */
#ifndef PZL_KITS_FITTING_SHAPE_H
#define PZL_KITS_FITTING_SHAPE_H

#include <pzl/kits/fitting/lattice.h>

struct fitting_voxel {
    int32_t at[PZL_AXES];
    int32_t colour; /* 0 for none */
};

/* A settled shape is as near to the origin as its lattice allows, and has its voxels in reading order: by layer, row
 * and column. Its extent is counted from the origin. */
struct fitting_shape {
    struct fitting_voxel *voxels;
    size_t size;
    int32_t extent[PZL_AXES];
};

/* The least corner and the extent of the box around one or more voxels. */
void fitting_voxels_bounds(const struct fitting_voxel *voxels, size_t size, int32_t corner[PZL_AXES],
                           int32_t extent[PZL_AXES]);

/* Reading order, for qsort. */
int fitting_voxel_compare(const void *left, const void *right);

/* The first of one or more voxels in that order. */
const struct fitting_voxel *fitting_voxels_first(const struct fitting_voxel *voxels, size_t size);

/* Stores by how much the shape was shifted back, unless `shift` is NULL. */
void fitting_shape_settle(const struct fitting_lattice *lattice, struct fitting_shape *shape, int32_t shift[PZL_AXES]);

/* Turns a voxel of a shape about a point near `pivot`, which must be the same for all of them. False as for
 * lattice_turn. */
bool fitting_voxel_turn(const struct fitting_lattice *lattice, const struct fitting_turn *turn,
                        const int32_t pivot[PZL_AXES], struct fitting_voxel voxel, struct fitting_voxel *turned);

/* Turns a shape into `turned`, whose `voxels` must have room, and settles it. False if it then is off the lattice. */
bool fitting_shape_turn(const struct fitting_lattice *lattice, const struct fitting_shape *shape,
                        const struct fitting_turn *turn, struct fitting_shape *turned);

/* Orders settled shapes. 0 means the same voxels in the same colours. */
int fitting_shape_compare(const struct fitting_shape *one, const struct fitting_shape *other);

#endif

/* Polyominoes and polycubes, and the ways to turn them. */
#ifndef PIECES_SHAPE_H
#define PIECES_SHAPE_H

#include <pzl/kits/grid.h>

enum { ROW = PZL_ROW, COLUMN = PZL_COLUMN, LAYER = PZL_LAYER, AXES = PZL_AXES };

struct voxel {
    int32_t at[AXES];
    int32_t colour; /* 0 for none */
};

/* A settled shape touches 0 on every axis, and has its voxels in reading order: by layer, row and column. */
struct shape {
    struct voxel *voxels;
    size_t size;
    int32_t extent[AXES];
};

/* Where a voxel of a box of this extent is once the box has been turned and put back at the origin. */
static inline struct voxel turn_voxel(pzl_symmetry turn, const int32_t extent[AXES], struct voxel voxel)
{
    struct voxel turned = {.colour = voxel.colour};
    pzl_symmetry_place(turn, extent, voxel.at, turned.at);
    return turned;
}

/* The least corner and the extent of the box around one or more voxels. */
void voxels_bounds(const struct voxel *voxels, size_t size, int32_t corner[AXES], int32_t extent[AXES]);

/* Reading order, for qsort. */
int voxel_compare(const void *left, const void *right);

void shape_settle(struct shape *shape);

/* Turns a settled shape into `turned`, whose `voxels` must have room, and settles it. */
void shape_turn(const struct shape *shape, pzl_symmetry turn, struct shape *turned);

/* Orders settled shapes. 0 means the same voxels in the same colours. */
int shape_compare(const struct shape *one, const struct shape *other);

#endif

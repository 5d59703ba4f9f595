#include "shape.h"

#include <stdlib.h>

void voxels_bounds(const struct voxel *voxels, size_t size, int32_t corner[AXES], int32_t extent[AXES])
{
    for (int axis = 0; axis < AXES; axis++) {
        int32_t least = voxels[0].at[axis];
        int32_t most = least;
        for (size_t i = 1; i < size; i++) {
            least = voxels[i].at[axis] < least ? voxels[i].at[axis] : least;
            most = voxels[i].at[axis] > most ? voxels[i].at[axis] : most;
        }
        corner[axis] = least;
        extent[axis] = most - least + 1;
    }
}

int voxel_compare(const void *left, const void *right)
{
    static const int significance[AXES] = {LAYER, ROW, COLUMN};
    const struct voxel *one = left;
    const struct voxel *other = right;
    for (int i = 0; i < AXES; i++) {
        int axis = significance[i];
        if (one->at[axis] != other->at[axis])
            return one->at[axis] - other->at[axis];
    }
    return one->colour - other->colour;
}

void shape_settle(struct shape *shape)
{
    int32_t corner[AXES];
    voxels_bounds(shape->voxels, shape->size, corner, shape->extent);
    bool sorted = true;
    for (size_t i = 0; i < shape->size; i++) {
        for (int axis = 0; axis < AXES; axis++)
            shape->voxels[i].at[axis] -= corner[axis];
        sorted = sorted && (i == 0 || voxel_compare(&shape->voxels[i - 1], &shape->voxels[i]) <= 0);
    }
    if (!sorted)
        qsort(shape->voxels, shape->size, sizeof *shape->voxels, voxel_compare);
}

void shape_turn(const struct shape *shape, pzl_symmetry turn, struct shape *turned)
{
    turned->size = shape->size;
    for (size_t i = 0; i < shape->size; i++)
        turned->voxels[i] = turn_voxel(turn, shape->extent, shape->voxels[i]);
    shape_settle(turned);
}

int shape_compare(const struct shape *one, const struct shape *other)
{
    if (one->size != other->size)
        return one->size < other->size ? -1 : 1;
    for (size_t i = 0; i < one->size; i++) {
        int order = voxel_compare(&one->voxels[i], &other->voxels[i]);
        if (order != 0)
            return order;
    }
    return 0;
}

#include <pzl/kits/fitting.h>

#include <stdlib.h>

enum { MOST_VOXELS_TO_MARK = 1024 };

void fitting_voxels_bounds(const struct fitting_voxel *voxels, size_t size, int32_t corner[PZL_AXES],
                           int32_t extent[PZL_AXES])
{
    for (int axis = 0; axis < PZL_AXES; axis++) {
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

int fitting_voxel_compare(const void *left, const void *right)
{
    static const int significance[PZL_AXES] = {PZL_LAYER, PZL_ROW, PZL_COLUMN};
    const struct fitting_voxel *one = left;
    const struct fitting_voxel *other = right;
    for (int i = 0; i < PZL_AXES; i++) {
        int axis = significance[i];
        if (one->at[axis] != other->at[axis])
            return one->at[axis] - other->at[axis];
    }
    return one->colour - other->colour;
}

const struct fitting_voxel *fitting_voxels_first(const struct fitting_voxel *voxels, size_t size)
{
    const struct fitting_voxel *first = voxels;
    for (size_t i = 1; i < size; i++)
        first = fitting_voxel_compare(&voxels[i], first) < 0 ? &voxels[i] : first;
    return first;
}

/* Where the box is small, a bit for each of its cells sorts them faster than comparisons. False if that will not do.
 * The voxels lie within the shape's extent. */
static bool sort_by_marks(struct fitting_shape *shape)
{
    enum { WORD = 64, MOST_WORDS = 64 };
    const int32_t *extent = shape->extent;
    if ((double)extent[PZL_ROW] * extent[PZL_COLUMN] * extent[PZL_LAYER] > WORD * MOST_WORDS)
        return false;
    uint64_t marks[MOST_WORDS] = {0};
    uint16_t number_at[WORD * MOST_WORDS];
    struct fitting_voxel unsorted[MOST_VOXELS_TO_MARK];
    for (size_t i = 0; i < shape->size; i++) {
        const int32_t *at = shape->voxels[i].at;
        size_t cell = ((size_t)at[PZL_LAYER] * extent[PZL_ROW] + at[PZL_ROW]) * extent[PZL_COLUMN] + at[PZL_COLUMN];
        if (marks[cell / WORD] >> cell % WORD & 1)
            return false;
        marks[cell / WORD] |= UINT64_C(1) << cell % WORD;
        number_at[cell] = (uint16_t)i;
        unsorted[i] = shape->voxels[i];
    }
    for (size_t word = 0, next = 0; next < shape->size; word++) {
        for (uint64_t bits = marks[word]; bits; bits &= bits - 1)
            shape->voxels[next++] = unsorted[number_at[word * WORD + __builtin_ctzll(bits)]];
    }
    return true;
}

void fitting_shape_settle(const struct fitting_lattice *lattice, struct fitting_shape *shape, int32_t shift[PZL_AXES])
{
    int32_t corner[PZL_AXES];
    int32_t back[PZL_AXES];
    fitting_voxels_bounds(shape->voxels, shape->size, corner, shape->extent);
    fitting_lattice_shift_below(lattice, corner, back);
    bool sorted = true;
    for (size_t i = 0; i < shape->size; i++) {
        for (int axis = 0; axis < PZL_AXES; axis++)
            shape->voxels[i].at[axis] -= back[axis];
        sorted = sorted && (i == 0 || fitting_voxel_compare(&shape->voxels[i - 1], &shape->voxels[i]) <= 0);
    }
    for (int axis = 0; axis < PZL_AXES; axis++) {
        shape->extent[axis] += corner[axis] - back[axis];
        if (shift)
            shift[axis] = back[axis];
    }
    if (!sorted && (shape->size > MOST_VOXELS_TO_MARK || !sort_by_marks(shape)))
        qsort(shape->voxels, shape->size, sizeof *shape->voxels, fitting_voxel_compare);
}

bool fitting_voxel_turn(const struct fitting_lattice *lattice, const struct fitting_turn *turn,
                        const int32_t pivot[PZL_AXES], struct fitting_voxel voxel, struct fitting_voxel *turned)
{
    /* Only spheres care which point it is, and any of them can be shifted to the origin. */
    for (int axis = 0; lattice->round && axis < PZL_AXES; axis++)
        voxel.at[axis] -= pivot[axis];
    turned->colour = voxel.colour;
    return fitting_lattice_turn(lattice, turn, voxel.at, turned->at);
}

bool fitting_shape_turn(const struct fitting_lattice *lattice, const struct fitting_shape *shape,
                        const struct fitting_turn *turn, struct fitting_shape *turned)
{
    turned->size = shape->size;
    for (size_t i = 0; i < shape->size; i++) {
        if (!fitting_voxel_turn(lattice, turn, shape->voxels[0].at, shape->voxels[i], &turned->voxels[i]))
            return false;
    }
    fitting_shape_settle(lattice, turned, NULL);
    return true;
}

int fitting_shape_compare(const struct fitting_shape *one, const struct fitting_shape *other)
{
    if (one->size != other->size)
        return one->size < other->size ? -1 : 1;
    for (size_t i = 0; i < one->size; i++) {
        int order = fitting_voxel_compare(&one->voxels[i], &other->voxels[i]);
        if (order != 0)
            return order;
    }
    return 0;
}

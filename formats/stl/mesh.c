#include "mesh.h"

#include <math.h>

struct point unit_length(struct point direction)
{
    double length = sqrt(dot(direction, direction));
    return along((struct point){0}, direction, length > 0 ? 1 / length : 0);
}

struct point normal_of(const struct triangle *triangle)
{
    const struct point *corners = triangle->corners;
    return cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]));
}

struct point blank_point(const struct blank *blank, const int32_t corner[PZL_AXES])
{
    const double *scale = blank->lattice->corner_unit;
    return (struct point){corner[PZL_COLUMN] * scale[PZL_COLUMN] * blank->unit,
                          corner[PZL_ROW] * scale[PZL_ROW] * blank->unit,
                          corner[PZL_LAYER] * scale[PZL_LAYER] * blank->unit};
}

struct point blank_centre(const struct blank *blank, const struct fitting_solid *solid)
{
    struct point centre = {0};
    for (size_t i = 0; i < solid->corner_count; i++)
        centre = along(centre, blank_point(blank, solid->corners[i]), 1 / (double)solid->corner_count);
    return centre;
}

void mesh_add(struct mesh *mesh, const struct point *corners, size_t count, struct point outwards)
{
    struct point area = {0};
    for (size_t i = 2; i < count; i++)
        area = along(area, normal_of(&(struct triangle){{corners[0], corners[i - 1], corners[i]}}), 1);
    bool reversed = dot(area, outwards) < 0;
    for (size_t i = 2; i < count; i++) {
        struct triangle *grown = pzl_grow(mesh->job, mesh->triangles, mesh->count, &mesh->capacity, sizeof *grown);
        if (!grown)
            return;
        mesh->triangles = grown;
        grown[mesh->count++] = (struct triangle){{corners[0], corners[i - !reversed], corners[i - reversed]}};
    }
}

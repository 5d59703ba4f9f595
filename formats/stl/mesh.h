/* Triangles in space, and the surfaces of pieces. */
#ifndef STL_MESH_H
#define STL_MESH_H

#include <pzl/kits/fitting.h>

/* x is along the columns, y along the rows and z along the layers, in millimetres. */
struct point {
    double x, y, z;
};

struct triangle {
    struct point corners[3]; /* anticlockwise, seen from outside */
};

struct mesh {
    pzl_job *job; /* owns the triangles, and is marked if there was no room for one */
    struct triangle *triangles;
    size_t count, capacity;
};

/* One piece, and the sizes to make it in. */
struct blank {
    const struct fitting_lattice *lattice;
    struct fitting_board grid;
    double unit, clearance, bevel;
};

static inline struct point along(struct point from, struct point direction, double times)
{
    return (struct point){from.x + times * direction.x, from.y + times * direction.y, from.z + times * direction.z};
}

static inline struct point minus(struct point one, struct point other)
{
    return along(one, other, -1);
}

static inline double dot(struct point one, struct point other)
{
    return one.x * other.x + one.y * other.y + one.z * other.z;
}

static inline struct point cross(struct point one, struct point other)
{
    return (struct point){one.y * other.z - one.z * other.y, one.z * other.x - one.x * other.z,
                          one.x * other.y - one.y * other.x};
}

struct point unit_length(struct point direction);
struct point normal_of(const struct triangle *triangle);

/* Where a corner of a cell's solid is. */
struct point blank_point(const struct blank *blank, const int32_t corner[PZL_AXES]);

/* The mean of a solid's corners. */
struct point blank_centre(const struct blank *blank, const struct fitting_solid *solid);

/* Adds a convex polygon, given in either sense, whose outside faces about this way. */
void mesh_add(struct mesh *mesh, const struct point *corners, size_t count, struct point outwards);

/* Each adds the closed surface of a piece: one of cells with flat faces, or one of spheres. */
void mesh_add_bevelled(struct mesh *mesh, const struct blank *blank);
void mesh_add_balls(struct mesh *mesh, const struct blank *blank);

#endif

/* The projection is parallel, and cells are painted from back to front, each with the faces that look at the viewer. */
#include "perspective.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { UNIT = 100, CIRCLE_POINTS = 24, SHADES = 3, CHANNEL_BITS = 8, BRIGHTEST = 255 };

#define FULL_TURN 6.283185307179586

/* Directions in space, by rows, columns and layers. */
static const struct camera {
    double right[PZL_AXES], down[PZL_AXES], towards[PZL_AXES];
} CAMERAS[] = {
    [FROM_ABOVE] = {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
    [FROM_A_CORNER] = {{-0.530, 0.848, 0}, {0.398, 0.249, 0.883}, {0.749, 0.468, -0.469}},
};

static const double LIGHT[PZL_AXES] = {0.45, 0.05, -0.89};

/* Hues a golden angle apart stay distinct for any number of pieces. All are light enough to write on. */
uint32_t piece_rgb(size_t piece, size_t copy)
{
    static const double golden_turn = 0.381966;
    static const double darkest[SHADES] = {110, 175, 60};
    static const double brightest = 245;
    double hue = fmod((double)piece * golden_turn, 1);
    double low = darkest[(copy + piece / 8) % SHADES];
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
        double distance = fabs(remainder(hue - channel / 3.0, 1));
        rgb = rgb << CHANNEL_BITS | (uint32_t)(low + (brightest - low) * fmin(1, fmax(0, 2 - 6 * distance)));
    }
    return rgb;
}

static double dot(const double one[PZL_AXES], const double other[PZL_AXES])
{
    return one[PZL_ROW] * other[PZL_ROW] + one[PZL_COLUMN] * other[PZL_COLUMN] + one[PZL_LAYER] * other[PZL_LAYER];
}

/* A solid's corners in space, and after them its centre. */
static void measure(const struct fitting_lattice *lattice, const struct fitting_solid *solid, double points[][PZL_AXES])
{
    for (int axis = 0; axis < PZL_AXES; axis++) {
        points[solid->corner_count][axis] = 0;
        for (size_t i = 0; i < solid->corner_count; i++) {
            points[i][axis] = solid->corners[i][axis] * lattice->corner_unit[axis];
            points[solid->corner_count][axis] += points[i][axis] / (double)solid->corner_count;
        }
    }
}

static void outward_normal(double points[][PZL_AXES], const struct fitting_face *face, const double centre[PZL_AXES],
                           double normal[PZL_AXES])
{
    const double *start = points[face->corners[0]];
    const double *one = points[face->corners[1]];
    const double *other = points[face->corners[2]];
    for (int axis = 0; axis < PZL_AXES; axis++) {
        int next = (axis + 1) % PZL_AXES;
        int last = (axis + 2) % PZL_AXES;
        normal[axis] = (one[next] - start[next]) * (other[last] - start[last]) -
                       (one[last] - start[last]) * (other[next] - start[next]);
    }
    double length = copysign(sqrt(dot(normal, normal)), dot(normal, start) - dot(normal, centre));
    for (int axis = 0; axis < PZL_AXES; axis++)
        normal[axis] /= length;
}

/* Returns the list for its points. */
static pzl_node *add_polygon(pzl_node *polygons, const struct painted_cell *cell, double brightness)
{
    pzl_node *polygon = pzl_put_map(polygons, NULL);
    uint32_t shaded = 0;
    for (int shift = 0; shift < 3 * CHANNEL_BITS; shift += CHANNEL_BITS)
        shaded |= (uint32_t)((cell->rgb >> shift & BRIGHTEST) * fmin(1, brightness)) << shift;
    pzl_put_format(polygon, "colour", "#%06x", shaded);
    pzl_put_text(polygon, "symbol", cell->symbol);
    return pzl_put_list(polygon, "points");
}

static void add_point(pzl_node *list, const struct camera *camera, const double point[PZL_AXES], double right,
                      double down)
{
    pzl_put_int(list, NULL, lround(UNIT * (dot(point, camera->right) + right)));
    pzl_put_int(list, NULL, lround(UNIT * (dot(point, camera->down) + down)));
}

static int by_nearness(const void *one, const void *other)
{
    double difference = ((const struct painted_cell *)one)->nearness - ((const struct painted_cell *)other)->nearness;
    return (difference > 0) - (difference < 0);
}

static int by_place(const void *one, const void *other)
{
    return memcmp(one, other, PZL_AXES * sizeof(int32_t));
}

/* `filled` has each cell's owner as its colour. */
static void add_borders(const struct fitting_lattice *lattice, const struct fitting_voxel *filled, size_t count,
                        pzl_node *polygons)
{
    for (const struct fitting_voxel *cell = filled; cell < filled + count; cell++) {
        struct fitting_solid solid;
        double points[FITTING_MOST_CORNERS + 1][PZL_AXES];
        lattice->solid(cell->at, &solid);
        measure(lattice, &solid, points);
        for (const struct fitting_face *face = solid.faces; face < solid.faces + solid.face_count; face++) {
            const struct fitting_voxel *beyond = bsearch(face->beyond, filled, count, sizeof *filled, by_place);
            bool joined = beyond && beyond->colour == cell->colour;
            /* Spheres show which belong together by a line between them. */
            if (face->beyond[PZL_LAYER] != cell->at[PZL_LAYER] || (lattice->round ? !joined || !cell->colour : joined))
                continue;
            pzl_node *line = pzl_put_map(polygons, NULL);
            pzl_put_text(line, "outline", "thick");
            pzl_node *list = pzl_put_list(line, "points");
            const double *middle = points[solid.corner_count];
            add_point(list, &CAMERAS[FROM_ABOVE], lattice->round ? middle : points[face->corners[0]], 0, 0);
            if (lattice->round)
                add_point(list, &CAMERAS[FROM_ABOVE], middle,
                          (face->beyond[PZL_COLUMN] - cell->at[PZL_COLUMN]) * lattice->corner_unit[PZL_COLUMN],
                          (face->beyond[PZL_ROW] - cell->at[PZL_ROW]) * lattice->corner_unit[PZL_ROW]);
            else
                add_point(list, &CAMERAS[FROM_ABOVE], points[face->corners[1]], 0, 0);
        }
    }
}

void perspective_draw(pzl_job *job, const struct fitting_lattice *lattice, enum viewpoint viewpoint,
                      struct painted_cell *cells, size_t count, pzl_node *grid)
{
    const struct camera *camera = &CAMERAS[viewpoint];
    struct fitting_voxel *filled = pzl_alloc(job, count + 1, sizeof *filled);
    struct fitting_solid solid;
    double points[FITTING_MOST_CORNERS + 1][PZL_AXES];
    if (!filled)
        return;
    for (size_t i = 0; i < count; i++) {
        lattice->solid(cells[i].at, &solid);
        measure(lattice, &solid, points);
        cells[i].nearness = dot(points[solid.corner_count], camera->towards);
        filled[i] =
            (struct fitting_voxel){.at = {cells[i].at[PZL_ROW], cells[i].at[PZL_COLUMN], cells[i].at[PZL_LAYER]}};
        filled[i].colour = (int32_t)cells[i].owner;
    }
    qsort(cells, count, sizeof *cells, by_nearness);
    qsort(filled, count, sizeof *filled, by_place);
    pzl_put_int(grid, "unit", viewpoint == FROM_A_CORNER && lattice->step > 1 ? UNIT / 2 : UNIT);
    pzl_node *polygons = pzl_put_list(grid, "polygons");
    for (const struct painted_cell *cell = cells; cell < cells + count; cell++) {
        lattice->solid(cell->at, &solid);
        measure(lattice, &solid, points);
        const double *centre = points[solid.corner_count];
        pzl_node *list = lattice->round ? add_polygon(polygons, cell, 1) : NULL;
        for (int i = 0; list && i < CIRCLE_POINTS; i++)
            add_point(list, camera, centre, cos(FULL_TURN * i / CIRCLE_POINTS) / 2,
                      sin(FULL_TURN * i / CIRCLE_POINTS) / 2);
        for (const struct fitting_face *face = solid.faces; !lattice->round && face < solid.faces + solid.face_count;
             face++) {
            struct fitting_voxel beyond = {
                .at = {face->beyond[PZL_ROW], face->beyond[PZL_COLUMN], face->beyond[PZL_LAYER]}};
            double normal[PZL_AXES];
            outward_normal(points, face, centre, normal);
            if (dot(normal, camera->towards) <= 0 || bsearch(&beyond, filled, count, sizeof beyond, by_place))
                continue;
            list = add_polygon(polygons, cell, 0.7 + 0.35 * dot(normal, LIGHT));
            for (size_t i = 0; i < face->size; i++)
                add_point(list, camera, points[face->corners[i]], 0, 0);
        }
    }
    if (viewpoint == FROM_ABOVE)
        add_borders(lattice, filled, count, polygons);
}

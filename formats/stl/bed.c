#include "bed.h"

#include <math.h>

enum { MOST_SIDES = 64 };

/* In millimetres: the room between pieces, and how far from the bed a face still lies on it. */
#define SPACING 5.0
#define FLUSH 1e-4

/* The area that touches the bed if a direction points down, less a little for the height. */
static double footing(const struct mesh *mesh, struct point down)
{
    double lowest = -HUGE_VAL;
    double highest = HUGE_VAL;
    double area = 0;
    for (size_t i = 0; i < 3 * mesh->count; i++) {
        lowest = fmax(lowest, dot(mesh->triangles[i / 3].corners[i % 3], down));
        highest = fmin(highest, dot(mesh->triangles[i / 3].corners[i % 3], down));
    }
    for (const struct triangle *triangle = mesh->triangles; triangle < mesh->triangles + mesh->count; triangle++) {
        const struct point *corners = triangle->corners;
        if (fmin(dot(corners[0], down), fmin(dot(corners[1], down), dot(corners[2], down))) > lowest - FLUSH)
            area += dot(normal_of(triangle), down) / 2;
    }
    return area - (lowest - highest) / 10;
}

static struct point best_side(const struct mesh *mesh)
{
    struct point sides[MOST_SIDES] = {{0, 0, -1}};
    size_t count = 1;
    struct point best = sides[0];
    double firmest = footing(mesh, best);
    for (size_t i = 0; i < mesh->count && count < MOST_SIDES; i++) {
        struct point down = unit_length(normal_of(&mesh->triangles[i]));
        size_t known = 0;
        while (known < count && dot(sides[known], down) < 1 - FLUSH)
            known++;
        if (known < count || dot(down, down) == 0)
            continue;
        sides[count++] = down;
        double firmness = footing(mesh, down);
        best = firmness > firmest + FLUSH ? down : best;
        firmest = fmax(firmest, firmness);
    }
    return best;
}

struct point bed_lay_flat(struct mesh *mesh)
{
    struct point up = minus((struct point){0}, best_side(mesh));
    struct point guide = fabs(up.x) < 0.9 ? (struct point){1, 0, 0} : (struct point){0, 1, 0};
    struct point right = unit_length(along(guide, up, -dot(guide, up)));
    struct point back = cross(up, right);
    struct point low = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
    struct point box = {0};
    for (size_t i = 0; i < 3 * mesh->count; i++) {
        struct point *point = &mesh->triangles[i / 3].corners[i % 3];
        *point = (struct point){dot(*point, right), dot(*point, back), dot(*point, up)};
        low = (struct point){fmin(low.x, point->x), fmin(low.y, point->y), fmin(low.z, point->z)};
    }
    for (size_t i = 0; i < 3 * mesh->count; i++) {
        struct point *point = &mesh->triangles[i / 3].corners[i % 3];
        *point = minus(*point, low);
        point->z = point->z < FLUSH ? 0 : point->z;
        box = (struct point){fmax(box.x, point->x), fmax(box.y, point->y), fmax(box.z, point->z)};
    }
    return box;
}

struct point bed_place(struct bed *bed, struct point box)
{
    if (bed->x > 0 && bed->x + box.x > bed->width)
        *bed = (struct bed){bed->width, 0, bed->y + bed->row_depth + SPACING, 0};
    struct point place = {bed->x, bed->y, 0};
    bed->x += box.x + SPACING;
    bed->row_depth = fmax(bed->row_depth, box.y);
    return place;
}

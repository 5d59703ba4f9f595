/*
 * The ways to divide space into cells, as data. Every lattice lives in a box of whole coordinates, as in BurrTools, and
 * says which of them are cells, which shifts and turns keep it, what a cell looks like, and how pieces can slide.
 */
#ifndef PZL_KITS_FITTING_LATTICE_H
#define PZL_KITS_FITTING_LATTICE_H

#include <pzl/kits/grid.h>

enum {
    FITTING_MOST_TURNS = 240,
    FITTING_MOST_SLIDES = 4,
    FITTING_MOST_CORNERS = 14,
    FITTING_MOST_FACES = 12,
    FITTING_MOST_FACE_CORNERS = 4
};

/* A rotation or a reflection. It acts on the centres of cells, and the product is divided by the lattice's divisor. */
struct fitting_turn {
    int8_t matrix[PZL_AXES][PZL_AXES];
    bool mirrors;
};

struct fitting_turns {
    size_t count;
    struct fitting_turn items[FITTING_MOST_TURNS];
};

/* The turns from which a player can make all others. Only spheres need the spin. */
enum fitting_motion {
    FITTING_MOTION_TURN,
    FITTING_MOTION_FLIP,
    FITTING_MOTION_ROLL,
    FITTING_MOTION_SPIN,
    FITTING_MOTIONS
};

/* The space that one cell takes. For a sphere it is all that is nearer to it than to another. */
struct fitting_solid {
    size_t corner_count, face_count;
    int32_t corners[FITTING_MOST_CORNERS][PZL_AXES]; /* in units of the lattice's `corner_unit` */
    struct fitting_face {
        int32_t beyond[PZL_AXES]; /* the neighbour on its other side */
        size_t size;
        uint8_t corners[FITTING_MOST_FACE_CORNERS]; /* around it, in either sense */
    } faces[FITTING_MOST_FACES];
};

struct fitting_lattice {
    const char *name;
    bool (*has_cell)(const int32_t at[PZL_AXES]); /* NULL if every coordinate is a cell */

    /* A shift keeps the lattice if it is whole steps along each axis, and even in all along those that alternate. */
    int32_t step;
    bool alternates[PZL_AXES];

    /* A cell's centre is at * scale + offset, and `tilt` further down if its row and column add up to an odd number. */
    int32_t scale[PZL_AXES], offset[PZL_AXES], tilt;
    int32_t divisor;
    size_t turn_count;
    struct fitting_turn (*turn)(size_t number);
    uint8_t motions[FITTING_MOTIONS]; /* numbers of turns; 0 for none */

    bool chequered; /* cells that touch differ in whether their coordinates add up to an even number */
    bool round;     /* a cell is the ball inside its solid */

    void (*solid)(const int32_t at[PZL_AXES], struct fitting_solid *solid);
    double corner_unit[PZL_AXES]; /* as a share of a cube's edge, a triangle's side or a sphere's diameter */

    /* The directions in which pieces slide, each as its least shift; none where pzl cannot take puzzles apart. A cell
     * slides along a track: `track` names it by two numbers, and gives the cell's place on it as the third. */
    size_t slide_count;
    int32_t slides[FITTING_MOST_SLIDES][PZL_AXES];
    void (*track)(const int32_t at[PZL_AXES], size_t slide, int32_t track[PZL_AXES]);
};

/* In the order in which BurrTools numbers them. */
enum { FITTING_LATTICE_COUNT = 5 };
extern const struct fitting_lattice FITTING_LATTICES[FITTING_LATTICE_COUNT];

#define FITTING_CUBES (&FITTING_LATTICES[0])
#define FITTING_LATTICE_NAMES "cubes|prisms|spheres|rhombic|tetra-octa"

/* Cubes for NULL or an unknown name. */
const struct fitting_lattice *fitting_lattice_named(const char *name);

static inline bool fitting_lattice_has_cell(const struct fitting_lattice *lattice, const int32_t at[PZL_AXES])
{
    return !lattice->has_cell || lattice->has_cell(at);
}

static inline int32_t fitting_floor_divide(int32_t number, int32_t divisor)
{
    return divisor == 1 ? number : number / divisor - (number % divisor < 0);
}

/* The shift that brings a place as near to the origin as the lattice allows, without making it negative. */
void fitting_lattice_shift_below(const struct fitting_lattice *lattice, const int32_t at[PZL_AXES],
                                 int32_t shift[PZL_AXES]);

/* Whether going from one place to another is a shift that keeps the lattice. */
bool fitting_lattice_allows_shift(const struct fitting_lattice *lattice, const int32_t from[PZL_AXES],
                                  const int32_t to[PZL_AXES]);

/* Lists the turns within a layer, or those of space, with the identity first. */
void fitting_lattice_turns(const struct fitting_lattice *lattice, bool in_space, bool with_mirrors,
                           struct fitting_turns *turns);

/*
 * Turns a cell about the origin. False, with the nearest place, if it lands between cells: two layers of spheres can be
 * stacked in two ways, so there are turns that only flat pieces survive. `turned` must not be `at`.
 */
bool fitting_lattice_turn(const struct fitting_lattice *lattice, const struct fitting_turn *turn,
                          const int32_t at[PZL_AXES], int32_t turned[PZL_AXES]);

#endif

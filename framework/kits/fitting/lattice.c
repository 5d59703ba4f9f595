#include <pzl/kits/fitting.h>

#include "solids.h"

#include <stdlib.h>
#include <string.h>

#define SQRT_HALF 0.70710678118654752
#define TRIANGLE_HEIGHT 0.86602540378443865

enum { PRISM_DIVISOR = 2, SPHERE_DIVISOR = 3, SIXTHS = 6, PRISM_TURNS = 4 * SIXTHS, DIAGONALS = 4 };

/* The number is a pzl_symmetry. */
static struct fitting_turn cube_turn(size_t number)
{
    struct fitting_turn turn = {.mirrors = pzl_symmetry_mirrors((pzl_symmetry)number)};
    for (int axis = 0; axis < PZL_AXES; axis++)
        turn.matrix[axis][pzl_symmetry_source((pzl_symmetry)number, axis)] = number >> axis & 1 ? -1 : 1;
    return turn;
}

/* Some sixths of a full turn, after the columns and the layers are each reversed or not. */
static struct fitting_turn prism_turn(size_t number)
{
    static const int twice_cosine[SIXTHS] = {2, 1, -1, -2, -1, 1};
    static const int sine_sign[SIXTHS] = {0, 1, 1, 0, -1, -1};
    int cosine = twice_cosine[number % SIXTHS];
    int sine = sine_sign[number % SIXTHS];
    int across = number / SIXTHS & 1 ? -1 : 1;
    int up = number / SIXTHS & 2 ? -1 : 1;
    struct fitting_turn turn = {.mirrors = across != up};
    turn.matrix[PZL_ROW][PZL_ROW] = (int8_t)cosine;
    turn.matrix[PZL_ROW][PZL_COLUMN] = (int8_t)(3 * sine * across);
    turn.matrix[PZL_COLUMN][PZL_ROW] = (int8_t)-sine;
    turn.matrix[PZL_COLUMN][PZL_COLUMN] = (int8_t)(cosine * across);
    turn.matrix[PZL_LAYER][PZL_LAYER] = (int8_t)(PRISM_DIVISOR * up);
    return turn;
}

/* A turn of the cube, alone or after a half turn about one of its diagonals. */
static struct fitting_turn sphere_turn(size_t number)
{
    static const int diagonals[DIAGONALS][PZL_AXES] = {{1, 1, 1}, {-1, 1, 1}, {1, -1, 1}, {1, 1, -1}};
    struct fitting_turn cubic = cube_turn(number % PZL_SYMMETRIES);
    struct fitting_turn turn = {.mirrors = cubic.mirrors};
    for (int axis = 0; axis < PZL_AXES; axis++) {
        int via = pzl_symmetry_source(number % PZL_SYMMETRIES, axis);
        for (int from = 0; from < PZL_AXES; from++) {
            int entry = via == from ? SPHERE_DIVISOR : 0;
            if (number >= PZL_SYMMETRIES) {
                const int *diagonal = diagonals[number / PZL_SYMMETRIES - 1];
                entry = 2 * diagonal[via] * diagonal[from] - entry;
            }
            turn.matrix[axis][from] = (int8_t)(cubic.matrix[axis][via] * entry);
        }
    }
    return turn;
}

static void cube_track(const int32_t at[PZL_AXES], size_t slide, int32_t track[PZL_AXES])
{
    for (size_t i = 0; i < PZL_AXES; i++)
        track[i] = at[(slide + 1 + i) % PZL_AXES];
}

/* Within a layer a track is a strip of triangles, of which a piece passes two with each step. */
static void prism_track(const int32_t at[PZL_AXES], size_t slide, int32_t track[PZL_AXES])
{
    int32_t along_slope = 2 * at[PZL_ROW] + ((at[PZL_ROW] + at[PZL_COLUMN]) & 1);
    const int32_t tracks[FITTING_MOST_SLIDES][PZL_AXES] = {
        {at[PZL_LAYER], at[PZL_ROW], at[PZL_COLUMN]},
        {at[PZL_LAYER], fitting_floor_divide(at[PZL_COLUMN] - at[PZL_ROW], 2), along_slope},
        {at[PZL_LAYER], fitting_floor_divide(at[PZL_COLUMN] + at[PZL_ROW] + 1, 2), along_slope},
        {at[PZL_ROW], at[PZL_COLUMN], at[PZL_LAYER]},
    };
    memcpy(track, tracks[slide], sizeof tracks[slide]);
}

static bool is_sphere(const int32_t at[PZL_AXES])
{
    return (at[PZL_ROW] + at[PZL_COLUMN] + at[PZL_LAYER]) % 2 == 0;
}

/* From the middle of its block, a cell lies 0, 1 and 2 away along the axes, in some order. */
static bool is_rhombic_cell(const int32_t at[PZL_AXES])
{
    unsigned distances = 0;
    for (int axis = 0; axis < PZL_AXES; axis++)
        distances |= 1U << abs(from_block_middle(at[axis], RHOMBIC_BLOCK));
    return distances == (1U << PZL_AXES) - 1;
}

/* The middle of a block, or one of the four of its corners that this block has. */
static bool is_tetra_octa_cell(const int32_t at[PZL_AXES])
{
    int sign = 1;
    bool middle = true;
    for (int axis = 0; axis < PZL_AXES; axis++) {
        sign *= from_block_middle(at[axis], TETRA_OCTA_BLOCK);
        middle = middle && from_block_middle(at[axis], TETRA_OCTA_BLOCK) == 0;
    }
    return middle || sign == tetra_octa_hand(at);
}

#define CUBE_MOTIONS PZL_QUARTER_TURN, PZL_MIRROR_COLUMNS, PZL_QUARTER_ROLL

/* Blocks turn as cubes do, about a corner of the box. */
#define BLOCK_TURNS                                                                                                    \
    .scale = {2, 2, 2}, .offset = {1, 1, 1}, .divisor = 1, .turn_count = PZL_SYMMETRIES, .turn = cube_turn,            \
    .motions = {CUBE_MOTIONS}

const struct fitting_lattice FITTING_LATTICES[FITTING_LATTICE_COUNT] = {
    {
        .name = "cubes",
        .step = 1,
        .scale = {1, 1, 1},
        .divisor = 1,
        .turn_count = PZL_SYMMETRIES,
        .turn = cube_turn,
        .motions = {CUBE_MOTIONS},
        .solid = fitting_cube_solid,
        .corner_unit = {1, 1, 1},
        .chequered = true,
        .slide_count = PZL_AXES,
        .slides = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        .track = cube_track,
    },
    {
        .name = "prisms",
        .step = 1,
        .alternates = {[PZL_ROW] = true, [PZL_COLUMN] = true},
        .scale = {3, 1, 1},
        .offset = {1, 1, 0},
        .tilt = 1,
        .divisor = PRISM_DIVISOR,
        .turn_count = PRISM_TURNS,
        .turn = prism_turn,
        .motions = {1, SIXTHS, 3 * SIXTHS},
        .solid = fitting_prism_solid,
        .corner_unit = {TRIANGLE_HEIGHT, 0.5, 1},
        .chequered = true,
        .slide_count = FITTING_MOST_SLIDES,
        .slides = {{0, 2, 0}, {1, 1, 0}, {1, -1, 0}, {0, 0, 1}},
        .track = prism_track,
    },
    {
        .name = "spheres",
        .has_cell = is_sphere,
        .step = 1,
        .alternates = {true, true, true},
        .scale = {1, 1, 1},
        .divisor = SPHERE_DIVISOR,
        .turn_count = FITTING_MOST_TURNS,
        .turn = sphere_turn,
        .motions = {CUBE_MOTIONS, PZL_SYMMETRIES},
        .solid = fitting_sphere_solid,
        .corner_unit = {SQRT_HALF / 2, SQRT_HALF / 2, SQRT_HALF / 2},
        .round = true,
    },
    {
        .name = "rhombic",
        .has_cell = is_rhombic_cell,
        .step = RHOMBIC_BLOCK,
        BLOCK_TURNS,
        .solid = fitting_rhombic_solid,
        .corner_unit = {0.5, 0.5, 0.5},
    },
    {
        .name = "tetra-octa",
        .has_cell = is_tetra_octa_cell,
        .step = TETRA_OCTA_BLOCK,
        .alternates = {true, true, true},
        BLOCK_TURNS,
        .solid = fitting_tetra_octa_solid,
        .corner_unit = {1, 1, 1},
    },
};

const struct fitting_lattice *fitting_lattice_named(const char *name)
{
    for (size_t i = 0; name && i < FITTING_LATTICE_COUNT; i++) {
        if (strcmp(name, FITTING_LATTICES[i].name) == 0)
            return &FITTING_LATTICES[i];
    }
    return FITTING_CUBES;
}

void fitting_lattice_shift_below(const struct fitting_lattice *lattice, const int32_t at[PZL_AXES],
                                 int32_t shift[PZL_AXES])
{
    int32_t alternations = 0;
    for (int axis = 0; axis < PZL_AXES; axis++) {
        int32_t steps = fitting_floor_divide(at[axis], lattice->step);
        alternations += lattice->alternates[axis] ? steps : 0;
        shift[axis] = steps * lattice->step;
    }
    shift[PZL_COLUMN] -= alternations & 1 ? lattice->step : 0;
}

bool fitting_lattice_allows_shift(const struct fitting_lattice *lattice, const int32_t from[PZL_AXES],
                                  const int32_t to[PZL_AXES])
{
    const int32_t wanted[PZL_AXES] = {to[PZL_ROW] - from[PZL_ROW], to[PZL_COLUMN] - from[PZL_COLUMN],
                                      to[PZL_LAYER] - from[PZL_LAYER]};
    int32_t shift[PZL_AXES];
    fitting_lattice_shift_below(lattice, wanted, shift);
    return memcmp(shift, wanted, sizeof shift) == 0;
}

void fitting_lattice_turns(const struct fitting_lattice *lattice, bool in_space, bool with_mirrors,
                           struct fitting_turns *turns)
{
    turns->count = 0;
    for (size_t number = 0; number < lattice->turn_count; number++) {
        struct fitting_turn turn = lattice->turn(number);
        if ((in_space || turn.matrix[PZL_LAYER][PZL_LAYER] == lattice->divisor) && (with_mirrors || !turn.mirrors))
            turns->items[turns->count++] = turn;
    }
}

bool fitting_lattice_turn(const struct fitting_lattice *lattice, const struct fitting_turn *turn,
                          const int32_t at[PZL_AXES], int32_t turned[PZL_AXES])
{
    if (lattice == FITTING_CUBES) { /* the same as below, where no scale and no divisor is needed */
        for (int axis = 0; axis < PZL_AXES; axis++) {
            const int8_t *line = turn->matrix[axis];
            turned[axis] =
                line[PZL_ROW] * at[PZL_ROW] + line[PZL_COLUMN] * at[PZL_COLUMN] + line[PZL_LAYER] * at[PZL_LAYER];
        }
        return true;
    }
    int32_t centre[PZL_AXES];
    for (int axis = 0; axis < PZL_AXES; axis++)
        centre[axis] = at[axis] * lattice->scale[axis] + lattice->offset[axis];
    centre[PZL_ROW] += (at[PZL_ROW] + at[PZL_COLUMN]) & lattice->tilt;
    bool exact = true;
    for (int axis = 0; axis < PZL_AXES; axis++) {
        const int8_t *line = turn->matrix[axis];
        int32_t product = line[PZL_ROW] * centre[PZL_ROW] + line[PZL_COLUMN] * centre[PZL_COLUMN] +
                          line[PZL_LAYER] * centre[PZL_LAYER];
        int32_t quotient = fitting_floor_divide(product + lattice->divisor / 2, lattice->divisor);
        exact = exact && quotient * lattice->divisor == product;
        turned[axis] = fitting_floor_divide(quotient - lattice->offset[axis], lattice->scale[axis]);
    }
    return exact;
}

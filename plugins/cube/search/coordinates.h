/* Coordinates: numbers that each describe one aspect of a cube, and change under a turn in a way that depends on
 * nothing else. All are 0 for a solved cube. */
#ifndef CUBE_COORDINATES_H
#define CUBE_COORDINATES_H

#include "search/geometry.h"

enum { TWISTS = 2187, FLIPS = 2048, SLICES = 495, ORDERS_OF_8 = 40320, ORDERS_OF_4 = 24 };

/* Bits of a piece's number: an edge of the slice between U and D; another piece of the D layer. */
enum { SLICE_BIT = 8, D_LAYER_BIT = 4, FIRST_SLICE_EDGE = 8 };

typedef uint32_t coordinate(const struct cubies *cube);

coordinate coordinate_twist;
coordinate coordinate_flip;
coordinate coordinate_slice; /* which places hold the four slice edges */
coordinate coordinate_corner_order;

/* These two are coordinates only while the slice edges are in the slice. */
coordinate coordinate_edge_order;
coordinate coordinate_slice_order;

/* The number of an order of at most eight pieces, which are told apart by their lowest three bits. */
uint32_t rank_order(const uint8_t *pieces, int count);

/* The number of a choice of four places out of `count`, given as bits. The last four are 0. */
uint32_t rank_choice(uint32_t places, int count);

/* A cube for each value of a coordinate, and what the turns do to the values. */
struct coordinate_map {
    coordinate *value_of;
    size_t values;
    struct cubies *examples;
};

/* Explores a coordinate from the solved cube. `after` is NULL, or gets a row for each value with an entry for each of
 * the turns, in their order. The job owns the examples; false if memory runs out. */
bool coordinate_explore(pzl_job *job, const struct geometry *geometry, struct coordinate_map *map, move_set turns,
                        uint16_t *after);

/* The value as seen through a symmetry. */
uint32_t coordinate_seen(const struct geometry *geometry, const struct coordinate_map *map, size_t value, int symmetry);

/* Sorts the values into classes that are alike under the symmetries. For each value, `classes` gets its class shifted
 * by SYMMETRY_BITS, plus a symmetry through which it looks like the class's first member. */
struct value_class {
    uint32_t first;
    uint32_t symmetries; /* one bit for each through which the first member looks like itself */
};

void coordinate_classify(const struct geometry *geometry, const struct coordinate_map *map, uint32_t *classes,
                         struct value_class *members);

#endif

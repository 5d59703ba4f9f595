/* The flat cube: a square of 3 by 3 tiles whose outer rows and columns rotate. */
#ifndef FLAT_CUBE_TILES_H
#define FLAT_CUBE_TILES_H

#include <pzl/kits/permutation.h>

enum { FLAT_SIDE = 3, FLAT_TILES = FLAT_SIDE * FLAT_SIDE, FLAT_CENTRE = 4 };

#define FLAT_DEFAULT_TARGET "RRW\nGCW\nGBB\n"

/* Row by row. Each tile is one letter, as a text that the job owns. */
struct tiles {
    const char *letters[FLAT_TILES];
};

/* Reads nine tiles, in three rows or in one. A fault is reported at `where`, with `what` as the name of the text. */
pzl_result tiles_read(pzl_job *job, const char *text, const pzl_node *where, const char *what, struct tiles *tiles);

/* Reads the tiles and the target of a normalised puzzle. */
pzl_result tiles_read_puzzle(pzl_job *job, const pzl_node *puzzle, struct tiles *tiles, struct tiles *target);

void tiles_put(pzl_job *job, pzl_node *map, const char *key, const struct tiles *tiles);

/* Appends the rows, with a space after each. */
void tiles_write(pzl_buffer *out, const struct tiles *tiles);

bool tiles_equal(const struct tiles *one, const struct tiles *other);

#endif

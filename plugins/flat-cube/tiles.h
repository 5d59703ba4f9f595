/* The flat cube: a square of 3 by 3 tiles whose outer rows and columns rotate. */
#ifndef FLAT_CUBE_TILES_H
#define FLAT_CUBE_TILES_H

#include <pzl/kits/permutation.h>

enum { FLAT_SIDE = 3, FLAT_TILES = FLAT_SIDE * FLAT_SIDE, FLAT_CENTRE = 4, FLAT_MOVES = 8, FLAT_MAX_MOVES = 10000 };

#define FLAT_DEFAULT_TARGET "RRW\nGCW\nGBB\n"

/* Row by row. Each tile is one letter, as a text that the job owns. */
struct tiles {
    const char *letters[FLAT_TILES];
};

/* A move is a number below FLAT_MOVES, in the order U U' R R' L L' B B'. So `move ^ 1` undoes it. */
struct flat_moves {
    uint8_t *items;
    size_t count;
};

/* Reads nine tiles, in three rows or in one. A fault is reported at `where`, with `what` as the name of the text. */
pzl_result tiles_read(pzl_job *job, const char *text, const pzl_node *where, const char *what, struct tiles *tiles);

/* Reads the tiles and the target of a normalised puzzle. */
pzl_result tiles_read_puzzle(pzl_job *job, const pzl_node *puzzle, struct tiles *tiles, struct tiles *target);

void tiles_put(pzl_job *job, pzl_node *map, const char *key, const struct tiles *tiles);

/* Appends the rows, with a space after each. */
void tiles_write(pzl_buffer *out, const struct tiles *tiles);

bool tiles_equal(const struct tiles *one, const struct tiles *other);
void tiles_move(struct tiles *tiles, int move);

/* The three places of a move. Each takes the tile of the next, and the last that of the first. */
const uint8_t *flat_move_places(int move);
const char *flat_move_name(int move);

/* Reads moves, in either case and with or without spaces; the job owns them. It reports nothing: PZL_MALFORMED gives
 * the column, from 1, of what is not a move or is one past FLAT_MAX_MOVES. */
pzl_result flat_moves_parse(pzl_job *job, const char *text, struct flat_moves *moves, size_t *column);

/* The moves with spaces between them, as a text that the job owns. */
const char *flat_moves_text(pzl_job *job, const struct flat_moves *moves);

#endif

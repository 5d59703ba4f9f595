/* Faces, and their turns as the tuned searches have them. */
#ifndef CUBE_MOVES_H
#define CUBE_MOVES_H

#include <pzl/plugin.h>

/* Opposite faces are AXES apart, and a face's number modulo AXES is its axis. */
enum face { FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B, FACES };
#define FACE_LETTERS "URFDLB"

enum { AXES = 3, TURNS = 3, FACE_TURNS = FACES * TURNS };

/* TURNS times the face, plus the clockwise quarter turns less one: U U2 U' R R2... */
typedef uint8_t cube_move;

static inline cube_move move_of(int layer, int quarters)
{
    return (cube_move)(TURNS * layer + quarters - 1);
}

static inline int move_layer(cube_move move)
{
    return move / TURNS;
}

static inline int move_quarters(cube_move move)
{
    return move % TURNS + 1;
}

static inline cube_move move_inverse(cube_move move)
{
    return move_of(move_layer(move), 4 - move_quarters(move));
}

/* Turns a sequence into the one that undoes it. */
void moves_invert(cube_move *moves, size_t count);

/* Joins turns of one face that follow each other, also across the opposite face. Returns the new count. */
size_t moves_merge(cube_move *face_turns, size_t count);

#endif

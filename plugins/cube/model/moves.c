#include "model/moves.h"

#include <string.h>

void moves_invert(cube_move *moves, size_t count)
{
    for (size_t i = 0; 2 * i < count; i++) {
        cube_move first = moves[i];
        moves[i] = move_inverse(moves[count - 1 - i]);
        moves[count - 1 - i] = move_inverse(first);
    }
}

size_t moves_merge(cube_move *face_turns, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        cube_move move = face_turns[i];
        int face = move_layer(move);
        size_t end = kept;
        if (end > 0 && move_layer(face_turns[end - 1]) == (face + AXES) % FACES)
            end--;
        if (end == 0 || move_layer(face_turns[end - 1]) != face) {
            face_turns[kept++] = move;
            continue;
        }
        int quarters = (move_quarters(face_turns[end - 1]) + move_quarters(move)) % 4;
        if (quarters > 0) {
            face_turns[end - 1] = move_of(face, quarters);
        } else {
            memmove(&face_turns[end - 1], &face_turns[end], kept - end);
            kept--;
        }
    }
    return kept;
}

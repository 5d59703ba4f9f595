/* The places for pieces on a cube of some size, and the pieces in them as the permutation kit has them. */
#ifndef CUBE_LAYOUT_H
#define CUBE_LAYOUT_H

#include "model/stickers.h"

/* Edges and fixed centres are only on cubes of odd size. Wings and the other centres come in orbits of ORBIT. */
enum kind { KIND_CORNER, KIND_EDGE, KIND_FIXED_CENTRE, KIND_WING, KIND_CENTRE, KINDS };
enum { ORBIT = WAYS_UP, NOT_A_PIECE = UINT16_MAX };

struct place {
    enum kind kind;
    int sides;
    uint16_t stickers[3];
    uint16_t first, end; /* the places that its piece can get to */
};

struct layout {
    int size;
    size_t count;
    size_t first[KINDS + 1]; /* of each kind, and their end */
    struct place *places;
    uint8_t *turns;
    pzl_perm_piece showing[KINDS][FACES][FACES][FACES]; /* the piece with these colours, from 1 within its orbit */
};

/* It lasts for the run. */
pzl_result layout_of(pzl_job *job, int size, const struct layout **layout);

/* Where a sticker is in each way up. Wing i of every orbit is beside item i of the orbit of UF's sticker on U. */
void layout_orbit(int size, int sticker, uint16_t orbit[ORBIT]);

/* The colour that a side of a place has on a solved cube. */
static inline int layout_colour(const struct layout *layout, size_t place, int side)
{
    return layout->places[place].stickers[side] / (layout->size * layout->size);
}

/* The piece in a place, numbered after the first place where it is at home; NOT_A_PIECE if none has those colours. */
pzl_perm_piece layout_piece(const struct layout *layout, const struct stickers *cube, size_t place);

/* Shows the piece whose home is at `piece.number` in a place. */
void layout_paint(const struct layout *layout, struct stickers *cube, size_t place, pzl_perm_piece piece);

/* What some turns do to the pieces. */
void layout_effect(const struct layout *layout, pzl_perm_word turns, pzl_perm_piece *effect);

/* Such as URF; or UF(4,2), with the row and the column on the first face, for a wing or a centre. */
const char *layout_name(pzl_job *job, const struct layout *layout, size_t place);

#endif

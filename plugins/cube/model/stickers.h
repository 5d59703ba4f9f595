/* A cube as one sees it. Any move applies, also those that move the centres. */
#ifndef CUBE_STICKERS_H
#define CUBE_STICKERS_H

#include "model/turns.h"

enum { MOST_STICKERS = FACES * LARGEST_SIZE * LARGEST_SIZE, MOST_COLOURS = 64, WAYS_UP = 24 };
enum { FACE_STICKERS = 9, CENTRE = 4 }; /* at size 3 */
enum { CORNERS = 8, EDGES = 12, CORNER_DBL = 6 };

/* The faces are in the order U R F D L B, each row by row as it lies in the net with U above F, the band L F R B, and D
 * below F. A colour is the number of the face that it belongs on. A cube that cannot be solved may have others. */
struct stickers {
    int size;
    uint8_t colours[MOST_STICKERS];
};

static inline int stickers_count(int size)
{
    return FACES * size * size;
}

/* The stickers of each place for a piece at size 3, the one on U or D (else on F or B) first. A corner's go clockwise.
 */
extern const uint8_t corner_stickers[CORNERS][3];
extern const uint8_t edge_stickers[EDGES][2];

/* The sticker of a cube that stands for one of size 3: in a corner, or in the middle of an edge or a face. */
int stickers_place(int size, int sticker);

struct stickers stickers_solved(int size);
void stickers_turn(struct stickers *cube, pzl_perm_step turn);
void stickers_apply(struct stickers *cube, pzl_perm_word turns);

/* For each sticker, the one that the turns bring to its place. */
void stickers_sources(int size, pzl_perm_word turns, uint16_t *sources);

/* The rotations that hold a cube in one of its WAYS_UP, written into `room`; 0 is as it is. */
pzl_perm_word stickers_way_up(int size, int way, pzl_perm_step room[2]);
struct stickers stickers_held(const struct stickers *cube, int way);

/* Whether two cubes look the same as they are held, and whether they do when one is held in some way. */
bool stickers_equal(const struct stickers *one, const struct stickers *other);
bool stickers_alike(const struct stickers *one, const struct stickers *other);

/* Whether each face has one colour. */
bool stickers_are_solved(const struct stickers *cube);

/* Finds the colour that belongs on each face: that of its centre, or at an even size the one that leaves the DBL corner
 * solved. False if that does not give each of the first six colours a face. */
bool stickers_scheme(const struct stickers *cube, uint8_t scheme[FACES]);

/* Gives each colour of a scheme the number of its face. */
void stickers_recolour(struct stickers *cube, const uint8_t scheme[FACES]);

/* Renumbers the colours after the cube's own scheme. False, with nothing changed, if there is none. */
bool stickers_name_colours(struct stickers *cube);

#endif

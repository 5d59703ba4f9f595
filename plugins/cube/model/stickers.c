#include "model/stickers.h"

#include <string.h>

const uint8_t corner_stickers[CORNERS][3] = {{8, 9, 20},   {6, 18, 38},  {0, 36, 47},  {2, 45, 11},
                                             {29, 26, 15}, {27, 44, 24}, {33, 53, 42}, {35, 17, 51}};
const uint8_t edge_stickers[EDGES][2] = {{5, 10},  {7, 19},  {3, 37},  {1, 46},  {32, 16}, {28, 25},
                                         {30, 43}, {34, 52}, {23, 12}, {21, 41}, {50, 39}, {48, 14}};

int stickers_place(int size, int sticker)
{
    int lines[3] = {0, size / 2, size - 1};
    return (sticker / FACE_STICKERS * size + lines[sticker / 3 % 3]) * size + lines[sticker % 3];
}

struct stickers stickers_solved(int size)
{
    struct stickers cube = {.size = size};
    for (int face = 0; face < FACES; face++)
        memset(cube.colours + face * size * size, face, (size_t)size * size);
    return cube;
}

static int at(int size, int face, int row, int column)
{
    return (face * size + row) * size + column;
}

/* In a clockwise quarter turn, each place takes the sticker of the next. */
static void cycle(struct stickers *cube, const int places[4], int quarters)
{
    uint8_t before[4];
    for (int i = 0; i < 4; i++)
        before[i] = cube->colours[places[i]];
    for (int i = 0; i < 4; i++)
        cube->colours[places[i]] = before[(i + quarters) & 3];
}

static void turn_face(struct stickers *cube, int face, int quarters)
{
    int size = cube->size;
    int end = size - 1;
    for (int row = 0; row < size / 2; row++)
        for (int column = 0; column < (size + 1) / 2; column++)
            cycle(cube,
                  (int[]){at(size, face, row, column), at(size, face, end - column, row),
                          at(size, face, end - row, end - column), at(size, face, column, end - row)},
                  quarters);
}

/* The stickers round a layer, which is counted from U, R or F. */
static void turn_ring(struct stickers *cube, int axis, int layer, int quarters)
{
    int size = cube->size;
    int back = size - 1 - layer;
    for (int i = 0, j = size - 1; i < size; i++, j--) {
        if (axis == FACE_U)
            cycle(cube,
                  (int[]){at(size, FACE_L, layer, i), at(size, FACE_F, layer, i), at(size, FACE_R, layer, i),
                          at(size, FACE_B, layer, i)},
                  quarters);
        else if (axis == FACE_R)
            cycle(cube,
                  (int[]){at(size, FACE_U, i, back), at(size, FACE_F, i, back), at(size, FACE_D, i, back),
                          at(size, FACE_B, j, layer)},
                  quarters);
        else
            cycle(cube,
                  (int[]){at(size, FACE_U, back, i), at(size, FACE_L, j, back), at(size, FACE_D, layer, j),
                          at(size, FACE_R, i, layer)},
                  quarters);
    }
}

void stickers_turn(struct stickers *cube, pzl_perm_step turn)
{
    turn = turn_on_axis(cube->size, turn);
    struct block block = turn_block(turn);
    for (int layer = block.first; layer <= block.last; layer++)
        turn_ring(cube, block.face, layer, turn.power);
    if (block.first == 0)
        turn_face(cube, block.face, turn.power);
    if (block.last == cube->size - 1)
        turn_face(cube, block.face + AXES, 4 - turn.power);
}

void stickers_apply(struct stickers *cube, pzl_perm_word turns)
{
    for (size_t i = 0; i < turns.count; i++)
        stickers_turn(cube, turns.steps[i]);
}

/* A colour is one byte, so each half of a sticker's number gets a cube of its own. */
void stickers_sources(int size, pzl_perm_word turns, uint16_t *sources)
{
    struct stickers low = {.size = size};
    struct stickers high = {.size = size};
    for (int i = 0; i < stickers_count(size); i++) {
        low.colours[i] = (uint8_t)i;
        high.colours[i] = (uint8_t)(i >> 8);
    }
    stickers_apply(&low, turns);
    stickers_apply(&high, turns);
    for (int i = 0; i < stickers_count(size); i++)
        sources[i] = (uint16_t)(high.colours[i] << 8 | low.colours[i]);
}

pzl_perm_word stickers_way_up(int size, int way, pzl_perm_step room[2])
{
    pzl_perm_word rotations = {room, 0};
    int top = way / 4;
    if (top > TURNS)
        room[rotations.count++] = turn_of(FACE_F, 0, size - 1, top == TURNS + 1 ? 1 : 3);
    else if (top > 0)
        room[rotations.count++] = turn_of(FACE_R, 0, size - 1, top);
    if (way % 4 > 0)
        room[rotations.count++] = turn_of(FACE_U, 0, size - 1, way % 4);
    return rotations;
}

struct stickers stickers_held(const struct stickers *cube, int way)
{
    struct stickers held = *cube;
    stickers_apply(&held, stickers_way_up(cube->size, way, (pzl_perm_step[2]){0}));
    return held;
}

bool stickers_equal(const struct stickers *one, const struct stickers *other)
{
    return memcmp(one->colours, other->colours, (size_t)stickers_count(one->size)) == 0;
}

bool stickers_alike(const struct stickers *one, const struct stickers *other)
{
    for (int way = 0; way < WAYS_UP; way++) {
        struct stickers held = stickers_held(one, way);
        if (stickers_equal(&held, other))
            return true;
    }
    return false;
}

bool stickers_are_solved(const struct stickers *cube)
{
    int area = cube->size * cube->size;
    for (int face = 0; face < FACES; face++)
        if (memcmp(cube->colours + face * area, cube->colours + face * area + 1, (size_t)area - 1) != 0)
            return false;
    return true;
}

static uint8_t corner_colour(const struct stickers *cube, int corner, int side)
{
    return cube->colours[stickers_place(cube->size, corner_stickers[corner][side % 3])];
}

/* The colour that shares the fewest corners with this one, and is not taken. On a sound cube it shares none; taking the
 * fewest lets the piece at fault be named on another. */
static uint8_t opposite_colour(const struct stickers *cube, uint8_t colour, unsigned taken)
{
    int shared[MOST_COLOURS] = {0};
    for (int corner = 0; corner < CORNERS; corner++) {
        for (int side = 0; side < 3; side++) {
            if (corner_colour(cube, corner, side) == colour) {
                shared[corner_colour(cube, corner, side + 1)]++;
                shared[corner_colour(cube, corner, side + 2)]++;
            }
        }
    }
    int best = FACES;
    for (int other = 0; other < FACES; other++)
        if (!(taken >> other & 1) && (best == FACES || shared[other] < shared[best]))
            best = other;
    return (uint8_t)best;
}

bool stickers_scheme(const struct stickers *cube, uint8_t scheme[FACES])
{
    unsigned taken = 0;
    for (int i = 0; i < (cube->size % 2 ? FACES : 3); i++) {
        int place = cube->size % 2 ? i * FACE_STICKERS + CENTRE : corner_stickers[CORNER_DBL][i];
        uint8_t colour = cube->colours[stickers_place(cube->size, place)];
        if (colour >= FACES || taken >> colour & 1)
            return false;
        scheme[place / FACE_STICKERS] = colour;
        taken |= 1U << colour;
    }
    for (int face = 0; cube->size % 2 == 0 && face < AXES; face++) {
        scheme[face] = opposite_colour(cube, scheme[face + AXES], taken);
        taken |= 1U << scheme[face];
    }
    return true;
}

void stickers_recolour(struct stickers *cube, const uint8_t scheme[FACES])
{
    uint8_t face_of[FACES] = {0};
    for (int face = 0; face < FACES; face++)
        face_of[scheme[face]] = (uint8_t)face;
    for (int i = 0; i < stickers_count(cube->size); i++)
        if (cube->colours[i] < FACES)
            cube->colours[i] = face_of[cube->colours[i]];
}

bool stickers_name_colours(struct stickers *cube)
{
    uint8_t scheme[FACES] = {0};
    if (!stickers_scheme(cube, scheme))
        return false;
    stickers_recolour(cube, scheme);
    return true;
}

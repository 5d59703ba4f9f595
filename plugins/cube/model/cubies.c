#include "model/cubies.h"

#include <string.h>

struct cubies cubies_solved(void)
{
    return (struct cubies){{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, {0, 1, 2, 3, 4, 5, 6, 7}};
}

struct cubies cubies_inverse(const struct cubies *cube)
{
    struct cubies inverse = {0};
    for (int i = 0; i < EDGES; i++)
        inverse.edges[cube->edges[i] & PIECE_MASK] = (uint8_t)(i | (cube->edges[i] & ~PIECE_MASK));
    for (int i = 0; i < CORNERS; i++) {
        int twist = (3 - (cube->corners[i] >> TURN_SHIFT)) % 3;
        inverse.corners[cube->corners[i] & PIECE_MASK] = (uint8_t)(i | twist << TURN_SHIFT);
    }
    return inverse;
}

bool cubies_are_solved(const struct cubies *cube)
{
    struct cubies solved = cubies_solved();
    return memcmp(cube, &solved, sizeof solved) == 0;
}

static int total_turn(const uint8_t *pieces, int count, int sides)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += pieces[i] >> TURN_SHIFT;
    return total % sides;
}

int cubies_twist(const struct cubies *cube)
{
    return total_turn(cube->corners, CORNERS, 3);
}

int cubies_flip(const struct cubies *cube)
{
    return total_turn(cube->edges, EDGES, 2);
}

bool cubies_are_odd(const uint8_t *pieces, int count)
{
    bool odd = false;
    for (int i = 0; i < count; i++)
        for (int later = i + 1; later < count; later++)
            odd ^= (pieces[i] & PIECE_MASK) > (pieces[later] & PIECE_MASK);
    return odd;
}

/* Every side is compared, in order, so that a mirror image of a corner is no corner. */
static uint8_t piece_at(const struct stickers *stickers, const uint8_t *places, int sides)
{
    uint8_t colours[3] = {0};
    for (int side = 0; side < sides; side++)
        colours[side] = stickers->colours[stickers_place(stickers->size, places[side])];
    for (int turn = 0; turn < sides; turn++) {
        for (int piece = 0; piece < (sides == 3 ? CORNERS : EDGES); piece++) {
            const uint8_t *home = sides == 3 ? corner_stickers[piece] : edge_stickers[piece];
            int side = 0;
            while (side < sides && colours[(side + turn) % sides] == home[side] / FACE_STICKERS)
                side++;
            if (side == sides)
                return (uint8_t)(piece | turn << TURN_SHIFT);
        }
    }
    return NO_PIECE;
}

struct cubies cubies_from_stickers(const struct stickers *stickers)
{
    struct cubies cube = cubies_solved();
    for (int i = 0; i < CORNERS; i++)
        cube.corners[i] = piece_at(stickers, corner_stickers[i], 3);
    for (int i = 0; i < EDGES && stickers->size > 2; i++)
        cube.edges[i] = piece_at(stickers, edge_stickers[i], 2);
    return cube;
}

static void paint(struct stickers *stickers, const uint8_t *places, const uint8_t *home, int turn, int sides)
{
    for (int side = 0; side < sides; side++)
        stickers->colours[stickers_place(stickers->size, places[(side + turn) % sides])] = home[side] / FACE_STICKERS;
}

struct stickers cubies_to_stickers(const struct cubies *cube, int size)
{
    struct stickers stickers = stickers_solved(size);
    for (int i = 0; i < CORNERS; i++) {
        uint8_t corner = cube->corners[i];
        paint(&stickers, corner_stickers[i], corner_stickers[corner & PIECE_MASK], corner >> TURN_SHIFT, 3);
    }
    for (int i = 0; i < EDGES && size % 2 == 1; i++)
        paint(&stickers, edge_stickers[i], edge_stickers[cube->edges[i] & PIECE_MASK], cube->edges[i] >> TURN_SHIFT, 2);
    return stickers;
}

struct cubies cubies_of_turn(pzl_perm_step turn)
{
    struct stickers stickers = stickers_solved(3);
    stickers_turn(&stickers, turn);
    return cubies_from_stickers(&stickers);
}

static void swap(uint8_t *one, uint8_t *other)
{
    uint8_t held = *one;
    *one = *other;
    *other = held;
}

/* Shuffles pieces and turns them at random, except that the first one makes the turns add up. */
static void shuffle(pzl_job *job, uint8_t *pieces, int count, int sides)
{
    for (int i = count - 1; i > 0; i--) {
        swap(&pieces[i], &pieces[pzl_random(job, (uint64_t)i + 1)]);
        pieces[i] |= (uint8_t)(pzl_random(job, (uint64_t)sides) << TURN_SHIFT);
    }
    pieces[0] |= (uint8_t)((sides - total_turn(pieces, count, sides)) % sides << TURN_SHIFT);
}

struct cubies cubies_random(pzl_job *job, int size)
{
    struct cubies cube = cubies_solved();
    if (size == 2) {
        /* DBL is the last corner but one, and waits at the end while the others are shuffled. */
        swap(&cube.corners[CORNERS - 2], &cube.corners[CORNERS - 1]);
        shuffle(job, cube.corners, CORNERS - 1, 3);
        swap(&cube.corners[CORNERS - 2], &cube.corners[CORNERS - 1]);
        return cube;
    }
    shuffle(job, cube.corners, CORNERS, 3);
    shuffle(job, cube.edges, EDGES, 2);
    if (cubies_are_odd(cube.corners, CORNERS) != cubies_are_odd(cube.edges, EDGES))
        swap(&cube.edges[0], &cube.edges[1]);
    return cube;
}

#include "model/layout.h"

#include <stdio.h>

void layout_orbit(int size, int sticker, uint16_t orbit[ORBIT])
{
    for (int way = 0; way < WAYS_UP; way++) {
        uint16_t sources[MOST_STICKERS];
        stickers_sources(size, stickers_way_up(size, way, (pzl_perm_step[2]){0}), sources);
        orbit[way] = sources[sticker];
    }
}

static void add_small(struct layout *layout, enum kind kind, size_t count, int sides, const uint8_t *stickers)
{
    size_t first = layout->count;
    for (size_t i = 0; i < count; i++) {
        struct place *place = &layout->places[layout->count];
        *place =
            (struct place){.kind = kind, .sides = sides, .first = (uint16_t)first, .end = (uint16_t)(first + count)};
        for (int side = 0; side < sides; side++)
            place->stickers[side] = (uint16_t)stickers_place(layout->size, stickers[i * sides + side]);
        layout->turns[layout->count++] = (uint8_t)sides;
    }
    layout->first[kind + 1] = layout->count;
}

/* A wing has two sides, but lies in a place in one way only. */
static void add_orbit(struct layout *layout, enum kind kind, int sides, const int *stickers)
{
    size_t first = layout->count;
    for (size_t i = 0; i < ORBIT; i++) {
        layout->places[layout->count] =
            (struct place){.kind = kind, .sides = sides, .first = (uint16_t)first, .end = (uint16_t)(first + ORBIT)};
        layout->turns[layout->count++] = 1;
    }
    for (int side = 0; side < sides; side++) {
        uint16_t orbit[ORBIT];
        layout_orbit(layout->size, stickers[side], orbit);
        for (size_t i = 0; i < ORBIT; i++)
            layout->places[first + i].stickers[side] = orbit[i];
    }
}

/* All orbits of a kind are numbered alike. Of alike centres the first is entered last. */
static void index_colours(struct layout *layout)
{
    for (size_t home = layout->count; home-- > 0;) {
        const struct place *place = &layout->places[home];
        for (uint16_t turn = 0; turn < layout->turns[home]; turn++) {
            int colours[3] = {0};
            for (int side = 0; side < place->sides; side++)
                colours[(side + turn) % place->sides] = layout_colour(layout, home, side);
            layout->showing[place->kind][colours[0]][colours[1]][colours[2]] =
                (pzl_perm_piece){(uint16_t)(home - place->first + 1), turn};
        }
    }
}

static pzl_result build(pzl_job *job, const void *context, const void **built)
{
    static const uint8_t centres[FACES] = {4, 13, 22, 31, 40, 49};
    int size = *(const int *)context;
    struct layout *layout = pzl_alloc(job, 1, sizeof *layout);
    struct place *places = pzl_alloc(job, (size_t)stickers_count(size), sizeof *places);
    uint8_t *turns = pzl_alloc(job, (size_t)stickers_count(size), 1);
    if (!layout || !places || !turns)
        return PZL_NO_MEMORY;
    *layout = (struct layout){.size = size, .places = places, .turns = turns};
    add_small(layout, KIND_CORNER, CORNERS, 3, (const uint8_t *)corner_stickers);
    add_small(layout, KIND_EDGE, size % 2 ? EDGES : 0, 2, (const uint8_t *)edge_stickers);
    add_small(layout, KIND_FIXED_CENTRE, size % 2 ? FACES : 0, 1, centres);
    for (int column = 1; column < size / 2; column++)
        add_orbit(layout, KIND_WING, 2, (int[]){(size - 1) * size + column, FACE_F * size * size + column});
    layout->first[KIND_CENTRE] = layout->count;
    for (int row = 1; row < size / 2; row++)
        for (int column = 1; column < (size + 1) / 2; column++)
            add_orbit(layout, KIND_CENTRE, 1, (int[]){row * size + column});
    layout->first[KINDS] = layout->count;
    index_colours(layout);
    *built = layout;
    return PZL_DONE;
}

pzl_result layout_of(pzl_job *job, int size, const struct layout **layout)
{
    char key[sizeof "cube layout -2147483648"];
    snprintf(key, sizeof key, "cube layout %d", size);
    return pzl_shared(job, key, build, &size, (const void **)layout);
}

/* Every side counts, in order, so that a mirror image of a corner is no corner. */
pzl_perm_piece layout_piece(const struct layout *layout, const struct stickers *cube, size_t place)
{
    const struct place *here = &layout->places[place];
    int colours[3] = {0};
    for (int side = 0; side < here->sides; side++) {
        colours[side] = cube->colours[here->stickers[side]];
        if (colours[side] >= FACES)
            return (pzl_perm_piece){NOT_A_PIECE, 0};
    }
    pzl_perm_piece piece = layout->showing[here->kind][colours[0]][colours[1]][colours[2]];
    piece.number = piece.number ? here->first + piece.number - 1 : NOT_A_PIECE;
    return piece;
}

void layout_paint(const struct layout *layout, struct stickers *cube, size_t place, pzl_perm_piece piece)
{
    const struct place *here = &layout->places[place];
    for (int side = 0; side < here->sides; side++)
        cube->colours[here->stickers[(side + piece.turn) % here->sides]] =
            (uint8_t)layout_colour(layout, piece.number, side);
}

void layout_effect(const struct layout *layout, pzl_perm_word turns, pzl_perm_piece *effect)
{
    uint16_t sources[MOST_STICKERS];
    pzl_perm_piece owners[MOST_STICKERS]; /* the place and the side of each sticker */
    stickers_sources(layout->size, turns, sources);
    for (size_t place = 0; place < layout->count; place++)
        for (int side = 0; side < layout->places[place].sides; side++)
            owners[layout->places[place].stickers[side]] = (pzl_perm_piece){(uint16_t)place, (uint16_t)side};
    for (size_t place = 0; place < layout->count; place++) {
        pzl_perm_piece from = owners[sources[layout->places[place].stickers[0]]];
        effect[place] = (pzl_perm_piece){from.number, from.turn ? layout->turns[place] - from.turn : 0};
    }
}

const char *layout_name(pzl_job *job, const struct layout *layout, size_t place)
{
    const struct place *here = &layout->places[place];
    char faces[4] = {0};
    for (int side = 0; side < here->sides; side++)
        faces[side] = FACE_LETTERS[layout_colour(layout, place, side)];
    if (here->kind < KIND_WING)
        return pzl_format(job, "%s", faces);
    return pzl_format(job, "%s(%d,%d)", faces, here->stickers[0] / layout->size % layout->size + 1,
                      here->stickers[0] % layout->size + 1);
}

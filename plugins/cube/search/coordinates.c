#include "search/coordinates.h"

#include <string.h>

uint32_t coordinate_twist(const struct cubies *cube)
{
    uint32_t twist = 0;
#pragma GCC unroll 8
    for (int i = CORNERS - 2; i >= 0; i--)
        twist = 3 * twist + (cube->corners[i] >> TURN_SHIFT);
    return twist;
}

uint32_t coordinate_flip(const struct cubies *cube)
{
    uint32_t flip = 0;
#pragma GCC unroll 12
    for (int i = 0; i < EDGES - 1; i++)
        flip |= (uint32_t)(cube->edges[i] >> TURN_SHIFT) << i;
    return flip;
}

uint32_t rank_choice(uint32_t places, int count)
{
    static const uint16_t ways_to_choose[4][EDGES] = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11},
                                                      {0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55},
                                                      {0, 0, 0, 1, 4, 10, 20, 35, 56, 84, 120, 165},
                                                      {0, 0, 0, 0, 1, 5, 15, 35, 70, 126, 210, 330}};
    uint32_t rank = 0;
    for (int still = 3; still >= 0; still--) {
        rank += ways_to_choose[still][count - 1 - __builtin_ctz(places)];
        places &= places - 1;
    }
    return rank;
}

uint32_t coordinate_slice(const struct cubies *cube)
{
    uint32_t places = 0;
#pragma GCC unroll 12
    for (int i = 0; i < EDGES; i++)
        places |= (uint32_t)(cube->edges[i] / SLICE_BIT & 1) << i;
    return rank_choice(places, EDGES);
}

uint32_t rank_order(const uint8_t *pieces, int count)
{
    /* For each piece, four bits that say how many smaller ones are still to come. */
    uint32_t smaller = 0x76543210;
    uint32_t rank = 0;
#pragma GCC unroll 8
    for (int i = 0; i < count - 1; i++) {
        int shift = 4 * (pieces[i] & 7);
        rank = rank * (uint32_t)(count - i) + (smaller >> shift & 7);
        smaller -= 0x11111110U << shift;
    }
    return rank;
}

uint32_t coordinate_corner_order(const struct cubies *cube)
{
    return rank_order(cube->corners, CORNERS);
}

uint32_t coordinate_edge_order(const struct cubies *cube)
{
    return rank_order(cube->edges, FIRST_SLICE_EDGE);
}

uint32_t coordinate_slice_order(const struct cubies *cube)
{
    return rank_order(cube->edges + FIRST_SLICE_EDGE, EDGES - FIRST_SLICE_EDGE);
}

bool coordinate_explore(pzl_job *job, const struct geometry *geometry, struct coordinate_map *map, move_set turns,
                        uint16_t *after)
{
    map->examples = pzl_alloc(job, map->values, sizeof *map->examples);
    uint32_t *queue = pzl_alloc(job, map->values, sizeof *queue);
    bool *known = pzl_alloc(job, map->values, sizeof *known);
    if (!map->examples || !queue || !known)
        return false;
    map->examples[0] = cubies_solved();
    known[0] = true;
    size_t width = (size_t)__builtin_popcount(turns);
    size_t queued = 1;
    for (size_t next = 0; next < queued; next++) {
        size_t entry = queue[next] * width;
        for (move_set left = turns; left; entry++) {
            struct cubies turned = cubies_multiply(&map->examples[queue[next]], &geometry->turns[take_turn(&left)]);
            uint32_t value = map->value_of(&turned);
            if (after)
                after[entry] = (uint16_t)value;
            if (!known[value]) {
                known[value] = true;
                map->examples[value] = turned;
                queue[queued++] = value;
            }
        }
    }
    return true;
}

uint32_t coordinate_seen(const struct geometry *geometry, const struct coordinate_map *map, size_t value, int symmetry)
{
    struct cubies seen = geometry_see(geometry, &map->examples[value], symmetry);
    return map->value_of(&seen);
}

static int inverse_symmetry(const struct geometry *geometry, int symmetry)
{
    int inverse = 0;
    while (memcmp(geometry->turn_seen[inverse], geometry->turn_unseen[symmetry], FACE_TURNS) != 0)
        inverse++;
    return inverse;
}

void coordinate_classify(const struct geometry *geometry, const struct coordinate_map *map, uint32_t *classes,
                         struct value_class *members)
{
    uint32_t inverses[SYMMETRIES];
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        inverses[symmetry] = (uint32_t)inverse_symmetry(geometry, symmetry);
    memset(classes, 0xFF, map->values * sizeof *classes);
    uint32_t count = 0;
    for (uint32_t value = 0; value < map->values; value++) {
        if (classes[value] != UINT32_MAX)
            continue;
        members[count] = (struct value_class){.first = value};
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            uint32_t seen = coordinate_seen(geometry, map, value, symmetry);
            members[count].symmetries |= (uint32_t)(seen == value) << symmetry;
            if (classes[seen] == UINT32_MAX)
                classes[seen] = count << SYMMETRY_BITS | inverses[symmetry];
        }
        count++;
    }
}

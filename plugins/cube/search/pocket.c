#include "search/pocket.h"

#include <string.h>

enum { UNKNOWN = 0xFF };

static uint32_t coordinate_order(const struct cubies *cube)
{
    /* With DBL first, the rank is a constant multiple of POCKET_ORDERS plus that of the other seven. */
    uint8_t corners[CORNERS] = {CORNER_DBL, [CORNERS - 1] = cube->corners[CORNERS - 1]};
    memcpy(corners + 1, cube->corners, CORNER_DBL);
    return rank_order(corners, CORNERS) % POCKET_ORDERS;
}

static void spread(struct pocket *pocket, size_t order, int distance)
{
    const uint8_t *row = pocket->distances[order];
    const uint8_t *end = row + POCKET_TWISTS;
    for (const uint8_t *at = row; (at = memchr(at, distance, (size_t)(end - at))); at++) {
        for (int turn = 0; turn < POCKET_TURNS; turn++) {
            uint8_t *next = &pocket->distances[pocket->order_after[order][turn]][pocket->twist_after[at - row][turn]];
            *next = *next == UNKNOWN ? (uint8_t)(distance + 1) : *next;
        }
    }
}

static pzl_result build(pzl_job *job, void *zeroed, const void *context)
{
    (void)context;
    struct pocket *pocket = zeroed;
    struct geometry geometry;
    geometry_init(&geometry);
    struct coordinate_map orders = {.value_of = coordinate_order, .values = POCKET_ORDERS};
    struct coordinate_map twists = {.value_of = coordinate_twist, .values = POCKET_TWISTS};
    move_set turns = (1 << POCKET_TURNS) - 1;
    if (!coordinate_explore(job, &geometry, &orders, turns, (uint16_t *)pocket->order_after) ||
        !coordinate_explore(job, &geometry, &twists, turns, (uint16_t *)pocket->twist_after))
        return PZL_NO_MEMORY;
    memset(pocket->distances, UNKNOWN, sizeof pocket->distances);
    pocket->distances[0][0] = 0;
    for (int distance = 0; distance < POCKET_FARTHEST; distance++)
        for (size_t order = 0; order < POCKET_ORDERS; order++)
            spread(pocket, order, distance);
    return PZL_DONE;
}

pzl_result pocket_load(pzl_job *job, const struct pocket **pocket)
{
    static const pzl_table table = {.size = sizeof table,
                                    .name = "cube-size-2",
                                    .version = 1,
                                    .bytes = sizeof **pocket,
                                    .seconds = 0.1,
                                    .build = build};
    const void *contents = NULL;
    pzl_result result = pzl_load_table(job, &table, &contents);
    *pocket = contents;
    return result;
}

struct solution pocket_solve(const struct pocket *pocket, const struct cubies *cube)
{
    struct solution solution = {0};
    uint32_t order = coordinate_order(cube);
    uint32_t twist = coordinate_twist(cube);
    for (int left = pocket->distances[order][twist]; left > 0; left--) {
        cube_move turn = 0;
        while (pocket->distances[pocket->order_after[order][turn]][pocket->twist_after[twist][turn]] >= left)
            turn++;
        solution.moves[solution.length++] = turn;
        order = pocket->order_after[order][turn];
        twist = pocket->twist_after[twist][turn];
    }
    return solution;
}

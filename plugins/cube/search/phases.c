#include "search/phases.h"

#include <string.h>

enum { TABLE_VERSION = 1, UNKNOWN = 0xFF };

/* Each ball has about two slots for each of its states, and each filter 9 bits or more for each of its own. */
struct tier {
    struct ball_shape phase1, phase2;
};

enum {
    SMALL_SLOTS_1 = 3 << 16,
    SMALL_FILTER_1 = 1 << 18,
    SMALL_SLOTS_2 = 1 << 17,
    SMALL_FILTER_2 = 1 << 16,
    LARGE_SLOTS_1 = 1 << 21,
    LARGE_FILTER_1 = 1 << 21,
    LARGE_SLOTS_2 = 7 << 19,
    LARGE_FILTER_2 = 1 << 21
};

static const struct tier tiers[] = {
    [PHASE_SMALL] = {{6, SMALL_SLOTS_1, SMALL_FILTER_1}, {7, SMALL_SLOTS_2, SMALL_FILTER_2}},
    [PHASE_LARGE] = {{7, LARGE_SLOTS_1, LARGE_FILTER_1}, {9, LARGE_SLOTS_2, LARGE_FILTER_2}},
};

static bool tabulate_phase1(pzl_job *job, struct phase_moves *moves)
{
    const struct geometry *geometry = &moves->geometry;
    struct coordinate_map twists = {.value_of = coordinate_twist, .values = TWISTS};
    struct coordinate_map flips = {.value_of = coordinate_flip, .values = FLIPS};
    struct coordinate_map slices = {.value_of = coordinate_slice, .values = SLICES};
    if (!coordinate_explore(job, geometry, &twists, ALL_TURNS, (uint16_t *)moves->twist_after) ||
        !coordinate_explore(job, geometry, &flips, ALL_TURNS, (uint16_t *)moves->flip_after) ||
        !coordinate_explore(job, geometry, &slices, ALL_TURNS, (uint16_t *)moves->slice_after))
        return false;
    coordinate_classify(geometry, &twists, moves->twist_class, moves->twist_classes);
    /* What a symmetry does to the flips is the sum of two parts: one with the edges at home, one with none flipped. */
    for (size_t flip = 0; flip < FLIPS; flip++) {
        for (int i = 0; i < EDGES; i++)
            flips.examples[flip].edges[i] = (uint8_t)((flips.examples[flip].edges[i] & ~PIECE_MASK) | i);
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            moves->flip_seen[flip][symmetry] = (uint16_t)coordinate_seen(geometry, &flips, flip, symmetry);
    }
    for (size_t slice = 0; slice < SLICES; slice++) {
        for (int i = 0; i < EDGES; i++)
            slices.examples[slice].edges[i] &= PIECE_MASK;
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            struct cubies seen = geometry_see(geometry, &slices.examples[slice], symmetry);
            moves->slice_seen[slice][symmetry] = coordinate_slice(&seen) << FLIP_BITS | coordinate_flip(&seen);
        }
    }
    return true;
}

static bool is_beside(const struct phase_moves *moves, struct phase2 state, int distance)
{
    for (move_set left = PHASE2_TURNS; left;)
        if (phase2_corner_distance(moves, phase2_after(moves, state, take_turn(&left))) == distance)
            return true;
    return false;
}

static void measure_corners(struct phase_moves *moves)
{
    memset(moves->corner_distance, UNKNOWN, sizeof moves->corner_distance);
    moves->corner_distance[0][0] = 0;
    size_t unknown = sizeof moves->corner_distance - 1;
    for (int distance = 0; unknown > 0; distance++) {
        for (size_t row = 0; row < CORNER_CLASSES; row++) {
            for (size_t slice = 0; slice < ORDERS_OF_4; slice++) {
                struct phase2 state = {.corners = moves->corner_classes[row].first, .slice = slice};
                if (moves->corner_distance[row][slice] == UNKNOWN && is_beside(moves, state, distance)) {
                    moves->corner_distance[row][slice] = (uint8_t)(distance + 1);
                    unknown--;
                }
            }
        }
    }
}

static bool tabulate_phase2(pzl_job *job, struct phase_moves *moves)
{
    const struct geometry *geometry = &moves->geometry;
    struct coordinate_map corners = {.value_of = coordinate_corner_order, .values = ORDERS_OF_8};
    struct coordinate_map edges = {.value_of = coordinate_edge_order, .values = ORDERS_OF_8};
    struct coordinate_map slices = {.value_of = coordinate_slice_order, .values = ORDERS_OF_4};
    if (!coordinate_explore(job, geometry, &corners, PHASE2_TURNS, (uint16_t *)moves->corners_after) ||
        !coordinate_explore(job, geometry, &edges, PHASE2_TURNS, (uint16_t *)moves->edges_after) ||
        !coordinate_explore(job, geometry, &slices, PHASE2_TURNS, (uint16_t *)moves->slice_order_after))
        return false;
    coordinate_classify(geometry, &corners, moves->corner_class, moves->corner_classes);
    for (size_t order = 0; order < ORDERS_OF_8; order++)
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            moves->edges_seen[order][symmetry] = (uint16_t)coordinate_seen(geometry, &edges, order, symmetry);
    for (size_t order = 0; order < ORDERS_OF_4; order++)
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            moves->slice_order_seen[order][symmetry] = (uint8_t)coordinate_seen(geometry, &slices, order, symmetry);
    measure_corners(moves);
    return true;
}

static const struct value_class *phase1_unpack(const struct phase_moves *moves, uint32_t key, struct phase1 *state)
{
    const struct value_class *twists = &moves->twist_classes[key >> (SLICE_BITS + FLIP_BITS)];
    *state = (struct phase1){twists->first, key % FLIPS, key >> FLIP_BITS & ((1 << SLICE_BITS) - 1)};
    return twists;
}

static void phase1_neighbours(const void *moves, uint32_t key, uint32_t keys[FACE_TURNS])
{
    struct phase1 state;
    phase1_unpack(moves, key, &state);
    for (int turn = 0; turn < FACE_TURNS; turn++)
        keys[turn] = phase1_key(moves, phase1_after(moves, state, (cube_move)turn));
}

static size_t phase1_images(const void *moves, uint32_t key, uint32_t keys[SYMMETRIES])
{
    struct phase1 state;
    size_t count = 0;
    for (uint32_t left = phase1_unpack(moves, key, &state)->symmetries; left; left &= left - 1)
        keys[count++] = phase1_key_through(moves, state, __builtin_ctz(left));
    return count;
}

static const struct value_class *phase2_unpack(const struct phase_moves *moves, uint32_t key, struct phase2 *state)
{
    const struct value_class *corners = &moves->corner_classes[key / ORDERS_OF_8 / ORDERS_OF_4];
    *state = (struct phase2){corners->first, key % ORDERS_OF_8, key / ORDERS_OF_8 % ORDERS_OF_4};
    return corners;
}

static void phase2_neighbours(const void *moves, uint32_t key, uint32_t keys[FACE_TURNS])
{
    struct phase2 state;
    phase2_unpack(moves, key, &state);
    for (move_set left = PHASE2_TURNS; left;) {
        cube_move turn = take_turn(&left);
        keys[turn] = phase2_key(moves, phase2_after(moves, state, turn));
    }
}

static size_t phase2_images(const void *moves, uint32_t key, uint32_t keys[SYMMETRIES])
{
    struct phase2 state;
    size_t count = 0;
    for (uint32_t left = phase2_unpack(moves, key, &state)->symmetries; left; left &= left - 1)
        keys[count++] = phase2_key_through(moves, state, __builtin_ctz(left));
    return count;
}

static pzl_result build_balls(pzl_job *job, void *zeroed, const struct tier *tier, const struct phase_moves *moves)
{
    const struct ball_space phase1 = {moves, ALL_TURNS, phase1_neighbours, phase1_images};
    const struct ball_space phase2 = {moves, PHASE2_TURNS, phase2_neighbours, phase2_images};
    pzl_result result = ball_build(job, zeroed, tier->phase1, &phase1);
    if (result == PZL_DONE)
        result = ball_build(job, (char *)zeroed + ball_bytes(tier->phase1), tier->phase2, &phase2);
    return result;
}

/* A table is the two balls, and then the moves. */
static size_t moves_offset(const struct tier *tier)
{
    return ball_bytes(tier->phase1) + ball_bytes(tier->phase2);
}

static pzl_result build(pzl_job *job, void *zeroed, const void *tier)
{
    struct phase_moves *moves = (void *)((char *)zeroed + moves_offset(tier));
    geometry_init(&moves->geometry);
    if (!tabulate_phase1(job, moves) || !tabulate_phase2(job, moves))
        return PZL_NO_MEMORY;
    return build_balls(job, zeroed, tier, moves);
}

static pzl_result build_large(pzl_job *job, void *zeroed, const void *tier)
{
    struct phase_tables small;
    pzl_result result = phase_tables_load(job, PHASE_SMALL, &small);
    return result == PZL_DONE ? build_balls(job, zeroed, tier, small.moves) : result;
}

/* The large tier borrows the moves of the small one. The host checks both in full, one for being small and one for
 * being resident, so what they hold can be used as indexes. */
const pzl_table *phase_table(enum phase_tier tier)
{
    static const pzl_table tables[] = {
        [PHASE_SMALL] = {.size = sizeof(pzl_table),
                         .name = "cube-two-phase-small",
                         .version = TABLE_VERSION,
                         .bytes = sizeof(uint64_t) * (SMALL_SLOTS_1 + SMALL_FILTER_1 + SMALL_SLOTS_2 + SMALL_FILTER_2) +
                                  sizeof(struct phase_moves),
                         .seconds = 0.2,
                         .build = build,
                         .context = &tiers[PHASE_SMALL]},
        [PHASE_LARGE] = {.size = sizeof(pzl_table),
                         .name = "cube-two-phase-large",
                         .version = TABLE_VERSION,
                         .bytes = sizeof(uint64_t) * (LARGE_SLOTS_1 + LARGE_FILTER_1 + LARGE_SLOTS_2 + LARGE_FILTER_2),
                         .flags = PZL_TABLE_RESIDENT,
                         .seconds = 5,
                         .build = build_large,
                         .context = &tiers[PHASE_LARGE]},
    };
    return &tables[tier];
}

pzl_result phase_tables_load(pzl_job *job, enum phase_tier tier, struct phase_tables *tables)
{
    const void *small = NULL;
    pzl_result result = pzl_load_table(job, phase_table(PHASE_SMALL), &small);
    const void *balls = small;
    if (result == PZL_DONE && tier != PHASE_SMALL)
        result = pzl_load_table(job, phase_table(tier), &balls);
    if (result != PZL_DONE)
        return result;
    tables->moves = (const void *)((const char *)small + moves_offset(&tiers[PHASE_SMALL]));
    tables->phase1 = ball_at(balls, tiers[tier].phase1);
    tables->phase2 = ball_at((const char *)balls + ball_bytes(tiers[tier].phase1), tiers[tier].phase2);
    return PZL_DONE;
}

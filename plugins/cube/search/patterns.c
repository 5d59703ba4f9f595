#include "search/patterns.h"

#include "search/spread.h"

enum { TABLE_VERSION = 1 };

/* The base is where about one pattern in a hundred is as near, or up to four. */
static const struct patterns shapes[PATTERN_TIERS] = {
    {.tier = PATTERNS_SMALL, .base = 7, .details = 1},
    {.tier = PATTERNS_MEDIUM, .base = 8, .details = ORDERS_OF_4},
    {.tier = PATTERNS_LARGE, .base = 8, .details = LAYERINGS},
};

uint32_t coordinate_corner_pattern(const struct cubies *cube)
{
    uint32_t layers = 0;
    for (int i = 0; i < CORNERS; i++)
        layers |= (uint32_t)(cube->corners[i] / D_LAYER_BIT & 1) << i;
    return coordinate_twist(cube) * LAYERINGS + rank_choice(layers, CORNERS);
}

uint32_t patterns_column(const struct patterns *patterns, const struct cubies *cube)
{
    uint32_t slice = 0;
    uint32_t flips = 0;
    uint32_t order = 0;
    uint32_t layers = 0;
    int met = 0;
    for (int i = 0; i < EDGES; i++) {
        uint32_t edge = cube->edges[i];
        uint32_t in_slice = edge / SLICE_BIT & 1;
        slice |= in_slice << i;
        flips |= (edge >> TURN_SHIFT & in_slice) << met;
        order |= in_slice * ((edge & 1) | (edge & 2) << 3) << met;
        layers |= (edge / D_LAYER_BIT & 1) << (i - met);
        met += (int)in_slice;
    }
    const struct pattern_index *index = patterns->index;
    uint32_t detail = patterns->tier == PATTERNS_LARGE    ? index->layering_rank[layers]
                      : patterns->tier == PATTERNS_MEDIUM ? index->order_rank[order]
                                                          : 0;
    return (index->slice_rank[slice] * patterns->details + detail) * SLICE_FLIPS + flips;
}

static void rank_bits(struct pattern_index *index, uint32_t bits)
{
    if (__builtin_popcount(bits) == 4)
        index->slice_rank[bits] = (uint16_t)rank_choice(bits, EDGES);
    if (bits >= 1 << CORNERS)
        return;
    if (__builtin_popcount(bits) == 4)
        index->layering_rank[bits] = (uint8_t)rank_choice(bits, CORNERS);
    if (bits < 1 << (CORNERS - 1))
        index->base_three[bits] = (uint16_t)(3 * index->base_three[bits / 2] + bits % 2);
    uint8_t pieces[4];
    unsigned present = 0;
    for (int i = 0; i < 4; i++) {
        pieces[i] = (uint8_t)((bits >> i & 1) | (bits >> (i + 3) & 2));
        present |= 1U << pieces[i];
    }
    if (present == 0xF)
        index->order_rank[bits] = (uint8_t)rank_order(pieces, 4);
}

static pzl_result build_index(pzl_job *job, void *zeroed, const void *context)
{
    (void)context;
    struct pattern_index *index = zeroed;
    geometry_init(&index->geometry);
    for (uint32_t bits = 0; bits < 1 << EDGES; bits++)
        rank_bits(index, bits);
    struct coordinate_map corners = {.value_of = coordinate_corner_pattern, .values = CORNER_PATTERNS};
    if (!coordinate_explore(job, &index->geometry, &corners, ALL_TURNS, NULL))
        return PZL_NO_MEMORY;
    coordinate_classify(&index->geometry, &corners, index->corner_class, index->corner_classes);
    for (size_t row = 0; row < PATTERN_ROWS; row++)
        index->row_examples[row] = corners.examples[index->corner_classes[row].first];
    return PZL_DONE;
}

static pzl_result load_index(pzl_job *job, struct patterns *patterns)
{
    static const pzl_table table = {.size = sizeof table,
                                    .name = "cube-optimal-index",
                                    .version = TABLE_VERSION,
                                    .bytes = sizeof(struct pattern_index),
                                    .seconds = 0.1,
                                    .build = build_index};
    const void *index = NULL;
    pzl_result result = pzl_load_table(job, &table, &index);
    patterns->index = index;
    return result;
}

static pzl_result build(pzl_job *job, void *zeroed, const void *shape)
{
    struct patterns patterns = *(const struct patterns *)shape;
    pzl_result result = load_index(job, &patterns);
    return result == PZL_DONE ? spread_patterns(job, &patterns, zeroed) : result;
}

#define PATTERN_TABLE(tier, table_name, details, time)                                                                 \
    [tier] = {.size = sizeof(pzl_table),                                                                               \
              .name = (table_name),                                                                                    \
              .version = TABLE_VERSION,                                                                                \
              .flags = PZL_TABLE_RESIDENT,                                                                             \
              .bytes = sizeof(struct pattern_word) * PATTERN_ROWS * SLICES * (details),                                \
              .seconds = (time),                                                                                       \
              .build = build,                                                                                          \
              .context = &shapes[tier]}

/* These are resident, and so checked in full: a wrong distance would make a false proof, which no replay shows. */
const pzl_table *pattern_table(enum pattern_tier tier)
{
    static const pzl_table tables[PATTERN_TIERS] = {
        PATTERN_TABLE(PATTERNS_SMALL, "cube-optimal-small", 1, 1.5),
        PATTERN_TABLE(PATTERNS_MEDIUM, "cube-optimal-medium", ORDERS_OF_4, 14),
        PATTERN_TABLE(PATTERNS_LARGE, "cube-optimal-large", LAYERINGS, 35),
    };
    return &tables[tier];
}

pzl_result patterns_load(pzl_job *job, enum pattern_tier tier, struct patterns *patterns)
{
    *patterns = shapes[tier];
    const void *words = NULL;
    pzl_result result = load_index(job, patterns);
    if (result == PZL_DONE)
        result = pzl_load_table(job, pattern_table(tier), &words);
    patterns->words = words;
    return result;
}

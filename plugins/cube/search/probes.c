#include "search/probes.h"

#include <pzl/cpu.h>

static inline uint64_t place_of(const struct patterns *patterns, uint32_t corner_class, uint32_t column)
{
    uint64_t place = (uint64_t)(corner_class >> SYMMETRY_BITS) * patterns->details * SLICES * SLICE_FLIPS + column;
    __builtin_prefetch(&patterns->words[place / SLICE_FLIPS]);
    return place;
}

void probes_locate_portably(const struct patterns *patterns, const struct probe *probes, size_t count, uint64_t *places)
{
    const struct pattern_index *index = patterns->index;
    for (size_t i = 0; i < count; i++) {
        struct cubies half = cubies_multiply(probes[i].left, probes[i].middle);
        struct cubies cube = cubies_multiply(&half, probes[i].right);
        uint32_t corner_class = index->corner_class[coordinate_corner_pattern(&cube)];
        cubies_multiply_edges(&index->geometry.symmetry_inverses[corner_class % SYMMETRIES], &cube, &half);
        cubies_multiply_edges(&half, &index->geometry.symmetries[corner_class % SYMMETRIES], &cube);
        places[i] = place_of(patterns, corner_class, patterns_column(patterns, &cube));
    }
}

#ifdef __x86_64__
/* The same with a cube in one register: the edges in its low half, and the corners from CORNER_BYTE on. The other bytes
 * hold anything, and are never selected. A product is a byte shuffle, and one bit of every piece comes out at once. */
#include <immintrin.h>

enum { CORNER_BYTE = 16, ALL_EDGES = (1 << EDGES) - 1, SEVEN_CORNERS = (1 << (CORNERS - 1)) - 1 };

/* Bit `bit` of every byte. */
#define BITS(cube, bit) ((uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(cube, 7 - (bit))))

static inline PZL_AVX2 __m128i load_edges(const struct cubies *cube)
{
    return _mm_loadu_si128((const void *)cube);
}

static inline PZL_AVX2 __m256i load(const struct cubies *cube)
{
    return _mm256_set_m128i(_mm_loadl_epi64((const void *)cube->corners), load_edges(cube));
}

static inline PZL_AVX2 __m256i multiply(__m256i first, __m256i then)
{
    const __m256i full_turn = _mm256_set_m128i(_mm_set1_epi8(3 << TURN_SHIFT), _mm_set1_epi8(2 << TURN_SHIFT));
    __m256i turns = _mm256_andnot_si256(_mm256_set1_epi8(PIECE_MASK), then);
    __m256i sum = _mm256_add_epi8(_mm256_shuffle_epi8(first, then), turns);
    return _mm256_min_epu8(sum, _mm256_sub_epi8(sum, full_turn));
}

static inline PZL_AVX2 __m128i multiply_edges(__m128i first, __m128i then)
{
    return _mm_xor_si128(_mm_shuffle_epi8(first, then), _mm_andnot_si128(_mm_set1_epi8(PIECE_MASK), then));
}

static inline PZL_AVX2 uint32_t corner_pattern(const struct pattern_index *index, __m256i cube)
{
    uint32_t twist = index->base_three[BITS(cube, TURN_SHIFT) >> CORNER_BYTE & SEVEN_CORNERS] +
                     2U * index->base_three[BITS(cube, TURN_SHIFT + 1) >> CORNER_BYTE & SEVEN_CORNERS];
    return twist * LAYERINGS + index->layering_rank[BITS(cube, 2) >> CORNER_BYTE & 0xFF];
}

static inline PZL_AVX2 uint32_t column(const struct patterns *patterns, __m256i edges)
{
    const struct pattern_index *index = patterns->index;
    uint32_t slice = BITS(edges, 3) & ALL_EDGES;
    uint32_t detail = 0;
    if (patterns->tier == PATTERNS_LARGE)
        detail = index->layering_rank[_pext_u32(BITS(edges, 2), slice ^ ALL_EDGES)];
    else if (patterns->tier == PATTERNS_MEDIUM)
        detail = index->order_rank[_pext_u32(BITS(edges, 0), slice) | _pext_u32(BITS(edges, 1), slice) << 4];
    return (index->slice_rank[slice] * patterns->details + detail) * SLICE_FLIPS +
           _pext_u32(BITS(edges, TURN_SHIFT), slice);
}

static PZL_AVX2 void locate_with_avx2(const struct patterns *patterns, const struct probe *probes, size_t count,
                                      uint64_t *restrict places)
{
    const struct pattern_index *index = patterns->index;
    for (size_t i = 0; i < count; i++) {
        __m256i cube = multiply(multiply(load(probes[i].left), load(probes[i].middle)), load(probes[i].right));
        uint32_t corner_class = index->corner_class[corner_pattern(index, cube)];
        uint32_t symmetry = corner_class % SYMMETRIES;
        __m128i edges =
            multiply_edges(load_edges(&index->geometry.symmetry_inverses[symmetry]), _mm256_castsi256_si128(cube));
        edges = multiply_edges(edges, load_edges(&index->geometry.symmetries[symmetry]));
        places[i] = place_of(patterns, corner_class, column(patterns, _mm256_castsi128_si256(edges)));
    }
}
#endif

probe_locator *probes_best_locator(void)
{
    return PZL_IF_AVX2(locate_with_avx2, probes_locate_portably);
}

/* The endgame's inner loops with AVX2, four rows at a time. */
#include "rows.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <pzl/cpu.h>

enum { LANES = 4, ALL_LANES = 15 };

/* For each set of lanes, the shuffle of 32-bit halves that moves them to the front. */
static const _Alignas(32) int32_t to_front[ALL_LANES + 1][2 * LANES] = {
    {0},
    {0, 1},
    {2, 3},
    {0, 1, 2, 3},
    {4, 5},
    {0, 1, 4, 5},
    {2, 3, 4, 5},
    {0, 1, 2, 3, 4, 5},
    {6, 7},
    {0, 1, 6, 7},
    {2, 3, 6, 7},
    {0, 1, 2, 3, 6, 7},
    {4, 5, 6, 7},
    {0, 1, 4, 5, 6, 7},
    {2, 3, 4, 5, 6, 7},
    {0, 1, 2, 3, 4, 5, 6, 7},
};

PZL_AVX2 static __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

PZL_AVX2 static __m256i lanes_without(__m256i some, __m256i bits)
{
    return _mm256_cmpeq_epi64(_mm256_and_si256(some, bits), _mm256_setzero_si256());
}

/* Copies the rows without `bits`, or with `invert` set to ALL_LANES the others. */
PZL_AVX2 static size_t sift(const uint64_t *rows, size_t count, uint64_t bits, unsigned invert, uint64_t *out)
{
    const __m256i tested = _mm256_set1_epi64x((long long)bits);
    size_t total = 0;
    for (size_t i = 0; i < count; i += LANES) {
        __m256i some = load(rows + i);
        unsigned lanes = (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(lanes_without(some, tested))) ^ invert;
        _mm256_storeu_si256((__m256i *)(out + total), _mm256_permutevar8x32_epi32(some, load(to_front[lanes])));
        total += (size_t)__builtin_popcount(lanes);
    }
    return total;
}

/* Gives a byte for each of 32 bits: all ones where the bit is set. */
PZL_AVX2 static __m256i spread(uint32_t bits)
{
    const __m256i byte_of = _mm256_setr_epi64x(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303);
    const __m256i bit_of = _mm256_set1_epi64x((long long)0x8040201008040201);
    __m256i bytes = _mm256_shuffle_epi8(_mm256_set1_epi32((int)bits), byte_of);
    return _mm256_cmpeq_epi8(_mm256_and_si256(bytes, bit_of), bit_of);
}

PZL_AVX2 static __m256i rank(__m256i fits, uint32_t candidates)
{
    __m256i capped = _mm256_min_epu8(fits, _mm256_set1_epi8((char)ROW_MOST_FITS));
    return _mm256_or_si256(capped, spread(~candidates));
}

PZL_AVX2 static uint64_t scarcest_item(const uint64_t *rows, size_t count, uint64_t candidates)
{
    __m256i low = _mm256_setzero_si256();
    __m256i high = low;
    for (size_t i = 0; i < count; i += 2) {
        __m256i pair = _mm256_add_epi8(spread((uint32_t)rows[i]), spread((uint32_t)rows[i + 1]));
        low = _mm256_adds_epu8(low, _mm256_abs_epi8(pair));
        pair = _mm256_add_epi8(spread((uint32_t)(rows[i] >> 32)), spread((uint32_t)(rows[i + 1] >> 32)));
        high = _mm256_adds_epu8(high, _mm256_abs_epi8(pair));
    }
    low = rank(low, (uint32_t)candidates);
    high = rank(high, (uint32_t)(candidates >> 32));

    __m256i half = _mm256_min_epu8(low, high);
    __m128i quarter = _mm_min_epu8(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    __m256i least = _mm256_broadcastb_epi8(_mm_minpos_epu16(_mm_min_epu8(quarter, _mm_srli_epi16(quarter, 8))));
    uint64_t scarcest = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(high, least));
    return _blsi_u64(scarcest << 32 | (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(low, least)));
}

PZL_AVX2 static size_t branch(const uint64_t *rows, size_t count, struct demand demand, uint64_t *options)
{
    size_t fits = sift(rows, count, scarcest_item(rows, count, demand.needed & demand.exclusive), ALL_LANES, options);
    size_t viable = 0;
    for (size_t k = 0; k < fits; k++) {
        uint64_t option = options[k];
        const __m256i taken = _mm256_set1_epi64x((long long)(option & demand.exclusive));
        __m256i reached = _mm256_set1_epi64x((long long)option);
        for (size_t i = 0; i < count; i += ROW_PADDING) {
            __m256i some = load(rows + i);
            __m256i more = load(rows + i + LANES);
            some = _mm256_and_si256(some, lanes_without(some, taken));
            more = _mm256_and_si256(more, lanes_without(more, taken));
            reached = _mm256_or_si256(reached, _mm256_or_si256(some, more));
        }
        __m128i half = _mm_or_si128(_mm256_castsi256_si128(reached), _mm256_extracti128_si256(reached, 1));
        options[viable] = option;
        viable += (demand.needed & ~(uint64_t)(_mm_cvtsi128_si64(half) | _mm_extract_epi64(half, 1))) == 0;
    }
    return viable;
}

PZL_AVX2 static size_t narrow(const uint64_t *rows, size_t count, uint64_t taken, uint64_t *kept)
{
    size_t padding = -count % LANES; /* it clashes with nothing, and comes along */
    size_t total = sift(rows, count, taken, 0, kept) - padding;
    _mm256_storeu_si256((__m256i *)(kept + total), _mm256_setzero_si256());
    _mm256_storeu_si256((__m256i *)(kept + total + LANES), _mm256_setzero_si256());
    return total;
}

const struct row_kernel COVER_ROWS_AVX2 = {"avx2", branch, narrow};

#endif

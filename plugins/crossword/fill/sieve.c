#include "sieve.h"

#include <pzl/cpu.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

static uint32_t sieve_rows_portably(const struct length_index *index, const uint32_t *offsets, uint32_t count,
                                    const symbol_set *allowed, uint32_t *kept, symbol_set *supports)
{
    for (size_t position = 0; position < index->width; position++) {
        const uint8_t *column = index->rows + position;
        symbol_set wanted = allowed[position];
        uint32_t passed = 0;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t offset = offsets[i];
            kept[passed] = offset;
            passed += (wanted >> column[offset]) & 1;
        }
        offsets = kept;
        count = passed;
    }
    for (size_t position = 0; position < index->width; position++) {
        const uint8_t *column = index->rows + position;
        symbol_set seen = 0;
        for (uint32_t i = 0; i < count && seen != allowed[position]; i++)
            seen |= only_symbol(column[kept[i]]);
        supports[position] = seen;
    }
    return count;
}

enum { RUN = 16 };

/* A run of blocks is gathered in an array of fixed size, which compilers keep in vector registers. */
ALWAYS_INLINE void sieve_run(const uint64_t *sets, size_t stride, symbol_set symbols, uint64_t flip, uint64_t *bits,
                             size_t blocks)
{
    uint64_t any[RUN] = {0};
    while (symbols) {
        const uint64_t *set = sets + take_lowest(&symbols) * stride;
#pragma GCC unroll 16
        for (size_t i = 0; i < blocks; i++)
            any[i] |= set[i];
    }
#pragma GCC unroll 16
    for (size_t i = 0; i < blocks; i++)
        bits[i] &= any[i] ^ flip;
}

ALWAYS_INLINE void sieve_blocks(const uint64_t *sets, size_t stride, symbol_set symbols, uint64_t flip, uint64_t *bits,
                                size_t blocks)
{
    size_t done = 0;
    for (; done + RUN <= blocks; done += RUN)
        sieve_run(sets + done, stride, symbols, flip, bits + done, RUN);
    for (; done < blocks; done++)
        sieve_run(sets + done, stride, symbols, flip, bits + done, 1);
}

ALWAYS_INLINE uint32_t count_common(const uint64_t *one, const uint64_t *other, size_t blocks)
{
    uint64_t count = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < blocks; i++)
        count += (uint64_t)__builtin_popcountll(one[i] & other[i]);
    return (uint32_t)count;
}

#ifdef __x86_64__
#include <immintrin.h>

enum { LANES = SIEVE_LANES, LANE_BITS = 32, MOST_VECTORS = 3 };

/* One vector holds eight positions of a row, each as the one-bit set of its symbol, so a row is tested against all its
 * positions at once. Lanes past the end of the row allow nothing and are masked to nothing. */
PZL_AVX2 ALWAYS_INLINE __m256i row_symbols(const uint8_t *row, __m256i in_row)
{
    return _mm256_sllv_epi32(in_row, _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)row)));
}

PZL_AVX2 ALWAYS_INLINE uint32_t sieve_vectors(const struct length_index *index, const uint32_t *offsets, uint32_t count,
                                              const symbol_set *allowed, uint32_t *kept, symbol_set *supports,
                                              size_t vectors)
{
    const uint8_t *rows = index->rows;
    const __m256i lane_numbers = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const __m256i low_halves = _mm256_setr_epi32(0, 2, 4, 6, 0, 2, 4, 6);
    __m256i in_row[MOST_VECTORS];
    __m256i wanted[MOST_VECTORS];
    __m256i seen[MOST_VECTORS];
    for (size_t v = 0; v < vectors; v++) {
        __m256i left = _mm256_set1_epi32((int)index->width - (int)(v * LANES));
        in_row[v] = _mm256_srli_epi32(_mm256_cmpgt_epi32(left, lane_numbers), LANE_BITS - 1);
        __m256i low = _mm256_loadu_si256((const void *)(allowed + v * LANES));
        __m256i high = _mm256_loadu_si256((const void *)(allowed + v * LANES + LANES / 2));
        wanted[v] = _mm256_blend_epi32(_mm256_permutevar8x32_epi32(low, low_halves),
                                       _mm256_permutevar8x32_epi32(high, low_halves), 0xF0);
        seen[v] = _mm256_setzero_si256();
    }
    uint32_t passed = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t offset = offsets[i];
        int fits = 1;
        for (size_t v = 0; v < vectors; v++)
            fits &= _mm256_testc_si256(wanted[v], row_symbols(rows + offset + v * LANES, in_row[v]));
        kept[passed] = offset;
        passed += (uint32_t)fits;
    }
    for (uint32_t i = 0; i < passed; i++) {
        for (size_t v = 0; v < vectors; v++)
            seen[v] = _mm256_or_si256(seen[v], row_symbols(rows + kept[i] + v * LANES, in_row[v]));
    }
    for (size_t v = 0; v < vectors; v++) {
        _mm256_storeu_si256((void *)(supports + v * LANES), _mm256_cvtepu32_epi64(_mm256_castsi256_si128(seen[v])));
        _mm256_storeu_si256((void *)(supports + v * LANES + LANES / 2),
                            _mm256_cvtepu32_epi64(_mm256_extracti128_si256(seen[v], 1)));
    }
    return passed;
}

PZL_AVX2 static uint32_t sieve_rows_avx2(const struct length_index *index, const uint32_t *offsets, uint32_t count,
                                         const symbol_set *allowed, uint32_t *kept, symbol_set *supports)
{
    if (index->symbols > LANE_BITS || index->width > MOST_VECTORS * LANES)
        return sieve_rows_portably(index, offsets, count, allowed, kept, supports);
    if (index->width <= LANES)
        return sieve_vectors(index, offsets, count, allowed, kept, supports, 1);
    if (index->width <= 2 * LANES)
        return sieve_vectors(index, offsets, count, allowed, kept, supports, 2);
    return sieve_vectors(index, offsets, count, allowed, kept, supports, MOST_VECTORS);
}

PZL_AVX2 static void sieve_blocks_avx2(const uint64_t *sets, size_t stride, symbol_set symbols, uint64_t flip,
                                       uint64_t *bits, size_t blocks)
{
    sieve_blocks(sets, stride, symbols, flip, bits, blocks);
}

PZL_AVX2 static uint32_t count_common_avx2(const uint64_t *one, const uint64_t *other, size_t blocks)
{
    return count_common(one, other, blocks);
}

static const struct sieve_kernel SIEVE_AVX2 = {sieve_rows_avx2, sieve_blocks_avx2, count_common_avx2};
#endif

const struct sieve_kernel SIEVE_PORTABLE = {sieve_rows_portably, sieve_blocks, count_common};

const struct sieve_kernel *sieve_kernel_fastest(void)
{
    return PZL_IF_AVX2(&SIEVE_AVX2, &SIEVE_PORTABLE);
}

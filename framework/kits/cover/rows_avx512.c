/* The endgame's inner loops with AVX-512, eight rows at a time. */
#include "rows.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <pzl/cpu.h>

enum { LANES = 8 };

/*
 * Eight rows are a matrix of 8 by 64 bits. A byte shuffle and a bit transposition turn it into 64 bytes, one for each
 * item with a bit for each row, so a population count of the bytes counts the fits of all items.
 */
PZL_AVX512 static uint64_t scarcest_item(const uint64_t *rows, size_t count, uint64_t candidates)
{
    const __m512i bytes_by_rank =
        _mm512_setr_epi64(0x3830282018100800, 0x3931292119110901, 0x3a322a221a120a02, 0x3b332b231b130b03,
                          0x3c342c241c140c04, 0x3d352d251d150d05, 0x3e362e261e160e06, 0x3f372f271f170f07);
    const __m512i unit_matrix = _mm512_set1_epi64((long long)0x8040201008040201);
    __m512i fits = _mm512_setzero_si512();
    for (size_t i = 0; i < count; i += LANES) {
        __m512i blocks = _mm512_permutexvar_epi8(bytes_by_rank, _mm512_loadu_si512(rows + i));
        fits = _mm512_adds_epu8(fits, _mm512_popcnt_epi8(_mm512_gf2p8affine_epi64_epi8(unit_matrix, blocks, 0)));
    }
    fits = _mm512_mask_min_epu8(_mm512_set1_epi8(-1), candidates, fits, _mm512_set1_epi8((char)ROW_MOST_FITS));

    __m256i half = _mm256_min_epu8(_mm512_castsi512_si256(fits), _mm512_extracti64x4_epi64(fits, 1));
    __m128i quarter = _mm_min_epu8(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    __m128i least = _mm_minpos_epu16(_mm_min_epu8(quarter, _mm_srli_epi16(quarter, 8)));
    return _blsi_u64(_mm512_cmpeq_epi8_mask(fits, _mm512_broadcastb_epi8(least)));
}

PZL_AVX512 static size_t rows_covering(const uint64_t *rows, size_t count, uint64_t item, uint64_t *options)
{
    const __m512i wanted = _mm512_set1_epi64((long long)item);
    size_t total = 0;
    for (size_t i = 0; i < count; i += LANES) {
        __m512i some = _mm512_loadu_si512(rows + i);
        __mmask8 covering = _mm512_test_epi64_mask(some, wanted);
        _mm512_storeu_si512(options + total, _mm512_maskz_compress_epi64(covering, some));
        total += (size_t)__builtin_popcount(covering);
    }
    return total;
}

PZL_AVX512 static size_t branch(const uint64_t *rows, size_t count, struct demand demand, uint64_t *options)
{
    size_t fits = rows_covering(rows, count, scarcest_item(rows, count, demand.needed & demand.exclusive), options);
    size_t viable = 0;
    for (size_t k = 0; k < fits; k++) {
        uint64_t option = options[k];
        const __m512i taken = _mm512_set1_epi64((long long)(option & demand.exclusive));
        __m512i reached = _mm512_set1_epi64((long long)option);
        for (size_t i = 0; i < count; i += LANES) {
            __m512i some = _mm512_loadu_si512(rows + i);
            reached = _mm512_mask_or_epi64(reached, _mm512_testn_epi64_mask(some, taken), reached, some);
        }
        options[viable] = option;
        viable += (demand.needed & ~(uint64_t)_mm512_reduce_or_epi64(reached)) == 0;
    }
    return viable;
}

PZL_AVX512 static size_t narrow(const uint64_t *rows, size_t count, uint64_t taken, uint64_t *kept)
{
    const __m512i clash = _mm512_set1_epi64((long long)taken);
    size_t total = 0;
    for (size_t i = 0; i < count; i += LANES) {
        __m512i some = _mm512_loadu_si512(rows + i);
        __mmask8 clear = _mm512_testn_epi64_mask(some, clash);
        _mm512_storeu_si512(kept + total, _mm512_maskz_compress_epi64(clear, some));
        total += (size_t)__builtin_popcount(clear);
    }
    total -= -count % LANES; /* the padding clashes with nothing, and came along */
    _mm512_storeu_si512(kept + total, _mm512_setzero_si512());
    return total;
}

const struct row_kernel COVER_ROWS_AVX512 = {"avx512", branch, narrow};

#endif

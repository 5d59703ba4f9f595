#include "closure.h"

#include <pzl/cpu.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { PIECES = FITTING_MOST_MOVING_PIECES, ROWS_PER_VECTOR = 4 };

typedef uint64_t row_vector __attribute__((vector_size(ROWS_PER_VECTOR * sizeof(uint64_t))));

/* Perhaps with some pieces beyond the first `count`. */
static inline uint64_t pieces_within(const uint8_t *gaps, size_t count, uint8_t reach)
{
    uint64_t near = 0;
#ifdef __SSE2__
    for (size_t first = 0; first < count; first += sizeof(__m128i)) {
        __m128i some = _mm_loadu_si128((const __m128i *)(gaps + first));
        __m128i within = _mm_cmpeq_epi8(_mm_min_epu8(some, _mm_set1_epi8((char)reach)), some);
        near |= (uint64_t)_mm_movemask_epi8(within) << first;
    }
#else
    for (size_t other = 0; other < count; other++)
        near |= (uint64_t)(gaps[other] <= reach) << other;
#endif
    return near;
}

static inline __attribute__((always_inline)) uint64_t close_rows(gap_matrix *gaps, uint64_t heap, uint8_t reach,
                                                                 uint64_t *closed)
{
    size_t count = PIECES - __builtin_clzll(heap);
    size_t padded = (count + ROWS_PER_VECTOR - 1) / ROWS_PER_VECTOR * ROWS_PER_VECTOR;
    for (size_t piece = 0; piece < padded; piece++)
        closed[piece] = (pieces_within((*gaps)[piece], count, reach) & heap) | UINT64_C(1) << piece;
    for (uint64_t left = heap; left; left &= left - 1) {
        int via = __builtin_ctzll(left);
        uint64_t taken = closed[via];
        for (size_t first = 0; first < padded; first += ROWS_PER_VECTOR) {
            row_vector rows;
            memcpy(&rows, closed + first, sizeof rows);
            rows |= -(rows >> via & 1) & taken;
            memcpy(closed + first, &rows, sizeof rows);
        }
    }
    uint64_t loose = 0;
    for (size_t piece = 0; piece < count; piece++)
        loose |= (uint64_t)(closed[piece] != heap) << piece;
    return loose & heap;
}

uint64_t close_portably(gap_matrix *gaps, uint64_t heap, uint8_t reach, uint64_t *closed)
{
    return close_rows(gaps, heap, reach, closed);
}

#ifdef __x86_64__
PZL_AVX2 static uint64_t close_with_avx2(gap_matrix *gaps, uint64_t heap, uint8_t reach, uint64_t *closed)
{
    return close_rows(gaps, heap, reach, closed);
}
#endif

closure *closure_fastest(void)
{
    return PZL_IF_AVX2(close_with_avx2, close_portably);
}

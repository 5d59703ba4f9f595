/* Sixteen bytes compared at once, with what every processor of its family has. */
#ifndef TEXT_LANES_H
#define TEXT_LANES_H

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LANES = 16 };

/* A comparison of these gives -1 in each lane where it holds, and 0 in the others. Bytes beyond ASCII are negative. */
typedef signed char lanes __attribute__((vector_size(LANES)));

static inline lanes lanes_load(const char *bytes)
{
    lanes loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

/* The first lane in which a comparison held, or LANES. */
static inline unsigned lanes_first(lanes held)
{
#ifdef __SSE2__
    return (unsigned)__builtin_ctz((unsigned)_mm_movemask_epi8((__m128i)held) | 1U << LANES);
#else
    uint64_t halves[2];
    memcpy(halves, &held, sizeof halves);
    uint64_t half = halves[0] ? halves[0] : halves[1];
    if (!half)
        return LANES;
    int bit = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? __builtin_ctzll(half) : __builtin_clzll(half);
    return (halves[0] ? 0U : LANES / 2) + (unsigned)bit / 8;
#endif
}

#endif

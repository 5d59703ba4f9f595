/* The sweep with all sixteen lanes in one vector. */
#include "sweep.h"

#ifdef __x86_64__

#define VECTOR_BYTES 32
#include "sweep_body.h"

PZL_AVX2 void sweep_with_avx2(struct nodes *nodes, enum direction direction)
{
    sweep(nodes, direction);
}

/* The vectors are no wider, but there are twice as many registers, and one instruction joins three of them. */
NARROW_AVX512 void sweep_with_avx512(struct nodes *nodes, enum direction direction)
{
    sweep(nodes, direction);
}

#endif

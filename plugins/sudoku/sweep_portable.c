/* The sweep in the 16-byte vectors that every 64-bit processor has. The compiler makes up for them elsewhere. */
#define VECTOR_BYTES 16
#include "sweep_body.h"

void sweep_portably(struct nodes *nodes, enum direction direction)
{
    sweep(nodes, direction);
}

/* Characters as keyboards, phones and word processors deliver them. Both cubes read moves with this. */
#ifndef CUBE_TYPING_H
#define CUBE_TYPING_H

#include <pzl/kits/grid.h>

/* The length in bytes of the prime, in any of its spellings, that a text starts with; or 0. */
size_t typing_prime(const char *text);

#endif

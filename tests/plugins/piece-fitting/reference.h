/* Counts the packings of a small puzzle in the plainest way, on the board itself. */
#ifndef TESTS_PIECES_REFERENCE_H
#define TESTS_PIECES_REFERENCE_H

#include <pzl/kits/fitting.h>

enum { REFERENCE_CELLS = 32, REFERENCE_PIECES = 8 };

struct reference_count {
    uint64_t all, distinct;
};

/* No two pieces may be alike, and none may have colours that tell two of its orientations on the same cells apart. */
struct reference_count reference_count(const struct fitting *fitting);

#endif

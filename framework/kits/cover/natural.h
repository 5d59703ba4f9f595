/* Whole numbers of up to 4096 bits, for counts. */
#ifndef COVER_NATURAL_H
#define COVER_NATURAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NATURAL_LIMBS = 64, NATURAL_TEXT_SIZE = 1240 };

struct natural {
    uint64_t limbs[NATURAL_LIMBS]; /* the least significant first */
};

/* Adds a number of `count` limbs to one of `room` limbs, no fewer. False if the sum does not fit. */
static inline bool limbs_add(uint64_t *sum, size_t room, const uint64_t *term, size_t count)
{
    bool carry = false;
    for (size_t i = 0; i < room && (i < count || carry); i++) {
        carry = __builtin_add_overflow(sum[i], carry, &sum[i]);
        carry |= __builtin_add_overflow(sum[i], i < count ? term[i] : 0, &sum[i]);
    }
    return !carry;
}

/* Returns the remainder. */
uint32_t cover_natural_divide(struct natural *number, uint32_t divisor);

bool cover_natural_is_zero(const struct natural *number);

/* Writes decimal digits somewhere in `buffer`, and returns where they begin. */
const char *cover_natural_text(struct natural number, char buffer[NATURAL_TEXT_SIZE]);

#endif

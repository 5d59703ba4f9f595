#include "natural.h"

enum { HALF_LIMB = 32 };

uint32_t cover_natural_divide(struct natural *number, uint32_t divisor)
{
    uint64_t remainder = 0;
    for (size_t i = NATURAL_LIMBS; i-- > 0;) {
        uint64_t high = remainder << HALF_LIMB | number->limbs[i] >> HALF_LIMB;
        uint64_t low = (high % divisor) << HALF_LIMB | (uint32_t)number->limbs[i];
        number->limbs[i] = (high / divisor) << HALF_LIMB | low / divisor;
        remainder = low % divisor;
    }
    return (uint32_t)remainder;
}

bool cover_natural_is_zero(const struct natural *number)
{
    for (size_t i = 0; i < NATURAL_LIMBS; i++) {
        if (number->limbs[i])
            return false;
    }
    return true;
}

const char *cover_natural_text(struct natural number, char buffer[NATURAL_TEXT_SIZE])
{
    char *digit = buffer + NATURAL_TEXT_SIZE;
    *--digit = '\0';
    do
        *--digit = (char)('0' + cover_natural_divide(&number, 10));
    while (!cover_natural_is_zero(&number));
    return digit;
}

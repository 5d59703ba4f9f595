#include <pzl/kits/permutation.h>

size_t pzl_prime_size(const char *text)
{
    static const uint32_t primes[] = {'\'', '`', 0xB4, 0x2B9, 0x2BC, 0x2018, 0x2019, 0x201B, 0x2032, 0x2035, 0xFF07};
    uint32_t letter = 0;
    size_t bytes = pzl_code_point(text, &letter);
    for (size_t i = 0; i < sizeof primes / sizeof *primes; i++)
        if (letter == primes[i])
            return bytes;
    return 0;
}

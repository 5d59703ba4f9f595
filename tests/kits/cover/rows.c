/* Each version of the endgame's inner loops against what their header says. */
#include "rows.h"
#include "support/support.h"

#include <string.h>

enum { LISTS = 400, LONGEST = 900, ROOM = LONGEST + 2 * ROW_PADDING };

static size_t plain_narrow(const uint64_t *rows, size_t count, uint64_t taken, uint64_t *kept)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        if (!(rows[i] & taken))
            kept[total++] = rows[i];
    }
    return total;
}

static size_t plain_branch(const uint64_t *rows, size_t count, struct demand demand, uint64_t *options)
{
    uint64_t others[ROOM];
    uint64_t scarcest = 0;
    size_t fewest = SIZE_MAX;
    for (uint64_t item = 1; item; item <<= 1) {
        size_t fits = count - plain_narrow(rows, count, item, others);
        fits = fits < ROW_MOST_FITS ? fits : ROW_MOST_FITS;
        if ((item & demand.needed & demand.exclusive) && fits < fewest) {
            scarcest = item;
            fewest = fits;
        }
    }
    size_t viable = 0;
    for (size_t i = 0; i < count; i++) {
        if (!(rows[i] & scarcest))
            continue;
        uint64_t reached = rows[i];
        for (size_t kept = plain_narrow(rows, count, rows[i] & demand.exclusive, others); kept > 0; kept--)
            reached |= others[kept - 1];
        if (!(demand.needed & ~reached))
            options[viable++] = rows[i];
    }
    return viable;
}

static uint64_t random_bits(int count, unsigned width)
{
    uint64_t bits = 0;
    for (int i = 0; i < count; i++)
        bits |= UINT64_C(1) << (ROW_BITS - 1 - test_random(width));
    return bits;
}

static void check_kernel(const struct row_kernel *kernel)
{
    static const uint64_t zeros[ROW_PADDING] = {0};
    if (!kernel) {
        print_message("skipped: this CPU lacks the instructions of a row kernel\n");
        skip();
        return;
    }
    for (int list = 0; list < LISTS; list++) {
        uint64_t rows[ROOM] = {0};
        uint64_t expected[ROOM];
        uint64_t actual[ROOM];
        unsigned width = list % 2 ? ROW_BITS : 8 + (unsigned)test_random(32); /* narrow rows overflow the counters */
        size_t count = test_random(list % 10 == 0 ? LONGEST : 80);
        for (size_t i = 0; i < count; i++)
            rows[i] = random_bits(5, width);
        uint64_t cell = random_bits(1, width);
        struct demand demand = {random_bits(20, width) | cell, ~random_bits(3, width) | cell};

        size_t viable = plain_branch(rows, count, demand, expected);
        assert_int_equal(kernel->branch(rows, count, demand, actual), viable);
        assert_memory_equal(actual, expected, viable * sizeof *actual);

        uint64_t taken = random_bits(4, width);
        size_t kept = plain_narrow(rows, count, taken, expected);
        memset(actual, 0xff, sizeof actual);
        assert_int_equal(kernel->narrow(rows, count, taken, actual), kept);
        assert_memory_equal(actual, expected, kept * sizeof *actual);
        assert_memory_equal(actual + kept, zeros, sizeof zeros);
    }
}

static void the_portable_loops_agree_with_the_plain_ones(void **state)
{
    (void)state;
    check_kernel(&COVER_ROWS_PORTABLE);
}

static void the_avx2_loops_agree_with_the_plain_ones(void **state)
{
    (void)state;
    check_kernel(PZL_IF_AVX2(&COVER_ROWS_AVX2, NULL));
}

static void the_avx512_loops_agree_with_the_plain_ones(void **state)
{
    (void)state;
    check_kernel(PZL_IF_AVX512(&COVER_ROWS_AVX512, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_portable_loops_agree_with_the_plain_ones),
        TEST(the_avx2_loops_agree_with_the_plain_ones),
        TEST(the_avx512_loops_agree_with_the_plain_ones),
    };
    return RUN_TESTS(tests);
}

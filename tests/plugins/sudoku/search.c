/* The sweeps against plain backtracking. */
#include <pzl/hash.h>

#include "search.h"
#include "support/support.h"

#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

struct tally {
    uint64_t count, sum, order;
};

static pzl_result note(void *context, const uint8_t *digits)
{
    struct tally *tally = context;
    tally->count++;
    tally->sum += pzl_hash_bytes(digits, CELLS);
    tally->order = pzl_mix(tally->order ^ tally->sum);
    return PZL_DONE;
}

static bool fits(const uint8_t *digits, int cell)
{
    for (int other = 0; other < CELLS; other++) {
        bool boxed = other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3;
        if (other != cell && digits[other] == digits[cell] && (boxed || other / 9 == cell / 9 || other % 9 == cell % 9))
            return false;
    }
    return true;
}

static void backtrack(uint8_t *digits, int cell, struct tally *tally)
{
    if (cell == CELLS) {
        note(tally, digits);
        return;
    }
    uint8_t given = digits[cell];
    for (int digit = given ? given : 1; digit <= (given ? given : DIGITS); digit++) {
        digits[cell] = (uint8_t)digit;
        if (fits(digits, cell))
            backtrack(digits, cell + 1, tally);
    }
    digits[cell] = given;
}

static void all_sweeps_find_what_backtracking_finds(void **state)
{
    (void)state;
    for (int trial = 0; trial < 60; trial++) {
        uint8_t givens[CELLS];
        for (int cell = 0; cell < CELLS; cell++)
            givens[cell] = test_random(100) < 45 ? SOLVED[cell] - '0' : 0;
        if (trial % 4 == 0)
            givens[test_random(DIGITS)] = 1 + test_random(DIGITS);
        struct tally plain = {0}, portable = {0}, vector = {0}, fastest = {0};
        backtrack(givens, 0, &plain);
        sudoku_search(test_job(), sweep_portably, givens, note, &portable);
        sudoku_search(test_job(), PZL_IF_AVX2(sweep_with_avx2, sweep_portably), givens, note, &vector);
        sudoku_search(test_job(), FASTEST_SWEEP, givens, note, &fastest);
        assert_int_equal(portable.count, plain.count);
        assert_int_equal(portable.sum, plain.sum);
        assert_int_equal(vector.order, portable.order);
        assert_int_equal(fastest.order, portable.order);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(all_sweeps_find_what_backtracking_finds)};
    return RUN_TESTS(tests);
}

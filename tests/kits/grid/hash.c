#include <pzl/hash.h>

#include "support/support.h"

static void the_sequence_and_the_hash_are_the_published_ones(void **state)
{
    (void)state;
    uint64_t seed = 1234567;
    assert_true(pzl_next_random(&seed) == UINT64_C(6457827717110365317));
    assert_true(pzl_next_random(&seed) == UINT64_C(3203168211198807973));
    assert_true(pzl_mix(0) == UINT64_C(0xE220A8397B1DCDAF));
    assert_true(pzl_hash_bytes("foobar", 6) == UINT64_C(0x85944171F73967E8));
}

static bool has_number(const void *items, size_t position, const void *key)
{
    return ((const uint64_t *)items)[position] == *(const uint64_t *)key;
}

static void a_table_finds_what_a_plain_search_finds_however_keys_collide(void **state)
{
    (void)state;
    enum { KEYS = 100 };
    for (uint64_t hashes = 1; hashes <= KEYS; hashes++) {
        uint64_t items[KEYS];
        uint32_t slots[KEYS + 1] = {0};
        size_t count = 0;
        for (int i = 0; i < 5 * KEYS; i++) {
            uint64_t key = test_random(KEYS);
            size_t position = 0;
            while (position < count && items[position] != key)
                position++;
            uint32_t *slot = pzl_hash_slot(slots, KEYS + 1, key % hashes, has_number, items, &key);
            assert_int_equal(*slot, position < count ? position + 1 : 0);
            items[position] = key;
            count += position == count;
            *slot = (uint32_t)position + 1;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_sequence_and_the_hash_are_the_published_ones),
        TEST(a_table_finds_what_a_plain_search_finds_however_keys_collide),
    };
    return RUN_TESTS(tests);
}

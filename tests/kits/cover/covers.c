/* The kit through its public header, on problems that are no packings. */
#include "queens.h"
#include "support/support.h"

#include <stdlib.h>

static void the_manual_counts_eight_queens(void **state)
{
    (void)state;
    pzl_cover_tally tally;
    assert_int_equal(count_queens(test_job(), &tally), PZL_DONE);
    assert_string_equal(tally.all, "92");
    assert_string_equal(tally.distinct, "92");
}

/* A ring of cells, with sets of them as masks. */
enum { PROBLEMS = 200, MOST_RING = 10, KINDS = 3, MOST_MASKS = KINDS * 2 * MOST_RING, SHARDS = 3 };

struct ring {
    uint32_t size, optional, most_empty;
    uint32_t shift; /* turning by this is a symmetry */
    pzl_cover_kind kinds[KINDS];
    uint32_t masks[MOST_MASKS], kind_of[MOST_MASKS], count;
    uint32_t chosen[MOST_RING];
    uint64_t all, fixed; /* `fixed` adds up the solutions that each turn maps onto themselves */
};

static uint32_t turned(const struct ring *ring, uint32_t mask, uint32_t by)
{
    return (mask << by | mask >> (ring->size - by)) & ((1U << ring->size) - 1);
}

static void add_mask(struct ring *ring, uint32_t kind, uint32_t mask)
{
    ring->kind_of[ring->count] = kind;
    ring->masks[ring->count++] = mask;
}

static void make_ring(struct ring *ring)
{
    static const pzl_cover_kind counts[] = {{0, PZL_COVER_ANY, 0},
                                            {0, PZL_COVER_ANY, 0},
                                            {1, 1, 0},
                                            {0, 2, 0},
                                            {1, PZL_COVER_ANY, 0},
                                            {2, 2, 0},
                                            {0, 0, 0}};
    *ring = (struct ring){.size = 4 + (uint32_t)test_random(MOST_RING - 3), .most_empty = (uint32_t)test_random(6)};
    do
        ring->shift = 1 + (uint32_t)test_random(3);
    while (ring->size % ring->shift);
    bool has_optional = test_random(2);
    for (uint32_t cell = 0; cell < ring->size; cell += ring->shift)
        ring->optional |= (uint32_t)has_optional << cell;
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        ring->kinds[kind] = counts[test_random(sizeof counts / sizeof *counts)];
        for (uint64_t shapes = 1 + test_random(2); shapes > 0; shapes--) {
            uint32_t mask = 1 + (uint32_t)test_random(15);
            for (uint32_t by = 0; by < ring->size; by += ring->shift)
                add_mask(ring, kind, turned(ring, mask, by));
        }
    }
}

static bool is_among(const struct ring *ring, const uint32_t *numbers, uint32_t count, uint32_t kind, uint32_t mask)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t number = numbers ? numbers[i] : i;
        if (ring->kind_of[number] == kind && ring->masks[number] == mask)
            return true;
    }
    return false;
}

static bool is_solution(const struct ring *ring, const uint32_t *chosen, uint32_t count)
{
    uint32_t empty = (1U << ring->size) - 1;
    uint32_t used[KINDS] = {0};
    bool holds = true;
    for (uint32_t i = 0; i < count; i++) {
        holds = holds && !(ring->masks[chosen[i]] & ~empty);
        empty ^= ring->masks[chosen[i]];
        used[ring->kind_of[chosen[i]]]++;
    }
    for (uint32_t kind = 0; kind < KINDS; kind++)
        holds = holds && used[kind] >= ring->kinds[kind].min && used[kind] <= ring->kinds[kind].max;
    return holds && !(empty & ~ring->optional) && (uint32_t)__builtin_popcount(empty) <= ring->most_empty;
}

static void tally_solution(struct ring *ring, uint32_t count)
{
    ring->all++;
    for (uint32_t by = 0; by < ring->size; by += ring->shift) {
        bool fixed = true;
        for (const uint32_t *number = ring->chosen; number < ring->chosen + count; number++)
            fixed = fixed &&
                    is_among(ring, ring->chosen, count, ring->kind_of[*number], turned(ring, ring->masks[*number], by));
        ring->fixed += fixed;
    }
}

/* Each cell in turn stays empty, or is the lowest of a placement. */
static void count_plainly(struct ring *ring, uint32_t cell, uint32_t covered, uint32_t count)
{
    if (cell == ring->size) {
        if (is_solution(ring, ring->chosen, count))
            tally_solution(ring, count);
        return;
    }
    if ((covered | ring->optional) >> cell & 1)
        count_plainly(ring, cell + 1, covered, count);
    for (uint32_t i = 0; i < ring->count; i++) {
        uint32_t mask = ring->masks[i];
        if ((mask & -mask) != 1U << cell || (mask & covered) || is_among(ring, NULL, i, ring->kind_of[i], mask))
            continue;
        ring->chosen[count] = i;
        count_plainly(ring, cell + 1, covered | mask, count + 1);
    }
}

static pzl_cover *cover_of(const struct ring *ring)
{
    bool optional[MOST_RING];
    uint32_t positions[MOST_RING];
    uint32_t images[MOST_RING];
    for (uint32_t cell = 0; cell < ring->size; cell++) {
        optional[cell] = ring->optional >> cell & 1;
        positions[cell] = cell;
        images[cell] = (cell + ring->shift) % ring->size;
    }
    pzl_cover_problem problem = {ring->size, optional, ring->most_empty, ring->kinds, KINDS, positions, 3};
    pzl_cover *cover = pzl_cover_new(test_job(), &problem);
    for (uint32_t i = 0; i < ring->count; i++) {
        uint32_t cells[MOST_RING];
        size_t size = 0;
        for (uint32_t cell = ring->size; cell-- > 0;) {
            if (ring->masks[i] >> cell & 1)
                cells[size++] = cell;
        }
        pzl_cover_add(cover, ring->kind_of[i], cells, size);
    }
    assert_int_equal(pzl_cover_finish(cover), PZL_DONE);
    assert_int_equal(pzl_cover_add_symmetry(cover, images, NULL), PZL_DONE);
    return cover;
}

static void check_answer(const struct ring *ring, const pzl_cover *cover)
{
    pzl_cover_answer answer;
    assert_int_equal(pzl_cover_find(test_job(), cover, PZL_COVER_NO_BUDGET, &answer), PZL_DONE);
    assert_int_equal(answer.verdict, ring->all ? PZL_COVER_FOUND : PZL_COVER_IMPOSSIBLE);
    for (size_t i = 0; i < answer.count; i++)
        answer.placements[i] = pzl_cover_placement_at(cover, answer.placements[i]).added;
    assert_true(!ring->all || is_solution(ring, answer.placements, (uint32_t)answer.count));
}

static void random_problems_agree_with_a_plain_count(void **state)
{
    (void)state;
    size_t solvable = 0;
    for (int i = 0; i < PROBLEMS; i++) {
        struct ring ring;
        make_ring(&ring);
        count_plainly(&ring, 0, 0, 0);
        solvable += ring.all > 0;
        const pzl_cover *cover = cover_of(&ring);
        pzl_cover_listing listing = {.budget = PZL_COVER_NO_BUDGET};
        for (uint32_t number = 1; number <= SHARDS; number++)
            assert_int_equal(pzl_cover_list(test_job(), cover, (pzl_cover_shard){number, SHARDS}, &listing), PZL_DONE);
        assert_int_equal(listing.all, ring.all);
        assert_int_equal(listing.distinct, ring.fixed / (ring.size / ring.shift));
        pzl_cover_tally tally;
        assert_int_equal(pzl_cover_count(test_job(), cover, PZL_COVER_WHOLE, PZL_COVER_NO_BUDGET, &tally), PZL_DONE);
        assert_int_equal(strtoull(tally.all, NULL, 10), ring.all);
        assert_int_equal(strtoull(tally.distinct, NULL, 10), listing.distinct);
        check_answer(&ring, cover);
    }
    assert_in_range(solvable, PROBLEMS / 5, PROBLEMS - 10);
}

/* Beads of two colours, by frontiers. There are 52,488 necklaces of 20 (OEIS A000031), and 9,252 with 10 of each colour
 * (A003239). */
static void a_symmetry_of_high_order_counts_necklaces(void **state)
{
    (void)state;
    enum { BEADS = 20 };
    static const struct {
        uint32_t min, max;
        const char *all, *distinct;
    } cases[] = {{0, PZL_COVER_ANY, "1048576", "52488"}, {10, 10, "184756", "9252"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        pzl_cover_kind kinds[] = {{cases[i].min, cases[i].max, 0}, {0, PZL_COVER_ANY, 0}};
        pzl_cover *cover =
            pzl_cover_new(test_job(), &(pzl_cover_problem){.cell_count = BEADS, .kinds = kinds, .kind_count = 2});
        uint32_t images[BEADS];
        for (uint32_t cell = 0; cell < BEADS; cell++) {
            images[cell] = (cell + 1) % BEADS;
            pzl_cover_add(cover, 0, &cell, 1);
            pzl_cover_add(cover, 1, &cell, 1);
        }
        pzl_cover_tally tally;
        assert_int_equal(pzl_cover_finish(cover), PZL_DONE);
        assert_int_equal(pzl_cover_add_symmetry(cover, images, NULL), PZL_DONE);
        assert_int_equal(pzl_cover_count(test_job(), cover, PZL_COVER_WHOLE, PZL_COVER_NO_BUDGET, &tally), PZL_DONE);
        assert_string_equal(tally.all, cases[i].all);
        assert_string_equal(tally.distinct, cases[i].distinct);
    }
}

static pzl_cover *three_cells(void)
{
    pzl_cover_kind kind = {.max = PZL_COVER_ANY};
    return pzl_cover_new(test_job(), &(pzl_cover_problem){.cell_count = 3, .kinds = &kind, .kind_count = 1});
}

static void a_bad_placement_or_symmetry_is_refused(void **state)
{
    (void)state;
    assert_int_equal(pzl_cover_add(three_cells(), 1, (uint32_t[]){0}, 1), PZL_MALFORMED);
    assert_int_equal(pzl_cover_add(three_cells(), 0, (uint32_t[]){1, 0, 1}, 3), PZL_MALFORMED);
    assert_int_equal(pzl_cover_add(three_cells(), 0, NULL, 0), PZL_MALFORMED);
    pzl_cover *cover = three_cells();
    pzl_cover_add(cover, 0, (uint32_t[]){3, 0}, 2);
    assert_int_equal(pzl_cover_finish(cover), PZL_MALFORMED);

    cover = three_cells();
    pzl_cover_add(cover, 0, (uint32_t[]){0, 1}, 2);
    assert_int_equal(pzl_cover_finish(cover), PZL_DONE);
    assert_int_equal(pzl_cover_uncoverable_cell(cover), 2);
    assert_int_equal(pzl_cover_add_symmetry(cover, (uint32_t[]){0, 2, 1}, NULL), PZL_MALFORMED);
    assert_int_equal(pzl_cover_add_symmetry(cover, (uint32_t[]){0, 1, 3}, NULL), PZL_MALFORMED);
    assert_int_equal(pzl_cover_add_symmetry(cover, (uint32_t[]){1, 0, 2}, NULL), PZL_DONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_manual_counts_eight_queens),
        TEST(random_problems_agree_with_a_plain_count),
        TEST(a_symmetry_of_high_order_counts_necklaces),
        TEST(a_bad_placement_or_symmetry_is_refused),
    };
    return RUN_TESTS(tests);
}

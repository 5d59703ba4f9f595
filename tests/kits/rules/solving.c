/* The search and the reasoner, against known counts and against trying every answer. */
#include <pzl/hash.h>

#include "reason.h"
#include "search.h"
#include "support/support.h"

static pzl_board *board_of(const pzl_logic *logic, int rows, int columns)
{
    pzl_board *board = rules_board_new(test_job(), logic, rows, columns, 0);
    assert_non_null(board);
    return board;
}

static uint64_t count_by_search(const pzl_board *board)
{
    struct whole_search *whole = rules_search_new(board, UINT64_MAX);
    assert_int_equal(rules_search(whole), PZL_DONE);
    return whole->search.found;
}

static void one_loop(pzl_rules *rules, const pzl_board *board)
{
    (void)board;
    pzl_require_loop(rules);
}

static void one_region(pzl_rules *rules, const pzl_board *board)
{
    (void)board;
    pzl_require_connected(rules, 1);
}

static void latin_square(pzl_rules *rules, const pzl_board *board)
{
    for (int line = 0; line < board->rows; line++) {
        pzl_rule_row(rules, line, "rows");
        pzl_require_different(rules);
        pzl_rule_column(rules, line, "columns");
        pzl_require_different(rules);
    }
}

/* The numbers are from the OEIS: A140517, A059525 (with the empty set) and A002860. */
static void loops_regions_and_latin_squares_have_their_known_counts(void **state)
{
    (void)state;
    static const pzl_logic loop = {.places = PZL_ON_EDGES, .declare = one_loop};
    static const pzl_logic links = {.places = PZL_ON_LINKS, .declare = one_loop};
    static const pzl_logic region = {.declare = one_region};
    static const pzl_logic latin = {.digits = PZL_UP_TO_SIDE, .declare = latin_square};
    assert_int_equal(count_by_search(board_of(&loop, 2, 2)), 13);
    assert_int_equal(count_by_search(board_of(&loop, 3, 3)), 213);
    assert_int_equal(count_by_search(board_of(&links, 4, 4)), 213);
    assert_int_equal(count_by_search(board_of(&links, 2, 5)), 4 + 3 + 2 + 1);
    assert_int_equal(count_by_search(board_of(&region, 3, 3)), 218 + 1);
    assert_int_equal(count_by_search(board_of(&latin, 4, 4)), 576);
}

static int below(uint64_t *seed, int bound)
{
    return (int)(pzl_next_random(seed) % (uint64_t)bound);
}

static pzl_fact random_fact(pzl_rules *rules, const pzl_board *board, uint64_t *seed)
{
    int place = below(seed, board->places);
    pzl_fact fact = pzl_is(rules, place, below(seed, board->top + 1));
    if (below(seed, 4) == 0)
        fact = pzl_both(rules, fact, random_fact(rules, board, seed));
    return below(seed, 2) ? fact : -fact;
}

static void declare_count(pzl_rules *rules, const pzl_board *board, uint64_t *seed)
{
    int count = 1 + below(seed, below(seed, 2) ? 5 : 20);
    for (int i = 0; i < count; i++)
        pzl_take_fact(rules, random_fact(rules, board, seed));
    int least = below(seed, count / 2 + 2);
    pzl_require_count(rules, least, least + below(seed, count));
}

static void declare_line(pzl_rules *rules, const pzl_board *board, uint64_t *seed)
{
    static const int runs[][4] = {{0}, {1}, {2}, {1, 1}, {2, 1}, {1, 3}, {1, 2, 1}, {9}};
    int count = 0;
    for (int place = 0; place < board->places; place++)
        if (below(seed, 3)) {
            pzl_take(rules, place);
            count++;
        }
    int kind = below(seed, 4);
    if (board->top == 1 || kind == 0)
        pzl_require_runs(rules, runs[below(seed, sizeof runs / sizeof *runs)]);
    if (board->top > 1 && kind % 2)
        pzl_require_different(rules);
    if (board->top > 1 && kind >= 2)
        pzl_require_sum(rules, count + below(seed, count * board->top / 2 + 2));
}

/* The parameter is the seed, so that the rules are the same each time. */
static void declare_at_random(pzl_rules *rules, const pzl_board *board)
{
    uint64_t seed = board->parameter;
    for (int left = 1 + below(&seed, 3); left > 0; left--) {
        pzl_rule(rules, PZL_NOWHERE, "a random rule");
        int kind = below(&seed, 6);
        if (kind < 2)
            declare_count(rules, board, &seed);
        else if (kind == 2 || (kind == 3 && board->top > 1))
            declare_line(rules, board, &seed);
        else if (board->logic->places != PZL_ON_CELLS)
            pzl_require_loop(rules);
        else if (kind == 3)
            pzl_require_islands(rules, 1, board->clues);
        else if (kind == 4)
            pzl_require_connected(rules, below(&seed, 2));
        else
            pzl_require_region_size(rules, 1, 1 + below(&seed, 3));
    }
}

static bool next_answer(pzl_board *board)
{
    for (int place = 0; place < board->places; place++) {
        board->answer[place] = (board->answer[place] + 1) % (board->top + 1);
        if (board->answer[place])
            return true;
    }
    return false;
}

/* Also checks that no answer goes against anything that the reasoner deduces. */
static uint64_t count_by_trying_all(pzl_board *board)
{
    pzl_rules *rules = rules_declare(board);
    struct reasoner *reasoner = rules_reason_begin(rules, NULL);
    assert_int_equal(rules_reason_deduce(reasoner, ANY_STEPS, NULL, false), PZL_DONE);
    uint64_t count = 0;
    do {
        if (!rules_check(rules, board->answer))
            continue;
        count++;
        assert_false(reasoner->broken);
        for (int place = 0; place < board->places; place++)
            assert_true(truth_of(reasoner->truth, pzl_is(rules, place, board->answer[place])) >= 0);
    } while (next_answer(board));
    return count;
}

static void compare_on_random_rules(const pzl_logic *logic, int rows, int columns)
{
    enum { ROUNDS = 120 };
    int solvable = 0;
    for (int round = 0; round < ROUNDS; round++) {
        pzl_board *board = board_of(logic, rows, columns);
        board->parameter = round;
        for (int seeds = (int)test_random(3); seeds > 0; seeds--)
            board->clues[test_random(board->cells)] = test_random(5) ? 1 + (int)test_random(6) : PZL_CLUE_UNKNOWN;
        uint64_t count = count_by_trying_all(board);
        assert_int_equal(count_by_search(board), count);
        solvable += count > 0;
    }
    assert_in_range(solvable, ROUNDS / 4, ROUNDS - 1);
}

static void random_rules_on_shaded_cells_have_the_answers_that_pass_the_check(void **state)
{
    (void)state;
    static const pzl_logic logic = {.declare = declare_at_random};
    compare_on_random_rules(&logic, 3, 3);
    compare_on_random_rules(&logic, 2, 5);
}

static void random_rules_on_digits_have_the_answers_that_pass_the_check(void **state)
{
    (void)state;
    static const pzl_logic full = {.digits = 4, .declare = declare_at_random};
    static const pzl_logic sparse = {.digits = 3, .flags = PZL_LOGIC_BLANKS, .declare = declare_at_random};
    compare_on_random_rules(&full, 2, 2);
    compare_on_random_rules(&sparse, 2, 2);
}

static void random_rules_on_edges_have_the_answers_that_pass_the_check(void **state)
{
    (void)state;
    static const pzl_logic edges = {.places = PZL_ON_EDGES, .declare = declare_at_random};
    compare_on_random_rules(&edges, 1, 3);
}

/* No link leads into a cell that has a clue. */
static void random_rules_on_links_have_the_answers_that_pass_the_check(void **state)
{
    (void)state;
    static const pzl_logic open = {.places = PZL_ON_LINKS, .declare = declare_at_random};
    static const pzl_logic walled = {.places = PZL_ON_LINKS, .clues = PZL_CLUES_WALLS, .declare = declare_at_random};
    compare_on_random_rules(&open, 2, 4);
    compare_on_random_rules(&walled, 3, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(loops_regions_and_latin_squares_have_their_known_counts),
        TEST(random_rules_on_shaded_cells_have_the_answers_that_pass_the_check),
        TEST(random_rules_on_digits_have_the_answers_that_pass_the_check),
        TEST(random_rules_on_edges_have_the_answers_that_pass_the_check),
        TEST(random_rules_on_links_have_the_answers_that_pass_the_check),
    };
    return RUN_TESTS(tests);
}

/* What a document claims, and the ways to spell an answer. */
#include "puzzles.h"

#define SOMA "board: 3x3x3, pieces: soma, "
#define ELLS "board: 2x4, flip: false, pieces: [{name: L, count: 2, shape: [XXX, X..]}], "

static void a_true_count_passes_and_a_false_one_is_named(void **state)
{
    (void)state;
    write_puzzle(SOMA "count: {all: 11520, distinct: 240}");
    assert_string_equal(expect(0, "pzl verify puzzle.yaml").out, "");
    static const char *const lies[] = {
        "{all: 11520, distinct: 241}",
        "{all: -3}",
        "-3",
        "7",
        "{all: 1.5}",
        "{all: 2, distinct: 3}",
        "{all: 11520, shard: 3/2}",
        "{all: 11520, distinct: 240, shard: 1/1, puzzle: abc}",
    };
    for (size_t i = 0; i < sizeof lies / sizeof *lies; i++) {
        write_puzzle(pzl_format(test_job(), SOMA "count: %s", lies[i]));
        assert_contains(expect(1, "pzl verify puzzle.yaml").out, "[false-claim]");
    }
}

static void a_shard_is_checked_as_a_shard(void **state)
{
    (void)state;
    expect(0, "pzl solve piece-fitting 'soma 3x3x3' --count --shard 2/3 -o part.yaml && pzl verify part.yaml");
    assert_contains(expect(1, "sed 's,2/3,1/3,' part.yaml | pzl verify -").out, "[false-claim]");
}

static void a_long_count_is_left_with_a_note(void **state)
{
    (void)state;
    write_puzzle("board: 3x4x5, pieces: pentominoes, count: {all: 5}");
    assert_contains(expect(0, "pzl verify puzzle.yaml 2>&1").out, "--prove");
}

static void solve_passes_on_no_stale_claim(void **state)
{
    (void)state;
    write_puzzle(SOMA "count: {all: 11520, distinct: 241}");
    assert_value(expect_json("pzl solve puzzle.yaml --to json"), "count", NULL);
    assert_value(expect_json("pzl solve puzzle.yaml --all --to json"), "count", NULL);
    write_puzzle(SOMA "count: {distinct: 240}, solution: {placements: []}");
    assert_value(expect_json("pzl solve puzzle.yaml --to json"), "count.distinct", "240");
    assert_value(expect_json("pzl solve puzzle.yaml --count --to json"), "solution", NULL);
}

static void an_answer_may_be_spelt_in_many_ways(void **state)
{
    (void)state;
    static const char *const right[] = {
        ELLS "solution: [LLLL, LLLL]",
        ELLS "solution: \"aaab\\nabbb\"",
        ELLS "solution: {grid: [1 1 1 22, 1 22 22 22]}",
        "board: ['..#', '..?'], pieces: [{name: A, shape: X.X}, {name: B, shape: XX}, {shape: X}], "
        "solution: ['yy#', xzx]",
        "board: 1x3, pieces: [{name: A, shape: X}, {name: B, shape: XX}], solution: {A: [[0, 0]], B: [[0, 1], [0, 2]]}",
        "board: 1x1, pieces: [{name: A, shape: X}], solution: [{piece: A, cells: [[0, 0]]}]",
        "board: 1x2x2, " DOMINOES ", solution: \"ab\\n\\nab\"",
        "game_board: [[1, 0], [0, 0]], table: [[1, 1], [1, 0]], solution: 3",
    };
    for (size_t i = 0; i < sizeof right / sizeof *right; i++) {
        write_puzzle(right[i]);
        expect(0, "pzl verify puzzle.yaml && pzl convert puzzle.yaml | pzl verify -");
    }
    static const char *const wrong[] = {"[aaaa, bbbb]", "[abbb, aaab]", "[LLL., LLLL]"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        write_puzzle(pzl_format(test_job(), ELLS "solution: %s", wrong[i]));
        assert_contains(expect(1, "pzl verify puzzle.yaml").out, "[wrong-solution]");
    }
    write_puzzle(ELLS "solution: [LLL, LLL]");
    assert_contains(expect(2, "pzl verify puzzle.yaml").out, "the board is 2x4x1");
}

static void too_many_copies_are_a_limit(void **state)
{
    (void)state;
    write_puzzle("board: 1x1, pieces: [{shape: X, max: 16777216}]");
    expect(0, "pzl verify puzzle.yaml");
    write_puzzle("board: 1x1, pieces: [{shape: X, max: 16777217}]");
    assert_contains(expect(2, "pzl verify puzzle.yaml").out, "[limit]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_true_count_passes_and_a_false_one_is_named),
        TEST(a_shard_is_checked_as_a_shard),
        TEST(a_long_count_is_left_with_a_note),
        TEST(solve_passes_on_no_stale_claim),
        TEST(an_answer_may_be_spelt_in_many_ways),
        TEST(too_many_copies_are_a_limit),
    };
    return RUN_TESTS(tests);
}

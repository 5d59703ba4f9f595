/* The flat cube, against the original puzzle's examples and its known numbers of states. */
#include "moves.h"
#include "support/support.h"

static struct tiles tiles_of(const char *text)
{
    struct tiles tiles;
    assert_int_equal(tiles_read(test_job(), text, NULL, "the test", &tiles), PZL_DONE);
    return tiles;
}

static void each_move_shifts_its_line(void **state)
{
    (void)state;
    static const char *const wanted[] = {"RWR GCW GBB", "WRR GCW GBB", "RRW GCB GBW", "RRB GCW GBW",
                                         "GRW RCW GBB", "GRW GCW RBB", "RRW GCW BGB", "RRW GCW BBG"};
    for (size_t move = 0; move < sizeof wanted / sizeof *wanted; move++) {
        struct tiles tiles = tiles_of(FLAT_DEFAULT_TARGET);
        struct tiles after = tiles_of(wanted[move]);
        flat_move(&tiles, (pzl_perm_word){&(pzl_perm_step){(uint16_t)(move / 2), move % 2 ? -1 : 1}, 1});
        assert_true(tiles_equal(&tiles, &after));
    }
}

static void count_from(struct tiles *tiles, int place, const struct tiles *target, size_t *counts)
{
    pzl_perm_word moves;
    if (place == FLAT_TILES) {
        assert_int_equal(flat_shortest(test_job(), tiles, target, &moves), PZL_DONE);
        struct tiles moved = *tiles;
        flat_move(&moved, moves);
        assert_true(tiles_equal(&moved, target));
        counts[moves.count]++;
        return;
    }
    for (const char *letter = place == FLAT_CENTRE ? "C" : "RWGB"; *letter; letter++) {
        tiles->letters[place] = pzl_format(test_job(), "%c", *letter);
        int used = 0;
        for (int i = 0; i <= place; i++)
            used += *tiles->letters[i] == *letter;
        if (used <= 2)
            count_from(tiles, place + 1, target, counts);
    }
}

static void the_numbers_of_states_are_the_known_ones(void **state)
{
    (void)state;
    static const size_t wanted[FLAT_MAX_DISTANCE + 1] = {1, 8, 40, 167, 497, 957, 761, 88, 1, 0};
    size_t counts[FLAT_MAX_DISTANCE + 1] = {0};
    struct tiles target = tiles_of(FLAT_DEFAULT_TARGET);
    count_from(&(struct tiles){0}, 0, &target, counts);
    assert_memory_equal(counts, wanted, sizeof wanted);
    const char *farthest = "pzl generate flat-cube --target 123456789 --distance 9 -n 200 --seed 1 --to line";
    assert_string_equal(expect(0, "%s | sort -u | wc -l", farthest).out, "12\n");
}

static void generating_keeps_to_the_distance(void **state)
{
    (void)state;
    assert_value(expect_json("pzl generate flat-cube --distance 8 --to json"), "tiles", "BBG\nWCG\nWRR\n");
    assert_string_equal(
        expect(0, "pzl generate flat-cube -n 200 --seed 1 --distance 1 --get solution.moves | sort -u | wc -l").out,
        "8\n");
    assert_contains(expect(2, "pzl generate flat-cube --distance 9").err, "8 at most");
    expect(0, "pzl generate flat-cube -n 20 --target '가나다 라마바 사아자' | pzl verify -");
    expect(2, "pzl generate flat-cube --target abc");
}

static void an_unreachable_target_gets_its_reason(void **state)
{
    (void)state;
    assert_contains(expect(1, "pzl solve flat-cube 'RRR GCW GBB'").err, "2 of the tile R, and the puzzle has 3");
    assert_contains(expect(1, "pzl solve flat-cube 'RRW CGW GBB'").err, "centre never moves");
    expect(0, "pzl solve flat-cube 231456789 --target 123456789");
    assert_contains(expect(1, "pzl verify flat-cube '213 456 789 > 123 456 789'").out, "change places");
}

static const char *findings(int status, const char *solution)
{
    return expect(
               status,
               "printf 'type: flat-cube\\ntiles: [W R W, G C B, G B R]\\nsolution: %%s\\n' \"%s\" | pzl verify - 2>&1",
               solution)
        .out;
}

static void verify_replays_the_moves(void **state)
{
    (void)state;
    findings(0, "r’u");
    assert_contains(findings(0, "R' U' U'"), "3 moves, where 2 would do");
    assert_contains(findings(1, "U R'"), "[wrong-solution]");
    assert_contains(findings(1, "{moves: R' U, length: 3}"), "length is 2, not 3 [false-claim]");
    assert_contains(findings(1, "{moves: R' U' U', optimal: true}"), "2 moves would do [false-claim]");
    findings(0, "{moves: [R', U], optimal: true}");
    findings(0, "[R', U]");
    assert_contains(findings(2, "R' F"), "column 4");
}

static void the_line_reads_back_with_its_target(void **state)
{
    (void)state;
    assert_string_equal(expect(0, "pzl convert flat-cube RWRGCWGBB --to line").out, "RWR GCW GBB\n");
    assert_string_equal(expect(0, "pzl convert flat-cube '231456789 > 123456789' --to line").out,
                        "231 456 789 > 123 456 789\n");
}

static void other_shapes_and_parts_of_letters_are_refused(void **state)
{
    (void)state;
    assert_contains(expect(2, "pzl solve flat-cube 'RRW GCW GB'").err, "has 8 cells, but a row must have 3");
    write_file("bad.yaml", "type: flat-cube\ntiles: [RRWG, CW, GBB]\n");
    assert_contains(expect(2, "pzl solve bad.yaml").err, "row 1 of the puzzle has 4 cells");
    write_file("short.yaml", "type: flat-cube\ntiles: |\n  RRW\n  GC\n  GBB\n");
    assert_contains(expect(2, "pzl solve short.yaml").err, "short.yaml:4: error: row 2 of the puzzle has 2 cells");
    write_file("part.yaml", "type: flat-cube\ntiles: |\n  RRW\n\n  GCW\n  G 🇰 B\n");
    assert_contains(expect(2, "pzl solve part.yaml").err, "part.yaml:6: error: row 3, column 2 of the puzzle is only");
    assert_contains(expect(2, "pzl solve flat-cube '🇰 🇷 W GCW GBB'").err, "part of a letter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_move_shifts_its_line),
        TEST(the_numbers_of_states_are_the_known_ones),
        TEST(generating_keeps_to_the_distance),
        TEST(an_unreachable_target_gets_its_reason),
        TEST(verify_replays_the_moves),
        TEST(the_line_reads_back_with_its_target),
        TEST(other_shapes_and_parts_of_letters_are_refused),
    };
    return RUN_TESTS(tests);
}

/* `verify --duplicates` and `pzl diff` on packings. */
#include "support/support.h"

#include <string.h>

static void write_pair(const char *one, const char *other)
{
    write_file("a.yaml", pzl_format(test_job(), "{type: piece-fitting, %s}", one));
    write_file("b.yaml", pzl_format(test_job(), "{type: piece-fitting, %s}", other));
}

static bool are_duplicates(const char *one, const char *other)
{
    write_pair(one, other);
    return strstr(expect(0, "pzl verify a.yaml b.yaml --duplicates").out, "duplicate-puzzle") != NULL;
}

static void a_puzzle_repeats_another_however_it_is_named_ordered_and_turned(void **state)
{
    (void)state;
    assert_true(are_duplicates("board: 3x5, pieces: [P, U, V]", "board: 5x3, pieces: [V, XX/.X/XX, XXX/XX.]"));
    assert_true(are_duplicates("board: 2x3, pieces: [{count: 2, shape: XX/X.}]",
                               "board: ['...#', '...#'], pieces: [XX/.X, .X/XX]"));
    assert_true(
        are_duplicates("board: 2x2, pieces: [{count: any, shape: XX}]", "board: 2x2, pieces: [{max: 2, shape: X/X}]"));
    assert_true(are_duplicates("board: 2x3x4, pieces: [2x3x1, 2x3x3]", "board: 4x2x3, pieces: [3x3x2, 1x2x3]"));
}

static void what_changes_the_solutions_makes_another_puzzle(void **state)
{
    (void)state;
    const char *plain = "board: 2x3, pieces: [XX, XX, XX]";
    assert_false(are_duplicates(plain, "board: 1x6, pieces: [XX, XX, XX]"));
    assert_false(are_duplicates(plain, "board: ['..?', '...'], pieces: [XX, XX, XX]"));
    assert_false(are_duplicates(plain, "board: 2x3, pieces: [XX, XX, XX], interchangeable: false"));
    assert_false(are_duplicates(plain, "board: 2x3, pieces: [XX, XX, 1x1, 1x1]"));
    assert_false(are_duplicates(plain, "board: 2x3, pieces: [XX, {count: 2, group: 1, shape: XX}]"));
    assert_false(are_duplicates("board: 2x4, flip: false, pieces: [XXX/X.., XXX/X..]",
                                "board: 2x4, flip: false, pieces: [XXX/X.., XXX/..X]"));
}

static void a_burr_is_the_same_after_a_trip_through_burrtools_format(void **state)
{
    (void)state;
    expect(0, "pzl solve $SOURCE/examples/burr.yaml --disassemble -o a.yaml && pzl convert a.yaml b.xmpuzzle");
    assert_contains(expect(0, "pzl verify a.yaml b.xmpuzzle --duplicates").out, "duplicate-puzzle");
    expect(0, "pzl diff a.yaml b.xmpuzzle");
}

static void a_difference_names_only_the_piece_that_changed(void **state)
{
    (void)state;
    write_pair("board: 3x5, pieces: [P, U, V]", "board: 3x5, pieces: [V, P, {name: U, count: 2}]");
    const pzl_node *lines = parse_lines(expect(1, "pzl diff a.yaml b.yaml --json").out);
    assert_int_equal(pzl_count(lines), 1);
    assert_value(lines, "0.entry", "piece U");
    assert_value(lines, "0.path", "pieces.2.count");
    assert_value(lines, "0.new", "2");
}

static void the_order_of_placements_and_of_their_cells_is_no_difference(void **state)
{
    (void)state;
#define DOMINOES "board: 2x2, pieces: [{name: D, count: 2, shape: XX}], solution: "
    const char *level = DOMINOES "[{piece: D, cells: [[0, 0], [0, 1]]}, {piece: D, cells: [[1, 0], [1, 1]]}]";
    write_pair(level, DOMINOES "[{piece: D, cells: [[1, 1], [1, 0]]}, {piece: D, cells: [[0, 0], [0, 1]]}]");
    expect(0, "pzl diff a.yaml b.yaml");
    write_pair(level, DOMINOES "[{piece: D, cells: [[0, 0], [1, 0]]}, {piece: D, cells: [[0, 1], [1, 1]]}]");
    assert_contains(expect(1, "pzl diff a.yaml b.yaml").out, "piece D at row 1, column 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_puzzle_repeats_another_however_it_is_named_ordered_and_turned),
        TEST(what_changes_the_solutions_makes_another_puzzle),
        TEST(a_burr_is_the_same_after_a_trip_through_burrtools_format),
        TEST(a_difference_names_only_the_piece_that_changed),
        TEST(the_order_of_placements_and_of_their_cells_is_no_difference),
    };
    return RUN_TESTS(tests);
}

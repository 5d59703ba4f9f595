/* Making puzzles under both rules. */
#include "support/support.h"

static pzl_node *generate_and_verify(const char *options)
{
    expect(0, "pzl generate piece-fitting -n 8 --seed 3 %s -o made.json && pzl verify made.json", options);
    return parse_lines(read_file("made.json", NULL));
}

static void packings_have_the_size_and_the_pieces_asked_for(void **state)
{
    (void)state;
    pzl_node *made = generate_and_verify("--size 2x3x2 --pieces 3");
    assert_value(made, "0.board", "...\n...\n\n...\n...\n");
    assert_int_equal(pzl_count(pzl_find(made, "7.pieces")), 3);
    assert_int_equal(pzl_count(pzl_find(generate_and_verify("--size 2 --pieces 4"), "0.pieces")), 4);
    assert_int_equal(pzl_count(pzl_find(generate_and_verify("--size 1x9 --pieces 1"), "0.pieces")), 1);
    assert_int_equal(pzl_count(pzl_find(generate_and_verify("--size 20 --pieces 40"), "0.pieces")), 40);
}

static void every_hole_has_its_piece(void **state)
{
    (void)state;
    pzl_node *made = generate_and_verify("--rule holes --size 9x14 --pieces 7");
    for (size_t i = 0; i < pzl_count(made); i++)
        assert_int_equal(pzl_count(pzl_find(pzl_item(made, i), "solution.placements")), 7);
    assert_value(generate_and_verify("--rule holes --size 1"), "0.solution.filled", "1");
}

static void unique_packings_have_one_distinct_solution(void **state)
{
    (void)state;
    generate_and_verify("--unique --size 5 --pieces 5");
    assert_string_equal(expect(0, "pzl solve made.json --count --get count.distinct | uniq").out, "1\n");
    generate_and_verify("--unique --size 3x3x3");
    assert_string_equal(expect(0, "pzl solve made.json --count --get count.distinct | uniq").out, "1\n");
}

static void twelve_pieces_on_6x10_can_be_unique(void **state)
{
    (void)state;
    expect(0, "pzl generate piece-fitting --unique --size 6x10 --pieces 12 --seed 6 -o made.json");
    assert_string_equal(expect(0, "pzl solve made.json --count --get count.distinct").out, "1\n");
}

static void a_seed_gives_the_same_puzzle_on_any_number_of_threads(void **state)
{
    (void)state;
    const char *command = "pzl generate piece-fitting --unique --pieces 7 --seed 9 --threads %d";
    assert_string_equal(expect(0, command, 1).out, expect(0, command, 4).out);
}

static void wishes_that_cannot_be_met_are_refused(void **state)
{
    (void)state;
    static const char *const options[] = {
        "--size 0",
        "--size six",
        "--size 3x",
        "--size 1000",
        "--size 2 --pieces 5",
        "--rule holes --size 3 --pieces 5",
        "--rule holes --unique",
        "--rule holes --size 3x3x3",
    };
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        assert_string_equal(expect(2, "pzl generate piece-fitting %s", options[i]).out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(packings_have_the_size_and_the_pieces_asked_for),
        TEST(every_hole_has_its_piece),
        TEST(unique_packings_have_one_distinct_solution),
        TEST(twelve_pieces_on_6x10_can_be_unique),
        TEST(a_seed_gives_the_same_puzzle_on_any_number_of_threads),
        TEST(wishes_that_cannot_be_met_are_refused),
    };
    return RUN_TESTS(tests);
}

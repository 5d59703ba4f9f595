/* Solving and generating through the program. Only the small two-phase tables are built. */
#include "support/support.h"

#include <string.h>

/* Published with a shortest solution of 20 moves. */
#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
#define TEN_MOVES "R U F' L2 D B' R2 U' F D2"

/* Solves a scramble, and has verify replay the answer. */
static pzl_node *solved(const char *scramble, const char *options)
{
    return expect_json("pzl solve cube \"%s\" %s -o out.json && pzl verify out.json >&2 && cat out.json", scramble,
                       options);
}

static int64_t length_of(const pzl_node *puzzle)
{
    return pzl_int(pzl_find(puzzle, "solution.length"), -1);
}

static void a_solved_cube_gets_no_moves_however_it_is_held(void **state)
{
    (void)state;
    assert_value(solved("x y", ""), "solution", "{\"moves\":\"\",\"length\":0,\"optimal\":true}");
    assert_value(solved("R L'", "--size 2"), "solution.moves", "");
}

static void a_cube_near_solved_gets_a_shortest_solution(void **state)
{
    (void)state;
    assert_value(solved("R U", ""), "solution", "{\"moves\":\"U' R'\",\"length\":2,\"optimal\":true}");
    assert_value(solved("M2 E2 S2", ""), "solution.length", "6");
    assert_value(solved("R U R' U R U2 R' U2", ""), "solution.length", "8");
    assert_value(solved(TEN_MOVES, ""), "solution.length", "10");
    assert_value(solved("(R U)104", ""), "solution.moves", "R U");
}

static void random_cubes_get_at_most_20_moves_and_no_face_twice_running(void **state)
{
    (void)state;
    expect(0, "pzl generate cube -n 60 --seed 1 --no-solution -o in.json && pzl solve in.json -o out.json");
    expect(0, "pzl verify out.json");
    pzl_node *puzzles = parse_lines(read_file("out.json", NULL));
    assert_int_equal(pzl_count(puzzles), 60);
    for (size_t i = 0; i < pzl_count(puzzles); i++) {
        assert_in_range(length_of(pzl_item(puzzles, i)), 15, 20);
        assert_value(pzl_item(puzzles, i), "solution.optimal", "false");
        const char *moves = pzl_text(pzl_find(pzl_item(puzzles, i), "solution.moves"));
        for (const char *next; (next = strchr(moves, ' ')); moves = next + 1)
            assert_int_not_equal(*moves, next[1]);
    }
}

static void the_superflip_gets_its_20_moves(void **state)
{
    (void)state;
    assert_value(solved(SUPERFLIP, ""), "solution.length", "20");
}

static void too_low_a_max_length_is_proved_impossible(void **state)
{
    (void)state;
    assert_contains(expect(1, "pzl solve cube 'R U F' --max-length 2").err, "[no-solution]");
    assert_contains(expect(1, "pzl solve cube 'R U F' --max-length 2 --size 2").err, "[no-solution]");
    assert_contains(expect(1, "pzl solve cube \"" TEN_MOVES "\" --max-length 9").err, "9 moves or fewer");
    expect(1, "pzl solve cube \"" TEN_MOVES "\" --max-length 9 --optimal");
    assert_contains(expect(1, "pzl solve cube \"" TEN_MOVES " L B\" --max-length 11").err, "11 moves or fewer");
    assert_value(solved(TEN_MOVES, "--max-length 10"), "solution.length", "10");
}

static void an_easy_proof_builds_no_pattern_database(void **state)
{
    (void)state;
    pzl_node *puzzle = solved(TEN_MOVES " L B", "--optimal");
    assert_value(puzzle, "solution.length", "12");
    assert_value(puzzle, "solution.optimal", "true");
    assert_lacks(expect(0, "pzl cache list").out, "optimal");
}

static void improving_ends_once_nothing_shorter_is_left(void **state)
{
    (void)state;
    assert_value(solved(TEN_MOVES " L B", "--improve 1000"), "solution.length", "12");
}

static void a_timeout_says_how_far_the_proof_got_and_starts_no_long_build(void **state)
{
    (void)state;
    solved("R", "");
    struct outcome outcome = expect(3, "pzl solve cube \"" SUPERFLIP "\" --optimal --timeout 0.3");
    assert_contains(outcome.err, "and 20 moves [timeout]");
    assert_lacks(outcome.err, "building");
    assert_lacks(outcome.out, "solution");
}

static void a_target_is_reached_instead_of_the_solved_cube(void **state)
{
    (void)state;
    pzl_node *puzzle = solved("R U", "--target 'R F'");
    assert_value(puzzle, "solution.moves", "U' F");
    assert_string_equal(pzl_text(pzl_get(puzzle, "target")),
                        pzl_text(pzl_get(expect_json("pzl convert cube 'R F' --to json"), "facelets")));
    assert_value(solved("R U", "--size 2 --target 'R F'"), "solution.length", "2");
    expect(2, "pzl solve cube R --size 2 --target UUUFURRRFRFFDDDDLLLLBBBB");
}

static void memory_is_a_size(void **state)
{
    (void)state;
    solved("R", "--optimal --memory '1.5 GiB'");
    solved(TEN_MOVES, "--optimal --memory 0");
    assert_contains(expect(2, "pzl solve cube R --memory lots").err, "such as 512M");
    expect(2, "pzl solve cube R --memory 2X");
}

static void a_seed_gives_the_same_cubes_on_any_number_of_threads(void **state)
{
    (void)state;
    const char *first = expect(0, "pzl generate cube -n 20 --seed 7 --threads 1").out;
    assert_string_equal(expect(0, "pzl generate cube -n 20 --seed 7 --threads 3").out, first);
    assert_string_not_equal(expect(0, "pzl generate cube -n 20 --seed 8").out, first);
}

static void cubes_of_size_2_are_at_least_4_moves_from_solved(void **state)
{
    (void)state;
    /* One cube in 9,543 is nearer, and this seed draws one. */
    assert_string_equal(expect(0, "pzl generate cube --size 2 -n 200 --seed 18"
                                  " --get solution.length | grep -x '[0-3]' | wc -l")
                            .out,
                        "0\n");
}

static void a_run_of_random_moves_has_the_length_asked_for(void **state)
{
    (void)state;
    assert_string_equal(expect(0, "pzl generate cube --random-moves 25 -n 4 --get scramble | wc -w").out, "100\n");
    expect(0, "pzl generate cube --random-moves 11 -n 10 --seed 1 -o out.json && pzl verify out.json");
    pzl_node *puzzles = parse_lines(read_file("out.json", NULL));
    for (size_t i = 0; i < pzl_count(puzzles); i++)
        assert_in_range(length_of(pzl_item(puzzles, i)), 9, 11);
    expect(0, "pzl generate cube --size 2 --random-moves 0 | pzl verify -");
}

static void a_damaged_table_is_rebuilt(void **state)
{
    (void)state;
    const char *wanted = expect(0, "pzl solve cube \"" TEN_MOVES "\"").out;
    expect(0, "for table in \"$XDG_CACHE_HOME\"/pzl/cube-two-phase-small*; do "
              "dd if=/dev/zero of=\"$table\" bs=4096 seek=2 count=500 conv=notrunc || exit; done");
    assert_string_equal(expect(0, "pzl solve cube \"" TEN_MOVES "\"").out, wanted);
}

static void lengths_agree_with_the_corpus(void **state)
{
    (void)state;
    const char *path = corpus("cube/optimal.tsv");
    expect(0, "awk -F '\\t' 'NR > 1 && $3 <= 12' '%s' > known", path);
    assert_string_equal(expect(0, "cut -f 2 known | pzl solve cube --optimal --memory 0 --get solution.length").out,
                        expect(0, "cut -f 3 known").out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_solved_cube_gets_no_moves_however_it_is_held),
        TEST(a_cube_near_solved_gets_a_shortest_solution),
        TEST(random_cubes_get_at_most_20_moves_and_no_face_twice_running),
        TEST(the_superflip_gets_its_20_moves),
        TEST(too_low_a_max_length_is_proved_impossible),
        TEST(an_easy_proof_builds_no_pattern_database),
        TEST(improving_ends_once_nothing_shorter_is_left),
        TEST(a_timeout_says_how_far_the_proof_got_and_starts_no_long_build),
        TEST(a_target_is_reached_instead_of_the_solved_cube),
        TEST(memory_is_a_size),
        TEST(a_seed_gives_the_same_cubes_on_any_number_of_threads),
        TEST(cubes_of_size_2_are_at_least_4_moves_from_solved),
        TEST(a_run_of_random_moves_has_the_length_asked_for),
        TEST(a_damaged_table_is_rebuilt),
        TEST(lengths_agree_with_the_corpus),
    };
    return RUN_TESTS(tests);
}

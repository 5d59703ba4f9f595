/* Cubes of size 4 and up. The table of the three-phase search is built only if $PZL_LARGE_TABLES is set. */
#include "support/support.h"

#include <stdlib.h>

static int64_t moves_to_solve(int size, const char *options)
{
    expect(0,
           "pzl generate cube --size %d --random-moves 200 --seed 1 --to json | pzl solve - %s -o out.json && "
           "pzl verify out.json",
           size, options);
    return strtol(expect(0, "pzl convert out.json --get solution.moves | wc -w").out, NULL, 10);
}

static void every_kind_of_size_is_solved(void **state)
{
    (void)state;
    static const int most[][2] = {{4, 90}, {5, 150}, {6, 300}, {8, 1000}, {9, 1300}};
    for (size_t i = 0; i < sizeof most / sizeof *most; i++)
        assert_in_range(moves_to_solve(most[i][0], "--tables small"), 30, most[i][1]);
}

static void size_4_is_solved_in_three_phases(void **state)
{
    (void)state;
    if (!getenv("PZL_LARGE_TABLES")) {
        print_message("set PZL_LARGE_TABLES to build the table of 72 MiB\n");
        skip();
    }
    assert_in_range(moves_to_solve(4, ""), 30, 55);
    expect(0, "pzl generate cube --size 4 -n 5 --seed 1 | pzl verify -");
}

static void a_cube_near_solved_gets_a_shortest_solution(void **state)
{
    (void)state;
    assert_value(expect_json("pzl solve cube '3Rw U' --size 7 --to json"), "solution",
                 "{\"moves\":\"U' 3Rw'\",\"length\":2,\"optimal\":true}");
}

static void a_target_is_reached_through_the_solved_cube(void **state)
{
    (void)state;
    expect(0, "pzl solve cube 'Lw U Bw D2 Dw R' --target 'Rw F Dw L Bw2 U y' --size 4 --tables small | pzl verify -");
}

static const char *findings_after_exchange(int size, int one, int other)
{
    char *facelets = (char *)expect(0, "pzl convert cube '' --size %d --get facelets", size).out;
    char held = facelets[one];
    facelets[one] = facelets[other];
    facelets[other] = held;
    return expect(1, "pzl verify cube %s", facelets).out;
}

static void verify_says_why_a_large_cube_is_impossible(void **state)
{
    (void)state;
    assert_contains(findings_after_exchange(4, 13, 33), "may be flipped [bad-piece]");
    assert_contains(findings_after_exchange(5, 22, 52), "the edge at UF is flipped [flip]");
    assert_contains(findings_after_exchange(5, 6, 57), "5 have colour F, not 4 [centres]");
    assert_contains(findings_after_exchange(5, 27, 52), "[parity]");
}

static void the_largest_size_is_a_limit(void **state)
{
    (void)state;
    expect(0, "echo '{size: 21, scramble: 10Rw 11U, type: cube}' | pzl show -");
    assert_contains(expect(2, "echo '{size: 22, scramble: R, type: cube}' | pzl verify -").out, "[limit]");
}

static void scrambles_have_the_official_lengths(void **state)
{
    (void)state;
    assert_string_equal(
        expect(0, "for size in 5 6 7; do pzl generate cube --size $size --get scramble | wc -w; done").out,
        "60\n80\n100\n");
    assert_contains(expect(0, "printf \"Rw\\nRw'\\n\" | pzl play cube --size 4").out, "Congratulations");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_kind_of_size_is_solved),
        TEST(size_4_is_solved_in_three_phases),
        TEST(a_cube_near_solved_gets_a_shortest_solution),
        TEST(a_target_is_reached_through_the_solved_cube),
        TEST(verify_says_why_a_large_cube_is_impossible),
        TEST(the_largest_size_is_a_limit),
        TEST(scrambles_have_the_official_lengths),
    };
    return RUN_TESTS(tests);
}

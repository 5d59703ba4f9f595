/* Steps, targets with ?, move sets and metrics. Nothing here needs a table on disk. */
#include "support/support.h"

static const char *moves_for(const char *scramble, const char *options)
{
    return expect(0,
                  "pzl solve cube \"%s\" %s -o out.json && pzl verify out.json >&2 && pzl convert out.json --get "
                  "solution.moves",
                  scramble, options)
        .out;
}

static void a_step_solves_only_its_own_pieces(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"R U R' F2", "cross", "F2\n"},
        {"R D R'", "cross:any", "\n"},
        {"R D R' D'", "cross:white", "\n"},
        {"R U R' L' U L", "x-cross", "\n"},
        {"L' U L R U R'", "x-cross:DF", "R U' R'\n"},
        {"R U R'", "pair", "R U' R'\n"},
        {"R U R' U R U2 R'", "f2l", "\n"},
        {"U F R U R' U' F'", "oll", "F U R U' R' F'\n"},
        {"R U L D F", "eo", "F\n"},
        {"F U B R", "eo:DR", "R\n"},
        {"R U L D", "eo-line", "D'\n"},
        {"U F2 D R", "domino", "R\n"},
        {"R U R2 F", "first-block", "F'\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *moves = moves_for(cases[i][0], pzl_format(test_job(), "--step %s", cases[i][1]));
        assert_string_equal(moves, cases[i][2]);
    }
    assert_contains(expect(2, "pzl solve cube R --step pll").err, "no step");
}

static void a_target_may_leave_stickers_open(void **state)
{
    (void)state;
    assert_string_equal(
        moves_for("U R", "--target 'UUUUUUUUU ?\??\??\??\?? ?\??\??\??\?? ?\??\??\??\?? ?\??\??\??\?? ?\??\??\??\?\?'"),
        "R'\n");
    /* Any of the four corners with the colour of F will do. */
    assert_string_equal(
        moves_for("",
                  "--target '?\??\??\??\?F ?\??\??\??\?? ?\??\??\??\?? ?\??\??\??\?? ?\??\??\??\?? ?\??\??\??\?\?'"),
        "R\n");
    assert_string_equal(moves_for("U F", "--size 2 --target '?\??\? ??RR ??FF DDDD ??LL ??BB'"), "F'\n");
}

static void lengths_follow_the_metric(void **state)
{
    (void)state;
    static const char *const lengths[][2] = {{"face", "6"}, {"quarter", "12"}, {"slice", "3"}};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++)
        assert_value(expect_json("pzl solve cube 'M2 E2 S2' --metric %s --optimal --to json", lengths[i][0]),
                     "solution.length", lengths[i][1]);
}

static void moves_that_cannot_solve_a_cube_are_refused_at_once(void **state)
{
    (void)state;
    assert_contains(expect(1, "pzl solve cube F --using '<R, U>'").err, "however long");
    assert_contains(expect(1, "pzl solve cube \"R' F R' B2 R F' R' B2 R2\" --using RU").err, "however long");
    assert_contains(expect(1, "pzl solve cube 'F' --using 'R U L D' --step eo").err, "however long");
    expect(2, "pzl solve cube R --using 'R y'");
}

static void all_solutions_are_listed_and_a_last_u_may_be_free(void **state)
{
    (void)state;
    assert_string_equal(moves_for("R2 U2 R2 U2 R2 U2", "--using 'R U' --all"),
                        "R2 U2 R2 U2 R2 U2\nU2 R2 U2 R2 U2 R2\n");
    assert_string_equal(moves_for("R L", "--all --max-length 5"), "R' L'\n");
    assert_string_equal(moves_for("U R U R' U R U2 R'", "--using 'R U' --auf"), "R U2 R' U' R U' R' U'\n");
    assert_value(expect_json("cat out.json"), "solution.length", "7");
}

static void crosses_agree_with_the_corpus(void **state)
{
    (void)state;
    const char *path = corpus("cube/steps.tsv");
    assert_string_equal(
        expect(0, "grep ^cross '%s' | cut -f 3 | pzl solve cube --step cross --get solution.length", path).out,
        expect(0, "grep ^cross '%s' | cut -f 4", path).out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_step_solves_only_its_own_pieces),
        TEST(a_target_may_leave_stickers_open),
        TEST(lengths_follow_the_metric),
        TEST(moves_that_cannot_solve_a_cube_are_refused_at_once),
        TEST(all_solutions_are_listed_and_a_last_u_may_be_free),
        TEST(crosses_agree_with_the_corpus),
    };
    return RUN_TESTS(tests);
}

/* Defined puzzles, through the program. */
#include "support/support.h"

static const char *findings(int status, const char *keys)
{
    write_file("a.yaml", pzl_format(test_job(), "{type: twisty, puzzle: pyraminx, %s}", keys));
    return expect(status, "pzl verify a.yaml 2>&1").out;
}

static void the_shipped_puzzles_have_their_published_numbers_of_states(void **state)
{
    (void)state;
    assert_string_equal(
        expect(0, "printf 'pyraminx:\\nskewb:\\nmegaminx:\\n' | pzl solve twisty --count --get count.states").out,
        "75582720\n3149280\n100669616553523347122516032313645505168688116411019768627200000000000\n");
    assert_value(expect_json("pzl solve twisty pyraminx: --count --using 'u l' --to json"), "count.states", "9");
}

static void the_shipped_files_are_what_their_script_writes(void **state)
{
    (void)state;
    expect(0, "mkdir puzzles && cp \"$SOURCE/plugins/twisty/puzzles.py\" . && python3 puzzles.py && "
              "diff -r puzzles \"$SOURCE/plugins/twisty/puzzles\"");
}

static void a_puzzle_is_solved_however_it_is_held(void **state)
{
    (void)state;
    assert_value(expect_json("pzl solve twisty \"pyraminx: R U L'\" --to json"), "solution",
                 "{\"moves\":\"L U' R'\",\"length\":3,\"optimal\":true}");
    assert_value(expect_json("pzl solve twisty 'skewb: x y' --to json"), "solution.moves", "");
    assert_value(expect_json("pzl solve twisty 'D--' --puzzle megaminx --to json"), "solution.moves", "U2");
}

static void moves_can_be_restricted_and_all_solutions_listed(void **state)
{
    (void)state;
    assert_contains(expect(1, "pzl solve twisty 'pyraminx: R L' --using '<R, U>'").err, "however long [no-solution]");
    assert_contains(expect(1, "pzl solve twisty 'pyraminx: R L' --max-length 1").err, "1 moves or fewer");
    /* [R, U] has the order 3 on a pyraminx, so twice it is undone by [U, R] twice or by itself once. */
    const char *all =
        expect(0, "pzl solve twisty 'pyraminx: [R, U]2' --using 'R U' --all --max-length 8 -o all.json && "
                  "pzl verify all.json && pzl convert all.json --get solution.moves")
            .out;
    assert_contains(all, "R U R' U'\n");
    assert_contains(all, "\nU R U' R' U R U' R'\n");
}

static void a_state_out_of_reach_is_solved_at_some_length(void **state)
{
    (void)state;
    expect(0,
           "pzl generate twisty --puzzle megaminx --uniform --using 'R U F' --seed 1 -o a.json && pzl verify a.json");
    assert_value(expect_json("cat a.json"), "solution.optimal", "false");
}

static void verify_checks_every_claim_and_says_what_is_left(void **state)
{
    (void)state;
    findings(0, "scramble: R U, solution: [U', R']");
    assert_contains(findings(1, "scramble: R U, solution: U'"), "solved but for R'");
    assert_contains(findings(1, "scramble: '[R, U]', solution: ''"), "are cycled");
    assert_contains(findings(1, "scramble: R, solution: {moves: R R, optimal: true}"), "length 1 [false-claim]");
    assert_contains(findings(1, "scramble: R, solution: {moves: R', length: 2}"), "[false-claim]");
    assert_contains(findings(1, "scramble: R, using: U L, solution: R'"), "not among those of `using`");
    assert_contains(findings(1, "count: {states: -3}"), "there are 75582720 states");
    assert_value(expect_json("pzl solve a.yaml --to json"), "count.states", "75582720");
    assert_contains(findings(1, "position: {EDGES: {pieces: [1, 0, 2, 3, 4, 5]}}"), "[no-solution]");
    assert_contains(findings(2, "position: {EDGES: {pieces: [1, 1, 2, 3, 4, 5]}}"), "other pieces");
}

static void scrambles_follow_the_official_rules(void **state)
{
    (void)state;
    pzl_node *skewbs = parse_lines(expect(0, "pzl generate twisty --puzzle skewb -n 200 --seed 1 --to json").out);
    for (size_t i = 0; i < pzl_count(skewbs); i++)
        assert_in_range(pzl_int(pzl_find(pzl_item(skewbs, i), "solution.length"), 0), 7, 11);
    expect(0, "pzl generate twisty --puzzle megaminx --get scramble | "
              "grep -E -x \"((R(\\+\\+|--) D(\\+\\+|--) ){5}U'? ?){7}\"");
}

static void the_game_is_won_by_solving(void **state)
{
    (void)state;
    const char *said = expect(0, "printf \"hint\\nU'\\nR' R\\nR'\\n\" | pzl play twisty 'skewb: R U'").out;
    assert_contains(said, "Hint: U'");
    assert_contains(said, "Congratulations");
    assert_contains(said, "Moves: 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_shipped_puzzles_have_their_published_numbers_of_states),
        TEST(the_shipped_files_are_what_their_script_writes),
        TEST(a_puzzle_is_solved_however_it_is_held),
        TEST(moves_can_be_restricted_and_all_solutions_listed),
        TEST(a_state_out_of_reach_is_solved_at_some_length),
        TEST(verify_checks_every_claim_and_says_what_is_left),
        TEST(scrambles_follow_the_official_rules),
        TEST(the_game_is_won_by_solving),
    };
    return RUN_TESTS(tests);
}

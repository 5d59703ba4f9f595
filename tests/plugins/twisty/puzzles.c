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
    assert_string_equal(expect(0, "pzl generate twisty --puzzle megaminx --to text | grep -c '^R[+-]'").out, "7\n");
}

static void the_game_is_won_by_solving(void **state)
{
    (void)state;
    const char *said = expect(0, "printf \"hint\\nU'\\nR' R\\nR'\\n\" | pzl play twisty 'skewb: R U'").out;
    assert_contains(said, "Hint: U'");
    assert_contains(said, "Congratulations");
    assert_contains(said, "Moves: 4");
}

static void a_large_puzzle_is_counted_and_solved(void **state)
{
    (void)state;
    /* Two rows of pieces that move alike. Each move cycles a stretch that shares one place with the next, and some
     * cycles are odd, so a row can be put in any order. */
    enum { ROW = 70, STEP = 10 };
    pzl_buffer *text = pzl_buffer_new(test_job());
    pzl_print(text, "Set A %d 1\nSet B %d 1\nSolved\nEnd\n", ROW, ROW);
    for (int move = 0; move < STEP; move++) {
        pzl_print(text, "Move %c\n", 'a' + move);
        for (const char *set = "AB"; *set; set++) {
            pzl_print(text, "%c\n", *set);
            int first = move * (ROW / STEP);
            int count = ROW / STEP + (move + 1 < STEP);
            for (int i = 0; i < ROW; i++)
                pzl_print(text, "%d ", 1 + (i < first || i >= first + count ? i : first + (i - first + 1) % count));
            pzl_append_text(text, "\n");
        }
        pzl_append_text(text, "End\n");
    }
    write_file("rows.tws", pzl_buffer_text(text));
    assert_string_equal(expect(0, "pzl solve rows.tws --count --get count.states").out,
                        expect(0, "python3 -c 'import math; print(math.factorial(%d))'", ROW).out);
    assert_contains(expect(1, "pzl solve rows.tws --scramble 'a b' --using 'b c'").err, "however long");
    expect(0, "pzl generate twisty --puzzle rows.tws --using 'a b c' --seed 1 -o a.json && pzl verify a.json");
}

static void dials_with_many_orientations_are_solved(void **state)
{
    (void)state;
    write_file("dials.tws", "Set DIALS 12 12\nSolved\nEnd\n"
                            "Move A\nDIALS\n1 2 3 4 5 6 7 8 9 10 11 12\n1 1 1 1 1 1 0 0 0 0 0 0\nEnd\n"
                            "Move B\nDIALS\n1 2 3 4 5 6 7 8 9 10 11 12\n0 0 0 1 1 1 1 1 1 1 1 1\nEnd\n");
    const pzl_node *solved = expect_json("pzl solve dials.tws --scramble 'A2 B A3' --count --optimal --to json");
    assert_value(solved, "count.states", "144");
    assert_value(solved, "solution.moves", "A5' B'");
    expect(0, "pzl solve dials.tws --scramble 'A2 B A3' | pzl verify -");
}

static void edits_invert_and_cancel_moves(void **state)
{
    (void)state;
    write_file("a.yaml", "{type: twisty, puzzle: pyraminx, scramble: R l R U U' L, solution: L' R l'}");
    const pzl_node *edited = expect_json("pzl edit a.yaml cancel invert --to json");
    assert_value(edited, "scramble", "L' l' R");
    assert_value(edited, "solution.moves", "l R' L");
    expect(0, "pzl edit a.yaml invert | pzl verify -");
}

static void a_twizzle_address_is_read_and_written(void **state)
{
    (void)state;
    static const char address[] = "https://alpha.twizzle.net/edit/?puzzle=megaminx&setup-alg=R%2B%2B+U%27&alg=U+R--\n";
    write_file("address", address);
    const pzl_node *read = expect_json("pzl convert twisty --to json < address | tee a.json");
    assert_value(read, "puzzle", "megaminx");
    assert_value(read, "scramble", "R++ U'");
    assert_string_equal(expect(0, "pzl verify a.json && pzl convert a.json --to line --address twizzle").out, address);
}

static void two_scrambles_of_one_state_are_duplicates(void **state)
{
    (void)state;
    const char *said =
        expect(0, "printf \"skewb: R R\\nskewb: R\\nskewb: R'\\n\" | pzl verify twisty --duplicates 2>&1").out;
    assert_contains(said, "2 ok, 1 with warnings");
    assert_contains(said, ":3:1: warning");
}

static void a_shipped_puzzle_is_written_for_other_programs(void **state)
{
    (void)state;
    assert_string_equal(expect(0, "for format in tws kpuzzle; do pzl convert twisty pyraminx: --to $format | "
                                  "pzl solve - --count --get count.states; done")
                            .out,
                        "75582720\n75582720\n");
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
        TEST(a_large_puzzle_is_counted_and_solved),
        TEST(dials_with_many_orientations_are_solved),
        TEST(edits_invert_and_cancel_moves),
        TEST(a_twizzle_address_is_read_and_written),
        TEST(two_scrambles_of_one_state_are_duplicates),
        TEST(a_shipped_puzzle_is_written_for_other_programs),
    };
    return RUN_TESTS(tests);
}

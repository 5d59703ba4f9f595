/* Reading cubes and verifying them, through the program. Nothing here needs a table. */
#include "support/support.h"

#include <string.h>

#define SOLVED "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
#define AFTER_R "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"

static pzl_node *converted(const char *yaml)
{
    write_file("cube.yaml", yaml);
    return expect_json("pzl convert cube.yaml --to json");
}

static const char *findings(int status, const char *yaml)
{
    write_file("cube.yaml", yaml);
    return expect(status, "pzl verify cube.yaml 2>&1").out;
}

static void facelets_come_in_any_colours_and_any_way_up(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "wwgwwgwwgrrrrrrrrrggyggyggyyybyybyyboooooooooWBBWBBWBB",
        "yybyybyyb rrrrrrrrr bbwbbwbbw wwgwwgwwg ooooooooo yggyggygg",
        "002002002111111111223223223335335335444444444055055055",
        "BBgBBgBBg/rrrrrrrrr/ggyggyggy/yybyybyyb/ooooooooo/BbbBbbBbb",
        "흰흰초흰흰초흰흰초빨빨빨빨빨빨빨빨빨초초노초초노초초노노노파노노파노노파주주주주주주주주주흰파파흰파파흰파파",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        assert_value(expect_json("pzl convert cube '%s' --to json", texts[i]), "facelets", AFTER_R);
}

static void a_net_is_read_with_or_without_its_frame(void **state)
{
    (void)state;
    assert_value(converted("type: cube\nfacelets: |2\n      WWG\n      WWG\n      WWG\n  OOO GGY RRR WBB\n"
                           "  OOO GGY RRR WBB\n  OOO GGY RRR WBB\n\n      YYB\n      YYB\n      YYB\n"),
                 "facelets", AFTER_R);
    pzl_node *small = converted("type: cube\nfacelets: ['+--+', '|WG|', '|WG|', '|OO|GY|RR|WB|', '|OO|GY|RR|WB|', "
                                "'|YB|', '|YB|', '+--+']\n");
    assert_value(small, "size", "2");
    assert_value(small, "facelets", "UFUFRRRRFDFDDBDBLLLLUBUB");
    assert_contains(findings(2, "type: cube\nfacelets: [WG, WG, OOGYRRWB, OOGYRRW, YB, YB]\n"),
                    "row 4 of the net in facelets has 7 stickers, and needs 8");
}

static void colours_are_named_after_the_centres_or_the_dbl_corner(void **state)
{
    (void)state;
    assert_value(converted("type: cube\nscramble: l\n"), "facelets", AFTER_R);
    assert_value(converted("type: cube\nsize: 2\nscramble: L\n"), "facelets", "UFUFRRRRFDFDDBDBLLLLUBUB");
}

static void a_scramble_and_facelets_must_agree(void **state)
{
    (void)state;
    findings(0, "type: cube\nscramble: R\nfacelets: " AFTER_R "\n");
    assert_contains(findings(2, "type: cube\nscramble: U\nfacelets: " AFTER_R "\n"), "[malformed]");
    assert_contains(findings(2, "type: cube\n"), "needs a scramble or facelets");
}

static void an_unquoted_commutator_is_not_taken_for_two_moves(void **state)
{
    (void)state;
    assert_contains(findings(2, "type: cube\nscramble: [R, U]\n"), "in quotes");
}

static void a_bad_move_in_a_line_is_reported_at_its_column(void **state)
{
    (void)state;
    assert_contains(expect(2, "printf 'R U\\nR U Q\\n' | pzl verify cube").out, ":2:5: error:");
    assert_contains(expect(2, "pzl verify cube %s", &SOLVED[1]).out, "53 stickers");
}

/* A solved cube, with the stickers at some places replaced. */
static const char *findings_with(const char *letters, const int *places)
{
    char facelets[] = SOLVED;
    for (size_t i = 0; letters[i]; i++)
        facelets[places[i]] = letters[i];
    assert_lacks(expect(1, "pzl solve cube %s", facelets).out, "solution");
    return expect(1, "pzl verify cube %s", facelets).out;
}

static void verify_says_why_a_cube_cannot_be_solved(void **state)
{
    (void)state;
    static const struct {
        const char *letters;
        int places[6];
        const char *words;
    } cases[] = {
        {"R", {0}, "8 stickers of colour U, not 9 [colour-count]"},
        {"X", {19}, "\"X\" at row 1, column 2 of the F face"},
        {"RU", {4, 9}, "centres of the U and R faces both have colour R [centres]"},
        {"FR", {9, 20}, "corner at URF shows the colours U F R"},
        {"DU", {8, 29}, "corner at DFR shows the colours U F R"},
        {"DR", {10, 28}, "edge at UR shows the colours U D"},
        {"FR", {10, 25}, "the UF edge is there twice, at UR and at UF [bad-piece]"},
        {"FUR", {8, 9, 20}, "the corner at URF is twisted clockwise [twist]"},
        {"RFU", {8, 9, 20}, "twisted anticlockwise [twist]"},
        {"FU", {7, 19}, "the edge at UF is flipped [flip]"},
        {"FR", {10, 19}, "[parity]"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(findings_with(cases[i].letters, cases[i].places), cases[i].words);
}

static void findings_name_the_colours_that_were_typed(void **state)
{
    (void)state;
    const char *rest = "rrrrrrrr ggggggggg yyyyyyyyy ooooooooo bbbbbbbbb";
    assert_contains(expect(1, "pzl verify cube 'rwwwwwwww r%s'", rest).out, "8 stickers of colour w");
    assert_contains(expect(1, "pzl convert cube 'wwwwwwwwr w%s' | pzl verify -", rest).out, "the colours r w g");
    assert_value(expect_json("pzl convert cube 'wwwwwwwww r%s' --to json", rest), "facelets", SOLVED);
}

static void false_claims_are_caught(void **state)
{
    (void)state;
    findings(0, "{scramble: R U, solution: {moves: [U', R'], optimal: true}}");
    assert_contains(findings(1, "{size: 2, scramble: R, solution: {moves: R R R, optimal: true}}"), "[false-claim]");
    assert_contains(findings(1, "{size: 5, scramble: r, solution: {moves: r2 r, optimal: true}}"), "[false-claim]");
    assert_contains(findings(1, "{scramble: M, metric: slice, solution: {moves: R' L, optimal: true}}"),
                    "[false-claim]");
    findings(0, "{scramble: M, solution: {moves: R' L, optimal: true}}");
    assert_contains(findings(1, "{scramble: R, using: U L, solution: R'}"), "not among those of `using`");
}

static void verify_says_what_is_left(void **state)
{
    (void)state;
    assert_contains(findings(1, "{scramble: U' R, solution: R'}"), "solved but for U [");
    assert_contains(findings(1, "{scramble: '[R, D]2 U [D, R]2 Ui', solution: ''}"), " is twisted by ");
    assert_contains(findings(1, "{scramble: M2 U M U2 M' U M2, solution: ''}"), " are cycled");
    assert_contains(findings(1, "{scramble: R F, step: cross, solution: ''}"), "wrong at DR, DF [");
}

static void edits_invert_mirror_and_cancel(void **state)
{
    (void)state;
    write_file("a.yaml", "{scramble: R L R U2 U2 F, solution: F' R' R' L'}");
    assert_value(expect_json("pzl edit a.yaml cancel --to json"), "scramble", "R2 L F");
    assert_value(expect_json("pzl edit a.yaml cancel --to json"), "solution.length", "3");
    assert_value(expect_json("pzl edit a.yaml cancel invert --to json"), "solution.moves", "L R2 F");
    assert_value(expect_json("pzl edit a.yaml cancel mirror --to json"), "scramble", "L2 R' F'");
    expect(0, "pzl edit a.yaml 'mirror front-back' invert | pzl verify -");
    expect(2, "pzl edit a.yaml 'mirror sideways'");
}

static void addresses_are_read_and_written(void **state)
{
    (void)state;
    static const char *const addresses[][2] = {
        {"alg.cubing.net", "https://alg.cubing.net/?puzzle=5x5x5&setup=R-_2%26%2345%3B3Uw&alg=2%26%2345%3B3Uw-_R"},
        {"twizzle", "https://alpha.twizzle.net/edit/?puzzle=5x5x5&setup-alg=R%27+2-3Uw&alg=2-3Uw%27+R"}};
    for (size_t i = 0; i < 2; i++) {
        assert_value(expect_json("pzl convert cube '%s' --to json", addresses[i][1]), "scramble", "R' 2-3Uw");
        assert_contains(expect(0, "pzl convert cube '%s' --to line --address %s", addresses[i][1], addresses[i][0]).out,
                        addresses[i][1]);
    }
    assert_value(expect_json("pzl convert cube 'alg.cubing.net/?alg=R_U-&type=alg' --to json"), "scramble", "U R'");
    expect(2, "pzl convert cube 'https://alpha.twizzle.net/edit/?puzzle=skewb&alg=R'");
}

static void a_cube_of_size_2_has_faults_but_no_parity(void **state)
{
    (void)state;
    assert_contains(expect(1, "pzl verify cube UUUFURRRFRFFDDDDLLLLBBBB").out, "URF is twisted clockwise");
    assert_contains(expect(1, "pzl verify cube UUUUFRRRFRFFDDDDLLLLBBBB").out, "corner at URF");
    assert_contains(expect(1, "pzl verify cube UUUURRRRFFFFDDDLLLDLBBBB").out, "corner at DBL");
    expect(0, "pzl verify cube UUUUFRRRRLFFDDDDLFLLBBBB");
}

static void verify_replays_a_solution_and_counts_its_turns(void **state)
{
    (void)state;
    write_file("cube.yaml", "type: cube\nscramble: M U2 F\nsolution: F' y U2 y' M' x\n");
    pzl_node *report = expect_json("pzl verify cube.yaml --json");
    assert_value(report, "stats.face_turns", "4");
    assert_value(report, "stats.quarter_turns", "5");
    assert_contains(findings(1, "type: cube\nscramble: R\nsolution: R\n"), "[wrong-solution]");
    assert_contains(findings(1, "type: cube\nscramble: R\nsolution: {moves: R', length: 2}\n"), "length is 1, not 2");
    expect(0, "pzl verify cube 'R U' --moves \"U' R'\"");
    expect(1, "pzl verify cube 'R U' --moves \"R' U'\"");
}

static void a_solution_is_for_the_cube_as_the_scramble_leaves_it_held(void **state)
{
    (void)state;
    findings(0, "type: cube\nscramble: R y\nsolution: F'\n");
    findings(1, "type: cube\nscramble: R y\nsolution: R'\n");
}

static void a_target_in_the_cubes_colours_may_be_held_another_way(void **state)
{
    (void)state;
    /* The target is the cube after R, seen after y. */
    findings(0, "type: cube\nfacelets: wwwwwwwwwrrrrrrrrrgggggggggyyyyyyyyyooooooooobbbbbbbbb\n"
                "target: wwwwwwgggwbbwbbwbbrrrrrrrrrbbbyyyyyyggyggyggyooooooooo\nsolution: R\n");
    assert_contains(findings(1, "type: cube\nsize: 2\nscramble: R\ntarget: UUUFURRRFRFFDDDDLLLLBBBB\n"),
                    "in the target, the corner at URF");
}

static void cubes_survive_every_general_format(void **state)
{
    (void)state;
    write_file("a.yaml", "type: cube\nscramble: ''\nsolution: {moves: ''}\n---\n"
                         "type: cube\nsize: 2\nscramble: '[R, U]'\ntarget: F\n");
    const char *wanted = expect(0, "pzl convert a.yaml --to json").out;
    expect(0, "pzl convert a.yaml b.csv && pzl convert b.csv c.json && pzl convert c.json d.yaml");
    pzl_node *before = parse_lines(wanted);
    pzl_node *after = parse_lines(expect(0, "pzl convert d.yaml --to json").out);
    assert_true(pzl_equal(pzl_find(before, "0.solution"), pzl_find(after, "0.solution")));
    assert_true(pzl_equal(pzl_item(before, 1), pzl_item(after, 1)));
}

static void scrambles_of_the_corpus_give_their_facelets(void **state)
{
    (void)state;
    const char *path = corpus("cube/moves_ext.tsv");
    assert_string_equal(expect(0, "tail -n +2 '%s' | cut -f 3 | pzl convert cube --get facelets", path).out,
                        expect(0, "tail -n +2 '%s' | cut -f 5", path).out);
}

static void cubes_are_compared_by_their_stickers(void **state)
{
    (void)state;
    expect(0, "pzl convert cube U -o a.json && pzl convert cube \"U2 U'\" -o b.json && pzl convert cube U2 -o c.json");
    const char *said = expect(0, "pzl verify --duplicates a.json b.json c.json 2>&1").out;
    assert_contains(said, "b.json:1:1: warning: this repeats a.json");
    assert_contains(said, "2 ok");
    said = expect(1, "pzl diff a.json c.json").out;
    assert_contains(said, "facelets.F: \"RRR FFF FFF\" -> \"BBB FFF FFF\"");
    assert_null(strstr(said, "facelets.U"));
    assert_contains(expect(1, "pzl verify cube '' --moves '[R, U]'").out, "URF and DFR are exchanged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(facelets_come_in_any_colours_and_any_way_up),
        TEST(a_net_is_read_with_or_without_its_frame),
        TEST(colours_are_named_after_the_centres_or_the_dbl_corner),
        TEST(a_scramble_and_facelets_must_agree),
        TEST(an_unquoted_commutator_is_not_taken_for_two_moves),
        TEST(a_bad_move_in_a_line_is_reported_at_its_column),
        TEST(verify_says_why_a_cube_cannot_be_solved),
        TEST(findings_name_the_colours_that_were_typed),
        TEST(false_claims_are_caught),
        TEST(verify_says_what_is_left),
        TEST(edits_invert_mirror_and_cancel),
        TEST(addresses_are_read_and_written),
        TEST(a_cube_of_size_2_has_faults_but_no_parity),
        TEST(verify_replays_a_solution_and_counts_its_turns),
        TEST(a_solution_is_for_the_cube_as_the_scramble_leaves_it_held),
        TEST(a_target_in_the_cubes_colours_may_be_held_another_way),
        TEST(cubes_survive_every_general_format),
        TEST(scrambles_of_the_corpus_give_their_facelets),
        TEST(cubes_are_compared_by_their_stickers),
    };
    return RUN_TESTS(tests);
}

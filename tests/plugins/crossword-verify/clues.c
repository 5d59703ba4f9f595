/* What `verify` finds in clues and answers, and what it must leave alone. */
#include "findings.h"

#define RING "grid: [CAT, 'A#O', BOW]\n"

/* The ring with this as the rest of the clue of 1 across. */
static void check_first(const char *keys, const char *wanted)
{
    const char *yaml =
        pzl_format(test_job(), RING "clues:\n  across: [{number: 1, %s}, [3, Knot]]\n  down: [Taxi, Pull]\n", keys);
    assert_string_equal(findings(yaml, ""), wanted);
}

static void the_faulty_example_has_four_faults_with_their_lines(void **state)
{
    (void)state;
    const char *out = expect(1, "cd $SOURCE/examples && pzl verify faulty.yaml").out;
    assert_contains(out, "faulty.yaml:10:7: warning: the clue of 1 across gives away");
    assert_contains(out, "faulty.yaml:11:7: error: 3 across is given as (4)");
    assert_contains(out, "faulty.yaml:14:7: error: 4 down has a clue");
    assert_contains(out, "faulty.yaml:5: error: 2 down has no clue");
}

static void the_sound_examples_have_no_findings(void **state)
{
    (void)state;
    assert_string_equal(
        expect(0, "cd $SOURCE/examples && pzl verify --strict mini.yaml mini.puz barred.yaml lattice.csv").out, "");
    assert_value(expect_json("pzl verify --json $SOURCE/examples/lattice.csv"), "stats",
                 "{\"size\":[5,5],\"words\":6,\"blocks\":4,\"mean_length\":5.00,\"three_letter_words\":0,"
                 "\"cheaters\":0,\"missing_letters\":\"BDGJOPQUVWXYZ\"}");
}

/* The staircases are cheaters. The finger from the right parts two words, and so is not. */
static void stats_count_what_editors_ask_for(void **state)
{
    (void)state;
    write_file("in.txt", "##ABCDE\n#FGHIJK\nLMNOPQR\nSTUVW##\nAAAAAAA\nAAAAAAA\nAAAAAA#\n");
    const pzl_node *stats = pzl_get(expect_json("pzl verify --json in.txt"), "stats");
    assert_value(stats, "cheaters", "4");
    assert_value(stats, "three_letter_words", "3");
    assert_value(stats, "mean_length", "5.38"); /* 43 cells each way, in 16 words */
    assert_value(stats, "missing_letters", "XYZ");
}

static void every_entry_needs_exactly_one_clue(void **state)
{
    (void)state;
    check_first("clue: ' '", "clue-missing (1 across)");
    assert_string_equal(findings(RING "clues: {across: [[1, A], [1, B], [2, C], [3, D]], down: [E, F, G]}", ""),
                        "clue-extra (1 across), clue-extra (2 across), clue-extra (clue 3 of down)");
    assert_string_equal(findings("grid: [CAT, 'A#O', BO.]", ""), "no-clues?, unfilled? (3 across)");
}

static void clues_are_not_judged_while_a_diagramless_grid_is_unknown(void **state)
{
    (void)state;
#define RING_CLUES "diagramless: true\nclues: {across: {1: A, 3: B}, down: {1: C, 2: D, 9: E}}\n"
    assert_string_equal(findings(RING_CLUES "grid: [..., ..., ...]", ""), "unfilled? (1 across)");
    assert_string_equal(findings(RING_CLUES "grid: [..., .#., ...]", ""), "clue-extra (9 down), unfilled? (1 across)");
}

static void an_answer_must_be_what_the_grid_spells(void **state)
{
    (void)state;
    check_first("clue: Pet, answer: COT", "answer-mismatch (1 across)");
    check_first("clue: Pet, answer: CATS", "answer-mismatch (1 across)");
    check_first("clue: Pet, answer: c. à-t!", "");
    assert_string_equal(findings("grid: [CAT]\ncells: [{at: [0, 1], alternatives: O}, {at: [0, 2], rebus: TAGE/TON}]\n"
                                 "clues: {across: [{number: 1, clue: Fibre, answer: coton}]}",
                                 ""),
                        "");
}

static void enumerations_must_fit(void **state)
{
    (void)state;
    check_first("clue: Pet, enumeration: '2,2'", "enumeration (1 across)");
    check_first("clue: Pet, enumeration: '1,2', answer: ca t", "enumeration (1 across)");
    check_first("clue: Pet, enumeration: two words", "");
    check_first("clue: Scan, enumeration: 3, answer: C-A-T", "");
    check_first("clue: Round the corner, continued: 2d, enumeration: 5, answer: catow", "");
    check_first("clue: Musical (1981)", "");
    assert_string_equal(findings(RING "clues: {across: [Pet (4), Knot (3)], down: [Taxi (3), Pull]}", ""),
                        "enumeration (1 across)");
    assert_contains(findings(RING "clues: {across: [Pet (3), Knot (3)], down: [Taxi (3), Pull]}", "--style british"),
                    "enumeration (2 down)");
    assert_string_equal(findings("grid: [CAT]\ncells: [{at: [0, 2], rebus: TCH}]\nclues: {across: [Seize (5)]}", ""),
                        "");
}

static void links_that_only_the_text_states_are_understood(void **state)
{
    (void)state;
    assert_string_equal(findings(RING "clues: {across: ['Both (3,3)', Knot (3)], down: [Taxi (3), See 1]}", ""), "");
    assert_string_equal(
        findings(RING "clues: {across: ['With 2-Down, both (3,3)', Knot (3)], down: [Taxi (3), Pull (3)]}", ""), "");
    assert_string_equal(findings(RING "clues: {across: ['Both (3,4)', Knot (3)], down: [Taxi (3), See 1 across]}", ""),
                        "enumeration (1 across)");
}

static void a_clue_must_not_hold_its_answer(void **state)
{
    (void)state;
    check_first("clue: \"The Cat's Pyjamas\"", "answer-in-clue? (1 across)");
    check_first("clue: One of many cats", "answer-in-clue? (1 across)");
    check_first("clue: It may scatter cattle", "");
    assert_string_equal(findings("grid: [ICECREAM]\nclues: {across: [Ice-cream]}", ""), "answer-in-clue? (1 across)");
    assert_string_equal(findings("grid: [학교]\nclues: {across: [학교에 가다]}", ""), "answer-in-clue? (1 across)");
    assert_string_equal(findings("grid: [NEWS]\nclues: {across: [What is new]}", ""), "");
    assert_string_equal(findings("grid: [MADAM]\nclues: {across: [\"___, I’m Adam\"]}", ""), "");
    assert_string_equal(findings("grid: [DEG]\nclues: {across: [\"Ph.D., e.g.\"]}", ""), "");
}

static void references_must_point_at_entries(void **state)
{
    (void)state;
    check_first("clue: See 12", "bad-reference? (1 across)");
    check_first("clue: Like 3-Down", "bad-reference? (1 across)");
    check_first("clue: '1-, 2- and 3-Across'", "bad-reference? (1 across)");
    check_first("clue: Pet, continued: 9d", "bad-reference? (1 across)");
    check_first("clue: '1- or 2-Down, or 3 across'", "");
    check_first("clue: '9 down, 1 to go at 10 Downing Street on 110 AC, 1,250 across'", "");
}

static void repeats_are_found_but_not_among_the_parts_of_links(void **state)
{
    (void)state;
    assert_string_equal(findings("grid: [THE, '###', THE]\nclues: {across: [One, Two]}", ""),
                        "duplicate-entry? (2 across)");
    assert_string_equal(
        findings("grid: [THE, '###', THE]\nclues: {across: [{number: 1, clue: Band, continued: 2a}]}", ""), "");
}

static void variety_puzzles_are_not_held_to_the_grids_runs(void **state)
{
    (void)state;
    assert_string_equal(
        findings("grid: [AB, BA]\nclues: {Inward: [{clue: Band, cells: [[0, 0], [0, 1], [1, 0], [1, 1]]}]}", ""), "");
    assert_string_equal(
        findings(RING "clues: {across: [{label: A, clue: Pet}, {label: B, clue: Knot}], down: [Taxi, Pull]}", ""), "");
    assert_string_equal(findings(RING "clues: {Bands: [{number: 1, clue: Band, cells: [[0, 0], [1, 1]]}]}", ""),
                        "clue-extra (1 Bands)");
}

static void a_dictionary_names_the_words_that_it_lacks(void **state)
{
    (void)state;
    write_file("few.txt", "cat\nbow\ncab\n");
    assert_string_equal(findings(RING, "--dict few.txt --ignore no-clues"), "not-in-dictionary (2 down)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_faulty_example_has_four_faults_with_their_lines),
        TEST(the_sound_examples_have_no_findings),
        TEST(stats_count_what_editors_ask_for),
        TEST(every_entry_needs_exactly_one_clue),
        TEST(clues_are_not_judged_while_a_diagramless_grid_is_unknown),
        TEST(an_answer_must_be_what_the_grid_spells),
        TEST(enumerations_must_fit),
        TEST(links_that_only_the_text_states_are_understood),
        TEST(a_clue_must_not_hold_its_answer),
        TEST(references_must_point_at_entries),
        TEST(repeats_are_found_but_not_among_the_parts_of_links),
        TEST(variety_puzzles_are_not_held_to_the_grids_runs),
        TEST(a_dictionary_names_the_words_that_it_lacks),
    };
    return RUN_TESTS(tests);
}

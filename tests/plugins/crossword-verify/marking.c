/* Marking attempts with --key. */
#include "findings.h"

#define RING "grid: [CAT, 'A#O', BOW]\n"

static const char *marks(const char *key, const char *attempt)
{
    write_file("key.yaml", key);
    return findings(attempt, "--key key.yaml");
}

static void each_wrong_entry_is_named_and_scored(void **state)
{
    (void)state;
    assert_string_equal(marks(RING, "grid: [cat, 'a#o', bow]"), "");
    assert_string_equal(marks(RING, "grid: [COT, 'A#.', BOW]"), "wrong-answer (1 across), wrong-answer (2 down)");
    assert_value(parse_lines(expect(1, "pzl verify in.yaml --key key.yaml --json").out), "0.stats.score",
                 "{\"right\":2,\"total\":4}");
    assert_contains(expect(1, "pzl verify in.yaml --key key.yaml 2>&1").out, "2 of 4");
}

static void the_player_is_marked_in_place_of_the_grid(void **state)
{
    (void)state;
    assert_string_equal(marks(RING, RING "player: [CAT, 'A#O', B.W]"), "wrong-answer (3 across)");
    assert_contains(marks(RING, RING "player: ['...', '.#.', '...']"), "wrong-answer (1 across)");
}

static void rebuses_alternatives_and_given_letters_count_as_right(void **state)
{
    (void)state;
    const char *key = RING "cells: [{at: [0, 0], rebus: CH}, {at: [0, 1], alternatives: O}, {at: [2, 1], given: true}]";
    assert_string_equal(marks(key, "grid: [COT, 'A#O', B.W]"), "");
    assert_string_equal(marks(key, RING "cells: [{at: [0, 0], rebus: CH}]"), "");
    assert_string_equal(marks(key, RING "cells: [{at: [0, 0], rebus: CO}]"),
                        "wrong-answer (1 across), wrong-answer (1 down)");
}

static void another_puzzle_or_a_useless_key_is_said_to_be_so(void **state)
{
    (void)state;
    assert_string_equal(marks(RING, "grid: [AB, CD]"), "wrong-answer");
    write_file("blank.yaml", "grid: [.., ..]");
    assert_contains(expect(2, "pzl verify in.yaml --key blank.yaml").err, "has no answers");
    assert_contains(expect(2, "pzl verify in.yaml --key missing.yaml 2>&1").out, "missing.yaml");
}

static void an_untouched_file_earns_no_marks_for_its_own_answers(void **state)
{
    (void)state;
    write_file("key.yaml", RING "clues: {across: [Pet, Knot], down: [Taxi, Pull]}");
    static const char *const suffixes[] = {"puz", "ipuz", "jpz"};
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++) {
        expect(0, "pzl convert key.yaml a.%s", suffixes[i]);
        const char *report = expect(1, "pzl verify a.%s --key key.yaml --json", suffixes[i]).out;
        assert_value(parse_lines(report), "0.stats.score", "{\"right\":0,\"total\":4}");
        assert_contains(expect(1, "pzl verify a.%s --grade", suffixes[i]).out, "[no-answer]");
        assert_lacks(expect(0, "pzl convert a.%s", suffixes[i]).out, "player");
    }
}

static void a_korean_attempt_is_compared_by_whole_syllables(void **state)
{
    (void)state;
    const char *attempt = "grid: [사과, 자#]\nplayer: [수고, 조#]\n";
    assert_string_equal(marks(attempt, attempt), "wrong-answer (1 across), wrong-answer (1 down)");
    assert_string_equal(expect(0, "pzl convert in.yaml --no-solution --get player").out, "수고\n조#\n");
    assert_string_equal(expect(0, "echo '1a 수고' | pzl play in.yaml | grep -x '[OX]'").out, "X\n");
}

static void grading_marks_what_was_entered(void **state)
{
    (void)state;
    assert_string_equal(findings("grid: [..., .#., ...]", "--grade"), "no-answer");
    assert_string_equal(findings(RING "player: [..., .#., ...]", "--grade"), "no-answer");
    assert_string_equal(findings(RING "player: [CAT, A#O, BAW]", "--grade"), "wrong-solution (3 across)");
    assert_string_equal(findings(RING "player: [CAT, A#O, BOW]", "--grade"), "");
    assert_string_equal(findings("grid: [CAT, A#O, B.W]", "--grade"), "wrong-solution (3 across)");
    assert_string_equal(findings(RING "solution: [cat, a#o, bow]", "--grade"), "");
    write_file("in.yaml", RING "solution: cat");
    assert_contains(expect(1, "pzl verify in.yaml --grade").out, "[bad-answer]");
}

static void a_solution_or_a_tick_that_the_grid_contradicts_is_an_error(void **state)
{
    (void)state;
    assert_contains(findings(RING "solution: {grid: [COT, A#O, BOW]}", ""), "wrong-solution (1 across)");
    assert_contains(findings(RING "player: [COT, A#O, BOW]\ncells: [{at: [0, 1], marks: [correct]}]", ""),
                    "false-claim");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_wrong_entry_is_named_and_scored),
        TEST(the_player_is_marked_in_place_of_the_grid),
        TEST(rebuses_alternatives_and_given_letters_count_as_right),
        TEST(an_untouched_file_earns_no_marks_for_its_own_answers),
        TEST(a_korean_attempt_is_compared_by_whole_syllables),
        TEST(grading_marks_what_was_entered),
        TEST(a_solution_or_a_tick_that_the_grid_contradicts_is_an_error),
        TEST(another_puzzle_or_a_useless_key_is_said_to_be_so),
    };
    return RUN_TESTS(tests);
}

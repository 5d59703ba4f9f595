/* `pzl dict match`, `anagram` and `stats`. */
#include "support/support.h"

#include <fnmatch.h>
#include <string.h>

static const char words[] = "cat;60\ncot;70\ncut;10\nact;50\ncoat;50\nice cream;40\n";

static void matches_come_best_first(void **state)
{
    (void)state;
    write_file("words.dict", words);
    assert_string_equal(expect(0, "pzl dict match 'c?t' --dict words.dict").out, "COT\t70\nCAT\t60\nCUT\t10\n");
    assert_string_equal(expect(0, "pzl dict match C.T --dict words.dict --min-score 65").out, "COT\t70\n");
    assert_string_equal(expect(0, "pzl dict match '*ec*' --dict words.dict").out, "ICE CREAM\t40\n");
    assert_value(expect_json("pzl dict match ice 'cr*' --dict words.dict --json"), "enumeration", "3,5");
}

static void a_hangul_syllable_is_one_letter(void **state)
{
    (void)state;
    write_file("school.csv", "낱말,뜻\n학교,배우는 곳\n학생회,모임\n");
    assert_string_equal(expect(0, "pzl dict match '학?' --dict school.csv").out, "학교\t50\t배우는 곳\n");
    assert_string_equal(expect(0, "pzl dict anagram 회학생 --dict school.csv").out, "학생회\t50\t모임\n");
}

static void patterns_match_as_fnmatch_does(void **state)
{
    (void)state;
    enum { LONGEST = 5, PATTERNS = 25 };
    const char *all[1 << (LONGEST + 1)];
    size_t count = 0;
    pzl_buffer *list = pzl_buffer_new(test_job());
    for (int length = 2; length <= LONGEST; length++) {
        for (int bits = 0; bits < 1 << length; bits++) {
            char word[LONGEST + 1] = "";
            for (int position = 0; position < length; position++)
                word[position] = "AB"[bits >> (length - 1 - position) & 1];
            all[count++] = pzl_format(test_job(), "%s", word);
            pzl_print(list, "%s\n", word);
        }
    }
    write_file("all.txt", pzl_buffer_text(list));
    for (int i = 0; i < PATTERNS; i++) {
        char pattern[LONGEST + 2] = "";
        for (size_t position = 2 + test_random(LONGEST); position-- > 0;)
            pattern[position] = "AB?*"[test_random(4)];
        pzl_truncate(list, 0);
        for (size_t word = 0; word < count; word++)
            if (fnmatch(pattern, all[word], 0) == 0)
                pzl_print(list, "%s\t50\n", all[word]);
        int status = pzl_buffer_length(list) == 0;
        assert_string_equal(expect(status, "pzl dict match '%s' --dict all.txt", pattern).out, pzl_buffer_text(list));
    }
}

static void anagrams_use_each_letter_once(void **state)
{
    (void)state;
    write_file("words.dict", words);
    assert_string_equal(expect(0, "pzl dict anagram TAC --dict words.dict").out, "CAT\t60\nACT\t50\n");
    assert_string_equal(expect(0, "pzl dict anagram 'tac?' --dict words.dict").out, "COAT\t50\n");
    assert_string_equal(expect(0, "pzl dict anagram 'cc*' --dict words.dict").out, "ICE CREAM\t40\n");
    assert_contains(expect(1, "pzl dict anagram tat --dict words.dict").err, "[no-solution]");
}

static void offensive_words_are_found_only_on_request(void **state)
{
    (void)state;
    write_file("words.txt", "slot\nslut\n");
    assert_string_equal(expect(0, "pzl dict match 'sl?t' --dict words.txt").out, "SLOT\t50\n");
    assert_contains(expect(0, "pzl dict match 'sl?t' --dict words.txt --allow-offensive").out, "SLUT");
}

static void a_clue_cannot_steer_the_terminal(void **state)
{
    (void)state;
    write_file("words.tsv", "word\tclue\ncat\tPet \x1b[2J\n");
    assert_lacks(shell("pzl dict match cat --dict words.tsv").out, "\x1b");
}

static void statistics_count_words_clues_and_scores(void **state)
{
    (void)state;
    write_file("words.csv", "word,clue,score\ncat,Pet,60\ndog,,45\ngoat,Kid's mother,30\n");
    pzl_node *report = expect_json("pzl dict stats words.csv --json");
    assert_value(report, "words", "3");
    assert_value(report, "clued", "2");
    assert_value(report, "letters", "6");
    assert_value(report, "lowest_score", "30");
    assert_value(report, "lengths.0.mean_score", "52.5");
    assert_contains(expect(0, "pzl dict stats --dict words.csv").out, "3 words, 2 with clues");
}

static void a_missing_action_or_query_is_bad_usage(void **state)
{
    (void)state;
    assert_contains(expect(2, "pzl dict").err, "import, match, anagram, stats");
    assert_contains(expect(2, "pzl dict find cat").err, "import, match, anagram, stats");
    assert_contains(expect(2, "pzl dict match").err, "C?T");
    assert_contains(expect(2, "pzl dict match cat --name pets").err, "does not take --name");
    assert_contains(expect(2, "pzl dict import pets.txt --exclude cat").err, "does not take --exclude");
    assert_contains(expect(2, "pzl dict match %070d", 0).err, "64 letters");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(matches_come_best_first),
        TEST(a_hangul_syllable_is_one_letter),
        TEST(patterns_match_as_fnmatch_does),
        TEST(anagrams_use_each_letter_once),
        TEST(offensive_words_are_found_only_on_request),
        TEST(a_clue_cannot_steer_the_terminal),
        TEST(statistics_count_words_clues_and_scores),
        TEST(a_missing_action_or_query_is_bad_usage),
    };
    return RUN_TESTS(tests);
}

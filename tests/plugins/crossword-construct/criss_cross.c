/* `pzl generate crossword --style criss-cross`. */
#include "grid_facts.h"

#include <string.h>

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

static void four_words_that_can_form_a_ring_do(void **state)
{
    (void)state;
    write_file("ring.csv", "word,clue\ncat,Pet\ncab,Taxi\ntow,Pull\nbow,Knot\n");
    struct grid_facts facts = generated("--words ring.csv");
    assert_finished(facts);
    assert_int_equal(facts.crossings, 4);
    assert_int_equal(facts.rows * facts.columns, 9);
}

/* Words of few letters are the most likely to touch by accident. */
static void every_word_is_placed_or_named_and_nothing_else_is_an_entry(void **state)
{
    (void)state;
    for (int round = 0; round < 12; round++) {
        pzl_buffer *list = pzl_buffer_new(test_job());
        const char *words[25];
        size_t count = 3 + test_random(22);
        pzl_append_text(list, "word,clue\n");
        for (size_t i = 0; i < count; i++) {
            char word[8] = {(char)('A' + i)};
            for (size_t position = 1 + test_random(5); position > 0; position--)
                word[position] = (char)('A' + test_random(3 + (uint64_t)round));
            words[i] = pzl_format(test_job(), "%s", word);
            pzl_print(list, "%s,Number %zu\n", word, i);
        }
        write_file("words.csv", pzl_buffer_text(list));
        bool islands = round % 3 == 0;
        struct outcome made = expect(0, "pzl generate crossword --words words.csv --effort 0.02 --seed %d --to json %s",
                                     round, islands ? "--islands" : "--size 12 --connected");
        struct grid_facts facts = facts_of(pzl_item(parse_lines(made.out), 0));
        assert_int_equal(facts.entries + occurrences(made.err, "[word-left-out]"), count);
        assert_true(islands ? facts.entries == count : facts.pieces == 1 && facts.rows <= 12 && facts.columns <= 12);
        for (size_t i = 0; i < count; i++)
            assert_int_equal(occurrences(facts.answers, pzl_format(test_job(), " %s ", words[i])) +
                                 occurrences(made.err, pzl_format(test_job(), "\"%s\"", words[i])),
                             1);
    }
}

static const char strangers[] = "낱말,뜻\n학교,배우는 곳\n교과서,수업에 쓰는 책\n자전거,두 바퀴 탈것\n";

static void words_that_share_no_syllable_are_named(void **state)
{
    (void)state;
    write_file("school.csv", strangers);
    struct outcome made = expect(0, "pzl generate crossword --words school.csv --seed 1 --connected");
    assert_contains(made.err, "\"자전거\" is left out");
    assert_contains(made.err, "--bridge");
    assert_string_equal(shell("pzl generate crossword --words school.csv --seed 1 --connected --strict").out, "");
}

static void islands_hold_the_words_that_cannot_be_joined(void **state)
{
    (void)state;
    write_file("school.csv", strangers);
    struct grid_facts facts = generated("--words school.csv --islands --strict");
    assert_int_equal(facts.entries, 3);
    assert_int_equal(facts.pieces, 2);
}

static void bridges_come_from_a_dictionary_in_the_same_language(void **state)
{
    (void)state;
    write_file("school.csv", strangers);
    struct grid_facts facts = generated("--words school.csv --bridge --strict --effort 0.2");
    assert_finished(facts);
    assert_contains(facts.answers, " 자전거 ");
    assert_in_range(facts.entries, 4, 5);
}

static void no_bridge_is_built_where_none_is_needed(void **state)
{
    (void)state;
    write_file("pair.csv", "word,clue\nplanet,World\ncomet,Icy visitor\norbit,Path\n");
    assert_int_equal(generated("--words pair.csv --bridge --effort 0.2").entries, 3);
}

static void bare_words_take_their_clues_from_the_dictionary(void **state)
{
    (void)state;
    write_file("bare.txt", "apple\npear\n");
    write_file("fruit.csv", "word,clue\napple,Cider fruit\npear,Perry fruit\n");
    assert_contains(expect(0, "pzl generate crossword --words bare.txt --dict fruit.csv").out, "Perry fruit");
}

static void a_dictionary_gives_as_many_entries_as_are_asked_for(void **state)
{
    (void)state;
    struct grid_facts facts = generated("--style criss-cross --dict flowers --entries 12 --effort 0.2");
    assert_finished(facts);
    assert_int_equal(facts.entries, 12);
}

static void a_list_with_nothing_to_place_is_refused(void **state)
{
    (void)state;
    write_file("letters.txt", "a\nb\n");
    assert_contains(expect(2, "pzl generate crossword --words letters.txt").err, "no usable word");
    expect(0, "seq 10 2010 | tr 0-9 a-j > many.txt");
    assert_contains(expect(2, "pzl generate crossword --words many.txt").err, "2000 at most");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(four_words_that_can_form_a_ring_do),
        TEST(every_word_is_placed_or_named_and_nothing_else_is_an_entry),
        TEST(words_that_share_no_syllable_are_named),
        TEST(islands_hold_the_words_that_cannot_be_joined),
        TEST(bridges_come_from_a_dictionary_in_the_same_language),
        TEST(no_bridge_is_built_where_none_is_needed),
        TEST(bare_words_take_their_clues_from_the_dictionary),
        TEST(a_dictionary_gives_as_many_entries_as_are_asked_for),
        TEST(a_list_with_nothing_to_place_is_refused),
    };
    return RUN_TESTS(tests);
}

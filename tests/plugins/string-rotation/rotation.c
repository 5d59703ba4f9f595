#include <stdlib.h>
#include <string.h>

#include "rotate.h"
#include "support/support.h"

static void the_known_examples_rotate(void **state)
{
    (void)state;
    assert_string_equal(
        expect(0, "printf '%%s\\n' 'apple 3 L' 'banana 6 R' 'carrot -1 r' 'cat -4 R' '낱말퍼즐 1 R' "
                  "'a👩‍👩‍👧b 1 L' 'two words 4 l' | pzl solve string-rotation --get solution.result")
            .out,
        "leapp\nbanana\narrotc\natc\n즐낱말퍼\n👩‍👩‍👧ba\nwordstwo \n");
}

/* 2^63 leaves 2 when divided by 3. */
static void the_extreme_shifts_do_not_overflow(void **state)
{
    (void)state;
    assert_string_equal(rotate(test_job(), "abc", INT64_MAX, 'L'), "bca");
    assert_string_equal(rotate(test_job(), "abc", INT64_MIN, 'R'), "cab");
}

static const char *spell(const uint64_t *letters, int64_t count, int64_t start)
{
    static const char *const alphabet[] = {"a", "q", "q\xCC\x81"};
    pzl_buffer *word = pzl_buffer_new(test_job());
    for (int64_t i = 0; i < count; i++)
        pzl_append_text(word, alphabet[letters[(start + count + i) % count]]);
    return pzl_buffer_text(word);
}

static void the_shortest_shift_agrees_with_trying_them_all(void **state)
{
    (void)state;
    enum { LONGEST = 8 };
    for (int round = 0; round < 3000; round++) {
        uint64_t letters[2][LONGEST];
        int64_t count = 1 + (int64_t)test_random(LONGEST);
        for (int i = 0; i < 2 * LONGEST; i++)
            letters[i % 2][i / 2] = test_random(round % 2 ? 2 : 3);
        const char *target = spell(letters[test_random(2)], count, (int64_t)test_random(LONGEST));
        int64_t tried = 0; /* 0, 1, -1, 2, -2... */
        while (llabs(tried) < count && strcmp(spell(letters[0], count, tried), target) != 0)
            tried = tried > 0 ? -tried : 1 - tried;
        int64_t found = count;
        assert_int_equal(shortest_shift(test_job(), spell(letters[0], count, 0), target, &found), tried < count);
        assert_int_equal(found, tried);
    }
}

static void verify_wants_the_right_result_and_the_shortest_shift(void **state)
{
    (void)state;
    write_file("a.yaml", "- {type: string-rotation, word: apple, target: leapp, solution: {shift: 2, direction: R}}\n"
                         "- {type: string-rotation, word: apple, target: leapp, solution: {shift: 3, direction: L}}\n"
                         "- {type: string-rotation, word: apple, target: leapp, solution: {shift: 2, direction: L}}\n"
                         "- {type: string-rotation, word: apple, target: lemon}\n"
                         "- {type: string-rotation, word: ab, shift: 1, direction: L, solution: {result: ab}}\n");
    const pzl_node *reports = parse_lines(expect(1, "pzl verify a.yaml --json").out);
    assert_value(reports, "0.findings", "[]");
    assert_value(reports, "1.findings.0.code", "wrong-solution");
    assert_value(reports, "2.findings.0.code", "wrong-solution");
    assert_value(reports, "3.findings.0.code", "no-solution");
    assert_value(reports, "4.findings.0.code", "wrong-solution");
}

static void an_answer_may_be_one_text_and_may_not_lie(void **state)
{
    (void)state;
    write_file("a.yaml", "- {type: string-rotation, word: apple, shift: 3, direction: L, solution: leapp}\n"
                         "- {type: string-rotation, word: 100, shift: 1, direction: L, solution: 001}\n"
                         "- {type: string-rotation, word: apple, target: leapp, solution: 2 r}\n");
    expect(0, "pzl verify a.yaml");
    write_file("b.yaml",
               "{type: string-rotation, word: ab, target: ba, solution: {shift: 1, direction: L, result: x}}");
    assert_contains(expect(1, "pzl verify b.yaml").out, "[false-claim]");
    assert_lacks(expect(0, "pzl solve b.yaml").out, "result");
}

static void generated_puzzles_use_the_word_and_move_it(void **state)
{
    (void)state;
    const char *targets =
        expect(0, "pzl generate string-rotation --word 낱말퍼 --find-shift -n 40 --seed 1 --get target |"
                  "sort -u")
            .out;
    assert_string_equal(targets, "말퍼낱\n퍼낱말\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_known_examples_rotate),
        TEST(the_extreme_shifts_do_not_overflow),
        TEST(the_shortest_shift_agrees_with_trying_them_all),
        TEST(verify_wants_the_right_result_and_the_shortest_shift),
        TEST(an_answer_may_be_one_text_and_may_not_lie),
        TEST(generated_puzzles_use_the_word_and_move_it),
    };
    return RUN_TESTS(tests);
}

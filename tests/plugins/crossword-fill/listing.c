/* Every fill of a grid, the candidates of an entry, and the claims about them, against trying all rows of words. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { LETTERS = 5, ALL_WORDS = LETTERS * LETTERS * LETTERS, SIDE = 3, LISTS = 4, SHARDS = 3 };

struct squares {
    bool is_listed[ALL_WORDS];
    bool starts_a_fill[ALL_WORDS];
    size_t count;
};

static int letter_of(int word, int position)
{
    return (position == 0 ? word / LETTERS / LETTERS : position == 1 ? word / LETTERS : word) % LETTERS;
}

static const char *text_of(int word)
{
    return pzl_format(test_job(), "%c%c%c", 'A' + letter_of(word, 0), 'A' + letter_of(word, 1),
                      'A' + letter_of(word, 2));
}

static bool is_fill(const struct squares *squares, int top, int middle, int bottom)
{
    int words[2 * SIDE] = {top, middle, bottom};
    for (int column = 0; column < SIDE; column++)
        words[SIDE + column] =
            (letter_of(top, column) * LETTERS + letter_of(middle, column)) * LETTERS + letter_of(bottom, column);
    for (int i = 0; i < 2 * SIDE; i++)
        for (int other = 0; other <= i; other++)
            if (!squares->is_listed[words[i]] || (other < i && words[other] == words[i]))
                return false;
    return true;
}

static struct squares write_random_list(void)
{
    struct squares squares = {0};
    pzl_buffer *list = pzl_buffer_new(test_job());
    pzl_append_text(list, "word\n");
    for (int word = 0; word < ALL_WORDS; word++)
        if ((squares.is_listed[word] = test_random(4) == 0))
            pzl_print(list, "%s\n", text_of(word));
    write_file("words.txt", pzl_buffer_text(list));
    write_file("grid.txt", "...\n...\n...\n");
    for (int top = 0; top < ALL_WORDS; top++)
        for (int rest = 0; rest < ALL_WORDS * ALL_WORDS && squares.is_listed[top]; rest++)
            if (is_fill(&squares, top, rest / ALL_WORDS, rest % ALL_WORDS)) {
                squares.starts_a_fill[top] = true;
                squares.count++;
            }
    return squares;
}

static size_t counted(const char *options)
{
    return strtoul(expect(0, "pzl solve grid.txt --dict words.txt --count --get count.all %s", options).out, NULL, 10);
}

static void counts_lists_and_shards_agree_with_trying_everything(void **state)
{
    (void)state;
    for (int round = 0; round < LISTS; round++) {
        struct squares squares = write_random_list();
        assert_true(squares.count > 0);
        assert_int_equal(counted(""), squares.count);
        size_t sum = 0;
        for (int shard = 1; shard <= SHARDS; shard++)
            sum += counted(pzl_format(test_job(), "--shard %d/%d", shard, SHARDS));
        assert_int_equal(sum, squares.count);
        const char *fills = expect(0, "pzl solve grid.txt --dict words.txt --all --to json --threads 1").out;
        assert_string_equal(expect(0, "pzl solve grid.txt --dict words.txt --all --to json --threads 3").out, fills);
        write_file("fills.json", fills);
        assert_int_equal(strtoul(expect(0, "sort -u fills.json | wc -l").out, NULL, 10), squares.count);
        assert_int_equal(pzl_count(parse_lines(fills)), squares.count);
    }
}

static void proved_candidates_are_those_that_lead_to_a_fill(void **state)
{
    (void)state;
    for (int round = 0; round < LISTS; round++) {
        struct squares squares = write_random_list();
        const char *proved = expect(0, "pzl dict candidates grid.txt 1a --dict words.txt --prove").out;
        const char *quick = expect(0, "pzl dict candidates grid.txt 1a --dict words.txt").out;
        for (int word = 0; word < ALL_WORDS; word++) {
            assert_int_equal(strstr(proved, text_of(word)) != NULL, squares.starts_a_fill[word]);
            assert_true(strstr(quick, text_of(word)) || !squares.starts_a_fill[word]);
        }
    }
}

static void a_draft_with_faulty_clues_has_candidates(void **state)
{
    (void)state;
    write_file("words.txt", "cat\ndog\n");
    write_file("draft.yaml", "grid: [C.., '###', DOG]\nclues: {across: [{number: 2, clue: Pet, enumeration: 4}]}");
    assert_string_equal(expect(0, "pzl dict candidates draft.yaml --dict words.txt").out, "1a\tC..\t1\n2a\tDOG\t1\n");
    expect(0, "pzl edit draft.yaml 'clue 2a Pet (3)' fill --dict words.txt");
}

static void a_dead_corner_does_not_hide_the_candidates_elsewhere(void **state)
{
    (void)state;
    write_file("words.txt", "cat;70\ncot;80\ncut;60\ndog\n");
    write_file("grid.txt", "C..\n###\nCUT\n###\nQ..\n");
    struct outcome outcome = expect(0, "pzl dict candidates grid.txt 1a --dict words.txt");
    assert_string_equal(outcome.out, "COT\t80\nCAT\t70\n");
    assert_contains(outcome.err, "nothing fits 3 across");
    assert_string_equal(expect(0, "pzl dict candidates grid.txt --dict words.txt").out,
                        "1a\tC..\t2\n2a\tCUT\t1\n3a\tQ..\t0\n");
    assert_contains(expect(1, "pzl dict candidates grid.txt 3a --dict words.txt").err, "[no-solution]");
    assert_contains(expect(2, "pzl dict candidates grid.txt 9d --dict words.txt").err, "no 9 down");
    assert_value(expect_json("pzl dict candidates '{\"grid\": [\"C..\"]}' 1a --dict words.txt --json --top 1"), "word",
                 "COT");
}

static void a_false_count_is_found_and_never_passed_on(void **state)
{
    (void)state;
    write_file("words.txt", "cat\ncab\ntow\nbow\n");
    write_file("ring.yaml", "type: crossword\ngrid: [..., .#., ...]\ncount: {all: 3}\n");
    assert_contains(expect(1, "pzl verify ring.yaml --dict words.txt").out, "[false-claim]");
    assert_value(expect_json("pzl solve ring.yaml --dict words.txt --to json"), "count", NULL);
    expect(0, "pzl solve ring.yaml --dict words.txt --count -o ring.yaml");
    assert_lacks(expect(0, "pzl verify ring.yaml --dict words.txt").out, "not checked");
    assert_contains(expect(0, "pzl verify ring.yaml").out, "not checked");
    assert_contains(expect(1, "pzl verify ring.yaml --dict words.txt --unique").out, "[not-unique]");
    expect(0, "pzl edit ring.yaml 'letter 3,1 B' | pzl verify - --dict words.txt --unique");
    assert_contains(expect(1, "pzl edit ring.yaml 'set count.all -3' | pzl verify -").out, "[false-claim]");
}

static void solve_never_contradicts_what_the_clues_state(void **state)
{
    (void)state;
    write_file("words.txt", "sealion;90\nsea lane;50\nat sixes;70\n");
    write_file("clash.yaml", "grid: [..., .#., ...]\nclues: {across: [{number: 1, clue: Pet, answer: DOG}], "
                             "down: [{number: 1, clue: Taxi, answer: CAB}]}\n");
    assert_contains(expect(1, "pzl solve clash.yaml").err, "[answer-mismatch]");
    write_file("long.yaml", "grid: [.......]\nclues: {across: [{number: 1, clue: Route, answer: ROAD}]}\n");
    assert_contains(expect(1, "pzl solve long.yaml --dict words.txt").err, "[answer-mismatch]");
    write_file("short.yaml", "grid: [.......]\nclues: {across: [{number: 1, clue: Route, enumeration: '3,3'}]}\n");
    assert_contains(expect(1, "pzl solve short.yaml --dict words.txt").err, "[enumeration]");
    write_file("phrase.yaml", "grid: [.......]\nclues: {across: [{number: 1, clue: Route, enumeration: '3,4'}]}\n");
    assert_string_equal(expect(0, "pzl solve phrase.yaml --dict words.txt --get grid").out, "SEALANE\n");
}

static void an_entry_of_65_cells_is_a_limit_and_not_a_count_of_none(void **state)
{
    (void)state;
    static const char *const commands[] = {"solve row.yaml", "solve row.yaml --count", "solve row.yaml --all",
                                           "verify row.yaml --unique", "dict candidates row.yaml 1a"};
    expect(0, "printf 'grid: [%%065d]\\n' 0 | tr 0 . > row.yaml");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        assert_contains(
            expect(2, "pzl %s --dict flowers > said 2>&1; status=$?; grep '^row.yaml:' said; exit $status", commands[i])
                .out,
            "[limit]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(counts_lists_and_shards_agree_with_trying_everything),
        TEST(proved_candidates_are_those_that_lead_to_a_fill),
        TEST(a_draft_with_faulty_clues_has_candidates),
        TEST(a_dead_corner_does_not_hide_the_candidates_elsewhere),
        TEST(a_false_count_is_found_and_never_passed_on),
        TEST(an_entry_of_65_cells_is_a_limit_and_not_a_count_of_none),
        TEST(solve_never_contradicts_what_the_clues_state),
    };
    return RUN_TESTS(tests);
}

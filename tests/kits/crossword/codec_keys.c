/* What becomes of the keys that formats keep in a puzzle. */
#include "support/support.h"

#define PZL "PZL_PLUGIN_PATH='" PZL_BUILD_DIR "/tests/keepers' pzl "
#define CAREFUL "careful: {padding: 7, key: CAT, layers: {answers: CAT, ink: red}}"
#define CROSSWORD "type: crossword\ngrid: [CAT]\n"
#define ROTATION "type: string-rotation\nword: apple\nshift: 1\ndirection: L\n"

static const pzl_node *concealed(const char *yaml)
{
    write_file("in.yaml", yaml);
    return expect_json(PZL "convert in.yaml --no-solution --to json");
}

static void only_what_a_codec_calls_revealing_is_removed(void **state)
{
    (void)state;
    static const char left[] = "{\"padding\":7,\"layers\":{\"ink\":\"red\"}}";
    const pzl_node *puzzle = concealed(CROSSWORD CAREFUL "\ncells: [{at: [0, 0], " CAREFUL "}]\n"
                                                         "clues: {across: [{number: 1, clue: Pet, " CAREFUL "}]}");
    assert_value(puzzle, "careful", left);
    assert_value(puzzle, "cells.0.careful", left);
    assert_value(puzzle, "clues.across.0.careful", left);
    assert_value(concealed(ROTATION CAREFUL), "careful", left);
}

static void a_codec_that_declares_nothing_loses_all_that_it_kept(void **state)
{
    (void)state;
    assert_value(concealed(CROSSWORD "silent: {anything: CAT}"), "silent", NULL);
    assert_value(concealed(CROSSWORD "clues: {across: [{number: 1, clue: Pet, silent: CAT}]}"), "clues.across.0",
                 "{\"number\":1,\"clue\":\"Pet\"}");
    assert_value(concealed(ROTATION "silent: [pplea]"), "silent", NULL);
    assert_value(expect_json(PZL "convert in.yaml --to json"), "silent.0", "pplea");
}

static void the_keys_of_the_user_and_of_the_type_stay(void **state)
{
    (void)state;
    const pzl_node *puzzle =
        concealed(ROTATION "x-mine: {silent: {key: 1}}\nmine: {solution: 2}\nline: 3\njson: {a: 4}\nsvg: {a: 5}\n"
                           "puz: {solution: 6}");
    assert_value(puzzle, "word", "apple");
    assert_value(puzzle, "x-mine.silent.key", "1");
    assert_value(puzzle, "mine.solution", "2");
    assert_value(puzzle, "line", "3");
    assert_value(puzzle, "json.a", "4");
    assert_value(puzzle, "svg.a", "5");
    assert_value(puzzle, "puz.solution", "6");
}

static void dropping_a_key_is_lossy_unless_its_codec_calls_it_spare(void **state)
{
    (void)state;
    write_file("in.yaml", CROSSWORD CAREFUL "\nsilent: {padding: 7}\nxd: {headings: true, extra: {Tags: a}}");
    const char *said = expect(0, PZL "convert in.yaml --to grid").err;
    assert_contains(said, "careful's `key`");
    assert_contains(said, "careful's `layers`");
    assert_contains(said, "the key `silent`");
    assert_contains(said, "xd's `Tags`");
    assert_lacks(said, "padding");
    assert_lacks(said, "headings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(only_what_a_codec_calls_revealing_is_removed),
        TEST(a_codec_that_declares_nothing_loses_all_that_it_kept),
        TEST(the_keys_of_the_user_and_of_the_type_stay),
        TEST(dropping_a_key_is_lossy_unless_its_codec_calls_it_spare),
    };
    return RUN_TESTS(tests);
}

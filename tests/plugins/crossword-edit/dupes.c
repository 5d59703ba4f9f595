/* What an editor asks: whether a puzzle repeats itself, and whether it repeats an earlier one. */
#include "support/support.h"

#include <string.h>

/* Two answers in one row. The second has the clue. */
static bool has_dupe(const char *first, const char *second, const char *clue)
{
    write_file("pair.yaml",
               pzl_format(test_job(), "grid: ['%s#%s']\nclues: {across: {1: '?', 2: '%s'}}\n", first, second, clue));
    return strstr(expect(0, "pzl verify pair.yaml --dupes").out, "[dupe]") != NULL;
}

static void an_answer_or_its_stem_inside_another_is_a_dupe(void **state)
{
    (void)state;
    assert_true(has_dupe("EAT", "EATING", "?"));
    assert_true(has_dupe("BAKING", "BAKED", "?"));
    assert_true(has_dupe("SUNSET", "SUN", "?"));
    assert_true(has_dupe("WATER", "UNDERWATER", "?"));
    assert_true(has_dupe("운전", "운전자", "?"));
    assert_false(has_dupe("ART", "START", "?"));
    assert_false(has_dupe("RAT", "RATED", "?"));
    assert_false(has_dupe("SEE", "SEED", "?"));
}

static void an_answer_in_the_clue_of_another_is_a_dupe(void **state)
{
    (void)state;
    assert_true(has_dupe("CAT", "PURR", "Contented cats do it"));
    assert_true(has_dupe("CRIED", "SOB", "Cry aloud"));
    assert_true(has_dupe("ICECREAM", "CONE", "Ice-cream holder"));
    assert_true(has_dupe("학교", "교실", "학교에서 배우는 방"));
    assert_false(has_dupe("CAT", "LIST", "Catalogue"));
    assert_false(has_dupe("THE", "ITEM", "Thing"));
    assert_false(has_dupe("TOME", "MINE", "Belonging to me"));
    assert_lacks(expect(0, "pzl verify pair.yaml").out, "dupe");
}

static void a_folder_of_puzzles_says_what_has_run_before(void **state)
{
    (void)state;
    expect(0, "mkdir -p past/2024");
    write_file("past/a.yaml", "type: crossword\ndate: 2023-05-01\ngrid: [CAT]\nclues: {across: {1: Mouser}}\n");
    write_file("b.yaml", "type: crossword\ngrid: [CAT, A#O, BOW]\n"
                         "clues: {across: {1: Tabby, 3: Knot}, down: {1: Taxi, 2: Pull (3)}}\ndate: 2024-01-02\n");
    expect(0, "pzl convert b.yaml past/2024/b.ipuz");
    write_file("past/package.json", "{\"name\": \"site\"}\n");
    write_file("past/notes.md", "Nothing here.\n");
    assert_contains(expect(0, "pzl dict import past/").err, "2 puzzles read, and 2 other files skipped");
    assert_string_equal(expect(0, "pzl dict match CAT --dict past").out, "CAT\t51\tTabby\n");
    assert_string_equal(expect(0, "pzl dict history cat").out,
                        "CAT\tTabby\t2024-01-02\tpast/2024/b.ipuz\t1a\t\nCAT\tMouser\t2023-05-01\tpast/a.yaml\t1a\t\n");
    assert_value(expect_json("pzl dict history 'pull!' --dict past --json"), "word", "TOW");
    assert_contains(expect(1, "pzl dict history dog").err, "has not run before");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_answer_or_its_stem_inside_another_is_a_dupe),
        TEST(an_answer_in_the_clue_of_another_is_a_dupe),
        TEST(a_folder_of_puzzles_says_what_has_run_before),
    };
    return RUN_TESTS(tests);
}

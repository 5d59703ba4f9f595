/* The grid format. */
#include "support/support.h"

static void check(const char *text, const char *grid)
{
    write_file("in.txt", text);
    assert_value(expect_json("pzl convert in.txt --to json"), "grid", grid);
}

static void every_spelling_gives_the_same_grid(void **state)
{
    (void)state;
    check("CAT\nA#O\nBO.\n", "CAT\nA#O\nBO.\n");
    check("\uFEFF\r\n  c a t\r\n  a * o \r\n  b o .\r\n\r\n", "CAT\nA#O\nBO.\n");
    check("#.._\n....", "#.._\n....\n");
    check("학 교\n생 #\n", "학교\n생#\n");
    check("CAT\nARE\n", "CAT\nARE\n");
}

static void only_o_and_x_make_a_pattern(void **state)
{
    (void)state;
    check("O O O\nO X O\n", "...\n.#.\n");
    check("oox\nxoo\n", "..#\n#..\n");
    check("OX\nO#\n", "OX\nO#\n");
}

static void other_text_is_not_taken_for_a_grid(void **state)
{
    (void)state;
    write_file("prose.txt", "the cat sat\non a big mat\n");
    expect(2, "pzl convert prose.txt");
    write_file("ragged.txt", "CAT\nA#\nBOW\n");
    assert_contains(expect(2, "pzl convert ragged.txt --from grid").err, "ragged.txt:2:");
}

static void grids_in_a_folder_are_found_but_not_word_lists(void **state)
{
    (void)state;
    expect(0, "mkdir class");
    write_file("class/a.txt", "CAT\nA#O\n");
    write_file("class/b.txt", "TO\nNO\n");
    write_file("class/square.txt", "cat\ndog\nhen\n");
    write_file("class/words.txt", "cat\ndog\nhen\npig\n");
    assert_string_equal(expect(0, "pzl convert class --get type").out, "crossword\ncrossword\n");
}

static void writing_keeps_the_picture_and_lists_the_rest(void **state)
{
    (void)state;
    struct outcome outcome = expect(0, "pzl convert $SOURCE/examples/mini.yaml --to grid");
    assert_string_equal(outcome.out, "LACK\nIRON\nMERE\nBAKE\n");
    assert_contains(outcome.err, "the clues (8)");
    assert_contains(outcome.err, "circles");
}

static void what_would_read_back_differently_is_not_written_in_silence(void **state)
{
    (void)state;
    write_file("star.yaml", "grid: ['A*', BC]\n");
    assert_contains(expect(0, "pzl convert star.yaml --to grid").err, "the symbol *");
    write_file("ox.yaml", "grid: [OX, XO]\n");
    expect(1, "pzl convert ox.yaml --to grid");
}

static void what_may_be_a_word_list_or_labels_gets_a_warning(void **state)
{
    (void)state;
    static const char *const doubtful[] = {"cat\ndog\nhen\n", "CAT\nDOG\nPIG\n", "사과\n학교\n", "1CAT\n2A#O\n3BOW\n"};
    for (size_t i = 0; i < sizeof doubtful / sizeof *doubtful; i++) {
        write_file("in.txt", doubtful[i]);
        assert_contains(expect(0, "pzl convert in.txt").err, "[ambiguous]");
        assert_string_equal(expect(0, "pzl convert in.txt --from grid").err, "");
    }
    write_file("in.txt", "LACK\nIRON\nMERE\nBAKE\n");
    assert_contains(expect(0, "pzl convert in.txt --strict").err, "--words");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_spelling_gives_the_same_grid),
        TEST(only_o_and_x_make_a_pattern),
        TEST(other_text_is_not_taken_for_a_grid),
        TEST(grids_in_a_folder_are_found_but_not_word_lists),
        TEST(what_may_be_a_word_list_or_labels_gets_a_warning),
        TEST(writing_keeps_the_picture_and_lists_the_rest),
        TEST(what_would_read_back_differently_is_not_written_in_silence),
    };
    return RUN_TESTS(tests);
}

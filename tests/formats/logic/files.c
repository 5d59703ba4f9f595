/* The formats of the logic puzzles. */
#include "support/support.h"

#define GIVENS "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

static void a_sudoku_comes_back_from_every_format(void **state)
{
    (void)state;
    static const char *const formats[] = {"sdk", "ss", "sdm", "ipuz", "puzzlink", "tatham"};
    write_file("given", "# a comment\n" GIVENS " 1.2\n");
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        expect(0, "pzl convert given --to %s -o written --strict", formats[i]);
        assert_string_equal(expect(0, "pzl convert written --type sudoku --to line").out, GIVENS "\n");
    }
}

static void a_nonogram_with_an_empty_line_comes_back_from_every_format(void **state)
{
    (void)state;
    static const char *const formats[] = {"non", "webpbn", "puzzlink", "tatham"};
    write_file("given", "width 4\nheight 2\ncolumns\n1\n0\n1\n1\n\nrows\n1,2\n\n");
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        expect(0, "pzl convert given --to %s -o written --strict", formats[i]);
        assert_value(expect_json("pzl solve written --type nonogram --to json"), "solution.grid", "#.##\n....\n");
    }
}

static void variants_are_refused_by_name(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"width 1\nheight 1\nrows\n1b\ncolumns\n1b\n", "nonogram", "colours"},
        {"<puzzleset><puzzle type='triddler'/></puzzleset>", "nonogram", "triddler"},
        {"{\"kind\": [\"http://ipuz.org/sudoku#1\"], \"cages\": [{}]}", "sudoku", "cages"},
        {"{\"kind\": [\"http://ipuz.org/sudoku/diagonalsudoku#1\"], \"boxes\": true}", "sudoku", "diagonalsudoku"},
        {"{\"kind\": [\"http://ipuz.org/sudoku#1\"], \"boxes\": true, \"puzzle\": [[{\"style\": {\"lessthan\": "
         "\"R\"}}]]}",
         "sudoku", "lessthan"},
        {"https://puzz.link/p?sudoku/12/12/zzz", "sudoku", "uneven boxes"},
        {"https://puzz.link/p?slither/f/2/1/3d", "slitherlink", "variant"},
        {"https://puzz.link/p?yajilin/2/2/d", "slitherlink", "yajilin"},
        {"grid: " GIVENS "\ncages: [[0, 1]]", "sudoku", "cages"},
        {"2x2k:p", "sudoku", "killer"},
        {"2x2t1:d", "slitherlink", "tiling"},
        {"2x2#123", "sudoku", "seed"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_file("variant", cases[i][0]);
        assert_contains(expect(2, "pzl solve variant --type %s", cases[i][1]).err, cases[i][2]);
    }
}

/* pzpr would draw boxes of 3 by 3 on it. */
static void a_sudoku_of_side_12_gets_no_address(void **state)
{
    (void)state;
    write_file("id", "3x4:zzzzzn\n");
    assert_contains(expect(1, "pzl convert id --type sudoku --to puzzlink").err, "[unwritable]");
}

static void real_addresses_and_game_ids_are_written_as_they_came(void **state)
{
    (void)state;
    const char *table = corpus("logic/pencil.tsv");
    expect(0, "tail -n +2 '%s' | cut -f 2 > given && pzl convert given --to puzzlink -o written", table);
    assert_string_equal(expect(0, "pzl convert written --to json").out, expect(0, "pzl convert given --to json").out);
    expect(0, "grep ^slitherlink '%s' | cut -f 7 > ids", table);
    assert_string_equal(expect(0, "pzl convert ids --type slitherlink --to tatham").out, read_file("ids", NULL));
}

static void comments_among_sudoku_lines_are_skipped(void **state)
{
    (void)state;
    write_file("lines", "# hard ones\n" GIVENS " 1.2\n");
    assert_string_equal(expect(0, "pzl solve sudoku --count --get count.all < lines").out, "1\n");
}

static void a_line_of_a_collection_can_carry_its_solution(void **state)
{
    (void)state;
    expect(0, "pzl solve sudoku " GIVENS " --solution --strict -o a.sdm");
    assert_string_equal(read_file("a.sdm", NULL), GIVENS "," SOLVED "\n");
    assert_contains(expect(1, "sed 's/179$/197/' a.sdm | pzl verify -").out, "[wrong-solution]");
}

static void a_bare_grid_is_of_the_type_that_is_given(void **state)
{
    (void)state;
    write_file("picture.txt", "#.#\n.##\n");
    assert_value(expect_json("pzl convert picture.txt --type nonogram --to json"), "rows", "[[1,1],[2]]");
    write_file("lamps.txt", ". . .\n. 4 .\n. . .\n");
    assert_string_equal(expect(0, "pzl solve lamps.txt --type akari --get solution.grid").out, ".*.\n*#*\n.*.\n");
    assert_string_equal(expect(0, "pzl convert picture.txt --get type").out, "crossword\n");
}

static void spaces_after_a_field_of_an_sdk_file_are_dropped(void **state)
{
    (void)state;
    expect(0, "(echo '#D Sample  '; echo " GIVENS " | fold -w 9) > a.sdk");
    assert_string_equal(expect(0, "pzl convert a.sdk --get title").out, "Sample\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_sudoku_comes_back_from_every_format),
        TEST(a_nonogram_with_an_empty_line_comes_back_from_every_format),
        TEST(variants_are_refused_by_name),
        TEST(spaces_after_a_field_of_an_sdk_file_are_dropped),
        TEST(comments_among_sudoku_lines_are_skipped),
        TEST(a_line_of_a_collection_can_carry_its_solution),
        TEST(a_bare_grid_is_of_the_type_that_is_given),
        TEST(a_sudoku_of_side_12_gets_no_address),
        TEST(real_addresses_and_game_ids_are_written_as_they_came),
    };
    return RUN_TESTS(tests);
}

/* Checking many puzzles: tables, grading, duplicates, and what a folder holds besides puzzles. */
#include "support/support.h"

#define APPLE "type: string-rotation\nword: apple\nshift: 3\ndirection: L\n"

static const char *first_code(const char *answer)
{
    write_file("a.yaml", pzl_format(test_job(), "type: cube\nscramble: R U\n%s\n", answer));
    const char *code =
        pzl_text(pzl_find(parse_lines(shell("pzl verify a.yaml --grade --json").out), "0.findings.0.code"));
    return code ? code : "none";
}

static void grading_tells_a_missing_or_unreadable_answer_from_a_broken_puzzle(void **state)
{
    (void)state;
    assert_string_equal(first_code("solution: {moves: U' R'}"), "none");
    assert_string_equal(first_code("solution: {moves: U R}"), "wrong-solution");
    assert_string_equal(first_code(""), "no-answer");
    assert_string_equal(first_code("solution:"), "no-answer");
    assert_string_equal(first_code("solution: {moves: null}"), "no-answer");
    assert_string_equal(first_code("solution: {moves: U' R'}\nrevealed: true"), "no-answer");
    assert_string_equal(first_code("solution: {moves: I give up}"), "bad-answer");
    assert_contains(expect(1, "pzl verify a.yaml --grade").out, "a.yaml:3:");
    assert_string_equal(first_code("size: huge\nsolution: {moves: I give up}"), "malformed");
}

static void a_table_has_every_column_that_any_row_needs(void **state)
{
    (void)state;
    write_file("a.yaml", APPLE "id: 7\ntitle: =1+1\nauthor: \"A, \\e[31mB\"\n");
    write_file("b.yaml", "type: cube\nscramble: Q\n");
    write_file("c.yaml", "type: crossword\ngrid: [CAT, 'A#O', BOW]\n");
    struct outcome outcome = expect(2, "pzl verify a.yaml b.yaml c.yaml --to csv");
    assert_contains(outcome.out, "file,index,id,type,title,author,ok,errors,warnings,codes,stats.");
    assert_contains(outcome.out, "\na.yaml,0,7,string-rotation,'=1+1,\"A, \xEF\xBF\xBD[31mB\",true,0,0,,");
    assert_contains(outcome.out, "\nb.yaml,0,,cube,,,false,1,0,malformed,");
    assert_contains(outcome.out, ",stats.words");
    assert_contains(outcome.err, "b.yaml:2:");
    expect(2, "pzl verify a.yaml b.yaml c.yaml -o marks.tsv");
    assert_contains(read_file("marks.tsv", NULL), "\nc.yaml\t0\t\tcrossword\t\t\ttrue\t0\t1\tno-clues\t");
    assert_contains(expect(2, "pzl verify a.yaml -o marks.pdf").err, "only a table");
}

static void duplicates_are_found_whatever_their_format_title_or_solution(void **state)
{
    (void)state;
    write_file("a.yaml", APPLE "title: One\n");
    write_file("b.csv", "type,direction,shift,word,solution.result\nstring-rotation,L,2,apple,\n"
                        "string-rotation,l,3,apple,leapp\n");
    assert_string_equal(expect(0, "pzl verify a.yaml b.csv --duplicates | cut -d: -f1,2,4-").out,
                        "b.csv:3: warning: this repeats a.yaml [duplicate-puzzle]\n");
    assert_string_equal(expect(0, "{ seq -f 'w%%g 1 L' 3000; seq -f 'w%%g 1 L' 1 100 3000; } |"
                                  "pzl verify string-rotation --duplicates | wc -l")
                            .out,
                        "30\n");
}

static void crosswords_without_answers_are_told_apart_by_their_clues(void **state)
{
    (void)state;
    write_file("a.yaml",
               "- {grid: [CAT], clues: {across: {1: Mouser}}}\n- {grid: [CAT], clues: {across: {1: Tabby}}}\n"
               "- {grid: [...], clues: {across: {1: Mouser}}}\n- {grid: [...], clues: {across: {1: Barker}}}\n"
               "- {grid: [...], clues: {across: {1: barker!}}}\n");
    assert_string_equal(expect(0, "pzl verify a.yaml --duplicates | grep duplicate-puzzle | cut -d: -f2 | xargs").out,
                        "2 5\n");
}

static void what_is_no_puzzle_is_skipped_in_a_folder_but_not_when_named(void **state)
{
    (void)state;
    expect(0, "mkdir d; cd d; echo '{\"name\": \"site\", \"type\": \"module\"}' >package.json; echo '[1, 2]' >n.json;"
              "{ echo item,type,price; seq -f 'ink,office,%%g' 100; } >budget.csv; echo 'jobs: {a: 1}' >ci.yml;"
              "echo junk >'a.yaml~'");
    write_file("d/a.yaml", APPLE);
    assert_contains(expect(0, "pzl verify d").err, "1 puzzle in 5 files: 1 ok, 4 skipped\n");
    expect(2, "pzl verify d/package.json");
}

static void a_broken_puzzle_in_a_folder_is_never_skipped(void **state)
{
    (void)state;
    static const char *const broken[] = {"type: crosword\ngrid: CAT\n", "pzl: 1\n", "grid: [CAT\n", "grid: [CAT, DO]\n",
                                         ("word: lost its type\n---\n" APPLE)};
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        expect(0, "mkdir -p d");
        write_file("d/a.yaml", broken[i]);
        assert_contains(expect(2, "pzl verify d").out, "[malformed]");
    }
}

static void a_file_with_no_puzzle_is_one_unreadable_thing(void **state)
{
    (void)state;
    write_file("a.csv", "item,price\npaper,3\nink,40\n");
    assert_contains(expect(2, "pzl verify a.csv").err, "0 ok, 1 unreadable\n");
}

static void an_option_that_nothing_honours_fails_under_strict(void **state)
{
    (void)state;
    write_file("a.yaml", APPLE);
    assert_contains(expect(0, "pzl verify a.yaml --style american").err, "warning: --style had no effect");
    assert_contains(expect(1, "pzl verify a.yaml --style american --strict").err, "error: --style had no effect");
    expect(1, "pzl solve a.yaml --optimal --strict -o b.yaml; status=$?; test ! -e b.yaml && exit $status; exit 9");
    assert_string_equal(expect(1, "pzl generate flat-cube --style american --strict").out, "");
}

static void a_value_that_is_printed_has_no_escape_codes(void **state)
{
    (void)state;
    write_file("a.yaml", APPLE "notes: \"a\\e[2Jb\\rc\\nd\\te\"\n");
    assert_string_equal(expect(0, "pzl convert a.yaml --get notes").out, "a\xEF\xBF\xBD[2Jb c\nd\te\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(grading_tells_a_missing_or_unreadable_answer_from_a_broken_puzzle),
        TEST(a_table_has_every_column_that_any_row_needs),
        TEST(duplicates_are_found_whatever_their_format_title_or_solution),
        TEST(crosswords_without_answers_are_told_apart_by_their_clues),
        TEST(what_is_no_puzzle_is_skipped_in_a_folder_but_not_when_named),
        TEST(a_broken_puzzle_in_a_folder_is_never_skipped),
        TEST(a_file_with_no_puzzle_is_one_unreadable_thing),
        TEST(an_option_that_nothing_honours_fails_under_strict),
        TEST(a_value_that_is_printed_has_no_escape_codes),
    };
    return RUN_TESTS(tests);
}

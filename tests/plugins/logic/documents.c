/* The logic types as their users meet them. The small puzzles were solved by hand. */
#include "support/support.h"

#define AKARI "type: akari\ngrid: ['. . .', '. 4 .', '. . .']\n"
#define SLITHERLINK "type: slitherlink\ngrid: ['3 3', '1 1']\n"
#define KAKURO "type: kakuro\ngrid: ['# 4\\ 6\\', '\\3 . .', '\\7 . .']\n"
#define NURIKABE "type: nurikabe\ngrid: ['2 . .', '. . .', '. . 3']\n"
#define STARS "type: star-battle\nstars: 1\ngrid: [BABB, BBBB, CCDD, CCDD]\n"
#define NONOGRAM "type: nonogram\nrows: [[1, 1], [3]]\ncolumns: [[2], [1], [2]]\n"
#define SUDOKU "type: sudoku\ngrid: ['1.34', '34.2', '.143', '432.']\n"
#define EMPTY_SUDOKU "type: sudoku\ngrid: '................'\n"

static struct outcome run(int status, const char *document, const char *command)
{
    write_file("a.yaml", document);
    return expect(status, "set -o pipefail; pzl %s", command);
}

static const char *solution_of(const char *document)
{
    return run(0, document, "solve a.yaml --get solution.grid | xargs").out;
}

static void each_type_is_solved(void **state)
{
    (void)state;
    assert_string_equal(solution_of(AKARI), ".*. *#* .*.\n");
    assert_string_equal(solution_of(SLITHERLINK), "## ..\n");
    assert_string_equal(solution_of(KAKURO), "### #12 #34\n");
    assert_string_equal(solution_of("type: nurikabe\ngrid: ['1 . 1', '. . .', '3 . .']"), ".#. ### ...\n");
    assert_string_equal(solution_of(STARS), ".*.. ...* *... ..*.\n");
    assert_string_equal(solution_of(NONOGRAM), "#.# ###\n");
    assert_string_equal(solution_of(SUDOKU), "1234 3412 2143 4321\n");
}

static void a_solution_is_read_in_its_obvious_spellings(void **state)
{
    (void)state;
    static const char *const documents[] = {
        AKARI "solution: {grid: ['. O .', 'O 4 O', '. O .']}",
        AKARI "solution: '.*./*#*/.*.'",
        AKARI "solution: [[0, 1, 0], [1, 0, 1], [0, 1, 0]]",
        NONOGRAM "solution: ['#x#', '###']",
        NONOGRAM "solution: X.XXXX",
        SLITHERLINK "solution: ['+-+-+', '|...|', '+-+-+', '.....', '+.+.+']",
        KAKURO "solution: ['# 4\\ 6\\', '\\3 1 2', '\\7 3 4']",
        SUDOKU "solution: 1234341221434321",
        SUDOKU "solution: {grid: \"12|34\\n34|12\\n--+--\\n21|43\\n43|21\"}",
    };
    for (size_t i = 0; i < sizeof documents / sizeof *documents; i++)
        run(0, documents[i], "verify a.yaml --grade");
    assert_contains(run(1, AKARI "solution: no idea", "verify a.yaml --grade").out, "[bad-answer]");
}

static void a_wrong_solution_gets_the_rule_and_the_place(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {AKARI "solution: '.*./*#./.*.'", "row 2, column 2: a number must have that many lamps beside it; found 3"},
        {SLITHERLINK "solution: '#./.#'", "the lines must form a single loop; the line branches"},
        {KAKURO "solution: '###/#21/#25'", "row 3, column 2: the digits below a sum must differ"},
        {NURIKABE "solution: '..#/###/#..'", "row 3, column 3: an island must have one number, which is its size"},
        {NONOGRAM "solution: '##./###'", "row 1: a row must have the runs of its clue [wrong-solution]"},
        {SUDOKU "solution: 2134341212434321", "row 1, column 1: the clue must stay"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(run(1, cases[i][0], "verify a.yaml").out, cases[i][1]);
}

/* There are 288 grids of 4 by 4. */
static void solutions_are_counted_and_listed(void **state)
{
    (void)state;
    assert_string_equal(run(0, EMPTY_SUDOKU, "solve a.yaml --count --get count.all").out, "288\n");
    assert_string_equal(run(0, EMPTY_SUDOKU, "solve a.yaml --all --to json | sort -u | wc -l").out, "288\n");
    assert_contains(run(1, EMPTY_SUDOKU, "verify a.yaml").out, "[not-unique]");
    assert_string_equal(expect(0, "pzl solve sudoku 11.............. --count --get count.all").out, "0\n");
    assert_contains(expect(1, "pzl solve sudoku 1..1............").err, "row 1: a row must have each digit once");
}

static void false_claims_are_found_and_not_passed_on(void **state)
{
    (void)state;
    run(0, SUDOKU "count: {all: 1}\ndifficulty: easy", "verify a.yaml");
    assert_contains(run(1, SUDOKU "count: {all: 2}", "verify a.yaml").out, "[false-claim]");
    assert_contains(run(1, SUDOKU "difficulty: hard", "verify a.yaml").out, "is easy, not hard [false-claim]");
    assert_contains(run(1, EMPTY_SUDOKU "count: {all: 287}", "verify a.yaml").out, "[false-claim]");
    assert_lacks(run(1, EMPTY_SUDOKU "count: {all: 288}", "verify a.yaml").out, "[false-claim]");
    assert_contains(run(1, EMPTY_SUDOKU "count: {all: 5000}", "verify a.yaml --prove").out, "[false-claim]");
    run(0, SUDOKU "count: {all: 2}\ndifficulty: hard", "solve a.yaml | pzl verify -");
}

static void a_puzzle_with_the_same_clues_is_a_duplicate(void **state)
{
    (void)state;
    assert_contains(run(0, AKARI "---\n" AKARI "difficulty: easy", "verify a.yaml --duplicates").out,
                    "[duplicate-puzzle]");
}

static void a_picture_becomes_a_nonogram_and_shows_its_ambiguous_cells(void **state)
{
    (void)state;
    static const char picture[] = "type: nonogram\npicture: ['#...', '.#..', '....', '...#']";
    assert_string_equal(run(0, picture, "convert a.yaml --get rows").out, "[[1],[1],[],[1]]\n");
    write_file("a.yaml", "type: nonogram\npicture: ['#...', '.#..', '....', '####']");
    assert_value(expect_json("pzl verify a.yaml --json; true"), "stats.ambiguous", "??..\n??..\n....\n####\n");
}

static void a_game_is_won_by_following_its_hints(void **state)
{
    (void)state;
    static const char *const documents[] = {AKARI, SLITHERLINK, KAKURO, STARS, SUDOKU};
    for (size_t i = 0; i < sizeof documents / sizeof *documents; i++) {
        write_file("a.yaml", documents[i]);
        expect(0, "for turn in $(seq 16); do"
                  "  echo hint | pzl play a.yaml | sed -n 's/^Hint: //p' >move;"
                  "  pzl play a.yaml -o a.yaml <move | grep Congratulations && exit;"
                  "done; false");
    }
    write_file("a.yaml", NONOGRAM);
    assert_contains(expect(0, "printf '1 2\\nhint\\n' | pzl play a.yaml").out, "Hint: 1 2 x (what you have");
    assert_contains(expect(0, "printf '1-2 1-3 #\\n1 2 x\\n' | pzl play a.yaml").out, "Congratulations");
}

static void bad_clues_are_refused_with_their_place(void **state)
{
    (void)state;
    assert_contains(run(2, "type: akari\ngrid: ['. .', '. 5']", "solve a.yaml").err, "row 2, column 2");
    assert_contains(run(2, "type: star-battle\ngrid: [AB, AB]", "solve a.yaml").err, "stars");
    assert_contains(run(2, "type: nonogram\nrows: [[1], [3b]]\ncolumns: [1]", "solve a.yaml").err, "item 2");
    assert_contains(expect(2, "pzl solve sudoku 1........................").err, "boxes");
    const char *wide = expect(0, "printf 'type: akari\\ngrid: '; printf '.%%.0s' {1..201}").out;
    assert_contains(run(2, wide, "solve a.yaml").err, "[limit]");
}

static void a_long_search_ends_at_its_time_limit(void **state)
{
    (void)state;
    const char *empty = expect(0, "printf 'type: slitherlink\\ngrid: '; printf '........./%%.0s' {1..9}").out;
    assert_lacks(run(3, empty, "solve a.yaml --count --timeout 0.05").out, "count");
}

/* The clauses of this puzzle take several hundred megabytes inside the SAT solver. */
static void running_out_of_memory_in_the_search_is_an_ordinary_error(void **state)
{
    (void)state;
#ifdef PZL_SANITIZED
    print_message("skipped: the sanitizers need unlimited address space\n");
    skip();
#endif
    const char *empty =
        "printf 'type: kakuro\\ngrid: |\\n'; for row in {1..20}; do for line in {1..9}; do"
        "  printf '  '; printf '.........#%.0s' {1..20}; echo; done; printf '  '; printf '#%.0s' {1..200}; echo; done";
    write_file("a.yaml", expect(0, "%s", empty).out);
    assert_contains(expect(2, "ulimit -v 200000; pzl solve a.yaml --threads 1").err, "out of memory");
}

static void a_sudoku_and_a_nonogram_need_no_type(void **state)
{
    (void)state;
    write_file("a.yaml", "grid: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
                         "---\n{rows: [[1], []], columns: [[], [1]]}\n"
                         "---\ngrid: ['12', '3#']\n");
    assert_string_equal(expect(0, "pzl convert a.yaml --get type").out, "sudoku\nnonogram\ncrossword\n");
}

/* Noise is hard to solve from its clues. Its first two cells can swap with those below them. */
static void a_picture_that_is_hard_to_solve_is_still_found_ambiguous(void **state)
{
    (void)state;
    enum { SIDE = 36, CORNER = 3 };
    pzl_buffer *picture = pzl_buffer_new(test_job());
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            bool shaded = row < CORNER && column < CORNER ? row == column && row < 2 : test_random(3) == 0;
            pzl_append_text(picture, shaded ? "#" : ".");
        }
        pzl_append_text(picture, "\n");
    }
    write_file("noise.txt", pzl_buffer_text(picture));
    assert_contains(expect(1, "pzl verify noise.txt --type nonogram --json").out, "\"ambiguous\":\"??");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_type_is_solved),
        TEST(a_picture_that_is_hard_to_solve_is_still_found_ambiguous),
        TEST(a_sudoku_and_a_nonogram_need_no_type),
        TEST(a_solution_is_read_in_its_obvious_spellings),
        TEST(a_wrong_solution_gets_the_rule_and_the_place),
        TEST(solutions_are_counted_and_listed),
        TEST(false_claims_are_found_and_not_passed_on),
        TEST(a_puzzle_with_the_same_clues_is_a_duplicate),
        TEST(a_picture_becomes_a_nonogram_and_shows_its_ambiguous_cells),
        TEST(a_game_is_won_by_following_its_hints),
        TEST(bad_clues_are_refused_with_their_place),
        TEST(a_long_search_ends_at_its_time_limit),
        TEST(running_out_of_memory_in_the_search_is_an_ordinary_error),
    };
    return RUN_TESTS(tests);
}

/* The Sudoku that was the tutorial of the first release, beside the type that now has its name. */
#include "support/support.h"

#define WITH_TUTORIAL "export PZL_PLUGIN_PATH='" TUTORIAL_MODULE "'; "

static void it_wins_over_the_shipped_type(void **state)
{
    (void)state;
    struct outcome made = expect(0, WITH_TUTORIAL "pzl generate sudoku --givens 80 -o a.yaml && pzl verify a.yaml");
    assert_lacks(made.err, "warning");
    assert_contains(
        expect(0, WITH_TUTORIAL "echo hint | pzl play a.yaml | sed -n 's/^Hint: //p' | pzl play a.yaml").out,
        "Congratulations");
}

static void its_documents_and_saved_games_open_in_the_shipped_type(void **state)
{
    (void)state;
    expect(0, WITH_TUTORIAL "pzl generate sudoku --givens 40 --seed 1 -o a.yaml &&"
                            "echo hint | pzl play a.yaml | sed -n 's/^Hint: //p' | pzl play a.yaml -o saved.yaml");
    assert_contains(read_file("saved.yaml", NULL), "player");
    assert_string_equal(expect(0, "pzl verify saved.yaml --strict").out, "");
    assert_string_equal(expect(0, "pzl convert saved.yaml --get grid").out,
                        expect(0, WITH_TUTORIAL "pzl convert saved.yaml --get grid").out);
    assert_lacks(expect(0, "echo hint | pzl play saved.yaml").out, "mistake");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_wins_over_the_shipped_type),
        TEST(its_documents_and_saved_games_open_in_the_shipped_type),
    };
    return RUN_TESTS(tests);
}

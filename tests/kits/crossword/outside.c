/* The manual's crossword format, built from nothing but an installation. */
#include "support/support.h"

#define PREFIX "\"$SCRATCH/prefix\""
#define EXAMPLE PREFIX "/share/doc/pzl/docs/kits/plain-crossword"
#define INSTALLED "export PATH=" PREFIX "/bin:/usr/bin:/bin PZL_PLUGIN_PATH=build; "

static const char tiny[] = "plain crossword\nrow CAT\nrow A#O\nrow BOW\ntitle Tiny\nacross 1 Mouser\ndown 1 Taxi\n"
                           "down 2 Pull\nacross 3 Bend\nsecret The corners spell CTBW\n";

static void install(void)
{
    expect(0, "test -d " PREFIX " || cmake --install '" PZL_BUILD_DIR "' --prefix " PREFIX);
    write_file("tiny", tiny);
}

static void an_outside_format_does_all_that_a_built_in_one_does(void **state)
{
    (void)state;
    install();
    expect(0, "cmake -S " EXAMPLE " -B build -DCMAKE_PREFIX_PATH=" PREFIX " && cmake --build build");
    assert_string_equal(expect(0, INSTALLED "pzl convert tiny a.yaml && pzl convert a.yaml --to plain").out, tiny);
    assert_contains(expect(0, INSTALLED "pzl convert tiny a.puz").err, "plain's `secret`");
    assert_value(expect_json(INSTALLED "pzl convert a.puz --to json"), "clues.down.1.clue", "Pull");

    const char *blank = expect(0, INSTALLED "pzl convert tiny --no-solution --to plain").out;
    assert_contains(blank, "row ...\nrow .#.\nrow ...\ntitle Tiny\n");
    assert_lacks(blank, "CTBW");

    write_file("b.yaml", "grid: [AT]\ncells: [{at: [0, 0], circle: true}]");
    assert_contains(expect(0, INSTALLED "pzl convert b.yaml --to plain").err, "plain cannot hold circles");
    write_file("ragged", "plain crossword\nrow CAT\nrow A\n");
    assert_contains(expect(2, INSTALLED "pzl convert ragged --to json").err, "ragged:3:1: error");
}

static void the_kit_is_found_by_pkg_config(void **state)
{
    (void)state;
    install();
    expect(0, "mkdir build; export PKG_CONFIG_PATH=$(find " PREFIX " -name pkgconfig);"
              "cc -std=c11 -Wall -Wextra -Wpedantic -Werror -shared -fPIC -Wl,--no-undefined -o build/plain.so " EXAMPLE
              "/plain.c $(pkg-config --cflags --libs pzl-crossword)");
    assert_string_equal(expect(0, INSTALLED "pzl convert tiny --to grid").out, "CAT\nA#O\nBOW\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_outside_format_does_all_that_a_built_in_one_does),
        TEST(the_kit_is_found_by_pkg_config),
    };
    return RUN_TESTS(tests);
}

/* An installation, moved away from where it was made, and what outside code can do with it. */
#include <stdlib.h>

#include "support/support.h"

#define PREFIX "\"$SCRATCH/moved here\""
#define INSTALLED "export PATH=" PREFIX "/bin:/usr/bin:/bin; "

static void install(void)
{
    expect(0, "test -d " PREFIX " || { cmake --install '" PZL_BUILD_DIR "' --prefix first && mv first " PREFIX "; }");
}

static void build_outside(const char *source)
{
    install();
    expect(0,
           INSTALLED "cp -r %s project && cmake -S project -B build -DCMAKE_PREFIX_PATH=" PREFIX
                     " && cmake --build build",
           source);
}

static void expect_to_stand_alone(const char *start)
{
    expect(0, "%s pzl generate crossword --size 7 --seed 1 -o a.puz && pzl convert a.puz a.ipuz && pzl verify a.ipuz",
           start);
    const char *opened = expect(0, "%s LD_DEBUG=files pzl list --json 2>&1", start).out;
    assert_contains(opened, "english.csv");
    assert_lacks(opened, PZL_BUILD_DIR);
    assert_lacks(opened, PZL_SOURCE_DIR);
}

static void a_moved_installation_needs_nothing_of_the_source(void **state)
{
    (void)state;
    install();
    expect_to_stand_alone(INSTALLED);
    assert_string_equal(expect(0, "find " PREFIX " -type l -lname '/*'").out, "");
    expect(0, "cd " PREFIX
              " && ls share/man/man1/pzl.1 share/zsh/vendor-completions/_pzl && find -name libpzl.so.1 | grep .");
}

static void the_package_stands_alone_and_names_what_it_needs(void **state)
{
    (void)state;
    if (shell("command -v dpkg-shlibdeps").status != 0) {
        print_message("skipped: making the Debian package needs dpkg-dev\n");
        skip();
    }
    expect(0, "cpack --config '" PZL_BUILD_DIR "/CPackConfig.cmake' -B . -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip &&"
              "dpkg-deb -x pzl_*.deb root");
    const char *needs = expect(0, "dpkg-deb -f pzl_*.deb Depends Recommends").out;
    static const char *const packages[] = {"libyaml-0-2", "libcsv3", "libutf8proc", "libexpat1", "zlib1g", "scowl"};
    for (size_t i = 0; i < sizeof packages / sizeof *packages; i++)
        assert_contains(needs, packages[i]);
    expect_to_stand_alone("export PATH=$PWD/root/usr/bin:/usr/bin:/bin; ");
#ifndef PZL_SANITIZED
    expect(0, "PATH=$PWD/root/usr/bin:$PATH PYTHONPATH=root/usr/lib/python3/dist-packages python3 -c"
              "'import pzl; assert pzl.verify(pzl.read(\"a.puz\")[0])[\"ok\"]'");
#endif
}

static void the_printed_steps_build_a_new_type_against_an_installation(void **state)
{
    (void)state;
    install();
    const char *steps = expect(0, INSTALLED "pzl plugin new my-riddle | grep '^  ' | bash -e").out;
    assert_contains(steps, ", 0 do not");
    assert_contains(steps, "type: my-riddle");
    assert_in_range(strtol(expect(0, "wc -l <my-riddle/my-riddle.c").out, NULL, 10), 1, 100);
    assert_string_equal(
        expect(0, INSTALLED "PZL_PLUGIN_PATH=my-riddle/build pzl solve my-riddle 391 --get solution.factor").out,
        "17\n");
    assert_contains(expect(2, "pzl plugin new my-riddle").err, "File exists");
}

static void the_printed_steps_build_a_new_format_against_a_build_folder(void **state)
{
    (void)state;
    assert_contains(expect(0, "pzl plugin new plain --codec | grep '^  ' | bash -e").out, "[plain]");
}

static void a_name_that_is_taken_or_is_no_name_is_refused(void **state)
{
    (void)state;
    assert_contains(expect(2, "pzl plugin new cube").err, "already");
    expect(2, "pzl plugin new ../out");
    assert_string_equal(expect(0, "ls").out, "");
}

static void the_printed_steps_build_a_new_logic_puzzle(void **state)
{
    (void)state;
    install();
    const char *steps = expect(0, INSTALLED "pzl plugin new mines --rules | grep '^  ' | bash -e").out;
    assert_contains(steps, ", 0 do not");
    assert_contains(steps, "type: mines");
}

/* There are 72 full grids of 4 by 4 (A253316 in the OEIS). */
static void the_tutorials_binairo_needs_only_what_is_installed(void **state)
{
    (void)state;
    build_outside(PREFIX "/share/doc/pzl/docs/binairo");
    expect(0, INSTALLED "pzl plugin check build/binairo.so");
    write_file("empty.yaml", "type: binairo\ngrid: ..../..../..../....");
    assert_string_equal(expect(0, INSTALLED "PZL_PLUGIN_PATH=build pzl solve empty.yaml --count --get count.all").out,
                        "72\n");
}

/* Black pearls in opposite corners of 3 by 3 leave only the loop round the rim. */
static void the_manuals_masyu_has_links_and_symbols(void **state)
{
    (void)state;
    build_outside(PREFIX "/share/doc/pzl/docs/masyu");
    expect(0, INSTALLED "pzl plugin check build/masyu.so");
    write_file("rim.yaml", "type: masyu\ngrid: B../.../..B");
    expect(0, INSTALLED "PZL_PLUGIN_PATH=build pzl solve rim.yaml -o solved.json");
    assert_value(expect_json("cat solved.json"), "solution.grid", "+-+-+\n|...|\n+.+.+\n|...|\n+-+-+\n");
    assert_contains(expect(0, INSTALLED "PZL_PLUGIN_PATH=build pzl show solved.json --solution").out, "●━━━━━━━┓");
    write_file("odd.yaml", "type: masyu\ngrid: B../.Q./..B");
    assert_contains(expect(2, INSTALLED "PZL_PLUGIN_PATH=build pzl solve odd.yaml").err, "use a dot, W, or B");
}

static void the_library_is_embedded_through_cmake_and_pkg_config(void **state)
{
    (void)state;
    static const char printed[] = "solved: leapp\nstatus 0\nline 2: no-solution\nstatus 1\n";
    build_outside("\"$SOURCE/docs/embedding\"");
    assert_string_equal(expect(0, "build/embed").out, printed);
    assert_string_equal(expect(0, "ln -s " PREFIX " prefix; export PKG_CONFIG_PATH=$(find prefix/ -name pkgconfig);"
                                  "cc project/embed.c $(pkg-config --cflags --libs pzl) &&"
                                  "LD_LIBRARY_PATH=$(pkg-config --variable libdir pzl) ./a.out")
                            .out,
                        printed);
}

static void bash_completes_commands_types_formats_and_options(void **state)
{
    (void)state;
    install();
    assert_string_equal(
        expect(0, INSTALLED
               "source " PREFIX "/share/bash-completion/completions/pzl;"
               "try() { COMP_WORDS=(pzl \"$@\"); COMP_CWORD=$#; _pzl pzl \"${!#}\" \"${COMP_WORDS[-2]}\";"
               "echo \"${COMPREPLY[*]}\"; }; try ve; try generate fl; try convert a --to ip; try solve a --opt")
            .out,
        "verify\nflat-cube\nipuz\n--optimal\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_moved_installation_needs_nothing_of_the_source),
        TEST(the_package_stands_alone_and_names_what_it_needs),
        TEST(the_printed_steps_build_a_new_type_against_an_installation),
        TEST(the_printed_steps_build_a_new_format_against_a_build_folder),
        TEST(a_name_that_is_taken_or_is_no_name_is_refused),
        TEST(the_printed_steps_build_a_new_logic_puzzle),
        TEST(the_tutorials_binairo_needs_only_what_is_installed),
        TEST(the_manuals_masyu_has_links_and_symbols),
        TEST(the_library_is_embedded_through_cmake_and_pkg_config),
        TEST(bash_completes_commands_types_formats_and_options),
    };
    return RUN_TESTS(tests);
}

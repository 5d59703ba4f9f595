/* The set-up's choices, on a copy of it whose system commands are stand-ins that install nothing. */
#include "support/support.h"

#define INSTALL "PATH=$PWD/bin; source tools/setup.sh; install_packages build run"

/* The package `have` is installed, and `lack` and `extra` are not. */
static void make_system(const char *user_id, const char *build_packages)
{
    expect(0,
           "mkdir -p bin tools/packages; cp \"$SOURCE/tools/setup.sh\" tools;"
           "for tool in cat comm dirname env readlink sed sort true xargs echo; do ln -s $(type -P $tool) bin; done");
    write_file("tools/packages/build.txt", build_packages);
    write_file("tools/packages/run.txt", "extra\n");
    write_file("bin/id", pzl_format(test_job(), "#!/bin/sh\necho %s\n", user_id));
    write_file("bin/dpkg-query", "#!/bin/sh\necho have installed\necho lack config-files\n");
    write_file("bin/apt-get", "#!/bin/sh\necho apt-get \"$@\"\n");
    expect(0, "chmod +x bin/{id,dpkg-query,apt-get}");
}

static void root_installs_just_what_is_missing_and_keeps_standard_output_clean(void **state)
{
    (void)state;
    make_system("0", "have\n\n# Why it is needed.\nlack\n");
    struct outcome outcome = expect(0, INSTALL);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "installing extra lack\n");
    assert_contains(outcome.err, "--no-install-recommends install extra lack\n");
}

static void without_root_or_sudo_the_command_is_printed(void **state)
{
    (void)state;
    make_system("1000", "have\nlack\n");
    assert_contains(expect(1, INSTALL).err, "As root, run: apt-get install extra lack\n");
}

static void a_missing_optional_package_does_not_stop_the_build(void **state)
{
    (void)state;
    make_system("1000", "have\n");
    assert_contains(expect(0, INSTALL).err, "apt-get install extra\n");
}

static void another_system_only_gets_the_list(void **state)
{
    (void)state;
    make_system("0", "have\nlack\n");
    assert_contains(expect(0, "rm bin/apt-get; " INSTALL).err, "what Debian calls: have lack extra\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(root_installs_just_what_is_missing_and_keeps_standard_output_clean),
        TEST(without_root_or_sudo_the_command_is_printed),
        TEST(a_missing_optional_package_does_not_stop_the_build),
        TEST(another_system_only_gets_the_list),
    };
    return RUN_TESTS(tests);
}

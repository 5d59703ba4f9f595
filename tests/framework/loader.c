#include "puppet.h"
#include "support/support.h"

#define ROTATION_MODULE "$(pzl list types --json | grep -o '/[^\"]*/string-rotation.so')"

static void a_run_opens_only_the_modules_that_it_needs(void **state)
{
    (void)state;
    expect(0, "pzl convert \"$SOURCE/examples/mini.yaml\" in.puz");
    const char *opened = expect(0, "LD_DEBUG=files pzl convert in.puz out.puz 2>&1 |"
                                   "sed -n 's|.*calling init: .*/pzl/[a-z]*/||p' | sort | xargs")
                             .out;
    assert_string_equal(opened, "crossword.so puz.so\n");
    assert_lacks(expect(0, "mv in.puz in.bin; LD_DEBUG=files pzl convert in.bin 2>&1").out, "cairo");
    opened = expect(0, "LD_DEBUG=files pzl solve \"$SOURCE/examples/soma.yaml\" --count 2>&1").out;
    assert_lacks(opened, "twisty.so");
#ifndef PZL_SANITIZED /* the sanitizers load it themselves */
    assert_lacks(opened, "libstdc++");
#endif
}

static void broken_modules_are_skipped_with_a_warning(void **state)
{
    (void)state;
    expect(0, "mkdir bad; echo junk >bad/junk.so; head -c 5000 '" PUPPET_FOLDER "/puppet.so' >bad/cut.so;"
              "cp \"$(ldd \"$(which pzl)\" | grep -o '/.*libz.so[^ ]*')\" bad/foreign.so");
    const char *warnings = expect(0, "PZL_PLUGIN_PATH=bad pzl list").err;
    assert_contains(warnings, "bad/junk.so");
    assert_contains(warnings, "bad/cut.so: the file is cut short");
    assert_contains(warnings, "bad/foreign.so: it has no pzl_module_v1");
    assert_string_equal(expect(0, "PZL_PLUGIN_PATH=bad pzl solve string-rotation 'ab 1 L'").err, "");
    assert_contains(expect(2, "PZL_PLUGIN_PATH=bad pzl generate junk").err, "bad/junk.so");
}

static void the_first_module_with_a_name_wins(void **state)
{
    (void)state;
    expect(0, "mkdir one two; cp " ROTATION_MODULE " one/a.so; cp one/a.so two/b.so");
    const char *warning = expect(0, "PZL_PLUGIN_PATH=one:two pzl solve string-rotation 'ab 1 L'").err;
    assert_contains(warning, "two/b.so: string-rotation already comes from one/a.so");
    assert_value(expect_json("PZL_PLUGIN_PATH=two:one pzl list --json"), "types.0.module", "two/b.so");
}

static void the_current_folder_is_used_only_when_asked_for(void **state)
{
    (void)state;
    expect(0, "cp '" PUPPET_FOLDER "/puppet.so' .");
    expect(0, "for name in libc.so.6 libyaml-0.so.2 libcsv.so.3; do echo junk >$name; done");
    assert_string_equal(expect(0, "pzl list").err, "");
    assert_lacks(expect(0, "pzl list").out, "puppet");
    assert_lacks(expect(0, "PZL_PLUGIN_PATH=:nowhere: pzl list").out, "puppet");
    assert_contains(expect(0, "PZL_PLUGIN_PATH=. pzl list").out, "puppet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_run_opens_only_the_modules_that_it_needs),
        TEST(broken_modules_are_skipped_with_a_warning),
        TEST(the_first_module_with_a_name_wins),
        TEST(the_current_folder_is_used_only_when_asked_for),
    };
    return RUN_TESTS(tests);
}

/* Each deliberate fault fails its own rule, and no other. */
#include <string.h>

#include "support/support.h"

static void expect_failure(const char *fault, const char *finding)
{
    const char *report = expect(1, "FAULT=%s pzl plugin check '" FAULTY_MODULE "' %s", fault,
                                strcmp(fault, "hangs") == 0 ? "--timeout 3" : "")
                             .out;
    assert_contains(report, finding);
    assert_contains(report, ", 1 do not");
}

static void a_sound_module_passes(void **state)
{
    (void)state;
    assert_contains(expect(0, "pzl plugin check '" FAULTY_MODULE "'").out, ", 0 do not, and 0 could not be tried");
}

static void a_module_that_cannot_be_loaded_fails(void **state)
{
    (void)state;
    expect_failure("lacks-a-function", "it loads: the pzl.type/1 table of double lacks");
    expect_failure("crashes-on-loading", "it loads: it crashed");
    expect(1, "echo junk >junk.so; pzl plugin check junk.so");
}

static void each_rule_for_types_can_fail(void **state)
{
    (void)state;
    expect_failure("generates-wrong", "FAIL  double: what is generated verifies");
    expect_failure("solves-wrong", "FAIL  double: what is solved verifies");
    expect_failure("ignores-seed", "FAIL  double: a seed repeats");
    expect_failure("drops-keys", "FAIL  double: documents survive");
    expect_failure("accepts-nonsense", "FAIL  double: damaged input is refused");
    expect_failure("never-ticks", "FAIL  double: cancelling works: it went on");
    expect_failure("denies-when-late", "FAIL  double: cancelling works: out of time");
    expect_failure("draws-wrong", "FAIL  double: it can be drawn");
    expect_failure("accepts-anything", "FAIL  double: wrong answers are refused");
    expect_failure("misspells-key", "FAIL  double: its scenes have known keys: no format knows the key `txet`");
    expect_failure("misspells-control", "FAIL  double: its scenes have known keys: no format knows the key `choises`");
    expect_failure("plays-off-the-board", "FAIL  double: its controls are sound: the page cannot be played");
    expect_failure("shows-solution", "FAIL  double: its picture hides the solution");
    expect_failure("works-it-out", "FAIL  double: its picture hides the solution");
    expect_failure("crashes-on-winning", "FAIL  double: it can be played: it crashed");
    expect_failure("reads-undeclared", "FAIL  double: its options are declared: the option --lenient");
}

static void each_rule_for_formats_can_fail(void **state)
{
    (void)state;
    expect_failure("writes-at-random", "FAIL  number: writing repeats");
    expect_failure("writes-wrong", "FAIL  number: what is written reads back");
    expect_failure("loses-in-silence", "FAIL  number: losses are reported");
    expect_failure("drops-notes", "FAIL  number: losses are reported: `notes`");
    expect_failure("reads-nonsense", "FAIL  number: damaged input is refused");
    expect_failure("writes-undeclared", "FAIL  number: its options are declared: the option --padded");
}

static void the_host_reports_what_a_format_drops_in_silence(void **state)
{
    (void)state;
    write_file("a.yaml", "{type: double, number: 2, title: Two, notes: Even}");
#define CONVERT "PZL_PLUGIN_PATH='" FAULTY_MODULE "' pzl convert a.yaml --to number"
    assert_string_equal(expect(0, "FAULT=drops-notes " CONVERT " 2>&1 >/dev/null | cut -d' ' -f3-").out,
                        "`title` is dropped [lossy]\nthe format number drops `notes` without saying so [lossy]\n");
    assert_lacks(expect(0, CONVERT).err, "without saying so");
    assert_string_equal(expect(1, "FAULT=loses-in-silence " CONVERT " --strict").out, "");
}

static void a_crash_an_exit_and_a_hang_are_findings(void **state)
{
    (void)state;
    expect_failure("crashes", "damaged input is refused: it crashed");
    expect_failure("exits", "damaged input is refused: it ended the process");
    expect_failure("hangs", "damaged input is refused: it hung");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_sound_module_passes),
        TEST(a_module_that_cannot_be_loaded_fails),
        TEST(each_rule_for_types_can_fail),
        TEST(each_rule_for_formats_can_fail),
        TEST(the_host_reports_what_a_format_drops_in_silence),
        TEST(a_crash_an_exit_and_a_hang_are_findings),
    };
    return RUN_TESTS(tests);
}

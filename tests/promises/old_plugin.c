/* A plugin that was built for the first release still does all that it did. */
#include "support/support.h"

#define WITH_FROZEN "export PZL_PLUGIN_PATH='" FROZEN_MODULE "'; "

static void expect_output(const char *command, const char *output)
{
    assert_string_equal(expect(0, WITH_FROZEN "%s", command).out, output);
}

static void its_type_generates_solves_and_verifies(void **state)
{
    (void)state;
    expect_output("pzl generate frozen --below 1 --get solution", "0\n");
    expect(2, WITH_FROZEN "pzl generate frozen --below 101");
    expect_output("pzl solve frozen 21 --to json", "{\"pzl\":1,\"type\":\"frozen\",\"twice\":21,\"solution\":42}\n");
    write_file("wrong.yaml", "twice: 4\nsolution: 9\nx-spoiler: 8\n");
    assert_value(parse_lines(expect(1, WITH_FROZEN "pzl verify wrong.yaml --json").out), "0.findings.0",
                 "{\"severity\":\"error\",\"code\":\"wrong-solution\",\"message\":\"not twice 4\",\"line\":2,"
                 "\"column\":11,\"entry\":\"sum\",\"at\":[1,2]}");
    expect_output("pzl convert wrong.yaml --no-solution", "pzl: 1\ntype: frozen\ntwice: 4\n");
}

static void its_formats_read_and_write(void **state)
{
    (void)state;
    expect_output("seq 2 | pzl convert frozen -o a.2x && cat a.2x", "2x1\n2x2\nend of 2\n");
    expect_output("pzl convert - --to line <a.2x", "1\n2\n");
    expect_output("pzl convert frozen 7 -o a.csv && cut -c4-12 a.csv && pzl solve a.csv --get solution",
                  "double it\n14\n");
    expect_output("echo '{\"twice\": 5}' >a.cell; pzl solve a.cell --get solution", "10\n");
}

static void it_draws_plays_and_adds_its_command(void **state)
{
    (void)state;
    expect_output("pzl show frozen 21; pzl double 8", "Double 21\n16\n");
    const char *game = expect(0, WITH_FROZEN "printf '41\\n42\\n' | pzl play frozen 21").out;
    assert_contains(game, "? \nNo\n? \nYes\nCongratulations");
    assert_contains(game, "Moves: 20");
}

/* Its codec 2x writes the number alone and warns of nothing, which is a real fault. */
static void todays_check_finds_only_its_silent_loss(void **state)
{
    (void)state;
    const char *report = expect(1, "pzl plugin check '" FROZEN_MODULE "'").out;
    assert_contains(report, "FAIL  2x: losses are reported");
    assert_contains(report, " rules hold, 1 do not, and 0 could not be tried");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(its_type_generates_solves_and_verifies),
        TEST(its_formats_read_and_write),
        TEST(it_draws_plays_and_adds_its_command),
        TEST(todays_check_finds_only_its_silent_loss),
    };
    return RUN_TESTS(tests);
}

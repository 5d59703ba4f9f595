/* The type in docs/kits/grid.md, as a user meets it. */
#include "support/support.h"

#define PZL "PZL_PLUGIN_PATH='" SEA_MODULE "' pzl "

static void faults_have_the_line_of_their_row(void **state)
{
    (void)state;
    write_file("sea.yaml", "type: sea\ngrid: |\n  ##.\n  ...\n  .##\n");
    assert_contains(expect(1, PZL "verify sea.yaml").out, "sea.yaml:5: error: row 3, column 2 of the grid is cut off");
    assert_value(parse_lines(expect(1, PZL "verify sea.yaml --json").out), "0.findings.0.at", "[2,1]");
    write_file("short.yaml", "type: sea\ngrid: |\n  # # .\n\n\n  . .\n");
    assert_contains(expect(2, PZL "show short.yaml").err, "short.yaml:6: error: row 2 of the grid has 2 cells");
    write_file("list.yaml", "type: sea\ngrid:\n  - '##'\n  - '#x'\n");
    assert_contains(expect(2, PZL "show list.yaml").err, "list.yaml:4:5: error: row 2 of the grid has 'x' in column 2");
}

static void a_right_puzzle_is_verified_and_drawn(void **state)
{
    (void)state;
    write_file("sea.yaml", "type: sea\ngrid: ['##.', '.#.', '.##']\n");
    expect(0, PZL "verify sea.yaml");
    assert_contains(expect(0, PZL "show sea.yaml").out, "█");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(faults_have_the_line_of_their_row),
        TEST(a_right_puzzle_is_verified_and_drawn),
    };
    return RUN_TESTS(tests);
}

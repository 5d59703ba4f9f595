/* What other programs need in the cfp, xpf and guardian files that pzl writes. Round trips are tested in pairs/. */
#include "support/support.h"

static const char linked[] = "type: crossword\n"
                             "title: Q&A\n"
                             "date: 2020-02-09\n"
                             "grid: [CAT, A#O, BOW]\n"
                             "clues:\n"
                             "  across:\n"
                             "    - {number: 1, clue: Odd, enumeration: \"1-2,1,2\", continued: [3a]}\n"
                             "    - {number: 3, clue: See 1}\n"
                             "  down: {1: \"<b>\", 2: 10 < 11}\n";

static void guardian_gets_groups_and_the_breaks_of_each_entry(void **state)
{
    (void)state;
    write_file("linked.yaml", linked);
    const pzl_node *file = expect_json("pzl convert linked.yaml --to guardian --strict");
    assert_value(file, "date", "1581206400000");
    assert_value(file, "entries.0.clue", "Odd (1-2,1,2)");
    assert_value(file, "entries.0.humanNumber", "1, 3");
    assert_value(file, "entries.0.separatorLocations", "{\"-\":[1],\",\":[3]}");
    assert_value(file, "entries.1.separatorLocations", "{\",\":[1]}");
    assert_value(file, "entries.1.group", "[\"1-across\",\"3-across\"]");
    assert_value(file, "entries.3.position", "{\"x\":2,\"y\":0}");
    assert_value(file, "entries.3.clue", "10 &lt; 11");
    file = expect_json("pzl convert linked.yaml --to guardian --no-solution");
    assert_value(file, "solutionAvailable", "false");
    assert_value(file, "entries.0.solution", NULL);
}

static void guardian_refuses_a_cell_in_no_entry(void **state)
{
    (void)state;
    write_file("alone.yaml", "type: crossword\ngrid: [OX#, \"##A\"]\n");
    assert_contains(expect(1, "pzl convert alone.yaml --to guardian").err, "in no entry (row 2, column 3)");
}

static void xml_text_is_escaped_twice_only_where_it_would_be_read_as_a_tag(void **state)
{
    (void)state;
    write_file("linked.yaml", linked);
    const char *file = expect(0, "pzl convert linked.yaml --to cfp").out;
    assert_contains(file, "<TITLE>Q&amp;A</TITLE>");
    assert_contains(file, ">10 &lt; 11</WORD>");
    assert_contains(file, ">&amp;lt;b&amp;gt;</WORD>");
    write_file("bell.yaml", "type: crossword\ntitle: \"\\a\"\ngrid: [OX]\n");
    assert_contains(expect(0, "pzl convert bell.yaml --to xpf").err, "control characters");
}

static void xpf_puts_all_puzzles_in_one_file(void **state)
{
    (void)state;
    write_file("linked.yaml", linked);
    expect(0, "pzl convert linked.yaml linked.yaml -o both.xpf");
    assert_contains(read_file("both.xpf", NULL), "<Date>02/09/2020</Date>");
    assert_contains(read_file("both.xpf", NULL), "<Clue Row=\"1\" Col=\"3\" Num=\"2\" Dir=\"Down\" Ans=\"TOW\">");
    assert_string_equal(expect(0, "pzl convert both.xpf --get title").out, "Q&A\nQ&A\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(guardian_gets_groups_and_the_breaks_of_each_entry),
        TEST(guardian_refuses_a_cell_in_no_entry),
        TEST(xml_text_is_escaped_twice_only_where_it_would_be_read_as_a_tag),
        TEST(xpf_puts_all_puzzles_in_one_file),
    };
    return RUN_TESTS(tests);
}

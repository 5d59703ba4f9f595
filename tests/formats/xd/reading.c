/* Reading xd, in both dialects. */
#include "support/support.h"

#define CLUES "A1. Mouser ~ CAT\nA3. Knot ~ BOW\n\nD1. Taxi ~ CAB\nD2. Pull ~ TOW\n"

static void the_classic_dialect_has_headers_grid_clues_and_notes(void **state)
{
    (void)state;
    write_file("in", "TITLE: Ring\nDate: 2020-01-02\n\n\n  CAT\n  A#O\n  BOW\n\n\n" CLUES "\n\nOne\n\nTwo\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "title", "Ring");
    assert_value(puzzle, "date", "2020-01-02");
    assert_value(puzzle, "grid", "CAT\nA#O\nBOW\n");
    assert_value(puzzle, "clues.down.1", "{\"number\":2,\"clue\":\"Pull\"}");
    assert_value(puzzle, "notes", "One\n\nTwo");
}

static void single_blank_lines_and_windows_line_ends_will_do(void **state)
{
    (void)state;
    write_file("in", "Title: Ring\r\n\r\nCAT\r\nA#O\r\nBOW\r\n\r\nA1. Mouser ~ CAT\r\n\r\nNote\r\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "clues.across.0.clue", "Mouser");
    assert_value(puzzle, "notes", "Note");
}

static void named_sections_come_in_any_order_and_a_dot_is_a_block(void **state)
{
    (void)state;
    write_file("in", "## GRID\nCAT\nA.O\nBOW\n<!-- over\ntwo lines -->\n## Clues\n" CLUES "## metadata\n"
                     "description: Note\neditor: Not set\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "grid", "CAT\nA#O\nBOW\n");
    assert_value(puzzle, "notes", "Note");
    assert_value(puzzle, "editor", NULL);
}

static void the_clues_decide_what_a_dot_among_letters_is(void **state)
{
    (void)state;
    write_file("in", "Title: T\n\n\nAB\nC.\n\n\nA1. a\nA3. b\n\nD1. c\nD2. d\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "grid", "AB\nC.\n");
}

static void a_cell_can_be_circled_and_a_rebus_also_after_puz(void **state)
{
    (void)state;
    write_file("in", "Title: T\nRebus: z=WED,1=CO\nSpecial: circle\n\n\n1aT\nA#O\nBOz\n");
    expect(0, "pzl convert in a.puz && pzl convert a.puz b.xd");
    const pzl_node *puzzle = expect_json("pzl convert b.xd --to json");
    assert_value(puzzle, "cells",
                 "[{\"at\":[0,0],\"rebus\":\"CO\"},{\"at\":[0,1],\"circle\":true},{\"at\":[2,2],\"rebus\":\"WED\","
                 "\"circle\":true}]");
}

static void a_repeated_key_and_a_star_are_either_or_cells(void **state)
{
    (void)state;
    write_file("in", "Title: T\nRebus: 1=C 1=B\n\n\n1AT\nA#O\nB*W\n\n\nA3. Knot ~ BOW\nA3 ^alt: BAW\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "grid", "CAT\nA#O\nBOW\n");
    assert_value(puzzle, "cells.0.alternatives", "[\"B\"]");
    assert_value(puzzle, "cells.1.alternatives", "[\"A\"]");
}

static void design_gives_bars_and_colours_and_start_gives_letters(void **state)
{
    (void)state;
    write_file("in", "## Grid\nAB\nCD\n## Design\n<style>\nL { bar-left: true; background-light: #C00 }\n"
                     "</style>\n.L\n..\n## Start\n..\nC.\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(
        puzzle, "cells",
        "[{\"at\":[0,0],\"bars\":[\"right\"]},{\"at\":[0,1],\"shade\":\"#cc0000\"},{\"at\":[1,0],\"given\":true}]");
}

static void marks_nest_and_one_without_a_partner_is_text(void **state)
{
    (void)state;
    write_file("in", "Title: T\n\n\nAB\n\n\nA1. {*a {/b/}*} {_c\\<d> {@ e | url @} ~ x ~ AB\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "clues.across.0.clue", "a b {_c\n<d> e ~ x");
    assert_value(puzzle, "clues.across.0.html", "<b>a <i>b</i></b> {_c<br>&lt;d&gt; e ~ x");
    assert_contains(expect(0, "pzl convert in --to ipuz").err, "xd's `markup` (1 across)");
}

static void further_groups_keep_their_lists(void **state)
{
    (void)state;
    write_file("in", "Title: T\nCluegroup: X=Inner ring\n\n\nAB\nCD\n\n\nX1. Round ~ ABDC\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "clues.Inner ring.0.answer", "ABDC");
    assert_contains(expect(1, "pzl convert in --to puz -o out").err, "\"Inner ring\"");
}

static void a_wrong_answer_is_found_at_its_line(void **state)
{
    (void)state;
    write_file("in", "Title: T\n\n\nAB\n\n\nA1. Two ~ AC\n");
    assert_contains(expect(1, "pzl verify in").out, "in:7:1: error: 1 across has the answer AC");
}

static void broken_files_are_refused_at_their_line(void **state)
{
    (void)state;
    write_file("bad", "Title: T\n\n\nAB\n\n\nA1. \n");
    assert_contains(expect(2, "pzl convert bad --from xd").err, "bad:7:1: error: 1 across has no clue");
    write_file("bad", "Title: T\n\n\nAB\nC\n");
    assert_contains(expect(2, "pzl convert bad --from xd").err, "bad:5:1: error: row 2 has 1 cells");
    write_file("bad", "Rebus: 1\n\n\nAB\n");
    assert_contains(expect(2, "pzl convert bad --from xd").err, "bad:1:1: error: a rebus");
    write_file("bad", "## Grid\nAB\n## Clues\nA1 ^Hint: x\n");
    assert_contains(expect(2, "pzl convert bad --from xd").err, "bad:4:1: error: there is no clue");
    write_file("bad", "## Grid\nAB\n<!-- x\n");
    assert_contains(expect(2, "pzl convert bad --from xd").err, "bad:3:1: error: this comment");
    write_file("bad", "form: barred\n## Grid\nAB\n");
    assert_contains(expect(2, "pzl convert bad --from xd").err, "no ## Design");
}

static void a_symbol_cannot_stand_for_endless_text(void **state)
{
    (void)state;
    write_file("in", pzl_format(test_job(), "Title: T\nRebus: 1=%01001d\n\n\n11\n11\n", 0));
    assert_contains(expect(2, "pzl convert in").err, "in:2:1: error: a symbol stands for more than 1000 bytes [limit]");
}

static void other_text_is_not_taken_for_xd(void **state)
{
    (void)state;
    expect(0, "mkdir all");
    write_file("all/README.md", "## Grid\n\nLayout\n\n## Clues\n\n1. Install it\n");
    write_file("all/notes", "Title: Notes\n\nInstall\n=======\n\n1. Run it\n");
    write_file("all/words", "CAT;50\nDOG;50\nHORSE;40\n");
    write_file("all/settings", "title: Site\n\nauthor:\nplugin:\n");
    assert_string_equal(shell("pzl convert all --to json").out, "");
    assert_lacks(shell("pzl convert all --to json").err, "malformed");
}

static void the_draft_of_version_4_is_read(void **state)
{
    (void)state;
    write_file("in", "## Metadata\n\nRebus: 1=O 1=A\n\n## Grid\n\nC1T\nA#O\nBOW\n\n## Clues\n\n"
                     "A1. {/Bed/} or pet ~ COT ~ CAT\nA3. What {\\~\\} is{\\\\}{\\{*}\\} ~ BOW\n\n"
                     "D1. {=Taxi=} ~ CAB (3 letters)\nD2. {!A rope | src: r.png!} ~ TOW\n\n## Design\n\n"
                     "O, S { background: circle }\nS {\n  background: shaded;\n  background-image: "
                     "url('data:a;b}');\n}\n\nO.S\n...\n...\n");
    const pzl_node *puzzle = expect_json("pzl convert in --to json");
    assert_value(puzzle, "clues.across.0", "{\"number\":1,\"clue\":\"Bed or pet\",\"html\":\"<i>Bed</i> or pet\"}");
    assert_value(puzzle, "clues.across.1.clue", "What ~ is\n{*}");
    assert_value(puzzle, "clues.down.0.clue", "Taxi");
    assert_value(puzzle, "clues.down.0.answer", NULL);
    assert_value(puzzle, "clues.down.1.clue", "A rope");
    assert_value(puzzle, "cells.2", "{\"at\":[0,2],\"circle\":true,\"shade\":true}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_classic_dialect_has_headers_grid_clues_and_notes),
        TEST(single_blank_lines_and_windows_line_ends_will_do),
        TEST(named_sections_come_in_any_order_and_a_dot_is_a_block),
        TEST(the_clues_decide_what_a_dot_among_letters_is),
        TEST(a_cell_can_be_circled_and_a_rebus_also_after_puz),
        TEST(a_repeated_key_and_a_star_are_either_or_cells),
        TEST(design_gives_bars_and_colours_and_start_gives_letters),
        TEST(marks_nest_and_one_without_a_partner_is_text),
        TEST(further_groups_keep_their_lists),
        TEST(a_wrong_answer_is_found_at_its_line),
        TEST(broken_files_are_refused_at_their_line),
        TEST(a_symbol_cannot_stand_for_endless_text),
        TEST(other_text_is_not_taken_for_xd),
        TEST(the_draft_of_version_4_is_read),
    };
    return RUN_TESTS(tests);
}

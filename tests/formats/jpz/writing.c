#include "jpz_fixture.h"

#define CROSSWORD "type: crossword\ngrid: [CAT, A#O, BOW]\n"

static const struct jpz_parts unusual = {
    .settings = "<applet-settings cursor-color='#00b100'><actions><check label='Check'/></actions></applet-settings>",
    .head =
        "<metadata xmlns:x='urn:x'><x:series part='2'>Pets <i>&amp;</i> more</x:series><rights>R</rights></metadata>",
    .top_cell = "<cell x='2' y='1' solution='A' top-right-number='7' background-shape='diamond'>"
                "<background-picture format='PNG'><encoded-image>AAAA</encoded-image></background-picture></cell>",
    .words = "<word id='9' hidden='true' x='1-3' y='1-3' solution='SECRET'/><remark>hello</remark>",
    .clues = "<clues ordering='alphabetical' x='1'><title>Across</title><note>n</note>"
             "<clue word='1' number='1' hint-url='u'>Mouser</clue></clues>",
};

static void unknown_attributes_and_elements_come_back(void **state)
{
    (void)state;
    write_jpz(unusual);
    const char *xml = expect(0, "pzl convert a.jpz a.yaml && pzl convert a.yaml b.jpz --strict && cat b.jpz").out;
    const char *parts[] = {"<applet-settings cursor-color=\"#00b100\">",
                           "<actions><check label=\"Check\"/></actions>",
                           "<metadata xmlns:x=\"urn:x\">",
                           "<x:series part=\"2\">Pets <i>&amp;</i> more</x:series>",
                           "<rights>R</rights>",
                           "background-shape=\"diamond\" top-right-number=\"7\">",
                           "<encoded-image>AAAA</encoded-image>",
                           "<word id=\"9\" hidden=\"true\" x=\"1-3\" y=\"1-3\" solution=\"SECRET\"/>",
                           "<remark>hello</remark>",
                           "<clues ordering=\"alphabetical\" x=\"1\">",
                           "<note>n</note>",
                           "<clue word=\"10\" number=\"1\" hint-url=\"u\">"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        assert_contains(xml, parts[i]);
    assert_true(pzl_equal(expect_json("pzl convert a.jpz --to json"), expect_json("pzl convert b.jpz --to json")));
}

static void other_formats_name_what_was_kept_but_not_the_settings(void **state)
{
    (void)state;
    write_jpz(unusual);
    const char *warnings = expect(0, "pzl convert a.jpz --to ipuz").err;
    assert_contains(warnings, "top-right-number` (row 1, column 2)");
    assert_contains(warnings, "x:series");
    assert_lacks(warnings, "cursor-color");
}

static void no_solution_leaves_no_answer_behind(void **state)
{
    (void)state;
    write_jpz(unusual);
    assert_lacks(expect(0, "pzl convert a.jpz --no-solution --to jpz").out, "solution");
}

static void what_was_kept_cannot_break_the_xml(void **state)
{
    (void)state;
    write_file("a.yaml", CROSSWORD "jpz: {extra: {metadata/a: ['<a>']}}\n");
    assert_contains(expect(2, "pzl convert a.yaml a.jpz").err, "a.yaml:3:");
    write_file("a.yaml", CROSSWORD "jpz: {extra: {'grid/@a><b': x}}\n");
    expect(2, "pzl convert a.yaml a.jpz");
    expect(1, "test -e a.jpz");
}

static void all_that_the_format_holds_comes_back(void **state)
{
    (void)state;
    write_file("a.yaml",
               "type: crossword\ntitle: '</title> & <b>'\nlanguage: ko\nnotes: \"one\\n\\ntwo\"\nintro: First\n"
               "explanation: Last\neditor: E\npublisher: P\ndate: 2024-03-01\ngrid: [가AT, A#O, BO_]\n"
               "player: [.X., .#., .._]\ntimer: {seconds: 5, running: false}\nheadings: {across: 가로}\n"
               "cells: [{at: [0, 0], given: true, shade: true, bars: [top]}, {at: [0, 2], rebus: 'T\"<'},\n"
               "  {at: [1, 0], bars: [right], marks: [revealed]}, {at: [1, 1], shade: '#ff0000'}]\n"
               "clues:\n  across: [{number: 1, label: 1/2, clue: \"a\\nb\", html: 'a<br><i>b</i>',\n"
               "    continued: [{direction: down, number: 2}], enumeration: '3,2', annotation: \"x\\ny\"}]\n"
               "  down: [{number: 1, clue: ']]>', answer: c-ab}, {number: 9, clue: stray}]\n"
               "  Bonus: [{number: A, clue: c, cells: [[2, 1], [0, 0]]}]\n");
    const char *before = expect(0, "pzl convert a.yaml").out;
    assert_string_equal(expect(0, "pzl convert a.yaml --to jpz --strict | pzl convert -").out, before);
    assert_string_equal(expect(0, "pzl convert a.yaml a.jpz --zip && pzl convert a.jpz").out, before);
    assert_string_equal(expect(0, "head -c 2 a.jpz").out, "PK");
}

static void no_element_has_both_text_and_children(void **state)
{
    (void)state;
    write_file("a.yaml", CROSSWORD "clues: {across: [{number: 1, html: 'a <b>b<i>c</i></b><br>d'}]}\n");
    assert_contains(expect(0, "pzl convert a.yaml --to jpz").out,
                    "><span>a </span><b>b</b><b><i>c</i></b><span><br/></span><span>d</span></clue>");
}

static void a_list_keeps_its_direction_whatever_its_title_and_shape(void **state)
{
    (void)state;
    write_file("a.yaml", CROSSWORD "headings: {down: Tall}\nclues: {down: [{number: 9, clue: a}],\n"
                                   "  Bonus: [{number: 1, clue: b, cells: [[0, 0], [0, 1], [0, 2]]}]}\n");
    assert_string_equal(expect(0, "pzl convert a.yaml --to jpz --strict | pzl convert -").out,
                        expect(0, "pzl convert a.yaml").out);
}

static void each_thing_that_it_cannot_hold_is_reported(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"intro: First", "intro"},
        {"title: \"a\\ab\"", "control characters"},
        {"diagramless: true", "diagramless"},
        {"cells: [{at: [0, 0], alternatives: [B]}]", "row 1, column 1"},
        {"cells: [{at: [0, 1], marks: [wrong]}]", "marks for right and wrong letters (row 1, column 2)"},
        {"cells: [{at: [0, 0], shade: dusk}]", "colours"},
        {"cells: [{at: [0, 0], given: X}]", "a given letter that is not the answer"},
        {"cells: [{at: [0, 0], shade: white}]", "white shading"},
        {"cells: [{at: [0, 2], bars: R}]", "bars at the right and the bottom edge"},
        {"clues: {across: [{number: 1, html: <s>c</s>}]}", "struck out"},
        {"title: T\nhtml: {title: <b>T</b>}", "the styling of the title"},
        {"clues: {Bonus: [{number: A, label: B, clue: c}]}", "label"},
        {"clues: {across: [{number: 9, answer: dog, clue: c}]}", "answer"},
        {"clues: {across: [{number: 1, continued: [{direction: down, number: 9}], clue: c}]}", "link"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_file("a.yaml", pzl_format(test_job(), CROSSWORD "%s\n", cases[i][0]));
        assert_contains(expect(0, "pzl convert a.yaml -o a.jpz && pzl convert a.jpz").err, cases[i][1]);
    }
}

static void it_has_what_the_schema_requires_and_nothing_that_it_lacks(void **state)
{
    (void)state;
    write_file("a.yaml",
               CROSSWORD "language: de\nheadings: {across: Waagerecht}\n"
                         "clues: {across: [{number: 1, clue: a, continued: [3a]}, {number: 3, clue: See 1}]}\n");
    const char *file = expect(0, "pzl convert a.yaml a.jpz --strict && pzl diff a.yaml a.jpz && cat a.jpz").out;
    static const char *const wanted[] = {"number-color=", "<identifier/>", "<rights/>",
                                         "word=\"1\" number=\"3\" is-link=\"1\"", "<word id=\"4\""};
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++)
        assert_contains(file, wanted[i]);
    assert_lacks(file, "xml:lang");
    assert_lacks(file, "direction=");
    assert_lacks(file, "Down");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(unknown_attributes_and_elements_come_back),
        TEST(other_formats_name_what_was_kept_but_not_the_settings),
        TEST(no_solution_leaves_no_answer_behind),
        TEST(what_was_kept_cannot_break_the_xml),
        TEST(all_that_the_format_holds_comes_back),
        TEST(no_element_has_both_text_and_children),
        TEST(a_list_keeps_its_direction_whatever_its_title_and_shape),
        TEST(each_thing_that_it_cannot_hold_is_reported),
        TEST(it_has_what_the_schema_requires_and_nothing_that_it_lacks),
    };
    return RUN_TESTS(tests);
}

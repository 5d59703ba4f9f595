/* SVG and HTML files. The page's script is tested in a browser, under tests/formats/html. */
#include "sketching.h"

#define WELL_FORMED "python3 -c 'import sys, xml.dom.minidom; xml.dom.minidom.parse(sys.argv[1])'"

static const char SUDOKU[] =
    "scene: {attempt: {type: sketch}, blocks: [{text: Rules}, {grids: [{columns: 2, ruled: true, cells: ["
    "{text: 1, region: 1}, {input: true, region: 2}]}]}]}\n"
    "solved: {blocks: [{text: Rules}, {grids: [{columns: 2, ruled: true, cells: ["
    "{text: 1, region: 1}, {text: 7, region: 2}]}]}]}";

static void an_outside_type_gets_a_page_to_play_in(void **state)
{
    (void)state;
    const char *page = sketch(0, SUDOKU, "pzl convert sketch.yaml --to html").out;
    assert_contains(page, "data-answers=\"[&quot;7&quot;]\"");
    assert_contains(page, "id=\"save\"");
    assert_contains(page, "<div id=\"key\" hidden>");
    assert_contains(sketch(0, SUDOKU, "pzl convert sketch.yaml --to html --solution").out, "<div id=\"key\">");
}

static void an_answer_key_has_only_what_the_solution_adds(void **state)
{
    (void)state;
    assert_lacks(sketch(0, SUDOKU, "pzl convert sketch.yaml --to svg").out, ">7<");
    const char *texts = sketch(0, SUDOKU,
                               "pzl convert sketch.yaml --to svg --solution | sed -n 's/<text[^>]*>//p' | "
                               "sed 's/<[^>]*>//g'")
                            .out;
    assert_string_equal(texts, "Sketch\nRules\n1\nSketch: answer key\n1\n7\n");
}

static void a_page_without_the_solution_holds_no_answer(void **state)
{
    (void)state;
    write_file("a.yaml", "type: crossword\ngrid: [ЖЩ]\ncells: [{at: [0, 0], alternatives: [Ю]}]\nexplanation: Secret\n"
                         "clues: {across: [{number: 1, clue: Two letters, answer: ЖЩ, annotation: Secret}]}");
    assert_contains(expect(0, "pzl convert a.yaml --to html").out, "Ю");
    expect(1, "pzl convert a.yaml a.html --no-solution && grep -e Ж -e Щ -e Ю -e Secret a.html");
    assert_contains(read_file("a.html", NULL), "Two letters");
}

static void a_page_or_a_print_starts_empty_unless_progress_is_asked_for(void **state)
{
    (void)state;
    write_file("a.yaml", "type: crossword\ngrid: [ЖЩ]\nplayer: [Ж.]");
    assert_lacks(expect(0, "pzl convert a.yaml --to svg").out, "Ж");
    assert_contains(expect(0, "pzl convert a.yaml --to svg --progress").out, "Ж");
    assert_lacks(expect(0, "pzl convert a.yaml --to html").out, "<span class=\"letter\">Ж<");
    assert_lacks(expect(0, "pzl convert a.yaml --to html --no-solution").out, "Ж");
    assert_contains(expect(0, "pzl convert a.yaml --to html --progress").out, "<span class=\"letter\">Ж<");
}

static void markup_in_any_text_of_a_scene_stays_text(void **state)
{
    (void)state;
    const char *keys =
        "title: &x \"\\\"'><x on=1>]]></script>&\\e\\uffff\"\n"
        "scene: {byline: *x, footer: *x, notes: *x, language: *x, attempt: {a: *x}, blocks: [{grids: ["
        "&g {caption: *x, cells: [{input: true, text: *x, label: *x, symbol: *x, colour: *x}, {text: *x}]}, *g]},"
        "{heading: *x, items: [{label: *x, html: *x, cells: [*x]}]}]}";
    assert_lacks(sketch(0, keys, "pzl convert sketch.yaml --to html").out, "<x");
    assert_lacks(sketch(0, keys, "pzl convert sketch.yaml a.svg && " WELL_FORMED " a.svg && cat a.svg").out, "<x");
}

static void a_space_between_two_styles_has_neither(void **state)
{
    (void)state;
    const char *keys = "scene: {blocks: [{text: a b c, html: '<u>a b</u> <s>c</s>'}]}";
    assert_contains(sketch(0, keys, "pzl convert sketch.yaml --to svg").out, "\">a b</tspan> <tspan");
}

static void a_scene_of_the_wrong_shape_is_drawn_as_far_as_it_goes(void **state)
{
    (void)state;
    const char *keys =
        "scene: {title: [], blocks: [7, {}, {grids: 1}, {items: [3, {}]}, {grids: [{}, {columns: -4, cells: "
        "[1, {bars: [[]], region: x}]}, {columns: 2, cells: [{}, {}, {text: Z}]}]}, {items: []}]}";
    assert_contains(sketch(0, keys, "pzl show sketch.yaml").out, "Z");
    assert_contains(sketch(0, keys, "pzl convert sketch.yaml --to svg").out, ">Z<");
    assert_contains(sketch(0, keys, "pzl convert sketch.yaml --to html").out, ">Z<");
}

static void a_type_without_a_picture_is_refused(void **state)
{
    (void)state;
    assert_contains(sketch(1, "scene: {}", "sed s/sketch/unseen/ sketch.yaml | pzl show -").err, "have no picture");
}

static void an_svg_is_a_whole_page_only_if_the_paper_is_named(void **state)
{
    (void)state;
    assert_contains(expect(0, "pzl convert cube R --to svg --paper letter").out, "viewBox=\"0 0 612 792\"");
    assert_contains(expect(0, "pzl convert cube R --to svg").out, "viewBox=\"0 0 595.28 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_outside_type_gets_a_page_to_play_in),
        TEST(an_answer_key_has_only_what_the_solution_adds),
        TEST(a_page_without_the_solution_holds_no_answer),
        TEST(a_page_or_a_print_starts_empty_unless_progress_is_asked_for),
        TEST(markup_in_any_text_of_a_scene_stays_text),
        TEST(a_space_between_two_styles_has_neither),
        TEST(a_scene_of_the_wrong_shape_is_drawn_as_far_as_it_goes),
        TEST(a_type_without_a_picture_is_refused),
        TEST(an_svg_is_a_whole_page_only_if_the_paper_is_named),
    };
    return RUN_TESTS(tests);
}

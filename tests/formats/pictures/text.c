/* Scenes in a terminal. */
#include <string.h>

#include "sketching.h"

static const char *show_grid(const char *grid, const char *options)
{
    pzl_job *job = test_job();
    return sketch(0, pzl_format(job, "scene: {blocks: [{grids: [%s]}]}", grid),
                  pzl_format(job, "pzl show sketch.yaml %s", options))
        .out;
}

static void squares_show_labels_blocks_circles_shades_and_bars(void **state)
{
    (void)state;
    assert_string_equal(
        show_grid("{columns: 3, ruled: true, cells: [{label: 1, text: A, circle: true, bars: [bottom]},"
                  "{label: 12, colour: '#cccccc'}, {block: true}, {text: B}, {bars: [left]}, {void: true}]}",
                  ""),
        "┌1──┬12─┬───┐\n"
        "│(A)│░░░│███│\n"
        "├━━━┼───┼───┘\n"
        "│ B ┃   │\n"
        "└───┴───┘\n");
}

static void clues_in_margins_stand_against_the_grid(void **state)
{
    (void)state;
    assert_string_equal(show_grid("{columns: 2, ruled: true, cells: [{}, {block: true, text: 4}],"
                                  "margins: {top: [[1, 2], [3]], left: [5], bottom: [null, 6]}}",
                                  ""),
                        "     1\n"
                        "     2   3\n"
                        "   ┌───┬───┐\n"
                        " 5 │   │█4█│\n"
                        "   └───┴───┘\n"
                        "         6\n");
}

static void a_dotted_grid_shows_only_its_bars_and_marks(void **state)
{
    (void)state;
    assert_string_equal(show_grid("{dotted: true, cells: [{text: 2, bars: [top, left]},"
                                  "{marks: {centre: star, left: '<', bottom: cross, top-right: ring}}]}",
                                  ""),
                        "┏━━━╸   ○\n"
                        "┃ 2 < ★\n"
                        "╹   · × ·\n");
}

static void a_split_cell_shows_both_texts(void **state)
{
    (void)state;
    assert_contains(show_grid("{ruled: true, cells: [{split: {lower: 16, upper: 7}}, {text: 1}]}", ""),
                    "│16\\7 │  1  │");
}

static void later_polygons_cover_earlier_ones(void **state)
{
    (void)state;
    assert_string_equal(show_grid("{unit: 6, polygons: [{points: [-4, 0, 4, 0, 4, 6, -4, 6], colour: '#000000'},"
                                  "{points: [4, 0, 4, 6, -2, 6], colour: '#ff0000', symbol: R}, {points: [1]}]}",
                                  ""),
                        "███████R\n"
                        "█████RRR\n"
                        "███RRRRR\n");
    assert_string_equal(show_grid("{cells: [{text: A}], polygons: [{points: [0, 0, 1, 1]}]}", ""), "A\n");
}

static void hangul_takes_two_columns(void **state)
{
    (void)state;
    assert_string_equal(show_grid("{columns: 2, ruled: true, cells: [{text: 가}, {text: A}]}", ""), "┌────┬────┐\n"
                                                                                                    "│ 가 │ A  │\n"
                                                                                                    "└────┴────┘\n");
}

static void a_long_entry_is_spelt_out_below_the_grid(void **state)
{
    (void)state;
    assert_contains(show_grid("{ruled: true, cells: [{text: A}, {text: HEART}]}", ""),
                    "│ A │HEA│\n└───┴───┘\nrow 1, column 2: HEART\n");
}

static void tiles_are_bare_until_they_have_several_regions(void **state)
{
    (void)state;
    assert_string_equal(show_grid("{columns: 2, cells: [{symbol: a, region: 4}, {symbol: b, region: 4}]}", ""),
                        "a b\n");
    assert_string_equal(show_grid("{columns: 2, cells: [{symbol: a, region: 1}, {symbol: a, region: 1},"
                                  "{symbol: a, region: 1}, {symbol: a, region: 2}]}",
                                  ""),
                        "┌───────┐\n"
                        "│ a   a │\n"
                        "│   ┌───┤\n"
                        "│ a │ a │\n"
                        "└───┴───┘\n");
}

static void colours_are_those_of_the_256_colour_palette(void **state)
{
    (void)state;
    /* In xterm's palette 16 is black, 21 pure blue, 226 pure yellow and 231 white. */
    assert_string_equal(
        show_grid("{cells: [{symbol: Y, colour: '#ffff00'}, {symbol: B, colour: '#0000ff'}]}", "--colour"),
        "\x1b[0;38;5;16;48;5;226m Y \x1b[0;38;5;231;48;5;21m B \x1b[0m\n");
}

static void no_control_character_reaches_the_terminal(void **state)
{
    (void)state;
    const char *out = sketch(0,
                             "title: &x \"a\\e[2J\\x9b\\a\\r\\b\\x7f\"\nauthor: *x\nnotes: *x\ncopyright: *x\n"
                             "scene: {blocks: [{heading: *x, text: *x}, {items: [{label: *x, html: *x}]},"
                             "{grids: [{caption: *x, ruled: true, cells: [{text: *x, label: *x}, {symbol: *x}]}]}]}",
                             "pzl show sketch.yaml")
                          .out;
    assert_contains(out, "[2J");
    assert_null(strpbrk(out, "\x1b\a\r\b\x7f"));
    assert_lacks(out, "\xc2\x9b");
}

static void items_wrap_under_their_text(void **state)
{
    (void)state;
    assert_string_equal(sketch(0,
                               "scene: {blocks: [{heading: Down, items: [{label: 1, text: one two three four five six},"
                               "{label: 10, html: '<i>H</i><sub>2</sub>O &amp; <q>'}]}]}",
                               "pzl show sketch.yaml --columns 21")
                            .out,
                        "Down\n"
                        " 1 one two three four\n"
                        "   five six\n"
                        "10 H2O & <q>\n");
}

static const char *random_scene(void)
{
    static const char *const cells[] = {"{text: 한, label: 123}", "{block: true}", "{region: 1}",
                                        "{region: 2, text: A}", "{void: true}"};
    static const char *const words[] = {"a ", "가로세로 ", "supercalifragilistic", "word "};
    pzl_buffer *keys = pzl_buffer_new(test_job());
    pzl_print(keys, "scene: {blocks: [{grids: [{columns: %d, ruled: %d, cells: [", 1 + (int)test_random(40),
              (int)test_random(2));
    for (int i = 0; i < 80; i++)
        pzl_print(keys, "%s, ", cells[test_random(sizeof cells / sizeof *cells)]);
    pzl_append_text(keys, "]}]}");
    for (int list = 0; list < 2; list++) {
        pzl_append_text(keys, ", {items: [{label: 1234567, text: ");
        for (int i = 0; i < 30; i++)
            pzl_append_text(keys, words[test_random(sizeof words / sizeof *words)]);
        pzl_append_text(keys, "}]}");
    }
    return pzl_format(test_job(), "%s]}", pzl_buffer_text(keys));
}

static void no_line_is_wider_than_the_terminal(void **state)
{
    (void)state;
    pzl_job *job = test_job();
    for (int round = 0; round < 25; round++) {
        size_t columns = 20 + test_random(80);
        const char *line =
            sketch(0, random_scene(), pzl_format(job, "pzl show sketch.yaml --columns %zu", columns)).out;
        for (; *line; line = strchr(line, '\n') + 1)
            assert_in_range(pzl_text_width(pzl_format(job, "%.*s", (int)strcspn(line, "\n"), line)), 0, columns);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(squares_show_labels_blocks_circles_shades_and_bars),
        TEST(clues_in_margins_stand_against_the_grid),
        TEST(a_dotted_grid_shows_only_its_bars_and_marks),
        TEST(a_split_cell_shows_both_texts),
        TEST(later_polygons_cover_earlier_ones),
        TEST(hangul_takes_two_columns),
        TEST(a_long_entry_is_spelt_out_below_the_grid),
        TEST(tiles_are_bare_until_they_have_several_regions),
        TEST(colours_are_those_of_the_256_colour_palette),
        TEST(no_control_character_reaches_the_terminal),
        TEST(items_wrap_under_their_text),
        TEST(no_line_is_wider_than_the_terminal),
    };
    return RUN_TESTS(tests);
}

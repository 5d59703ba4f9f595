/* Publishers' formats, read from the small files that also seed the fuzzer. Each is passed with no name to go by. */
#include "support/support.h"

#define INPUTS "\"$SOURCE\"/tests/fuzz/inputs/"

static pzl_node *read_feed(const char *name)
{
    return expect_json("pzl convert - --to json < " INPUTS "%s", name);
}

/* What pzl says of a file after an edit by sed, which it must refuse. */
static const char *refusal(const char *name, const char *edit)
{
    return expect(2, "sed '%s' " INPUTS "%s > edited; pzl convert edited", edit, name).err;
}

static void xwordinfo_keeps_bars_shading_and_styles(void **state)
{
    (void)state;
    const pzl_node *puzzle = read_feed("xwordinfo/barred.json");
    assert_value(puzzle, "title", "Bars & shade");
    assert_value(puzzle, "date", "2020-02-09");
    assert_value(puzzle, "explanation", "It parts T and OW");
    assert_value(puzzle, "grid", "CAT\nA#O\nB.W\n");
    assert_value(puzzle, "cells.0", "{\"at\":[0,0],\"shade\":true}");
    assert_value(puzzle, "cells.1", "{\"at\":[0,2],\"bars\":[\"bottom\"]}");
    assert_value(puzzle, "cells.2.rebus", "OW");
    assert_value(puzzle, "clues.across.0.html", "<i>Felis</i>, e.g.");
    assert_value(puzzle, "clues.across.1.clue", "A < B & C");
}

static void nyt_finds_each_direction_in_three_ways(void **state)
{
    (void)state;
    const pzl_node *puzzle = read_feed("nyt/shaded.json");
    assert_value(puzzle, "grid", "AT#\nSO_\n");
    assert_value(puzzle, "author", "Ann, Bo and Cy");
    assert_value(puzzle, "notes", "One\nTwo");
    assert_value(puzzle, "cells.0.circle", "true");
    assert_value(puzzle, "cells.1", "{\"at\":[0,1],\"rebus\":\"TEN\",\"shade\":true}");
    assert_value(puzzle, "cells.2.alternatives", "[\"N\"]");
    assert_value(puzzle, "clues.across.0.html", "<b>Sun</b> disc");
    assert_value(puzzle, "clues.across.1", "{\"number\":3,\"clue\":\"Thus\"}");
    assert_value(puzzle, "clues.down.0.clue", "Like");
    assert_value(puzzle, "clues.down.1.clue", "Tendon: Prefix");
    assert_contains(expect(0, "pzl convert " INPUTS "nyt/shaded.json").err, "picture over the grid");
}

static void amuse_is_indexed_by_the_column_first(void **state)
{
    (void)state;
    const pzl_node *puzzle = read_feed("amuse/box.json");
    assert_value(puzzle, "grid", "ATX\nS#_\n");
    assert_value(puzzle, "date", "2020-02-09");
    assert_value(puzzle, "cells.0.shade", "#ffcc00");
    assert_value(puzzle, "cells.0.bars", "[\"right\"]");
    assert_value(puzzle, "cells.1.given", "true");
    assert_value(puzzle, "cells.2", "{\"at\":[1,0],\"circle\":true}");
    assert_value(puzzle, "clues.across.0.enumeration", "1,3");
    assert_value(puzzle, "clues.down.0", "{\"number\":1,\"clue\":\"Like\",\"enumeration\":\"2\"}");
    assert_value(read_feed("amuse/words.json"), "grid", "CAT\n##O\n");
}

static void uclick_has_three_spellings_and_escapes_in_two_encodings(void **state)
{
    (void)state;
    static const char *const files[] = {"uclick/escaped.xml", "uclick/lines.json", "uclick/rows.json"};
    static const char *const clues[] = {"100% café pet", "Mouser | pet", "Mouser"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        const pzl_node *puzzle = read_feed(files[i]);
        assert_value(puzzle, "grid", "CAT\n##O\n");
        assert_value(puzzle, "clues.across.0.clue", clues[i]);
        assert_value(puzzle, "clues.down", "[{\"number\":2,\"clue\":\"Toward\"}]");
        assert_value(puzzle, "date", i < 2 ? "2020-02-09" : NULL);
    }
    assert_value(read_feed(files[0]), "title", "\"Café\"");
}

static void wsj_has_enumerations_only_where_one_is_more_than_a_length(void **state)
{
    (void)state;
    const pzl_node *puzzle = read_feed("wsj/styled.json");
    assert_value(puzzle, "title", "“Cat”");
    assert_value(puzzle, "author", "Ann");
    assert_value(puzzle, "date", "2020-02-09");
    assert_value(puzzle, "grid", "C.T\n##O\n");
    assert_value(puzzle, "cells.0.circle", "true");
    assert_value(puzzle, "cells.1.shade", "true");
    assert_value(puzzle, "clues.down.0.enumeration", "2");
    puzzle = expect_json("sed s/1,2/3/ " INPUTS "wsj/styled.json | pzl convert - --to json");
    assert_value(puzzle, "clues.down.0.enumeration", NULL);
}

static void guardian_pairs_are_joined_in_the_order_of_the_enumeration(void **state)
{
    (void)state;
    const pzl_node *puzzle = read_feed("guardian/pairs.json");
    assert_value(puzzle, "grid", "CAFÉ\nA##N\nBEAN\nU###\nPIE#\n");
    assert_value(puzzle, "date", "2020-02-09");
    assert_value(puzzle, "clues.across.0.continued",
                 "[{\"direction\":\"across\",\"number\":3},{\"direction\":\"down\",\"number\":2},"
                 "{\"direction\":\"across\",\"number\":4}]");
    assert_value(puzzle, "clues.down.0.enumeration", "3-2");
    assert_value(puzzle, "cells", "[{\"at\":[1,3],\"bars\":[\"bottom\"]}]");
    expect(0, "pzl verify --strict " INPUTS "guardian/pairs.json");
}

static void each_entry_of_a_linked_answer_may_state_its_own_length(void **state)
{
    (void)state;
    expect(1, "sed 's/4,4,2,3/4/' " INPUTS "guardian/pairs.json > own; pzl verify own");
    expect(0, "sed 's/See 1/See 1 (4)/' own | pzl verify -");
}

static void a_pointer_completes_a_group_that_leaves_it_out(void **state)
{
    (void)state;
    expect(0, "sed 's/\"See 1\", \"group\": .\"1-across\", \"4/\"see1\", \"group\": [\"4/' " INPUTS
              "guardian/pairs.json > short; pzl verify short");
    expect(1, "sed s/see1/Tart/ short | pzl verify -");
}

static void line_ends_in_a_guardian_clue_are_spaces(void **state)
{
    (void)state;
    const pzl_node *puzzle =
        expect_json("sed 's|Taxi, raised|<span>Taxi, \\\\n   raised<br>up\\\\n\\\\n</span> (5)|' " INPUTS
                    "guardian/pairs.json | pzl convert - --to json");
    assert_value(puzzle, "clues.down.0.clue", "Taxi, raised\nup (5)");
}

static void numbers_may_be_saved_with_a_point_and_directions_in_capitals(void **state)
{
    (void)state;
    const char *wanted = expect(0, "pzl convert " INPUTS "guardian/pairs.json").out;
    expect(0, "sed -E 's/(\"number\": .)/\\1.0/; s/\"down\"/\"Down\"/' " INPUTS "guardian/pairs.json > saved");
    assert_contains(read_file("saved", NULL), "2.0, \"direction\": \"Down\"");
    assert_string_equal(expect(0, "pzl convert saved").out, wanted);
}

static void a_windows_line_end_is_one_break(void **state)
{
    (void)state;
    write_file("a.json", "{\"type\": \"crossword\", \"grid\": \"OX\", \"notes\": \"One\\r\\nTwo\"}");
    assert_value(expect_json("pzl convert a.json --to ipuz | pzl convert - --to json"), "notes", "One\nTwo");
}

static void a_power_keeps_its_meaning_in_a_terminal_and_a_spreadsheet(void **state)
{
    (void)state;
    write_file("a.yaml", "type: crossword\ngrid: [SUN]\nclues: {across: [{html: 2 x 10<sup>30</sup> kg}]}\n");
    assert_contains(expect(0, "pzl show a.yaml").out, "2 x 10^30 kg");
    assert_contains(expect(0, "pzl convert a.yaml a.csv && cat a.csv").out, ",2 x 10^30 kg,");
    expect(0, "pzl diff a.yaml a.csv && pzl convert --strict a.csv");
}

static void cfp_keeps_rebuses_and_theme_marks(void **state)
{
    (void)state;
    const pzl_node *puzzle = read_feed("cfp/rebus.cfp");
    assert_value(puzzle, "title", "Q&A");
    assert_value(puzzle, "grid", "C.T\n##O\n");
    assert_value(puzzle, "cells.1", "{\"at\":[0,2],\"rebus\":\"TAT\"}");
    assert_value(puzzle, "cells.2", "{\"at\":[1,2],\"circle\":true}");
    assert_value(puzzle, "clues.down.0.html", "<i>Ink</i>, misspelt");
    assert_contains(expect(0, "pzl convert " INPUTS "cfp/rebus.cfp --to cfp").out, "isTheme=\"true\" num=\"2\"");
}

static void xpf_holds_several_puzzles_and_a_bad_one_costs_only_itself(void **state)
{
    (void)state;
    struct outcome read = expect(0, "pzl convert " INPUTS "xpf/two.xml --to json");
    const pzl_node *puzzles = parse_lines(read.out);
    assert_contains(read.err, "<Timer> is left out");
    assert_value(puzzles, "0.grid", "C.T\n#_.\n");
    assert_value(puzzles, "0.diagramless", "true");
    assert_value(puzzles, "0.cells.0", "{\"at\":[0,0],\"circle\":true,\"shade\":true}");
    assert_value(puzzles, "0.clues.down", "[{\"number\":2,\"clue\":\"And next\"}]");
    assert_value(puzzles, "1.cells", "[{\"at\":[0,0],\"number\":7}]");
    assert_value(puzzles, "1.clues.across.0.html", "<b>Big</b> &amp; slow");
    read = expect(2, "sed 's/C T/CATS/' " INPUTS "xpf/two.xml | pzl convert - --get title");
    assert_string_equal(read.out, "Second\n");
}

static void faults_are_named_with_their_places(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"guardian/pairs.json", "s/BEAN/LEAN/", "edited:9:3: error: 1 down has B at row 3, column 1, where another"},
        {"guardian/pairs.json", "s/\"rows\": 5/\"rows\": 4/", "4 across has no place in the grid"},
        {"guardian/pairs.json", "s/\"cols\": 4/\"cols\": 3/", "1 across runs off the grid"},
        {"guardian/pairs.json", "s/PIE/PIES/", "4 across has 3 cells, but its answer PIES has 4"},
        {"guardian/pairs.json", "s/\"cols\": 4/\"cols\": 501/", "[limit]"},
        {"xwordinfo/barred.json", "s/\"rows\": 3/\"rows\": 2/", "edited:2:10: error: `grid` has 9 items"},
        {"xwordinfo/barred.json", "s/1. Taxi/Taxi/", "its number and a dot"},
        {"nyt/shaded.json", "s/\\[1, 4\\]/[1, 6]/", "not in the grid"},
        {"amuse/box.json", "s/CROSSWORD/SUDOKU/", "of the kind SUDOKU"},
        {"uclick/lines.json", "s/CAT--O/CAT/", "the answers fill 3 cells, but the grid has 6"},
        {"cfp/rebus.cfp", "s/0,5/0,6/", "edited:9:1: error: a circle should be"},
        {"cfp/rebus.cfp", "s/C-@/C-/", "row 1 has 2 cells"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(refusal(cases[i][0], cases[i][1]), cases[i][2]);
}

static void what_is_known_but_not_read_is_refused_by_name(void **state)
{
    (void)state;
    assert_contains(refusal("unsupported/acrostic.xml", ""), "this is an acrostic");
    assert_contains(refusal("unsupported/acrostic.json", ""), "this is an acrostic");
    assert_contains(refusal("unsupported/garden", ""), "Rows Garden");
    assert_contains(refusal("unsupported/qxw", ""), "Qxw");
    write_bytes("own.ccw", "\1\0\2\0", 4);
    assert_contains(expect(2, "pzl convert own.ccw").err, "Crossword Compiler's own file");
    assert_contains(expect(0, "rm edited; cp \"$SOURCE\"/examples/mini.puz .; pzl verify .").err, "1 skipped");
}

static void own_json_that_has_a_feeds_keys_stays_its_own(void **state)
{
    (void)state;
    write_file("own", "{\"grid\": \"OX\", \"type\": \"crossword\", \"placedWords\": [], \"pzl\": 1}");
    assert_value(expect_json("pzl convert own --to json"), "placedWords", "[]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(xwordinfo_keeps_bars_shading_and_styles),
        TEST(nyt_finds_each_direction_in_three_ways),
        TEST(amuse_is_indexed_by_the_column_first),
        TEST(uclick_has_three_spellings_and_escapes_in_two_encodings),
        TEST(wsj_has_enumerations_only_where_one_is_more_than_a_length),
        TEST(guardian_pairs_are_joined_in_the_order_of_the_enumeration),
        TEST(each_entry_of_a_linked_answer_may_state_its_own_length),
        TEST(a_pointer_completes_a_group_that_leaves_it_out),
        TEST(line_ends_in_a_guardian_clue_are_spaces),
        TEST(numbers_may_be_saved_with_a_point_and_directions_in_capitals),
        TEST(a_windows_line_end_is_one_break),
        TEST(a_power_keeps_its_meaning_in_a_terminal_and_a_spreadsheet),
        TEST(cfp_keeps_rebuses_and_theme_marks),
        TEST(xpf_holds_several_puzzles_and_a_bad_one_costs_only_itself),
        TEST(faults_are_named_with_their_places),
        TEST(what_is_known_but_not_read_is_refused_by_name),
        TEST(own_json_that_has_a_feeds_keys_stays_its_own),
    };
    return RUN_TESTS(tests);
}

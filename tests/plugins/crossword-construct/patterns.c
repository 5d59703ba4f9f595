/* `pzl generate crossword` in the blocked styles, from the shipped lists alone. */
#include "grid_facts.h"

#include <string.h>

static const char *with_size(const char *options, int size)
{
    return pzl_format(test_job(), "%s --size %d", options, size);
}

static void default_lattices_have_the_usual_density(void **state)
{
    (void)state;
    static const struct {
        int size;
        size_t open;
    } usual[] = {{11, 75}, {13, 93}, {15, 121}, {17, 151}, {19, 196}};
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
        struct grid_facts facts = generated(with_size("", usual[i].size));
        assert_finished(facts);
        assert_true(facts.symmetric);
        assert_in_range(facts.open, usual[i].open * 9 / 10, usual[i].open * 11 / 10);
    }
}

static void small_and_large_lattices_pass_verify(void **state)
{
    (void)state;
    static const int sizes[] = {3, 5, 7, 9, 31};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        expect(0, "pzl generate crossword --size %d -n 2 --seed 2 -o made.json", sizes[i]);
        expect(0, "pzl verify made.json --style lattice --strict");
    }
}

static void density_and_offset_can_be_set(void **state)
{
    (void)state;
    assert_in_range(generated("--blank --size 15 --density 40").open, 84, 96);
    assert_in_range(generated("--blank --size 15 --density 70").open, 148, 167);
    assert_string_equal(expect(0, "pzl generate crossword --size 3 --offset 0 --blank --to grid").out,
                        "...\n.#.\n...\n");
    assert_string_equal(expect(0, "pzl generate crossword --size 3 --offset 1 --blank --to grid").out,
                        "#.#\n...\n#.#\n");
}

static void impossible_options_are_refused_with_the_reason(void **state)
{
    (void)state;
    assert_contains(expect(2, "pzl generate crossword --size 10").err, "half turn");
    assert_contains(expect(2, "pzl generate crossword --style british --size 14").err, "is even");
    assert_contains(expect(2, "pzl generate crossword --density 95").err, "at most 79% open");
    assert_contains(expect(2, "pzl generate crossword --bridge").err, "criss-cross");
    assert_contains(expect(2, "pzl generate crossword --style american --density 50").err, "lattice");
}

static void american_patterns_keep_the_editors_rules(void **state)
{
    (void)state;
    static const struct {
        const char *options;
        size_t cap;
    } cases[] = {{"--size 15", 78}, {"--size 21", 146}, {"--size 15 --max-words 72", 72}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect(0, "pzl generate crossword --style american --blank --seed 3 %s -o made.json", cases[i].options);
        expect(0, "pzl verify made.json --style american --strict --ignore unfilled --ignore no-clues");
        struct grid_facts facts = facts_of(expect_json("cat made.json"));
        assert_true(facts.symmetric);
        assert_int_equal(facts.pieces, 1);
        assert_int_equal(facts.crossings, facts.open);
        assert_int_equal(facts.unfilled, facts.open);
        assert_in_range(facts.shortest, 3, 21);
        assert_in_range(facts.entries, cases[i].cap - 10, cases[i].cap);
    }
}

static void the_shipped_list_alone_fills_an_american_grid(void **state)
{
    (void)state;
    struct grid_facts facts = generated("--style american --size 11");
    assert_finished(facts);
    assert_int_equal(facts.crossings, facts.open);
}

static void british_puzzles_pass_verify_and_have_enumerations(void **state)
{
    (void)state;
    expect(0, "pzl generate crossword --style british -n 3 --seed 4 -o made.json");
    expect(0, "pzl verify made.json --style british --strict");
    pzl_node *puzzle = expect_json("cat made.json");
    assert_finished(facts_of(puzzle));
    assert_non_null(pzl_find(puzzle, "clues.across.0.enumeration"));
}

static void korean_lattices_are_clued_in_korean(void **state)
{
    (void)state;
    expect(0, "pzl generate crossword --dict korean --seed 5 --title 낱말 --author pzl -o made.json");
    expect(0, "pzl verify made.json --style lattice --dict korean");
    pzl_node *puzzle = expect_json("cat made.json");
    assert_finished(facts_of(puzzle));
    assert_in_range(facts_of(puzzle).open, 60, 82);
    assert_value(puzzle, "language", "ko");
    assert_value(puzzle, "title", "낱말");
    assert_value(puzzle, "author", "pzl");
}

static void theme_entries_of_one_length_mirror_each_other(void **state)
{
    (void)state;
    write_file("theme.csv", "word,clue\nsnowflake,Winter crystal\nice hockey,Rink game\n");
    expect(0, "pzl generate crossword --style lattice --size 13 --words theme.csv --seed 6 -o made.json");
    pzl_node *puzzle = expect_json("cat made.json");
    assert_finished(facts_of(puzzle));
    const char *grid = pzl_text(pzl_get(puzzle, "grid"));
    assert_contains(grid, "SNOWFLAKE");
    assert_contains(grid, "ICEHOCKEY");
    size_t first_cell = (size_t)(strstr(grid, "SNOWFLAKE") - grid);
    size_t last_cell = (size_t)(strstr(grid, "ICEHOCKEY") - grid) + strlen("ICEHOCKEY") - 1;
    assert_int_equal(first_cell + last_cell, strlen(grid) - 2);
    assert_contains(read_file("made.json", NULL), "Rink game");
    assert_contains(read_file("made.json", NULL), "3,6");
}

static void a_blank_pattern_keeps_its_theme_and_passes_verify(void **state)
{
    (void)state;
    write_file("theme.csv", "word,clue\nrainforest,Wet woods\nwaterfalls,Cascades\ndeserts,Dry lands\n");
    expect(0, "pzl generate crossword --style american --blank --words theme.csv --seed 7 -o made.json");
    expect(0, "pzl verify made.json --style american");
    struct grid_facts facts = facts_of(expect_json("cat made.json"));
    assert_int_equal(facts.open - facts.unfilled, 27);
    assert_string_equal(expect(0, "pzl convert made.json --get grid | grep -o '[A-Z]\\+'").out,
                        "RAINFOREST\nWATERFALLS\nDESERTS\n");
}

static void american_grids_may_be_oblong_and_mirrored(void **state)
{
    (void)state;
    expect(0, "pzl generate crossword --style american --blank --size 15x16 --symmetry mirror --max-blocks 42 --seed 1 "
              "-o made.json");
    expect(0, "pzl verify made.json --style american");
    pzl_node *report = expect_json("pzl verify made.json --json");
    assert_value(report, "stats.size", "[15,16]");
    assert_in_range(pzl_int(pzl_find(report, "stats.blocks"), 0), 1, 42);
    expect(0, "pzl convert made.json --get grid | grep . > rows && rev rows | cmp rows");
    assert_contains(expect(2, "pzl generate crossword --size 15x17").err, "american");
    assert_contains(expect(2, "pzl generate crossword --style american --size 15x").err, "--size");
}

static void an_american_theme_is_kept_whole_or_refused(void **state)
{
    (void)state;
    write_file("theme.csv", "word,clue\nelectroencephalogram,Brain trace\nroots,Plant anchors\n");
    const char *command = "pzl generate crossword --style american --blank --words theme.csv --seed 1";
    assert_contains(expect(1, "%s", command).err, "longer than a row");
    assert_contains(expect(0, "%s --loose-theme", command).err, "[word-left-out]");
}

static void a_theme_out_of_order_is_a_warning_and_under_strict_a_failure(void **state)
{
    (void)state;
    write_file("theme.txt", "cold shoulder\ncool customer\nwarm welcome\nhot potatoes\n");
    const char *command = "pzl generate crossword --style american --blank --words theme.txt --seed 1";
    assert_contains(expect(0, "%s", command).err, "[theme-order]");
    assert_string_equal(expect(1, "%s --strict", command).out, "");
}

static void generated_puzzles_have_no_dupes(void **state)
{
    (void)state;
    static const char *const requests[] = {"--dict korean", "--style british", "--style criss-cross --effort 0.1"};
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        expect(0, "pzl generate crossword %s -n 8 --seed 1 -o made.json", requests[i]);
        expect(0, "pzl verify made.json --dupes --strict");
    }
}

static void a_theme_entry_that_cannot_fit_is_named(void **state)
{
    (void)state;
    write_file("theme.csv", "word,clue\nphotosynthesis,Leaf work\nroots,Plant anchors\n");
    struct outcome made = expect(0, "pzl generate crossword --style lattice --words theme.csv --seed 8 --to json");
    assert_contains(made.err, "\"photosynthesis\" is left out");
    assert_contains(made.err, "[word-left-out]");
    assert_contains(facts_of(pzl_item(parse_lines(made.out), 0)).answers, " ROOTS ");
}

static void lengths_are_those_that_the_list_has(void **state)
{
    (void)state;
    expect(0, "grep -E '^[a-z]{5},' \"$SOURCE/dicts/english.csv\" > five.csv");
    struct grid_facts facts = generated("--dict five.csv --size 9");
    assert_finished(facts);
    assert_int_equal(strlen(facts.answers), 1 + 6 * facts.entries);
}

static void a_list_that_is_too_small_gives_advice_and_no_grid(void **state)
{
    (void)state;
    struct outcome refused =
        expect(2, "pzl generate crossword --style american --size 9 --max-words 18 --seed 1 --effort 0.01");
    assert_string_equal(refused.out, "");
    assert_contains(refused.err, "pzl dict import");
    write_file("few.txt", "cat\ndog\n");
    assert_contains(expect(2, "pzl generate crossword --dict few.txt --seed 1").err, "2 usable words");
}

static void a_small_list_names_sizes_that_it_can_fill(void **state)
{
    (void)state;
    expect(2, "pzl generate crossword --dict flowers --size 199 --seed 1 2> advice");
    expect(0, "grep -o 'lattice of --size [0-9, ]*' advice | grep -o '[0-9]\\+' > sizes && grep -x 11 sizes");
    expect(0, "for size in $(cat sizes); do pzl generate crossword --dict flowers --size $size --seed 2 || exit; done");
}

static void offensive_answers_and_clues_stay_out_unless_asked_for(void **state)
{
    (void)state;
    write_file("answer.csv", "word,clue\nfag,One\nfun,Two\ngot,Three\nnet,Four\n");
    write_file("clue.csv", "word,clue\ncat,A damn pet\ncab,Taxi\ntow,Pull\nbow,Knot\n");
    const char *ring = "pzl generate crossword --size 3 --offset 0 --density 88 --seed 1";
    expect(2, "%s --dict answer.csv", ring);
    expect(2, "%s --dict clue.csv", ring);
    assert_contains(expect(0, "%s --dict clue.csv --allow-offensive", ring).out, "A damn pet");
    write_file("answer.csv", "word,clue\nfag,One\nfun,Two\ngot,Three\nnut,Four\n");
    expect(2, "%s --dict answer.csv", ring);
    expect(0, "%s --dict answer.csv --allow-offensive", ring);
}

static void the_seed_decides_whatever_the_threads(void **state)
{
    (void)state;
    static const char *const requests[] = {"-n 3", "--style british", "--dict korean --size 7",
                                           "--style criss-cross --effort 0.1"};
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        const char *alone = expect(0, "pzl generate crossword %s --seed 9 --threads 1", requests[i]).out;
        assert_string_equal(alone, expect(0, "pzl generate crossword %s --seed 9 --threads 3", requests[i]).out);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(default_lattices_have_the_usual_density),
        TEST(small_and_large_lattices_pass_verify),
        TEST(density_and_offset_can_be_set),
        TEST(impossible_options_are_refused_with_the_reason),
        TEST(american_patterns_keep_the_editors_rules),
        TEST(the_shipped_list_alone_fills_an_american_grid),
        TEST(british_puzzles_pass_verify_and_have_enumerations),
        TEST(korean_lattices_are_clued_in_korean),
        TEST(theme_entries_of_one_length_mirror_each_other),
        TEST(a_blank_pattern_keeps_its_theme_and_passes_verify),
        TEST(american_grids_may_be_oblong_and_mirrored),
        TEST(an_american_theme_is_kept_whole_or_refused),
        TEST(a_theme_out_of_order_is_a_warning_and_under_strict_a_failure),
        TEST(generated_puzzles_have_no_dupes),
        TEST(a_theme_entry_that_cannot_fit_is_named),
        TEST(lengths_are_those_that_the_list_has),
        TEST(a_list_that_is_too_small_gives_advice_and_no_grid),
        TEST(a_small_list_names_sizes_that_it_can_fill),
        TEST(offensive_answers_and_clues_stay_out_unless_asked_for),
        TEST(the_seed_decides_whatever_the_threads),
    };
    return RUN_TESTS(tests);
}

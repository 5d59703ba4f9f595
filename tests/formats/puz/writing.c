/* Writing .puz: anew, after an edit, and with a lock. */
#include "sample.h"

#define CLUES "title: Sample\nclues: {across: [Clue 0, Clue 4, Clue 5], down: [Clue 1, Clue 2, Clue 3]}\n"
#define PLAIN "grid: [BAT, ORE, WED]\n" CLUES
#define LAST_IS_REBUS SECTION("GRBS", "\0\0\0\0\0\0\0\0\2")

static void check_written(const char *options, struct sample wanted)
{
    write_sample("wanted.puz", wanted);
    expect(0, "pzl convert in.yaml -o out.puz %s && cmp wanted.puz out.puz >&2", options);
}

static void check_anew(const char *yaml, struct sample wanted)
{
    write_file("in.yaml", yaml);
    check_written("--strict", wanted);
}

static void a_new_file_is_version_1_3_unless_its_text_needs_more(void **state)
{
    (void)state;
    check_anew(PLAIN "notes: \"Café —\\nopen\"", (struct sample){.notes = "Caf\xE9 \x97\r\nopen"});
    check_anew(PLAIN "notes: Łódź", (struct sample){.version = "2.0", .notes = "Łódź"});
    check_anew(PLAIN "notes: Ã© or &amp;", (struct sample){.version = "2.0", .notes = "Ã© or &amp;"});
}

static void a_board_has_one_byte_a_cell_whatever_the_letter(void **state)
{
    (void)state;
    check_anew("grid: [BAT, ORE, WE❶]\n" CLUES, (struct sample){.version = "2.0",
                                                                .answers = "BATOREWEX",
                                                                .sections = {LAST_IS_REBUS, SECTION("RTBL", " 1:❶;")}});
    check_anew("grid: [BAT, ORE, 'WE:']\n" CLUES,
               (struct sample){.answers = "BATOREWEX", .sections = {LAST_IS_REBUS, SECTION("RTBL", " 1::;")}});
    check_anew("grid: [BAT, ORE, WE.]\n" CLUES, (struct sample){.answers = "BATOREWE?"});
}

static void an_edit_wins_over_kept_bytes(void **state)
{
    (void)state;
    read_sample((struct sample){
        .title = " Padded ",
        .answers = "BATOREWE7",
        .trailer = "\r\n",
        .sections = {SECTION("ZZZZ", "kept"), SECTION("RTBL", "13:DDING"), SECTION("GRBS", "\0\0\0\0\0\0\0\0\16")}});
    expect(0, "sed -i -e 's/^title: .*/title: Sample/' -e 's/rebus: [^,}]*/rebus: DGE, circle: true/' in.yaml");
    check_written("--strict", (struct sample){.trailer = "\r\n",
                                              .sections = {SECTION("ZZZZ", "kept"), SECTION("RTBL", " 1:DGE;"),
                                                           LAST_IS_REBUS, SECTION("GEXT", "\0\0\0\0\0\0\0\0\x80")}});
}

static void an_edit_that_needs_utf8_changes_every_string(void **state)
{
    (void)state;
    read_sample((struct sample){.version = "1.2c", .title = "Caf\xE9 "});
    expect(0, "echo 'notes: ★' >> in.yaml");
    check_written("--strict", (struct sample){.version = "2.0", .title = "Café", .notes = "★"});
}

/* The key 1234 turns BAT/ORE/WED into ANW/JJO/LEI, by the format's description. */
static void locking_scrambles_and_unlocking_finds_the_key(void **state)
{
    (void)state;
    write_file("in.yaml", PLAIN);
    expect(0, "pzl convert in.yaml locked.puz --lock 1234 && grep -qa ANWJJOLEI locked.puz");
    struct outcome locked = expect(0, "pzl verify locked.puz");
    assert_contains(locked.out, "[locked]");
    assert_lacks(locked.out, "[unfilled]");
    assert_value(expect_json("pzl convert locked.puz --to json"), "grid", "...\n...\n...\n");
    expect(0, "pzl convert locked.puz locked.yaml && pzl convert locked.yaml again.puz && cmp locked.puz again.puz");
    assert_contains(expect(0, "pzl convert locked.puz --unlock -o open.puz").err, "1234");
    write_sample("wanted.puz", (struct sample){0});
    expect(0, "cmp wanted.puz open.puz");
    assert_lacks(expect(0, "pzl convert locked.puz --no-solution").out, "ANW");
}

static void the_likelier_of_two_keys_is_chosen(void **state)
{
    (void)state;
    assert_contains(expect(0, "pzl convert '%s' --unlock", corpus("crossword/puz/puzpy-nyt_diagramless.puz")).err,
                    "3285");
}

static void filler_stays_locked(void **state)
{
    (void)state;
    write_sample("prize.puz", (struct sample){.answers = "XXXXXXXXX", .state = 4, .lock_sum = 1});
    assert_contains(expect(0, "pzl convert prize.puz --unlock -o out.puz && cmp prize.puz out.puz").err,
                    "no key unlocks");
}

static void what_cannot_be_locked_is_refused(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [BAT, ORE, WE1]\n" CLUES);
    assert_contains(expect(1, "pzl convert in.yaml out.puz --lock 1234").err, "A to Z");
    assert_contains(expect(2, "pzl convert in.yaml out.puz --lock 12").err, "four digits");
}

static void write_grid(size_t rows, size_t columns, uint32_t first_letter, uint32_t letters)
{
    pzl_buffer *yaml = pzl_buffer_new(test_job());
    pzl_append_text(yaml, "grid: |");
    for (size_t i = 0; i < rows * columns; i++) {
        pzl_append_text(yaml, i % columns ? "" : "\n  ");
        pzl_append_code_point(yaml, first_letter + i % letters);
    }
    write_file("in.yaml", pzl_buffer_text(yaml));
}

static void the_formats_limits_are_kept(void **state)
{
    (void)state;
    enum { FIRST_SYLLABLE = 0xAC00 };
    write_grid(255, 255, 'A', 26);
    assert_string_equal(expect(0, "pzl convert in.yaml -o out.puz && pzl convert out.puz --get grid").out,
                        expect(0, "pzl convert in.yaml --get grid").out);
    write_grid(2, 256, 'A', 26);
    assert_contains(expect(1, "pzl convert in.yaml -o out.puz").err, "255");
    write_grid(16, 16, FIRST_SYLLABLE, 254);
    assert_string_equal(expect(0, "pzl convert in.yaml -o out.puz && pzl convert out.puz --get grid").out,
                        expect(0, "pzl convert in.yaml --get grid").out);
    write_grid(16, 16, FIRST_SYLLABLE, 255);
    assert_contains(expect(1, "pzl convert in.yaml -o out.puz").err, "254");
}

static void a_clues_tags_are_its_styling_and_go_back_only_into_the_file_that_had_them(void **state)
{
    (void)state;
    write_file("in.yaml", "type: crossword\ngrid: [OX]\nclues: {across: {1: 2 x 10<sup>30</sup> kg}}\n");
    assert_contains(expect(0, "pzl convert in.yaml tags.puz").err, "will be read as its styling");
    assert_value(expect_json("pzl convert tags.puz --to json"), "clues.across.0.html", "2 x 10<sup>30</sup> kg");
    expect(0, "pzl convert tags.puz tags.yaml && pzl convert tags.yaml again.puz --strict && cmp tags.puz again.puz");
    expect(0,
           "pzl convert tags.puz tags.ipuz && pzl convert tags.ipuz plain.puz && grep -qaF '2 x 10^30 kg' plain.puz");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_new_file_is_version_1_3_unless_its_text_needs_more),
        TEST(a_board_has_one_byte_a_cell_whatever_the_letter),
        TEST(an_edit_wins_over_kept_bytes),
        TEST(an_edit_that_needs_utf8_changes_every_string),
        TEST(locking_scrambles_and_unlocking_finds_the_key),
        TEST(the_likelier_of_two_keys_is_chosen),
        TEST(filler_stays_locked),
        TEST(what_cannot_be_locked_is_refused),
        TEST(the_formats_limits_are_kept),
        TEST(a_clues_tags_are_its_styling_and_go_back_only_into_the_file_that_had_them),
    };
    return RUN_TESTS(tests);
}

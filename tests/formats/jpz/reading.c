#include "jpz_fixture.h"
#include "zip_fixture.h"

#include <string.h>

#define GRID "CAT\nA#O\nBOW\n"
#define READ(...) read_jpz((struct jpz_parts){__VA_ARGS__})

static void a_zip_is_known_by_its_content_past_folders_and_litter(void **state)
{
    (void)state;
    write_jpz((struct jpz_parts){0});
    const char *xml = read_file("a.jpz", NULL);
    write_zip("packed", (const char *[]){"in/", "", "__MACOSX/._a.xml", "litter", "in/any name", xml, NULL});
    assert_value(expect_json("pzl convert packed --to json"), "grid", GRID);
    write_zip("two.jpz", (const char *[]){"readme.txt", "hello", "a.xml", xml, "b.xml", xml, NULL});
    assert_contains(expect(0, "pzl convert two.jpz").err, "only a.xml is read");
}

static void a_zip_may_give_its_sizes_after_the_data(void **state)
{
    (void)state;
    enum { FLAGS_AT = 6, SIZES_FOLLOW = 8, CHECKSUM_AT = 14, CHECKSUM_AND_SIZES = 12 };
    write_jpz((struct jpz_parts){0});
    write_zip("packed", (const char *[]){"a.xml", read_file("a.jpz", NULL), NULL});
    size_t length;
    char *zip = (char *)read_file("packed", &length);
    zip[FLAGS_AT] |= SIZES_FOLLOW;
    memset(zip + CHECKSUM_AT, 0, CHECKSUM_AND_SIZES);
    write_bytes("packed", zip, length);
    assert_value(expect_json("pzl convert packed --to json"), "grid", GRID);
}

static void styled_words_keep_the_spaces_between_them(void **state)
{
    (void)state;
    pzl_node *puzzle = READ(.clues = LIST("Across", "<clue word='1'>A <i>night</i> <b>cat</b> &amp; &lt;b&gt;</clue>"
                                                    "<clue word='2'>\n  <span>Tied </span>\n  <em>up</em>\n</clue>"));
    assert_value(puzzle, "clues.across.0.clue", "A night cat & <b>");
    assert_value(puzzle, "clues.across.1.html", "Tied <i>up</i>");
    assert_contains(expect(0, "pzl convert a.jpz --to ipuz").out, "A <i>night</i> <b>cat</b> &amp; &lt;b&gt;");
}

static void unsafe_markup_is_left_out_and_reported(void **state)
{
    (void)state;
    write_jpz((struct jpz_parts){
        .clues = LIST("Across", "<clue word='1'><script>run()</script><blink onload='x'>Cat</blink></clue>")});
    struct outcome outcome = expect(0, "pzl convert a.jpz --get clues.across.0.clue");
    assert_string_equal(outcome.out, "Cat\n");
    assert_contains(outcome.err, "[lossy]");
}

static void an_empty_list_is_skipped(void **state)
{
    (void)state;
    pzl_node *puzzle = READ(.clues = "<clues/>" LIST("ACROSS:", ACROSS_CLUES) LIST("Extra", ""));
    assert_int_equal(pzl_count(pzl_find(puzzle, "clues.across")), 2);
    assert_int_equal(pzl_count(pzl_find(puzzle, "clues.down")), 0);
    assert_null(pzl_find(puzzle, "clues.Extra"));
}

static void lists_in_other_languages_are_known_by_their_words(void **state)
{
    (void)state;
    pzl_node *puzzle = READ(.clues = LIST("세로", DOWN_CLUES) LIST("가로", ACROSS_CLUES));
    assert_value(puzzle, "clues.across.0.clue", "Mouser");
    assert_value(puzzle, "headings", "{\"across\":\"가로\",\"down\":\"세로\"}");
}

static void a_variety_puzzle_keeps_its_lists(void **state)
{
    (void)state;
    pzl_node *puzzle = READ(.words = "<word id='9' x='3-1' y='3'/>",
                            .clues = LIST("Rows", ACROSS_CLUES) LIST("Bands", "<clue word='9' number='A'>Back</clue>"));
    assert_value(puzzle, "clues.Rows.1.clue", "Knot");
    assert_value(puzzle, "clues.Bands.0.cells", "[[2,2],[2,1],[2,0]]");
    assert_contains(expect(1, "pzl convert a.jpz -o a.puz").err, "Rows");
}

static void the_clues_of_a_fake_list_are_not_tied_to_its_words(void **state)
{
    (void)state;
    pzl_node *puzzle =
        READ(.clues = "<clues fake='true'><title>Down</title><clue word='3' number='•'>Pull</clue></clues>");
    assert_value(puzzle, "clues.down.0.number", "•");
    assert_value(puzzle, "clues.down.0.cells", NULL);
    assert_contains(expect(0, "pzl convert a.jpz --to jpz --strict").out, "<clue word=\"3\" number=\"•\">");
}

static void a_word_over_two_entries_is_a_linked_clue(void **state)
{
    (void)state;
    pzl_node *puzzle =
        READ(.words = "<word id='9' x='1-3' y='1' solution='cat tow'><cells x='3' y='1-3'/></word>",
             .clues = LIST("Across", "<clue word='9' number='1, 2' format='3,3' citation='why'>Pet pull</clue>"
                                     "<clue word='2' number='3'>Knot</clue>")
                 LIST("Down", "<clue word='3' number='1'>Taxi</clue>"
                              "<clue word='9' number='2' is-link='1'>See 1</clue>"));
    assert_value(puzzle, "clues.across.0.number", "1");
    assert_value(puzzle, "clues.across.0.label", "1, 2");
    assert_value(puzzle, "clues.across.0.continued", "[{\"direction\":\"down\",\"number\":2}]");
    assert_value(puzzle, "clues.across.0.annotation", "why");
    assert_value(puzzle, "clues.down.1.number", "2");
    expect(0, "pzl verify --strict a.jpz");
}

static void each_attribute_of_a_cell_has_its_meaning(void **state)
{
    (void)state;
    const char *cases[][3] = {
        {"solution='ace'", "cells.0.rebus", "ACE"},
        {"background-shape='circle'", "cells.0.circle", "true"},
        {"background-color='#FC0'", "cells.0.shade", "#ffcc00"},
        {"background-color='#FFFFFF'", "cells.0.shade", NULL},
        {"solution='A' hint='true'", "cells.0.given", "true"},
        {"solution='A' type='clue' solve-state='A'", "cells.0.given", "true"},
        {"solve-state='x'", "player", ".X.\n.#.\n...\n"},
        {"solve-status='revealed'", "cells.0.marks", "[\"revealed\"]"},
        {"right-bar='true'", "cells.0.bars", "[\"right\"]"},
        {"number='9'", "cells.0.number", "9"},
        {"type='void'", "grid", "C_T\nA#O\nBOW\n"},
        {"solution=''", "grid", "C.T\nA#O\nBOW\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *cell = pzl_format(test_job(), "<cell x='2' y='1' %s/>", cases[i][0]);
        assert_value(READ(.top_cell = cell, .clues = ""), cases[i][1], cases[i][2]);
    }
    assert_value(READ(.top_cell = "", .clues = ""), "grid", "C_T\nA#O\nBOW\n");
}

static void fields_are_found_in_their_other_places(void **state)
{
    (void)state;
    pzl_node *puzzle = READ(.settings = "<applet-settings><title>Pets</title><completion>Well done</completion>"
                                        "<timer initial-value='75' start-on-load='true'/></applet-settings>",
                            .head = "<metadata><title/><rights>&copy; pzl</rights></metadata>"
                                    "<instructions>one\ntwo</instructions>");
    assert_value(puzzle, "title", "Pets");
    assert_value(puzzle, "copyright", "© pzl");
    assert_value(puzzle, "notes", "one\ntwo");
    assert_value(puzzle, "explanation", "Well done");
    assert_value(puzzle, "timer", "{\"seconds\":75,\"running\":true}");
}

static void a_long_word_that_many_clues_name_is_refused_at_the_limit(void **state)
{
    (void)state;
    enum { REPEATS = 3000 };
    pzl_buffer *parts = pzl_buffer_new(test_job()), *clues = pzl_buffer_new(test_job());
    for (size_t i = 0; i < REPEATS; i++) {
        pzl_append_text(parts, "<a/>");
        pzl_append_text(clues, "<clue word='9'/>");
    }
    write_jpz((struct jpz_parts){.words = pzl_format(test_job(), "<word id='9'>%s</word>", pzl_buffer_text(parts)),
                                 .clues = pzl_format(test_job(), LIST("Across", "%s"), pzl_buffer_text(clues))});
    assert_contains(expect(2, "pzl convert a.jpz").err, "[limit]");
}

static void other_kinds_and_broken_files_are_refused_with_the_cause(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"s/crossword>/acrostic>/g", "'acrostic'"},
        {"s/crossword>/coded>/g", "'codeword'"},
        {"s|type='block'/>|type='clue'><clue word='1'>Pet</clue></cell>|", "arrowword"},
        {"2s/x='2'/x='4'/", "a.jpz:2:1: error: <cell> must have an x from 1 to 3"},
        {"2s/x='2'/x='1'/", "given twice"},
        {"s/x='1-3'/x='1-4'/", "<word> must have"},
        {"s/width='3'/width='100000'/", "[limit]"},
        {"s/width='3'/width='wide'/", "width"},
        {"1s/^/<!DOCTYPE a [<!ENTITY e 'e'>]>/", "entity declarations"},
        {"3d", "ends too early"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_jpz((struct jpz_parts){0});
        assert_contains(expect(2, "sed -i \"%s\" a.jpz; pzl convert a.jpz", cases[i][0]).err, cases[i][1]);
    }
}

static void the_schemas_defaults_and_word_breaks_are_followed(void **state)
{
    (void)state;
    write_file("in.jpz",
               "<rectangular-puzzle><crossword><grid width='3' height='1'><grid-look bars-in-collocations='true'/>"
               "<cell x='1' y='1' solution='A' number='1' hint='true' solve-state='X'/>"
               "<cell x='2' y='1' solution='G' left-bar='true'/><cell x='3' y='1' solution='O'/></grid>"
               "<word id='1' x='1-3' y='1' solution='a go'/>"
               "<clues><title>Across</title><clue word='1' number='1' "
               "is-link='0'>Turn</clue></clues></crossword></rectangular-puzzle>");
    const pzl_node *puzzle = expect_json("pzl convert in.jpz --to json");
    assert_value(puzzle, "cells", "[{\"at\":[0,0],\"given\":true}]");
    assert_value(puzzle, "player", "X..\n");
    assert_value(puzzle, "clues.across.0",
                 "{\"number\":1,\"clue\":\"Turn\",\"answer\":\"a go\",\"enumeration\":\"1,2\"}");
}

static void many_clues_for_one_long_entry_share_its_cells(void **state)
{
    (void)state;
    enum { LENGTH = 500, CLUES = 17000 }; /* their product is past the limit on the cells of words */
    pzl_buffer *xml = pzl_buffer_new(test_job());
    pzl_print(xml,
              "<rectangular-puzzle><crossword><grid width='%d' height='1'><cell x='1-%d' y='1' number='1'/></grid>"
              "<word id='1' x='1-%d' y='1'/><clues><title>Rows</title>",
              LENGTH, LENGTH, LENGTH);
    for (int i = 0; i < CLUES; i++)
        pzl_append_text(xml, "<clue word='1' number='1'>c</clue>");
    pzl_append_text(xml, "</clues></crossword></rectangular-puzzle>");
    write_file("in.jpz", pzl_buffer_text(xml));
    assert_string_equal(expect(0, "pzl convert in.jpz --to jpz | grep -c '<word '").out, "1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_zip_is_known_by_its_content_past_folders_and_litter),
        TEST(a_zip_may_give_its_sizes_after_the_data),
        TEST(styled_words_keep_the_spaces_between_them),
        TEST(unsafe_markup_is_left_out_and_reported),
        TEST(an_empty_list_is_skipped),
        TEST(lists_in_other_languages_are_known_by_their_words),
        TEST(a_variety_puzzle_keeps_its_lists),
        TEST(the_clues_of_a_fake_list_are_not_tied_to_its_words),
        TEST(a_word_over_two_entries_is_a_linked_clue),
        TEST(each_attribute_of_a_cell_has_its_meaning),
        TEST(fields_are_found_in_their_other_places),
        TEST(a_long_word_that_many_clues_name_is_refused_at_the_limit),
        TEST(other_kinds_and_broken_files_are_refused_with_the_cause),
        TEST(the_schemas_defaults_and_word_breaks_are_followed),
        TEST(many_clues_for_one_long_entry_share_its_cells),
    };
    return RUN_TESTS(tests);
}

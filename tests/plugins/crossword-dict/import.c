/* `pzl dict import`, from miniatures of its sources and, where they are installed, from the real ones. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MINIATURES "--scowl scowl --wordnet wordnet --hunspell ko.dic"

struct sense {
    const char *part, *word, *pointers, *gloss;
};

/* Made-up words, so that no shipped clue comes first. The senses of a word stand together, in WordNet's order. */
static const struct sense senses[] = {
    {"noun", "Blick", "000", "goddess of small things"},
    {"noun", "blick", "000", "a small bird (of the north) that sings; \"a blick flew by\""},
    {"noun", "dax", "001 ;u 06717170 n 0000", "a silly person"},
    {"noun", "dax", "000", "a small hat"},
    {"noun", "fep", "000", "a small fep"},
    {"noun", "toma", "000", "a sexual bird"},
    {"noun", "cat", "000", "a small person"},
    {"verb", "gorp", "000", "take a small hat"},
    {"adj", "wug", "000", "very small"},
    {"adv", "zavly", "000", "in a small way"},
};

static void write_wordnet_part(const char *part)
{
    pzl_buffer *data = pzl_buffer_new(test_job());
    pzl_buffer *index = pzl_buffer_new(test_job());
    pzl_append_text(data, "  1 The terms of this miniature\n");
    const char *previous = "";
    for (size_t i = 0; i < sizeof senses / sizeof *senses; i++) {
        if (strcmp(senses[i].part, part) != 0)
            continue;
        const char *lemma = pzl_recast(test_job(), senses[i].word, strlen(senses[i].word), PZL_LOWER);
        if (strcmp(lemma, previous) != 0)
            pzl_print(index, "\n%s n 1 1 @ 1 0", lemma);
        previous = lemma;
        pzl_print(index, " %08zu", pzl_buffer_length(data));
        pzl_print(data, "%08zu 05 n 01 %s 0 %s | %s  \n", pzl_buffer_length(data), senses[i].word, senses[i].pointers,
                  senses[i].gloss);
    }
    pzl_append_text(index, "\nbroken n 1 99999 @\nbeyond n 1 0 1 0 99999999\n");
    write_file(pzl_format(test_job(), "wordnet/data.%s", part), pzl_buffer_text(data));
    write_file(pzl_format(test_job(), "wordnet/index.%s", part), pzl_buffer_text(index));
}

static void write_sources(void)
{
    expect(0, "rm -rf \"$XDG_DATA_HOME\"; mkdir scowl wordnet; touch wordnet/cntlist.rev wordnet/noun.exc");
    write_file("scowl/english-words.10",
               "bird\nbirds\ncat\ncat's\nhat\nin\nperson\nsing\nsings\nsmall\ntake\nthat\ntook\n");
    write_file("scowl/english-words.35", "blick\nblicks\ndax\nfep\ngorp\ngorped\ntoma\nbeyond\nbroken\n");
    write_file("scowl/american-words.70", "zorré\nkHz\n");
    write_file("scowl/english-words.95", "zzyzzle\n");
    write_file("Copyright", "The terms of these words\n");
    static const char *const parts[] = {"noun", "verb", "adj", "adv"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        write_wordnet_part(parts[i]);
    expect(0, "printf 'bird n 1 0 1 0 0\\n' >> wordnet/index.noun; printf 'take v 1 0 1 0 0\\nsing v 1 0 1 0 0\\n' >> "
              "wordnet/index.verb");
    /* The first noun, 뷁쉛, is in separate jamo, as in the real file. */
    write_file("ko.dic", "4\n\u1107\u1170\u11B0\u1109\u1170\u11B2/10\n뷁하다/44\n뷁/10\n학교/25\n");
    write_file("ko.aff", "# The terms of these nouns\nSET UTF-8\n");
}

static const char *row_of(const char *list, const char *word)
{
    return shell("pzl dict match '%s' --dict %s", word, list).out;
}

static void scores_come_from_levels_and_clues_from_fair_senses(void **state)
{
    (void)state;
    write_sources();
    expect(0, "pzl dict import " MINIATURES);
    assert_in_range(pzl_int(pzl_get(expect_json("pzl dict match blick --json"), "score"), 0), 65, 69);
    assert_contains(row_of("english-large", "blick"), "\tSmall bird that sings\n");
    assert_contains(row_of("english-large", "blicks"), "\tSmall birds that sing\n");
    assert_contains(row_of("english-large", "gorped"), "\tTook a small hat\n");
    assert_contains(row_of("english-large", "dax"), "\tSmall hat\n");
    assert_string_equal(row_of("english-large", "fep"), "FEP\t65\n");
    assert_string_equal(row_of("english-large", "toma"), "TOMA\t65\n");
    assert_string_equal(row_of("english-large", "zorre"), "ZORRE\t30\n");
    assert_string_equal(row_of("english-large", "zzyzzle"), "");
    assert_string_equal(row_of("english-large", "khz"), "");
}

static void a_shipped_clue_comes_first(void **state)
{
    (void)state;
    write_sources();
    expect(0, "pzl dict import english-large " MINIATURES);
    assert_value(expect_json("pzl dict match cat --json"), "clue",
                 pzl_text(pzl_get(expect_json("pzl dict match cat --dict english --json"), "clue")));
    expect(2, "pzl dict stats korean-large");
}

static void korean_nouns_are_composed_and_keep_the_shipped_clues(void **state)
{
    (void)state;
    write_sources();
    expect(0, "pzl dict import korean-large " MINIATURES);
    assert_string_equal(row_of("korean-large", "뷁*"), "뷁쉛\t50\n");
    assert_contains(row_of("korean-large", "학교"), "학교\t80\t");
}

static void the_sources_notices_are_kept(void **state)
{
    (void)state;
    write_sources();
    expect(0, "pzl dict import " MINIATURES);
    const char *english = expect(0, "cat \"$XDG_DATA_HOME/pzl/dicts/english-large.notice\"").out;
    assert_contains(english, "The terms of these words");
    assert_contains(english, "The terms of this miniature");
    assert_contains(expect(0, "cat \"$XDG_DATA_HOME/pzl/dicts/korean-large.notice\"").out, "The terms of these nouns");
}

static void a_missing_source_is_named_and_stops_nothing_else(void **state)
{
    (void)state;
    write_sources();
    struct outcome partial = expect(0, "pzl dict import --scowl none --hunspell ko.dic");
    assert_contains(partial.err, "install the packages scowl");
    assert_contains(partial.out, "korean-large: ");
    assert_contains(expect(0, "pzl dict import english-large --scowl scowl --wordnet none").err, "wordnet-base");
    assert_contains(expect(2, "pzl dict import korean-large --hunspell none").err, "hunspell-ko");
    assert_contains(expect(2, "pzl dict import --scowl none --hunspell none").err, "nothing to import");
    assert_contains(expect(2, "pzl dict import korean-large --hunspell Copyright").err, "no Korean nouns");
}

static void own_lists_are_merged_and_kept_under_a_name(void **state)
{
    (void)state;
    write_file("Year 3.csv", "word,clue\nice cream,\"\"\"Cold\"\" treat,\tsweet\"\n");
    write_file("more.dict", "OREO;60\n;;\nETUI;high\n");
    assert_contains(expect(2, "pzl dict import 'Year 3.csv'").err, "--name");
    assert_contains(expect(2, "pzl dict import more.dict --name english").err, "pzl's own");
    assert_contains(expect(2, "pzl dict import more.dict --name ../up").err, "will not do");
    expect(0, "pzl dict import 'Year 3.csv' more.dict --name 삼학년");
    assert_string_equal(row_of("삼학년", "icecream"), "ICE CREAM\t50\t\"Cold\" treat, sweet\n");
    assert_string_equal(row_of("삼학년", "oreo"), "OREO\t60\n");
    assert_contains(expect(0, "pzl dict import more.dict --name 삼학년").err, "replaces");
}

/* Common means in SCOWL's own files up to level 50. */
static int64_t score_of(const char *word)
{
    return pzl_int(pzl_get(expect_json("pzl dict match %s --json", word), "score"), 0);
}

static void the_real_sources_give_grids_that_a_newspaper_would_take(void **state)
{
    (void)state;
    if (access("/usr/share/dict/scowl/english-words.10", R_OK) != 0 ||
        access("/usr/share/wordnet/data.noun", R_OK) != 0) {
        print_message("skipped: scowl and wordnet-base are not both installed\n");
        skip();
    }
    expect(0, "pzl dict import english-large");
    assert_true(score_of("OREO") > score_of("FALSER") + 20);
    assert_true(score_of("LUCKS") < 50 && score_of("SEDUM") < score_of("IDAHO"));
    expect(1,
           "grep -e ' crying$' -e 'Brethren.s' \"$XDG_DATA_HOME/pzl/dicts/english-large.tsv\" | grep -P '\\t8\\d\\t'");
    assert_true(score_of("ASAP") >= 50 && score_of("ETAL") >= 50 && score_of("OHNO") >= 50);
    expect(1, "grep -c -e 'as a physical object' -e '(plural)' \"$XDG_DATA_HOME/pzl/dicts/english-large.tsv\"");

    expect(0, "pzl generate crossword --style american --seed 1 -o made.json");
    expect(0, "pzl verify made.json --style american --max-words 72 --dupes --strict");
    assert_in_range(pzl_int(pzl_find(expect_json("pzl verify made.json --json"), "stats.blocks"), 0), 20, 36);
    expect(0, "pzl convert made.json made.csv && tail -n +2 made.csv | cut -d, -f5 > answers");
    assert_true(strtol(expect(0, "grep -c '.........' answers").out, NULL, 10) >= 6);
    expect(1, "grep enumeration made.json");

    write_file("theme.csv", "word,clue\nthird party,Outsider\nsecond guess,Doubt later\nfirst class,Best seats\n");
    expect(0, "pzl generate crossword --style american --words theme.csv --seed 1 -o made.json");
    expect(0, "pzl verify made.json --style american --dupes --strict");
    assert_in_range(pzl_int(pzl_find(expect_json("pzl verify made.json --json"), "stats.blocks"), 0), 20, 40);
    assert_string_equal(
        expect(0, "pzl convert made.json --get grid | grep -o 'THIRDPARTY\\|SECONDGUESS\\|FIRSTCLASS'").out,
        "THIRDPARTY\nSECONDGUESS\nFIRSTCLASS\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(scores_come_from_levels_and_clues_from_fair_senses),      TEST(a_shipped_clue_comes_first),
        TEST(korean_nouns_are_composed_and_keep_the_shipped_clues),    TEST(the_sources_notices_are_kept),
        TEST(a_missing_source_is_named_and_stops_nothing_else),        TEST(own_lists_are_merged_and_kept_under_a_name),
        TEST(the_real_sources_give_grids_that_a_newspaper_would_take),
    };
    return RUN_TESTS(tests);
}

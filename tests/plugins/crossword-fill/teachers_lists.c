/* Word lists as teachers make them, through the program: each is read rightly, or gets a message. */
#include "support/support.h"

#include <string.h>

#define PETS "CAT=Mouser DOG=Barker"

struct reading {
    const char *words; /* "WORD=clue" for each, the shortest first and then in order */
    const char *messages;
};

static struct reading read_with(const char *name, const char *text, const char *options)
{
    write_file(name, text);
    struct outcome outcome = expect(0, "pzl dict match '*' --json --dict %s %s", name, options);
    const pzl_node *lines = parse_lines(outcome.out);
    pzl_buffer *words = pzl_buffer_new(test_job());
    for (size_t i = 0; i < pzl_count(lines); i++) {
        const char *clue = pzl_text(pzl_get(pzl_item(lines, i), "clue"));
        pzl_print(words, "%s%s%s%s", i ? " " : "", pzl_text(pzl_get(pzl_item(lines, i), "word")), clue ? "=" : "",
                  clue ? clue : "");
    }
    return (struct reading){pzl_buffer_text(words), expect(0, "pzl dict match '*' --dict %s %s", name, options).err};
}

/* `message` is part of what is said, or "" for silence. */
#define assert_read(name, text, options, wanted, message)                                                              \
    do {                                                                                                               \
        struct reading reading = read_with(name, text, options);                                                       \
        assert_string_equal(reading.words, wanted);                                                                    \
        if (*(message))                                                                                                \
            assert_contains(reading.messages, message);                                                                \
        else                                                                                                           \
            assert_string_equal(reading.messages, "");                                                                 \
    } while (0)
#define assert_plain(name, text, wanted) assert_read(name, text, "", wanted, "")

static void headings_of_several_words_are_known(void **state)
{
    (void)state;
    assert_plain("a.csv", "#,Vocabulary Word,Part of speech,Definition\n1,dog,n.,Barker\n2,cat,n.,Mouser\n", PETS);
    assert_plain("a.csv", "Word no.,Word meaning,Key term,Example sentence\n1,Barker,dog,A dog\n2,Mouser,cat,x\n",
                 PETS);
    assert_plain("a.csv", "Word,Def\ndog,Barker\ncat,Mouser\n", PETS);
    assert_plain("a.csv", "연번,영단어,품사,우리말뜻\n1,dog,명사,개\n2,cat,명사,고양이\n", "CAT=고양이 DOG=개");
    assert_plain("a.csv", "영어,한국어\ndog,개\ncat,고양이\n", "CAT=고양이 DOG=개");
    assert_plain("a.csv", "Farm words\nNo.,Animal,Clue\n1,dog,Barker\n2,cat,Mouser\n", PETS);
}

static void unknown_headings_do_not_become_words(void **state)
{
    (void)state;
    assert_read("a.csv", "Word,Noise\ndog,Barker\ncat,Mouser\n", "", PETS, "looks like a heading");
    assert_read("a.csv", "Animal,Nickname\ndog,Barker\ncat,Mouser\n", "", PETS, "looks like a heading");
    assert_read("a.txt", "Spelling words\ndog\ncat\n", "", "CAT DOG", "looks like a heading");
    assert_read("a.csv", "Easy meaning,Dog fact,Biology term\nBarker,x,dog\nMouser,y,cat\n", "", PETS,
                "looks like a heading");
    assert_plain("a.csv", "Paris,Capital of France\ndog,Barker\ncat,Mouser\n", PETS " PARIS=Capital of France");
}

static void a_part_of_speech_is_neither_word_nor_clue(void **state)
{
    (void)state;
    assert_plain("a.txt", "dog (n.) - Barker\ncat (n., v.) - Mouser\n", PETS);
    assert_plain("a.txt", "dog (noun) Barker\ncat n. Mouser\n", PETS);
    assert_plain("a.txt", "dog - n. - Barker\ncat - noun - Mouser\n", PETS);
    assert_plain("a.csv", "dog,n.,Barker\ncat,adj.,Mouser\n", PETS);
    assert_plain("a.txt", "dog, n.\ncat, v.\n", "CAT DOG");
    assert_plain("a.txt", "사과(명사): 빨간 과일\n달리다 [동]: 뛰어가다\n", "사과=빨간 과일 달리다=뛰어가다");
    assert_plain("a.csv", "사과,명사,빨간 과일\n달리다,동사,뛰어가다\n", "사과=빨간 과일 달리다=뛰어가다");
    assert_plain("a.txt", "vitamin A\nRoe v. Wade\n", "ROEVWADE VITAMINA");
}

static void other_brackets_and_alternatives_get_a_warning(void **state)
{
    (void)state;
    assert_read("a.txt", "dog (it barks)\ncat\n", "", "CAT DOG=it barks", "a.txt:1: warning");
    assert_read("a.txt", "사과(沙果): 과일\n", "", "사과=과일", "[ambiguous]");
    assert_read("a.txt", "grey/gray\nAC/DC\n", "", "ACDC GREYGRAY", "one answer");
}

static void list_markers_are_no_part_of_a_word(void **state)
{
    (void)state;
    static const char *const markers[][2] = {{"a) ", "b) "},   {"(a) ", "(b) "}, {"A. ", "B. "},   {"1.", "2."},
                                             {"(1) ", "(2) "}, {"1 ", "2 "},     {"i. ", "ii. "},  {"- ", "- "},
                                             {"• ", "• "},     {"①", "②"},       {"가. ", "나. "}, {"a)\t", "b)\t"}};
    for (size_t i = 0; i < sizeof markers / sizeof *markers; i++) {
        assert_plain("a.txt", pzl_format(test_job(), "%sdog\n%scat\n", markers[i][0], markers[i][1]), "CAT DOG");
        assert_plain("a.txt", pzl_format(test_job(), "%sdog - Barker\n%scat: Mouser\n", markers[i][0], markers[i][1]),
                     PETS);
    }
    assert_plain("a.txt", "E. coli\nT. rex\n7 up\n", "7UP TREX ECOLI");
}

static void every_block_is_read(void **state)
{
    (void)state;
    const char *wanted = PETS " PIG=Oinker";
    assert_plain("a.csv", "Word,Clue,,Word,Clue\ndog,Barker,,cat,Mouser\npig,Oinker\n", wanted);
    assert_plain("a.csv", "#,Clue 1,Word 1,#,Clue 2,Word 2\n1,Barker,dog,3,Mouser,cat\n2,Oinker,pig,,,\n", wanted);
    assert_plain("a.csv", "dog,Barker,,cat,Mouser\npig,Oinker\n", wanted);
    assert_plain("a.csv", "Word,Clue\ndog,Barker\ncat,Mouser\n\nMeaning,Term\nOinker,pig\n", wanted);
    assert_read("a.csv", "Word,Clue\ndog,Barker\ncat,Mouser\nWeek 2\npig,Oinker\n", "", wanted, "looks like a title");
    assert_read("a.csv", "Word,Clue\ndog,Barker,,pig,Oinker\ncat,Mouser\n", "", PETS, "column 5");
    assert_read("a.csv", "dog,Barker,pig,Oinker\ncat,Mouser,cow,Mooer\n", "", PETS, "[ambiguous]");
}

static void a_markdown_table_is_a_table(void **state)
{
    (void)state;
    assert_plain("a.md", "| Word | Clue |\n|---|:--|\n| **dog** | Barker |\n| cat | Mouser |\n", PETS);
    assert_plain("a.txt", "Clue | Word\n--- | ---\nBarker | dog\nMouser | cat\n", PETS);
    assert_read("a.md", "Learn these, please.\n\n| Beast | Job |\n|-|-|\n| dog | Barker |\n| cat | Mouser |\n", "",
                PETS, "outside the table");
}

static void a_word_and_its_meaning_with_nothing_between_them_are_noticed(void **state)
{
    (void)state;
    assert_plain("a.txt", "dog 개\n고양이 cat\nDNA 복제\n", "DOG=개 고양이=cat DNA복제");
    assert_read("a.txt", "dog-barker\ncat-mouser\n", "", "CATMOUSER DOGBARKER", "is read as one answer");
    assert_read("a.txt", "사과 빨간 과일\n학교 배우는 곳\n", "", "사과빨간과일 학교배우는곳", "is read as one answer");
    assert_read("a.csv", "동물,소리\n개,멍멍 짖음\n소,음매 함\n닭,꼬꼬 함\n", "",
                "개=멍멍 짖음 소=음매 함 닭=꼬꼬 함 동물=소리", "if it is a heading");
}

static void a_list_about_language_keeps_its_words(void **state)
{
    (void)state;
    assert_plain("a.csv", "noun,It names\nverb,It does\n", "NOUN=It names VERB=It does");
    assert_plain("a.csv", "dog,Barker\nword,Part of a sentence\n", "DOG=Barker WORD=Part of a sentence");
    assert_plain("a.csv", "class,Lesson\ndog,Barker\n", "DOG=Barker CLASS=Lesson");
}

static void columns_can_be_chosen(void **state)
{
    (void)state;
    const char *table = "Latin,Noise,Beast\ncanis,Barker,dog\nfelis,Mouser,cat\n";
    assert_read("a.csv", table, "--answer-column beast --clue-column 2", PETS, "");
    assert_read("a.csv", "Word,Clue\nBarker,dog\nMouser,cat\n", "--answer-column 2", "CAT=Mouser DOG=Barker", "");
    assert_read("a.csv", "dog,Barker,cat,Mouser\n",
                "--answer-column 1 --clue-column 2 --answer-column C --clue-column D", PETS, "");
    assert_read("a.csv", "dog,x\ncat,y\n", "--clue-column none", "CAT DOG", "");
    write_file("a.csv", table);
    assert_contains(expect(2, "pzl dict match '*' --dict a.csv --answer-column Animal").err, "3 \"beast\"");
    assert_contains(expect(2, "pzl dict match '*' --dict a.csv --answer-column 9").err, "no column \"9\"");
    /* The dictionary that fills round the words is not affected. */
    expect(0, "pzl generate crossword --words a.csv --answer-column Beast --clue-column Noise --style lattice --size 5 "
              "--dict english");
}

static void no_word_is_dropped_in_silence(void **state)
{
    (void)state;
    assert_read("a.txt", "dog\nshit\ncat\n", "", "CAT DOG", "a.txt:2: warning: \"shit\" may give offence");
    assert_read("a.txt", "dog\nshit\n", "--allow-offensive", "DOG SHIT", "");
    assert_read("a.csv", "word,clue\n#hashtag,Online label\ndog,Barker\n", "", "DOG=Barker",
                "a.csv:2: warning: \"#hashtag\"");
    assert_read("a.txt", "# pets\ndog\n", "", "DOG", "line 1 starts with #");
    assert_plain("a.csv", "clue,word\n#1 pet,dog\n", "DOG=#1 pet");
    assert_read("a.csv", "bat,Flier\nBat,Club\n", "", "BAT=Flier", "keeps its first clue");
    expect(0, "(seq 30000 | tr 0-9 a-j | sed s/^/zz/; echo shit) > long.txt");
    assert_contains(expect(0, "pzl dict match zzb --dict long.txt").err, "1 of the words of long.txt");
}

static void control_codes_never_reach_the_output(void **state)
{
    (void)state;
    write_file("a\033[1m.csv", "word,clue\ndog,\033[2JBarker\xC2\x9B\x7F\ncat\033[0m,Mouser\n");
    static const char *const commands[] = {"match '*' --dict a*.csv", "match '*' --json --dict a*.csv",
                                           "anagram god --dict a*.csv", "stats a*.csv", "stats --json a*.csv"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const char *printed = expect(0, "pzl dict %s 2>&1", commands[i]).out;
        assert_null(strpbrk(printed, "\033\x7F"));
        assert_lacks(printed, "\xC2\x9B");
    }
}

static void an_entry_longer_than_any_word_is_past_a_limit(void **state)
{
    (void)state;
    expect(0, "printf '%%064d\\n' 0 | tr 0 a > long.txt; tr a . < long.txt > a.grid; sed 's/^/./' a.grid > b.grid");
    expect(0, "pzl solve a.grid --dict long.txt");
    assert_contains(expect(2, "pzl solve b.grid --dict long.txt").err, "[limit]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(headings_of_several_words_are_known),
        TEST(unknown_headings_do_not_become_words),
        TEST(a_part_of_speech_is_neither_word_nor_clue),
        TEST(other_brackets_and_alternatives_get_a_warning),
        TEST(list_markers_are_no_part_of_a_word),
        TEST(every_block_is_read),
        TEST(a_markdown_table_is_a_table),
        TEST(a_word_and_its_meaning_with_nothing_between_them_are_noticed),
        TEST(a_list_about_language_keeps_its_words),
        TEST(columns_can_be_chosen),
        TEST(no_word_is_dropped_in_silence),
        TEST(an_entry_longer_than_any_word_is_past_a_limit),
        TEST(control_codes_never_reach_the_output),
    };
    return RUN_TESTS(tests);
}

/* Text as people save it. The files are made by iconv and gzip. */
#include "support/support.h"

#include <string.h>

static void expect_word(const char *word, const char *filter, const char *options)
{
    write_file("clean", pzl_format(test_job(), "type: string-rotation\nword: %s\nshift: 1\ndirection: L\n", word));
    assert_value(expect_json("(%s) <clean >saved.yaml; pzl convert saved.yaml --to json %s", filter, options), "word",
                 word);
}

static void marks_line_ends_and_wide_text_change_nothing(void **state)
{
    (void)state;
    expect_word("낱말é", "printf '\\xEF\\xBB\\xBF'; sed 's/$/\\r/'", "");
    expect_word("낱말é", "tr '\\n' '\\r'", "");
    expect_word("낱말😀", "iconv -t UTF-16", "");
    expect_word("낱말é", "iconv -t UTF-16BE", "");
    expect_word("낱말é", "iconv -t UTF-16LE | gzip", "");
}

static const char korean[] = "사과 바나나 포도 수박 딸기 참외 똠방각하 학교 선생님 도서관 운동장 뷁";

/* Each is a few everyday words, saved in a code page of its language. */
static void code_pages_are_recognised_and_named_in_a_note(void **state)
{
    (void)state;
    static const struct {
        const char *saved, *named, *words;
    } texts[] = {
        {"CP949", "windows-949", korean},
        {"CP1252", "windows-1252", "die Größe der Bäume und der Schlüssel für die Tür"},
        {"CP1252", "windows-1252", "l’œuvre de l’élève est déjà dans le château"},
        {"CP1251", "windows-1251", "это простой список слов для нового кроссворда который составил наш учитель"},
        {"KOI8-R", "KOI8-R", "это простой список слов для нового кроссворда который составил наш учитель"},
        {"CP1253", "-8859-7", "αυτή είναι μια λίστα με τις λέξεις για το σταυρόλεξο που έφτιαξε ο δάσκαλος της τάξης"},
        {"CP932", "Shift_JIS", "これは先生が作ったクロスワードのための言葉のリストです"},
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        expect_word(texts[i].words, pzl_format(test_job(), "iconv -t %s", texts[i].saved), "");
        const char *said = expect(0, "pzl convert saved.yaml --strict").err;
        assert_contains(said, "saved.yaml is not UTF-8");
        assert_contains(said, texts[i].named);
        assert_contains(said, "--encoding");
    }
}

static void an_encoding_that_is_named_or_marked_needs_no_note(void **state)
{
    (void)state;
    static const char *const names[] = {"cp949", "CP949", "uhc", "euc-kr"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        expect_word("똠\\", "iconv -t CP949", pzl_format(test_job(), "--encoding %s", names[i]));
    assert_string_equal(expect(0, "pzl convert saved.yaml --encoding cp949").err, "");
    expect_word("낱말", "iconv -t JOHAB", "--encoding johab");
    expect_word("țară", "iconv -t ISO-8859-16", "--encoding iso-8859-16");
    expect_word("слово", "iconv -t UTF-16LE", "--encoding utf-16");
    expect_word("слово", "iconv -t UTF-16", "--encoding cp949");
    assert_string_equal(expect(0, "pzl convert saved.yaml").err, "");
}

/* In these two a letter may still be joined by a mark, so a converter can hold it back. */
static void the_last_letter_is_kept(void **state)
{
    (void)state;
    const char *command = "printf 'type,shift,direction,word\\nstring-rotation,1,L,%s' | iconv -t %s >last.csv;"
                          "pzl convert last.csv --encoding %s --get word";
    assert_string_equal(expect(0, command, "שלום", "CP1255", "cp1255").out, "שלום\n");
    assert_string_equal(expect(0, command, "cơm", "CP1258", "cp1258").out, "cơm\n");
}

static void a_byte_that_does_not_fit_is_refused_with_its_line(void **state)
{
    (void)state;
    write_file("bad.yaml", "type: string-rotation\ntitle: \xB0\xA1\nword: a\xB0");
    assert_contains(expect(2, "pzl convert bad.yaml --encoding cp949").err, "bad.yaml:3:");
}

static void the_encoding_is_found_however_late_it_shows(void **state)
{
    (void)state;
    expect(0,
           "(echo type,word,shift,direction; yes string-rotation,apple,1,L | head -n 45000;"
           "echo string-rotation,%s,1,L) | iconv -t CP949 >late.csv",
           korean);
    assert_contains(expect(0, "pzl convert late.csv --get word | tail -n 1").out, korean);
}

static void characters_are_whole_across_the_pieces_of_a_long_file(void **state)
{
    (void)state;
    expect(0, "yes '%s 😀' | head -n 3000 >clean; iconv -t UTF-16 clean >wide; iconv -t GB18030 clean >narrow", korean);
    static const char *const names[] = {"wide", "narrow"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        pzl_input *input = pzl_open(test_job(), PZL_PATH, names[i]);
        pzl_declare_encoding(input, "gb18030");
        pzl_buffer *text = pzl_buffer_new(test_job());
        for (const char *piece; (piece = pzl_read_piece(input, NULL));)
            pzl_append_text(text, piece);
        assert_string_equal(pzl_buffer_text(text), read_file("clean", NULL));
    }
}

static void a_peek_after_reading_shows_bytes_that_still_exist(void **state)
{
    (void)state;
    expect(0, "seq 400000 >numbers");
    pzl_input *input = pzl_open(test_job(), PZL_PATH, "numbers");
    pzl_peek_text(input, NULL);
    const char *whole = pzl_read_text(input, NULL);
    assert_ptr_equal(pzl_peek_text(input, NULL), whole);

    input = pzl_open(test_job(), PZL_PATH, "numbers");
    pzl_peek_text(input, NULL);
    assert_string_equal(pzl_read_line(input, NULL), "1");
    size_t length;
    const char *again = pzl_peek_text(input, &length);
    assert_int_equal(strlen(again), length);
    assert_string_equal(pzl_read_line(input, NULL), "2");
}

/* The writer keeps the pipe open until it has had its answer. */
static void piped_rows_are_answered_as_they_come(void **state)
{
    (void)state;
    const char *command = "rm -f answer; mkfifo answer; exec 3>&1;"
                          "(printf 'type;word;shift;direction\\nstring-rotation;%s;1;L\\n' | iconv -t %s;"
                          " timeout 60 head -n 1 answer >&3; true) | pzl convert - --from csv --get word >answer";
    assert_string_equal(expect(0, command, "apple", "UTF-8").out, "apple\n");
    assert_contains(expect(0, command, korean, "CP949").out, korean);
}

static void damaged_utf8_is_refused_with_its_line(void **state)
{
    (void)state;
    write_file("bad.yaml", "type: string-rotation\ntitle: 낱말 퍼즐\nword: a\xFFz\n");
    assert_contains(expect(2, "pzl convert bad.yaml").err, "bad.yaml:3:");
}

static void gzip_that_is_cut_short_or_damaged_is_refused(void **state)
{
    (void)state;
    expect(0, "pzl generate string-rotation -n 50 -o whole.yaml.gz && gzip -t whole.yaml.gz");
    assert_contains(expect(2, "head -c -6 whole.yaml.gz >cut.gz; pzl verify cut.gz").out, "cut short");
    assert_contains(expect(2, "(head -c -8 whole.yaml.gz; echo 1234567) >sum.gz; pzl verify sum.gz").out, "damaged");
    assert_contains(expect(0, "cat whole.yaml.gz <(echo --- | gzip) whole.yaml.gz | pzl verify -").err, "100 puzzles");
}

static void a_gzip_bomb_is_refused(void **state)
{
    (void)state;
    expect(0, "head -c 16M /dev/zero | gzip >part; for i in {1..20}; do cat part; done >bomb.puz.gz");
    assert_contains(expect(2, "pzl convert bomb.puz.gz --from puz").err, "[limit]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(marks_line_ends_and_wide_text_change_nothing),
        TEST(code_pages_are_recognised_and_named_in_a_note),
        TEST(an_encoding_that_is_named_or_marked_needs_no_note),
        TEST(the_last_letter_is_kept),
        TEST(a_byte_that_does_not_fit_is_refused_with_its_line),
        TEST(characters_are_whole_across_the_pieces_of_a_long_file),
        TEST(a_peek_after_reading_shows_bytes_that_still_exist),
        TEST(piped_rows_are_answered_as_they_come),
        TEST(the_encoding_is_found_however_late_it_shows),
        TEST(damaged_utf8_is_refused_with_its_line),
        TEST(gzip_that_is_cut_short_or_damaged_is_refused),
        TEST(a_gzip_bomb_is_refused),
    };
    return RUN_TESTS(tests);
}

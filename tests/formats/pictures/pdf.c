/* PDF files, read back with poppler's tools. */
#include "support/support.h"

#define MINI "type: crossword\ntitle: Mini\ngrid: [CAT, 'A#O', BOW]\nclues: {across: {1: Mouser}, down: {1: Taxi}}\n"
#define KOREAN "type: crossword\ngrid: [가방]\nclues: {across: {1: 책을 넣는 것}}\n"

static void need(const char *command, const char *what)
{
    if (shell("%s", command).status == 0)
        return;
    print_message("skipped: it needs %s\n", what);
    skip();
}

static void make_pdf(const char *document, const char *options)
{
    need("! pzl convert cube R -o probe.pdf 2>&1 | grep 'PDF is missing'", "a build with cairo and pango");
    need("command -v pdftotext", "poppler-utils");
    write_file("a.yaml", document);
    assert_lacks(expect(0, "pzl convert a.yaml a.pdf %s", options).err, "warning");
}

/* Without white space, which a PDF does not keep. */
static const char *page_text(int page)
{
    return expect(0, "pdftotext -raw -f %d -l %d a.pdf - | tr -d ' \\n\\f'", page, page).out;
}

static void the_answer_key_has_a_page_of_its_own(void **state)
{
    (void)state;
    make_pdf(MINI, "--solution");
    assert_string_equal(page_text(1), "Mini123Across1MouserDown1Taxi1");
    assert_string_equal(page_text(2), "Mini:answerkey1CA2TAO3BOW2");
    assert_contains(expect(0, "pdfinfo a.pdf").out, "(A4)");
}

/* A column to each list would just fit, but leave the footer no room. */
static void the_footer_stays_on_the_page_of_its_puzzle(void **state)
{
    (void)state;
    enum { WORDS = 268 };
    pzl_buffer *document = pzl_buffer_new(test_job());
    pzl_append_text(document,
                    "grid: [CAT, 'A#O', BOW]\ncopyright: Footer\nclues: {down: {1: Taxi}, across: {3: x, 1: ");
    for (size_t i = 0; i < WORDS; i++)
        pzl_append_text(document, "word ");
    pzl_append_text(document, "}}\n");
    make_pdf(pzl_buffer_text(document), "");
    assert_contains(page_text(1), "Footer");
}

static void a_pdf_has_no_time_stamp_and_no_unasked_answers(void **state)
{
    (void)state;
    make_pdf(MINI, "--paper letter");
    const char *facts = expect(0, "pdfinfo a.pdf | tr -s ' '").out;
    assert_contains(facts, "Pages: 1\n");
    assert_contains(facts, "(letter)");
    assert_lacks(facts, "Date");
    expect(0, "pzl convert a.yaml --to pdf --paper letter --threads 1 | cmp - a.pdf");
}

static void a_booklet_numbers_its_puzzles_and_ends_with_their_keys(void **state)
{
    (void)state;
    make_pdf(MINI "---\ntype: cube\nscramble: R\nsolution: {moves: R'}\n---\ntype: cube\nscramble: U\n---\n" MINI,
             "--solution");
    assert_contains(page_text(1), "1.Mini");
    assert_string_equal(page_text(2), "2.CubeScrambleR3.CubeScrambleU2");
    assert_contains(page_text(3), "4.Mini");
    assert_contains(page_text(4), "BOW2.Cube:answerkeySolution(1move)R'4.Mini:answerkey");
}

static void a_booklet_has_as_many_puzzles_to_a_page_as_are_asked_for(void **state)
{
    (void)state;
    make_pdf(expect(0, "for move in R U F L D B; do printf -- '---\\ntype: cube\\nscramble: %%s\\n' $move; done").out,
             "--per-page 5");
    assert_contains(page_text(1), "5.CubeScrambleD");
    assert_string_equal(page_text(2), "6.CubeScrambleB2");
}

static void a_board_and_its_pieces_share_a_page(void **state)
{
    (void)state;
    make_pdf(expect(0, "pzl generate piece-fitting --rule holes --size 14 --seed 1").out, "");
    assert_contains(page_text(1), "Pieces");
}

static void hangul_prints_under_korean_headings(void **state)
{
    (void)state;
    need("fc-list :lang=ko | grep -q .", "a Korean font");
    make_pdf(KOREAN, "--solution");
    assert_contains(page_text(1), "가로1책을넣는것");
    assert_contains(page_text(2), "정답");
}

static void a_letter_that_no_font_has_is_warned_of(void **state)
{
    (void)state;
    make_pdf(MINI, "");
    write_file("a.yaml", MINI "notes: \"\\U0010FF00\"");
    assert_contains(expect(0, "pzl convert a.yaml a.pdf").err, "(U+10FF00)");
    expect(1, "pzl convert a.yaml b.pdf --strict");
    expect(1, "test -e b.pdf");
}

static void a_noncharacter_does_not_spoil_the_file(void **state)
{
    (void)state;
    make_pdf(MINI, "");
    write_file("a.yaml", "type: cube\nscramble: R\ntitle: \"a\\uFDD0\\uFFFE b\"\nnotes: \"c\\uFFFF\"");
    expect(0, "pzl convert a.yaml a.pdf");
    assert_contains(page_text(1), "Scramble");
}

static void a_build_without_cairo_says_that_pdf_is_missing(void **state)
{
    (void)state;
    assert_contains(expect(2, "PZL_PLUGIN_PATH='" ABSENT_FOLDER "' pzl convert cube R -o a.pdf").err, "PDF is missing");
    expect(1, "test -e a.pdf");
}

static void five_scrambles_of_a_large_cube_share_a_page(void **state)
{
    (void)state;
    make_pdf(expect(0, "pzl generate cube --size 7 -n 6 --seed 1 --no-solution").out, "");
    assert_contains(page_text(1), "5.CubeScramble");
    assert_contains(page_text(2), "6.CubeScramble");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_answer_key_has_a_page_of_its_own),
        TEST(the_footer_stays_on_the_page_of_its_puzzle),
        TEST(a_pdf_has_no_time_stamp_and_no_unasked_answers),
        TEST(a_booklet_numbers_its_puzzles_and_ends_with_their_keys),
        TEST(a_booklet_has_as_many_puzzles_to_a_page_as_are_asked_for),
        TEST(a_board_and_its_pieces_share_a_page),
        TEST(hangul_prints_under_korean_headings),
        TEST(a_letter_that_no_font_has_is_warned_of),
        TEST(a_noncharacter_does_not_spoil_the_file),
        TEST(a_build_without_cairo_says_that_pdf_is_missing),
        TEST(five_scrambles_of_a_large_cube_share_a_page),
    };
    return RUN_TESTS(tests);
}

/* Styled text and enumerations. */
#include "support/support.h"

#include <pzl/kits/crossword.h>
#include <string.h>

static void check(const char *html, const char *plain, const char *safe)
{
    struct crossword_text text = crossword_from_html(test_job(), html, NULL);
    assert_string_equal(text.plain, plain);
    assert_string_equal(text.html ? text.html : "(none)", safe ? safe : "(none)");
}

static void tags_become_their_safe_equals(void **state)
{
    (void)state;
    check("<EM class=\"x\">Jaws</EM> <strong>star</strong>", "Jaws star", "<i>Jaws</i> <b>star</b>");
    check("H<sub>2</sub>O<br/>ice", "H2O\nice", "H<sub>2</sub>O<br>ice");
    check("<span style=\"font-style: italic\">Emma</span>", "Emma", "<i>Emma</i>");
    check("<p>One</p><p>Two</p>", "One\nTwo", NULL);
    check("<b>never closed", "never closed", "<b>never closed</b>");
    check("<b><i>crossed</b></i> tags", "crossed tags", "<b><i>crossed</i></b> tags");
}

static void scripts_and_attributes_leave_nothing(void **state)
{
    (void)state;
    check("Pet<script>alert('<b>')</script><!-- x -->", "Pet", NULL);
    check("<b onclick=\"go()\">Pet</b>", "Pet", "<b>Pet</b>");
    check("Pet<svg><template><desc><select></select></body></svg>", "Pet", NULL);
    check("<table><math><template><mi><select></select><caption></template>x</table>", "x", NULL);
    bool dropped = false;
    assert_string_equal(crossword_from_html(test_job(), "<a href=\"page\">Pet</a><img src=x>", &dropped).plain, "Pet");
    assert_true(dropped);
}

static void what_only_looks_like_markup_stays_text(void **state)
{
    (void)state;
    check("a <b and c> d", "a <b and c> d", NULL);
    check("<DOWN> & <3 AT&T &nosuch;", "<DOWN> & <3 AT&T &nosuch;", NULL);
    check("a<b, cut&copy, </nothing>", "a<b, cut&copy, </nothing>", NULL);
    check("<i>&lt;b&gt;</i> &amp;amp;", "<b> &amp;", "<i>&lt;b&gt;</i> &amp;amp;");
}

static void entities_are_decoded(void **state)
{
    (void)state;
    check("caf&eacute; &#233; &#xE9; e&#769; &#151; &#0; &#xD800;", "café é é é — \uFFFD \uFFFD", NULL);
}

static void entities_are_decoded_without_touching_tags(void **state)
{
    (void)state;
    assert_string_equal(crossword_decode_entities(test_job(), "<b>&frac13;&semi;&#32;&fjlig;&notit; &#xyz; &amp;lt;"),
                        "<b>⅓; fj&notit; &#xyz; &lt;");
}

static void too_many_tags_are_refused(void **state)
{
    (void)state;
    expect(0, "(printf 'type: crossword\\ngrid: [AB]\\nclues: {across: [{number: 1, html: \"';"
              "printf '<div>%%.0s' {1..5000}; echo 'x\"}]}') >deep.yaml");
    assert_contains(expect(2, "pzl convert deep.yaml").err, "[limit]");
}

static void reducing_twice_changes_nothing(void **state)
{
    (void)state;
    static const char *const pieces[] = {"<b>", "</b>",  "<i>",  "</i>", "<sup>", "<br>", "<p>",     "</p>", "<", ">",
                                         "&",   "&amp;", "&lt;", "x",    " ",     "한",   "<u a=\"", "\"",   "\n"};
    for (int round = 0; round < 2000; round++) {
        pzl_buffer *html = pzl_buffer_new(test_job());
        for (uint64_t left = test_random(12); left > 0; left--)
            pzl_append_text(html, pieces[test_random(sizeof pieces / sizeof *pieces)]);
        struct crossword_text once = crossword_from_html(test_job(), pzl_buffer_text(html), NULL);
        pzl_truncate(html, 0);
        crossword_append_html(html, once);
        check(pzl_buffer_text(html), once.plain, once.html);
        pzl_truncate(html, 0);
        for (const struct crossword_run *run = crossword_runs(test_job(), once); run->text; run++)
            pzl_append_text(html, run->text);
        assert_string_equal(pzl_buffer_text(html), once.plain);
    }
}

/* A comment changes nothing, but is not of the safe form, so it sends the text to the parser. */
static void the_safe_form_is_read_as_the_parser_reads_it(void **state)
{
    (void)state;
    static const char *const pieces[] = {"<b>", "</b>", "<i>",    "</i>",  "<sub>", "</sub>", "<s>", "</s>", "<br>",
                                         "& ",  "&lt;", "&quot;", "&#39;", "&amp;", "x",      " ",   "é",    ">"};
    for (int round = 0; round < 3000; round++) {
        pzl_buffer *html = pzl_buffer_new(test_job());
        pzl_append_text(html, "<!---->");
        for (uint64_t left = test_random(9); left > 0; left--)
            pzl_append_text(html, pieces[test_random(sizeof pieces / sizeof *pieces)]);
        struct crossword_text parsed = crossword_from_html(test_job(), pzl_buffer_text(html), NULL);
        check(pzl_buffer_text(html) + strlen("<!---->"), parsed.plain, parsed.html);
    }
}

static void enumerations_add_up(void **state)
{
    (void)state;
    assert_int_equal(crossword_enumeration_total("4,3-2"), 9);
    assert_int_equal(crossword_enumeration_total("5 5 5"), 15);
    assert_int_equal(crossword_enumeration_total("9, 2 words"), 9);
    assert_int_equal(crossword_enumeration_total("9, two words"), 9);
    assert_int_equal(crossword_enumeration_total("two words"), 0);
    assert_int_equal(crossword_enumeration_total("4,?"), 0);
    assert_string_equal(crossword_enumerate(test_job(), "jack-in-the-box toy"), "4-2-3-3,3");
    assert_string_equal(crossword_enumerate(test_job(), "don't 가나"), "4,2");
}

static void an_enumeration_is_found_only_at_the_end(void **state)
{
    (void)state;
    size_t length = 0;
    assert_string_equal(crossword_trailing_enumeration(test_job(), "Pet (old) (4,3) ", &length), "4,3");
    assert_int_equal(length, strlen("Pet (old)"));
    assert_null(crossword_trailing_enumeration(test_job(), "Pet (4) of old", NULL));
    assert_null(crossword_trailing_enumeration(test_job(), "Pet (2 wds.)", NULL));
    assert_null(crossword_trailing_enumeration(test_job(), "Pet (1st)", NULL));
}

static void raised_and_lowered_figures_keep_their_meaning_without_styles(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"10<sup>30</sup> kg", "10^30 kg"}, {"x<sup>n+1</sup>", "x^(n+1)"},
                                           {"mc<sup>2</sup>x", "mc^(2)x"},     {"101<sub>2</sub>", "101_2"},
                                           {"H<sub>2</sub>O", "H2O"},          {"1<sup>st</sup> <i>of</i>", "1st of"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_string_equal(crossword_unstyled(test_job(), crossword_from_html(test_job(), cases[i][0], NULL)),
                            cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(tags_become_their_safe_equals),
        TEST(scripts_and_attributes_leave_nothing),
        TEST(what_only_looks_like_markup_stays_text),
        TEST(entities_are_decoded),
        TEST(reducing_twice_changes_nothing),
        TEST(the_safe_form_is_read_as_the_parser_reads_it),
        TEST(enumerations_add_up),
        TEST(entities_are_decoded_without_touching_tags),
        TEST(too_many_tags_are_refused),
        TEST(an_enumeration_is_found_only_at_the_end),
        TEST(raised_and_lowered_figures_keep_their_meaning_without_styles),
    };
    return RUN_TESTS(tests);
}

#include "support/support.h"
#include "xml.h"

#include <string.h>

static pzl_input *input_of(const char *text)
{
    return pzl_open_bytes(test_job(), "a.xml", text, strlen(text));
}

/* NULL if the text is refused. */
static const struct xml_node *parse(const char *text)
{
    const struct xml_node *root;
    pzl_result result = xml_read(test_job(), input_of(text), &root);
    assert_int_equal(result, root ? PZL_DONE : PZL_MALFORMED);
    return root;
}

static const char *text_of(const char *xml)
{
    return xml_text(test_job(), parse(xml));
}

static void mixed_content_keeps_its_order_and_spaces(void **state)
{
    (void)state;
    assert_string_equal(text_of("<a>one <i>two</i> <b>th<!-- no -->ree</b><![CDATA[ <&nbsp;>]]></a>"),
                        "one two three <&nbsp;>");
}

static void elements_know_their_places_after_leading_blank_lines(void **state)
{
    (void)state;
    const struct xml_node *child = xml_child(parse("\n<?xml version='1.0'?>\n<a>\n  <b/></a>"), "b");
    assert_int_equal(child->line, 4);
    assert_int_equal(child->column, 3);
}

static void prefixes_are_ignored_but_a_plain_name_wins(void **state)
{
    (void)state;
    const struct xml_node *root = parse("<x:a xmlns:id='no' r:id='7' r:n='1' n='2'><x:b/></x:a>");
    assert_non_null(xml_child(root, "b"));
    assert_string_equal(xml_attribute(root, "id"), "7");
    assert_string_equal(xml_attribute(root, "n"), "2");
}

static void html_entities_and_stray_ampersands_are_text(void **state)
{
    (void)state;
    assert_string_equal(text_of("<a>caf&eacute; &Lstrok; R&B &unknown; &amp;lt; &#x41;&</a>"),
                        "café Ł R&B &unknown; &lt; A&");
    assert_string_equal(xml_attribute(parse("<a b='&hellip;&LT;'/>"), "b"), "…<");
}

static void entity_declarations_are_refused(void **state)
{
    (void)state;
    assert_null(parse("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>"));
    assert_null(parse("<!DOCTYPE a [<!ENTITY e SYSTEM 'other.txt'>]><a>&e;</a>"));
}

static void an_external_dtd_is_not_loaded(void **state)
{
    (void)state;
    write_file("a.dtd", "<!ENTITY e 'loaded'>");
    assert_string_equal(text_of("<!DOCTYPE a SYSTEM 'a.dtd'><a>&e;</a>"), "&e;");
}

static void text_that_is_not_utf8_is_what_it_declares(void **state)
{
    (void)state;
    assert_string_equal(text_of("<a>caf\xE9 noir</a>"), "café noir");
    assert_string_equal(text_of("<?xml version='1.0' encoding='ISO-8859-1'?><a>café</a>"), "café");
    assert_string_equal(text_of("<?xml version='1.0' encoding='windows-1251'?><a>\xE4\xE0</a>"), "да");
    assert_string_equal(text_of("<?xml version='1.0' encoding='ISO-8859-1'?><a>\xB0\xA1\xB0\xA1</a>"), "°¡°¡");
    assert_string_equal(text_of("<?xml version='1.0' encoding='EUC-KR'?><a>\xB0\xA1</a>"), "가");
    assert_null(parse("<?xml version='1.0' encoding='UTF-8'?><a>caf\xE9</a>"));
    assert_null(parse("<?xml version='1.0' encoding='none-such'?><a>\xE4</a>"));
}

static const char *nested(size_t depth)
{
    const char *text = "";
    for (size_t i = 0; i < depth; i++)
        text = pzl_format(test_job(), "<a>%s</a>", text);
    return text;
}

static void nesting_stops_at_the_limit(void **state)
{
    (void)state;
    assert_non_null(parse(nested(XML_MAX_DEPTH)));
    assert_null(parse(nested(XML_MAX_DEPTH + 1)));
}

static void an_element_is_written_back_as_it_was(void **state)
{
    (void)state;
    const char *text = "<x:a b=\"1&#10;&lt;2\">one &amp; <i>two</i><c/></x:a>";
    pzl_buffer *out = pzl_buffer_new(test_job());
    xml_write(out, parse(text));
    assert_string_equal(pzl_buffer_text(out), text);
}

static pzl_result collect(pzl_job *job, const struct xml_node *element, void *texts)
{
    const char *text = xml_text(job, element);
    pzl_print(texts, "[%s]", text);
    return strcmp(text, "stop") == 0 ? PZL_STOP : PZL_DONE;
}

static void elements_are_visited_one_by_one_until_told_to_stop(void **state)
{
    (void)state;
    pzl_buffer *texts = pzl_buffer_new(test_job());
    pzl_input *input = input_of("<a>x<b><r>1<r>2</r></r></b><r/><r>stop</r><r>3</r></a>");
    assert_int_equal(xml_read_each(test_job(), input, (const char *[]){"r", NULL}, collect, texts), PZL_STOP);
    assert_string_equal(pzl_buffer_text(texts), "[12][][stop]");
}

static void the_root_is_found_behind_a_prolog(void **state)
{
    (void)state;
    assert_true(xml_has_root("<?xml version='1.0'?>\n<!-- <b> --><!DOCTYPE a>\n<x:a>", "a"));
    assert_false(xml_has_root("<ab>", "a"));
    assert_false(xml_has_root("a: <a>", "a"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(mixed_content_keeps_its_order_and_spaces),
        TEST(elements_know_their_places_after_leading_blank_lines),
        TEST(prefixes_are_ignored_but_a_plain_name_wins),
        TEST(html_entities_and_stray_ampersands_are_text),
        TEST(entity_declarations_are_refused),
        TEST(an_external_dtd_is_not_loaded),
        TEST(text_that_is_not_utf8_is_what_it_declares),
        TEST(nesting_stops_at_the_limit),
        TEST(an_element_is_written_back_as_it_was),
        TEST(elements_are_visited_one_by_one_until_told_to_stop),
        TEST(the_root_is_found_behind_a_prolog),
    };
    return RUN_TESTS(tests);
}

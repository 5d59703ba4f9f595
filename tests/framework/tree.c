#include <string.h>

#include "support/support.h"

static pzl_node *parse(const char *json)
{
    return pzl_put_json(pzl_document(test_job()), NULL, json, strlen(json), 1, 1);
}

static void a_replaced_value_keeps_its_position_and_place(void **state)
{
    (void)state;
    pzl_node *map = parse("{\"a\": 1,\n \"é\": 2, \"c\": 3}");
    const pzl_node *old = pzl_get(map, "é");
    const pzl_node *new = pzl_put_text(map, "e\xCC\x81", "two");
    assert_string_equal(pzl_key(map, 1), "é");
    assert_int_equal(pzl_count(map), 3);
    assert_int_equal(pzl_line_of(new), 2);
    assert_int_equal(pzl_column_of(new), 7);
    assert_string_equal(pzl_text(old), "2");
}

static void a_large_map_agrees_with_a_plain_array(void **state)
{
    (void)state;
    enum { KEYS = 300 };
    int64_t model[KEYS] = {0};
    pzl_node *map = pzl_document(test_job());
    for (int64_t step = 1; step < 5000; step++) {
        size_t key = test_random(KEYS);
        const char *name = pzl_format(test_job(), "k%zu", key);
        assert_int_equal(pzl_int(pzl_get(map, name), 0), model[key]);
        model[key] = test_random(4) ? step : 0;
        if (model[key])
            pzl_put_int(map, name, step);
        else
            pzl_remove(map, name);
    }
}

static void bare_scalars_keep_their_spelling(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        pzl_kind kind;
    } cases[] = {{"NO", PZL_TEXT},   {"007", PZL_TEXT},  {"4.50", PZL_NUMBER}, {"-1e+3", PZL_NUMBER}, {"1.", PZL_TEXT},
                 {"TRUE", PZL_BOOL}, {"tRUE", PZL_TEXT}, {"NULL", PZL_NULL},   {"-", PZL_TEXT},       {"1e", PZL_TEXT}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const pzl_node *node = pzl_put_bare(pzl_document(test_job()), "key", cases[i].text);
        assert_int_equal(pzl_kind_of(node), cases[i].kind);
        assert_string_equal(pzl_text(node), cases[i].text);
    }
}

static void whole_numbers_are_read_to_the_last_bit_and_no_further(void **state)
{
    (void)state;
    const pzl_node *map = parse("{\"least\": -9223372036854775808, \"over\": 9223372036854775808, \"padded\": \"+007\","
                                "\"sheet\": 3.00, \"thousands\": 3.000, \"half\": 3.5}");
    assert_true(pzl_int(pzl_get(map, "least"), 0) == INT64_MIN);
    assert_int_equal(pzl_int(pzl_get(map, "padded"), 0), 7);
    assert_int_equal(pzl_int(pzl_get(map, "sheet"), 0), 3);
    assert_int_equal(pzl_int(pzl_get(map, "over"), 1), 1);
    assert_int_equal(pzl_int(pzl_get(map, "thousands"), 1), 1);
    assert_int_equal(pzl_int(pzl_get(map, "half"), 1), 1);
}

static void json_gives_integers_beyond_a_double_as_text(void **state)
{
    (void)state;
    assert_value(parse("{\"v\": [9007199254740992, -9007199254740993, 1.00000000000000000001]}"), "v",
                 "[9007199254740992,\"-9007199254740993\",1.00000000000000000001]");
}

static void json_escapes_are_read_and_controls_are_written_as_escapes(void **state)
{
    (void)state;
    assert_value(parse("{\"v\": [\"\\ud83d\\ude00\\ud83d\\/\\u001b\\u009b\\\"\"]}"), "v",
                 "[\"😀\xEF\xBF\xBD/\\u001b\\u009b\\\"\"]");
}

static void bad_json_is_refused(void **state)
{
    (void)state;
    static const char *const cases[] = {"{\"a\":1,}",        "{\"a\":01}", "{\"a\":\"\\u000\"}",
                                        "{\"a\":1,\"a\":2}", "{a:1}",      "{} {}",
                                        "{\"a\":[1}",        "{\"a\":\"b", "[]"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_null(parse(cases[i]));
    assert_value(parse("{\"a\":\"\\u0000\"}"), "a", "\uFFFD");
}

static void pictures_are_trimmed_and_keep_blank_lines_between_layers(void **state)
{
    (void)state;
    pzl_node *map = parse("{\"text\": \"\\n AB \\r\\n\\nCD\\n\\n\", \"rows\": [\"AB\", 12]}");
    assert_string_equal(pzl_need_picture(map, "text"), "AB\n\nCD\n");
    assert_string_equal(pzl_need_picture(map, "rows"), "AB\n12\n");
}

static void equality_ignores_the_order_of_keys_but_not_kinds(void **state)
{
    (void)state;
    assert_true(pzl_equal(parse("{\"a\": [1], \"b\": null}"), parse("{\"b\": null, \"a\": [1]}")));
    assert_false(pzl_equal(parse("{\"a\": [1]}"), parse("{\"a\": [\"1\"]}")));
    assert_false(pzl_equal(parse("{\"a\": null}"), parse("{\"b\": null}")));
}

static void scientific_notation_is_a_whole_number_only_with_every_digit(void **state)
{
    (void)state;
    const pzl_node *map =
        parse("{\"good\": [-2E+00, 1.204E+03, 3.00E+00, 1.50e1, \"−7\"],"
              "\"bad\": [1.2E+03, 1e3, 1.25E+01, 5E-01, \"1e\", \"2 eggs\", 1e99999999999999999999]}");
    static const int64_t expected[] = {-2, 1204, 3, 15, -7};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        assert_true(pzl_int(pzl_item(pzl_get(map, "good"), i), 0) == expected[i]);
    for (size_t i = 0; i < pzl_count(pzl_get(map, "bad")); i++)
        assert_int_equal(pzl_int(pzl_item(pzl_get(map, "bad"), i), 99), 99);
}

/* JSON that is made at random beside the tree that it means, places and all. */
struct spelling {
    pzl_buffer *json;
    size_t line, column;
};

static void spell(struct spelling *spelling, const char *text)
{
    pzl_append_text(spelling->json, text);
    for (; *text; text++) {
        spelling->line += *text == '\n';
        spelling->column = *text == '\n' ? 1 : spelling->column + ((*text & 0xC0) != 0x80);
    }
}

static pzl_node *spell_text(struct spelling *spelling, pzl_node *parent, const char *key)
{
    static const char *const letters[][2] = {{"A", "A"}, {"#", "#"}, {",", ","}, {"é", "é"}, {"\\\"", "\""}};
    pzl_buffer *text = pzl_buffer_new(test_job());
    spell(spelling, "\"");
    for (uint64_t left = test_random(2) ? 1 : test_random(40); left > 0; left--) {
        uint64_t letter = test_random(test_random(8) ? 3 : 5);
        spell(spelling, letters[letter][0]);
        pzl_append_text(text, letters[letter][1]);
    }
    spell(spelling, "\"");
    return pzl_put_text(parent, key, pzl_buffer_text(text));
}

static void spell_value(struct spelling *spelling, pzl_node *parent, const char *key, int depth)
{
    static const char *const gaps[] = {"", " ", " ", " ", "\n  ", " \t", "\r\n                    "};
    static const char *const bare[] = {"0", "7", "42", "1234", "123456789", "-1", "0.5", "1e3", "true", "null"};
    spell(spelling, gaps[test_random(sizeof gaps / sizeof *gaps)]);
    const struct spelling start = *spelling;
    pzl_node *node;
    if (depth > 0) {
        bool map = test_random(3) == 0;
        node = map ? pzl_put_map(parent, key) : pzl_put_list(parent, key);
        spell(spelling, map ? "{" : "[");
        for (uint64_t i = 0, count = test_random(depth == 1 ? 80 : 5); i < count; i++) {
            const char *name = map ? pzl_format(test_job(), "key%*d", (int)(i % 20), (int)i) : NULL;
            spell(spelling, i ? "," : "");
            spell(spelling, map ? pzl_format(test_job(), "\"%s\":", name) : "");
            spell_value(spelling, node, name, depth - 1);
        }
        spell(spelling, map ? "}" : "]");
    } else if (test_random(2)) {
        node = spell_text(spelling, parent, key);
    } else {
        const char *word = bare[test_random(sizeof bare / sizeof *bare)];
        spell(spelling, word);
        node = pzl_put_bare(parent, key, word);
    }
    pzl_set_place(node, start.line, start.column);
}

static void check_places(const pzl_node *found, const pzl_node *wanted)
{
    assert_int_equal(pzl_line_of(found), pzl_line_of(wanted));
    assert_int_equal(pzl_column_of(found), pzl_column_of(wanted));
    for (size_t i = 0; i < pzl_count(wanted); i++)
        check_places(pzl_item(found, i), pzl_item(wanted, i));
}

static void random_json_is_read_with_its_places(void **state)
{
    (void)state;
    for (int round = 0; round < 200; round++) {
        struct spelling spelling = {pzl_buffer_new(test_job()), 1, 1};
        pzl_node *wanted = pzl_document(test_job());
        spell_value(&spelling, wanted, "value", (int)test_random(4));
        /* With no byte to spare, so that a sanitizer sees any that is read past the end. */
        size_t length = pzl_buffer_length(spelling.json);
        char *json = memcpy(pzl_alloc(test_job(), length, 1), pzl_buffer_text(spelling.json), length);
        pzl_node *found = pzl_document(test_job());
        assert_non_null(pzl_put_json(found, "value", json, length, 1, 1));
        assert_true(pzl_equal(wanted, found));
        check_places(found, wanted);
    }
}

static void the_texts_of_a_row_are_null_where_it_has_none(void **state)
{
    (void)state;
    const char *texts[6] = {"", "", "", "", "", "untouched"};
    pzl_texts(pzl_get(parse("{\"row\": [\"A\", 12, null, [1]]}"), "row"), texts, 5);
    assert_string_equal(texts[0], "A");
    assert_string_equal(texts[1], "12");
    assert_true(!texts[2] && !texts[3] && !texts[4]);
    assert_string_equal(texts[5], "untouched");
}

static void a_key_that_stands_twice_is_found_among_any_number(void **state)
{
    (void)state;
    const char *keys = "";
    for (int count = 1; count < 140; count++) {
        keys = pzl_format(test_job(), "%s\"k%d\": 1, ", keys, count);
        assert_non_null(parse(pzl_format(test_job(), "{\"a\": {%s\"k0\": 1}}", keys)));
        assert_null(parse(pzl_format(test_job(), "{\"a\": {%s\"\\u006b%d\": 1}}", keys, 1 + count / 2)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_replaced_value_keeps_its_position_and_place),
        TEST(a_large_map_agrees_with_a_plain_array),
        TEST(bare_scalars_keep_their_spelling),
        TEST(whole_numbers_are_read_to_the_last_bit_and_no_further),
        TEST(json_gives_integers_beyond_a_double_as_text),
        TEST(json_escapes_are_read_and_controls_are_written_as_escapes),
        TEST(bad_json_is_refused),
        TEST(random_json_is_read_with_its_places),
        TEST(the_texts_of_a_row_are_null_where_it_has_none),
        TEST(a_key_that_stands_twice_is_found_among_any_number),
        TEST(pictures_are_trimmed_and_keep_blank_lines_between_layers),
        TEST(equality_ignores_the_order_of_keys_but_not_kinds),
        TEST(scientific_notation_is_a_whole_number_only_with_every_digit),
    };
    return RUN_TESTS(tests);
}

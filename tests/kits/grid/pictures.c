#include <pzl/kits/grid.h>
#include <string.h>

#include "support/support.h"

/* Reads a JSON value as a picture, and gives its extent and its cells, or "refused". */
static const char *cells_of(const char *json, pzl_picture_form *form)
{
    pzl_job *job = test_job();
    form->what = "the grid";
    pzl_picture *picture =
        pzl_picture_read(job, pzl_put_json(pzl_document(job), "grid", json, strlen(json), 1, 1), form);
    if (!picture)
        return "refused";
    pzl_buffer *out = pzl_buffer_new(job);
    pzl_print(out, "%dx%dx%d", picture->extent[0], picture->extent[1], picture->extent[2]);
    for (size_t cell = 0; cell < picture->volume; cell++) {
        if (picture->values)
            pzl_print(out, " %d", picture->values[cell]);
        else
            pzl_print(out, " %s", picture->texts[cell] ? picture->texts[cell] : "-");
    }
    return pzl_buffer_text(out);
}

#define assert_cells(json, wanted, ...) assert_string_equal(cells_of(json, PZL_PICTURE_FORM(__VA_ARGS__)), wanted)

static void a_cell_is_a_grapheme_however_rows_are_given(void **state)
{
    (void)state;
    assert_cells("\"가q\u0303\\r\\n \\n\\n🇰🇷\u3000b\"", "2x2x1 가 q\u0303 🇰🇷 b", .flags = 0);
    assert_cells("[\"a é\", \"cd\\nef\"]", "3x2x1 A É C D E F", .flags = PZL_PICTURE_UPPER);
    assert_cells("[[\"ab\", null], \"c d\", [1, \"\"]]", "3x2x1 ab . c d 1 .", .flags = 0);
    assert_cells("\"1|2\\n-+─\\n3│4\"", "2x2x1 1 2 3 4", .frame = "|+-");
}

static void tokens_need_spaces_only_where_they_are_long(void **state)
{
    (void)state;
    assert_cells("\"12 . 3\\\\4\\n #.5 \\n.  .  10\"", "3x3x1 12 . 3\\4 # . 5 . . 10", .flags = PZL_PICTURE_TOKENS);
    assert_cells("\"12 .\\n345\"", "refused", .flags = PZL_PICTURE_TOKENS);
}

static void blank_lines_part_layers_and_ragged_rows_are_filled(void **state)
{
    (void)state;
    const unsigned flags = PZL_PICTURE_LAYERS | PZL_PICTURE_RAGGED;
    assert_cells("\"\\nx\\n.X\\n\\n\\n?x\\n\"", "2x2x2 1 0 0 1 0 1 0 0", .flags = flags, .marks = ".X", .blanks = "?");
    assert_cells("\"a b\\n \\nc\"", "1x2x2 a b c -", .flags = flags);
    assert_cells("[\"a\", \"\", \"b\"]", "1x1x2 a b", .flags = flags);
    assert_cells("[\"a\", \"b\"]", "2x1x1 a b", .flags = flags);
    assert_cells("\"a\\nb\\n\\nc\"", "refused", .flags = PZL_PICTURE_LAYERS);
}

static void a_picture_must_have_the_form_that_is_asked_for(void **state)
{
    (void)state;
    assert_cells("\"ab cd\\nef\"", "3x2x1 a b c d e f", .flags = PZL_PICTURE_JOINED, .rows = 3, .columns = 2);
    assert_cells("\"abc\\ndef\"", "refused", .flags = PZL_PICTURE_JOINED, .rows = 3, .columns = 2);
    assert_cells("\"abcd\"", "refused", .rows = 2, .columns = 2);
    assert_cells("\"ab\"", "refused", .rows = 2);
    assert_cells("\"abc\"", "refused", .max_side = 2);
    assert_cells("\"X X\"", "refused", .flags = PZL_PICTURE_TIGHT, .marks = ".X");
    const char *no_pictures[] = {"\" \\n\"", "null", "{\"a\": 1}", "[]", "[\"a\", null]", "[[]]", "[{\"a\": 1}]"};
    for (size_t i = 0; i < sizeof no_pictures / sizeof *no_pictures; i++)
        assert_cells(no_pictures[i], "refused", .flags = 0);
}

static void what_is_put_is_read_back(void **state)
{
    (void)state;
    static const char *const tokens[] = {".", "7", "12", "3\\45", "한"};
    pzl_job *job = test_job();
    for (int round = 0; round < 200; round++) {
        int32_t extent[] = {1 + (int32_t)test_random(4), 1 + (int32_t)test_random(4), 1 + (int32_t)test_random(3)};
        extent[PZL_LAYER] = extent[PZL_COLUMN] == 1 ? 1 : extent[PZL_LAYER];
        uint8_t values[4 * 4 * 3];
        const char *texts[4 * 4 * 3];
        for (size_t cell = 0; cell < sizeof values; cell++) {
            values[cell] = (uint8_t)test_random(5);
            texts[cell] = tokens[values[cell]];
        }
        pzl_node *map = pzl_document(job);
        pzl_picture_put(job, map, "marks", extent, values, ".aA#?");
        pzl_picture_put_texts(job, map, "tokens", extent, texts, true);
        pzl_picture_form *form = PZL_PICTURE_FORM(.what = "it", .flags = PZL_PICTURE_LAYERS | PZL_PICTURE_TOKENS);
        const pzl_picture *of_tokens = pzl_picture_read(job, pzl_get(map, "tokens"), form);
        form->marks = ".aA#?";
        const pzl_picture *of_marks = pzl_picture_read(job, pzl_get(map, "marks"), form);
        assert_memory_equal(of_tokens->extent, extent, sizeof extent);
        assert_memory_equal(of_marks->extent, extent, sizeof extent);
        assert_memory_equal(of_marks->values, values, pzl_grid_volume(extent));
        for (size_t cell = 0; cell < of_tokens->volume; cell++)
            assert_string_equal(of_tokens->texts[cell], texts[cell]);
    }
}

static void parts_of_letters_do_not_stand_alone(void **state)
{
    (void)state;
    const char *whole[] = {"A", "#", "é", "가", "🇰🇷", "🟥"};
    const char *parts[] = {" ", "\t", "\xC2\x85", "\u00A0", "\u0301", "\u1100", "\u1161", "\u11A8", "🇰"};
    for (size_t i = 0; i < sizeof whole / sizeof *whole; i++)
        assert_true(pzl_letter_stands_alone(whole[i], strlen(whole[i])));
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        assert_false(pzl_letter_stands_alone(parts[i], strlen(parts[i])));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_cell_is_a_grapheme_however_rows_are_given),
        TEST(tokens_need_spaces_only_where_they_are_long),
        TEST(blank_lines_part_layers_and_ragged_rows_are_filled),
        TEST(a_picture_must_have_the_form_that_is_asked_for),
        TEST(what_is_put_is_read_back),
        TEST(parts_of_letters_do_not_stand_alone),
    };
    return RUN_TESTS(tests);
}

/* The largest grid that the common formats all hold. */
#include "support/support.h"

enum { SIDE = 255 };

static void a_grid_of_255_by_255_comes_back_from_each_text_format(void **state)
{
    (void)state;
    static const char *const formats[] = {"acrosstext", "xd", "exolve"};
    pzl_buffer *text = pzl_buffer_new(test_job());
    pzl_append_text(text, "grid: |");
    for (int i = 0; i < SIDE * SIDE; i++)
        pzl_print(text, "%s%c", i % SIDE ? "" : "\n  ", "ABCDE#"[test_random(6)]);
    write_file("in.yaml", pzl_buffer_text(text));
    const char *grid = expect(0, "pzl convert in.yaml --get grid").out;
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        expect(0, "pzl convert in.yaml --to %s -o out --strict", formats[i]);
        assert_string_equal(expect(0, "pzl convert out --get grid").out, grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(a_grid_of_255_by_255_comes_back_from_each_text_format)};
    return RUN_TESTS(tests);
}

/* The page layout, through a painter that only records where things go. */
#include <math.h>
#include <string.h>

#include "page.h"
#include "support/support.h"

/* Every letter is half as wide as the type is large, and each clue's words are made of CLUE_LETTER. */
enum { MOST_MARKS = 20000, MARGIN = 36, CLUE_LETTER = 'x' };
static const struct paper LETTER = {612, 792};

struct trace {
    size_t page;
    struct box box;
    const char *text; /* NULL for a stroke */
};

struct recorder {
    struct painter painter;
    struct trace marks[MOST_MARKS];
    size_t count, pages;
};

static void record(struct painter *painter, struct box box, const char *text)
{
    struct recorder *recorder = (struct recorder *)painter;
    assert_true(recorder->count < MOST_MARKS);
    recorder->marks[recorder->count++] = (struct trace){recorder->pages, box, text};
}

static double measure(struct painter *painter, const char *text, unsigned styles)
{
    (void)painter;
    (void)styles;
    return (double)pzl_letter_count(text) / 2;
}

static void stroke(struct painter *painter, const struct segment *segments, size_t count, struct pen pen)
{
    (void)pen;
    for (const struct segment *line = segments; line < segments + count; line++)
        record(painter, (struct box){line->from.x, line->from.y, line->to.x - line->from.x, line->to.y - line->from.y},
               NULL);
}

static void write_lettering(struct painter *painter, const struct lettering *lettering)
{
    double width = lettering->size * measure(painter, lettering->spans->text, 0);
    double left = lettering->at.x - width * lettering->anchor / ANCHOR_RIGHT;
    record(painter, (struct box){left, lettering->at.y - 0.8 * lettering->size, width, lettering->size},
           lettering->spans->text);
}

static void end_page(struct painter *painter, double height)
{
    (void)height;
    ((struct recorder *)painter)->pages++;
}

/* Adds a list of clues with up to `longest` words each, and returns how many letters they have. */
static size_t add_list(pzl_node *blocks, size_t clues, size_t longest)
{
    static const char word[] = "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx";
    pzl_node *block = pzl_put_map(blocks, NULL);
    pzl_put_text(block, "heading", "Heading");
    pzl_node *items = pzl_put_list(block, "items");
    size_t letters = 0;
    for (size_t i = 0; i < clues; i++) {
        pzl_buffer *text = pzl_buffer_new(test_job());
        for (size_t words = 1 + test_random(longest); words > 0; words--) {
            size_t length = 1 + test_random(test_random(100) ? 7 : sizeof word - 1);
            pzl_print(text, "%.*s ", (int)length, word);
            letters += length;
        }
        pzl_node *item = pzl_put_map(items, NULL);
        pzl_put_format(item, "label", test_random(30) ? "%zu" : "%zu, 10, 20", i + 1);
        pzl_put_text(item, "text", pzl_buffer_text(text));
    }
    return letters;
}

static pzl_node *scene_with_grid(size_t rows, size_t columns)
{
    pzl_node *scene = pzl_document(test_job());
    pzl_put_text(scene, "title", "Title");
    pzl_put_text(scene, "footer", "Footer");
    pzl_node *grid = pzl_put_map(pzl_put_list(pzl_put_map(pzl_put_list(scene, "blocks"), NULL), "grids"), NULL);
    pzl_put_int(grid, "columns", (int64_t)columns);
    pzl_put_bool(grid, "ruled", true);
    pzl_node *cells = pzl_put_list(grid, "cells");
    for (size_t i = 0; i < rows * columns; i++)
        pzl_put_map(cells, NULL);
    return scene;
}

static const struct recorder *print(const pzl_node *scene)
{
    struct recorder *recorder = pzl_alloc(test_job(), 1, sizeof *recorder);
    recorder->painter = (struct painter){
        .job = test_job(), .measure = measure, .stroke = stroke, .write = write_lettering, .end_page = end_page};
    struct sheet sheet = sheet_begin(&recorder->painter, LETTER);
    page_print_puzzle(&sheet, scene_read(test_job(), scene), 0);
    sheet_end(&sheet);
    return recorder;
}

static bool overlap(struct box one, struct box other)
{
    return one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height &&
           other.y < one.y + one.height;
}

static bool is_folio(const struct trace *mark)
{
    return mark->text && fabs(mark->box.x + mark->box.width / 2 - LETTER.width / 2) < 0.01 &&
           mark->box.y > LETTER.height - MARGIN;
}

static void check_marks(const struct recorder *recorder, size_t letters)
{
    for (const struct trace *mark = recorder->marks; mark < recorder->marks + recorder->count; mark++) {
        if (!mark->text || is_folio(mark))
            continue;
        assert_true(mark->box.x >= MARGIN && mark->box.x + mark->box.width <= LETTER.width - MARGIN);
        assert_true(mark->box.y >= MARGIN && mark->box.y + mark->box.height <= LETTER.height - MARGIN);
        for (const struct trace *other = recorder->marks; other < mark; other++)
            assert_false(other->page == mark->page && overlap(mark->box, other->box));
        for (const char *letter = mark->text; *letter; letter++)
            letters -= *letter == CLUE_LETTER;
        /* A heading is followed, just below it, by its first label. */
        if (strcmp(mark->text, "Heading") == 0)
            assert_true(mark[1].page == mark->page && fabs(mark[1].box.y - mark->box.y - 15) < 10);
    }
    assert_int_equal(letters, 0);
}

static void every_letter_is_printed_inside_the_margins_and_clear_of_all_else(void **state)
{
    (void)state;
    for (int round = 0; round < 40; round++) {
        pzl_node *scene = scene_with_grid(1 + test_random(35), 1 + test_random(35));
        size_t letters = 0;
        for (size_t lists = 1 + test_random(3); lists > 0; lists--)
            letters += add_list(pzl_get(scene, "blocks"), 1 + test_random(70), 1 + test_random(12));
        check_marks(print(scene), letters);
    }
}

static void a_clue_longer_than_a_page_runs_on(void **state)
{
    (void)state;
    pzl_node *scene = scene_with_grid(5, 5);
    size_t letters = 0;
    while (letters < 20000)
        letters += add_list(pzl_get(scene, "blocks"), 1, 5000);
    const struct recorder *recorder = print(scene);
    check_marks(recorder, letters);
    assert_true(recorder->pages > 2);
}

static void a_daily_crossword_fits_one_page_in_level_columns(void **state)
{
    (void)state;
    enum { FOUR_LINES = 48 };
    pzl_node *scene = scene_with_grid(15, 15);
    add_list(pzl_get(scene, "blocks"), 39, 6);
    add_list(pzl_get(scene, "blocks"), 39, 6);
    const struct recorder *recorder = print(scene);
    assert_int_equal(recorder->pages, 1);
    /* A column ends where the next text is higher up, and the last one at the footer. */
    double highest = INFINITY;
    double lowest = 0;
    for (const struct trace *mark = recorder->marks; mark + 1 < recorder->marks + recorder->count; mark++) {
        if (mark->text && *mark->text == CLUE_LETTER &&
            (mark[1].box.y < mark->box.y || strcmp(mark[1].text, "Footer") == 0)) {
            highest = fmin(highest, mark->box.y);
            lowest = fmax(lowest, mark->box.y);
        }
    }
    assert_true(highest < lowest && lowest - highest < FOUR_LINES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_letter_is_printed_inside_the_margins_and_clear_of_all_else),
        TEST(a_clue_longer_than_a_page_runs_on),
        TEST(a_daily_crossword_fits_one_page_in_level_columns),
    };
    return RUN_TESTS(tests);
}

/* The model that is left with a document must be the one that reading the document gives. */
#include <pzl/kits/crossword.h>

#include "support/support.h"

#define EVERYTHING "$SOURCE/tests/kits/crossword/everything.yaml"

static pzl_node *normalised(const char *json)
{
    pzl_node *document = pzl_clone(test_job(), pzl_item(parse_lines(json), 0));
    assert_int_equal(pzl_normalise(test_job(), document), PZL_DONE);
    return document;
}

static void a_change_to_the_document_is_seen(void **state)
{
    (void)state;
    static const char json[] = "{\"grid\": \"AT\", \"title\": \"Old\", \"clues\": {\"across\": [\"Old\"]}}";
    pzl_node *document = normalised(json);
    pzl_put_text(pzl_find(document, "clues.across.0"), "clue", "New");
    assert_string_equal(crossword_read(test_job(), document)->entries[0].clue->text.plain, "New");
    document = normalised(json);
    pzl_remove(document, "title");
    assert_null(crossword_read(test_job(), document)->fields[CROSSWORD_TITLE].plain);
    document = normalised(json);
    pzl_put_text(pzl_find(document, "clues.across"), NULL, "Another");
    assert_int_equal(crossword_clue_count(crossword_read(test_job(), document)), 2);
}

static void a_change_to_the_model_is_not_seen_by_the_next_reader(void **state)
{
    (void)state;
    pzl_node *document = normalised("{\"grid\": \"AT\"}");
    crossword_read(test_job(), document)->cells[0].answer = "X";
    assert_string_equal(crossword_read(test_job(), document)->cells[0].answer, "A");
}

static void a_model_goes_to_one_caller_who_knows_its_layout(void **state)
{
    (void)state;
    pzl_node *document = pzl_document(test_job());
    int *model = pzl_alloc_in(document, 1, sizeof *model);
    pzl_attach(document, "test/1", model);
    pzl_put_text(document, "type", "test");
    assert_null(pzl_detach(pzl_clone(test_job(), document), "test/1"));
    assert_null(pzl_detach(document, "test/2"));
    assert_ptr_equal(pzl_detach(document, "test/1"), model);
    assert_null(pzl_detach(document, "test/1"));
}

/* A copy has no model, so its own is built from the tree. */
static void the_attached_model_writes_what_a_new_one_does(void **state)
{
    (void)state;
    pzl_node *document = normalised(expect(0, "pzl convert " EVERYTHING " --to json").out);
    pzl_node *from_attached = pzl_document(test_job());
    pzl_node *from_tree = pzl_document(test_job());
    crossword_write(crossword_read(test_job(), pzl_clone(test_job(), document)), from_tree);
    crossword_write(crossword_read(test_job(), document), from_attached);
    assert_true(pzl_equal(from_attached, from_tree));
}

/* Each format's reader attaches its own model, which JSON in between loses. The reading thread may be long done. */
static void a_conversion_is_the_same_as_one_by_way_of_json(void **state)
{
    (void)state;
    expect(0, "for from in ipuz jpz; do pzl convert " EVERYTHING " a.$from && for to in ipuz jpz; do "
              "pzl convert a.$from --threads 2 --to $to > direct && "
              "pzl convert a.$from --to json | pzl convert - --to $to | cmp - direct || exit 1; done || exit 1; done");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_change_to_the_document_is_seen),
        TEST(a_change_to_the_model_is_not_seen_by_the_next_reader),
        TEST(a_model_goes_to_one_caller_who_knows_its_layout),
        TEST(the_attached_model_writes_what_a_new_one_does),
        TEST(a_conversion_is_the_same_as_one_by_way_of_json),
    };
    return RUN_TESTS(tests);
}

/* `pzl edit` with `set`, and `pzl diff`. */
#include "support/support.h"

static const char apple[] = "type: string-rotation\nword: apple\nshift: 3\ndirection: L\nx-list: [a, b]\n";
static const char mini[] = "title: Mini\ngrid: [CAT, 'A#O', BOW]\n"
                           "clues: {across: {1: Mouser, 3: Ribbon knot}, down: {1: Taxi, 2: Pull behind}}\n";

static void set_takes_text_as_typed_and_makes_what_is_missing(void **state)
{
    (void)state;
    write_file("a.yaml", apple);
    const pzl_node *edited =
        expect_json("pzl edit a.yaml 'set title 1984' 'set x-list.1 [Sigh]' 'set x-list.2 7' 'set x-list.3 [1' "
                    "'set x-a.b [1, true]' 'set notes  Two  spaces' --to json");
    assert_int_equal(pzl_kind_of(pzl_get(edited, "title")), PZL_TEXT);
    assert_value(edited, "x-list", "[\"a\",\"[Sigh]\",7,\"[1\"]");
    assert_value(edited, "x-a", "{\"b\":[1,true]}");
    assert_value(edited, "notes", " Two  spaces");
}

static void edits_may_pass_through_a_puzzle_that_is_not_sound(void **state)
{
    (void)state;
    assert_string_equal(expect(0, "pzl edit string-rotation 'apple 3 L' 'set shift null' 'set direction null' "
                                  "'set target leapp' --get target")
                            .out,
                        "leapp\n");
}

static void one_bad_edit_writes_nothing(void **state)
{
    (void)state;
    write_file("a.yaml", apple);
    static const char *const bad[] = {"nonsense",         "set",          "set title",    "set shift many",
                                      "set x-list.3 gap", "set word.a b", "set .title a", ""};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_string_equal(expect(2, "pzl edit a.yaml 'set title Gone' '%s'", bad[i]).out, "");
        expect(2, "pzl edit a.yaml 'set title Gone' '%s' -o a.yaml", bad[i]);
        assert_string_equal(read_file("a.yaml", NULL), apple);
    }
    expect(2, "pzl edit a.yaml");
}

static void a_crossword_is_the_same_in_every_format(void **state)
{
    (void)state;
    write_file("a.yaml", mini);
    expect(0,
           "for to in puz ipuz jpz xd exolve csv; do pzl convert a.yaml a.$to && pzl diff a.yaml a.$to || exit; done");
}

static void a_crosswords_differences_name_entries_and_survive_renumbering(void **state)
{
    (void)state;
    write_file("a.yaml", mini);
    write_file("b.yaml", "title: Mini\ngrid: ['#AT', 'A#O', BOW]\ncells: [{at: [2, 2], circle: true}]\n"
                         "clues: {across: {1: Near, 4: Ribbon knot}, down: {2: Drag, 3: Muscle}}\n");
    const char *printed = expect(1, "pzl diff a.yaml b.yaml").out;
    assert_contains(printed, "row 1, column 1, block: nothing -> true\n");
    assert_contains(printed, "row 3, column 3, circle: nothing -> true\n");
    assert_contains(printed, "1 across, answer: \"CAT\" -> nothing\n");
    assert_contains(printed, "2 down, clue: \"Pull behind\" -> \"Drag\"\n");
    assert_lacks(printed, "Ribbon");
    assert_contains(expect(1, "pzl diff a.yaml b.yaml --json").out,
                    "{\"path\":\"clues.down.0.clue\",\"old\":\"Pull behind\",\"new\":\"Drag\",\"entry\":\"2 down\"}\n");
}

static void any_type_is_compared_by_its_keys_without_the_bookkeeping(void **state)
{
    (void)state;
    write_file("a.yaml", apple);
    expect(0, "pzl edit a.yaml 'set generated.seed 1' --to json | pzl diff a.yaml -");
    assert_string_equal(expect(1, "pzl edit a.yaml 'set shift 4' | pzl diff a.yaml -").out, "shift: 3 -> 4\n");
    assert_string_equal(expect(1, "(cat a.yaml; echo ---; cat a.yaml) | pzl diff a.yaml -").out, "puzzles: 1 -> 2\n");
    write_file("b.yaml", mini);
    assert_string_equal(expect(1, "pzl diff a.yaml b.yaml").out, "type: \"string-rotation\" -> \"crossword\"\n");
    expect(2, "pzl diff a.yaml missing.yaml");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(set_takes_text_as_typed_and_makes_what_is_missing),
        TEST(edits_may_pass_through_a_puzzle_that_is_not_sound),
        TEST(one_bad_edit_writes_nothing),
        TEST(a_crossword_is_the_same_in_every_format),
        TEST(a_crosswords_differences_name_entries_and_survive_renumbering),
        TEST(any_type_is_compared_by_its_keys_without_the_bookkeeping),
    };
    return RUN_TESTS(tests);
}

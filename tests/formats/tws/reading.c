/* Definitions for ksolve and twsearch. */
#include "support/support.h"

#define RINGS "\"$SOURCE/tests/fuzz/inputs/tws/rings.tws\""

static void orientations_go_from_where_a_piece_was_to_where_it_arrives(void **state)
{
    (void)state;
    pzl_node *puzzle = expect_json("pzl convert " RINGS " --to json");
    assert_value(puzzle, "definition.moves.L.BEADS", "{\"pieces\":[1,2,0,3,4],\"orientations\":[1,0,1,0,0]}");
    assert_value(puzzle, "definition.other_moves.left", "L");
    assert_true(pzl_equal(puzzle, expect_json("pzl convert " RINGS " --to tws | pzl convert - --to json")));
    assert_true(pzl_equal(puzzle, expect_json("sed 's/$/  # why/' " RINGS " | pzl convert - --to json")));
}

static void a_bad_definition_is_refused_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"3s/5/0/", "bad.tws:3:", "from 1"},
        {"3s/5/257/", "bad.tws:3:", "[limit]"},
        {"3s/ 2//", "bad.tws:3:", "write Set"},
        {"4s/^/Illegal BEADS 1 2/", "bad.tws:4:", "Illegal is not supported"},
        {"4s/^/Ignore/", "bad.tws:4:", "\"Ignore\" is not supported"},
        {"8d", "bad.tws:9:", "needs its End"},
        {"11s/BEADS/BEDS/", "bad.tws:11:", "no set named"},
        {"12s/2 3/3 3/", "bad.tws:12:3", "same piece"},
        {"12s/2 3/0 3/", "bad.tws:12:", "from 1 up"},
        {"12s/2 3/6 3/", "bad.tws:12:1", "no such piece"},
        {"12s/ 5//", "bad.tws:12:", "5 pieces, not of 4"},
        {"13s/1 1/1 2/", "bad.tws:13:3", "0 to 1 only"},
        {"16s/R/L/", "bad.tws:16:", "two moves named L"},
        {"19,$d", "bad.tws:16:", "has no End"},
        {"21s/L R/S/", "bad.tws:21:", "defined by itself"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *said = expect(2, "sed '%s' " RINGS " > bad.tws && pzl solve bad.tws", cases[i][0]).err;
        assert_contains(said, cases[i][1]);
        assert_contains(said, cases[i][2]);
    }
}

static void shortest_lengths_agree_with_the_corpus(void **state)
{
    (void)state;
    const char *folder = corpus("twisty");
    const char *rows =
        pzl_format(test_job(), "grep '^[^#].*tws' '%s/known.tsv' | awk -F '\\t' '$4 <= 9 && NR %% 2'", folder);
    assert_string_equal(expect(0,
                               "%s | while IFS='\t' read -r file states scramble length; do "
                               "pzl solve '%s'/$file --scramble \"$scramble\" --optimal --get solution.length; done",
                               rows, folder)
                            .out,
                        expect(0, "%s | cut -f 4", rows).out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(orientations_go_from_where_a_piece_was_to_where_it_arrives),
        TEST(a_bad_definition_is_refused_with_its_line),
        TEST(shortest_lengths_agree_with_the_corpus),
    };
    return RUN_TESTS(tests);
}

/* Definitions for cubing.js. */
#include "support/support.h"

#define RINGS "\"$SOURCE/tests/fuzz/inputs/kpuzzle/rings.json\""

static void derived_moves_are_moves_and_rotations_are_not(void **state)
{
    (void)state;
    pzl_node *puzzle = expect_json("pzl solve " RINGS " --scramble \"y L y' L\" --to json");
    assert_value(puzzle, "solution.moves", "L' R'");
    assert_value(puzzle, "definition.solved.BEADS.orientations", "[0,0,0,\"?\",\"?\"]");
    assert_value(expect_json("sed '4s/1, 0, 1/-1, 0, 1/' " RINGS " | pzl convert - --to json"),
                 "definition.moves.L.BEADS.orientations", "[1,0,1,0,0]");
    assert_true(pzl_equal(expect_json("pzl convert " RINGS " --to json"),
                          expect_json("pzl convert " RINGS " --to kpuzzle | pzl convert - --to json")));
}

static void a_bad_definition_is_refused_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"2s/: 5/: -5/", "bad.json:2:", "from 1"},
        {"3s/1, 1]/1, 2]/", "bad.json:3:", "only 0 and 1"},
        {"3s/1, 1]/1, 0]/", "bad.json:3:", "only some"},
        {"4s/1, 2, 0/1, 1, 0/", "bad.json:4:", "same piece"},
        {"5s/permutation/perm/", "bad.json:5:", "`permutation`"},
        {"6s/y:/q:/", "bad.json:6:", "\"q\" is not a move"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *said = expect(2, "sed '%s' " RINGS " > bad.json && pzl solve bad.json", cases[i][0]).err;
        assert_contains(said, cases[i][1]);
        assert_contains(said, cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(derived_moves_are_moves_and_rotations_are_not),
        TEST(a_bad_definition_is_refused_with_its_line),
    };
    return RUN_TESTS(tests);
}

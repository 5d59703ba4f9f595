/* Short forms, the one-line form, and input that will not do. */
#include "puzzles.h"

static void short_forms_and_defaults_are_spelt_out(void **state)
{
    (void)state;
    write_puzzle("board: 2 × 3, pieces: [Tetrominoes, {shape: [xx, x], min: '2'}]");
    pzl_node *puzzle = expect_json("pzl convert puzzle.yaml --to json");
    assert_value(puzzle, "rule", "pack");
    assert_value(puzzle, "flip", "true");
    assert_value(puzzle, "board", "...\n...\n");
    assert_value(puzzle, "pieces.0.count", "1");
    assert_value(puzzle, "pieces.5.name", "6");
    assert_value(puzzle, "pieces.5.max", "any");
    assert_value(expect_json("pzl convert piece-fitting 'soma 3x3x3' --to json"), "flip", "false");
}

static void a_puzzle_survives_every_general_format(void **state)
{
    (void)state;
    write_puzzle("board: ['?.', '..'], colours: [R., .1], colour_pairs: [[R, 1]], x-shelf: 4, "
                 "pieces: [{name: N, shape: [XX, X.], colours: [.R, ..], x-wood: oak}]");
    expect(0, "pzl solve puzzle.yaml -o first.json && pzl convert first.json a.csv && pzl convert a.csv b.yaml");
    assert_true(pzl_equal(expect_json("pzl convert b.yaml --to json"), expect_json("cat first.json")));
    assert_contains(read_file("first.json", NULL), "oak");
}

static void a_named_set_in_a_box_is_one_line(void **state)
{
    (void)state;
    assert_string_equal(expect(0, "pzl convert piece-fitting ' Soma  3 x 3 x 3' | pzl convert - --to line").out,
                        "soma 3x3x3\n");
    write_puzzle("board: 2x2, " DOMINOES);
    assert_contains(expect(2, "pzl convert puzzle.yaml --to line").err, "only a named set");
    assert_contains(expect(2, "pzl solve piece-fitting pentominoes").err, "pentominoes 6x10");
    assert_contains(expect(2, "pzl solve piece-fitting 'pentominos 6x10'").err, "the sets are");
}

static void bad_input_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"board: '##', pieces: soma", "the board has no cells"},
        {"board: 0x5, pieces: soma", "the board has no cells"},
        {"board: 99999999999x9, pieces: soma", "[limit]"},
        {"board: [..., ..], pieces: soma", "row 2 of the board has 2 cells"},
        {"board: [.., .., '', ..], pieces: soma", "layers"},
        {"board: [.., .é], pieces: soma", "row 2 of the board has 'é' in column 2"},
        {"board: 2x2, pieces: []", "no pieces"},
        {"board: 2x2", "pieces"},
        {"board: 2x2, pieces: [{name: E, shape: ..}]", "piece E has no cells"},
        {"board: 2x2, pieces: [{shape: [' X', XX]}]", "lined up with spaces"},
        {"board: 2x2, pieces: [{shape: X, count: many}]", "whole number or `any`"},
        {"board: 2x2, pieces: [{shape: X, count: -1}]", "count"},
        {"board: 2x2, pieces: [{shape: X, min: 3, max: 2}]", "`min` is greater"},
        {"board: 2x2, pieces: [{shape: X, count: 1, max: 2}]", "not both"},
        {"board: 2x2, pieces: [pentominoes, tetrominoes]", "two pieces are named I"},
        {"board: 2x2, colours: R, pieces: soma", "the same size"},
        {"board: 2x2, colour_pairs: [[red, B]], pieces: soma", "a pair is"},
        {"board: 2x2, pieces: soma, solution: {placements: [{piece: V, cells: [[1]]}]}", "a cell is"},
        {"game_board: [[0, 2]], table: [[1]]", "0 and 1"},
        {"game_board: [[0, 1], [0]], table: [[1]]", "row 2 of the board has 1 cells"},
        {"game_board: [], table: [[1]]", "the board has no cells"},
        {"board: .., table: XX, flip: true", "never flipped"},
        {"board: 2x2x2, table: XX", "no layers"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_puzzle(cases[i][0]);
        const char *message = expect(2, "pzl solve puzzle.yaml").err;
        assert_contains(message, "puzzle.yaml:1:");
        assert_contains(message, cases[i][1]);
    }
}

static void pieces_are_quick_to_type(void **state)
{
    (void)state;
    write_puzzle(
        "board: 3x5, pieces: [P, U, P, 2x1x2, XX/X., [[5, 5], [5, 6, 1]], {shape: ['XX X.', 'X. ..']}, soma.V]");
    pzl_node *puzzle = expect_json("pzl convert puzzle.yaml --to json | pzl convert - --to json");
    assert_value(puzzle, "pieces.0.count", "2");
    static const char *const shapes[] = {"XX\nXX\nX.\n", "X.X\nXXX\n",         "X\nX\n\nX\nX\n", "XX\nX.\n",
                                         "X.\n\n.X\n",   "XX\nX.\n\nX.\n..\n", "XX\nX.\n"};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        assert_value(pzl_item(pzl_get(puzzle, "pieces"), i), "shape", shapes[i]);
    assert_value(expect_json("pzl solve piece-fitting 'tetracubes 2x4x4' --count --to json"), "count.distinct", "695");
    assert_int_equal(pzl_count(pzl_get(expect_json("pzl convert piece-fitting 'pentacubes 5x29' --to json"), "pieces")),
                     29);
    expect(0, "pzl solve piece-fitting 'P,U,V 3x5'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(pieces_are_quick_to_type),
        TEST(short_forms_and_defaults_are_spelt_out),
        TEST(a_puzzle_survives_every_general_format),
        TEST(a_named_set_in_a_box_is_one_line),
        TEST(bad_input_is_refused_with_its_cause),
    };
    return RUN_TESTS(tests);
}

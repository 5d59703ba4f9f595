/* BurrTools files, in and out. */
#include "support/support.h"

#define DOMINO "<voxel x=\"2\" y=\"1\" z=\"1\" type=\"0\">##</voxel>"
#define TWO_COLOURS                                                                                                    \
    "<colors><color red=\"9\" green=\"8\" blue=\"7\"/><color red=\"1\" green=\"2\" blue=\"3\"/></colors>"
#define USING(entry) "<problem><shapes>" entry "</shapes><result id=\"1\"/></problem>"
#define ONE_COPY USING("<shape id=\"0\" count=\"1\"/>")

static void write_sample(const char *head, const char *shapes, const char *problems)
{
    write_file("in.xmpuzzle", pzl_format(test_job(),
                                         "<?xml version=\"1.0\"?>\n<puzzle version=\"2\">%s\n<shapes>%s</shapes>\n"
                                         "<problems>%s</problems></puzzle>\n",
                                         head, shapes, problems));
}

static void cells_run_along_x_then_y_then_z(void **state)
{
    (void)state;
    write_sample("", DOMINO "<voxel x=\"3\" y=\"2\" z=\"2\">##+ ___\n__# _+_</voxel>",
                 USING("<shape id=\"0\" min=\"1\" max=\"3\"/>"));
    pzl_node *puzzle = expect_json("gzip -c in.xmpuzzle | pzl convert - --to json");
    assert_value(puzzle, "board", "..?\n###\n\n##.\n#?#\n");
    assert_value(puzzle, "flip", "false");
    assert_value(puzzle, "pieces.0.name", "S1");
    assert_value(puzzle, "pieces.0.max", "3");
}

static void a_target_of_one_layer_lets_pieces_turn_over(void **state)
{
    (void)state;
    write_sample("", "<voxel x=\"3\" y=\"1\" z=\"2\">####__</voxel><voxel x=\"3\" y=\"2\" z=\"1\">###__#</voxel>",
                 ONE_COPY);
    pzl_node *counted = expect_json("pzl solve in.xmpuzzle --count --to json");
    assert_value(counted, "flip", "true");
    assert_value(counted, "count.all", "1");
}

static void equal_colours_need_a_pair_too(void **state)
{
    (void)state;
    const char *shapes = "<voxel x=\"1\" y=\"1\" z=\"1\">#2</voxel><voxel x=\"2\" y=\"1\" z=\"1\">+1+2</voxel>";
    const char *problem = "<problem><shapes><shape id=\"0\" count=\"1\"/></shapes><result id=\"1\"/><bitmap>%s</bitmap>"
                          "</problem>";
    write_sample(TWO_COLOURS, shapes, pzl_format(test_job(), problem, ""));
    expect(1, "pzl convert in.xmpuzzle --to xmpuzzle | pzl solve -");
    write_sample(TWO_COLOURS, shapes, pzl_format(test_job(), problem, "<pair piece=\"1\" result=\"0\"/>"));
    pzl_node *solved = expect_json("pzl convert in.xmpuzzle --to xmpuzzle | pzl solve - --to json");
    assert_value(solved, "solution.placements.0.cells.0.1", "0");
    assert_value(solved, "xmpuzzle.palette.0.2", "7");
}

static void a_stored_assembly_is_the_solution_unless_it_is_stale(void **state)
{
    (void)state;
    const char *shapes =
        "<voxel x=\"3\" y=\"1\" z=\"1\" hx=\"2\">_##</voxel><voxel x=\"1\" y=\"3\" z=\"1\">_##</voxel>";
    const char *problem = "<problem><shapes><shape id=\"0\" min=\"0\" max=\"2\"/></shapes><result id=\"1\"/>"
                          "<solutions><solution><assembly>%s</assembly></solution></solutions></problem>";
    write_sample("", shapes, pzl_format(test_job(), problem, "x 0 2 0 16"));
    assert_value(expect_json("pzl convert in.xmpuzzle --to json"), "solution.placements.0.cells.0.0", "1");
    write_sample("", shapes, pzl_format(test_job(), problem, "x 0 2 0 0"));
    assert_value(expect_json("pzl convert in.xmpuzzle --to json"), "solution", NULL);
    assert_contains(expect(0, "pzl convert in.xmpuzzle").err, "no longer fits the problem, and is left out [lossy]");
}

static void an_unused_shape_is_lossy(void **state)
{
    (void)state;
    write_sample("", DOMINO DOMINO, ONE_COPY);
    assert_lacks(expect(0, "pzl convert in.xmpuzzle").err, "lossy");
    write_sample("", DOMINO DOMINO DOMINO, ONE_COPY);
    assert_contains(expect(0, "pzl convert in.xmpuzzle").err, "1 of 3 [lossy]");
}

static void other_xml_with_the_same_root_is_not_claimed(void **state)
{
    (void)state;
    write_file("acrostic.xml", "<puzzle><metadata/><quote>Veni</quote></puzzle>");
    assert_lacks(expect(2, "pzl convert acrostic.xml").err, "problem");
}

static void solved_puzzles_come_back_from_one_file_unchanged(void **state)
{
    (void)state;
    write_file("two.yaml",
               "{type: piece-fitting, title: '<a & \"b\">', notes: 소마, board: 3x3x3, pieces: soma}\n---\n"
               "{type: piece-fitting, notes: 소마, board: ['..?', ...], max_empty: 1, pieces: [{name: L, "
               "group: 1, shape: [XX, X.], xmpuzzle: {weight: 3, group: 1}}, {name: D, min: 0, max: 4, shape: XX}]}\n");
    expect(0, "pzl solve two.yaml -o solved.json && pzl convert solved.json both.xmpuzzle --strict");
    assert_string_equal(expect(0, "pzl convert both.xmpuzzle --to json").out, read_file("solved.json", NULL));
}

static void unlimited_pieces_keep_their_count_of_solutions(void **state)
{
    (void)state;
    write_file("any.yaml", "{type: piece-fitting, board: 4x4, pieces: [{count: any, shape: XX}]}");
    assert_string_equal(expect(0, "pzl convert any.yaml --to xmpuzzle | pzl solve - --count --get count.all").out,
                        "36\n");
}

static void two_entries_of_one_shape_keep_their_count_either_way(void **state)
{
    (void)state;
    write_sample("", DOMINO "<voxel x=\"4\" y=\"1\" z=\"1\">####</voxel>" DOMINO,
                 USING("<shape id=\"0\"/><shape id=\"2\"/>"));
    assert_string_equal(expect(0, "pzl convert in.xmpuzzle | pzl solve - --count --get count.all").out, "2\n");
    write_file("twins.yaml", "{type: piece-fitting, board: 1x4, pieces: [{shape: XX}, {shape: XX}]}");
    struct outcome outcome = expect(0, "pzl solve twins.yaml --to xmpuzzle | pzl solve - --count --to json");
    assert_contains(outcome.err, "piece 2 is written as a copy of piece 1 [lossy]");
    assert_value(parse_lines(outcome.out), "0.count.all", "1");
    assert_value(parse_lines(outcome.out), "0.solution.placements.1.piece", "1");
}

static void what_the_format_cannot_hold_is_reported(void **state)
{
    (void)state;
    write_file("one-sided.yaml", "{type: piece-fitting, author: pzl, flip: false, board: 4x5, pieces: tetrominoes}");
    const char *warnings = expect(0, "pzl convert one-sided.yaml out.xmpuzzle").err;
    assert_contains(warnings, "`flip: false`");
    assert_contains(warnings, "`author` [lossy]");
    write_file("holes.yaml", "{type: piece-fitting, board: .., table: XX}");
    assert_contains(expect(2, "pzl convert holes.yaml holes.xmpuzzle").err, "only the rule `pack`");
    expect(1, "test -e holes.xmpuzzle");
}

static void every_lattice_keeps_its_solution(void **state)
{
    (void)state;
    static const char *const puzzles[] = {
        "lattice: prisms, board: 2x4x2, pieces: [{count: any, shape: \"XX\\n\\nXX\"}]",
        "lattice: spheres, board: 2x4x3, pieces: [{count: any, shape: [X.X, .X.]}]",
        "lattice: rhombic, board: 5x5x5, pieces: [{count: 12, shape: [., ..X, .X]}]",
        "lattice: tetra-octa, board: 3x6x3, pieces: [{count: 2, shape: [[1, 1, 1]]}, {count: 8, shape: ..X}]",
    };
    for (size_t i = 0; i < sizeof puzzles / sizeof *puzzles; i++) {
        write_file("in.yaml", pzl_format(test_job(), "{type: piece-fitting, %s}", puzzles[i]));
        pzl_node *solved = expect_json("pzl solve in.yaml --to json");
        pzl_node *back = expect_json("pzl solve in.yaml --to xmpuzzle | pzl convert - --to json");
        assert_true(pzl_equal(pzl_get(solved, "lattice"), pzl_get(back, "lattice")));
        assert_true(pzl_equal(pzl_get(solved, "solution"), pzl_get(back, "solution")));
    }
}

static void a_disassembly_and_groups_survive_both_ways(void **state)
{
    (void)state;
    expect(0, "sed 's/name: A,/name: A, group: 2,/' $SOURCE/examples/burr.yaml | pzl solve - --disassemble -o in.json");
    pzl_node *solved = expect_json("cat in.json");
    pzl_node *back = expect_json("pzl convert in.json --to xmpuzzle --strict | pzl convert - --to json --strict");
    assert_true(pzl_count(pzl_find(solved, "solution.moves")) > 4);
    assert_true(pzl_equal(pzl_get(solved, "solution"), pzl_get(back, "solution")));
    assert_value(back, "pieces.0.group", "2");
    assert_contains(expect(0, "pzl convert in.json --to xmpuzzle | sed 's/<dx>/<dx>7 /' | pzl convert -").err,
                    "cannot be read as moves");
}

static void a_bad_or_unfinished_problem_does_not_stop_the_others(void **state)
{
    (void)state;
    write_sample("", DOMINO DOMINO, "<problem><shapes/><result id=\"4294967295\"/></problem>" ONE_COPY);
    assert_contains(expect(0, "pzl convert in.xmpuzzle").err, "problem 1 has no target or no pieces yet [skipped]");
    write_sample("", DOMINO DOMINO, USING("<shape id=\"2\"/>") ONE_COPY);
    struct outcome outcome = expect(2, "pzl convert in.xmpuzzle --to json");
    assert_contains(outcome.err, "must be from 0 to 1");
    assert_int_equal(pzl_count(parse_lines(outcome.out)), 1);
}

static void a_damaged_shape_is_refused_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<voxel x=\"2\" y=\"1\" z=\"1\">###</voxel>", "2 cells, but lists 3"},
        {"<voxel x=\"2\" y=\"1\" z=\"1\">#X</voxel>", "has 'X'"},
        {"<voxel x=\"2\" y=\"1\" z=\"1\">#1#</voxel>", "colour beyond"},
        {"<voxel x=\"2\" y=\"1\">##</voxel>", "has no `z`"},
        {"<voxel x=\"two\" y=\"1\" z=\"1\">##</voxel>", "not a number"},
        {"<voxel x=\"99999\" y=\"99999\" z=\"99999\">#</voxel>", "[limit]"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_sample("", pzl_format(test_job(), "%s" DOMINO, cases[i][0]), ONE_COPY);
        const char *message = expect(2, "pzl convert in.xmpuzzle").err;
        assert_contains(message, "in.xmpuzzle:3:");
        assert_contains(message, cases[i][1]);
    }
}

static void a_real_burr_has_the_assemblies_that_burrtools_stored(void **state)
{
    (void)state;
    const char *path = corpus("pieces/xmpuzzle/PelikanBurr.xmpuzzle");
    assert_value(expect_json("pzl solve '%s' --count --to json", path), "count.distinct", "12");
    expect(0, "pzl convert '%s' stored.json && grep -q placements stored.json && pzl verify stored.json", path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(cells_run_along_x_then_y_then_z),
        TEST(a_target_of_one_layer_lets_pieces_turn_over),
        TEST(equal_colours_need_a_pair_too),
        TEST(a_stored_assembly_is_the_solution_unless_it_is_stale),
        TEST(an_unused_shape_is_lossy),
        TEST(other_xml_with_the_same_root_is_not_claimed),
        TEST(solved_puzzles_come_back_from_one_file_unchanged),
        TEST(unlimited_pieces_keep_their_count_of_solutions),
        TEST(two_entries_of_one_shape_keep_their_count_either_way),
        TEST(what_the_format_cannot_hold_is_reported),
        TEST(every_lattice_keeps_its_solution),
        TEST(a_disassembly_and_groups_survive_both_ways),
        TEST(a_bad_or_unfinished_problem_does_not_stop_the_others),
        TEST(a_damaged_shape_is_refused_with_its_line),
        TEST(a_real_burr_has_the_assemblies_that_burrtools_stored),
    };
    return RUN_TESTS(tests);
}

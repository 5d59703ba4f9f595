/* Pieces for a printer, judged by admesh. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static double figure(const char *report, const char *label)
{
    assert_contains(report, label);
    return strtod(strpbrk(strstr(report, label), ":=") + 1, NULL);
}

/* Returns the volume. */
static double check_closed(const char *keys, const char *options, int parts)
{
    static const char *const faults[] = {"Total disconnected facets", "Degenerate facets", "Facets added",
                                         "Facets reversed",           "Backwards edges",   "Min Z"};
    if (shell("command -v admesh").status != 0) {
        print_message("skipped: admesh is not installed\n");
        skip();
    }
    write_file("in.yaml", pzl_format(test_job(), "{type: piece-fitting, %s}", keys));
    const char *report = expect(0, "pzl convert in.yaml -o out.stl %s && admesh out.stl", options).out;
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        assert_true(figure(report, faults[i]) == 0);
    assert_int_equal((int)figure(report, "Number of parts"), parts);
    return figure(report, "Volume");
}

static void the_clearance_comes_off_every_face(void **state)
{
    (void)state;
    double volume = check_closed("board: 2x3x2, pieces: [2x3x2]", "--unit 10 --clearance 0.5 --bevel 0", 1);
    assert_float_equal(volume, 19 * 29 * 19, 1);
}

static void cubes_that_meet_along_an_edge_leave_the_surface_closed(void **state)
{
    (void)state;
    const char *keys = "board: 3x3x3, pieces: [soma, {name: E, count: 2, shape: [XX X., XX .X]}]";
    check_closed(keys, "", 9);
    check_closed(keys, "--clearance 0 --bevel 0 --bed 50", 9);
    check_closed(keys, "--piece E", 1);
    expect(2, "pzl convert in.yaml -o none.stl --piece Q");
    expect(2, "pzl convert in.yaml -o none.stl --clearance 3");
}

static void split_gives_each_piece_a_file_inside_the_folder(void **state)
{
    (void)state;
    write_file("in.yaml", "{type: piece-fitting, board: 2x4, pieces: [{name: L, count: 2, shape: XX/X.},"
                          "{name: ../a, shape: 1x1}, {name: ..-a, shape: 1x1}]}");
    assert_contains(expect(0, "pzl convert in.yaml --to stl --split --out-dir out").err, "print piece L 2 times");
    assert_string_equal(expect(0, "LC_ALL=C ls out").out, "in-L.stl\nin-___a.stl\nin-___a~2.stl\n");
    expect(0, "pzl convert in.yaml --piece L -o L.stl && cmp L.stl out/in-L.stl");
    assert_string_equal(expect(0, "pzl convert in.yaml --to stl --out-dir whole && ls whole").out, "in.stl\n");
    expect(2, "pzl convert in.yaml --split -o all.stl");
    expect(2, "pzl convert in.yaml --to stl --split --out-dir none --clearance 3");
    expect(1, "test -e none/in-L.stl");
}

static void every_lattice_has_its_true_volume(void **state)
{
    (void)state;
    const char *exact = "--clearance 0 --bevel 0";
    assert_float_equal(check_closed("lattice: prisms, board: 3x5x2, pieces: [3x5x2]", exact, 1), 30 * 433.0, 20);
    assert_float_equal(check_closed("lattice: rhombic, board: 5x5x5, pieces: [10x5x5]", exact, 1), 2000, 5);
    assert_float_equal(check_closed("lattice: tetra-octa, board: 3x3x3, pieces: [6x6x6]", exact, 1), 8000, 10);
    assert_float_equal(check_closed("lattice: spheres, board: 2x2x2, pieces: [2x2x2]", exact, 1), 4 * 523.6, 80);
    check_closed("lattice: rhombic, board: 5x5x5, pieces: [3x5x7]", "", 1);
    check_closed("lattice: tetra-octa, board: 3x3x3, pieces: [5x6x3]", "", 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_clearance_comes_off_every_face),
        TEST(cubes_that_meet_along_an_edge_leave_the_surface_closed),
        TEST(split_gives_each_piece_a_file_inside_the_folder),
        TEST(every_lattice_has_its_true_volume),
    };
    return RUN_TESTS(tests);
}

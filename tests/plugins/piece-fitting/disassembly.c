/* Taking assemblies apart. */
#include "disassembly/disassembler.h"
#include "puzzles.h"

#include <string.h>

#define SEALED(keys)                                                                                                   \
    "board: 3x3x3, pieces: [{name: core, " keys "shape: X}, {name: shell, " keys                                       \
    "shape: [XXX XXX XXX, XXX X.X XXX, XXX XXX XXX]}]"
#define SOLVE_BURR "pzl solve $SOURCE/examples/burr.yaml --disassemble --to json"

enum { SIDE = 4, CELLS = SIDE * SIDE * SIDE };

static uint32_t gap_by_stepping(const struct fitting_placement *mover, const struct fitting_placement *other, int axis)
{
    for (int32_t steps = 1; steps < SIDE; steps++) {
        for (size_t i = 0; i < mover->size * other->size; i++) {
            struct fitting_voxel moved = mover->cells[i / other->size];
            moved.at[axis] += steps;
            if (fitting_voxel_compare(&moved, &other->cells[i % other->size]) == 0)
                return (uint32_t)steps - 1;
        }
    }
    return ENDLESS;
}

static void gaps_agree_with_stepping_cell_by_cell(void **state)
{
    (void)state;
    struct disassembler *disassembler =
        disassembler_create(test_job(), FITTING_CUBES, CACHE_FOR_ONE_ASSEMBLY, UINT64_MAX);
    for (int trial = 0; trial < 300; trial++) {
        struct fitting_voxel cells[2][CELLS];
        struct fitting_placement pair[2] = {{0, cells[0], 0}, {0, cells[1], 0}};
        for (int32_t cell = 0; cell < CELLS; cell++) {
            uint64_t owner = test_random(4 + trial % 16);
            if (owner < 2)
                cells[owner][pair[owner].size++] =
                    (struct fitting_voxel){.at = {cell / SIDE % SIDE, cell % SIDE, cell / SIDE / SIDE}};
        }
        if (pair[0].size == 0 || pair[1].size == 0)
            continue;
        assert_int_equal(disassembler_load(test_job(), disassembler, NULL,
                                           &(struct fitting_solution){.placements = pair, .count = 2}),
                         PZL_DONE);
        const struct part *parts = disassembler->parts;
        int32_t offset[PZL_AXES];
        for (int axis = 0; axis < PZL_AXES; axis++)
            offset[axis] = parts[1].at[axis] - parts[0].at[axis];
        gap_pair gaps = gaps_measure(FITTING_CUBES, parts[0].body, parts[1].body, offset);
        for (int axis = 0; axis < PZL_AXES; axis++) {
            assert_int_equal(gap_at(gaps, axis), gap_by_stepping(&pair[0], &pair[1], axis));
            assert_int_equal(gap_at(gaps, FITTING_MOST_SLIDES + axis), gap_by_stepping(&pair[1], &pair[0], axis));
        }
    }
}

static void a_sealed_cube_is_an_assembly_but_no_solution(void **state)
{
    (void)state;
    write_puzzle(SEALED(""));
    assert_contains(expect(0, "pzl solve puzzle.yaml -o packed.yaml").err, "assembly only");
    assert_contains(expect(1, "pzl verify packed.yaml --disassemble").out, "core and shell [inseparable]");
    assert_contains(expect(1, "pzl verify puzzle.yaml --disassemble").out, "[inseparable]");
    expect(1, "pzl solve puzzle.yaml --disassemble");
    assert_value(expect_json("pzl solve puzzle.yaml --disassemble --count --to json"), "count.separable", "0");
    write_puzzle(SEALED("group: glued, "));
    expect(0, "pzl solve puzzle.yaml --disassemble | pzl verify - --disassemble");
}

static void moves_and_levels_are_checked(void **state)
{
    (void)state;
    static const char *const changes[][2] = {
        {"s/\"level\":\"[0-9]*/\"level\":\"1/", "[false-claim]"},
        {"s/\"by\":\\[[^]]*\\]/\"by\":[0,0,9]/", "collide"},
        {"s/\"by\":\\[[^]]*\\]/\"by\":[1,1,0]/", "one axis"},
        {"s/\"moves\":.*/\"moves\":[]}}/", "still together"},
        {"s/\"pieces\":\\[[0-9]/\"pieces\":[77/", "one heap"},
        {"s/\"level\":.*/\"level\":\"99\"}}/", "fewest moves"},
    };
    expect(0, SOLVE_BURR " > solved.json && pzl verify solved.json --disassemble --unique");
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        assert_contains(expect(1, "sed '%s' solved.json | tee bad.json | pzl verify -", changes[i][0]).out,
                        changes[i][1]);
        expect(0, "pzl solve bad.json | pzl verify -");
    }
    assert_true(pzl_equal(expect_json("cat solved.json"), expect_json("pzl solve solved.json --to json")));
}

static void a_search_that_runs_out_of_room_is_a_limit(void **state)
{
    (void)state;
    struct fitting fitting;
    struct fitting_solution solution;
    struct separation first;
    pzl_node *solved = expect_json(SOLVE_BURR);
    assert_int_equal(fitting_read(test_job(), solved, &fitting), PZL_DONE);
    assert_int_equal(fitting_solution_read(test_job(), solved, &fitting, &solution), PZL_DONE);
    struct disassembler *disassembler =
        disassembler_create(test_job(), FITTING_CUBES, CACHE_FOR_ONE_ASSEMBLY, UINT64_MAX);
    assert_int_equal(disassembler_set(test_job(), disassembler, &fitting, &solution), PZL_DONE);
    disassembler->search.most_bytes = 100;
    assert_int_equal(disassembler_level(test_job(), disassembler, &first), PZL_MALFORMED);
    assert_int_equal(first.verdict, NOT_DECIDED);
}

static void a_design_has_its_level_and_one_solution(void **state)
{
    (void)state;
    const char *design = "pzl generate piece-fitting --disassemble --level 2 --seed 1 --to json";
    pzl_node *made = expect_json("%s --threads 2 | tee made.json", design);
    assert_true(pzl_text(pzl_find(made, "solution.level"))[0] >= '2');
    assert_true(pzl_equal(made, expect_json("%s --threads 1", design)));
    expect(0, "pzl verify made.json --disassemble --unique --prove");
}

static void a_picture_shows_the_steps_only_with_the_solution(void **state)
{
    (void)state;
    expect(0, SOLVE_BURR " > solved.json");
    assert_contains(expect(0, "pzl convert solved.json --to svg --solution").out, "step by step");
    const char *puzzle = expect(0, "pzl convert solved.json --to svg").out;
    assert_contains(puzzle, "in perspective");
    assert_lacks(puzzle, "step by step");
}

static uint64_t taken_plainly(gap_matrix gaps, uint64_t heap, uint8_t reach, size_t piece, uint64_t taken)
{
    taken |= UINT64_C(1) << piece;
    for (size_t other = 0; other < FITTING_MOST_MOVING_PIECES; other++) {
        if (((heap & ~taken) >> other & 1) && gaps[piece][other] <= reach)
            taken = taken_plainly(gaps, heap, reach, other, taken);
    }
    return taken;
}

static void each_closure_agrees_with_following_the_pieces(void **state)
{
    (void)state;
    enum { PIECES = FITTING_MOST_MOVING_PIECES, TRIALS = 200 };
    for (int trial = 0; trial < TRIALS; trial++) {
        gap_matrix gaps;
        uint64_t closed[PIECES];
        uint64_t heap = (test_random(UINT64_MAX) >> test_random(PIECES)) | 1;
        uint8_t reach = trial % 2 ? 0 : ENDLESS - 1;
        for (size_t i = 0; i < sizeof gaps; i++)
            gaps[i / PIECES][i % PIECES] = test_random(trial / 8 + 2) ? ENDLESS : (uint8_t)test_random(2);
        uint64_t loose = (trial % 4 < 2 ? close_portably : closure_fastest())(&gaps, heap, reach, closed);
        assert_int_equal(loose & ~heap, 0);
        for (uint64_t left = heap; left; left &= left - 1) {
            size_t piece = __builtin_ctzll(left);
            assert_int_equal(closed[piece], taken_plainly(gaps, heap, reach, piece, 0));
            assert_int_equal(loose >> piece & 1, closed[piece] != heap);
        }
    }
}

static void published_burrs_have_their_levels(void **state)
{
    (void)state;
    const char *path = corpus("pieces/xmpuzzle/PelikanBurr.xmpuzzle");
    assert_int_equal(strncmp(expect(0, "pzl solve '%s' --disassemble --get solution.level", path).out, "98.", 3), 0);
    path = corpus("pieces/xmpuzzle/Prisgon.xmpuzzle");
    assert_int_equal(strncmp(expect(0, "pzl solve '%s' --disassemble --get solution.level", path).out, "9.", 2), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(gaps_agree_with_stepping_cell_by_cell),
        TEST(a_sealed_cube_is_an_assembly_but_no_solution),
        TEST(moves_and_levels_are_checked),
        TEST(a_search_that_runs_out_of_room_is_a_limit),
        TEST(a_design_has_its_level_and_one_solution),
        TEST(each_closure_agrees_with_following_the_pieces),
        TEST(published_burrs_have_their_levels),
        TEST(a_picture_shows_the_steps_only_with_the_solution),
    };
    return RUN_TESTS(tests);
}

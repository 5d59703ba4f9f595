/* Every engine, on random small puzzles, against the plain reference. */
#include "commands.h"
#include "count.h"
#include "packing.h"
#include "puzzles.h"
#include "reference.h"
#include "survey.h"
#include <pzl/kits/fitting.h>

#include <string.h>

enum { PUZZLES = 300, SHARDS = 3, MOST_SHAPES = 4 };

/* Mirror images stand side by side, and only where `flip` leaves them apart are both taken. */
static const struct {
    const char *shape, *mirror_image, *colours;
    bool solid;
} shapes[] = {
    {.shape = "X"},
    {.shape = "XX"},
    {.shape = "XXX"},
    {.shape = "XX\nX."},
    {.shape = "X.X"},
    {.shape = "XX\nXX"},
    {.shape = "XXX\n.X.", .colours = "...\n.R."},
    {.shape = "XXX\nX..", .mirror_image = "XXX\n..X"},
    {.shape = "XX.\n.XX", .mirror_image = ".XX\nXX."},
    {.shape = "XX\nX.\n\n.X\n..", .mirror_image = "XX\nX.\n\n..\nX.", .solid = true},
};

static void put_random_board(pzl_node *puzzle, const int32_t extent[PZL_AXES])
{
    uint8_t cells[REFERENCE_CELLS];
    uint8_t colours[REFERENCE_CELLS];
    size_t volume = (size_t)extent[PZL_ROW] * extent[PZL_COLUMN] * extent[PZL_LAYER];
    memset(cells, volume <= 12 && test_random(5) == 0 ? FITTING_CELL_OPTIONAL : FITTING_CELL_REQUIRED, volume);
    for (uint64_t changes = test_random(3); changes > 0; changes--) {
        size_t cell = test_random(volume);
        cells[cell] = (uint8_t)test_random(FITTING_CELL_OPTIONAL + 1);
        if (test_random(2))
            cells[volume - 1 - cell] = cells[cell];
    }
    pzl_picture_put(test_job(), puzzle, "board", extent, cells, FITTING_BOARD_LEGEND.marks);
    for (size_t i = 0; i < volume; i++)
        colours[i] = i % 2 ? 0 : 1;
    if (test_random(6) == 0)
        pzl_picture_put(test_job(), puzzle, "colours", extent, colours, FITTING_COLOUR_LEGEND.marks);
    if (test_random(6) == 0)
        pzl_put_int(puzzle, "max_empty", (int64_t)test_random(3));
}

static void put_piece(pzl_node *pieces, const char *shape, const char *colours, uint64_t counts)
{
    static const char *const ranges[][2] = {{"1", "1"}, {"1", "1"}, {"0", "any"}, {"0", "any"},
                                            {"2", "2"}, {"0", "1"}, {"1", "3"},   {"2", "any"}};
    pzl_node *piece = pzl_put_map(pieces, NULL);
    pzl_put_text(piece, "shape", shape);
    pzl_put_text(piece, "colours", colours);
    pzl_put_text(piece, "min", ranges[counts % (sizeof ranges / sizeof *ranges)][0]);
    pzl_put_text(piece, "max", ranges[counts % (sizeof ranges / sizeof *ranges)][1]);
}

static void make_random_puzzle(struct fitting *fitting)
{
    static const int32_t boxes[][PZL_AXES] = {{4, 4, 1}, {3, 4, 1}, {5, 3, 1}, {3, 3, 1}, {2, 7, 1},
                                              {1, 6, 1}, {2, 2, 2}, {2, 2, 3}, {3, 1, 4}};
    const int32_t *extent = boxes[test_random(sizeof boxes / sizeof *boxes)];
    bool solid = extent[PZL_LAYER] > 1;
    bool flip = test_random(2);
    pzl_node *puzzle = pzl_document(test_job());
    pzl_put_bool(puzzle, "flip", flip);
    put_random_board(puzzle, extent);
    pzl_node *pieces = pzl_put_list(puzzle, "pieces");
    for (size_t i = test_random(3); pzl_count(pieces) < MOST_SHAPES && i < sizeof shapes / sizeof *shapes;
         i += 1 + test_random(4)) {
        uint64_t counts = test_random(UINT32_MAX);
        put_piece(pieces, shapes[i].shape, shapes[i].colours, shapes[i].solid && !solid ? 2 : counts);
        if (shapes[i].mirror_image && !flip && shapes[i].solid == solid && test_random(3))
            put_piece(pieces, shapes[i].mirror_image, NULL, counts);
    }
    assert_int_equal(fitting_normalise(test_job(), puzzle), PZL_DONE);
    assert_int_equal(fitting_read(test_job(), puzzle, fitting), PZL_DONE);
}

struct trial {
    struct fitting fitting;
    struct reference_count expected;
    struct problem problem;
    void (*check)(pzl_job *job, const struct trial *trial);
};

static pzl_result check_trial(pzl_job *job, size_t index, void *context)
{
    (void)index;
    struct trial *trial = context;
    assert_int_equal(problem_build(job, &trial->fitting, &trial->problem), PZL_DONE);
    trial->check(job, trial);
    return PZL_DONE;
}

static void for_random_puzzles(void (*check)(pzl_job *job, const struct trial *trial))
{
    size_t solvable = 0;
    size_t with_symmetric_solutions = 0;
    for (int i = 0; i < PUZZLES; i++) {
        struct trial trial = {.check = check};
        make_random_puzzle(&trial.fitting);
        trial.expected = reference_count(&trial.fitting);
        solvable += trial.expected.all > 0;
        with_symmetric_solutions += trial.expected.all > 0 && trial.expected.all % trial.expected.distinct != 0;
        assert_int_equal(pzl_parallel(test_job(), 1, check_trial, &trial, NULL), PZL_DONE);
    }
    assert_in_range(solvable, PUZZLES / 5, PUZZLES * 4 / 5);
    assert_true(with_symmetric_solutions > PUZZLES / 20);
}

static void check_search(pzl_job *job, const struct trial *trial, struct method method, uint32_t shards)
{
    struct reference_count sum = {0};
    for (uint32_t number = 1; number <= shards; number++) {
        struct plan plan;
        struct tally tally;
        assert_int_equal(cover_plan_begin(job, trial->problem.cover, method, &plan), PZL_DONE);
        assert_int_equal(
            cover_count_by_search(job, &plan, (pzl_cover_shard){number, shards}, PZL_COVER_NO_BUDGET, &tally),
            PZL_DONE);
        sum.all += tally.all.limbs[0];
        sum.distinct += tally.distinct.limbs[0];
    }
    if (sum.all != trial->expected.all || sum.distinct != trial->expected.distinct) {
        pzl_node *puzzle = pzl_document(job);
        pzl_buffer *json = pzl_buffer_new(job);
        fitting_write(job, &trial->fitting, puzzle);
        pzl_append_json(json, puzzle);
        print_error("in %u shards, %s the sweep: %s\n", shards, method.sweep ? "with" : "without",
                    pzl_buffer_text(json));
    }
    assert_int_equal(sum.all, trial->expected.all);
    assert_int_equal(sum.distinct, trial->expected.distinct);
}

static void check_methods(pzl_job *job, const struct trial *trial)
{
    const struct sweep_tables *sweep;
    assert_true(cover_sweep_prepare(job, trial->problem.cover, &sweep));
    check_search(job, trial, (struct method){0}, 1);
    check_search(job, trial, (struct method){.kernel = &COVER_ROWS_PORTABLE}, 1);
    check_search(job, trial, (struct method){.kernel = cover_row_kernel_fastest()}, SHARDS);
    if (sweep) {
        check_search(job, trial, (struct method){.sweep = sweep}, 1);
        check_search(job, trial, (struct method){.sweep = sweep}, SHARDS);
    }
}

static void every_search_agrees_with_the_reference_whole_and_in_shards(void **state)
{
    (void)state;
    for_random_puzzles(check_methods);
}

static void check_frontiers(pzl_job *job, const struct trial *trial)
{
    struct plan plan;
    struct tally tally;
    bool counted = false;
    assert_int_equal(cover_plan_begin(job, trial->problem.cover, (struct method){0}, &plan), PZL_DONE);
    assert_int_equal(cover_count_by_frontiers(job, &plan, PZL_COVER_NO_BUDGET, &tally, &counted), PZL_DONE);
    assert_true(counted);
    assert_int_equal(tally.all.limbs[0], trial->expected.all);
    assert_int_equal(tally.distinct.limbs[0], trial->expected.distinct);
}

static void counting_by_frontiers_agrees_with_the_reference(void **state)
{
    (void)state;
    for_random_puzzles(check_frontiers);
}

static void check_reduction(pzl_job *job, const struct trial *trial)
{
    assert_int_equal(cover_reduce(trial->problem.cover), PZL_DONE);
    check_search(job, trial, (struct method){0}, 1);
    check_frontiers(job, trial);
}

static void dropping_dead_placements_keeps_the_counts(void **state)
{
    (void)state;
    for_random_puzzles(check_reduction);
}

static void check_verdicts(pzl_job *job, const struct trial *trial)
{
    struct packing packing;
    struct fitting_layout layout;
    struct survey survey = {PZL_COVER_WHOLE, PZL_COVER_NO_BUDGET, .enough = 2, .alone = true};
    assert_int_equal(survey_run(job, &trial->problem, &survey), PZL_DONE);
    assert_int_equal(survey.accepted, trial->expected.distinct < 2 ? trial->expected.distinct : 2);
    assert_int_equal(packing_complete(job, &trial->fitting, NULL, PZL_COVER_NO_BUDGET, &packing), PZL_DONE);
    assert_int_equal(packing.finding, trial->expected.all > 0 ? PZL_COVER_FOUND : PZL_COVER_IMPOSSIBLE);
    assert_true(fitting_layout_create(job, &trial->fitting, &layout));
    for (uint32_t i = 0; i < packing.solution.count; i++) {
        size_t culprit;
        assert_int_equal(fitting_layout_place(&layout, &packing.solution.placements[i], i + 1, &culprit),
                         FITTING_MISFIT_NONE);
    }
    assert_true(fitting_layout_is_solved(&layout) == (trial->expected.all > 0));
}

static void a_solution_is_found_exactly_when_there_is_one(void **state)
{
    (void)state;
    for_random_puzzles(check_verdicts);
}

static void search_and_frontiers_agree_beyond_one_word(void **state)
{
    (void)state;
    static const char *const puzzles[] = {
        "board: 8x12, pieces: [{count: any, shape: XXXX}]",
        "board: 8x12, pieces: [{count: any, shape: [XXX, .X.]}]",
        "board: 9x9, pieces: [{count: 20, shape: XXXX}, {shape: X}]",
        "board: 4x4x5, pieces: [{count: any, shape: XXXX}, {max: 2, shape: [XX, XX]}]",
    };
    for (size_t i = 0; i < sizeof puzzles / sizeof *puzzles; i++) {
        struct trial trial;
        struct plan plan;
        struct tally tally;
        write_puzzle(puzzles[i]);
        assert_int_equal(fitting_read(test_job(), expect_json("pzl convert puzzle.yaml --to json"), &trial.fitting),
                         PZL_DONE);
        assert_int_equal(problem_build(test_job(), &trial.fitting, &trial.problem), PZL_DONE);
        assert_int_equal(cover_plan_begin(test_job(), trial.problem.cover,
                                          (struct method){.kernel = cover_row_kernel_fastest()}, &plan),
                         PZL_DONE);
        assert_int_equal(cover_count_by_search(test_job(), &plan, PZL_COVER_WHOLE, PZL_COVER_NO_BUDGET, &tally),
                         PZL_DONE);
        trial.expected = (struct reference_count){tally.all.limbs[0], tally.distinct.limbs[0]};
        assert_true(trial.expected.distinct > 1);
        check_frontiers(test_job(), &trial);
    }
}

static void the_named_sets_have_every_fixed_polyomino(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        uint32_t free, fixed;
    } sets[] = {{"tetrominoes", 5, 19}, {"pentominoes", 12, 63}, {"hexominoes", 35, 216}};
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        struct fitting fitting;
        struct fitting_kinds kinds;
        pzl_node *puzzle = expect_json("pzl convert piece-fitting '%s 6x6' --to json", sets[i].name);
        assert_int_equal(fitting_read(test_job(), puzzle, &fitting), PZL_DONE);
        assert_int_equal(fitting_kinds_find(test_job(), &fitting, &kinds), PZL_DONE);
        uint32_t flat = 0;
        for (const struct fitting_kind *kind = kinds.items; kind < kinds.items + kinds.count; kind++) {
            for (size_t k = 0; k < kind->orientation_count; k++)
                flat += kind->orientations[k].extent[PZL_LAYER] == 1;
        }
        assert_int_equal(kinds.count, sets[i].free);
        assert_int_equal(flat, sets[i].fixed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_search_agrees_with_the_reference_whole_and_in_shards),
        TEST(counting_by_frontiers_agrees_with_the_reference),
        TEST(dropping_dead_placements_keeps_the_counts),
        TEST(a_solution_is_found_exactly_when_there_is_one),
        TEST(search_and_frontiers_agree_beyond_one_word),
        TEST(the_named_sets_have_every_fixed_polyomino),
    };
    return RUN_TESTS(tests);
}

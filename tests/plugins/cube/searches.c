/* The searches and their tables, against published counts and against plainer searches. Only small tables are built. */
#include "model/notation.h"
#include "search/near.h"
#include "search/optimal.h"
#include "search/two_phase.h"
#include "support/support.h"

static struct phase_tables small_tables(void)
{
    struct phase_tables tables;
    assert_int_equal(phase_tables_load(test_job(), PHASE_SMALL, &tables), PZL_DONE);
    return tables;
}

static struct optimal_tables small_optimal_tables(void)
{
    if (UNDER_THREAD_SANITIZER) {
        print_message("skipped: a pattern database takes minutes to build under the thread sanitizer\n");
        skip();
    }
    struct optimal_tables tables = {.phases = small_tables(), .locate = probes_best_locator()};
    assert_int_equal(patterns_load(test_job(), PATTERNS_SMALL, &tables.patterns), PZL_DONE);
    return tables;
}

static struct cubies scrambled(const struct geometry *geometry, int length, move_set turns)
{
    struct cubies cube = cubies_solved();
    for (move_set open = turns; length > 0;) {
        cube_move turn = (cube_move)test_random(FACE_TURNS);
        if (open >> turn & 1) {
            cube = cubies_multiply(&cube, &geometry->turns[turn]);
            open = turns & turns_after(turn);
            length--;
        }
    }
    return cube;
}

/* On the stickers, which share no code with the searches. */
static void assert_solves(const struct cubies *cube, int size, struct solution *solution)
{
    struct stickers stickers = cubies_to_stickers(cube, size);
    for (size_t i = 0; i < solution->length; i++)
        stickers_turn(&stickers, turn_of_move(solution->moves[i]));
    assert_true(stickers_are_solved(&stickers));
}

static size_t count_sequences(move_set open, int length)
{
    size_t count = length == 0;
    while (open && length > 0)
        count += count_sequences(turns_after(take_turn(&open)), length - 1);
    return count;
}

static void the_turns_tried_reach_each_nearby_cube_once(void **state)
{
    (void)state;
    static const size_t cubes_at[] = {1, 18, 243, 3240};
    for (int distance = 0; distance < 4; distance++)
        assert_int_equal(count_sequences(ALL_TURNS, distance), cubes_at[distance]);
}

static void random_cubes_put_each_piece_everywhere_equally_often(void **state)
{
    (void)state;
    enum { WAYS = 24, EACH = 1000, FIVE_SIGMA = 155 };
    int counts[EDGES + CORNERS][3 << TURN_SHIFT] = {0};
    for (int round = 0; round < WAYS * EACH; round++) {
        struct cubies cube = cubies_random(test_job(), 3);
        assert_int_equal(cubies_twist(&cube) + cubies_flip(&cube), 0);
        assert_int_equal(cubies_are_odd(cube.edges, EDGES), cubies_are_odd(cube.corners, CORNERS));
        for (int place = 0; place < EDGES; place++)
            counts[place][cube.edges[place]]++;
        for (int place = 0; place < CORNERS; place++)
            counts[EDGES + place][cube.corners[place]]++;
    }
    for (int place = 0; place < EDGES + CORNERS; place++) {
        int pieces = place < EDGES ? EDGES : CORNERS;
        for (int way = 0; way < WAYS; way++)
            assert_in_range(counts[place][way % pieces | way / pieces << TURN_SHIFT], EACH - FIVE_SIGMA,
                            EACH + FIVE_SIGMA);
    }
}

/* The plain reference: whether any sequence of at most `left` turns ends phase 1. */
static bool ends_phase1(const struct geometry *geometry, const struct cubies *cube, int left, move_set open)
{
    bool ends = coordinate_twist(cube) + coordinate_flip(cube) + coordinate_slice(cube) == 0;
    while (open && left > 0 && !ends) {
        cube_move turn = take_turn(&open);
        struct cubies turned = cubies_multiply(cube, &geometry->turns[turn]);
        ends = ends_phase1(geometry, &turned, left - 1, turns_after(turn));
    }
    return ends;
}

static void the_ball_agrees_with_a_plain_search(void **state)
{
    (void)state;
    struct phase_tables tables = small_tables();
    const struct geometry *geometry = &tables.moves->geometry;
    for (int round = 0; round < 300; round++) {
        struct cubies cube = scrambled(geometry, 1 + round % 5, ALL_TURNS);
        uint32_t key = phase1_key(tables.moves, phase1_of(&cube));
        for (int left = 0; left <= 3; left++)
            assert_int_equal(ball_may_reach(&tables.phase1, key, left), ends_phase1(geometry, &cube, left, ALL_TURNS));
    }
}

static void the_balls_lose_no_state_up_to_their_halos(void **state)
{
    (void)state;
    struct phase_tables tables = small_tables();
    for (int round = 0; round < 20000; round++) {
        int length = round % (tables.phase1.shape.radius + 2);
        struct cubies cube = scrambled(&tables.moves->geometry, length, ALL_TURNS);
        assert_true(ball_may_reach(&tables.phase1, phase1_key(tables.moves, phase1_of(&cube)), length));
        length = round % (tables.phase2.shape.radius + 2);
        cube = scrambled(&tables.moves->geometry, length, PHASE2_TURNS);
        assert_true(ball_may_reach(&tables.phase2, phase2_key(tables.moves, phase2_of(&cube)), length));
        assert_in_range(phase2_corner_distance(tables.moves, phase2_of(&cube)), 0, length);
    }
}

static struct solution in_two_phases(const struct phase_tables *tables, const struct cubies *cube, size_t max_length)
{
    struct two_phase_goal goal = {.max_length = max_length, .tries_left = UINT64_MAX};
    for (int depth = 0; !goal.finished && depth <= (int)goal.max_length; depth++)
        assert_int_equal(two_phase_search(test_job(), tables, cube, depth, &goal), PZL_DONE);
    assert_true(goal.found);
    assert_in_range(goal.best.length, 0, max_length);
    assert_solves(cube, 3, &goal.best);
    return goal.best;
}

static void assert_same_solution(struct solution one, struct solution other)
{
    assert_int_equal(one.length, other.length);
    assert_memory_equal(one.moves, other.moves, one.length);
}

static void two_phase_solutions_do_not_depend_on_the_tables(void **state)
{
    (void)state;
    struct phase_tables tables = small_tables();
    struct phase_tables smaller = tables;
    smaller.phase1.shape.radius--;
    smaller.phase2.shape.radius--;
    for (int round = 0; round < 20; round++) {
        struct cubies cube = scrambled(&tables.moves->geometry, 40, ALL_TURNS);
        assert_same_solution(in_two_phases(&tables, &cube, 21), in_two_phases(&smaller, &cube, 21));
    }
    /* With these the balls only recognise the end of phase 1, which leaves a plain depth-first search. */
    smaller.phase1.shape.radius = 1;
    smaller.phase2.shape.radius = -2;
    for (int round = 0; round < 20; round++) {
        struct cubies cube = scrambled(&tables.moves->geometry, 4, ALL_TURNS);
        assert_same_solution(in_two_phases(&tables, &cube, 8), in_two_phases(&smaller, &cube, 8));
    }
}

static void vector_and_portable_probes_agree(void **state)
{
    (void)state;
    if (probes_best_locator() == probes_locate_portably) {
        print_message("skipped: this CPU lacks the instructions of the vector probes\n");
        skip();
    }
    static const uint32_t details[PATTERN_TIERS] = {1, ORDERS_OF_4, LAYERINGS};
    struct patterns patterns = small_optimal_tables().patterns;
    for (int round = 0; round < 3000; round++) {
        patterns.tier = round % PATTERN_TIERS;
        patterns.details = details[patterns.tier];
        struct cubies cubes[] = {cubies_random(test_job(), 3), cubies_random(test_job(), 3),
                                 cubies_random(test_job(), 3)};
        struct probe probe = {&cubes[0], &cubes[1], &cubes[2]};
        uint64_t places[2];
        probes_best_locator()(&patterns, &probe, 1, &places[0]);
        probes_locate_portably(&patterns, &probe, 1, &places[1]);
        assert_int_equal(places[0], places[1]);
    }
}

static int pattern_distance(const struct patterns *patterns, const struct cubies *cube, const struct cubies *turn)
{
    struct cubies solved = cubies_solved();
    uint64_t place = 0;
    probes_locate_portably(patterns, &(struct probe){&solved, cube, turn}, 1, &place);
    return patterns_distance(patterns, place);
}

static void a_pattern_is_one_turn_farther_than_its_nearest_neighbour(void **state)
{
    (void)state;
    struct patterns patterns = small_optimal_tables().patterns;
    const struct geometry *geometry = &patterns.index->geometry;
    struct cubies solved = cubies_solved();
    int seen[PATTERN_RANGE + 1] = {0};
    for (int round = 0; round < 3000; round++) {
        int length = 6 + round % 12;
        struct cubies cube = scrambled(geometry, length, ALL_TURNS);
        int distance = pattern_distance(&patterns, &cube, &solved);
        int nearest = INT32_MAX;
        for (int turn = 0; turn < FACE_TURNS; turn++) {
            int neighbour = pattern_distance(&patterns, &cube, &geometry->turns[turn]);
            nearest = neighbour < nearest ? neighbour : nearest;
        }
        assert_true(distance <= length || distance == patterns.base);
        assert_in_range(distance - nearest, distance > patterns.base && distance < patterns.base + PATTERN_RANGE, 1);
        seen[distance - patterns.base]++;
    }
    for (int i = 0; i <= PATTERN_RANGE; i++)
        assert_true(seen[i] > 0);
}

static void assert_searches_agree(const struct optimal_tables *tables, const struct cubies *cube)
{
    pzl_result plain = PZL_NO_SOLUTION;
    for (int length = 0; plain == PZL_NO_SOLUTION; length++) {
        struct solution solution = {0};
        plain = near_search(test_job(), &tables->phases, cube, length, &solution);
        if (length >= OPTIMAL_SHORTEST)
            assert_int_equal(optimal_search(test_job(), tables, cube, length, &solution), plain);
        if (plain == PZL_DONE) {
            assert_int_equal(solution.length, length);
            assert_solves(cube, 3, &solution);
        }
    }
}

static void the_optimal_search_agrees_with_the_plain_one(void **state)
{
    (void)state;
    struct optimal_tables tables = small_optimal_tables();
    for (int round = 0; round < 16; round++) {
        tables.locate = round % 4 < 2 ? probes_best_locator() : probes_locate_portably;
        struct cubies cube = scrambled(&tables.patterns.index->geometry, 11 + round % 2, ALL_TURNS);
        assert_searches_agree(&tables, &cube);
    }
}

static void symmetric_cubes_lose_no_solution(void **state)
{
    (void)state;
    static const char *const patterns[] = {"(R U' D F')3", "(R F U)4", "(R L U D')3", "(R U L' U')3", "(R2 U F B')3"};
    struct optimal_tables tables = small_optimal_tables();
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        pzl_perm_word moves;
        assert_int_equal(notation_read(test_job(), patterns[i], 3, NULL, "the pattern", &moves), PZL_DONE);
        struct stickers stickers = stickers_solved(3);
        stickers_apply(&stickers, moves);
        struct cubies cube = cubies_from_stickers(&stickers);
        assert_searches_agree(&tables, &cube);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_turns_tried_reach_each_nearby_cube_once),
        TEST(random_cubes_put_each_piece_everywhere_equally_often),
        TEST(the_ball_agrees_with_a_plain_search),
        TEST(the_balls_lose_no_state_up_to_their_halos),
        TEST(two_phase_solutions_do_not_depend_on_the_tables),
        TEST(vector_and_portable_probes_agree),
        TEST(a_pattern_is_one_turn_farther_than_its_nearest_neighbour),
        TEST(the_optimal_search_agrees_with_the_plain_one),
        TEST(symmetric_cubes_lose_no_solution),
    };
    return RUN_TESTS(tests);
}

#include <stdatomic.h>
#include <time.h>

#include "puppet.h"
#include "support/support.h"

enum { TASKS = 200, WINNER = 40, SEEDS = 3 };

/* What the puppet's tasks drew, up to that of the winner. */
static void draw_numbers(int seed, int threads, int64_t numbers[WINNER + 1])
{
    write_file("race.yaml", pzl_format(test_job(), "{type: puppet, race: %d}", WINNER));
    const pzl_node *documents =
        parse_lines(expect(0, WITH_PUPPET "pzl solve race.yaml --seed %d --threads %d --to json", seed, threads).out);
    assert_int_equal(pzl_count(documents), WINNER + 1);
    bool shared_out = false;
    for (size_t i = 0; i <= WINNER; i++) {
        const pzl_node *solution = pzl_get(pzl_item(documents, i), "solution");
        int64_t worker = pzl_int(pzl_get(solution, "worker"), -1);
        assert_in_range(worker, 0, threads - 1);
        shared_out |= worker > 0;
        numbers[i] = pzl_int(pzl_get(solution, "number"), -1);
    }
    assert_int_equal(shared_out, threads > 1);
}

static void the_winner_and_the_random_numbers_are_the_same_on_any_number_of_threads(void **state)
{
    (void)state;
    static const int threads[] = {2, 3, 16};
    for (int seed = 0; seed < SEEDS; seed++) {
        int64_t alone[WINNER + 1];
        draw_numbers(seed, 1, alone);
        for (size_t i = 0; i < sizeof threads / sizeof *threads; i++) {
            int64_t together[WINNER + 1];
            draw_numbers(seed, threads[i], together);
            assert_memory_equal(together, alone, sizeof alone);
        }
    }
}

static void each_seed_gives_each_task_a_sequence_of_its_own(void **state)
{
    (void)state;
    int64_t numbers[SEEDS * (WINNER + 1)];
    for (int seed = 0; seed < SEEDS; seed++)
        draw_numbers(seed, 2, &numbers[seed * (WINNER + 1)]);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(numbers[i], numbers[earlier]);
}

/* Task 7 wins slowly, task 8 at once, and any later one would run until it is told to stop. */
static pzl_result race(pzl_job *job, size_t index, void *context)
{
    (void)context;
    if (index == 7)
        nanosleep(&(struct timespec){.tv_nsec = 30000000}, NULL);
    while (index > 8 && pzl_tick(job) == PZL_DONE)
        continue;
    return index < 7 ? PZL_DONE : PZL_STOP;
}

static void the_lowest_numbered_winner_wins(void **state)
{
    (void)state;
    size_t winner = 0;
    assert_int_equal(pzl_parallel(test_job(), TASKS, race, NULL, &winner), PZL_STOP);
    assert_int_equal(winner, 7);
}

static pzl_result count_builds(pzl_job *job, const void *builds, const void **built)
{
    *built = pzl_format(job, "build %d", ++*(atomic_int *)builds);
    return *(atomic_int *)builds == 1 ? PZL_GAVE_UP : PZL_DONE;
}

static pzl_result use_shared(pzl_job *job, size_t index, void *builds)
{
    (void)index;
    const void *built;
    return pzl_shared(job, "test", count_builds, builds, &built);
}

static void shared_state_is_built_once_and_again_only_after_a_failure(void **state)
{
    (void)state;
    atomic_int builds = 0;
    const void *built;
    assert_int_equal(pzl_shared(test_job(), "test", count_builds, &builds, &built), PZL_GAVE_UP);
    assert_int_equal(pzl_parallel(test_job(), TASKS, use_shared, &builds, NULL), PZL_DONE);
    assert_int_equal(pzl_shared(test_job(), "test", count_builds, &builds, &built), PZL_DONE);
    assert_string_equal(built, "build 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_winner_and_the_random_numbers_are_the_same_on_any_number_of_threads),
        TEST(each_seed_gives_each_task_a_sequence_of_its_own),
        TEST(the_lowest_numbered_winner_wins),
        TEST(shared_state_is_built_once_and_again_only_after_a_failure),
    };
    return RUN_TESTS(tests);
}

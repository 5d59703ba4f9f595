/* A context and its operations, as an embedding program uses them. */
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "support/support.h"

enum { THREADS = 4, TURNS = 50, MORE_THAN_KEPT = 100 };

static atomic_int builds, releases;

static void count_release(void *unused)
{
    (void)unused;
    releases++;
}

/* The first line of the file that --from-file names, and then --suffix. */
static pzl_result build_motto(pzl_job *job, const void *unused, const void **built)
{
    (void)unused;
    builds++;
    const char *line = pzl_read_line(pzl_open(job, PZL_PATH, pzl_option_text(job, "from-file", "")), NULL);
    if (!line || !pzl_defer(job, count_release, NULL))
        return pzl_failure(job);
    pzl_note(job, "the motto was read");
    *built = pzl_format(job, "%s%s", line, pzl_option_text(job, "suffix", ""));
    return PZL_DONE;
}

static pzl_result normalise(pzl_job *job, pzl_node *puzzle)
{
    (void)job;
    pzl_known_keys(puzzle, "solution");
    return PZL_DONE;
}

static pzl_result solve(pzl_job *job, pzl_node *puzzle)
{
    const void *motto;
    pzl_result result = (pzl_has(puzzle, "brief") ? pzl_shared : pzl_cached)(job, "motto", build_motto, NULL, &motto);
    pzl_put_text(puzzle, "solution", motto);
    return result;
}

static const pzl_type type = {.size = sizeof type, .normalise = normalise, .solve = solve};
static const pzl_option options[] = {
    PZL_OPTION(.name = "from-file", .kind = PZL_OPTION_TEXT),
    PZL_OPTION(.name = "suffix", .kind = PZL_OPTION_TEXT),
    {0},
};
static const pzl_export exports[] = {
    PZL_EXPORT(.interface = PZL_TYPE, .name = "motto", .options = options, .table = &type),
    {0},
};

static void free_context(void *context)
{
    pzl_context_free(context);
}

static void free_job(void *job)
{
    pzl_job_free(job);
}

static pzl_context *context;

static pzl_job *begin(const pzl_listener *listener)
{
    builds = releases = 0;
    context = pzl_context_new();
    assert_true(pzl_defer(test_job(), free_context, context));
    assert_null(pzl_context_register(context, exports));
    pzl_job *job = pzl_job_new(context, listener);
    assert_true(pzl_defer(test_job(), free_job, job));
    write_file("motto.txt", "onward\n");
    return job;
}

static const pzl_node *tree(const char *json)
{
    return pzl_item(parse_lines(json), 0);
}

#define MOTTO "{\"type\": \"motto\"}"
#define SOLVE_MOTTO(job, ...) pzl_job_solve(job, tree(MOTTO), PZL_OPTIONS("from-file=motto.txt", __VA_ARGS__))

static void a_linked_in_module_serves_operations_and_runs(void **state)
{
    (void)state;
    pzl_job *job = begin(NULL);
    assert_value(SOLVE_MOTTO(job, NULL), "puzzles.0.solution", "onward");
    assert_contains(pzl_context_register(context, exports), "motto already comes from");
    assert_contains(pzl_context_register(context, (pzl_export[]){{0}}), "exports nothing");

    pzl_run *run = pzl_run_new_in(context, "solve", NULL);
    pzl_run_bytes(run, "a.json", MOTTO, strlen(MOTTO));
    pzl_run_parse(run, 4, (char *[]){"--from-file", "motto.txt", "-o", "out.json"});
    assert_int_equal(pzl_run_execute(run), PZL_STATUS_DONE);
    pzl_run_free(run);
    assert_contains(read_file("out.json", NULL), "onward");
    assert_int_equal(builds, 1);
}

static void a_cached_thing_follows_its_options_and_its_files(void **state)
{
    (void)state;
    pzl_job *job = begin(NULL);
    SOLVE_MOTTO(job, NULL);
    assert_value(SOLVE_MOTTO(job, "seed=5"), "notes", "[\"the motto was read\"]");
    assert_int_equal(builds, 1);
    assert_value(SOLVE_MOTTO(job, "suffix=!"), "puzzles.0.solution", "onward!");
    assert_value(SOLVE_MOTTO(job, NULL), "puzzles.0.solution", "onward");
    assert_int_equal(builds, 2);
    write_file("motto.txt", "and upward\n");
    assert_value(SOLVE_MOTTO(job, NULL), "puzzles.0.solution", "and upward");
    assert_int_equal(releases, 1);
}

static void what_is_shared_for_a_run_ends_with_its_operation(void **state)
{
    (void)state;
    pzl_job *job = begin(NULL);
    for (int i = 1; i <= 2; i++) {
        pzl_job_solve(job, tree("{\"type\": \"motto\", \"brief\": true}"), PZL_OPTIONS("from-file=motto.txt"));
        assert_int_equal(builds, i);
        assert_int_equal(releases, i);
    }
}

static void the_cache_keeps_only_what_was_used_lately(void **state)
{
    (void)state;
    pzl_job *job = begin(NULL);
    for (int i = 0; i < MORE_THAN_KEPT; i++) {
        pzl_discard(SOLVE_MOTTO(job, pzl_format(test_job(), "suffix=%d", i)));
        pzl_discard(SOLVE_MOTTO(job, NULL));
    }
    assert_int_equal(builds, MORE_THAN_KEPT + 1);
    assert_int_equal(builds - releases, 32);
}

static void a_word_list_is_not_reused_under_other_exclusions(void **state)
{
    (void)state;
    pzl_job *job = begin(NULL);
    write_file("words.txt", "CAT;90\nCOT;50\nCÚT;10\n");
    const pzl_node *puzzle = tree("{\"type\": \"crossword\", \"grid\": \"C.T\"}");
    assert_value(pzl_job_solve(job, puzzle, PZL_OPTIONS("dict=words.txt")), "puzzles.0.grid", "CAT\n");
    assert_value(pzl_job_solve(job, puzzle, PZL_OPTIONS("dict=words.txt", "exclude=CAT")), "puzzles.0.grid", "COT\n");
    assert_value(pzl_job_solve(job, puzzle, PZL_OPTIONS("dict=words.txt", "exclude=CAT", "exclude=COT")),
                 "puzzles.0.grid", "CÚT\n");
    assert_value(
        pzl_job_solve(job, puzzle, PZL_OPTIONS("dict=words.txt", "exclude=CAT", "exclude=COT", "fold-accents")),
        "puzzles.0.grid", "CUT\n");
}

/* Gives its argument back if every answer was right. cmocka's checks are for the main thread. */
static void *solve_many(void *puzzle)
{
    pzl_job *job = pzl_job_new(context, NULL);
    bool right = true;
    for (int i = 0; i < TURNS; i++) {
        const char *const *given = PZL_OPTIONS("from-file=motto.txt", pzl_format(job, "suffix=%d", i));
        const char *solution = pzl_text(pzl_find(pzl_job_solve(job, puzzle, given), "puzzles.0.solution"));
        right &= solution && strcmp(solution, pzl_format(job, "onward%d", i)) == 0;
        right &= pzl_bool(pzl_get(pzl_job_generate(job, i % 2 ? "flat-cube" : "string-rotation", NULL), "ok"), false);
    }
    pzl_job_free(job);
    return right ? puzzle : NULL;
}

static void threads_share_a_context_and_a_puzzle(void **state)
{
    (void)state;
    begin(NULL);
    pzl_node *puzzle = pzl_clone(test_job(), tree(MOTTO));
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, solve_many, puzzle), 0);
    void *answers[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], &answers[i]);
    for (size_t i = 0; i < THREADS; i++)
        assert_ptr_equal(answers[i], puzzle);
}

static void reading_goes_on_past_a_bad_puzzle(void **state)
{
    (void)state;
    static const char file[] = "type: cube\nscramble: R\n---\ntype: cube\nscramble: Q\n---\ntype: cube\nscramble: U\n";
    const pzl_node *result = pzl_job_read(begin(NULL), "a.yaml", file, strlen(file), NULL);
    assert_value(result, "status", "2");
    assert_value(result, "findings.0.line", "5");
    assert_value(result, "puzzles.1.scramble", "U");
}

static void a_file_is_written_whole_or_not_at_all(void **state)
{
    (void)state;
    pzl_job *job = begin(NULL);
    write_file("out.csv", "old");
    const pzl_node *puzzles = tree("[{\"type\": \"cube\", \"scramble\": \"R\"}, {\"type\": \"no-such\"}]");
    assert_value(pzl_job_write(job, puzzles, NULL, PZL_OPTIONS("output=out.csv")), "status", "2");
    assert_string_equal(read_file("out.csv", NULL), "old");
    pzl_buffer *out = pzl_buffer_new(job);
    assert_value(pzl_job_write(job, pzl_item(puzzles, 0), out, PZL_OPTIONS("to=line")), "status", "0");
    assert_string_equal(pzl_buffer_text(out), "R\n");
}

static void bad_usage_fails_one_operation_and_not_the_next(void **state)
{
    (void)state;
    pzl_job *job = begin(NULL);
    assert_value(pzl_job_generate(job, "no-such", NULL), "findings.0.code", "usage");
    assert_value(pzl_job_generate(job, "flat-cube", PZL_OPTIONS("output=a.yaml")), "status", "2");
    assert_value(pzl_job_generate(job, "flat-cube", PZL_OPTIONS("threads=none")), "status", "2");
    assert_value(pzl_job_generate(job, "flat-cube", NULL), "status", "0");
    assert_null(pzl_job_generate(NULL, "flat-cube", NULL));
}

struct counter {
    pzl_job *job;
    int puzzles;
};

static void stop_at_the_third(void *argument, const pzl_node *puzzle)
{
    struct counter *counter = argument;
    if (pzl_has(puzzle, "solution") && ++counter->puzzles == 3)
        pzl_job_interrupt(counter->job);
}

static void a_listener_gets_puzzles_as_they_come_and_may_interrupt(void **state)
{
    (void)state;
    struct counter counter = {0};
    counter.job = begin(&(pzl_listener){sizeof(pzl_listener), &counter, .puzzle = stop_at_the_third});
    const pzl_node *result = pzl_job_generate(counter.job, "flat-cube", PZL_OPTIONS("puzzles=1000000000"));
    assert_value(result, "status", "130");
    assert_value(result, "puzzles", "[]");
    assert_int_equal(counter.puzzles, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_linked_in_module_serves_operations_and_runs),
        TEST(a_cached_thing_follows_its_options_and_its_files),
        TEST(what_is_shared_for_a_run_ends_with_its_operation),
        TEST(the_cache_keeps_only_what_was_used_lately),
        TEST(a_word_list_is_not_reused_under_other_exclusions),
        TEST(threads_share_a_context_and_a_puzzle),
        TEST(reading_goes_on_past_a_bad_puzzle),
        TEST(a_file_is_written_whole_or_not_at_all),
        TEST(bad_usage_fails_one_operation_and_not_the_next),
        TEST(a_listener_gets_puzzles_as_they_come_and_may_interrupt),
    };
    return RUN_TESTS(tests);
}

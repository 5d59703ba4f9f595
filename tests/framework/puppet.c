/* A type for testing the host. Its keys say what `solve` is to do:
 *     sleep: N    take N milliseconds, or for ever if N is negative, after printing that it has begun
 *     list: N     list N solutions, from parallel tasks
 *     race: N     list a random number and the worker from each parallel task, until task N wins
 *     table: N    load a table of N bytes, each its position times 7, and give their sum; a note says if it was built
 */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include <pzl/plugin.h>

enum { SOLUTIONS_PER_TASK = 3, RACING_TASKS = 1000, WINNER_MILLISECONDS = 30 };

static pzl_result nap(pzl_job *job, int64_t milliseconds)
{
    if (milliseconds < 0)
        (void)dprintf(STDERR_FILENO, "begun\n");
    pzl_result result = PZL_DONE;
    for (; milliseconds != 0 && result == PZL_DONE; milliseconds--) {
        pzl_progress(job, -1, "napping");
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        result = pzl_tick(job);
    }
    return result;
}

static pzl_result list_some(pzl_job *job, size_t index, void *puzzle)
{
    pzl_result result = nap(job, index % 5 == 0);
    for (size_t i = 0; i < SOLUTIONS_PER_TASK && result == PZL_DONE; i++) {
        pzl_node *copy = pzl_clone(job, puzzle);
        pzl_put_int(copy, "solution", (int64_t)(index * SOLUTIONS_PER_TASK + i));
        result = pzl_emit(job, copy);
    }
    return result;
}

/* The winner is slow, the task after it wins at once, and any later one runs until it is told to stop. */
static pzl_result race(pzl_job *job, size_t index, void *puzzle)
{
    size_t winner = (size_t)pzl_int(pzl_get(puzzle, "race"), 0);
    pzl_node *copy = pzl_clone(job, puzzle);
    pzl_node *solution = pzl_put_map(copy, "solution");
    pzl_put_int(solution, "number", (int64_t)pzl_random(job, INT64_MAX));
    pzl_put_int(solution, "worker", (int64_t)pzl_worker(job));
    pzl_result result = pzl_emit(job, copy);
    if (result == PZL_DONE && index <= winner)
        result = nap(job, index == winner ? WINNER_MILLISECONDS : 1);
    while (result == PZL_DONE && index > winner + 1)
        result = pzl_tick(job);
    return index < winner ? result : PZL_STOP;
}

static pzl_result build(pzl_job *job, void *zeroed, const void *puzzle)
{
    pzl_note(job, "built");
    for (int64_t i = 0; i < pzl_int(pzl_get(puzzle, "table"), 0); i++)
        ((unsigned char *)zeroed)[i] = (unsigned char)(7 * i);
    return nap(job, pzl_int(pzl_get(puzzle, "build-time"), 0));
}

static pzl_result sum_table(pzl_job *job, pzl_node *puzzle)
{
    pzl_table table = {.size = sizeof table,
                       .name = "puppet-bytes",
                       .version = (uint32_t)pzl_int(pzl_get(puzzle, "version"), 1),
                       .flags = pzl_has(puzzle, "resident") ? PZL_TABLE_RESIDENT : 0,
                       .bytes = (size_t)pzl_int(pzl_get(puzzle, "table"), 0),
                       .build = build,
                       .context = puzzle};
    const void *contents;
    pzl_result result = pzl_load_table(job, &table, &contents);
    int64_t sum = 0;
    for (size_t i = 0; result == PZL_DONE && i < table.bytes; i++)
        sum += ((const unsigned char *)contents)[i];
    if (result == PZL_DONE)
        pzl_put_int(puzzle, "solution", sum);
    if (pzl_has(puzzle, "forget"))
        pzl_forget_table(job, &table);
    return result;
}

static pzl_result normalise(pzl_job *job, pzl_node *puzzle)
{
    (void)job;
    pzl_known_keys(puzzle, "sleep list race table solution");
    return PZL_DONE;
}

static pzl_result solve(pzl_job *job, pzl_node *puzzle)
{
    if (pzl_has(puzzle, "table"))
        return sum_table(job, puzzle);
    if (pzl_has(puzzle, "race"))
        return pzl_parallel(job, RACING_TASKS, race, puzzle, NULL);
    if (pzl_has(puzzle, "list"))
        return pzl_parallel(job, (size_t)pzl_int(pzl_get(puzzle, "list"), 0) / SOLUTIONS_PER_TASK, list_some, puzzle,
                            NULL);
    pzl_result result = nap(job, pzl_int(pzl_get(puzzle, "sleep"), 0));
    if (result == PZL_DONE)
        pzl_put_text(puzzle, "solution", pzl_option_text(job, "mood", "calm"));
    return result;
}

static const pzl_type type = {.size = sizeof type, .normalise = normalise, .solve = solve};

static const pzl_option options[] = {
    PZL_OPTION(.name = "mood", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_SOLVE, .value = "calm|merry",
               .help = "how the puppet feels"),
    {0},
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = "puppet", .options = options, .table = &type),
        PZL_EXPORT(.interface = "someone.else/9", .name = "puppet", .table = &type),
        {0},
    };
    return exports;
}

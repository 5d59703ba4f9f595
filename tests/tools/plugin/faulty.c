/* A type (double a number) and a format for it, which break the one rule that $FAULT names. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <pzl/plugin.h>

enum { LARGEST = 1000000 };

static bool has_fault(const char *name)
{
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static int64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_nsec;
}

static pzl_result normalise(pzl_job *job, pzl_node *puzzle)
{
    if (has_fault("drops-keys"))
        pzl_remove(puzzle, "x-unknown");
    if (has_fault("crashes") && pzl_kind_of(pzl_get(puzzle, "number")) == PZL_LIST)
        (void)raise(SIGABRT);
    if (has_fault("exits") && pzl_kind_of(pzl_get(puzzle, "number")) == PZL_LIST)
        _exit(0);
    while (has_fault("hangs") && pzl_kind_of(pzl_get(puzzle, "number")) == PZL_LIST)
        pause();
    if (has_fault("accepts-nonsense") && !pzl_text(pzl_get(puzzle, "number")))
        pzl_put_int(puzzle, "number", 0);
    return pzl_need_int(puzzle, "number", 0, LARGEST) ? PZL_DONE : pzl_failure(job);
}

static pzl_result generate(pzl_job *job, pzl_node *puzzle)
{
    int64_t number = has_fault("ignores-seed") ? nanoseconds() % LARGEST : 1 + (int64_t)pzl_random(job, LARGEST);
    pzl_put_int(puzzle, "number", number);
    pzl_put_int(puzzle, "solution", 2 * number + has_fault("generates-wrong"));
    return PZL_DONE;
}

static pzl_result solve(pzl_job *job, pzl_node *puzzle)
{
    /* Slow only in the run that is going to be interrupted, which is the one that sets --threads. */
    bool slow = has_fault("never-ticks") && pzl_option_given(job, "threads");
    for (clock_t start = clock(); slow && clock() - start < CLOCKS_PER_SEC * 6 / 5;)
        continue;
    pzl_result result = pzl_tick(job);
    if (result != PZL_DONE)
        return has_fault("denies-when-late") ? PZL_NO_SOLUTION : result;
    pzl_put_int(puzzle, "solution", 2 * pzl_int(pzl_get(puzzle, "number"), 0) + has_fault("solves-wrong"));
    return PZL_DONE;
}

static pzl_result verify(pzl_job *job, const pzl_node *puzzle)
{
    if (has_fault("accepts-anything") || (has_fault("reads-undeclared") && pzl_option_given(job, "lenient")))
        return PZL_DONE;
    int64_t twice = 2 * pzl_int(pzl_get(puzzle, "number"), 0);
    return pzl_int(pzl_get(puzzle, "solution"), twice) == twice ? PZL_DONE : PZL_WRONG;
}

static pzl_result draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene)
{
    (void)job;
    pzl_put_copy(scene, "title", pzl_get(puzzle, "number"));
    pzl_node *block = pzl_put_map(pzl_put_list(scene, "blocks"), NULL);
    if (solution || has_fault("shows-solution"))
        pzl_put_copy(block, has_fault("misspells-key") ? "txet" : "text", pzl_get(puzzle, "solution"));
    if (has_fault("works-it-out"))
        pzl_put_int(block, "text", 2 * pzl_int(pzl_get(puzzle, "number"), 0));
    if (has_fault("misspells-control"))
        pzl_put_list(pzl_put_map(scene, "play"), "choises");
    if (has_fault("plays-off-the-board")) {
        static const char play[] = "{\"blocks\": [{\"grids\": [{\"cells\": [{}]}]}], \"choices\": [1], \"spots\": [1]}";
        pzl_put_json(scene, "play", play, strlen(play), 1, 1);
    }
    return solution && has_fault("draws-wrong") ? PZL_MALFORMED : PZL_DONE;
}

static pzl_result move(pzl_job *job, pzl_node *state, const char *guess, pzl_turn *turn)
{
    (void)job;
    turn->won = strtoll(guess, NULL, 10) == 2 * pzl_int(pzl_get(state, "number"), 0);
    if (turn->won && has_fault("crashes-on-winning"))
        (void)raise(SIGABRT);
    return PZL_DONE;
}

static pzl_result read_file(pzl_job *job, pzl_input *input)
{
    pzl_node *puzzle = pzl_document(job);
    const char *line = pzl_read_line(input, NULL);
    pzl_put_bare(puzzle, "number", has_fault("reads-nonsense") ? "1" : line);
    return pzl_emit(job, puzzle);
}

static pzl_result write_file(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    for (size_t i = 0; i < pzl_count(puzzle); i++)
        if (!strstr("pzl type generated number", pzl_key(puzzle, i)) && !has_fault("loses-in-silence") &&
            !(has_fault("drops-notes") && strcmp(pzl_key(puzzle, i), "notes") == 0))
            pzl_warn(job, puzzle, "lossy", "`%s` is dropped", pzl_key(puzzle, i));
    if (has_fault("writes-undeclared") && pzl_option_given(job, "padded"))
        pzl_append_text(out, "0");
    pzl_print(out, "%s%s\n", has_fault("writes-wrong") ? "?" : "", pzl_text(pzl_get(puzzle, "number")));
    if (has_fault("writes-at-random"))
        pzl_print(out, "%lld\n", (long long)nanoseconds());
    return PZL_DONE;
}

static const pzl_type type = {sizeof type, normalise, generate, solve, verify};
static const pzl_type hollow_type = {.size = sizeof hollow_type};
static const pzl_draw drawing = {sizeof drawing, draw};
static const pzl_play game = {.size = sizeof game, .move = move};
static const pzl_codec codec = {.size = sizeof codec, .type = "double", .read = read_file, .write = write_file};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export hollow[] = {PZL_EXPORT(.interface = PZL_TYPE, .name = "double", .table = &hollow_type),
                                        {0}};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = "double", .table = &type),
        PZL_EXPORT(.interface = PZL_DRAW, .name = "double", .table = &drawing),
        PZL_EXPORT(.interface = PZL_PLAY, .name = "double", .table = &game),
        PZL_EXPORT(.interface = PZL_CODEC, .name = "number", .table = &codec),
        {0},
    };
    if (has_fault("crashes-on-loading"))
        (void)raise(SIGABRT);
    return has_fault("lacks-a-function") ? hollow : exports;
}

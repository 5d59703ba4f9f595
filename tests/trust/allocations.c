/* Each allocation of a command fails in turn. The command must then either do just what it does otherwise, or end with
 * status 2, say why and leave the old output. It may never crash or leak. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "allocator.h"
#include "support/support.h"

enum { MAX_WORDS = 16, MAX_OUTPUT = 1 << 20 };

/* The sanitized build looks for bad memory accesses on a sample of the same failures. */
#ifdef PZL_SANITIZED
enum { MAX_FAILURES = 600 };
#else
enum { MAX_FAILURES = 1 << 20 };
#endif

static const char old_output[] = "old";

struct attempt {
    pzl_status status;
    bool failed_allocation, explained;
    long leaked, allocations;
    size_t length;
    char output[MAX_OUTPUT];
};

/* Stands in for libc's. The output is replaced tens of thousands of times, and none of them needs to reach the disk. */
__attribute__((visibility("default"))) int fdatasync(int fildes)
{
    (void)fildes;
    return 0;
}

static void hear_report(void *attempt, const pzl_node *report)
{
    ((struct attempt *)attempt)->explained |= pzl_count(pzl_get(report, "findings")) > 0;
}

static void hear_message(void *attempt, const char *severity, const char *text)
{
    ((struct attempt *)attempt)->explained |= severity && *text;
}

/* Each game takes some of these lines, and refuses the rest. */
static pzl_status play(pzl_run *run)
{
    static const char *const lines[] = {"show", "U", "1a lack", "turn L; L 1 1", "hint", "undo", "redo"};
    pzl_game *game = pzl_game_begin(run);
    for (size_t i = 0; game && i < sizeof lines / sizeof *lines && pzl_game_type(game, lines[i]); i++)
        continue;
    return pzl_game_end(run, game);
}

static void try_once(struct attempt *attempt, char **words, int count, long failure, bool for_good)
{
    unlink("out"); /* ext4 flushes a file that is truncated and written again */
    write_file("out", old_output);
    attempt->explained = false;
    long live = allocator_live_blocks();
    long calls = allocator_calls();
    if (failure >= 0)
        allocator_fail_after(failure, for_good);
    pzl_listener listener = {sizeof listener, attempt, .report = hear_report, .message = hear_message};
    pzl_run *run = pzl_run_new(words[0], &listener);
    attempt->explained |= !run;
    pzl_run_parse(run, count - 1, words + 1);
    attempt->status = strcmp(words[0], "play") == 0 ? play(run) : pzl_run_execute(run);
    pzl_run_free(run);
    attempt->failed_allocation = allocator_recover();
    attempt->leaked = allocator_live_blocks() - live;
    attempt->allocations = allocator_calls() - calls;
    FILE *file = fopen("out", "rb");
    assert_non_null(file);
    attempt->length = fread(attempt->output, 1, sizeof attempt->output, file);
    assert_int_equal(fclose(file), 0);
}

static bool wrote(const struct attempt *attempt, const char *output, size_t length)
{
    return attempt->length == length && memcmp(attempt->output, output, length) == 0;
}

static const char *judge(const struct attempt *attempt, const struct attempt *sound)
{
    if (attempt->leaked > 0)
        return "memory leaked";
    if (attempt->status != PZL_STATUS_FAILED)
        return attempt->status == sound->status && wrote(attempt, sound->output, sound->length)
                   ? NULL
                   : "the result changed, with no error";
    if (!wrote(attempt, old_output, strlen(old_output)))
        return "the old output was lost";
    return attempt->explained ? NULL : "nothing said why it failed";
}

/* The command's words are separated by spaces. */
static void fail_each(const char *command)
{
    static struct attempt sound;
    static struct attempt attempt;
    char *words[MAX_WORDS] = {0};
    int count = 0;
    const char *line = pzl_format(test_job(), "%s --threads 1%s", command,
                                  strstr(command, "verify") || strstr(command, "play") ? "" : " -o out");
    for (char *rest = pzl_recast(test_job(), line, strlen(line), 0); rest && count < MAX_WORDS;)
        words[count++] = strsep(&rest, " ");
    try_once(&sound, words, count, -1, false); /* this one loads modules and builds tables */
    try_once(&sound, words, count, -1, false);
    assert_in_range(sound.status, PZL_STATUS_DONE, PZL_STATUS_NO);
    assert_true(sound.allocations > 0);

    for (long failure = 0; failure < sound.allocations; failure += 1 + sound.allocations / MAX_FAILURES)
        for (int for_good = 0; for_good < 2; for_good++) {
            try_once(&attempt, words, count, failure, for_good);
            if (attempt.leaked > 0) /* libc keeps a few things for good, such as the last error of dlopen */
                try_once(&attempt, words, count, failure, for_good);
            const char *fault = judge(&attempt, &sound);
            if (fault)
                fail_msg("%s, with allocation %ld%s failing: %s", command, failure, for_good ? " onwards" : "", fault);
        }
}

static void use_examples(void)
{
    assert_int_equal(symlink(PZL_SOURCE_DIR "/examples", "examples"), 0);
    assert_int_equal(symlink(PZL_SOURCE_DIR "/tests/fuzz/inputs", "inputs"), 0);
}

static void the_host_and_the_general_formats_survive(void **state)
{
    (void)state;
    use_examples();
    fail_each("generate string-rotation -n 3 --seed 1 --to csv.gz");
    fail_each("solve inputs/yaml/rotation.yaml --to yaml");
    fail_each("solve inputs/csv/table.csv inputs/detect/korean.tsv inputs/detect/packed.gz --to json");
    fail_each("convert string-rotation ab 1 L --to line");
    fail_each("list --json");
}

static void every_crossword_format_survives(void **state)
{
    (void)state;
    static const char *const formats[] = {"csv",        "json",   "puz",  "ipuz", "jpz", "xd",
                                          "acrosstext", "exolve", "grid", "cfp",  "xpf", "guardian"};
    use_examples();
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        expect(0, "pzl convert examples/mini.yaml --to %s -o in", formats[i]);
        fail_each(pzl_format(test_job(), "convert in --to %s", formats[i]));
    }
    static const char *const feeds[] = {"xwordinfo/barred.json", "nyt/shaded.json", "amuse/box.json",
                                        "uclick/escaped.xml", "wsj/styled.json"};
    for (size_t i = 0; i < sizeof feeds / sizeof *feeds; i++)
        fail_each(pzl_format(test_job(), "convert inputs/%s --to json", feeds[i]));
    fail_each("convert examples/mini.yaml --to slots");
    fail_each("verify examples/faulty.yaml --style american");
}

static void making_crosswords_survives(void **state)
{
    (void)state;
    write_file("ring.txt", "...\n.#.\n...\n");
    write_file("words.csv", "word,clue\ncat,Mouser\ncab,Taxi\ntow,Pull\nbow,Knot\n");
    fail_each("solve ring.txt --dict words.csv");
    fail_each("generate crossword --size 3 --dict words.csv --seed 1");
    fail_each("dict match C?T --dict words.csv");
    write_file("theme.csv", "word,clue\ncat,Mouser\n");
    fail_each("generate crossword --style lattice --size 3 --words theme.csv --dict words.csv --seed 1");
    fail_each("generate crossword --words theme.csv --bridge --islands --dict words.csv --effort 0.01 --seed 1");
    fail_each("dict stats words.csv --json");
    fail_each("dict import words.csv");
    write_file("cross.slots", "[1, 0, 3, 100, 1]\n[0, 1, 3, -100, 1]\n");
    fail_each("convert cross.slots");
}

static void the_other_types_survive(void **state)
{
    (void)state;
    use_examples();
    fail_each("solve inputs/yaml/others.yaml");
    fail_each("verify inputs/yaml/others.yaml");
    fail_each("generate flat-cube --seed 1");
    fail_each("solve examples/rings.tws --scramble S --count");
    fail_each("solve cube RF --step cross --using RF");
    fail_each("generate piece-fitting --rule holes --seed 1");
    fail_each("solve piece-fitting soma 3x3x3 --count");
    expect(0, "pzl convert piece-fitting soma 3x3x3 -o soma.xmpuzzle");
    fail_each("convert soma.xmpuzzle --to xmpuzzle");
}

static void games_survive(void **state)
{
    (void)state;
    use_examples();
    write_file("two.yaml", "{type: piece-fitting, board: 2x3, pieces: [{name: L, count: 2, shape: [XX, X.]}]}");
    fail_each("play flat-cube");
    fail_each("play cube --size 2");
    fail_each("play examples/mini.yaml");
    fail_each("play two.yaml");
}

/* PDF is left out, since pango ends the process when it runs out of memory. */
static void pictures_survive(void **state)
{
    (void)state;
    use_examples();
    fail_each("show examples/mini.yaml inputs/yaml/others.yaml --solution");
    fail_each("convert examples/mini.yaml --to svg --solution");
    fail_each("convert examples/mini.yaml --to html");
    expect(0, "pzl solve examples/soma.yaml examples/holes.json -o solved.yaml");
    fail_each("show solved.yaml examples/barred.yaml --solution --colour --columns 70");
    fail_each("convert examples/soma.yaml --to svg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_host_and_the_general_formats_survive),
        TEST(every_crossword_format_survives),
        TEST(making_crosswords_survives),
        TEST(the_other_types_survive),
        TEST(games_survive),
        TEST(pictures_survive),
    };
    return RUN_TESTS(tests);
}

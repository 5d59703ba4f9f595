#include "puppet.h"
#include "support/support.h"

static void expect_complaint(const char *arguments, const char *complaint)
{
    assert_contains(expect(2, "pzl %s", arguments).err, complaint);
}

static void a_mistyped_name_gets_a_suggestion(void **state)
{
    (void)state;
    expect_complaint("slove a.yaml", "did you mean solve?");
    expect_complaint("generate string-rotatoin", "did you mean string-rotation?");
    expect_complaint("solve strng-rotation 'ab 1 L'", "did you mean string-rotation?");
    expect_complaint("generate string-rotation --to yalm", "did you mean yaml?");
    expect_complaint("generate string-rotation --lenght 4", "did you mean --length?");
    expect_complaint("generate string-rotation --sede 4", "did you mean --seed?");
}

static void values_are_checked_against_their_declarations(void **state)
{
    (void)state;
    expect_complaint("generate string-rotation --length 1", "from 2 to");
    expect_complaint("generate string-rotation --length 2.5", "whole number");
    expect_complaint("generate string-rotation --length", "needs a value");
    expect_complaint("generate string-rotation --find-shift=yes", "takes no value");
    expect_complaint("generate string-rotation --seed x", "--seed");
    expect_complaint("generate string-rotation -n 0", "-n must be");
    expect_complaint("solve string-rotation 'ab 1 L' --length 3", "solve has no option --length");
    expect_complaint("solve string-rotation 'ab 1 L' --encoding martian", "martian");
}

static void a_plugins_option_works_before_its_type_is_known(void **state)
{
    (void)state;
    write_file("p.yaml", "type: puppet");
    assert_string_equal(expect(0, WITH_PUPPET "pzl solve --mood merry p.yaml --get solution").out, "merry\n");
    assert_contains(expect(2, WITH_PUPPET "pzl solve p.yaml --mood=mery").err, "did you mean merry?");
    assert_contains(expect(0, WITH_PUPPET "pzl solve string-rotation 'ab 1 L' --mood calm").err, "had no effect");
}

static void a_negative_number_is_an_argument(void **state)
{
    (void)state;
    assert_string_equal(expect(0, "pzl solve string-rotation cat -4 R --get solution.result").out, "atc\n");
}

static void every_command_has_help_with_examples(void **state)
{
    (void)state;
    static const char *const commands[] = {"",     "generate", "solve", "verify", "convert", "show",
                                           "play", "list",     "cache", "dict",   "plugin"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        assert_contains(expect(0, "pzl %s --help", commands[i]).out, "Examples:");
    assert_contains(expect(0, WITH_PUPPET "pzl solve puppet --help").out, "how the puppet feels");
    assert_lacks(expect(0, WITH_PUPPET "pzl verify puppet --help").out, "how the puppet feels");
}

static void a_drawn_seed_is_recorded_and_repeats(void **state)
{
    (void)state;
    const pzl_node *first = expect_json("pzl generate string-rotation --length 30 --to json");
    const char *seed = pzl_text(pzl_find(first, "generated.seed"));
    assert_true(pzl_equal(first, expect_json("pzl generate string-rotation --length 30 --to json --seed %s", seed)));
    assert_false(pzl_equal(first, expect_json("pzl generate string-rotation --length 30 --to json")));
}

static pzl_result pass(pzl_job *job, pzl_node *puzzle)
{
    (void)puzzle;
    pzl_note(job, "grade %s", pzl_option_text(job, "grade", "none"));
    return PZL_DONE;
}

static pzl_result run_own_diff(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    (void)job;
    pzl_append_json(out, arguments);
    return PZL_DONE;
}

static void an_older_plugin_keeps_the_names_that_the_host_has_gained(void **state)
{
    (void)state;
    static const pzl_type type = {.size = sizeof type, .normalise = pass};
    static const pzl_command command = {.size = sizeof command, .usage = "", .run = run_own_diff};
    static const pzl_option options[] = {PZL_OPTION(.name = "grade", .kind = PZL_OPTION_INT), {0}};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = "school", .options = options, .table = &type),
        PZL_EXPORT(.interface = PZL_COMMAND, .name = "diff", .table = &command),
        {0},
    };
    pzl_context *context = pzl_context_new();
    assert_null(pzl_context_register(context, exports));
    pzl_job *job = pzl_job_new(context, NULL);
    const pzl_node *puzzle = pzl_item(parse_lines("{\"type\": \"school\"}"), 0);
    const pzl_node *report = pzl_job_verify(job, puzzle, PZL_OPTIONS("grade=4"));
    assert_value(report, "notes.0", "grade 4");
    assert_value(report, "findings", "[]");
    pzl_run *run = pzl_run_new_in(context, "diff", NULL);
    pzl_run_parse(run, 3, (char *[]){"one", "-o", "out"});
    assert_int_equal(pzl_run_execute(run), PZL_STATUS_DONE);
    assert_string_equal(read_file("out", NULL), "[\"one\"]");
    pzl_run_free(run);
    pzl_job_free(job);
    pzl_context_free(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_mistyped_name_gets_a_suggestion),
        TEST(values_are_checked_against_their_declarations),
        TEST(a_plugins_option_works_before_its_type_is_known),
        TEST(a_negative_number_is_an_argument),
        TEST(every_command_has_help_with_examples),
        TEST(a_drawn_seed_is_recorded_and_repeats),
        TEST(an_older_plugin_keeps_the_names_that_the_host_has_gained),
    };
    return RUN_TESTS(tests);
}

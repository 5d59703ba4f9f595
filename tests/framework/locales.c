/* A host program whose locale has a decimal comma, and in Turkish an I that is not the capital of i. */
#include "support/support.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SHORT_TEXT = 32, TASKS = 8 };

static void set_locale(const char *name)
{
    if (shell("localedef -i %s -f ISO-8859-9 ./%s", name, name).status != 0) {
        print_message("skipped: the locale %s cannot be made\n", name);
        skip();
    }
    assert_int_equal(setenv("LOCPATH", expect(0, "printf %%s \"$PWD\"").out, 1), 0);
    assert_non_null(setlocale(LC_ALL, name));
    assert_int_equal(unsetenv("LOCPATH"), 0);
    assert_string_equal(localeconv()->decimal_point, ",");
}

static pzl_result normalise(pzl_job *job, pzl_node *puzzle)
{
    (void)job;
    (void)puzzle;
    return PZL_DONE;
}

/* As an outside plugin would, this calls libc itself. */
static pzl_result generate(pzl_job *job, pzl_node *puzzle)
{
    (void)job;
    char text[SHORT_TEXT];
    (void)snprintf(text, sizeof text, "%.2f %s", 2 * strtod("1.25", NULL),
                   strcasecmp("TITLE", "title") ? "unlike" : "alike");
    pzl_put_text(puzzle, "title", text);
    return PZL_DONE;
}

static const pzl_type type = {.size = sizeof type, .normalise = normalise, .generate = generate};
static const pzl_export exports[] = {
    PZL_EXPORT(.interface = PZL_TYPE, .name = "plain", .summary = "uses libc", .table = &type),
    {0},
};

static void a_plugin_is_called_in_the_c_locale(void **state)
{
    (void)state;
    set_locale("tr_TR");
    pzl_context *context = pzl_context_new();
    assert_null(pzl_context_register(context, exports));
    pzl_job *job = pzl_job_new(context, NULL);
    const pzl_node *result = pzl_job_generate(job, "plain", NULL);
    assert_value(pzl_item(pzl_get(result, "puzzles"), 0), "title", "2.50 alike");
    assert_string_equal(localeconv()->decimal_point, ",");
    pzl_job_free(job);
    pzl_context_free(context);
}

struct heard {
    pzl_buffer *output;
    bool in_own_locale;
};

static bool hear(void *context, const void *bytes, size_t length)
{
    struct heard *heard = context;
    pzl_append(heard->output, bytes, length);
    heard->in_own_locale = strtod("0,5", NULL) > 0;
    return true;
}

static void expect_as_the_program(const char *command, const char *line)
{
    struct heard heard = {.output = pzl_buffer_new(test_job())};
    pzl_run *run =
        pzl_run_new(command, &(pzl_listener){.size = sizeof(pzl_listener), .context = &heard, .output = hear});
    char *words[SHORT_TEXT];
    int count = 0;
    for (char *rest = pzl_recast(test_job(), line, strlen(line), 0); rest;)
        words[count++] = strsep(&rest, " ");
    pzl_run_parse(run, count, words);
    assert_int_equal(pzl_run_execute(run), PZL_STATUS_DONE);
    pzl_run_free(run);
    assert_string_equal(pzl_buffer_text(heard.output), expect(0, "pzl %s %s", command, line).out);
    assert_true(heard.in_own_locale);
}

static void numbers_have_a_point_in_german(void **state)
{
    (void)state;
    set_locale("de_DE");
    assert_string_equal(pzl_format(test_job(), "%.1f", 95.0), "95.0");
    assert_string_equal(pzl_text(pzl_put_format(pzl_document(test_job()), "mean", "%.1f", 95.0)), "95.0");

    write_file("words.txt", "AB;95\nCD;95\nAC;94\nBD;95\n");
    expect(0, "for i in {1..%d}; do printf -- '---\\ntype: crossword\\ngrid: [.., ..]\\n'; done >empty.yaml", TASKS);
    expect_as_the_program("solve", "empty.yaml --dict words.txt --seed 1 --threads 2 --timeout 60.5");
    expect_as_the_program("dict", "stats words.txt");
    expect(0, "cp \"$SOURCE\"/examples/mini.puz .");
    expect_as_the_program("convert", "mini.puz --to svg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_plugin_is_called_in_the_c_locale),
        TEST(numbers_have_a_point_in_german),
    };
    return RUN_TESTS(tests);
}

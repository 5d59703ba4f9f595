#include "plugin/trial.h"

#include <pthread.h>
#include <string.h>
#include <time.h>

enum { NANOSECONDS_BEFORE_INTERRUPTING = 20000000 };

struct interrupter {
    pzl_run *run;
    clock_t when;
};

static bool take_output(void *context, const void *bytes, size_t length)
{
    pzl_append(((struct trial *)context)->output, bytes, length);
    return true;
}

static void take_message(void *context, const char *severity, const char *text)
{
    struct trial *trial = context;
    pzl_print(trial->said, "%s\n", text);
    if (severity && strcmp(severity, "error") == 0 && pzl_buffer_length(trial->error) == 0)
        pzl_append_text(trial->error, text);
}

static void take_report(void *context, const pzl_node *report)
{
    const pzl_node *findings = pzl_get(report, "findings");
    for (size_t i = 0; i < pzl_count(findings); i++) {
        const pzl_node *finding = pzl_item(findings, i);
        take_message(context, pzl_text(pzl_get(finding, "severity")), pzl_text(pzl_get(finding, "message")));
        pzl_print(((struct trial *)context)->said, "[%s]\n", pzl_text(pzl_get(finding, "code")));
    }
}

/* Trials are made only in child processes, which end without freeing anything. */
pzl_run *trial_new_run(const char *command, const pzl_listener *listener)
{
    static pzl_context *context;
    if (!context)
        context = pzl_context_new();
    return pzl_run_new_in(context, command, listener);
}

static pzl_run *prepare(pzl_job *job, struct trial *trial, const pzl_buffer *input, const char *const *words)
{
    *trial = (struct trial){.output = pzl_buffer_new(job), .said = pzl_buffer_new(job), .error = pzl_buffer_new(job)};
    pzl_listener listener = {sizeof listener, trial, .output = take_output, .report = take_report,
                             .message = take_message};
    pzl_run *run = trial_new_run(words[0], &listener);
    int count = 0;
    while (words[count + 1])
        count++;
    pzl_run_parse(run, count, (char *const *)words + 1);
    if (input)
        pzl_run_bytes(run, "sample", pzl_buffer_text(input), pzl_buffer_length(input));
    return run;
}

static void parse_output(pzl_job *job, struct trial *trial, const char *const *words)
{
    trial->documents = pzl_put_list(pzl_document(job), "documents");
    while (words[1])
        words++;
    if (strcmp(*words, "json") != 0 && strcmp(*words, "--json") != 0)
        return;
    for (const char *line = pzl_buffer_text(trial->output), *end; (end = strchr(line, '\n')); line = end + 1)
        pzl_put_json(trial->documents, NULL, line, (size_t)(end - line), 0, 0);
}

struct trial trial_run(pzl_job *job, const pzl_buffer *input, const char *const *words)
{
    struct trial trial;
    pzl_run *run = prepare(job, &trial, input, words);
    trial.status = pzl_run_execute(run);
    pzl_run_free(run);
    parse_output(job, &trial, words);
    return trial;
}

static void *interrupt_soon(void *context)
{
    struct interrupter *interrupter = context;
    nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BEFORE_INTERRUPTING}, NULL);
    pzl_run_interrupt(interrupter->run);
    interrupter->when = clock();
    return NULL;
}

struct trial trial_interrupt(pzl_job *job, const pzl_buffer *input, const char *const *words, double *seconds)
{
    struct trial trial;
    struct interrupter interrupter = {prepare(job, &trial, input, words), clock()};
    pthread_t thread;
    bool started = pthread_create(&thread, NULL, interrupt_soon, &interrupter) == 0;
    trial.status = started ? pzl_run_execute(interrupter.run) : PZL_STATUS_FAILED;
    if (started)
        pthread_join(thread, NULL);
    *seconds = (double)(clock() - interrupter.when) / CLOCKS_PER_SEC;
    pzl_run_free(interrupter.run);
    return trial;
}

const char *trial_fault(pzl_job *job, const struct trial *trial, const char *doing)
{
    if (trial->status == PZL_STATUS_DONE)
        return NULL;
    return pzl_format(job, "%s gave status %d: %s", doing, (int)trial->status, pzl_buffer_text(trial->error));
}

const char *undeclared_option(pzl_job *job, const pzl_buffer *input, const char *const *words)
{
    const char *said = pzl_buffer_text(trial_run(job, input, words).said);
    const char *end = strstr(said, " is read but not declared");
    const char *start = end ? memrchr(said, '\n', (size_t)(end - said)) : NULL;
    start = start ? start + 1 : said;
    return end ? pzl_format(job, "%.*s", (int)strcspn(start, "\n"), start) : NULL;
}

pzl_buffer *as_json(pzl_job *job, const pzl_node *node)
{
    pzl_buffer *json = pzl_buffer_new(job);
    pzl_append_json(json, node);
    return json;
}

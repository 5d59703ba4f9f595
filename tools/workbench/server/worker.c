#include "server/worker.h"

#include <resolv.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "packing.h"

enum { OUTPUT_PIECE = 48 << 10 };

struct call {
    pzl_context *context;
    FILE *answer;
    const pzl_node *request;
    pzl_buffer *member; /* takes the output while a zip is being made */
};

static pzl_run *_Atomic running;

static void interrupt(int number)
{
    (void)number;
    pzl_run_interrupt(running);
}

bool append_from_base64(pzl_job *job, pzl_buffer *out, const char *text)
{
    unsigned char *bytes = text ? pzl_alloc(job, strlen(text) + 1, 1) : NULL;
    int length = bytes ? b64_pton(text, bytes, strlen(text) + 1) : -1;
    pzl_append(out, bytes, length > 0 ? (size_t)length : 0);
    return length >= 0;
}

/* Each event has a job of its own, since a listener is called from any thread and a listing may have no end. */
struct event {
    pzl_job *job;
    pzl_node *map;
};

static struct event event_begin(const struct call *call)
{
    pzl_job *job = pzl_job_new(call->context, NULL);
    return (struct event){job, pzl_document(job)};
}

/* With no server to answer, or no memory to do it with, there is nothing left to do. */
static void event_send(const struct call *call, struct event event)
{
    pzl_buffer *line = pzl_buffer_new(event.job);
    pzl_append_json(line, event.map);
    if (!event.job || pzl_out_of_memory(event.job) || fprintf(call->answer, "%s\n", pzl_buffer_text(line)) < 0)
        _exit(PZL_STATUS_FAILED);
    pzl_job_free(event.job);
}

static bool send_output(void *context, const void *bytes, size_t length)
{
    const struct call *call = context;
    pzl_append(call->member, bytes, length);
    for (size_t at = 0; at < length && !call->member; at += OUTPUT_PIECE) {
        char text[2 * OUTPUT_PIECE];
        b64_ntop((const unsigned char *)bytes + at, length - at < OUTPUT_PIECE ? length - at : OUTPUT_PIECE, text,
                 sizeof text);
        struct event event = event_begin(call);
        pzl_put_text(event.map, "output", text);
        event_send(call, event);
    }
    return length > 0 || fflush(call->answer) == 0;
}

static void send_puzzle(void *context, const pzl_node *puzzle)
{
    const struct call *call = context;
    struct event event = event_begin(call);
    pzl_put_copy(event.map, "puzzle", puzzle);
    if (pzl_bool(pzl_get(call->request, "scenes"), false))
        pzl_put_copy(event.map, "scene", pzl_get(pzl_job_draw(event.job, puzzle, PZL_OPTIONS("solution")), "scene"));
    event_send(call, event);
}

static void send_report(void *call, const pzl_node *report)
{
    struct event event = event_begin(call);
    pzl_put_copy(event.map, "report", report);
    event_send(call, event);
}

static void send_message(void *call, const char *severity, const char *text)
{
    struct event event = event_begin(call);
    pzl_put_text(event.map, "message", text);
    pzl_put_text(event.map, "severity", severity);
    event_send(call, event);
}

static void send_progress(void *call, const char *text)
{
    struct event event = event_begin(call);
    pzl_put_text(event.map, "progress", text);
    event_send(call, event);
    if (!send_output(call, "", 0))
        _exit(PZL_STATUS_FAILED);
}

static void add_input(pzl_run *run, const pzl_node *input)
{
    pzl_job *job = pzl_run_job(run);
    pzl_buffer *bytes = pzl_buffer_new(job);
    const char *name = pzl_text(pzl_get(input, "name"));
    if (pzl_get(input, "puzzle"))
        pzl_append_json(bytes, pzl_get(input, "puzzle"));
    else if (!append_from_base64(job, bytes, pzl_text(pzl_get(input, "bytes"))))
        pzl_usage(job, "an input has neither a puzzle nor bytes");
    pzl_run_bytes(run, name ? name : "", pzl_buffer_text(bytes), pzl_buffer_length(bytes));
}

/* Runs the command on `count` of the inputs. */
static pzl_status run_command(struct call *call, size_t first, size_t count)
{
    const pzl_node *words = pzl_get(call->request, "words");
    pzl_listener listener = {sizeof listener,         call,
                             .output = send_output,   .report = send_report,
                             .message = send_message, .progress = send_progress};
    listener.puzzle = pzl_bool(pzl_get(call->request, "trees"), false) ? send_puzzle : NULL;
    const char *command = pzl_text(pzl_item(words, 0));
    pzl_run *run = pzl_run_new_in(call->context, command ? command : "", &listener);
    running = run;
    char **rest = pzl_alloc(pzl_run_job(run), pzl_count(words), sizeof *rest);
    int rest_count = 0;
    for (; rest && pzl_text(pzl_item(words, (size_t)rest_count + 1)); rest_count++)
        rest[rest_count] = (char *)pzl_text(pzl_item(words, (size_t)rest_count + 1));
    for (size_t i = first; run && i < first + count; i++)
        add_input(run, pzl_item(pzl_get(call->request, "inputs"), i));
    pzl_run_parse(run, rest_count, rest);
    pzl_status status = pzl_run_execute(run);
    running = NULL;
    pzl_run_free(run);
    return status;
}

static pzl_status run_into_zip(pzl_job *job, struct call *call, const char *suffix)
{
    const pzl_node *inputs = pzl_get(call->request, "inputs");
    struct packing_member *members = pzl_alloc(job, pzl_count(inputs), sizeof *members);
    size_t count = 0;
    pzl_status worst = PZL_STATUS_DONE;
    for (size_t i = 0; members && i < pzl_count(inputs) && worst != PZL_STATUS_INTERRUPTED; i++) {
        const char *name = pzl_text(pzl_get(pzl_item(inputs, i), "name"));
        call->member = pzl_buffer_new(job);
        pzl_status status = run_command(call, i, 1);
        worst = status > worst ? status : worst;
        if (name && pzl_buffer_length(call->member) > 0)
            members[count++] = (struct packing_member){pzl_format(job, "%s.%s", name, suffix), call->member};
    }
    call->member = NULL;
    pzl_buffer *zip = pzl_buffer_new(job);
    if (pzl_out_of_memory(job) || packing_write(job, members, count, zip) != PZL_DONE) {
        send_message(call, "error", "out of memory");
        return PZL_STATUS_FAILED;
    }
    send_output(call, pzl_buffer_text(zip), count > 0 ? pzl_buffer_length(zip) : 0);
    return worst;
}

static void answer_call(struct call *call, const char *json)
{
    pzl_job *job = pzl_job_new(call->context, NULL);
    call->request = pzl_put_json(pzl_document(job), NULL, json, strlen(json), 0, 0);
    const char *suffix = pzl_text(pzl_get(call->request, "zip"));
    pzl_status status = PZL_STATUS_FAILED;
    if (!call->request)
        send_message(call, "error", "the call cannot be read");
    else if (suffix)
        status = run_into_zip(job, call, suffix);
    else
        status = run_command(call, 0, pzl_count(pzl_get(call->request, "inputs")));
    pzl_job_free(job);
    (void)fprintf(call->answer, "{\"status\":%d}\n%c", (int)status, '\0');
}

/* Half of the machine's memory, so that a runaway plugin fails before the desktop does. */
static void limit_memory(void)
{
#ifndef PZL_SANITIZED /* whose shadow memory would count */
    rlim_t half = (rlim_t)sysconf(_SC_PHYS_PAGES) / 2 * (rlim_t)sysconf(_SC_PAGESIZE);
    setrlimit(RLIMIT_DATA, &(struct rlimit){half, half});
#endif
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

pzl_status worker_serve(void)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    limit_memory();
    FILE *calls = fdopen(WORKER_CHANNEL, "r");
    struct call call = {.context = pzl_context_new(), .answer = calls ? fdopen(dup(WORKER_CHANNEL), "w") : NULL};
    pzl_context_confine(call.context);
    char *json = NULL;
    size_t room = 0;
    while (call.context && call.answer && fflush(call.answer) == 0 && getdelim(&json, &room, '\0', calls) > 0)
        answer_call(&call, json);
    free(json);
    pzl_context_free(call.context);
    return call.answer ? PZL_STATUS_DONE : PZL_STATUS_FAILED;
}

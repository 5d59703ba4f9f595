/* Passing a call to a worker, and its answer back as it comes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/pool.h"
#include "server/server.h"
#include "server/worker.h"

enum { PIECE = 64 << 10 };

static const char busy[] = "The workbench does four things at once at most. Cancel one, or wait for it.";

/* A game is one file with its script inside. It may reach nothing, not even this server. */
static const char game_policy[] = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
                                  "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

struct relay {
    struct worker *worker;
    bool within_line;
};

/* Only a failed write shows that the page has cancelled, so a silence is filled with empty lines. */
static ssize_t relay_piece(void *context, uint64_t position, char *buffer, size_t size)
{
    (void)position;
    struct relay *relay = context;
    ssize_t got = worker_read(relay->worker, buffer, size);
    if (got < 0)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (got == 0 && !relay->within_line)
        buffer[got++] = '\n';
    if (got > 0)
        relay->within_line = buffer[got - 1] != '\n';
    return got;
}

static void end_relay(void *relay)
{
    worker_release(((struct relay *)relay)->worker);
    free(relay);
}

enum MHD_Result answer_call(struct exchange *exchange)
{
    struct worker *worker = pool_call(exchange->server->pool, pzl_buffer_text(exchange->body));
    if (!worker)
        return answer_text(exchange->connection, MHD_HTTP_TOO_MANY_REQUESTS, busy);
    struct relay *relay = calloc(1, sizeof *relay);
    struct MHD_Response *response =
        relay ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, PIECE, relay_piece, relay, end_relay) : NULL;
    if (!response) {
        free(relay);
        worker_release(worker);
        return MHD_NO;
    }
    relay->worker = worker;
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "application/x-ndjson");
    return answer_with(exchange->connection, MHD_HTTP_OK, response);
}

/* Appends the output of a whole answer to `page`, and gives what went wrong, or NULL. */
static const char *take_page(pzl_job *job, const char *events, pzl_buffer *page)
{
    const char *problem = "the program that was making it has stopped";
    for (const char *end; (end = strchr(events, '\n')); events = end + 1) {
        const pzl_node *event = pzl_put_json(pzl_document(job), NULL, events, (size_t)(end - events), 0, 0);
        append_from_base64(job, page, pzl_text(pzl_get(event, "output")));
        if (pzl_find(event, "report.findings.0.message"))
            problem = pzl_text(pzl_find(event, "report.findings.0.message"));
        if (pzl_int(pzl_get(event, "status"), PZL_STATUS_FAILED) == PZL_STATUS_DONE)
            return pzl_out_of_memory(job) ? "out of memory" : NULL;
    }
    return problem;
}

enum MHD_Result answer_game(struct exchange *exchange, const char *name)
{
    pzl_job *job = exchange->job;
    if (!is_plain_name(name))
        return answer_text(exchange->connection, MHD_HTTP_BAD_REQUEST, "A file cannot have that name.");
    pzl_node *call = pzl_document(job);
    pzl_node *words = pzl_put_list(call, "words");
    for (const char *const *word = PZL_OPTIONS("convert", "--to", "html", name); *word; word++)
        pzl_put_text(words, NULL, *word);
    pzl_buffer *text = pzl_buffer_new(job);
    pzl_append_json(text, call);
    struct worker *worker = pool_call(exchange->server->pool, pzl_buffer_text(text));
    if (!worker)
        return answer_text(exchange->connection, MHD_HTTP_TOO_MANY_REQUESTS, busy);
    pzl_truncate(text, 0);
    char piece[BUFSIZ];
    for (ssize_t got; (got = worker_read(worker, piece, sizeof piece)) >= 0;)
        pzl_append(text, piece, (size_t)got);
    worker_release(worker);

    pzl_buffer *page = pzl_buffer_new(job);
    const char *problem = take_page(job, pzl_buffer_text(text), page);
    if (problem)
        return answer_text(exchange->connection, MHD_HTTP_UNPROCESSABLE_CONTENT,
                           pzl_format(job, "This cannot be played: %s", problem));
    struct MHD_Response *response =
        response_of(pzl_buffer_text(page), pzl_buffer_length(page), "text/html; charset=utf-8");
    if (response)
        MHD_add_response_header(response, "Content-Security-Policy", game_policy);
    return answer_with(exchange->connection, MHD_HTTP_OK, response);
}

/* Who may come in, how much they may bring, and where each request goes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/server.h"

static const char too_large[] = "This is more than the 64 MiB that the workbench takes at once.";

static const char *after(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* The time that this takes says nothing of how much of a guess was right. */
static bool has_token(const struct server *server, const char *url)
{
    if (strnlen(url, TOKEN_LENGTH + 2) < TOKEN_LENGTH + 2)
        return false;
    unsigned difference = (unsigned)(url[0] ^ '/') | (unsigned)(url[TOKEN_LENGTH + 1] ^ '/');
    for (size_t i = 0; i < TOKEN_LENGTH; i++)
        difference |= (unsigned)(url[i + 1] ^ server->token[i]);
    return difference == 0;
}

/* Another site can send a browser here, even under a name of its own that leads to this machine. */
static bool is_from_own_page(struct MHD_Connection *connection)
{
    struct MHD_Daemon *daemon = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_DAEMON)->daemon;
    char port[sizeof ":65535"];
    (void)snprintf(port, sizeof port, ":%u", (unsigned)MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    const char *host = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_HOST);
    const char *origin = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_ORIGIN);
    const char *rest = !host ? NULL : after(host, "127.0.0.1") ? after(host, "127.0.0.1") : after(host, "localhost");
    const char *origin_host = origin ? after(origin, "http://") : host;
    return rest && (!*rest || strcmp(rest, port) == 0) && origin_host && strcmp(origin_host, host) == 0;
}

static enum MHD_Result route(struct exchange *exchange)
{
    bool getting = strcmp(exchange->method, MHD_HTTP_METHOD_GET) == 0;
    const char *name = after(exchange->path, "files/");
    if (exchange->too_large)
        return answer_text(exchange->connection, MHD_HTTP_CONTENT_TOO_LARGE, too_large);
    if (pzl_out_of_memory(exchange->job))
        return answer_text(exchange->connection, MHD_HTTP_SERVICE_UNAVAILABLE, "There is not enough memory.");
    if (name)
        return answer_file(exchange, name);
    if (strcmp(exchange->method, MHD_HTTP_METHOD_POST) == 0 && strcmp(exchange->path, "call") == 0)
        return answer_call(exchange);
    if (!getting)
        return answer_text(exchange->connection, MHD_HTTP_METHOD_NOT_ALLOWED, "That cannot be done here.");
    if (strcmp(exchange->path, "files") == 0)
        return answer_listing(exchange);
    name = after(exchange->path, "play/");
    return name ? answer_game(exchange, name) : answer_page(exchange);
}

static enum MHD_Result admit(struct server *server, struct MHD_Connection *connection, const char *url,
                             const char *method, void **state)
{
    if (!has_token(server, url) || !is_from_own_page(connection))
        return answer_text(connection, MHD_HTTP_FORBIDDEN, "Open the address that `pzl serve` printed.");
    const char *length = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (length && strtoull(length, NULL, 10) > MAX_BODY)
        return answer_text(connection, MHD_HTTP_CONTENT_TOO_LARGE, too_large);
    pzl_job *job = pzl_job_new(server->context, NULL);
    struct exchange *exchange = pzl_alloc(job, 1, sizeof *exchange);
    if (!exchange) {
        pzl_job_free(job);
        return MHD_NO;
    }
    *exchange = (struct exchange){server, connection, job, method, url + TOKEN_LENGTH + 2, pzl_buffer_new(job), false};
    *state = exchange;
    return MHD_YES;
}

/* It is called for the headers, for each piece of the body, and then once more. */
enum MHD_Result door_receive(void *server, struct MHD_Connection *connection, const char *url, const char *method,
                             const char *version, const char *upload, size_t *upload_size, void **state)
{
    (void)version;
    struct exchange *exchange = *state;
    if (!exchange)
        return admit(server, connection, url, method, state);
    if (*upload_size == 0)
        return route(exchange);
    exchange->too_large |= pzl_buffer_length(exchange->body) + *upload_size > MAX_BODY;
    if (!exchange->too_large)
        pzl_append(exchange->body, upload, *upload_size);
    *upload_size = 0;
    return MHD_YES;
}

void door_finish(void *server, struct MHD_Connection *connection, void **state, enum MHD_RequestTerminationCode why)
{
    (void)server;
    (void)connection;
    (void)why;
    if (*state)
        pzl_job_free(((struct exchange *)*state)->job);
    *state = NULL;
}

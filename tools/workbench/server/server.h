/* The workbench's server. It keeps files and passes calls on, and never calls a plugin: those run in worker processes,
 * so one that crashes fails one call.
 *
 * Under /TOKEN/ it has
 *     GET  NAME, or nothing      the page and its scripts
 *     GET  files                 a list of the stored files, with their versions
 *     GET, PUT, DELETE files/NAME
 *     POST call                  a command (see worker.h), answered with a line of JSON for each event
 *     GET  play/NAME             a stored puzzle as the page that plays it */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include <microhttpd.h>

#include <pzl/plugin.h>
#include <pzl/pzl.h>

enum { MAX_BODY = 64 << 20, TOKEN_LENGTH = 32 };

struct server {
    pzl_context *context; /* only for trees and buffers */
    const char *pages;    /* the folder of the page's files; the store is the current folder */
    char token[TOKEN_LENGTH + 1];
    struct pool *pool;
};

/* One request and its answer. */
struct exchange {
    struct server *server;
    struct MHD_Connection *connection;
    pzl_job *job;
    const char *method;
    const char *path; /* after the token */
    pzl_buffer *body;
    bool too_large;
};

/* door.c: the two callbacks of libmicrohttpd. */
enum MHD_Result door_receive(void *server, struct MHD_Connection *connection, const char *url, const char *method,
                             const char *version, const char *upload, size_t *upload_size, void **state);
void door_finish(void *server, struct MHD_Connection *connection, void **state, enum MHD_RequestTerminationCode why);

/* answer.c. Each adds the headers that keep the page to itself. answer_with takes over the response. */
struct MHD_Response *response_of(const void *bytes, size_t length, const char *type);
enum MHD_Result answer_with(struct MHD_Connection *connection, unsigned status, struct MHD_Response *response);
enum MHD_Result answer_text(struct MHD_Connection *connection, unsigned status, const char *text);

/* store.c */
bool is_plain_name(const char *name);
enum MHD_Result answer_page(struct exchange *exchange);
enum MHD_Result answer_listing(struct exchange *exchange);
enum MHD_Result answer_file(struct exchange *exchange, const char *name);

/* calls.c */
enum MHD_Result answer_call(struct exchange *exchange);
enum MHD_Result answer_game(struct exchange *exchange, const char *name);

#endif

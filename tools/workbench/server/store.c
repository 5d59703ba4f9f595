/* The user's files, which are in the current folder, and the page's own.
 *
 * A file's version is a hash of its contents. A change must name the version that it replaces, so that a second tab
 * cannot write over what it has not seen. */
#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <pzl/hash.h>

#include "server/server.h"

enum { LONGEST_NAME = 200 };

static const char no_version[] = "none";
static pthread_mutex_t changing = PTHREAD_MUTEX_INITIALIZER;

bool is_plain_name(const char *name)
{
    size_t length = strlen(name);
    return length > 0 && length <= LONGEST_NAME && !strchr(".-", *name) && !strchr(name, '/') &&
           name[length - 1] != '~';
}

/* The bytes as they are stored, gzipped or not. NULL if there is no such file. */
static const pzl_buffer *contents_of(pzl_job *job, const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return NULL;
    pzl_buffer *contents = pzl_buffer_new(job);
    char piece[BUFSIZ];
    for (size_t got; (got = fread(piece, 1, sizeof piece, file)) > 0;)
        pzl_append(contents, piece, got);
    bool whole = !ferror(file) && !pzl_out_of_memory(job);
    (void)fclose(file);
    return whole ? contents : NULL;
}

static const char *version_of(pzl_job *job, const pzl_buffer *contents)
{
    return contents
               ? pzl_format(job, "%" PRIx64, pzl_hash_bytes(pzl_buffer_text(contents), pzl_buffer_length(contents)))
               : no_version;
}

enum MHD_Result answer_page(struct exchange *exchange)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    const char *name = *exchange->path ? exchange->path : "index.html";
    const char *suffix = is_plain_name(name) ? strrchr(name, '.') : NULL;
    for (size_t i = 0; suffix && i < sizeof types / sizeof *types; i++) {
        const char *path = pzl_format(exchange->job, "%s/%s", exchange->server->pages, name);
        const pzl_buffer *file = strcmp(suffix, types[i][0]) == 0 ? contents_of(exchange->job, path) : NULL;
        if (file)
            return answer_with(exchange->connection, MHD_HTTP_OK,
                               response_of(pzl_buffer_text(file), pzl_buffer_length(file), types[i][1]));
    }
    return answer_text(exchange->connection, MHD_HTTP_NOT_FOUND, "There is no such page.");
}

enum MHD_Result answer_listing(struct exchange *exchange)
{
    pzl_job *job = exchange->job;
    pzl_node *files = pzl_put_list(pzl_document(job), "files");
    for (const char *const *names = pzl_folder(job, PZL_PATH, "."); names && *names; names++) {
        struct stat status;
        if (!is_plain_name(*names) || stat(*names, &status) != 0 || !S_ISREG(status.st_mode))
            continue;
        pzl_node *file = pzl_put_map(files, NULL);
        pzl_put_text(file, "name", *names);
        pzl_put_int(file, "changed", status.st_mtime);
    }
    pzl_buffer *json = pzl_buffer_new(job);
    pzl_append_json(json, files);
    if (pzl_out_of_memory(job))
        return MHD_NO;
    return answer_with(exchange->connection, MHD_HTTP_OK,
                       response_of(pzl_buffer_text(json), pzl_buffer_length(json), "application/json"));
}

/* A file that is removed stays as NAME~, so that it can be brought back by hand. Returns NULL, or what went wrong. */
static const char *change(struct exchange *exchange, const char *name, bool removing)
{
    pzl_job *job = exchange->job;
    if (removing)
        return rename(name, pzl_format(job, "%s~", name)) == 0 ? NULL : strerror(errno);
    const char *path = pzl_format(job, "workbench/%s", name);
    errno = 0;
    pzl_result result = pzl_save(job, path, pzl_buffer_text(exchange->body), pzl_buffer_length(exchange->body));
    return result == PZL_DONE ? NULL : strerror(errno ? errno : EIO);
}

static enum MHD_Result answer_with_version(struct exchange *exchange, const pzl_buffer *body, const char *version)
{
    struct MHD_Response *response =
        response_of(pzl_buffer_text(body), pzl_buffer_length(body), "application/octet-stream");
    if (response)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ETAG, version);
    return answer_with(exchange->connection, MHD_HTTP_OK, response);
}

enum MHD_Result answer_file(struct exchange *exchange, const char *name)
{
    struct MHD_Connection *connection = exchange->connection;
    pzl_job *job = exchange->job;
    bool removing = strcmp(exchange->method, MHD_HTTP_METHOD_DELETE) == 0;
    if (!is_plain_name(name))
        return answer_text(connection, MHD_HTTP_BAD_REQUEST, "A file cannot have that name.");
    if (!removing && strcmp(exchange->method, MHD_HTTP_METHOD_PUT) != 0) {
        const pzl_buffer *contents = contents_of(job, name);
        return contents ? answer_with_version(exchange, contents, version_of(job, contents))
                        : answer_text(connection, MHD_HTTP_NOT_FOUND, "There is no such file.");
    }
    const char *seen = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_IF_MATCH);
    pthread_mutex_lock(&changing);
    bool current = removing || strcmp(seen ? seen : no_version, version_of(job, contents_of(job, name))) == 0;
    const char *problem = current ? change(exchange, name, removing) : NULL;
    pthread_mutex_unlock(&changing);
    if (!current)
        return answer_text(connection, MHD_HTTP_PRECONDITION_FAILED, "The file has been changed elsewhere.");
    if (problem)
        return answer_text(connection, MHD_HTTP_INSUFFICIENT_STORAGE, pzl_format(job, "Not saved: %s.", problem));
    return answer_with_version(exchange, NULL, version_of(job, exchange->body));
}

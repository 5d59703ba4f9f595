/* `pzl serve`: its options, its start and its end. */
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/pool.h"
#include "server/server.h"
#include "server/worker.h"

enum { MAX_CONNECTIONS = 64, IDLE_SECONDS = 120, PRIVATE = 077 };

static const char usage[] = "Usage: pzl serve [--port N] [--no-browser]\n\n"
                            "Opens the workbench in a browser, until Ctrl-C. Only this machine can reach it, and only\n"
                            "at the address that is printed. Work is kept under $XDG_DATA_HOME/pzl/workbench.\n\n"
                            "Options:\n"
                            "  --port N                 the port to listen on (0, which picks a free one)\n"
                            "  --no-browser             print the address, and do not open it\n";

struct settings {
    uint16_t port;
    bool browser, help;
};

PZL_PRINTF(1, 2)
static pzl_status complain(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    (void)fputs("pzl: error: ", stderr);
    (void)vfprintf(stderr, format, values);
    (void)fputc('\n', stderr);
    va_end(values);
    return PZL_STATUS_FAILED;
}

static bool read_port(const char *text, uint16_t *port)
{
    *port = (uint16_t)strtoul(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")] && strtoul(text, NULL, 10) <= UINT16_MAX;
}

static pzl_status read_settings(int count, char *const *words, struct settings *settings)
{
    bool sound = true;
    for (int i = 0; i < count && sound; i++) {
        if (strncmp(words[i], "--port=", strlen("--port=")) == 0)
            sound = read_port(words[i] + strlen("--port="), &settings->port);
        else if (strcmp(words[i], "--port") == 0)
            sound = ++i < count && read_port(words[i], &settings->port);
        else if (strcmp(words[i], "--no-browser") == 0)
            settings->browser = false;
        else if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0)
            settings->help = true;
        else
            return complain("serve takes only --port N and --no-browser");
    }
    return sound ? PZL_STATUS_DONE : complain("--port must be a whole number from 0 to 65535");
}

static bool draw_token(struct server *server)
{
    unsigned char secret[TOKEN_LENGTH / 2];
    if (getrandom(secret, sizeof secret, 0) != sizeof secret)
        return false;
    for (size_t i = 0; i < sizeof secret; i++)
        (void)snprintf(server->token + 2 * i, sizeof "ff", "%02x", secret[i]);
    return true;
}

/* Names that are relative would mean something else once the store is the current folder. */
static void make_absolute(pzl_job *job, const char *variable)
{
    pzl_buffer *paths = pzl_buffer_new(job);
    char *here = getcwd(NULL, 0);
    for (const char *path = getenv(variable); here && path && *(path += strspn(path, ":"));) {
        int length = (int)strcspn(path, ":");
        pzl_print(paths, "%s%s%s%.*s", pzl_buffer_length(paths) ? ":" : "", *path == '/' ? "" : here,
                  *path == '/' ? "" : "/", length, path);
        path += length;
    }
    free(here);
    if (pzl_buffer_length(paths) > 0)
        setenv(variable, pzl_buffer_text(paths), 1);
}

/* Saving a file makes the folders that lead to it. */
static bool enter_store(pzl_job *job)
{
    for (const char *const *name = PZL_OPTIONS("PZL_PLUGIN_PATH", "XDG_DATA_HOME", "XDG_CACHE_HOME"); *name; name++)
        make_absolute(job, *name);
    umask(PRIVATE);
    return pzl_save(job, "workbench/.open.html", "", 0) == PZL_DONE &&
           chdir(pzl_path(job, PZL_USER_DATA, "workbench")) == 0;
}

/* Other users can read a command line, so the browser is given a private file that leads to the address. */
static void open_browser(pzl_job *job, const char *address)
{
    const char *page = pzl_format(job, "<!doctype html><meta http-equiv=\"refresh\" content=\"0; url=%s\">\n", address);
    if (pzl_save(job, "workbench/.open.html", page, strlen(page)) != PZL_DONE)
        return;
    char *const words[] = {"xdg-open", (char *)pzl_path(job, PZL_USER_DATA, "workbench/.open.html"), NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    if (posix_spawnp(&(pid_t){0}, words[0], &actions, &attributes, words, environ) != 0)
        (void)fputs("pzl: note: there is no xdg-open, so open that address yourself\n", stderr);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
}

static pzl_status listen_until_stopped(pzl_job *job, struct server *server, const struct settings *settings)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    struct sockaddr_in loopback = {
        .sin_family = AF_INET, .sin_port = htons(settings->port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD, settings->port, NULL, NULL, door_receive, server,
        MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_NOTIFY_COMPLETED, door_finish, server, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!daemon)
        return complain("cannot listen on port %u: %s", (unsigned)settings->port, strerror(errno));
    unsigned port = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    const char *address = pzl_format(job, "http://127.0.0.1:%u/%s/", port, server->token);
    printf("The workbench is at %s until Ctrl-C.\n", address);
    (void)fflush(stdout);
    if (settings->browser)
        open_browser(job, address);
    sigwait(&stops, &(int){0});
    pool_stop(server->pool);
    MHD_stop_daemon(daemon);
    return PZL_STATUS_DONE;
}

PZL_API pzl_status pzl_serve(const char *prefix, int count, char *const *words);

pzl_status pzl_serve(const char *prefix, int count, char *const *words)
{
    if (count == 1 && strcmp(words[0], WORKER_OPTION) == 0)
        return worker_serve();
    struct settings settings = {.browser = true};
    pzl_status status = read_settings(count, words, &settings);
    if (status != PZL_STATUS_DONE || settings.help)
        return status == PZL_STATUS_DONE && fputs(usage, stdout) >= 0 ? status : PZL_STATUS_FAILED;
    struct server server = {.context = pzl_context_new(), .pool = pool_new()};
    pzl_job *job = pzl_job_new(server.context, NULL);
    server.pages = pzl_format(job, "%s/" PZL_DATA_DIR "/workbench", prefix);
    if (!job || !server.pool || !draw_token(&server))
        status = complain("cannot start: %s", strerror(errno));
    else if (!enter_store(job))
        status = complain("cannot keep work under $XDG_DATA_HOME/pzl/workbench: %s", strerror(errno));
    else
        status = listen_until_stopped(job, &server, &settings);
    pzl_job_free(job);
    pool_free(server.pool);
    pzl_context_free(server.context);
    return status;
}

#include "server/pool.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "server/worker.h"

enum { MOMENT_MILLISECONDS = 50, SECONDS_FOR_A_WORKER = 3, SECONDS_TO_CANCEL = 2 };

struct worker {
    struct pool *pool;
    pid_t process; /* 0 if there is none; changed under the pool's lock */
    int channel;
    bool busy, answering;
};

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t freed;
    bool stopped;
    struct worker workers[MAX_WORKERS];
};

struct pool *pool_new(void)
{
    struct pool *pool = malloc(sizeof *pool);
    if (pool)
        *pool = (struct pool){.lock = PTHREAD_MUTEX_INITIALIZER, .freed = PTHREAD_COND_INITIALIZER};
    return pool;
}

/* In a group of its own, so that the terminal's Ctrl-C is the server's alone. What a plugin prints is not part of an
 * answer, and it has no input. */
static bool start(struct worker *worker)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], WORKER_CHANNEL);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    char *const words[] = {"pzl", "serve", WORKER_OPTION, NULL};
    bool started = posix_spawn(&worker->process, "/proc/self/exe", &actions, &attributes, words, environ) == 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    worker->channel = ends[0];
    if (!started) {
        worker->process = 0;
        close(ends[0]);
    }
    return started;
}

/* Returns its status. It is called under the lock. */
static int end(struct worker *worker)
{
    int status = 0;
    kill(worker->process, SIGKILL);
    waitpid(worker->process, &status, 0);
    close(worker->channel);
    worker->process = 0;
    worker->answering = false;
    return status;
}

static int end_under_lock(struct worker *worker)
{
    pthread_mutex_lock(&worker->pool->lock);
    int status = end(worker);
    pthread_mutex_unlock(&worker->pool->lock);
    return status;
}

void pool_stop(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->stopped = true;
    for (size_t i = 0; i < MAX_WORKERS; i++)
        if (pool->workers[i].process)
            kill(pool->workers[i].process, SIGKILL);
    pthread_cond_broadcast(&pool->freed);
    pthread_mutex_unlock(&pool->lock);
}

void pool_free(struct pool *pool)
{
    for (size_t i = 0; pool && i < MAX_WORKERS; i++)
        if (pool->workers[i].process)
            end(&pool->workers[i]);
    free(pool);
}

/* The first that is free, so that most calls go to the few whose caches are warm. */
static struct worker *take_worker(struct pool *pool)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += SECONDS_FOR_A_WORKER;
    do {
        for (struct worker *worker = pool->workers; worker < pool->workers + MAX_WORKERS && !pool->stopped; worker++) {
            if (worker->busy)
                continue;
            if (worker->process && poll(&(struct pollfd){worker->channel, POLLIN, 0}, 1, 0) != 0)
                end(worker); /* it has died while it was idle */
            worker->pool = pool;
            worker->busy = worker->process || start(worker);
            return worker->busy ? worker : NULL;
        }
    } while (!pool->stopped && pthread_cond_timedwait(&pool->freed, &pool->lock, &deadline) == 0);
    return NULL;
}

struct worker *pool_call(struct pool *pool, const char *json)
{
    pthread_mutex_lock(&pool->lock);
    struct worker *worker = take_worker(pool);
    pthread_mutex_unlock(&pool->lock);
    if (!worker)
        return NULL;
    worker->answering = true;
    /* If this fails the worker is gone, which reading its answer will show. */
    ssize_t sent = 0;
    for (size_t left = strlen(json) + 1; left > 0 && sent >= 0; left -= (size_t)sent, json += sent)
        sent = send(worker->channel, json, left, MSG_NOSIGNAL);
    return worker;
}

ssize_t worker_read(struct worker *worker, char *buffer, size_t size)
{
    if (!worker->answering)
        return -1;
    if (poll(&(struct pollfd){worker->channel, POLLIN, 0}, 1, MOMENT_MILLISECONDS) <= 0)
        return 0;
    ssize_t got = read(worker->channel, buffer, size);
    if (got > 0) {
        worker->answering = buffer[got - 1] != '\0';
        return got - !worker->answering;
    }
    int status = end_under_lock(worker);
    int length = snprintf(buffer, size, "\n{\"status\":2,\"died\":\"%s\"}\n",
                          WIFSIGNALED(status) ? sigdescr_np(WTERMSIG(status)) : "Exited");
    return length > 0 && (size_t)length < size ? length : -1;
}

void worker_release(struct worker *worker)
{
    char unwanted[BUFSIZ];
    for (time_t deadline = time(NULL) + SECONDS_TO_CANCEL; worker->answering && time(NULL) <= deadline;) {
        kill(worker->process, SIGINT);
        worker_read(worker, unwanted, sizeof unwanted);
    }
    if (worker->answering)
        end_under_lock(worker);
    pthread_mutex_lock(&worker->pool->lock);
    worker->busy = false;
    pthread_cond_signal(&worker->pool->freed);
    pthread_mutex_unlock(&worker->pool->lock);
}

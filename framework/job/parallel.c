/* pzl_parallel: numbered tasks on the free cores, with the outcome that one thread would have had.
 *
 * Workers take tasks in order. A task holds back what it emits and finds until every earlier one is over, which is its
 * turn. Only the task whose turn it is touches the parent's job, so that needs no lock. */
#include "job/parallel.h"

#include <signal.h>
#include <stdatomic.h>

#include "job/job.h"
#include "job/request.h"
#include "text/c_locale.h"
#include "tree/node.h"

enum { HELD_DOCUMENTS = 1024 };
#define IDLE SIZE_MAX

struct worker {
    struct team *team;
    pthread_t thread;
    size_t number;
    size_t task; /* or IDLE; changed under the lock */
    pzl_node **held;
    size_t held_count, held_capacity;
};

struct team {
    pzl_job *parent;
    pzl_task *function;
    void *context;
    uint64_t seed;
    pthread_mutex_t lock;
    pthread_cond_t task_over;
    size_t count, next_task;
    atomic_size_t ended_by; /* `count` while no task has ended the search */
    pzl_result result;
    size_t worker_count;
    struct worker workers[MAX_THREADS];
};

bool thread_start(pthread_t *thread, void *(*function)(void *), void *argument)
{
    static const int faults[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        sigdelset(&all, faults[i]);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, NULL, function, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

bool worker_is_overtaken(const struct worker *worker)
{
    const struct worker *outer = worker->team->parent->worker;
    return atomic_load_explicit(&worker->team->ended_by, memory_order_relaxed) < worker->task ||
           (outer && worker_is_overtaken(outer));
}

size_t pzl_threads(const pzl_job *job)
{
    return job->request->threads;
}

size_t pzl_worker(const pzl_job *job)
{
    return job->worker ? job->worker->number : 0;
}

static bool has_turn(const struct worker *worker)
{
    const struct team *team = worker->team;
    for (size_t i = 0; i < team->worker_count; i++)
        if (team->workers[i].task < worker->task)
            return false;
    return true;
}

static bool await_turn(struct worker *worker, bool patient)
{
    struct team *team = worker->team;
    pthread_mutex_lock(&team->lock);
    while (patient && !has_turn(worker))
        pthread_cond_wait(&team->task_over, &team->lock);
    bool turn = has_turn(worker);
    pthread_mutex_unlock(&team->lock);
    return turn;
}

/* Passes on what the task has held back. It must be its turn. */
static pzl_result pass_on(struct worker *worker, pzl_job *job)
{
    pzl_job *parent = worker->team->parent;
    if (worker_is_overtaken(worker))
        return PZL_STOP;
    job_report_to(job, parent);
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < worker->held_count && result == PZL_DONE; i++) {
        document_move(worker->held[i], parent);
        result = pzl_emit(parent, worker->held[i]);
    }
    worker->held_count = 0;
    return result;
}

static pzl_result hold(pzl_job *job, pzl_node *document, void *context)
{
    struct worker *worker = context;
    pzl_node **held = pzl_grow(job, worker->held, worker->held_count, &worker->held_capacity, sizeof(pzl_node *));
    if (!held)
        return PZL_NO_MEMORY;
    worker->held = held;
    held[worker->held_count++] = document;
    return await_turn(worker, worker->held_count >= HELD_DOCUMENTS) ? pass_on(worker, job) : PZL_DONE;
}

static pzl_result run_task(struct worker *worker, const pzl_job *model)
{
    struct team *team = worker->team;
    pzl_job job;
    job_begin_within(&job, model);
    job_seed(&job, team->seed, worker->task);
    job.worker = worker;
    job.emit = hold;
    job.emit_context = worker;
    worker->held = NULL;
    worker->held_count = worker->held_capacity = 0;

    pzl_result result = pzl_tick(&job);
    if (result == PZL_DONE)
        result = team->function(&job, worker->task, team->context);
    result = pzl_checked(&job, result);
    if (worker->held_count > 0 || job.findings.first || pzl_out_of_memory(&job)) {
        await_turn(worker, true);
        pzl_result passed = pass_on(worker, &job);
        result = passed == PZL_DONE ? result : passed;
    }
    job_end(&job);
    return result;
}

static void *help(void *worker);

/* Takes on another worker for each core that has come free. Called under the lock. */
static void recruit(struct team *team)
{
    struct request *request = team->parent->request;
    while (team->worker_count < request->threads && team->worker_count < team->count && request_claim_core(request)) {
        struct worker *worker = &team->workers[team->worker_count];
        *worker = (struct worker){.team = team, .number = team->worker_count, .task = IDLE};
        if (!thread_start(&worker->thread, help, worker)) {
            request_leave_core(request);
            return;
        }
        team->worker_count++;
    }
}

static void work(struct worker *worker)
{
    struct team *team = worker->team;
    pthread_mutex_lock(&team->lock);
    while (team->next_task < team->ended_by) {
        worker->task = team->next_task++;
        if (worker->number == 0 && team->next_task < team->count)
            recruit(team);
        pthread_mutex_unlock(&team->lock);
        pzl_result result = run_task(worker, team->parent);
        pthread_mutex_lock(&team->lock);
        if (result != PZL_DONE && worker->task < team->ended_by) {
            team->ended_by = worker->task;
            team->result = result;
        }
        worker->task = IDLE;
        pthread_cond_broadcast(&team->task_over);
    }
    pthread_mutex_unlock(&team->lock);
}

static void *help(void *worker)
{
    USE_C_LOCALE;
    work(worker);
    request_leave_core(((struct worker *)worker)->team->parent->request);
    return NULL;
}

pzl_result pzl_parallel(pzl_job *job, size_t count, pzl_task *task, void *context, size_t *ended_by)
{
    struct team team = {.parent = job,
                        .function = task,
                        .context = context,
                        .seed = pzl_random(job, 0),
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .task_over = PTHREAD_COND_INITIALIZER,
                        .count = count,
                        .ended_by = count,
                        .worker_count = 1};
    team.workers[0] = (struct worker){.team = &team, .task = IDLE};
    work(&team.workers[0]);
    for (size_t i = 1; i < team.worker_count; i++)
        pthread_join(team.workers[i].thread, NULL);
    pthread_cond_destroy(&team.task_over);
    pthread_mutex_destroy(&team.lock);

    bool cancelled = request_is_stopping(job->request) || (job->worker && worker_is_overtaken(job->worker));
    if (ended_by)
        *ended_by = cancelled ? count : team.ended_by;
    return cancelled ? PZL_STOP : team.result;
}

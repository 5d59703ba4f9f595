#include "stream/order.h"

#include <time.h>

#include "job/request.h"
#include "text/c_locale.h"

enum { HELD_ITEMS = 64, MEAN_SPAN = 16 };

/* A task quicker than this costs less to do than to hand to another thread. */
static const double quick_task = 15e-6;

static double precise_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void order_open(struct order *order)
{
    pthread_mutex_init(&order->lock, NULL);
    pthread_cond_init(&order->task_added, NULL);
    pthread_cond_init(&order->turn_passed, NULL);
    order->task_seconds = 2 * quick_task;
    request_leave_core(order->request); /* the submitting thread counts only while it runs a task */
}

static void deliver_held(struct task *task)
{
    while (task->held) {
        struct item *item = task->held;
        task->held = item->next;
        task->order->deliver(item, task->order->context);
    }
    task->held_count = 0;
}

void task_deliver(struct task *task, struct item *item)
{
    struct order *order = task->order;
    item->next = NULL;
    *(task->held ? &task->last_held->next : &task->held) = item;
    task->last_held = item;
    task->held_count++;

    pthread_mutex_lock(&order->lock);
    while (task->number != order->retired && task->held_count >= HELD_ITEMS)
        pthread_cond_wait(&order->turn_passed, &order->lock);
    bool turn = task->number == order->retired;
    pthread_mutex_unlock(&order->lock);
    if (turn)
        deliver_held(task);
}

/* Runs the next task that has not been started. It is called under the lock, and lets go of it meanwhile. */
static void run_next(struct order *order)
{
    struct task *task = &order->ring[order->started++ % RING_SIZE];
    pthread_mutex_unlock(&order->lock);
    double start = precise_clock();
    request_take_core(order->request);
    task->function(task, task->subject);
    request_leave_core(order->request);
    double seconds = precise_clock() - start;
    pthread_mutex_lock(&order->lock);

    order->task_seconds += (seconds - order->task_seconds) / MEAN_SPAN;
    task->finished = true;
    if (task->number != order->retired)
        return;
    while (order->retired < order->started && (task = &order->ring[order->retired % RING_SIZE])->finished) {
        if (task->held) {
            pthread_mutex_unlock(&order->lock);
            deliver_held(task);
            pthread_mutex_lock(&order->lock);
        }
        order->retired++;
    }
    pthread_cond_broadcast(&order->turn_passed);
}

static void *serve(void *context)
{
    USE_C_LOCALE;
    struct order *order = context;
    pthread_mutex_lock(&order->lock);
    while (order->started < order->submitted || !order->closing) {
        if (order->started < order->submitted)
            run_next(order);
        else
            pthread_cond_wait(&order->task_added, &order->lock);
    }
    pthread_mutex_unlock(&order->lock);
    return NULL;
}

/* Whether there is a thread to hand the newest task to, after starting one if more would help. */
static bool hire(struct order *order)
{
    size_t unfinished = order->submitted - order->retired;
    if (order->request->threads > 1 && order->thread_count < order->request->threads &&
        order->thread_count < unfinished)
        order->thread_count += thread_start(&order->threads[order->thread_count], serve, order);
    return order->thread_count > 0;
}

void order_submit(struct order *order, void (*function)(struct task *, void *), void *subject, bool last)
{
    pthread_mutex_lock(&order->lock);
    bool quick = order->task_seconds < quick_task;
    size_t room = quick ? 1 : RING_SIZE;
    if (order->submitted - order->retired >= room) /* waiting for half the ring saves waking up for every task */
        while (order->submitted - order->retired > room / 2)
            pthread_cond_wait(&order->turn_passed, &order->lock);
    bool alone = order->submitted == order->retired;
    order->ring[order->submitted % RING_SIZE] =
        (struct task){.order = order, .function = function, .subject = subject, .number = order->submitted};
    order->submitted++;
    if ((alone && (quick || last)) || !hire(order))
        run_next(order);
    else
        pthread_cond_signal(&order->task_added);
    pthread_mutex_unlock(&order->lock);
}

void order_close(struct order *order)
{
    pthread_mutex_lock(&order->lock);
    order->closing = true;
    pthread_cond_broadcast(&order->task_added);
    pthread_mutex_unlock(&order->lock);
    for (size_t i = 0; i < order->thread_count; i++)
        pthread_join(order->threads[i], NULL);
    request_take_core(order->request);
    pthread_cond_destroy(&order->turn_passed);
    pthread_cond_destroy(&order->task_added);
    pthread_mutex_destroy(&order->lock);
}

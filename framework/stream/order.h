/* Tasks that run on several threads and deliver their items in the order in which they were submitted.
 *
 * Tasks stand in a ring. The oldest has the turn and delivers at once; the others hold their items, and wait if they
 * hold many. Whoever finishes the oldest task also delivers for the finished ones behind it. So one thread delivers at
 * a time, and memory is bounded by the ring, however long the input is. */
#ifndef STREAM_ORDER_H
#define STREAM_ORDER_H

#include "context/item.h"
#include "job/parallel.h"

enum { RING_SIZE = 256 };

struct task {
    struct order *order;
    void (*function)(struct task *task, void *subject);
    void *subject;
    size_t number;
    struct item *held, *last_held;
    size_t held_count;
    bool finished;
};

struct order {
    struct request *request;
    void (*deliver)(struct item *item, void *context);
    void *context;

    pthread_mutex_t lock;
    pthread_cond_t task_added, turn_passed;
    size_t submitted, started, retired;
    bool closing;
    double task_seconds; /* a running mean */
    size_t thread_count;
    pthread_t threads[MAX_THREADS];
    struct task ring[RING_SIZE];
};

/* `order` starts zeroed but for `run`, `deliver` and `context`. */
void order_open(struct order *order);

/* Waits for all tasks. */
void order_close(struct order *order);

/* Runs a task now or later. `last` says that no other will follow, so that there is no need for a thread. */
void order_submit(struct order *order, void (*function)(struct task *, void *), void *subject, bool last);

void task_deliver(struct task *task, struct item *item);

#endif

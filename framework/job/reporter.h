/* All that a request says goes through here to its listener, one call at a time. */
#ifndef JOB_REPORTER_H
#define JOB_REPORTER_H

#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>

#include <pzl/pzl.h>

enum { LONGEST_PROGRESS = 160 };

struct reporter {
    pzl_listener listener;
    pthread_mutex_t lock;
    _Atomic double next_pulse;
    bool unflushed, waiting;
    atomic_bool output_failed;

    double started;
    const char *unit; /* what `done` counts */
    atomic_size_t done;
    size_t total; /* or 0 if it is not known */
    char work[LONGEST_PROGRESS];
    double fraction, first_fraction, first_fraction_time;
};

void reporter_open(struct reporter *reporter, const pzl_listener *listener);
void reporter_close(struct reporter *reporter);

/* False once standard output has failed. */
bool reporter_output(struct reporter *reporter, const void *bytes, size_t length);
bool reporter_flush(struct reporter *reporter);

void reporter_puzzle(struct reporter *reporter, const pzl_node *puzzle);
void reporter_report(struct reporter *reporter, const pzl_node *report);
void reporter_say(struct reporter *reporter, const char *severity, const char *format, ...) PZL_PRINTF(3, 4);

/* While the request waits for input, output is flushed as it comes. */
void reporter_set_waiting(struct reporter *reporter, bool waiting);

void reporter_describe_work(struct reporter *reporter, double fraction, const char *format, va_list values)
    PZL_PRINTF(3, 0);

/* Flushes output and shows progress, if it is time to. Cheap enough to call all the time. */
void reporter_pulse(struct reporter *reporter, double now);

#endif

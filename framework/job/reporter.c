#include "job/reporter.h"

#include <stdio.h>
#include <string.h>

#include "job/job.h"
#include "text/c_locale.h"

enum { LONGEST_MESSAGE = 4096, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

static const double pulse_seconds = 0.1;
static const double quiet_seconds = 1;

void reporter_open(struct reporter *reporter, const pzl_listener *listener)
{
    *reporter = (struct reporter){.lock = PTHREAD_MUTEX_INITIALIZER, .started = clock_now(), .fraction = -1};
    reporter->next_pulse = reporter->started + pulse_seconds;
    if (listener)
        memcpy(&reporter->listener, listener, listener->size < sizeof *listener ? listener->size : sizeof *listener);
}

void reporter_close(struct reporter *reporter)
{
    pthread_mutex_destroy(&reporter->lock);
}

static void flush(struct reporter *reporter)
{
    USE_HOST_LOCALE;
    if (reporter->unflushed && reporter->listener.output && !reporter->output_failed)
        reporter->output_failed = !reporter->listener.output(reporter->listener.context, "", 0);
    reporter->unflushed = false;
}

/* Lets go of the lock after something was said. */
static bool end_saying(struct reporter *reporter)
{
    reporter->unflushed = true;
    if (reporter->waiting)
        flush(reporter);
    bool sound = !reporter->output_failed;
    pthread_mutex_unlock(&reporter->lock);
    return sound;
}

bool reporter_output(struct reporter *reporter, const void *bytes, size_t length)
{
    pthread_mutex_lock(&reporter->lock);
    USE_HOST_LOCALE;
    if (length > 0 && reporter->listener.output && !reporter->output_failed)
        reporter->output_failed = !reporter->listener.output(reporter->listener.context, bytes, length);
    return end_saying(reporter);
}

bool reporter_flush(struct reporter *reporter)
{
    pthread_mutex_lock(&reporter->lock);
    flush(reporter);
    bool sound = !reporter->output_failed;
    pthread_mutex_unlock(&reporter->lock);
    return sound;
}

void reporter_puzzle(struct reporter *reporter, const pzl_node *puzzle)
{
    pthread_mutex_lock(&reporter->lock);
    USE_HOST_LOCALE;
    reporter->listener.puzzle(reporter->listener.context, puzzle);
    end_saying(reporter);
}

void reporter_report(struct reporter *reporter, const pzl_node *report)
{
    pthread_mutex_lock(&reporter->lock);
    USE_HOST_LOCALE;
    if (reporter->listener.report)
        reporter->listener.report(reporter->listener.context, report);
    end_saying(reporter);
}

/* It needs no memory of its own, so it can say that there is none. */
void reporter_say(struct reporter *reporter, const char *severity, const char *format, ...)
{
    char text[LONGEST_MESSAGE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text, sizeof text, format, values);
    va_end(values);
    pthread_mutex_lock(&reporter->lock);
    USE_HOST_LOCALE;
    if (reporter->listener.message)
        reporter->listener.message(reporter->listener.context, severity, text);
    pthread_mutex_unlock(&reporter->lock);
}

void reporter_set_waiting(struct reporter *reporter, bool waiting)
{
    pthread_mutex_lock(&reporter->lock);
    reporter->waiting = waiting;
    flush(reporter);
    pthread_mutex_unlock(&reporter->lock);
}

void reporter_describe_work(struct reporter *reporter, double fraction, const char *format, va_list values)
{
    if (!reporter->listener.progress)
        return;
    pthread_mutex_lock(&reporter->lock);
    (void)vsnprintf(reporter->work, sizeof reporter->work, format, values);
    if (reporter->fraction < 0 || fraction < reporter->fraction / 2) { /* a new stage, with a pace of its own */
        reporter->first_fraction = fraction;
        reporter->first_fraction_time = clock_now();
    }
    reporter->fraction = fraction;
    pthread_mutex_unlock(&reporter->lock);
}

static void print_duration(FILE *line, double seconds)
{
    if (seconds < 2 * MINUTE)
        (void)fprintf(line, "%.0f s", seconds);
    else if (seconds < 2 * HOUR)
        (void)fprintf(line, "%.0f min", seconds / MINUTE);
    else if (seconds < 2 * DAY)
        (void)fprintf(line, "%.1f h", seconds / HOUR);
    else
        (void)fprintf(line, "%.3g days", seconds / DAY);
}

static void print_time_left(FILE *line, double seconds_used, double part_done, double part_left)
{
    if (part_done <= 0 || part_left <= 0)
        return;
    (void)fputs(", about ", line);
    print_duration(line, seconds_used * part_left / part_done);
    (void)fputs(" left", line);
}

static void show_progress(struct reporter *reporter, double now)
{
    char text[2 * LONGEST_PROGRESS] = "";
    FILE *line = fmemopen(text, sizeof text - 1, "w");
    if (!line)
        return;
    size_t done = reporter->done;
    print_duration(line, now - reporter->started);
    if (reporter->total > 1) {
        (void)fprintf(line, ": %zu of %zu %s", done, reporter->total, reporter->unit);
        print_time_left(line, now - reporter->started, (double)done, (double)reporter->total - (double)done);
    } else if (done > 1) {
        (void)fprintf(line, ": %zu %s", done, reporter->unit);
    }
    if (*reporter->work)
        (void)fprintf(line, ": %s", reporter->work);
    if (reporter->fraction >= 0 && reporter->fraction < 1) {
        (void)fprintf(line, ", %.0f%%", 100 * reporter->fraction);
        print_time_left(line, now - reporter->first_fraction_time, reporter->fraction - reporter->first_fraction,
                        1 - reporter->fraction);
    }
    (void)fclose(line);
    USE_HOST_LOCALE;
    reporter->listener.progress(reporter->listener.context, text);
}

void reporter_pulse(struct reporter *reporter, double now)
{
    if (now < atomic_load_explicit(&reporter->next_pulse, memory_order_relaxed) ||
        pthread_mutex_trylock(&reporter->lock))
        return;
    reporter->next_pulse = now + pulse_seconds;
    flush(reporter);
    if (reporter->listener.progress && !reporter->waiting && now - reporter->started > quiet_seconds)
        show_progress(reporter, now);
    pthread_mutex_unlock(&reporter->lock);
}

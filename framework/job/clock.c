/* Deadlines and cancelling. */
#include <time.h>

#include "job/job.h"
#include "job/parallel.h"
#include "run/run.h"

double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

pzl_result pzl_tick(pzl_job *job)
{
    if (run_is_stopping(job->run) || (job->worker && worker_is_overtaken(job->worker)))
        return PZL_STOP;
    double now = clock_now();
    voice_pulse(&job->run->voice, now);
    return pzl_checked(job, now >= job->deadline ? PZL_GAVE_UP : PZL_DONE);
}

double pzl_time_used(const pzl_job *job)
{
    return clock_now() - job->started;
}

double pzl_time_left(const pzl_job *job)
{
    return job->deadline - clock_now();
}

void pzl_progress(pzl_job *job, double fraction, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    voice_describe_work(&job->run->voice, fraction, format, values);
    va_end(values);
}

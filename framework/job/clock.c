/* Deadlines and cancelling. */
#include <time.h>

#include "job/job.h"
#include "job/parallel.h"
#include "job/request.h"

double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

pzl_result pzl_tick(pzl_job *job)
{
    if (request_is_stopping(job->request) || (job->worker && worker_is_overtaken(job->worker)))
        return PZL_STOP;
    double now = clock_now();
    reporter_pulse(&job->request->reporter, now);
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
    reporter_describe_work(&job->request->reporter, fraction, format, values);
    va_end(values);
}

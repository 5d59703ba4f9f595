/* The values of a request's options. They are checked where their declarations are known, in modules/options.c. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "job/influences.h"
#include "job/request.h"
#include "text/c_locale.h"
#include "tree/node.h"

void request_set_option(struct request *request, const char *name, const char *value)
{
    pzl_job *job = &request->job;
    struct setting *settings =
        pzl_grow(job, request->settings, request->setting_count, &request->setting_capacity, sizeof *settings);
    if (!settings)
        return;
    request->settings = settings;
    settings[request->setting_count++] =
        (struct setting){.name = pzl_format(job, "%s", name), .value = value ? pzl_format(job, "%s", value) : NULL};
}

const struct setting *request_setting(const struct request *request, const char *name, size_t index)
{
    for (size_t i = 0; i < request->setting_count; i++)
        if (strcmp(request->settings[i].name, name) == 0 && index-- == 0)
            return &request->settings[i];
    return NULL;
}

static void note_question(const pzl_job *job, const char *name)
{
    if (job->influences)
        influences_add_option(job->influences, name);
    if (job->request->asked)
        influences_add_option(job->request->asked, name);
}

static const struct setting *last_setting(const pzl_job *job, const char *name)
{
    if (job)
        note_question(job, name);
    for (size_t i = job ? job->request->setting_count : 0; i-- > 0;)
        if (strcmp(job->request->settings[i].name, name) == 0)
            return &job->request->settings[i];
    return NULL;
}

const struct setting *host_setting(const pzl_job *job, const char *name)
{
    const struct setting *setting = last_setting(job, name);
    return setting && !setting->yielded ? setting : NULL;
}

bool pzl_option_given(const pzl_job *job, const char *name)
{
    return last_setting(job, name);
}

const char *pzl_option_text(const pzl_job *job, const char *name, const char *fallback)
{
    const struct setting *setting = last_setting(job, name);
    return setting && setting->value ? setting->value : fallback;
}

int64_t pzl_option_int(const pzl_job *job, const char *name, int64_t fallback)
{
    int64_t value;
    return parse_int(pzl_option_text(job, name, NULL), &value) ? value : fallback;
}

bool parse_real(const char *text, double *value)
{
    if (!text)
        return false;
    USE_C_LOCALE;
    char *end;
    *value = strtod(text, &end);
    return end > text && !*end && isfinite(*value);
}

double pzl_option_real(const pzl_job *job, const char *name, double fallback)
{
    double value;
    return parse_real(pzl_option_text(job, name, NULL), &value) ? value : fallback;
}

const char *pzl_option_nth(const pzl_job *job, const char *name, size_t index)
{
    note_question(job, name);
    const struct setting *setting = request_setting(job->request, name, index);
    return setting ? setting->value : NULL;
}

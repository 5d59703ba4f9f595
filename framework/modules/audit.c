#include "modules/audit.h"

#include <string.h>

#include "job/influences.h"
#include "modules/module_file.h"
#include "modules/options.h"

static void release(void *asked)
{
    influences_free(asked);
}

pzl_result audit_begin(struct request *request)
{
    struct influences *asked = pzl_alloc(&request->job, 1, sizeof *asked);
    if (!asked)
        return PZL_NO_MEMORY;
    *asked = (struct influences){.lock = PTHREAD_MUTEX_INITIALIZER, .request = request};
    request->asked = pzl_defer(&request->job, release, asked) ? asked : NULL;
    return pzl_checked(&request->job, PZL_DONE);
}

static bool declares(const pzl_export *export, const char *name)
{
    const pzl_option *option = first_option(export);
    while (option && strcmp(option->name, name) != 0)
        option = option_after(option);
    return option;
}

static bool is_declared(const pzl_job *job, const char *name)
{
    for (const struct registration *used = registry_first(job); used; used = used->next)
        for (const struct registration *part = registry_first(job); part && registry_in_use(job, used);
             part = part->next)
            if (part->path == used->path && declares(part->export, name))
                return true;
    return declares(&host_options, name) || declares(&later_host_options, name);
}

void audit_end(struct request *request)
{
    const struct influences *asked = request->asked;
    request->asked = NULL;
    for (const struct option_influence *option = asked->options; option; option = option->next)
        if (option->index == 0 && !is_declared(&request->job, option->name))
            reporter_say(&request->reporter, "warning", "the option --%s is read but not declared", option->name);
}

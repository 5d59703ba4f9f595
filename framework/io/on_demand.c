#include "io/on_demand.h"

#include <dlfcn.h>
#include <errno.h>

#include <pzl/plugin.h>

#include "io/paths.h"
#include "memory/memory.h"

const void *load_on_demand(pzl_job *job, const char *name, const void *_Atomic *loaded)
{
    if (*loaded)
        return *loaded;
    const char *path = pzl_format(job, "%s/pzl/text/%s.so", library_folder(job), name);
    const char *symbol = pzl_format(job, "pzl_%s_calls", name);
    errno = 0;
    void *module = pzl_out_of_memory(job) ? NULL : dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (module)
        *loaded = dlsym(module, symbol);
    else if (errno == ENOMEM)
        job_out_of_memory(job);
    return *loaded;
}

#include "prefix.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *find_prefix(pzl_job *job)
{
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        return "";
    for (int level = 0; level < 2 && strrchr(program, '/'); level++)
        *strrchr(program, '/') = '\0';
    return pzl_format(job, "%s", program);
}

void (*find_function(pzl_job *job, const char *module, const char *name))(void)
{
    const char *path = pzl_format(job, "%s/" PZL_MODULE_DIR "/%s.so", find_prefix(job), module);
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!library)
        return NULL;
    void *symbol = dlsym(library, name);
    dlclose(library);
    void (*function)(void);
    memcpy(&function, &symbol, sizeof function);
    return function;
}

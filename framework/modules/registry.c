#include "modules/registry.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/paths.h"
#include "modules/module_file.h"

static const char *const role_folders[] = {"types", "formats", "writers"};
enum { ROLE_COUNT = sizeof role_folders / sizeof *role_folders };

struct module {
    struct module *next;
    const char *path;
    const char *problem;  /* why it was skipped, until that has been said */
    const char *shadowed; /* the name that an earlier module had taken */
    bool outside;
};

void registry_open(struct registry *registry, struct request *idle)
{
    *registry = (struct registry){.lock = PTHREAD_MUTEX_INITIALIZER};
    job_begin(&registry->job, idle, NULL);
}

void registry_close(struct registry *registry)
{
    job_end(&registry->job);
    pthread_mutex_destroy(&registry->lock);
}

struct registration *registration_search(struct registration *registered, const char *name, const char *interface)
{
    while (registered && ((name && strcmp(registered->export->name, name) != 0) ||
                          (interface && strcmp(registered->export->interface, interface) != 0)))
        registered = registered->next;
    return registered;
}

/* Adds all of a module's exports, or none. */
static void add_exports(struct registry *registry, struct module *module, const pzl_export *exports)
{
    size_t count = 0;
    for (const pzl_export *export = exports; export; export = export_after(export), count++) {
        const struct registration *earlier = registration_search(registry->first, export->name, export->interface);
        if (earlier) {
            module->shadowed = export->name;
            module->problem = pzl_format(&registry->job, "%s already comes from %s", export->name, earlier->path);
            return;
        }
    }
    struct registration *added = pzl_alloc(&registry->job, count, sizeof *added);
    if (pzl_out_of_memory(&registry->job))
        return;
    for (size_t i = 0; i < count; i++, exports = export_after(exports))
        added[i] = (struct registration){.next = i + 1 < count ? &added[i + 1] : NULL,
                                         .export = exports,
                                         .path = module->path,
                                         .number = (registry->last ? registry->last->number + 1 : 0) + i,
                                         .outside = module->outside};
    *(registry->last ? &registry->last->next : &registry->first) = added;
    registry->last = &added[count - 1];
}

const char *registry_add(struct registry *registry, const pzl_export *exports)
{
    pthread_mutex_lock(&registry->lock);
    struct module module = {.path = "the program", .outside = true};
    module.problem = exports_problem(&registry->job, exports);
    if (!module.problem)
        add_exports(registry, &module, exports);
    if (pzl_out_of_memory(&registry->job))
        module.problem = "out of memory";
    registry->job.memory.exhausted = false;
    pthread_mutex_unlock(&registry->lock);
    return module.problem;
}

static void open_module(struct registry *registry, const char *path)
{
    struct module **link = &registry->modules;
    for (; *link; link = &(*link)->next)
        if (strcmp((*link)->path, path) == 0)
            return;
    struct module *module = pzl_out_of_memory(&registry->job) ? NULL : pzl_alloc(&registry->job, 1, sizeof *module);
    if (!module)
        return;
    module->path = path;
    module->outside = !registry->folder;
    const pzl_export *exports = module_file_open(&registry->job, path, &module->problem);
    if (exports)
        add_exports(registry, module, exports);
    if (!pzl_out_of_memory(&registry->job))
        *link = module;
}

static void open_folder(struct registry *registry, const char *folder)
{
    const char **names = folder_names(&registry->job, folder);
    if (!names && errno == ENOTDIR)
        open_module(registry, strchr(folder, '/') ? folder : pzl_format(&registry->job, "./%s", folder));
    for (; names && *names; names++)
        if (has_suffix(*names, ".so"))
            open_module(registry, pzl_format(&registry->job, "%s/%s", folder, *names));
}

/* An empty entry does not mean the current folder, as it does in PATH: that has to be asked for as ".". */
static void open_plugin_path(struct registry *registry)
{
    for (const char *path = secure_getenv("PZL_PLUGIN_PATH"); path && *path; path += *path == ':') {
        size_t length = strcspn(path, ":");
        if (length > 0)
            open_folder(registry, pzl_format(&registry->job, "%.*s", (int)length, path));
        path += length;
    }
}

static struct registry *enter(pzl_job *job)
{
    struct registry *registry = job->request->services->registry;
    pthread_mutex_lock(&registry->lock);
    if (!registry->folder) {
        open_plugin_path(registry);
        const char *folder = pzl_format(&registry->job, "%s/pzl", library_folder(&registry->job));
        registry->folder = pzl_out_of_memory(&registry->job) ? NULL : folder;
    }
    return registry;
}

/* What failed for lack of memory was not noted as done, so the next request tries again. */
static struct registration *leave(struct registry *registry, pzl_job *job)
{
    if (pzl_out_of_memory(&registry->job))
        job_out_of_memory(job);
    registry->job.memory.exhausted = false;
    pthread_mutex_unlock(&registry->lock);
    return registry->first;
}

struct registration *registry_first(const pzl_job *job)
{
    return job->request->services->registry->first;
}

static bool concerns(const struct module *module, const char *name)
{
    const char *file = base_name(module->path);
    return (module->shadowed && strcmp(module->shadowed, name) == 0) ||
           (strncmp(file, name, strlen(name)) == 0 && strcmp(file + strlen(name), ".so") == 0);
}

/* Warns of the skipped modules that might have had `name`, or of all if that is NULL. */
static void warn(pzl_job *job, struct registry *registry, const char *name)
{
    for (struct module *module = registry->modules; module; module = module->next)
        if (module->problem && (!name || concerns(module, name))) {
            reporter_say(&job->request->reporter, "warning", "skipped the module %s: %s", module->path,
                         module->problem);
            module->problem = NULL;
        }
}

void registry_warn(pzl_job *job)
{
    struct registry *registry = enter(job);
    warn(job, registry, NULL);
    leave(registry, job);
}

struct registration *registry_load(pzl_job *job, unsigned roles)
{
    struct registry *registry = enter(job);
    for (unsigned role = 0; role < ROLE_COUNT && registry->folder; role++)
        if (roles & ~registry->opened_roles & 1U << role)
            open_folder(registry, pzl_format(&registry->job, "%s/%s", registry->folder, role_folders[role]));
    if (!pzl_out_of_memory(&registry->job))
        registry->opened_roles |= roles;
    return leave(registry, job);
}

const char **registry_file_names(pzl_job *job, unsigned role)
{
    struct registry *registry = enter(job);
    const char *folder = registry->opened_roles & role ? NULL : registry->folder;
    leave(registry, job);
    return folder ? folder_names(job, pzl_format(job, "%s/%s", folder, role_folders[__builtin_ctz(role)])) : NULL;
}

struct registration *registry_load_named(pzl_job *job, const char *name, unsigned roles)
{
    struct registry *registry = enter(job);
    bool possible = registry->folder && *name && !strpbrk(name, "/.");
    for (unsigned role = 0; possible && role < ROLE_COUNT && !registration_search(registry->first, name, NULL);
         role++) {
        if (!(roles & ~registry->opened_roles & 1U << role))
            continue;
        const char *path = pzl_format(job, "%s/%s/%s.so", registry->folder, role_folders[role], name);
        if (access(path, F_OK) == 0)
            open_module(registry, pzl_format(&registry->job, "%s", path));
    }
    warn(job, registry, name);
    return leave(registry, job);
}

struct registration *registry_find(pzl_job *job, const char *name, const char *interface, unsigned roles)
{
    struct registration *registered = registration_search(registry_first(job), name, interface);
    if (registered && registry_in_use(job, registered))
        return registered;
    registered = registration_search(registry_load_named(job, name, roles), name, interface);
    return registered ? registered : registration_search(registry_load(job, roles), name, interface);
}

const void *pzl_interface(pzl_job *job, const char *name, const char *interface)
{
    if (!name || !interface)
        return NULL;
    struct registration *registered = registration_search(registry_first(job), name, NULL);
    registered =
        registration_search(registered ? registered : registry_load_named(job, name, ROLE_ANY), name, interface);
    return registered ? registered->export->table : NULL;
}

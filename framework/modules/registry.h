/* A context's modules: those that were registered, and those that have been found on the disk.
 *
 * The folders of PZL_PLUGIN_PATH are opened whole and first, so that they win. Of pzl's own modules only those that are
 * needed are opened: the file with the wanted name, or else all that have a certain role. */
#ifndef MODULES_REGISTRY_H
#define MODULES_REGISTRY_H

#include <pthread.h>
#include <stdatomic.h>

#include "job/request.h"

enum role { ROLE_TYPES = 1, ROLE_FORMATS = 2, ROLE_WRITERS = 4, ROLE_ANY = 7 };

/* One export of a module. They are only ever appended, so their list is read without the lock. */
struct registration {
    struct registration *_Atomic next;
    const pzl_export *export;
    const char *path;
    size_t number;
    bool outside; /* it is not one of pzl's own */
};

struct registry {
    pthread_mutex_t lock;
    pzl_job job; /* owns the lists */
    const char *folder;
    struct module *modules;
    struct registration *_Atomic first, *last;
    unsigned opened_roles;
};

void registry_open(struct registry *registry, struct request *idle);
void registry_close(struct registry *registry);

/* Adds a module that is linked in. Returns NULL, or why it cannot be added. */
const char *registry_add(struct registry *registry, const pzl_export *exports);

/* The first registration of all: as things are, once every module with one of these roles is open, or once the module
 * of this name is. */
struct registration *registry_first(const pzl_job *job);
struct registration *registry_load(pzl_job *job, unsigned roles);
struct registration *registry_load_named(pzl_job *job, const char *name, unsigned roles);

/* The files of one role's modules, for a search that opens no more than it must. NULL if all are open. */
const char **registry_file_names(pzl_job *job, unsigned role);

/* The first from `registered` on with this name and interface; either may be NULL for any. */
struct registration *registration_search(struct registration *registered, const char *name, const char *interface);

/* Looks in the module of that name, and then in all that have one of the roles. */
struct registration *registry_find(pzl_job *job, const char *name, const char *interface, unsigned roles);

/* Warns, once each, of the modules that were skipped. */
void registry_warn(pzl_job *job);

/* Whether the job's request is known to have used the export before, which only saves time. */
static inline bool registry_in_use(const pzl_job *job, const struct registration *registered)
{
    return registered->number < TRACKED_EXPORTS && job->request->in_use[registered->number];
}

static inline void registry_note_use(const pzl_job *job, const struct registration *registered)
{
    if (registered->number < TRACKED_EXPORTS)
        job->request->in_use[registered->number] = true;
}

#endif

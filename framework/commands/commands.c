#include "commands/commands.h"

#include <string.h>

#include "modules/registry.h"

static const pzl_export *const own_commands[] = {&list_command, &cache_command, &help_command, NULL};

const pzl_export *command_named(pzl_job *job, const char *name)
{
    for (size_t i = 0; own_commands[i]; i++)
        if (strcmp(own_commands[i]->name, name) == 0)
            return own_commands[i];
    const struct registration *registered = registry_find(job, name, PZL_COMMAND, ROLE_TYPES | ROLE_FORMATS);
    return registered ? registered->export : NULL;
}

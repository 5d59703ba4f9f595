/* `pzl plugin`, which works with folders and processes and so belongs to the program rather than the library. */
#ifndef PLUGIN_COMMAND_H
#define PLUGIN_COMMAND_H

#include <pzl/pzl.h>

pzl_status plugin_command(int count, char *const *words, bool explain);

enum starter { STARTER_TYPE, STARTER_CODEC, STARTER_RULES };

/* Writes a project in ./NAME. */
pzl_status plugin_scaffold(pzl_job *job, const char *name, enum starter starter);

/* `samples` are files of puzzles to use besides those that can be generated. */
pzl_status plugin_check(pzl_job *job, const char *module, const pzl_node *samples, double seconds);

/* Prints an error, and returns PZL_STATUS_FAILED. */
pzl_status plugin_complain(const char *message);

#endif

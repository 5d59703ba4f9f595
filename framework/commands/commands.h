/* The commands that are no stream of puzzles. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "job/request.h"

/* The library's own commands have the same form as a plugin's. */
extern const pzl_export list_command, cache_command, help_command;

/* The export of a command that does not deal in puzzles, or NULL. */
const pzl_export *command_named(pzl_job *job, const char *name);

/* `pzl diff`. */
pzl_result diff_files(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);

/* What `pzl COMMAND --help` prints. */
pzl_result help_for_command(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);

#endif

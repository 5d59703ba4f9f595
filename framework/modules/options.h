/* Options: the host's own, those that plugins declare, and the values that were given. */
#ifndef MODULES_OPTIONS_H
#define MODULES_OPTIONS_H

#include "modules/registry.h"

extern const pzl_export host_options, later_host_options;

/* Whether an option counts for the run's command. */
bool option_applies(const struct request *request, const pzl_export *export, const pzl_option *option);

/* Whether one of a type's options for generating has been given. */
bool options_ask_to_generate(const struct request *request, const pzl_export *type);

/* The declaration of an option, opening as few modules as it can; or NULL after saying that there is none. */
const pzl_option *option_declared(struct request *request, const char *name);

/* "-o" or "--to". */
const char *option_spelling(pzl_job *job, const char *name);

/* Checks that every option is known, and takes in the host's own. */
pzl_result options_take(struct request *request);

/* Checks the given values against a plugin's declarations, when it is first used. */
pzl_result options_check_for(pzl_job *job, struct registration *registered);

/* Reports, once each, the options that only plugins which the request never used would have heeded. Returns the status
 * that this earns, which is 0 unless --strict makes errors of them. */
pzl_status options_conclude(struct request *request);

#endif

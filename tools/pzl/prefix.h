#ifndef PZL_PREFIX_H
#define PZL_PREFIX_H

#include <pzl/pzl.h>

/* The folder above the program's own: the root of an installation or of a build. */
const char *find_prefix(pzl_job *job);

/* A function of one of the program's own modules, such as "terminal/full-screen"; or NULL. It stays loaded. */
void (*find_function(pzl_job *job, const char *module, const char *name))(void);

#endif

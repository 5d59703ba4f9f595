/* The library's own modules, in pzl/text. Each links a library that takes too long to load to do so for every job. */
#ifndef IO_ON_DEMAND_H
#define IO_ON_DEMAND_H

#include <pzl/base.h>

/* The table of calls that the module NAME.so exports as pzl_NAME_calls, or NULL if it cannot be opened. `loaded` is a
 * static variable in which it is remembered. */
const void *load_on_demand(pzl_job *job, const char *name, const void *_Atomic *loaded);

#endif

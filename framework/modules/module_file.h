/* Opening one module, and checking what it exports. */
#ifndef MODULES_MODULE_FILE_H
#define MODULES_MODULE_FILE_H

#include <pzl/plugin.h>

/* The module's exports, or NULL with `problem` saying why it cannot be used. Modules stay loaded for good. */
const pzl_export *module_file_open(pzl_job *job, const char *path, const char **problem);

/* Why a module with these exports cannot be used, or NULL. */
const char *exports_problem(pzl_job *job, const pzl_export *exports);

/* Arrays are walked by the size that their module was built with. Each gives NULL after the last. */
const pzl_export *export_after(const pzl_export *export);
const pzl_option *first_option(const pzl_export *export);
const pzl_option *option_after(const pzl_option *option);

#endif

/* Where pzl's files are, and the parts of a file's name. Results belong to the job. */
#ifndef IO_PATHS_H
#define IO_PATHS_H

#include <pzl/io.h>

/* The folder that libpzl is in. Modules and shipped data are found from there, so an installation can be moved. */
const char *library_folder(pzl_job *job);

/* NULL if there is no such place, as when there is no home. */
const char *cache_folder(pzl_job *job);

/* The names in a folder that do not start with a dot, in byte order, ending with NULL. NULL with errno set if it cannot
 * be read. */
const char **folder_names(pzl_job *job, const char *folder);

/* Makes the folders that lead to a file. False with errno set. */
bool make_parents(pzl_job *job, const char *path);

bool is_folder(const char *path);

const char *base_name(const char *path);
bool has_suffix(const char *name, const char *suffix);

/* The length of a path without its suffix, and without .gz after that. */
size_t stem_length(const char *path);

/* The suffix in lower case, without its dot and before any .gz; "" if there is none. */
const char *suffix_of(pzl_job *job, const char *path);

#endif

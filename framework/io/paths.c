#include "io/paths.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "job/influences.h"
#include "job/request.h"

static const char gzip_suffix[] = ".gz";

const char *library_folder(pzl_job *job)
{
    Dl_info library;
    if (!dladdr(gzip_suffix, &library) || !library.dli_fname)
        return "/";
    char resolved[PATH_MAX];
    const char *path = realpath(library.dli_fname, resolved) ? resolved : library.dli_fname;
    return pzl_format(job, "%.*s", (int)(base_name(path) - path - 1), path);
}

static const char *home_folder(pzl_job *job, const char *variable, const char *usual)
{
    const char *folder = getenv(variable);
    if (folder && *folder)
        return pzl_format(job, "%s/pzl", folder);
    const char *home = getenv("HOME");
    return home && *home ? pzl_format(job, "%s/%s/pzl", home, usual) : NULL;
}

const char *cache_folder(pzl_job *job)
{
    const char *folder = home_folder(job, "XDG_CACHE_HOME", ".cache");
    return pzl_out_of_memory(job) ? NULL : folder;
}

const char *pzl_path(pzl_job *job, pzl_origin origin, const char *name)
{
    bool leaves = origin == PZL_PATH ? *name == '.' || strchr(name, '/') : strstr(name, "..") != NULL;
    if (leaves && is_confined(job))
        return NULL;
    if (origin == PZL_PATH)
        return name;
    const char *folder = origin == PZL_SHIPPED ? pzl_format(job, "%s/" PZL_DATA_FROM_LIBRARY, library_folder(job))
                                               : home_folder(job, "XDG_DATA_HOME", ".local/share");
    return folder && !pzl_out_of_memory(job) ? pzl_format(job, "%s/%s", folder, name) : NULL;
}

bool pzl_exists(pzl_job *job, pzl_origin origin, const char *name)
{
    const char *path = pzl_path(job, origin, name);
    return path && access(path, F_OK) == 0;
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

const char **folder_names(pzl_job *job, const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOMEM ? job_out_of_memory(job) : NULL;
    size_t count = 0;
    size_t capacity = 0;
    const char **names = NULL;
    const struct dirent *entry;
    while ((names = pzl_grow(job, names, count, &capacity, sizeof *names)) && (entry = readdir(listing)))
        if (entry->d_name[0] != '.')
            names[count++] = pzl_format(job, "%s", entry->d_name);
    closedir(listing);
    if (!names || pzl_out_of_memory(job)) {
        errno = ENOMEM;
        return NULL;
    }
    qsort(names, count, sizeof *names, compare_names);
    return names;
}

const char *const *pzl_folder(pzl_job *job, pzl_origin origin, const char *name)
{
    const char *path = pzl_path(job, origin, name);
    if (path && job->influences)
        influences_add_file(job->influences, path);
    return path ? folder_names(job, path) : NULL;
}

bool make_parents(pzl_job *job, const char *path)
{
    size_t length = (size_t)(base_name(path) - path);
    if (length <= 1)
        return true;
    const char *folder = pzl_format(job, "%.*s", (int)length - 1, path);
    if (mkdir(folder, ACCESSPERMS) == 0 || errno == EEXIST)
        return true;
    return errno == ENOENT && make_parents(job, folder) && (mkdir(folder, ACCESSPERMS) == 0 || errno == EEXIST);
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool has_suffix(const char *name, const char *suffix)
{
    size_t length = strlen(name);
    return length > strlen(suffix) && strcasecmp(name + length - strlen(suffix), suffix) == 0;
}

static size_t unpacked_length(const char *path)
{
    return strlen(path) - (has_suffix(base_name(path), gzip_suffix) ? strlen(gzip_suffix) : 0);
}

size_t stem_length(const char *path)
{
    const char *name = base_name(path);
    size_t length = unpacked_length(path);
    const char *dot = memrchr(name, '.', length - (size_t)(name - path));
    return dot && dot > name ? (size_t)(dot - path) : length;
}

const char *suffix_of(pzl_job *job, const char *path)
{
    size_t stem = stem_length(path);
    size_t length = unpacked_length(path);
    const char *suffix = stem < length ? pzl_recast(job, path + stem + 1, length - stem - 1, PZL_LOWER) : NULL;
    return suffix ? suffix : "";
}

#include "io/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/paths.h"
#include "job/request.h"

enum { NAME_ATTEMPTS = 100, FILE_MODE = 0666 };

static const char open_files[] = "/proc/self/fd";

static const char *folder_of(const struct replacement *file)
{
    return pzl_format(file->job, "%.*s.", (int)(base_name(file->path) - file->path), file->path);
}

static bool link_to(const struct replacement *file, const char *name)
{
    const char *nameless = pzl_format(file->job, "%s/%d", open_files, file->descriptor);
    return linkat(AT_FDCWD, nameless, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

/* Gives the file a hidden name beside its final one, making the file first if it is not open yet. */
static bool take_temporary_name(struct replacement *file)
{
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        const char *name = pzl_format(file->job, "%spzl-%d-%d", folder_of(file), (int)gettid(), attempt);
        if (pzl_out_of_memory(file->job)) {
            errno = ENOMEM;
            return false;
        }
        if (file->open ? link_to(file, name)
                       : (file->descriptor = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE)) >= 0) {
            file->temporary = name;
            return true;
        }
        if (errno != EEXIST)
            return false;
    }
    return false;
}

bool replacement_begin(struct replacement *file, pzl_job *job, const char *path)
{
    *file = (struct replacement){.job = job, .path = path, .descriptor = -1};
    struct stat old;
    file->existed = stat(path, &old) == 0;
    file->direct = file->existed && (!S_ISREG(old.st_mode) || strncmp(path, "/dev/std", strlen("/dev/std")) == 0);
    if (file->direct) {
        file->descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
        return file->open = file->descriptor >= 0;
    }
    char resolved[PATH_MAX];
    if (file->existed && (access(path, W_OK) != 0 || !realpath(path, resolved)))
        return false;
    if (file->existed)
        file->path = pzl_format(job, "%s", resolved);
    if (access(open_files, F_OK) == 0)
        file->descriptor = open(folder_of(file), O_TMPFILE | O_RDWR | O_CLOEXEC, FILE_MODE);
    file->open = file->descriptor >= 0 || take_temporary_name(file);
    if (file->open && file->existed)
        (void)fchmod(file->descriptor, old.st_mode & ACCESSPERMS); /* some file systems have no modes */
    return file->open;
}

bool replacement_write(struct replacement *file, const void *bytes, size_t length)
{
    for (const char *at = bytes; length > 0;) {
        ssize_t written = TEMP_FAILURE_RETRY(write(file->descriptor, at, length));
        if (written < 0)
            return false;
        at += written;
        length -= (size_t)written;
    }
    return true;
}

static bool changes_nothing(const struct replacement *file)
{
    int old = open(file->path, O_RDONLY | O_CLOEXEC);
    char before[BUFSIZ];
    char after[BUFSIZ];
    bool same = old >= 0;
    for (off_t at = 0, got = 1; same && got > 0; at += got) {
        got = pread(old, before, sizeof before, at);
        same = got >= 0 && pread(file->descriptor, after, sizeof after, at) == got &&
               memcmp(before, after, (size_t)got) == 0;
    }
    if (old >= 0)
        close(old);
    return same;
}

bool replacement_keep_old(struct replacement *file, const char **kept)
{
    *kept = NULL;
    if (file->direct || !file->existed || changes_nothing(file))
        return true;
    const char *name = pzl_format(file->job, "%s~", file->path);
    const char *aside = name;
    struct stat status;
    for (int number = 2; lstat(aside, &status) == 0; number++)
        aside = pzl_format(file->job, "%s%d~", name, number);
    if (pzl_out_of_memory(file->job) || (aside != name && rename(name, aside) != 0))
        return false;
    *kept = name;
    return link(file->path, name) == 0 || rename(file->path, name) == 0; /* some file systems have no links */
}

static bool publish(struct replacement *file, bool durable)
{
    if (pzl_out_of_memory(file->job)) {
        errno = ENOMEM;
        return false;
    }
    if (durable && file->existed && fdatasync(file->descriptor) != 0 && errno != EINVAL)
        return false;
    if (!file->temporary && !file->existed && link_to(file, file->path))
        return true;
    if (!file->temporary && !take_temporary_name(file))
        return false;
    /* A network file system may report a full disk only now. */
    file->open = false;
    if (close(file->descriptor) != 0 || rename(file->temporary, file->path) != 0)
        return false;
    file->temporary = NULL;
    return true;
}

bool replacement_commit(struct replacement *file, bool durable)
{
    bool done = file->direct || publish(file, durable);
    replacement_abandon(file);
    return done;
}

void replacement_abandon(struct replacement *file)
{
    int cause = errno;
    if (file->open)
        close(file->descriptor);
    if (file->temporary)
        unlink(file->temporary);
    file->open = false;
    file->temporary = NULL;
    errno = cause;
}

pzl_result pzl_save(pzl_job *job, const char *name, const void *bytes, size_t length)
{
    const char *path = pzl_path(job, PZL_USER_DATA, name);
    if (pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    if (is_confined(job))
        return pzl_usage(job, "%s cannot be saved from here", name);
    if (!path)
        return pzl_usage(job, "there is nowhere to keep %s: set XDG_DATA_HOME or HOME", name);
    struct replacement file = {0};
    if (make_parents(job, path) && replacement_begin(&file, job, path) && replacement_write(&file, bytes, length) &&
        replacement_commit(&file, true))
        return PZL_DONE;
    replacement_abandon(&file);
    return pzl_report(job, PZL_FINDING(.code = "malformed", .file = path), "cannot write it: %s", strerror(errno));
}

/* Writing a file whole or not at all. The new contents have no name until they are complete, so even a kill leaves
 * nothing behind. Each function that can fail returns false with errno set. */
#ifndef IO_REPLACE_H
#define IO_REPLACE_H

#include <pzl/base.h>

struct replacement {
    pzl_job *job;
    const char *path;
    const char *temporary; /* its name, once it has one */
    int descriptor;
    bool open;
    bool direct;  /* a device or a pipe, which is simply written to */
    bool existed; /* there is an old file to lose */
};

bool replacement_begin(struct replacement *file, pzl_job *job, const char *path);
bool replacement_write(struct replacement *file, const void *bytes, size_t length);

/* Before the commit: keeps the old file as NAME~, and stores that name; or NULL if the new file is just the same. An
 * earlier NAME~ becomes NAME~2~, or the next that is free. */
bool replacement_keep_old(struct replacement *file, const char **kept);

/* With `durable`, an old file is replaced only once the new one is on the disk. */
bool replacement_commit(struct replacement *file, bool durable);

/* Does nothing to a replacement that is zeroed or committed. */
void replacement_abandon(struct replacement *file);

#endif

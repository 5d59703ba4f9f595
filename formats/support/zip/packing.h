/* The two jobs on zip files that need no list of members: looking into the start of one, and making one. */
#ifndef ZIP_PACKING_H
#define ZIP_PACKING_H

#include <pzl/plugin.h>

/* For a probe: whether `matches` accepts the first few kilobytes, without a BOM, of one of the first few members. */
bool packing_finds(pzl_input *input, bool (*matches)(const char *start));

struct packing_member {
    const char *name;
    const pzl_buffer *content;
};

/* Appends a zip. It has no time stamp, so the same contents always give the same bytes. */
pzl_result packing_write(pzl_job *job, const struct packing_member *members, size_t count, pzl_buffer *out);

#endif

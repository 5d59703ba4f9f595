#include "memory_file.h"

#include <string.h>

static void *open_memory(void *file, const void *name, int mode)
{
    (void)name;
    (void)mode;
    return file;
}

static uLong read_memory(void *opaque, void *stream, void *into, uLong size)
{
    (void)opaque;
    struct memory_file *file = stream;
    if (size > file->length - file->offset)
        size = file->length - file->offset;
    memcpy(into, file->bytes + file->offset, size);
    file->offset += size;
    return size;
}

static ZPOS64_T tell_memory(void *opaque, void *stream)
{
    (void)opaque;
    return ((struct memory_file *)stream)->offset;
}

static long seek_memory(void *opaque, void *stream, ZPOS64_T offset, int origin)
{
    (void)opaque;
    struct memory_file *file = stream;
    if (origin != ZLIB_FILEFUNC_SEEK_SET)
        offset += origin == ZLIB_FILEFUNC_SEEK_END ? file->length : file->offset;
    if (offset > file->length)
        return -1;
    file->offset = offset;
    return 0;
}

static int close_memory(void *opaque, void *stream)
{
    (void)opaque;
    (void)stream;
    return 0;
}

/* Reading past the end is the only fault there can be, and minizip asks only after a short read. */
static int memory_error(void *opaque, void *stream)
{
    (void)opaque;
    (void)stream;
    return 1;
}

static uLong write_memory(void *opaque, void *stream, const void *from, uLong size)
{
    (void)opaque;
    struct memory_file *file = stream;
    if (file->offset + size > file->capacity)
        return 0;
    memcpy(file->bytes + file->offset, from, size);
    file->offset += size;
    if (file->length < file->offset)
        file->length = file->offset;
    return size;
}

zlib_filefunc64_def memory_file_calls(struct memory_file *file)
{
    return (zlib_filefunc64_def){.zopen64_file = open_memory,
                                 .zread_file = read_memory,
                                 .zwrite_file = write_memory,
                                 .ztell64_file = tell_memory,
                                 .zseek64_file = seek_memory,
                                 .zclose_file = close_memory,
                                 .zerror_file = memory_error,
                                 .opaque = file};
}

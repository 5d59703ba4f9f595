/* Bytes in memory, as the file that minizip reads or writes. */
#ifndef ZIP_MEMORY_FILE_H
#define ZIP_MEMORY_FILE_H

#include <stddef.h>
#include <zlib.h>

#include <minizip/ioapi.h>

struct memory_file {
    unsigned char *bytes;
    size_t length, offset;
    size_t capacity; /* 0 for a file that is only read */
};

zlib_filefunc64_def memory_file_calls(struct memory_file *file);

#endif

/* minizip finds members only from the end of a file, which a probe does not see, so that walks them itself. */
#include "packing.h"

#define ZLIB_CONST
#include "memory_file.h"

#include <minizip/zip.h>
#include <string.h>

#define LOCAL_HEADER "PK\3\4"
#define BOM "\xEF\xBB\xBF"

enum {
    PEEKED_MEMBERS = 8,
    PEEKED_BYTES = 4096,
    /* Offsets in a local header. */
    METHOD_AT = 8,
    NAME_LENGTH_AT = 26,
    EXTRA_LENGTH_AT = 28,
    NAME_AT = 30,
    FIRST_YEAR = 1980,  /* that a zip can name */
    HEADERS_SIZE = 1024 /* enough for all but a member's name and data */
};

static size_t read_16(const unsigned char *bytes)
{
    return bytes[0] | (size_t)bytes[1] << 8;
}

/* False if memory ran out. */
static bool inflate_start(const unsigned char *data, size_t length, char start[static PEEKED_BYTES])
{
    z_stream stream = {.next_in = data, .avail_in = length, .next_out = (Bytef *)start, .avail_out = PEEKED_BYTES};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        return false;
    inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return true;
}

bool packing_finds(pzl_input *input, bool (*matches)(const char *start))
{
    size_t length;
    const unsigned char *at = pzl_peek_bytes(input, &length);
    const unsigned char *end = at + length;
    for (size_t seen = 0; seen < PEEKED_MEMBERS; seen++) {
        const unsigned char *header = memmem(at, end - at, LOCAL_HEADER, strlen(LOCAL_HEADER));
        if (!header || end - header < NAME_AT)
            return false;
        size_t size = NAME_AT + read_16(header + NAME_LENGTH_AT) + read_16(header + EXTRA_LENGTH_AT);
        if (size > (size_t)(end - header))
            return false;
        at = header + size;
        char start[PEEKED_BYTES + 1] = {0};
        if (read_16(header + METHOD_AT) != Z_DEFLATED)
            memcpy(start, at, end - at < PEEKED_BYTES ? end - at : PEEKED_BYTES);
        else if (!inflate_start(at, end - at, start))
            return true; /* reading will say that there is no memory, which a probe cannot */
        if (matches(strncmp(start, BOM, strlen(BOM)) == 0 ? start + strlen(BOM) : start))
            return true;
    }
    return false;
}

static bool add_member(zipFile zip, const struct packing_member *member)
{
    enum { UTF8_NAME = 1 << 11 };
    const zip_fileinfo dated = {.tmz_date = {.tm_mday = 1, .tm_year = FIRST_YEAR}};
    bool ascii = pzl_letter_count(member->name) == strlen(member->name);
    return zipOpenNewFileInZip4(zip, member->name, &dated, NULL, 0, NULL, 0, NULL, Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0,
                                -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0, 0,
                                ascii ? 0 : UTF8_NAME) == ZIP_OK &&
           zipWriteInFileInZip(zip, pzl_buffer_text(member->content), pzl_buffer_length(member->content)) == ZIP_OK;
}

pzl_result packing_write(pzl_job *job, const struct packing_member *members, size_t count, pzl_buffer *out)
{
    struct memory_file file = {.capacity = HEADERS_SIZE};
    for (size_t i = 0; i < count; i++)
        file.capacity +=
            compressBound(pzl_buffer_length(members[i].content)) + 2 * strlen(members[i].name) + HEADERS_SIZE;
    file.bytes = pzl_alloc(job, file.capacity, 1);
    zlib_filefunc64_def memory = memory_file_calls(&file);
    zipFile zip = file.bytes ? zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &memory) : NULL;
    if (!zip)
        return PZL_NO_MEMORY;
    bool whole = true;
    for (size_t i = 0; i < count && whole; i++)
        whole = add_member(zip, &members[i]);
    if (zipClose(zip, NULL) != ZIP_OK || !whole)
        return PZL_NO_MEMORY;
    pzl_append(out, file.bytes, file.length);
    return PZL_DONE;
}

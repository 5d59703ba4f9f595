#include "archive.h"

#include "memory_file.h"

#include <errno.h>
#include <minizip/unzip.h>
#include <string.h>

enum {
    LONGEST_NAME = 1024,
    ENCRYPTED_FLAG = 1,
    STORED = 0,
    BEST_DEFLATE_RATIO = 1032, /* 258 bytes for two bits */
    MEBIBYTE = 1 << 20
};

struct member {
    const char *name;
    unz64_file_pos position;
    uint64_t size, packed_size;
    bool encrypted;
    bool known_method;
};

struct archive {
    pzl_job *job;
    const char *name;
    struct memory_file file;
    unzFile zip;
    struct member *members;
    size_t count, capacity;
};

bool archive_is_zip(pzl_input *input)
{
    static const char signature[] = "PK\3\4";
    const unsigned char *start = pzl_peek_bytes(input, NULL);
    return start && strncmp((const char *)start, signature, strlen(signature)) == 0;
}

bool archive_mentions(pzl_input *input, const char *bytes)
{
    size_t length;
    const unsigned char *start = pzl_peek_bytes(input, &length);
    return start && memmem(start, length, bytes, strlen(bytes));
}

static void close_zip(void *zip)
{
    unzClose(zip);
}

static pzl_result refuse(const struct archive *archive, const char *code, const char *reason)
{
    return pzl_report(archive->job, PZL_FINDING(.code = code, .file = archive->name), "%s", reason);
}

static pzl_result damaged(const struct archive *archive)
{
    return refuse(archive, "malformed", "the zip file is damaged or cut short");
}

static pzl_result list_member(struct archive *archive)
{
    char name[LONGEST_NAME + 1] = {0};
    unz_file_info64 info;
    if (unzGetCurrentFileInfo64(archive->zip, &info, name, LONGEST_NAME, NULL, 0, NULL, 0) != UNZ_OK)
        return damaged(archive);
    /* Some Windows programs put backslashes between folders. */
    for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    if (!*name || name[strlen(name) - 1] == '/')
        return PZL_DONE;
    archive->members =
        pzl_grow(archive->job, archive->members, archive->count, &archive->capacity, sizeof *archive->members);
    if (!archive->members)
        return PZL_NO_MEMORY;
    struct member *member = &archive->members[archive->count++];
    *member =
        (struct member){.name = pzl_recast(archive->job, name, strlen(name), PZL_PRINTABLE),
                        .size = info.uncompressed_size,
                        .packed_size = info.compressed_size,
                        .encrypted = info.flag & ENCRYPTED_FLAG,
                        .known_method = info.compression_method == STORED || info.compression_method == Z_DEFLATED};
    unzGetFilePos64(archive->zip, &member->position);
    return member->name ? PZL_DONE : PZL_NO_MEMORY;
}

static pzl_result list_members(struct archive *archive)
{
    unz_global_info64 directory;
    if (unzGetGlobalInfo64(archive->zip, &directory) != UNZ_OK)
        return damaged(archive);
    if (directory.number_entry > ARCHIVE_MAX_MEMBERS)
        return refuse(archive, "limit",
                      pzl_format(archive->job, "the zip file has more than %d members", ARCHIVE_MAX_MEMBERS));
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < directory.number_entry && result == PZL_DONE; i++) {
        int status = i == 0 ? unzGoToFirstFile(archive->zip) : unzGoToNextFile(archive->zip);
        result = status == UNZ_OK ? list_member(archive) : damaged(archive);
    }
    return result;
}

pzl_result archive_open(pzl_job *job, pzl_input *input, struct archive **opened)
{
    struct archive *archive = pzl_alloc(job, 1, sizeof *archive);
    if (!archive)
        return PZL_NO_MEMORY;
    archive->job = job;
    archive->name = pzl_input_name(input);
    archive->file.bytes = (unsigned char *)pzl_read_bytes(input, &archive->file.length);
    if (!archive->file.bytes)
        return pzl_input_result(input) != PZL_DONE ? pzl_input_result(input) : pzl_failure(job);
    zlib_filefunc64_def memory = memory_file_calls(&archive->file);
    errno = 0; /* minizip does not say why it fails */
    archive->zip = unzOpen2_64(archive->name, &memory);
    if (!archive->zip)
        return errno == ENOMEM ? PZL_NO_MEMORY : damaged(archive);
    if (!pzl_defer(job, close_zip, archive->zip))
        return PZL_NO_MEMORY;
    *opened = archive;
    return list_members(archive);
}

const char *archive_name(const struct archive *archive, size_t index)
{
    return index < archive->count ? archive->members[index].name : NULL;
}

bool archive_find(const struct archive *archive, const char *name, size_t *index)
{
    for (*index = 0; *index < archive->count; ++*index) {
        if (strcasecmp(archive->members[*index].name, name) == 0)
            return true;
    }
    return false;
}

/* Unpacks no more than the size that the member claims. One that holds more then fails its checksum. */
static pzl_result inflate_member(struct archive *archive, const struct member *member, void *into)
{
    int status = unzGoToFilePos64(archive->zip, &member->position);
    if (status == UNZ_OK)
        status = unzOpenCurrentFile(archive->zip);
    if (status == UNZ_INTERNALERROR || status == Z_MEM_ERROR)
        return PZL_NO_MEMORY;
    if (status != UNZ_OK)
        return damaged(archive);
    int length = unzReadCurrentFile(archive->zip, into, member->size);
    status = unzCloseCurrentFile(archive->zip);
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    /* Otherwise no changed member would ever reach the code that parses it. */
    status = status == UNZ_CRCERROR ? UNZ_OK : status;
#endif
    if (length == Z_MEM_ERROR)
        return PZL_NO_MEMORY;
    return length >= 0 && (uint64_t)length == member->size && status == UNZ_OK ? PZL_DONE : damaged(archive);
}

pzl_result archive_unpack(struct archive *archive, size_t index, size_t most_bytes, pzl_input **member)
{
    pzl_job *job = archive->job;
    const struct member *packed = &archive->members[index];
    if (packed->encrypted)
        return refuse(archive, "malformed", "the zip file has a password; save it without one");
    if (!packed->known_method)
        return refuse(archive, "malformed", "the zip file is packed by a method other than deflate; pack it again");
    if (packed->size > most_bytes)
        return refuse(archive, "limit",
                      pzl_format(job, "%s unpacks to more than %zu MiB", packed->name, most_bytes / MEBIBYTE));
    if (packed->packed_size > archive->file.length || packed->size / BEST_DEFLATE_RATIO > packed->packed_size)
        return damaged(archive);
    unsigned char *bytes = pzl_alloc(job, packed->size + 1, 1);
    if (!bytes)
        return PZL_NO_MEMORY;
    pzl_result result = inflate_member(archive, packed, bytes);
    if (result != PZL_DONE)
        return result;
    /* The host would undo gzip inside the member as well, past the cap. */
    if (packed->size >= 2 && memcmp(bytes, "\x1f\x8b", 2) == 0)
        return refuse(archive, "malformed", pzl_format(job, "%s is packed twice; unpack it first", packed->name));
    *member = pzl_open_bytes(job, pzl_format(job, "%s(%s)", archive->name, packed->name), bytes, packed->size);
    return *member ? PZL_DONE : pzl_failure(job);
}

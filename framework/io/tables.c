/* A cached table is one page of header and then its contents. The header names the table and holds two checksums: of
 * everything, and of samples, for a table too large to read at every start. It appears whole or not at all, and a lock
 * file makes a second process wait for the first one's work. */
#include "io/tables.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "io/cache.h"
#include "io/paths.h"
#include "io/replace.h"
#include "job/job.h"
#include "job/request.h"

enum {
    PAGE = 4096,
    HUGE_PAGE = 2 << 20,
    MEBIBYTE = 1 << 20,
    FULL_CHECK_LIMIT = 16 << 20,
    LARGE_TABLE = 32 << 20,
    SAMPLES = 64,
    SLICE = 32 << 20, /* bytes moved between looks at the clock */
    LONG_BUILD_SECONDS = 3
};

struct identity {
    char magic[16];
    char name[64];
    uint64_t version, bytes;
    uint64_t byte_order;
};

union header {
    struct {
        struct identity identity;
        uint64_t sampled_sum, full_sum;
    };
    char page[PAGE];
};

struct mapping {
    void *start;
    size_t length;
};

static struct identity identity_of(const pzl_table *table)
{
    struct identity identity = {"pzl table 1", "", table->version, table->bytes, 0x0102030405060708U};
    (void)snprintf(identity.name, sizeof identity.name, "%s", table->name);
    return identity;
}

/* Four independent lanes, so that it runs at the speed of memory. */
static uint64_t checksum(const char *bytes, size_t length, uint64_t sum)
{
    const uint64_t odd = 0x9e3779b97f4a7c15U;
    uint64_t lanes[4] = {sum, 1, 2, 3};
    size_t at = 0;
    for (uint64_t words[4]; at + sizeof words <= length; at += sizeof words) {
        memcpy(words, bytes + at, sizeof words);
        for (int i = 0; i < 4; i++)
            lanes[i] = ((lanes[i] << 29 | lanes[i] >> 35) ^ words[i]) * odd;
    }
    for (; at < length; at++)
        sum = (sum ^ (unsigned char)bytes[at]) * odd;
    for (int i = 0; i < 4; i++)
        sum = ((sum << 29 | sum >> 35) ^ lanes[i]) * odd;
    return sum;
}

static uint64_t sampled_checksum(const char *bytes, size_t length)
{
    if (length <= FULL_CHECK_LIMIT)
        return checksum(bytes, length, 0);
    uint64_t sum = checksum(bytes + length - PAGE, PAGE, 0);
    for (size_t i = 0; i < SAMPLES; i++)
        sum = checksum(bytes + length / SAMPLES / PAGE * PAGE * i, PAGE, sum);
    return sum;
}

static const char *file_of(pzl_job *job, const pzl_table *table, const char *suffix)
{
    const char *folder = cache_folder(job);
    return folder ? pzl_format(job, "%s/%s%s", folder, table->name, suffix) : NULL;
}

/* Opens the cached file if its header and size are the table's; else -1. */
static int open_cached(pzl_job *job, const pzl_table *table, union header *header)
{
    const char *path = file_of(job, table, TABLE_SUFFIX);
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    if (descriptor < 0)
        return -1;
    struct identity wanted = identity_of(table);
    struct stat status;
    if (fstat(descriptor, &status) == 0 && (size_t)status.st_size == PAGE + table->bytes &&
        read(descriptor, header, PAGE) == PAGE && memcmp(&header->identity, &wanted, sizeof wanted) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

static void unmap(void *thing)
{
    struct mapping *mapping = thing;
    if (mapping->length)
        munmap(mapping->start, mapping->length);
    mapping->length = 0;
}

/* Zeroed memory that starts on a huge page: lookups all over a large table are mostly misses in the TLB. */
static char *map_memory(struct mapping *mapping, size_t bytes)
{
    void *start = mmap(NULL, bytes + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    *mapping = (struct mapping){start, bytes + HUGE_PAGE};
    char *contents = (char *)start + (-(uintptr_t)start & (HUGE_PAGE - 1));
    if (bytes >= HUGE_PAGE)
        madvise(contents, bytes, MADV_HUGEPAGE);
    return contents;
}

static const char *read_whole(pzl_job *job, int descriptor, size_t bytes, struct mapping *mapping)
{
    char *contents = map_memory(mapping, bytes);
    for (size_t at = 0; contents && at < bytes;) {
        ssize_t got = read(descriptor, contents + at, bytes - at < SLICE ? bytes - at : SLICE);
        if (got <= 0 || pzl_tick(job) != PZL_DONE)
            return NULL;
        at += (size_t)got;
    }
    return contents;
}

static const char *map_file(int descriptor, size_t bytes, struct mapping *mapping)
{
    void *start = mmap(NULL, PAGE + bytes, PROT_READ, MAP_SHARED, descriptor, 0);
    if (start == MAP_FAILED)
        return NULL;
    *mapping = (struct mapping){start, PAGE + bytes};
    return (const char *)start + PAGE;
}

static const char *load_cached(pzl_job *job, const pzl_table *table, struct mapping *mapping)
{
    union header header;
    int descriptor = open_cached(job, table, &header);
    if (descriptor < 0)
        return NULL;
    bool resident = table->flags & PZL_TABLE_RESIDENT;
    const char *contents =
        resident ? read_whole(job, descriptor, table->bytes, mapping) : map_file(descriptor, table->bytes, mapping);
    close(descriptor);
    if (contents && (resident ? checksum(contents, table->bytes, 0) == header.full_sum
                              : sampled_checksum(contents, table->bytes) == header.sampled_sum))
        return contents;
    unmap(mapping);
    return NULL;
}

static bool store(pzl_job *job, const pzl_table *table, const char *contents)
{
    const char *path = file_of(job, table, TABLE_SUFFIX);
    union header header = {.page = ""};
    header.identity = identity_of(table);
    header.sampled_sum = sampled_checksum(contents, table->bytes);
    header.full_sum = checksum(contents, table->bytes, 0);
    struct replacement file = {0};
    bool stored = path && replacement_begin(&file, job, path) && replacement_write(&file, &header, PAGE) &&
                  replacement_write(&file, contents, table->bytes) && replacement_commit(&file, false);
    replacement_abandon(&file);
    return stored;
}

/* Waits until no other process is building the table. Returns the lock, or -1 if there can be none. */
static int lock_out_others(pzl_job *job, const pzl_table *table)
{
    const char *path = file_of(job, table, LOCK_SUFFIX);
    int lock = path && make_parents(job, path) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE) : -1;
    while (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && pzl_tick(job) == PZL_DONE) {
        pzl_progress(job, -1, "waiting for another pzl to build the table %s", table->name);
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    }
    return lock;
}

static pzl_result build_and_store(pzl_job *job, const pzl_table *table, struct mapping *mapping, const void **built)
{
    struct reporter *reporter = &job->request->reporter;
    double seconds = table->seconds / (double)job->request->threads;
    bool long_build = seconds >= LONG_BUILD_SECONDS || table->bytes >= LARGE_TABLE;
    if (long_build)
        reporter_say(reporter, "note", "building the table %s, once: %zu MiB of memory and of cache, and about %.0f s",
                     table->name, table->bytes / MEBIBYTE, seconds);
    char *contents = map_memory(mapping, table->bytes);
    if (!contents)
        return PZL_NO_MEMORY;
    pzl_progress(job, -1, "building the table %s", table->name);
    pzl_result result = table->build(job, contents, table->context);
    result = pzl_checked(job, result);
    if (result == PZL_DONE && !store(job, table, contents) && long_build)
        reporter_say(reporter, "warning", "the table %s cannot be cached, so the next run builds it again: %s",
                     table->name, strerror(errno));
    pzl_progress(job, -1, "%s", "");
    *built = contents;
    return result;
}

static pzl_result obtain(pzl_job *job, const void *context, const void **built)
{
    const pzl_table *table = context;
    struct mapping *mapping = pzl_alloc(job, 1, sizeof *mapping);
    if (!mapping || !pzl_defer(job, unmap, mapping))
        return PZL_NO_MEMORY;
    *built = load_cached(job, table, mapping);
    if (*built)
        return PZL_DONE;
    int lock = lock_out_others(job, table);
    *built = load_cached(job, table, mapping);
    pzl_result result = pzl_tick(job);
    if (result == PZL_DONE && !*built)
        result = build_and_store(job, table, mapping, built);
    if (lock >= 0)
        close(lock);
    return result;
}

static const char *key_of(pzl_job *job, const pzl_table *table)
{
    return pzl_format(job, "table %s %u %zu", table->name, (unsigned)table->version, table->bytes);
}

pzl_result pzl_load_table(pzl_job *job, const pzl_table *table, const void **contents)
{
    return pzl_cached(job, key_of(job, table), obtain, table, contents);
}

bool pzl_table_ready(pzl_job *job, const pzl_table *table)
{
    if (cache_has(job->request->services->cache, key_of(job, table)))
        return true;
    union header header;
    int descriptor = open_cached(job, table, &header);
    return descriptor >= 0 && close(descriptor) == 0;
}

void pzl_forget_table(pzl_job *job, const pzl_table *table)
{
    const char *path = file_of(job, table, TABLE_SUFFIX);
    if (path)
        unlink(path);
    cache_forget(job->request->services->cache, key_of(job, table));
}

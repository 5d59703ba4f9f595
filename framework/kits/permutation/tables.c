#include "tables.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MEBIBYTE = 1 << 20, HUGE_PAGE = 2 << 20, DEFAULT_MEBIBYTES = 2048, ALWAYS_ALLOWED = 1 << 16 };

/* Bits of a table for each state. With the most, one state in 200 passes that should not; with the fewest, 2 in 5. */
enum { MOST_BITS = 16, FEWEST_BITS = 2, BITS_TO_NAME_A_BIT = 6 };

struct order {
    const struct solver *solver;
    int length;
    size_t bytes;
    atomic_size_t *total;
};

/* Unlike strtod, it heeds no locale. */
double pzl_perm_memory(const char *text)
{
    static const char units[] = "KMGT";
    if (!text) {
        double installed = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
        return fmin((double)DEFAULT_MEBIBYTES * MEBIBYTE, installed > 0 ? installed / 2 : INFINITY);
    }
    if (!isdigit((unsigned char)*text))
        return -1;
    double size = 0;
    while (isdigit((unsigned char)*text))
        size = 10 * size + (*text++ - '0');
    if (*text == '.')
        for (int place = 1; isdigit((unsigned char)*++text); place++)
            size += (*text - '0') / pow(10, place);
    text += *text == ' ';
    if (!*text)
        return size * MEBIBYTE;
    const char *unit = strchr(units, toupper((unsigned char)*text++));
    if (!unit || (*text && strcasecmp(text, "B") != 0 && strcasecmp(text, "iB") != 0))
        return -1;
    return ldexp(size, 10 * (int)(unit - units + 1));
}

static double entries_of(const struct solver *solver, int length)
{
    return (double)solver->goal_count * solver->sequences.counts[length];
}

/* Without huge pages nearly every probe would also miss the cache of addresses. */
static uint64_t *allocate_words(pzl_job *job, size_t bytes)
{
    if (bytes < HUGE_PAGE / 2)
        return pzl_alloc(job, bytes, 1);
    bytes += -bytes & (HUGE_PAGE - 1);
    char *memory = pzl_alloc(job, bytes + HUGE_PAGE, 1);
    if (!memory)
        return NULL;
    memory += -(uintptr_t)memory & (HUGE_PAGE - 1);
    madvise(memory, bytes, MADV_HUGEPAGE);
    return (uint64_t *)memory;
}

static pzl_result build_table(pzl_job *job, const void *context, const void **built)
{
    const struct order *order = context;
    const struct solver *solver = order->solver;
    size_t count = order->bytes / sizeof(uint64_t) + 1;
    struct table *table = pzl_alloc(job, 1, sizeof *table);
    uint64_t *words = allocate_words(job, count * sizeof *words);
    if (!table || !words)
        return PZL_NO_MEMORY;
    double bits = 8 * (double)order->bytes / fmax(entries_of(solver, order->length), 1);
    int set = bits >= 10 ? 4 : bits >= 6 ? 3 : bits >= 3 ? 2 : 1;
    *table = (struct table){words, count, (UINT64_C(1) << BITS_TO_NAME_A_BIT * set) - 1};
    struct walk walk = {.job = job, .sequences = &solver->sequences, .packing = &solver->packing, .filling = table};
    pzl_result result = PZL_DONE;
    for (size_t goal = 0; goal < solver->goal_count && result == PZL_DONE; goal++)
        result = perm_walk(&walk, solver->goals + goal * solver->packing.width, order->length);
    *order->total += result == PZL_DONE ? order->bytes : 0;
    *built = table;
    return result;
}

/* The size of the next table; 0 if it does not pay, or does not fit. */
static size_t bytes_worth_spending(const struct solver *solver, size_t used, const char *memory, int depth, int length)
{
    const double *counts = solver->sequences.counts;
    double entries = entries_of(solver, depth);
    double saved = depth > 0 ? counts[length - depth + 1] - counts[length - depth] : INFINITY;
    if (entries > (double)solver->visited + fmax(saved, 0))
        return 0;
    double bytes = entries * MOST_BITS / 8 + 1;
    if (bytes > ALWAYS_ALLOWED)
        bytes = fmin(bytes, pzl_perm_memory(memory) - (double)used);
    return bytes * 8 >= entries * FEWEST_BITS ? (size_t)bytes : 0;
}

pzl_result perm_tables_for(struct solver *solver, atomic_size_t *shared_bytes, const char *memory, int length,
                           struct walk *walk)
{
    atomic_size_t *total = shared_bytes ? shared_bytes : &solver->own_bytes;
    for (int depth = walk->table_count; depth <= length; depth++) {
        const void *table = solver->tables[depth];
        if (!table) {
            struct order order = {solver, depth, bytes_worth_spending(solver, *total, memory, depth, length), total};
            if (order.bytes == 0)
                break;
            pzl_result result = shared_bytes
                                    ? perm_share_part(walk->job, solver->hash + depth, build_table, &order, &table)
                                    : build_table(walk->job, &order, &table);
            if (result != PZL_DONE)
                return result;
            solver->tables[depth] = table;
            solver->visited = 0;
        }
        walk->tables[walk->table_count++] = table;
    }
    return PZL_DONE;
}

double perm_effort_for(const struct solver *solver, int length)
{
    /* Where all costs are even, no sequence has an odd length; so each side counts its last two. */
    const double *counts = solver->sequences.counts;
    double least = INFINITY;
    for (int depth = 0; depth < length; depth++) {
        double filling = entries_of(solver, depth) + (depth > 0 ? entries_of(solver, depth - 1) : 0);
        least = fmin(least, filling + counts[length - depth] + counts[length - depth - 1]);
    }
    /* The shuffles of a move go with the square of a state's size. */
    double size = fmax(1, (double)solver->packing.width / (2 * VECTOR));
    return length > 0 ? least * size * size : 0;
}

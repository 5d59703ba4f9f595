/* The endgame's inner loops in plain C, and the choice among their versions. */
#include "rows.h"

#include <string.h>

enum { COUNTER_PLANES = 8 };

/* Counts all 64 items at once: plane k holds bit k of every item's count. */
static uint64_t scarcest_item(const uint64_t *rows, size_t count, uint64_t candidates)
{
    uint64_t planes[COUNTER_PLANES] = {0};
    uint64_t crowded = 0;
    for (size_t i = 0; i < count; i += 2) {
        uint64_t odd = rows[i] ^ rows[i + 1];
        uint64_t carry = (rows[i] & rows[i + 1]) | (planes[0] & odd);
        planes[0] ^= odd;
        for (int k = 1; k < COUNTER_PLANES; k++) {
            uint64_t next = planes[k] & carry;
            planes[k] ^= carry;
            carry = next;
        }
        crowded |= carry;
    }
    for (int k = 1; k < COUNTER_PLANES; k++)
        planes[k] |= crowded;
    uint64_t saturated = UINT64_MAX;
    for (int k = 1; k < COUNTER_PLANES; k++)
        saturated &= planes[k];
    planes[0] &= ~saturated;
    for (int k = COUNTER_PLANES - 1; k >= 0; k--) {
        uint64_t smaller = candidates & ~planes[k];
        candidates = smaller ? smaller : candidates;
    }
    return candidates & -candidates;
}

static size_t branch(const uint64_t *rows, size_t count, struct demand demand, uint64_t *options)
{
    uint64_t item = scarcest_item(rows, count, demand.needed & demand.exclusive);
    size_t fits = 0;
    for (size_t i = 0; i < count; i++) {
        options[fits] = rows[i];
        fits += (rows[i] & item) != 0;
    }
    size_t viable = 0;
    for (size_t k = 0; k < fits; k++) {
        uint64_t option = options[k];
        uint64_t taken = option & demand.exclusive;
        uint64_t reached = option;
        for (size_t i = 0; i < count; i++)
            reached |= rows[i] & -(uint64_t)((rows[i] & taken) == 0);
        options[viable] = option;
        viable += (demand.needed & ~reached) == 0;
    }
    return viable;
}

static size_t narrow(const uint64_t *rows, size_t count, uint64_t taken, uint64_t *kept)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        kept[total] = rows[i];
        total += (rows[i] & taken) == 0;
    }
    memset(kept + total, 0, ROW_PADDING * sizeof *kept);
    return total;
}

const struct row_kernel COVER_ROWS_PORTABLE = {"portable", branch, narrow};

const struct row_kernel *cover_row_kernel_fastest(void)
{
    return PZL_IF_AVX512(&COVER_ROWS_AVX512, PZL_IF_AVX2(&COVER_ROWS_AVX2, &COVER_ROWS_PORTABLE));
}

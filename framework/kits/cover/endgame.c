#include "endgame.h"

#include <string.h>

enum { MOST_ROWS = 4096, ROWS_PER_STEP = 4 };

bool cover_endgame_create(pzl_job *job, struct walker *walker, const struct row_kernel *kernel, struct endgame *endgame)
{
    const pzl_cover *cover = walker->cover;
    uint32_t deepest = ROW_BITS;
    uint64_t copies = 0;
    for (uint32_t kind = 0; kind < cover->kind_count; kind++)
        copies += cover->kinds[kind].max;
    deepest = copies < deepest ? (uint32_t)copies : deepest;

    *endgame = (struct endgame){.kernel = kernel, .walker = walker};
    endgame->capacity = cover->placement_count < MOST_ROWS ? cover->placement_count : MOST_ROWS;
    size_t level_size = 2 * ((size_t)endgame->capacity + 2 * ROW_PADDING); /* a list and its options */
    endgame->stack = pzl_alloc(job, (deepest + 1) * level_size, sizeof *endgame->stack);
    endgame->placement_of = pzl_alloc(job, endgame->capacity + 1, sizeof *endgame->placement_of);
    endgame->bit_of_item = pzl_alloc(job, cover->cell_count + cover->kind_count + 1, 1);
    return endgame->stack && endgame->placement_of && endgame->bit_of_item;
}

static void report_solution(struct endgame *endgame, size_t depth)
{
    struct control *control = endgame->control;
    struct walker *walker = endgame->walker;
    control->found++;
    if (!control->take)
        return;
    for (size_t i = 0; i < depth; i++) {
        uint32_t row = endgame->first_row[lowest_bit(endgame->laid[i])];
        while (endgame->stack[row] != endgame->laid[i])
            row++;
        walker->path[walker->depth + i] = endgame->placement_of[row];
    }
    control->take(control, walker->path, walker->depth + depth);
}

/* The room that a list takes on the stack, so that the next one begins on a cache line. */
static size_t padded(size_t count)
{
    return (count / ROW_PADDING + 2) * ROW_PADDING;
}

/* The recursion is ROW_BITS deep at most. */
static void explore(struct endgame *endgame, uint64_t *rows, size_t count, struct demand demand, size_t depth)
{
    uint64_t *options = rows + padded(count);
    size_t viable = endgame->kernel->branch(rows, count, demand, options);
    uint64_t *next_rows = options + padded(count);
    for (size_t i = 0; i < viable && control_spend(endgame->control, 2); i++) {
        uint64_t option = options[i];
        uint64_t kind_bit = option & ~endgame->cell_bits;
        uint32_t kind = lowest_bit(kind_bit);
        uint32_t left = --endgame->left[kind];
        struct demand next = {
            .needed = (demand.needed & ~option) | (left > endgame->spare[kind] ? kind_bit : 0),
            .exclusive = demand.exclusive | (left == 1 ? kind_bit : 0),
        };
        endgame->laid[depth] = option;
        if (next.needed & endgame->cell_bits) {
            size_t kept = endgame->kernel->narrow(rows, count, option & demand.exclusive, next_rows);
            explore(endgame, next_rows, kept, next, depth + 1);
        } else if (!next.needed) {
            report_solution(endgame, depth + 1);
        }
        endgame->left[kind]++;
    }
}

/* Gives the low bits to the open cells, in order, and the next ones to the kinds that are left. */
static struct demand assign_bits(struct endgame *endgame)
{
    const struct walker *walker = endgame->walker;
    const pzl_cover *cover = walker->cover;
    uint8_t bit = 0;
    endgame->cell_bits = 0;
    for (uint32_t cell = walker->first_open; bit < walker->open_count; bit++) {
        cell = cover_walker_next_open(walker, cell);
        endgame->bit_of_item[cell++] = bit;
        endgame->cell_bits |= bit_of(bit);
    }
    struct demand demand = {endgame->cell_bits, endgame->cell_bits};
    for (uint32_t i = 0; i < cover->kind_count; i++) {
        const struct kind *kind = &cover->kinds[i];
        if (walker->used[i] == kind->max)
            continue;
        endgame->left[bit] = kind->max - walker->used[i];
        endgame->spare[bit] = kind->max - kind->min;
        demand.needed |= walker->used[i] < kind->min ? bit_of(bit) : 0;
        demand.exclusive |= endgame->left[bit] == 1 ? bit_of(bit) : 0;
        endgame->bit_of_item[cover->cell_count + i] = bit++;
    }
    return demand;
}

/* Writes the first list. Returns its length, or PZL_COVER_NONE if it is too long. */
static uint32_t list_rows(struct endgame *endgame)
{
    const struct walker *walker = endgame->walker;
    const pzl_cover *cover = walker->cover;
    uint32_t count = 0;
    uint32_t next_bit = 0;
    size_t words = words_for(cover->placement_count);
    for (size_t word = cover->first_at[walker->first_open] / WORD_BITS; word < words; word++) {
        for (uint64_t bits = walker->live[word]; bits; bits &= bits - 1) {
            if (count == endgame->capacity)
                return PZL_COVER_NONE;
            uint32_t placement = (uint32_t)word * WORD_BITS + lowest_bit(bits);
            uint64_t row = bit_of(endgame->bit_of_item[cover->cell_count + cover->kind_of[placement]]);
            for (uint32_t i = 0; i < cover_size(cover, placement); i++)
                row |= bit_of(endgame->bit_of_item[cover_cells(cover, placement)[i]]);
            while (next_bit <= lowest_bit(row))
                endgame->first_row[next_bit++] = count;
            endgame->placement_of[count] = placement;
            endgame->stack[count++] = row;
        }
    }
    memset(endgame->stack + count, 0, ROW_PADDING * sizeof *endgame->stack);
    return count;
}

bool cover_endgame_search(struct endgame *endgame, struct control *control)
{
    const struct walker *walker = endgame->walker;
    if (walker->open_count == 0 || walker->open_count + walker->kinds_left > ROW_BITS)
        return false;
    struct demand demand = assign_bits(endgame);
    uint32_t count = list_rows(endgame);
    if (count == PZL_COVER_NONE)
        return false;
    endgame->control = control;
    if (control_spend(control, 1 + count / ROWS_PER_STEP))
        explore(endgame, endgame->stack, count, demand, 0);
    return true;
}

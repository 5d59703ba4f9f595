#include "sweep.h"

#include <string.h>

enum { PATTERNS = WORD_BITS, REACH_BYTES = 4, BYTE_VALUES = 256, BYTE_BITS = 8, BATCH = 256, POSITIONS_PER_STEP = 8 };

struct sweep_tables {
    uint64_t room_for[REACH_BYTES][BYTE_VALUES];
    uint64_t shape[PATTERNS];      /* with the first cell as bit 0 */
    uint64_t left_after[PATTERNS]; /* the patterns that may still be used after this one */
    uint32_t kind[PATTERNS];
    uint32_t pattern_count;
    uint32_t placement_at[WORD_BITS][PATTERNS]; /* plus 1; 0 for none, or for one that seals off a useless pocket */
    uint64_t board, has_left, has_right;        /* all cells, and those not at the start and the end of a line */
    uint64_t lone_cell_is_dead;                 /* all ones if no piece has a cell without a neighbour */
    uint32_t width;
    uint32_t deepest;
};

struct sweep_position {
    uint64_t empty;
    uint64_t unused; /* patterns */
    uint64_t untried;
    uint32_t parent; /* in the batch before */
    uint32_t pattern;
};

static uint64_t neighbours(const struct sweep_tables *tables, uint64_t cells)
{
    return (cells << 1 & tables->has_left) | (cells >> 1 & tables->has_right) | cells << tables->width |
           cells >> tables->width;
}

static uint64_t mask_of(const pzl_cover *cover, uint32_t placement)
{
    uint64_t mask = 0;
    for (uint32_t i = 0; i < cover_size(cover, placement); i++)
        mask |= bit_of(cover->position[cover_cells(cover, placement)[i]]);
    return mask;
}

static uint64_t region_around(const struct sweep_tables *tables, uint64_t cells)
{
    uint64_t region = cells & -cells;
    for (uint64_t before = 0; region != before;) {
        before = region;
        region |= neighbours(tables, region) & cells;
    }
    return region;
}

/* Whether each region of `empty` has a size that is among `sums`. */
static bool regions_can_be_filled(const struct sweep_tables *tables, uint64_t empty, uint64_t sums)
{
    while (empty) {
        uint64_t region = region_around(tables, empty);
        if (!(sums >> __builtin_popcountll(region) & 1))
            return false;
        empty ^= region;
    }
    return true;
}

/* The sizes that some of the pieces add up to, as a set; all sizes if a piece could lie in two regions at once. */
static uint64_t fillable_sizes(const pzl_cover *cover, const struct sweep_tables *tables)
{
    for (uint32_t placement = 0; placement < cover->placement_count; placement++) {
        uint64_t mask = mask_of(cover, placement);
        if (region_around(tables, mask) != mask)
            return UINT64_MAX;
    }
    uint64_t sums = 1;
    for (uint32_t i = 0; i < cover->kind_count; i++) {
        const struct kind *kind = &cover->kinds[i];
        for (uint32_t copy = 0; kind->size < WORD_BITS && copy < kind->max && copy < WORD_BITS; copy++)
            sums |= sums << kind->size;
    }
    return sums;
}

static bool collect_patterns(const pzl_cover *cover, struct sweep_tables *tables)
{
    uint64_t sums = fillable_sizes(cover, tables);
    tables->lone_cell_is_dead = sums >> 1 & 1 ? 0 : UINT64_MAX;
    for (uint32_t placement = 0; placement < cover->placement_count; placement++) {
        uint64_t mask = mask_of(cover, placement);
        uint64_t shape = mask >> lowest_bit(mask);
        uint32_t kind = cover->kind_of[placement];
        uint32_t pattern = 0;
        while (pattern < tables->pattern_count && (tables->shape[pattern] != shape || tables->kind[pattern] != kind))
            pattern++;
        if (pattern == PATTERNS || shape >> 1 >> (REACH_BYTES * BYTE_BITS))
            return false;
        tables->pattern_count += pattern == tables->pattern_count;
        tables->shape[pattern] = shape;
        tables->kind[pattern] = kind;
        if (regions_can_be_filled(tables, tables->board & ~mask, sums))
            tables->placement_at[lowest_bit(mask)][pattern] = placement + 1;
    }
    return true;
}

static void fill_tables(const pzl_cover *cover, struct sweep_tables *tables)
{
    for (uint32_t pattern = 0; pattern < tables->pattern_count; pattern++) {
        bool single = cover->kinds[tables->kind[pattern]].max == 1;
        for (uint32_t other = 0; other < tables->pattern_count; other++)
            tables->left_after[pattern] |= single && tables->kind[other] == tables->kind[pattern] ? 0 : bit_of(other);
        for (int byte = 0; byte < REACH_BYTES; byte++) {
            uint8_t covered = (uint8_t)(tables->shape[pattern] >> 1 >> (byte * BYTE_BITS));
            for (int empty = covered; empty < BYTE_VALUES; empty = (empty + 1) | covered)
                tables->room_for[byte][empty] |= bit_of(pattern);
        }
    }
}

/* The engine keeps no counts: a kind is there once, or as often as it fits. */
static bool suits(const pzl_cover *cover)
{
    if (!cover->position || cover->sizes_differ || cover->gap != PZL_COVER_NONE)
        return false;
    for (uint32_t i = 0; i < cover->kind_count; i++) {
        const struct kind *kind = &cover->kinds[i];
        bool placeable = cover_has_placements(cover, cover->cell_count + i);
        if (!placeable || (kind->max > 1 && (kind->min > 0 || kind->max < cover->cell_count / kind->size)))
            return false;
    }
    return true;
}

bool cover_sweep_prepare(pzl_job *job, const pzl_cover *cover, const struct sweep_tables **prepared)
{
    *prepared = NULL;
    if (!suits(cover))
        return true;
    struct sweep_tables *tables = pzl_alloc(job, 1, sizeof *tables);
    if (!tables)
        return false;
    tables->width = cover->width;
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        uint32_t position = cover->position[cell];
        tables->board |= bit_of(position);
        tables->has_left |= position % tables->width > 0 ? bit_of(position) : 0;
        tables->has_right |= position % tables->width < tables->width - 1 ? bit_of(position) : 0;
    }
    for (uint32_t i = 0; i < cover->kind_count; i++) {
        uint32_t most = cover->cell_count / cover->kinds[i].size;
        tables->deepest = most > tables->deepest ? most : tables->deepest;
    }
    if (collect_patterns(cover, tables)) {
        fill_tables(cover, tables);
        *prepared = tables;
    }
    return true;
}

bool cover_sweep_create(pzl_job *job, const struct sweep_tables *tables, struct walker *walker, struct sweep *sweep)
{
    *sweep = (struct sweep){.tables = tables, .walker = walker};
    sweep->batches = pzl_alloc(job, (tables->deepest + 1) * (size_t)BATCH, sizeof *sweep->batches);
    return sweep->batches != NULL;
}

static inline uint64_t patterns_that_fit(const struct sweep *sweep, const struct sweep_tables *tables, uint64_t empty,
                                         uint64_t unused)
{
    uint32_t first = lowest_bit(empty);
    uint64_t ahead = empty >> first >> 1;
    uint64_t fits = unused & sweep->allowed[first];
#pragma GCC unroll 4
    for (int byte = 0; byte < REACH_BYTES; byte++)
        fits &= tables->room_for[byte][(uint8_t)(ahead >> (byte * BYTE_BITS))];
    uint64_t lone = empty & ~neighbours(tables, empty) & tables->lone_cell_is_dead;
    return fits & -(uint64_t)(lone == 0);
}

/* `last` is the full board, one deeper than the batch at `depth`. */
static void report_solution(struct sweep *sweep, size_t depth, struct sweep_position last)
{
    struct control *control = sweep->control;
    struct walker *walker = sweep->walker;
    if ((last.unused & sweep->needed) || control->halted)
        return;
    control->found++;
    if (!control->take)
        return;
    for (size_t level = depth + 1; level-- > 0;) {
        struct sweep_position parent = sweep->batches[level * BATCH + last.parent];
        walker->path[walker->depth + level] = sweep->tables->placement_at[lowest_bit(parent.empty)][last.pattern] - 1;
        last = parent;
    }
    control->take(control, walker->path, walker->depth + depth + 1);
}

/* The recursion is as deep as a solution has pieces. */
static void expand(struct sweep *sweep, size_t depth, uint32_t count)
{
    const struct sweep_tables *tables = sweep->tables;
    struct sweep_position *parents = sweep->batches + depth * BATCH;
    struct sweep_position *children = parents + BATCH;
    for (uint32_t next = 0; next < count && !sweep->control->halted;) {
        uint32_t born = 0;
        uint32_t tried = 0;
        for (; next < count && born < BATCH; tried++) {
            struct sweep_position *parent = &parents[next];
            uint64_t untried = parent->untried;
            uint32_t pattern = lowest_bit(untried);
            struct sweep_position child = {
                .empty = parent->empty ^ tables->shape[pattern] * (parent->empty & -parent->empty),
                .unused = parent->unused & tables->left_after[pattern],
                .parent = next,
                .pattern = pattern,
            };
            untried &= untried - 1;
            parent->untried = untried;
            next += untried == 0;
            if (child.empty == 0) {
                report_solution(sweep, depth, child);
                continue;
            }
            child.untried = patterns_that_fit(sweep, tables, child.empty, child.unused);
            children[born] = child;
            born += child.untried != 0;
        }
        if (control_spend(sweep->control, 1 + tried / POSITIONS_PER_STEP) && born > 0)
            expand(sweep, depth + 1, born);
    }
}

void cover_sweep_search(struct sweep *sweep, struct control *control)
{
    const struct sweep_tables *tables = sweep->tables;
    const struct walker *walker = sweep->walker;
    const pzl_cover *cover = walker->cover;
    struct sweep_position root = {0};
    sweep->control = control;
    sweep->needed = 0;
    memset(sweep->allowed, 0, sizeof sweep->allowed);
    for (uint32_t pattern = 0; pattern < tables->pattern_count; pattern++) {
        const struct kind *kind = &cover->kinds[tables->kind[pattern]];
        root.unused |= walker->used[tables->kind[pattern]] < kind->max ? bit_of(pattern) : 0;
        sweep->needed |= kind->min > 0 ? bit_of(pattern) : 0;
    }
    for (uint32_t cell = walker->first_open; cell != PZL_COVER_NONE; cell = cover_walker_next_open(walker, cell + 1)) {
        uint32_t position = cover->position[cell];
        root.empty |= bit_of(position);
        for (uint32_t pattern = 0; pattern < tables->pattern_count; pattern++) {
            uint32_t placement = tables->placement_at[position][pattern];
            sweep->allowed[position] |= placement && walker_is_live(walker, placement - 1) ? bit_of(pattern) : 0;
        }
    }
    root.untried = root.empty ? patterns_that_fit(sweep, tables, root.empty, root.unused) : 0;
    sweep->batches[0] = root;
    expand(sweep, 0, root.untried != 0);
}

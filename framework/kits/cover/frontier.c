#include "frontier.h"

#include <pzl/hash.h>
#include <stdlib.h>
#include <string.h>

/* A table entry is these words and then the limbs of its count. */
enum { NEAR, FAR, COUNTERS, KEY_WORDS };

enum { WINDOW = 2 * WORD_BITS, MOST_TABLE_WORDS = 1 << 25, FIRST_CAPACITY = 64 };

/* A count has one term for each placement at a cell, so with these top bits clear the next sum cannot overflow. */
enum { HEADROOM_BITS = 28 };

static const uint64_t one_way = 1;

/* Laying a placement and all its images. */
struct laying {
    uint32_t orbit; /* its first, which is bit 0 of its window */
    uint64_t key[KEY_WORDS];
};

/* A kind's counter starts so high that one copy too many sets the bit above it. */
struct counter {
    uint32_t shift, bits; /* no bits if the kind's count needs no watching */
    uint64_t start;
};

struct table {
    uint64_t *entries;
    uint32_t *slots; /* twice the capacity; an entry's number plus 1, or 0 */
    size_t count, capacity, limbs;
};

struct frontier {
    const struct symmetries *symmetries;
    uint32_t symmetry;
    struct control *control;
    uint32_t *orbit_of, *orbit_size, orbit_count;
    struct counter *counters;
    uint64_t counters_start, overflow_bits;
    struct laying *layings;
    size_t laying_count, laying_capacity;
    bool saturates; /* only whether there is a way matters, so counts are not carried on */
};

bool cover_frontier_may_help(const pzl_cover *cover)
{
    for (uint32_t kind = 0; kind < cover->kind_count; kind++) {
        if (kind != cover->gap && cover->kinds[kind].max > 1)
            return true;
    }
    return false;
}

static void number_orbits(struct frontier *frontier)
{
    const uint32_t *image = frontier->symmetries->items[frontier->symmetry].image;
    uint32_t cell_count = frontier->symmetries->cover->cell_count;
    memset(frontier->orbit_of, 0xff, cell_count * sizeof *frontier->orbit_of);
    for (uint32_t first = 0; first < cell_count; first++) {
        if (frontier->orbit_of[first] != PZL_COVER_NONE)
            continue;
        for (uint32_t cell = first; frontier->orbit_of[cell] == PZL_COVER_NONE; cell = image ? image[cell] : cell) {
            frontier->orbit_of[cell] = frontier->orbit_count;
            frontier->orbit_size[frontier->orbit_count]++;
        }
        frontier->orbit_count++;
    }
}

/* False if the counters need more than a word. */
static bool lay_out_counters(struct frontier *frontier)
{
    enum { LEAST_BITS = 3 };
    uint32_t most_at_once = frontier->symmetries->items[frontier->symmetry].order;
    const pzl_cover *cover = frontier->symmetries->cover;
    uint32_t shift = 0;
    for (uint32_t i = 0; i < cover->kind_count; i++) {
        const struct kind *kind = &cover->kinds[i];
        uint32_t room = (cover->cell_count - (i == cover->gap ? cover->required_count : 0)) / kind->size;
        if (kind->min == 0 && kind->max >= room)
            continue;
        uint32_t most = kind->max < room ? kind->max : room;
        uint32_t bits = LEAST_BITS;
        while ((most | most_at_once) >> bits) /* one laying must not carry past the overflow bit */
            bits++;
        if (shift + bits >= WORD_BITS)
            return false;
        frontier->counters[i] = (struct counter){shift, bits, bit_of(bits) - 1 - most};
        frontier->counters_start |= frontier->counters[i].start << shift;
        frontier->overflow_bits |= bit_of(shift + bits);
        shift += bits + 1;
    }
    return true;
}

/* Adds the laying of a placement that is the least of its images and overlaps none of them. */
static void add_laying(struct frontier *frontier, uint32_t placement)
{
    const pzl_cover *cover = frontier->symmetries->cover;
    const uint32_t *cells = cover_cells(cover, placement);
    struct laying laying = {.orbit = frontier->orbit_of[cells[0]]};
    uint32_t volume = 0;
    uint32_t image = placement;
    do {
        const struct counter *counter = &frontier->counters[cover->kind_of[image]];
        laying.key[COUNTERS] += counter->bits ? bit_of(counter->shift) : 0;
        volume += cover_size(cover, image);
        image = cover_symmetry_image(frontier->symmetries, frontier->symmetry, image);
    } while (image > placement);
    if (image < placement)
        return;
    for (uint32_t i = 0; i < cover_size(cover, placement); i++) {
        uint32_t offset = frontier->orbit_of[cells[i]] - laying.orbit;
        if (offset >= WINDOW) {
            control_halt(frontier->control, PZL_DONE);
            return;
        }
        if (!(laying.key[offset / WORD_BITS] & bit_of(offset)))
            volume -= frontier->orbit_size[laying.orbit + offset];
        laying.key[offset / WORD_BITS] |= bit_of(offset);
    }
    if (volume != 0)
        return;
    frontier->layings = pzl_grow(frontier->control->job, frontier->layings, frontier->laying_count,
                                 &frontier->laying_capacity, sizeof laying);
    if (frontier->layings)
        frontier->layings[frontier->laying_count++] = laying;
    else
        control_halt(frontier->control, PZL_NO_MEMORY);
}

static uint64_t *entry_at(const struct table *table, size_t index)
{
    return table->entries + index * (KEY_WORDS + table->limbs);
}

static bool has_key(const void *table, size_t index, const void *key)
{
    return memcmp(entry_at(table, index), key, KEY_WORDS * sizeof(uint64_t)) == 0;
}

static uint32_t *slot_for(const struct table *table, const uint64_t key[KEY_WORDS])
{
    uint64_t hash = pzl_mix(key[NEAR] + pzl_mix(key[FAR] + key[COUNTERS] * PZL_GOLDEN_RATIO));
    return pzl_hash_slot(table->slots, 2 * table->capacity, hash, has_key, table, key);
}

/* Tables come and go with every cell, so they use the heap and not the job's memory. */
static bool resize(struct table *table, size_t capacity, struct control *control)
{
    size_t words = capacity * (KEY_WORDS + table->limbs);
    if (words > MOST_TABLE_WORDS) {
        control_halt(control, PZL_DONE);
        return false;
    }
    uint64_t *entries = realloc(table->entries, words * sizeof *entries);
    table->entries = entries ? entries : table->entries;
    free(table->slots);
    table->slots = calloc(2 * capacity, sizeof *table->slots);
    if (!entries || !table->slots) {
        control_halt(control, PZL_NO_MEMORY);
        return false;
    }
    table->capacity = capacity;
    for (size_t i = 0; i < table->count; i++)
        *slot_for(table, entry_at(table, i)) = (uint32_t)i + 1;
    return true;
}

static void add_ways(struct table *table, const uint64_t key[KEY_WORDS], const uint64_t *ways, size_t limbs,
                     struct control *control)
{
    if (!control_spend(control, 1) || (table->count == table->capacity && !resize(table, 2 * table->capacity, control)))
        return;
    uint32_t *slot = slot_for(table, key);
    if (!*slot) {
        uint64_t *entry = entry_at(table, table->count);
        *slot = (uint32_t)++table->count;
        memcpy(entry, key, KEY_WORDS * sizeof *key);
        memset(entry + KEY_WORDS, 0, table->limbs * sizeof *entry);
    }
    limbs_add(entry_at(table, *slot - 1) + KEY_WORDS, table->limbs, ways, limbs);
}

/* Empties `next`, with room for the counts that follow from `table`. */
static bool prepare_next(const struct table *table, struct table *next, struct control *control)
{
    uint64_t top_limbs = 0;
    for (size_t i = 0; i < table->count; i++)
        top_limbs |= entry_at(table, i)[KEY_WORDS + table->limbs - 1];
    next->count = 0;
    next->limbs = table->limbs + (top_limbs >> (WORD_BITS - HEADROOM_BITS) != 0);
    if (next->limbs == NATURAL_LIMBS) {
        control_halt(control,
                     pzl_error(control->job, NULL, "limit", "counting needs numbers of more than 1200 digits"));
        return false;
    }
    size_t capacity = FIRST_CAPACITY;
    while (capacity < table->count)
        capacity *= 2;
    return resize(next, capacity, control);
}

static void cover_orbit(const struct frontier *frontier, const struct laying *layings, size_t laying_count,
                        const struct table *table, struct table *next)
{
    static const struct laying already_covered = {0};
    for (size_t i = 0; i < table->count && control_spend(frontier->control, 1 + laying_count / WORD_BITS); i++) {
        const uint64_t *entry = entry_at(table, i);
        bool covered = entry[NEAR] & 1;
        for (size_t k = 0; k < (covered ? 1 : laying_count); k++) {
            const uint64_t *laid = covered ? already_covered.key : layings[k].key;
            uint64_t counters = entry[COUNTERS] + laid[COUNTERS];
            if ((entry[NEAR] & laid[NEAR]) | (entry[FAR] & laid[FAR]) | (counters & frontier->overflow_bits))
                continue;
            uint64_t near = entry[NEAR] | laid[NEAR];
            uint64_t far = entry[FAR] | laid[FAR];
            const uint64_t key[KEY_WORDS] = {near >> 1 | far << (WORD_BITS - 1), far >> 1, counters};
            add_ways(next, key, frontier->saturates ? &one_way : entry + KEY_WORDS, table->limbs, frontier->control);
        }
    }
}

static bool has_enough_copies(const struct frontier *frontier, uint64_t counters)
{
    const pzl_cover *cover = frontier->symmetries->cover;
    for (uint32_t i = 0; i < cover->kind_count; i++) {
        const struct counter *counter = &frontier->counters[i];
        if ((counters >> counter->shift & (bit_of(counter->bits) - 1)) - counter->start < cover->kinds[i].min)
            return false;
    }
    return true;
}

static void carry_table(const struct frontier *frontier, struct natural *count)
{
    struct control *control = frontier->control;
    struct table tables[2] = {{.limbs = 1}, {.limbs = 1}};
    struct table *table = &tables[0];
    if (resize(table, FIRST_CAPACITY, control))
        add_ways(table, (uint64_t[KEY_WORDS]){[COUNTERS] = frontier->counters_start}, &one_way, 1, control);
    size_t end = 0;
    for (uint32_t orbit = 0; orbit < frontier->orbit_count && !control->halted; orbit++) {
        size_t first = end;
        while (end < frontier->laying_count && frontier->layings[end].orbit == orbit)
            end++;
        struct table *next = &tables[table == &tables[0]];
        if (prepare_next(table, next, control))
            cover_orbit(frontier, end > first ? &frontier->layings[first] : NULL, end - first, table, next);
        table = next;
    }
    for (size_t i = 0; i < table->count && !control->halted; i++) {
        if (has_enough_copies(frontier, entry_at(table, i)[COUNTERS]))
            limbs_add(count->limbs, NATURAL_LIMBS, entry_at(table, i) + KEY_WORDS, table->limbs);
    }
    for (size_t i = 0; i < 2; i++) {
        free(tables[i].entries);
        free(tables[i].slots);
    }
}

static void run(struct frontier *frontier, struct natural *count)
{
    const pzl_cover *cover = frontier->symmetries->cover;
    struct control *control = frontier->control;
    *count = (struct natural){{0}};
    frontier->orbit_of = pzl_alloc(control->job, cover->cell_count + 1, sizeof *frontier->orbit_of);
    frontier->orbit_size = pzl_alloc(control->job, cover->cell_count + 1, sizeof *frontier->orbit_size);
    frontier->counters = pzl_alloc(control->job, cover->kind_count + 1, sizeof *frontier->counters);
    if (!frontier->orbit_of || !frontier->orbit_size || !frontier->counters) {
        control_halt(control, PZL_NO_MEMORY);
        return;
    }
    number_orbits(frontier);
    if (!lay_out_counters(frontier))
        control_halt(control, PZL_DONE);
    for (uint32_t placement = 0; placement < cover->placement_count && control_spend(control, 1); placement++)
        add_laying(frontier, placement);
    if (!control->halted)
        carry_table(frontier, count);
}

void cover_frontier_count(const struct symmetries *symmetries, uint32_t symmetry, struct control *control,
                          struct natural *count)
{
    run(&(struct frontier){.symmetries = symmetries, .symmetry = symmetry, .control = control}, count);
}

bool cover_frontier_reaches_end(const struct symmetries *symmetries, struct control *control)
{
    struct natural ways;
    run(&(struct frontier){.symmetries = symmetries, .control = control, .saturates = true}, &ways);
    return !cover_natural_is_zero(&ways);
}

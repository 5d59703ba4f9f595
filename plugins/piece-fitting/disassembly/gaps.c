#include "gaps.h"

#include <stdlib.h>
#include <string.h>

__extension__ typedef unsigned __int128 double_word;

/* A track is named by its first two numbers, and the third is the place along it. */
enum { ALONG = 2, MOST_BODIES = (1 << BODY_BITS) - 1 };

struct tracks {
    int32_t low[PZL_AXES], extent[PZL_AXES];
    uint64_t *words;
    uint8_t (*cells)[PZL_AXES]; /* from `low` */
};

struct body {
    struct body *next;
    uint32_t number;
    uint64_t hash;
    struct fitting_shape shape;
    struct tracks tracks[FITTING_MOST_SLIDES];
};

bool gap_table_create(const struct fitting_lattice *lattice, unsigned cache_bits, struct gap_table *table)
{
    *table = (struct gap_table){.lattice = lattice, .cache_bits = cache_bits};
    table->cache = calloc((size_t)1 << cache_bits, sizeof *table->cache);
    return table->cache != NULL;
}

static void free_body(struct body *body)
{
    for (size_t slide = 0; slide < FITTING_MOST_SLIDES; slide++)
        free(body->tracks[slide].words);
    free(body);
}

static void free_bodies(struct gap_table *table)
{
    while (table->bodies) {
        struct body *body = table->bodies;
        table->bodies = body->next;
        free_body(body);
    }
}

bool gap_table_forget(struct gap_table *table)
{
    free_bodies(table);
    if (table->last_number < MOST_BODIES / 2)
        return false;
    table->last_number = 0;
    memset(table->cache, 0, sizeof *table->cache << table->cache_bits);
    return true;
}

void gap_table_release(struct gap_table *table)
{
    free_bodies(table);
    free(table->cache);
}

/* `scratch` has room for the shape. */
static pzl_result lay_tracks(pzl_job *job, const struct fitting_lattice *lattice, const struct fitting_shape *shape,
                             size_t slide, struct fitting_voxel *scratch, struct tracks *tracks)
{
    for (size_t i = 0; i < shape->size; i++)
        lattice->track(shape->voxels[i].at, slide, scratch[i].at);
    fitting_voxels_bounds(scratch, shape->size, tracks->low, tracks->extent);
    for (int axis = 0; axis < PZL_AXES; axis++) {
        if (tracks->extent[axis] > LONGEST_TRACK)
            return pzl_error(job, NULL, "limit", "a piece of more than %d cells across cannot be slid", LONGEST_TRACK);
    }
    size_t count = (size_t)tracks->extent[0] * tracks->extent[1];
    tracks->words = calloc(1, count * sizeof *tracks->words + shape->size * sizeof *tracks->cells);
    if (!tracks->words)
        return PZL_NO_MEMORY;
    tracks->cells = (void *)(tracks->words + count);
    for (size_t i = 0; i < shape->size; i++) {
        uint8_t *cell = tracks->cells[i];
        for (int axis = 0; axis < PZL_AXES; axis++)
            cell[axis] = (uint8_t)(scratch[i].at[axis] - tracks->low[axis]);
        tracks->words[cell[0] * tracks->extent[1] + cell[1]] |= UINT64_C(1) << cell[ALONG];
    }
    return PZL_DONE;
}

/* A body that has only its shape, and room for as many voxels again after it. */
static struct body *begin_body(const struct fitting_lattice *lattice, const struct fitting_voxel *cells, size_t size,
                               int32_t at[PZL_AXES])
{
    struct body *body = calloc(1, sizeof *body + 2 * size * sizeof *cells);
    if (!body)
        return NULL;
    body->shape = (struct fitting_shape){.voxels = (void *)(body + 1), .size = size};
    for (size_t i = 0; i < size; i++)
        memcpy(body->shape.voxels[i].at, cells[i].at, sizeof cells[i].at);
    fitting_shape_settle(lattice, &body->shape, at);
    for (const struct fitting_voxel *voxel = body->shape.voxels; voxel < body->shape.voxels + size; voxel++)
        body->hash = body->hash * PZL_GOLDEN_RATIO + pack_place(voxel->at) + 1;
    return body;
}

pzl_result gap_table_part(pzl_job *job, struct gap_table *table, const struct fitting_voxel *cells, size_t size,
                          struct part *part)
{
    struct body *body = begin_body(table->lattice, cells, size, part->at);
    if (!body)
        return PZL_NO_MEMORY;
    const struct body *known = table->bodies;
    while (known && (known->hash != body->hash || fitting_shape_compare(&known->shape, &body->shape) != 0))
        known = known->next;
    pzl_result result = PZL_DONE;
    if (!known && table->last_number == MOST_BODIES)
        result = pzl_error(job, NULL, "limit", "the pieces to slide have more than %d orientations", MOST_BODIES);
    for (size_t slide = 0; !known && result == PZL_DONE && slide < table->lattice->slide_count; slide++)
        result = lay_tracks(job, table->lattice, &body->shape, slide, body->shape.voxels + size, &body->tracks[slide]);
    if (known || result != PZL_DONE) {
        free_body(body);
    } else {
        body->number = ++table->last_number;
        body->next = table->bodies;
        known = table->bodies = body;
    }
    part->body = known;
    part->body_number = known ? known->number : 0;
    part->size = (uint32_t)size;
    return result;
}

/* Bit LONGEST_TRACK + d is set if a cell of `other` lies d further along than one of `one` on the same track, each
 * counted from the low end of its own box. `shift` leads from the box of `one` to that of `other`. */
static double_word distances(const struct tracks *one, size_t size, const struct tracks *other,
                             const int32_t shift[PZL_AXES])
{
    if (shift[0] >= one->extent[0] || -shift[0] >= other->extent[0] || shift[1] >= one->extent[1] ||
        -shift[1] >= other->extent[1])
        return 0;
    uint64_t met[LONGEST_TRACK];
    memset(met, 0, one->extent[ALONG] * sizeof *met);
    for (size_t i = 0; i < size; i++) {
        uint32_t first = (uint32_t)(one->cells[i][0] - shift[0]);
        uint32_t second = (uint32_t)(one->cells[i][1] - shift[1]);
        bool inside = (first < (uint32_t)other->extent[0]) & (second < (uint32_t)other->extent[1]);
        met[one->cells[i][ALONG]] |= other->words[inside * (first * other->extent[1] + second)] & -(uint64_t)inside;
    }
    double_word all = 0;
    for (int32_t place = 0; place < one->extent[ALONG]; place++)
        all = all << 1 | met[place];
    return all << (LONGEST_TRACK + 1 - one->extent[ALONG]);
}

static int32_t lowest_of(double_word bits)
{
    return (uint64_t)bits ? __builtin_ctzll((uint64_t)bits) : 64 + __builtin_ctzll((uint64_t)(bits >> 64));
}

static int32_t highest_of(double_word bits)
{
    return bits >> 64 ? 127 - __builtin_clzll((uint64_t)(bits >> 64)) : 63 - __builtin_clzll((uint64_t)bits);
}

/* The whole steps that stay short of a cell this far away. A gap too long for its byte is merely understated. */
static uint64_t steps_before(int32_t distance, int32_t cells_per_step)
{
    int32_t steps = fitting_floor_divide(distance - 1, cells_per_step);
    return steps < ENDLESS ? (uint64_t)steps : ENDLESS - 1;
}

gap_pair gaps_measure(const struct fitting_lattice *lattice, const struct body *one, const struct body *other,
                      const int32_t offset[PZL_AXES])
{
    enum { HALF = FITTING_MOST_SLIDES * GAP_BITS };
    if (one->shape.size > other->shape.size) { /* the work goes by the cells of the first */
        gap_pair swapped = gaps_measure(lattice, other, one, (int32_t[]){-offset[0], -offset[1], -offset[2]});
        return swapped << HALF | swapped >> HALF;
    }
    gap_pair gaps = UINT64_MAX;
    for (size_t slide = 0; slide < lattice->slide_count; slide++) {
        int32_t shift[PZL_AXES];
        lattice->track(offset, slide, shift);
        for (int axis = 0; axis < PZL_AXES; axis++)
            shift[axis] += other->tracks[slide].low[axis] - one->tracks[slide].low[axis];
        double_word all = distances(&one->tracks[slide], one->shape.size, &other->tracks[slide], shift);
        if (!all)
            continue;
        int32_t step[PZL_AXES];
        lattice->track(lattice->slides[slide], slide, step);
        int32_t level = LONGEST_TRACK - shift[ALONG]; /* the bit of cells that coincide */
        double_word ahead = level < 0 ? all : level < 2 * LONGEST_TRACK - 1 ? all >> (level + 1) << (level + 1) : 0;
        double_word behind = all ^ ahead;
        if (ahead)
            gaps ^= (ENDLESS ^ steps_before(lowest_of(ahead) - level, step[ALONG])) << slide * GAP_BITS;
        if (behind)
            gaps ^= (ENDLESS ^ steps_before(level - highest_of(behind), step[ALONG])) << (HALF + slide * GAP_BITS);
    }
    return gaps;
}

gap_pair gaps_measure_packed(struct gap_table *table, const struct body *one, const struct body *other, uint64_t key)
{
    enum { BIAS = 1 << (PLACE_BITS - 1) };
    packed_place biased = (packed_place)key + pack_place((int32_t[]){BIAS, BIAS, BIAS});
    int32_t offset[PZL_AXES];
    for (int axis = 0; axis < PZL_AXES; axis++) {
        offset[axis] = (int32_t)(biased >> axis * PLACE_BITS & (2 * BIAS - 1)) - BIAS;
        table->too_far = table->too_far || abs(offset[axis]) > FARTHEST_APART;
    }
    return gaps_measure(table->lattice, one, other, offset);
}

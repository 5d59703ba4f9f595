#include "kinds.h"

#include <stdlib.h>

static int compare_shapes(const void *one, const void *other)
{
    return shape_compare(one, other);
}

bool kind_orient(pzl_job *job, const struct fitting *fitting, const struct shape *shape, struct kind *kind)
{
    pzl_symmetry turns[PZL_SYMMETRIES];
    size_t count = fitting_turns(fitting, turns);
    struct shape *turned = pzl_alloc(job, count, sizeof *turned);
    struct voxel *voxels = pzl_alloc(job, count * shape->size, sizeof *voxels);
    if (!turned || !voxels)
        return false;
    for (size_t i = 0; i < count; i++) {
        turned[i].voxels = voxels + i * shape->size;
        shape_turn(shape, turns[i], &turned[i]);
    }
    qsort(turned, count, sizeof *turned, compare_shapes);
    kind->orientations = turned;
    kind->orientation_count = 1;
    for (size_t i = 1; i < count; i++) {
        if (shape_compare(&turned[i], &turned[kind->orientation_count - 1]) != 0)
            turned[kind->orientation_count++] = turned[i];
    }
    return true;
}

static bool has_orientation(const struct kind *kind, const struct shape *shape)
{
    return kind->size == shape->size &&
           bsearch(shape, kind->orientations, kind->orientation_count, sizeof *shape, compare_shapes);
}

static uint32_t kind_with_shape(const struct kinds *kinds, const struct shape *shape)
{
    for (uint32_t i = 0; i < kinds->count; i++) {
        if (has_orientation(&kinds->items[i], shape))
            return i;
    }
    return NONE;
}

static uint32_t add_counts(uint32_t one, uint32_t other)
{
    return one > ANY_NUMBER - other ? ANY_NUMBER : one + other;
}

static bool add_piece(pzl_job *job, const struct fitting *fitting, uint32_t index, struct kinds *kinds)
{
    const struct piece *piece = &fitting->pieces[index];
    uint32_t known = fitting->interchangeable ? kind_with_shape(kinds, &piece->shape) : NONE;
    kinds->next_piece[index] = NONE;
    if (known == NONE) {
        struct kind *kind = &kinds->items[kinds->count++];
        *kind = (struct kind){piece->min, piece->max, (uint32_t)piece->shape.size, index, NONE, NULL, 0};
        return kind_orient(job, fitting, &piece->shape, kind);
    }
    struct kind *kind = &kinds->items[known];
    kind->min = add_counts(kind->min, piece->min);
    kind->max = add_counts(kind->max, piece->max);
    uint32_t last = kind->first_piece;
    while (kinds->next_piece[last] != NONE)
        last = kinds->next_piece[last];
    kinds->next_piece[last] = index;
    return true;
}

/* Pairs a kind with itself or the first later one that is free, so mirroring twice changes nothing. */
static bool find_mirror(pzl_job *job, struct kinds *kinds, uint32_t index)
{
    struct kind *kind = &kinds->items[index];
    struct shape image = {.voxels = pzl_alloc(job, kind->size, sizeof *image.voxels)};
    if (!image.voxels)
        return false;
    shape_turn(&kind->orientations[0], PZL_MIRROR_COLUMNS, &image);
    for (uint32_t i = index; i < kinds->count && kind->mirror == NONE; i++) {
        struct kind *other = &kinds->items[i];
        if (other->mirror == NONE && other->min == kind->min && other->max == kind->max &&
            has_orientation(other, &image)) {
            kind->mirror = i;
            other->mirror = index;
        }
    }
    return true;
}

pzl_result kinds_find(pzl_job *job, const struct fitting *fitting, struct kinds *kinds)
{
    size_t cells = 0;
    for (size_t i = 0; i < fitting->piece_count; i++)
        cells += fitting->pieces[i].shape.size;
    if (cells > MOST_PIECE_CELLS)
        return pzl_error(job, NULL, "limit", "the pieces have more than %d cells together", MOST_PIECE_CELLS);
    kinds->count = 0;
    kinds->items = pzl_alloc(job, fitting->piece_count + 1, sizeof *kinds->items);
    kinds->next_piece = pzl_alloc(job, fitting->piece_count + 1, sizeof *kinds->next_piece);
    if (!kinds->items || !kinds->next_piece)
        return PZL_NO_MEMORY;
    pzl_result result = PZL_DONE;
    for (uint32_t i = 0; i < fitting->piece_count && result == PZL_DONE; i++) {
        if (fitting->pieces[i].max > 0)
            result = add_piece(job, fitting, i, kinds) ? pzl_tick(job) : PZL_NO_MEMORY;
    }
    for (uint32_t i = 0; i < kinds->count && result == PZL_DONE; i++)
        result = find_mirror(job, kinds, i) ? pzl_tick(job) : PZL_NO_MEMORY;
    return result;
}
